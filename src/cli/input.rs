//! The texts that a command's PATH arguments stand for.

use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use ritor::error::InFile;
use ritor::formats::decode::{read_text, text_from_bytes};
use ritor::formats::folder::files_under;
use ritor::limits::MAX_FILE_BYTES;
use ritor::{Error, Result};
use serde::Deserialize;

pub struct Input {
    /// As it is shown in results.
    pub name: String,
    /// What its output file is named after: its path inside the folder that was given.
    pub relative: PathBuf,
    content: Content,
}

enum Content {
    File(PathBuf),
    Read(Result<String>),
}

/// A line of JSON Lines input.
#[derive(Deserialize)]
struct Line {
    text: String,
    #[serde(alias = "file")]
    id: Option<serde_json::Value>,
}

type Texts = Box<dyn Iterator<Item = Result<Input>> + Send>;

pub struct Inputs {
    /// In order: each file's path inside the folder that was given, and its whole path. `-` is standard input.
    found: Vec<Result<(PathBuf, PathBuf)>>,
}

impl Input {
    pub fn text(self) -> Result<String> {
        match self.content {
            Content::File(path) => Ok(read_text(&path)?),
            Content::Read(text) => text,
        }
    }

    fn read(name: String, text: Result<String>) -> Self {
        let relative = if name == "-" {
            "stdin".into()
        } else {
            // File systems take 255 bytes, and a name that starts with its extension is hidden.
            let stem = if name.is_empty() { "_" } else { &name[..name.floor_char_boundary(200)] };
            stem.replace(|mark: char| !mark.is_alphanumeric() && !"-_".contains(mark), "_").into()
        };
        Self { name, relative, content: Content::Read(text) }
    }
}

impl Inputs {
    /// Lists the files. What lies at `out` inside a given folder is an earlier run's output, and is passed over.
    pub fn list(paths: &[PathBuf], out: Option<&Path>) -> Self {
        let out = out.and_then(|out| out.canonicalize().ok());
        let mut found = Vec::new();
        for root in paths {
            if root == Path::new("-") {
                found.push(Ok((root.clone(), root.clone())));
                continue;
            }
            let inner_out =
                out.as_ref().filter(|out| root.canonicalize().is_ok_and(|root| root != **out && out.starts_with(root)));
            let is_output = |path: &PathBuf| {
                inner_out.is_some_and(|out| out.is_dir() && path.canonicalize().is_ok_and(|path| path.starts_with(out)))
            };
            let relative = |path: &Path| {
                path.strip_prefix(root)
                    .ok()
                    .filter(|inside| *inside != Path::new(""))
                    .map_or_else(|| path.file_name().unwrap_or_default().into(), Path::to_owned)
            };
            let before = found.len();
            found.extend(
                files_under(root)
                    .filter(|path| !path.as_ref().is_ok_and(is_output))
                    .map(|path| path.map(|path| (relative(&path), path)).in_file(root)),
            );
            if found.len() == before {
                found.push(Err(Error::Input("the folder has no files".into()).in_file(root)));
            }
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

    /// Each text in turn. JSON Lines are read as they come, a document a line.
    pub fn stream(self) -> Texts {
        let is_stream =
            |path: &Path| path == Path::new("-") || path.extension().is_some_and(|extension| extension == "jsonl");
        let file = |(relative, path): (PathBuf, PathBuf)| Input {
            name: path.display().to_string(),
            relative,
            content: Content::File(path),
        };
        if !self.paths().any(is_stream) {
            return Box::new(self.found.into_iter().map(move |found| found.map(file)));
        }
        Box::new(self.found.into_iter().flat_map(move |found| -> Texts {
            match found {
                Ok((_, path)) if path == Path::new("-") => standard_input(),
                Ok((_, path)) if is_stream(&path) => match std::fs::File::open(&path).in_file(&path) {
                    Ok(opened) => Box::new(json_lines(path.display().to_string(), BufReader::new(opened))),
                    Err(error) => Box::new([Err(error)].into_iter()),
                },
                found => Box::new([found.map(file)].into_iter()),
            }
        }))
    }
}

/// One text, unless its first line is a JSON object.
fn standard_input() -> Texts {
    let (mut input, mut bytes) = (BufReader::new(io::stdin()), Vec::new());
    let first = input.by_ref().take(MAX_FILE_BYTES + 1).read_until(b'\n', &mut bytes);
    let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii_start();
    if start.strip_prefix(b"{").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\"")) {
        return Box::new(json_lines("-".into(), io::Cursor::new(bytes).chain(input)));
    }
    let rest = first.and_then(|read| input.take(MAX_FILE_BYTES + 1 - read as u64).read_to_end(&mut bytes));
    let text = rest.map_err(Error::from).and_then(|_| Ok(text_from_bytes(&bytes)?));
    Box::new([Ok(Input::read("-".into(), text))].into_iter())
}

fn json_lines(source: String, mut input: impl BufRead + Send) -> impl Iterator<Item = Result<Input>> + Send {
    let mut is_broken = false;
    let lines = std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let read = (!is_broken).then(|| input.by_ref().take(MAX_FILE_BYTES + 1).read_until(b'\n', &mut bytes))?;
        is_broken = !read.as_ref().is_ok_and(|read| *read as u64 <= MAX_FILE_BYTES);
        (!matches!(read, Ok(0))).then(|| read.map(|_| bytes))
    });
    (1..).zip(lines).filter(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty())).map(
        move |(number, line)| {
            let place = format!("{source}:{number}");
            let text = text_from_bytes(&line.in_file(&place)?).in_file(&place)?;
            let unfit = |error| {
                Error::Input(format!("each line should be a JSON object with a `text`: {error}")).in_file(&place)
            };
            let line: Line = serde_json::from_str(&text).map_err(unfit)?;
            let name = line.id.map_or(place, |id| id.as_str().map_or_else(|| id.to_string(), str::to_owned));
            Ok(Input::read(name, Ok(line.text)))
        },
    )
}
