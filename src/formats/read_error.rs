//! Why an input could not be read.

use crate::limits::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MAX_XML_DEPTH, TEXT_PIECES};

/// The cause alone: the caller adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the input is larger than the limit of {} MB; split it", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error(
        "the text has more than the limit of {} million words, marks and lines; split it",
        TEXT_PIECES / 1_000_000
    )]
    TooManyPieces,
    #[error("the file unpacks to more than the limit of {} MB; split it", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error(
        "this is binary data (it has NUL bytes), or UTF-16 with no byte order mark; \
         save text as UTF-8"
    )]
    Binary,
    #[error(
        "line {line}: bytes that are not valid {encoding}; the file is cut short or mixes encodings"
    )]
    Encoding { line: usize, encoding: &'static str },
    #[error("this is {format}, which cannot be read here; {advice}")]
    Unsupported { format: String, advice: &'static str },
    #[error("this {format} is damaged: {cause}")]
    Damaged { format: &'static str, cause: String },
    #[error("line {line}: malformed XML: {cause}")]
    Xml { line: usize, cause: String },
    #[error("line {line}: malformed CoNLL-U: {cause}")]
    Conllu { line: usize, cause: String },
    #[error("line {line} of the .rels file: {cause}")]
    Rels { line: usize, cause: String },
    #[error(
        "this table has no column `{wanted}`; its first row holds `{found}`. \
         Name the column of the text with `--text-column NAME`"
    )]
    NoTextColumn { wanted: String, found: String },
    #[error("this ELAN file has no tier `{wanted}`; its tiers are {found}")]
    NoTier { wanted: String, found: String },
    #[error(
        "line {line}: this row has more cells than there are columns; \
         put quotation marks around a cell that holds the separator"
    )]
    ExtraCells { line: usize },
    #[error(
        "each line should be a JSON object with a `{wanted}`: {cause}. \
         `--text-column NAME` names another field, and jq converts other JSON"
    )]
    JsonLine { wanted: String, cause: String },
    #[error("line {line}: {cause}")]
    InLine { line: usize, cause: Box<ReadError> },
    #[error("line {line}: elements are nested deeper than the limit of {MAX_XML_DEPTH}")]
    TooDeep { line: usize },
    #[error(
        "line {line}: a quoted cell is not closed properly; the file is cut short, \
         or a quote in the cell is not doubled"
    )]
    Quote { line: usize },
}

impl ReadError {
    pub(super) fn unsupported(format: impl Into<String>, advice: &'static str) -> Self {
        Self::Unsupported { format: format.into(), advice }
    }

    /// Names the line that holds this byte of the text.
    pub(super) fn at_byte(self, source: &str, byte: usize) -> Self {
        Self::InLine { line: line_at(source.as_bytes(), byte), cause: Box::new(self) }
    }

    pub(super) fn damaged(format: &'static str, cause: impl ToString) -> Self {
        Self::Damaged { format, cause: cause.to_string() }
    }
}

/// The line, counted from 1, that holds this byte.
pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + count_line_ends(bytes, 0..offset.min(bytes.len()))
}

/// How many lines end in this range, whether by LF, CRLF or a lone CR.
pub(super) fn count_line_ends(bytes: &[u8], range: std::ops::Range<usize>) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[range.clone()]);
    ends.filter(|at| !bytes[range.start + at..].starts_with(b"\r\n")).count()
}
