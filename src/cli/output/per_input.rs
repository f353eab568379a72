//! The output of the formats that give one file an input.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::formats::trees::TreeFormat;
use crate::text::SourceFormat;

use super::{Stream, identities, names_a_folder, refuse_input};
use crate::cli::input::Inputs;
use crate::cli::overwrite::{Force, OutFolder, OutputShape};
use crate::cli::terminal::say;

/// The extensions of files that are no longer valid with a second text after the first.
const ONE_TEXT_ONLY: [&str; 9] = ["xml", "fb2", "eaf", "rs3", "rs4", "rsd", "dis", "html", "svg"];

pub enum PerInput {
    One(OneStream),
    Folder(Folder),
}

pub struct OneStream {
    stream: Stream,
    /// The file whose extension must fit what is written.
    file: Option<PathBuf>,
    /// The text of a format that takes only one. It waits until it is known to be alone.
    only: Option<Vec<u8>>,
    is_within_a_line: bool,
}

pub struct Folder {
    path: PathBuf,
    files: OutFolder,
    inputs: HashSet<PathBuf>,
    /// Each name that is in use, with the last number that was put after it. In lower case, since
    /// some file systems do not tell case.
    taken: HashMap<String, usize>,
}

impl PerInput {
    /// `out` is a folder, unless there is one input and `out` has the format's own extension or
    /// that of a text.
    pub fn open(
        out: Option<&Path>,
        force: Force,
        inputs: &Inputs,
        extension: &str,
    ) -> Result<Self> {
        let names_a_file = |out: &Path| {
            if out == Path::new("-") {
                return true;
            }
            if inputs.len() != 1 || names_a_folder(out) {
                return false;
            }
            let Some(own) = out.extension() else { return false };
            own.eq_ignore_ascii_case(extension)
                || SourceFormat::ALL
                    .iter()
                    .any(|format| own.eq_ignore_ascii_case(format.extension()))
        };
        match out {
            Some(folder) if !names_a_file(folder) => Self::folder(folder, force, inputs),
            _ => {
                let stream = Stream::open(out, force, OutputShape::Any, inputs.paths())?;
                Ok(Self::One(OneStream {
                    stream,
                    file: out.map(Path::to_owned),
                    only: None,
                    is_within_a_line: false,
                }))
            }
        }
    }

    /// Outlines and JSON Lines may share a file. With no `format`, the output is CoNLL-U.
    pub fn for_trees(
        out: Option<&Path>,
        force: Force,
        inputs: &Inputs,
        format: Option<TreeFormat>,
    ) -> Result<Self> {
        let extension = format.map_or("conllu", TreeFormat::extension);
        let can_share_a_file = matches!(format, Some(TreeFormat::Tree | TreeFormat::Jsonl));
        if out.is_none() && inputs.len() > 1 && !can_share_a_file {
            return Err(Error::Call(format!(
                "each text gets its own .{extension} file: add `--out FOLDER`"
            )));
        }
        match out {
            Some(file)
                if can_share_a_file && !names_a_folder(file) && file.extension().is_some() =>
            {
                let shape = if format == Some(TreeFormat::Jsonl) {
                    OutputShape::JsonLines
                } else {
                    OutputShape::Any
                };
                Ok(Self::one(Stream::open(out, force, shape, inputs.paths())?))
            }
            _ => Self::open(out, force, inputs, extension),
        }
    }

    fn one(stream: Stream) -> Self {
        Self::One(OneStream { stream, file: None, only: None, is_within_a_line: false })
    }

    pub fn folder(path: &Path, force: Force, inputs: &Inputs) -> Result<Self> {
        if path.is_file() {
            return Err(Error::Call(format!(
                "{} is a file, and this format needs a folder",
                path.display()
            )));
        }
        let (files, inputs) = (OutFolder::open(path, force)?, identities(inputs.paths()));
        Ok(Self::Folder(Folder { path: path.to_owned(), files, inputs, taken: HashMap::new() }))
    }

    pub fn write(&mut self, relative: &Path, extension: &str, bytes: &[u8]) -> Result<()> {
        match self {
            Self::One(one) => one.write(extension, bytes),
            Self::Folder(folder) => folder.write(relative, extension, bytes),
        }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::One(OneStream { mut stream, only, .. }) => {
                stream.write_all(&only.unwrap_or_default())?;
                stream.finish()
            }
            Self::Folder(folder) => folder.files.finish(),
        }
    }
}

impl OneStream {
    fn write(&mut self, extension: &str, bytes: &[u8]) -> Result<()> {
        // Only now is the format of the input known.
        if let Some(file) = &self.file
            && let Some(own) = file.extension()
            && !own.eq_ignore_ascii_case(extension)
            && !own.eq_ignore_ascii_case("txt")
        {
            return Err(Error::Call(format!(
                "the output is a .{extension} file, so {} is no name for it: write `--out {}`, \
                 or name a folder",
                file.display(),
                file.with_extension(extension).display()
            )));
        }
        if ONE_TEXT_ONLY.contains(&extension) {
            if self.only.replace(bytes.to_owned()).is_some() {
                return Err(Error::Call(format!(
                    "there are several texts, and each gets its own .{extension} file: \
                     name a folder, as in `--out FOLDER/`"
                )));
            }
            return Ok(());
        }
        if self.is_within_a_line {
            self.stream.write_all(b"\n")?;
        }
        self.is_within_a_line = !bytes.is_empty() && !bytes.ends_with(b"\n");
        self.stream.write_all(bytes)?;
        Ok(self.stream.pass_on()?)
    }
}

impl Folder {
    /// Where two inputs have one stem, the later gets a number after it.
    fn write(&mut self, relative: &Path, extension: &str, bytes: &[u8]) -> Result<()> {
        let stem = relative.with_extension("").display().to_string();
        let mut name = format!("{stem}.{extension}");
        let plain = name.to_lowercase();
        // Counting on from the last number keeps this linear when many texts share an id.
        let mut number = self.taken.get(&plain).copied().unwrap_or(1);
        while self.taken.contains_key(&name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.{extension}");
        }
        self.taken.insert(name.to_lowercase(), 1);
        self.taken.insert(plain, number);

        let path = self.path.join(name);
        refuse_input(&path, &self.inputs)?;
        if number > 1 {
            say(&format!(
                "note: two inputs are called {stem}, so the later goes to {}",
                path.display()
            ));
        }
        self.files.write(path, bytes)
    }
}
