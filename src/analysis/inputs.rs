//! The texts that a file holds: one, or one for each row of a table or line of JSON.

use std::fs::File;
use std::io;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::InFile;
use crate::error::{Error, Result};
use crate::formats::ReadError;
use crate::formats::files::decode::preview;
use crate::formats::files::decode::source_from_bytes;
use crate::formats::files::decode::source_from_text;
use crate::formats::speech::conllu::{Conllu, is_conllu};
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::{
    RowDocument, Source, document_of_line, documents_of_rows, may_hold_rows, opens_stream,
};
use crate::formats::trees::{holds_tree, jsonl_reader};
use crate::limits::MAX_FILE_BYTES;

/// So much white space above the first line is passed over in telling whether a file is a stream.
const MOST_BLANK_BYTES: usize = 100;

const TREE_PREVIEW_BYTES: usize = 4096;

pub struct Input {
    /// As it is shown in results.
    pub name: String,
    /// What its output file is named after: its path inside the folder that was given.
    pub relative: PathBuf,
    /// What the user should know about how its file was read.
    pub note: Option<String>,
    content: Content,
}

enum Content {
    /// Decoding waits, so that it is done in parallel.
    Bytes(Vec<u8>),
    Decoded(Source),
    /// From a program, and not yet held to the limits.
    Typed(String),
}

pub type InputStream = Box<dyn Iterator<Item = Result<Input>> + Send>;

impl Input {
    pub fn of_text(name: String, text: String) -> Self {
        Self { relative: name.clone().into(), name, note: None, content: Content::Typed(text) }
    }

    pub fn source(self, settings: &LayoutSettings) -> Result<Source> {
        match self.content {
            Content::Bytes(bytes) => Ok(source_from_bytes(&bytes, &settings.country_domain)?),
            Content::Decoded(source) => Ok(source),
            Content::Typed(text) => Ok(source_from_text(text)?),
        }
    }

    /// Itself, or each document of a CoNLL-U file that has several.
    fn documents(self, settings: &LayoutSettings) -> Vec<Result<Self>> {
        let (name, relative, mut note) =
            (self.name.clone(), self.relative.clone(), self.note.clone());
        let may_have_several = match &self.content {
            Content::Bytes(bytes) => {
                memchr::memmem::find(bytes, b"newdoc").is_some() || bytes.contains(&0)
            }
            Content::Decoded(source) => source.text.contains("newdoc"),
            Content::Typed(_) => false,
        };
        if !may_have_several {
            return vec![Ok(self)];
        }
        let source = match self.source(settings).in_file(&name) {
            Ok(source) => source,
            Err(error) => return vec![Err(error)],
        };
        // A damaged file is reported by whoever reads it next.
        let file = if is_conllu(&source.text) { Conllu::parse(&source.text).ok() } else { None };
        let Some(file) = file.filter(Conllu::has_several_documents) else {
            return vec![Ok(Self { name, relative, note, content: Content::Decoded(source) })];
        };
        let (mut documents, mut line) = (Vec::new(), 1);
        for text in file.documents() {
            let id =
                Conllu::parse(text).ok().and_then(|document| Some(document.name()?.to_owned()));
            let row = RowDocument { line, name: id, source: text.to_owned().into() };
            documents.push(Ok(Self { note: note.take(), ..Self::of_row(&name, row) }));
            line += text.matches('\n').count();
        }
        documents
    }

    /// It goes by the name of the text that was parsed.
    fn of_tree_line(file: &str, number: usize, source: Source) -> Self {
        let name = jsonl_reader::name_in(&source.text).unwrap_or(format!("{file}:{number}"));
        let last = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_extension = |end: &str| {
            end.len() <= 6
                && end.starts_with(char::is_alphabetic)
                && end.chars().all(char::is_alphanumeric)
        };
        let stem = last
            .rsplit_once('.')
            .filter(|(_, end)| is_extension(end))
            .map_or(last, |(stem, _)| stem);
        let stem = stem[..stem.floor_char_boundary(200)].trim_start_matches('.');
        let stem = stem.replace(|mark: char| mark.is_control() || ":*?\"<>|".contains(mark), "_");
        let relative = format!("{}.jsonl", if stem.is_empty() { "_" } else { &stem }).into();
        Self { name, relative, note: None, content: Content::Decoded(source) }
    }

    /// A row of the file `file`. One with no id is named by its line.
    fn of_row(file: &str, row: RowDocument) -> Self {
        let (name, relative) = (row.name_in(file), row.stem_in(file).into());
        Self { name, relative, note: None, content: Content::Decoded(row.source) }
    }
}

/// For parsing, which makes one tree of each input.
pub fn by_document(inputs: InputStream, settings: Arc<LayoutSettings>) -> InputStream {
    Box::new(inputs.flat_map(move |input| match input {
        Ok(input) => input.documents(&settings),
        Err(error) => vec![Err(error)],
    }))
}

/// `-` is standard input. A file that cannot be read gives its error.
pub fn inputs_of_file(
    relative: PathBuf,
    path: &Path,
    settings: &Arc<LayoutSettings>,
) -> InputStream {
    open(relative, path, settings)
        .in_file(path)
        .unwrap_or_else(|error| Box::new([Err(error)].into_iter()))
}

fn open(relative: PathBuf, path: &Path, settings: &Arc<LayoutSettings>) -> Result<InputStream> {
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
    let is_line_of_trees = bytes.trim_ascii_end().ends_with(b"}")
        && holds_tree(&preview(&bytes, TREE_PREVIEW_BYTES, &settings.country_domain));
    if is_line_of_trees || opens_stream(&bytes, settings) {
        return Ok(Box::new(json_lines(
            name,
            io::Cursor::new(bytes).chain(input),
            Arc::clone(settings),
        )));
    }
    if size > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge.into());
    }
    bytes.reserve((size as usize).saturating_sub(bytes.len()));
    input.take((MAX_FILE_BYTES + 1).saturating_sub(bytes.len() as u64)).read_to_end(&mut bytes)?;
    if !may_hold_rows(&bytes, settings) {
        return Ok(Box::new(
            [Ok(Input { name, relative, note: None, content: Content::Bytes(bytes) })].into_iter(),
        ));
    }
    let source = source_from_bytes(&bytes, &settings.country_domain)?;
    let mut note = None;
    if !source.unread_sheets.is_empty() {
        note = Some(format!(
            "{name}: these sheets have other columns, and are not read: {:?}",
            source.unread_sheets
        ));
    }
    let Some(rows) = documents_of_rows(&source.text, settings) else {
        return Ok(Box::new(
            [Ok(Input { name, relative, note, content: Content::Decoded(source) })].into_iter(),
        ));
    };
    Ok(Box::new(rows.into_iter().map(move |row| {
        Ok(Input { note: note.take(), ..Input::of_row(&name, row.in_file(&name)?) })
    })))
}

fn json_lines(
    file: String,
    mut input: impl BufRead + Send,
    settings: Arc<LayoutSettings>,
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
            if let Ok(source) = &line
                && holds_tree(&source.text)
            {
                return Some(Ok(Input::of_tree_line(&file, number, source.clone())));
            }
            return Some(
                match line.and_then(|line| document_of_line(&line.text, number, &settings)) {
                    Ok(row) => Ok(Input::of_row(&file, row)),
                    Err(error) => Err(Error::from(error).in_file(format!("{file}:{number}"))),
                },
            );
        }
        None
    })
}
