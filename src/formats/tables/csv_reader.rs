//! Delimited text, whose separator and quoting have to be told from the text itself.

use std::collections::BTreeMap;

use super::TableRow;
use crate::formats::ReadError;
use crate::formats::read_error::{count_line_ends, line_at};

/// In rising order of preference: a comma is the likeliest to stand inside a cell.
const SEPARATORS: [u8; 3] = *b",;\t";
/// Decoded text has no NUL, so this separates nothing.
pub(in crate::formats) const NO_SEPARATOR: u8 = 0;
const SAMPLED_ROWS: usize = 200;

pub(super) fn read(text: &str) -> Result<Vec<TableRow>, ReadError> {
    let declared = declared_separator(text);
    let separator = declared.unwrap_or_else(|| guess_separator(text));
    let quoting = uses_quoting(text, separator)?;
    Ok(rows(text, separator, quoting).skip(usize::from(declared.is_some())).collect())
}

/// Whether quotation marks enclose cells. Some programs never quote, so that a quotation mark is
/// only text.
pub(in crate::formats) fn uses_quoting(text: &str, separator: u8) -> Result<bool, ReadError> {
    let quotes = Quotes::check(text.as_bytes(), separator);
    if quotes.stray || quotes.unclosed.is_some() {
        let declaration = usize::from(declared_separator(text).is_some());
        let plain: Vec<TableRow> = rows(text, separator, false).skip(declaration).collect();
        let (_, width) = commonest_width(&plain);
        let mut body = plain.iter().skip_while(|row| row.cells.len() == 1);
        if body.all(|row| row.cells.len() == width) && quotes.closed * 2 < plain.len() {
            return Ok(false);
        }
    }
    match quotes.unclosed {
        Some(offset) => Err(ReadError::Quote { line: line_at(text.as_bytes(), offset) }),
        None => Ok(true),
    }
}

/// The separator in a first line such as `sep=;`.
fn declared_separator(text: &str) -> Option<u8> {
    let (key, rest) = text.trim_start_matches('"').split_at_checked("sep=".len())?;
    rest.bytes().next().filter(|separator| key.eq_ignore_ascii_case("sep=") && separator.is_ascii())
}

/// The separator that fits the quoting, and then splits the most rows alike.
fn guess_separator(text: &str) -> u8 {
    let fit = |separator, quoting| {
        let sample: Vec<TableRow> = rows(text, separator, quoting).take(SAMPLED_ROWS).collect();
        let split = sample.iter().filter(|row| row.cells.len() > 1).count();
        let is_one_column =
            split * 2 <= sample.len() && sample.first().is_none_or(|row| row.cells.len() == 1);
        let ends_split = sample.last().is_some_and(|row| row.cells.len() > 1);
        if is_one_column && !(ends_split && split > 1) { 0 } else { commonest_width(&sample).0 }
    };
    let explains_quotes = |separator| {
        let quotes = Quotes::check(text.as_bytes(), separator);
        quotes.closed > 0 && !quotes.stray && quotes.unclosed.is_none()
    };
    let best = |quoting| {
        let fits = SEPARATORS.map(|separator| (fit(separator, quoting), separator));
        let (_, separator) = fits
            .into_iter()
            .filter(|&(alike, _)| alike > 0)
            .max_by_key(|&(alike, separator)| (explains_quotes(separator), alike))?;
        Some(separator)
    };
    if let Some(separator) = best(true) {
        return separator;
    }
    // In one column of properly quoted cells, what looks like a separator is part of the text.
    let has_quoted_cells = || Quotes::check(text.as_bytes(), NO_SEPARATOR).unclosed.is_none();
    match best(false) {
        Some(separator) if !has_quoted_cells() => separator,
        _ => NO_SEPARATOR,
    }
}

/// How many rows share the commonest number of cells above one, and that number.
fn commonest_width(rows: &[TableRow]) -> (usize, usize) {
    let mut counts = BTreeMap::new();
    for row in rows.iter().filter(|row| row.cells.len() > 1) {
        *counts.entry(row.cells.len()).or_insert(0) += 1;
    }
    counts.into_iter().map(|(width, count)| (count, width)).max().unwrap_or((0, 1))
}

pub(in crate::formats) fn reader(text: &str, separator: u8, quoting: bool) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(text.as_bytes())
}

pub(in crate::formats) fn rows(
    text: &str,
    separator: u8,
    quoting: bool,
) -> impl Iterator<Item = TableRow> {
    let bytes = text.as_bytes();
    let reader = reader(text, separator, quoting);
    let (mut counted, mut line) = (0, 1);
    // Valid text in memory, in rows of any length, gives the reader no cause to fail.
    let rows = reader.into_records().map_while(Result::ok).map(move |record| {
        let after_last =
            record.position().map_or(counted, |position| position.byte() as usize).max(counted);
        let start = after_last
            + bytes[after_last..].iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
        line += count_line_ends(bytes, counted..start);
        counted = start;
        TableRow { line, cells: record.iter().map(str::to_owned).collect() }
    });
    rows.filter(|row| !row.is_blank())
}

/// How well a text keeps the rules of quoting. The `csv` crate accepts anything and does not say.
#[derive(Default)]
struct Quotes {
    /// How many cells are quoted properly.
    closed: usize,
    /// Whether an unquoted cell holds a quotation mark.
    stray: bool,
    /// Where the first cell starts that opens with a quotation mark and does not end with its pair.
    unclosed: Option<usize>,
}

impl Quotes {
    fn check(bytes: &[u8], separator: u8) -> Self {
        let is_edge = |byte: Option<&u8>| {
            byte.is_none_or(|&byte| matches!(byte, b'\n' | b'\r') || byte == separator)
        };
        let mut quotes = Self::default();
        let mut marks = memchr::memchr_iter(b'"', bytes);
        while let Some(opening) = marks.next() {
            if !is_edge(bytes[..opening].last()) {
                quotes.stray = true;
                continue;
            }
            let mut closing = marks.next();
            // A doubled mark is text, and closes nothing.
            while closing.is_some_and(|at| bytes.get(at + 1) == Some(&b'"')) {
                closing = marks.nth(1);
            }
            if !closing
                .is_some_and(|at| is_edge(bytes[at + 1..].iter().find(|&&byte| byte != b' ')))
            {
                quotes.unclosed = Some(opening);
                break;
            }
            quotes.closed += 1;
        }
        quotes
    }
}
