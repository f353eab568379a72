//! Tables and JSON Lines. Rows with speakers are the turns of one dialogue, and rows without are a
//! document each.

use std::ops::Range;

use super::{Source, delimited, detect, json_lines};
use crate::formats::ReadError;
use crate::formats::speech::layout::{Layout, LayoutSettings, with_voices};
use crate::formats::tables::{ColumnNames, fold};
use crate::text::{Block, Field, Metadata, SourceFormat, Speech, SpeechBuilder};

pub(super) struct Row {
    /// Counted from 1.
    pub line: usize,
    /// The bytes of the file that hold its text, inside any quotation marks.
    pub text: Range<usize>,
    pub escapes: Escapes,
    pub speaker: Option<String>,
    /// The other cells.
    pub fields: Vec<Field>,
}

/// How a format writes the characters that would end a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    None,
    DoubledQuotes,
    Json,
}

/// A row that is a text of its own. Offsets count from the start of its cell.
pub struct RowDocument {
    pub line: usize,
    /// Its `id`, or else its `file`.
    pub name: Option<String>,
    pub source: Source,
}

impl RowDocument {
    /// Its name in results. A row with no id is named by its line in `file`.
    pub fn name_in(&self, file: &str) -> String {
        self.name.clone().unwrap_or_else(|| format!("{file}:{}", self.line))
    }

    /// What its own output file is named after.
    pub fn stem_in(&self, file: &str) -> String {
        let name = self.name_in(file);
        // File systems take 255 bytes, and a name that starts with its extension is hidden.
        let stem = if name.is_empty() { "_" } else { &name[..name.floor_char_boundary(200)] };
        stem.replace(|mark: char| !mark.is_alphanumeric() && !"-_".contains(mark), "_")
    }
}

pub(super) fn names_text(name: &str, settings: &LayoutSettings) -> bool {
    KeyColumns::among([name], settings).text.is_some()
}

pub(super) fn names_speaker(name: &str, settings: &LayoutSettings) -> bool {
    KeyColumns::among([name], settings).speaker.is_some()
}

/// The columns that have a meaning of their own.
#[derive(Clone, Copy)]
pub(super) struct KeyColumns {
    pub text: Option<usize>,
    pub speaker: Option<usize>,
}

impl KeyColumns {
    /// Where several columns would do, the usual name wins, and then the first in the pack's list.
    pub fn among<'a>(names: impl IntoIterator<Item = &'a str>, settings: &LayoutSettings) -> Self {
        let names: Vec<String> = names.into_iter().map(fold).collect();
        let find = |wanted: &str| names.iter().position(|name| name == wanted);
        let find_listed = |list: &ColumnNames| list.folded().iter().find_map(|wanted| find(wanted));
        let text = match &settings.text_column {
            Some(wanted) => find(&fold(wanted)),
            None => find("text").or_else(|| find_listed(&settings.text_columns)),
        };
        let speaker = find("speaker").or_else(|| find_listed(&settings.speaker_columns));
        Self { text, speaker: if speaker == text { None } else { speaker } }
    }
}

pub(super) fn wanted_column(settings: &LayoutSettings) -> String {
    settings.text_column.clone().unwrap_or_else(|| "text".into())
}

/// A row that cannot be read spoils no other, unless they are one dialogue.
pub(super) type Rows<'a> = Box<dyn Iterator<Item = Result<Row, ReadError>> + 'a>;

fn rows<'a>(
    source: &'a str,
    format: SourceFormat,
    settings: &'a LayoutSettings,
) -> Result<Rows<'a>, ReadError> {
    if format == SourceFormat::Table {
        delimited::rows(source, settings)
    } else {
        Ok(json_lines::rows(source, settings))
    }
}

/// A document for each row, if the text is a table or JSON Lines and no row names a speaker.
pub fn documents_of_rows(
    source: &str,
    settings: &LayoutSettings,
) -> Option<Vec<Result<RowDocument, ReadError>>> {
    // Whatever is wrong with the file as a whole is reported when it is read as one document.
    let format = detect(source, settings).ok()?;
    if !matches!(format, SourceFormat::Table | SourceFormat::JsonLines) {
        return None;
    }
    let mut documents = Vec::new();
    for row in rows(source, format, settings).ok()? {
        if row.as_ref().is_ok_and(|row| row.speaker.is_some()) {
            return None;
        }
        documents.push(row.map(|row| row.into_document(source)));
    }
    if documents.is_empty() { None } else { Some(documents) }
}

/// All the rows as one text. Where they name no speakers, each line of a cell is a paragraph.
pub(super) fn read(
    source: &str,
    format: SourceFormat,
    settings: &LayoutSettings,
    layout: Layout,
) -> Result<Speech, ReadError> {
    let rows = rows(source, format, settings)?.collect::<Result<Vec<Row>, ReadError>>()?;
    let is_dialogue = rows.iter().any(|row| row.speaker.is_some());
    let mut builder = SpeechBuilder::new(source);
    for mut row in rows {
        let metadata = Metadata::new(std::mem::take(&mut row.fields));
        let speaker = row.speaker.as_deref();
        for piece in row.pieces(source) {
            match piece {
                CellPiece::Typed(bytes) => builder.copy(bytes),
                CellPiece::Escaped('\n' | '\r', _) if !is_dialogue => {
                    builder.end_described_turn(None, Block::Paragraph, &metadata);
                }
                CellPiece::Escaped(meaning, bytes) => {
                    builder.entity(meaning.encode_utf8(&mut [0; 4]), bytes)
                }
            }
        }
        builder.end_described_turn(speaker, Block::Paragraph, &metadata);
    }
    let speech = builder.finish();
    Ok(if is_dialogue || layout == Layout::Prose { speech } else { with_voices(speech, settings) })
}

/// A part of a cell's text, by its bytes in the file.
enum CellPiece {
    /// Holds no line end.
    Typed(Range<usize>),
    /// An escape or a line end.
    Escaped(char, Range<usize>),
}

impl Row {
    fn pieces<'a>(&self, source: &'a str) -> impl Iterator<Item = CellPiece> + use<'a> {
        let (Range { mut start, end }, escapes) = (self.text.clone(), self.escapes);
        let escape = match escapes {
            Escapes::None => b'\n',
            Escapes::DoubledQuotes => b'"',
            Escapes::Json => b'\\',
        };
        std::iter::from_fn(move || {
            let (at, rest) = (start, &source[start..end]);
            let first = rest.chars().next()?;
            if ![char::from(escape), '\n', '\r'].contains(&first) {
                start +=
                    memchr::memchr3(escape, b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
                return Some(CellPiece::Typed(at..start));
            }
            let (meaning, length) = match first {
                '\\' => json_lines::unescape(rest),
                '"' if rest.starts_with("\"\"") => ('"', 2),
                _ => (first, 1),
            };
            start += length;
            Some(CellPiece::Escaped(meaning, at..start))
        })
    }

    pub fn into_document(mut self, source: &str) -> RowDocument {
        let mut text = String::with_capacity(self.text.len());
        for piece in self.pieces(source) {
            match piece {
                CellPiece::Typed(bytes) => text += &source[bytes],
                CellPiece::Escaped(meaning, _) => text.push(meaning),
            }
        }
        let find =
            |name| self.fields.iter().position(|field| field.name.eq_ignore_ascii_case(name));
        let name =
            find("id").or(find("file")).map(|column| self.fields.remove(column).value.to_string());
        if let Some(speaker) = &self.speaker {
            self.fields.push(Field::text("speaker", speaker));
        }
        RowDocument {
            line: self.line,
            name,
            source: Source { metadata: Metadata::new(self.fields), ..Source::from(text) },
        }
    }
}
