//! The texts that a command's PATH arguments stand for.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use crate::error::InFile;
use crate::formats::ReadError;
use crate::formats::files::decode::{read_text, source_from_bytes};
use crate::formats::files::folder::files_under;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::{
    RowDocument, Source, detect, document_of_line, documents_of_rows, may_hold_rows, opens_stream,
};
use crate::limits::MAX_FILE_BYTES;
use crate::{Error, Result};

use super::terminal::say;

/// So much white space above the first line is passed over in telling whether a file is a stream.
const MOST_BLANK_BYTES: usize = 100;

pub struct Input {
    /// As it is shown in results.
    pub name: String,
    /// What its output file is named after: its path inside the folder that was given.
    pub relative: PathBuf,
    content: Content,
}

enum Content {
    /// Decoding waits, so that it is done in parallel.
    Bytes(Vec<u8>),
    Decoded(Source),
}

type Texts<'a> = Box<dyn Iterator<Item = Result<Input>> + Send + 'a>;

pub struct Inputs {
    /// In order: each file's path inside the folder that was given, and its whole path. `-` is
    /// standard input.
    found: Vec<Result<(PathBuf, PathBuf)>>,
}

/// What a run writes into its output folder.
#[derive(Clone, Copy)]
pub enum Written<'a> {
    /// One file for all the inputs, with this extension.
    List(&'a str),
    /// A file for each input, with this extension.
    PerInput(&'a str),
    /// A copy of each input with braces, with the extension of its format.
    Braces(&'a LayoutSettings),
    /// A `.txt` file with braces for each input.
    Gold,
    Nothing,
}

impl Input {
    pub fn source(self, settings: &LayoutSettings) -> Result<Source> {
        match self.content {
            Content::Bytes(bytes) => Ok(source_from_bytes(&bytes, &settings.country_domain)?),
            Content::Decoded(source) => Ok(source),
        }
    }

    /// A row of the file `file`. One with no id is named by its line.
    fn of_row(file: &str, row: RowDocument) -> Self {
        let (name, relative) = (row.name_in(file), row.stem_in(file).into());
        Self { name, relative, content: Content::Decoded(row.source) }
    }
}

impl Inputs {
    /// Lists the files. If `out` is a folder inside a given one, the files that this run writes
    /// there are passed over.
    pub fn list(paths: &[PathBuf], out: Option<&Path>, written: Written) -> Self {
        let out = out.and_then(|out| out.canonicalize().ok()).filter(|out| out.is_dir());
        let mut found = Vec::new();
        for root in paths {
            if root == Path::new("-") {
                found.push(Ok(("stdin".into(), root.clone())));
                continue;
            }
            let relative = |path: &Path| {
                path.strip_prefix(root)
                    .ok()
                    .filter(|inside| *inside != Path::new(""))
                    .map_or_else(|| path.file_name().unwrap_or_default().into(), Path::to_owned)
            };
            let mut files: Vec<_> = files_under(root)
                .map(|path| path.map(|path| (relative(&path), path)).in_file(root))
                .collect();
            if let (Some(out), Ok(root)) = (&out, root.canonicalize())
                && let Ok(inner_out) = out.strip_prefix(&root)
                && *out != root
            {
                pass_over_outputs(&mut files, inner_out, written, paths.len() == 1);
            }
            if files.is_empty() {
                found.push(Err(Error::Input("the folder has no files".into()).in_file(root)));
            }
            found.extend(files);
        }
        Self { found }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.found.iter().flatten().map(|(_, path)| path.as_path())
    }

    /// The files, unless a path could not be listed.
    pub fn into_paths(self) -> Result<Vec<PathBuf>> {
        self.found.into_iter().map(|found| found.map(|(_, path)| path)).collect()
    }

    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Each text in turn. A table or JSON Lines with no speakers give one for each row.
    pub fn stream(self, settings: &LayoutSettings) -> Texts<'_> {
        Box::new(self.found.into_iter().flat_map(move |found| {
            let texts = found.and_then(|(relative, path)| {
                texts_of_file(relative, &path, settings).in_file(&path)
            });
            texts.unwrap_or_else(|error| Box::new([Err(error)].into_iter()))
        }))
    }
}

/// Drops the files under `out` that this run would itself write. Any other file there is an input
/// like the rest.
fn pass_over_outputs(
    files: &mut Vec<Result<(PathBuf, PathBuf)>>,
    out: &Path,
    written: Written,
    is_only_root: bool,
) {
    let mut by_stem = HashMap::new();
    for (relative, path) in files.iter().flatten() {
        by_stem.insert(relative.with_extension(""), path.clone());
    }
    // A list is named after its input if there is only one beside the list itself.
    let has_one_input = is_only_root && files.len() == 2;
    let is_output = |relative: &Path, path: &Path| {
        let Ok(inside) = relative.strip_prefix(out) else { return false };
        let stem = inside.with_extension("");
        let has_extension =
            |extension: &str| inside.extension().is_some_and(|own| own == extension);
        let input_text = || read_text(by_stem.get(&stem)?).ok();
        let is_marked_copy =
            |input: &str| read_text(path).is_ok_and(|text| text.contains("{{") || text == input);
        match written {
            Written::List(extension) if has_one_input => {
                let names_it =
                    |input: &PathBuf| input != path && input.file_stem() == Some(stem.as_os_str());
                has_extension(extension) && by_stem.values().any(names_it)
            }
            Written::List(extension) => has_extension(extension) && stem == Path::new("hits"),
            Written::PerInput(extension) => has_extension(extension) && by_stem.contains_key(&stem),
            Written::Braces(settings) => input_text().is_some_and(|input| {
                detect(&input, settings).is_ok_and(|format| has_extension(format.extension()))
                    && is_marked_copy(&input)
            }),
            Written::Nothing => false,
            Written::Gold => {
                has_extension("txt") && input_text().is_some_and(|input| is_marked_copy(&input))
            }
        }
    };
    let before = files.len();
    files.retain(|file| !file.as_ref().is_ok_and(|(relative, path)| is_output(relative, path)));
    if files.len() < before {
        say(&format!(
            "note: earlier outputs in {} are not read: {} of its files",
            out.display(),
            before - files.len()
        ));
    }
}

fn texts_of_file<'a>(
    relative: PathBuf,
    path: &Path,
    settings: &'a LayoutSettings,
) -> Result<Texts<'a>> {
    let name = path.display().to_string();
    let (opened, size): (Box<dyn Read + Send>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    let (mut input, mut bytes) = (BufReader::new(opened), Vec::new());
    // The first line shows whether the rest can be read as it comes, however long it is.
    while bytes.trim_ascii().is_empty() && bytes.len() < MOST_BLANK_BYTES {
        if input.by_ref().take(MAX_FILE_BYTES + 1).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
    }
    if opens_stream(&bytes, settings) {
        return Ok(Box::new(json_lines(name, io::Cursor::new(bytes).chain(input), settings)));
    }
    if size > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge.into());
    }
    bytes.reserve((size as usize).saturating_sub(bytes.len()));
    input.take((MAX_FILE_BYTES + 1).saturating_sub(bytes.len() as u64)).read_to_end(&mut bytes)?;
    if !may_hold_rows(&bytes, settings) {
        return Ok(Box::new(
            [Ok(Input { name, relative, content: Content::Bytes(bytes) })].into_iter(),
        ));
    }
    let source = source_from_bytes(&bytes, &settings.country_domain)?;
    if !source.unread_sheets.is_empty() {
        say(&format!(
            "note: {name}: these sheets have other columns, and are not read: {:?}",
            source.unread_sheets
        ));
    }
    let Some(rows) = documents_of_rows(&source.text, settings) else {
        return Ok(Box::new(
            [Ok(Input { name, relative, content: Content::Decoded(source) })].into_iter(),
        ));
    };
    Ok(Box::new(rows.into_iter().map(move |row| Ok(Input::of_row(&name, row.in_file(&name)?)))))
}

fn json_lines(
    file: String,
    mut input: impl BufRead + Send,
    settings: &LayoutSettings,
) -> impl Iterator<Item = Result<Input>> + Send {
    let (mut number, mut is_broken) = (0, false);
    std::iter::from_fn(move || {
        while !is_broken {
            let mut bytes = Vec::new();
            let read = input.by_ref().take(MAX_FILE_BYTES + 1).read_until(b'\n', &mut bytes);
            // After a line that is too long, there is no telling where the next begins.
            is_broken =
                !read.as_ref().is_ok_and(|read| (1..=MAX_FILE_BYTES).contains(&(*read as u64)));
            number += 1;
            if read.is_ok() && bytes.trim_ascii().is_empty() {
                continue;
            }
            let line = read
                .map_err(ReadError::from)
                .and_then(|_| source_from_bytes(&bytes, &settings.country_domain));
            return Some(
                match line.and_then(|line| document_of_line(&line.text, number, settings)) {
                    Ok(row) => Ok(Input::of_row(&file, row)),
                    Err(error) => Err(Error::from(error).in_file(format!("{file}:{number}"))),
                },
            );
        }
        None
    })
}
