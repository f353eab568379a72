//! The rows of a table in CSV or TSV, with the place of each one's text in the file.

use std::collections::HashSet;
use std::ops::Range;

use csv::StringRecord;

use super::rows::{Escapes, KeyColumns, Row, Rows, wanted_column};
use super::table_header::{find_header, unquoted};
use crate::formats::ReadError;
use crate::formats::read_error::{count_line_ends, line_at};
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::tables::{csv_reader, is_guarded};
use crate::text::Field;

pub(super) fn rows<'a>(source: &'a str, settings: &LayoutSettings) -> Result<Rows<'a>, ReadError> {
    let no_column =
        |found: String| ReadError::NoTextColumn { wanted: wanted_column(settings), found };
    let header = find_header(source, settings).ok_or_else(|| no_column(String::new()))?;
    // The CSV reader would skip a byte order mark without counting it.
    let text = source[header.start..].trim_start_matches('\u{FEFF}');
    let offset = source.len() - text.len();
    let mut line = line_at(source.as_bytes(), offset);
    let quoting =
        csv_reader::uses_quoting(text, header.separator).map_err(|error| match error {
            ReadError::Quote { line: inner } => ReadError::Quote { line: inner + line - 1 },
            error => error,
        })?;
    let mut reader = csv_reader::reader(text, header.separator, quoting);
    let (mut first, mut record) = (StringRecord::new(), StringRecord::new());
    reader.read_record(&mut first).map_err(|error| ReadError::damaged("table", error))?;
    let names = column_names(&first);
    let columns = KeyColumns::among(names.iter().map(String::as_str), settings);
    let text_column = columns.text.ok_or_else(|| no_column(names.join("`, `")))?;
    let table = RowReader { source, quoting, names, text_column, speaker_column: columns.speaker };
    let mut counted = offset;
    Ok(Box::new(std::iter::from_fn(move || {
        // Valid text in memory, in rows of any length, gives the reader no cause to fail.
        while reader.read_record(&mut record).ok()? {
            // A record's position may lie before the line ends that part it from the last.
            let after_last =
                offset + record.position().map_or(0, |position| position.byte() as usize);
            let start = source.len() - source[after_last..].trim_start_matches(['\n', '\r']).len();
            line += count_line_ends(source.as_bytes(), counted..start);
            counted = start;
            // Tables that were joined repeat their header.
            if record != first && record.iter().any(|cell| !cell.trim().is_empty()) {
                return Some(table.row(&record, start, line));
            }
        }
        None
    })))
}

/// A name for each column, with its number where it has none or repeats another's.
fn column_names(header: &StringRecord) -> Vec<String> {
    let (mut names, mut taken) = (Vec::new(), HashSet::new());
    for (name, number) in header.iter().map(unquoted).zip(1..) {
        if name.is_empty() {
            names.push(format!("column_{number}"));
        } else if taken.insert(name) {
            names.push(name.to_owned());
        } else {
            names.push(format!("{name}_{number}"));
        }
    }
    names
}

struct RowReader<'a> {
    source: &'a str,
    quoting: bool,
    names: Vec<String>,
    text_column: usize,
    speaker_column: Option<usize>,
}

impl RowReader<'_> {
    /// The row of a record that begins at byte `start`.
    fn row(&self, record: &StringRecord, mut start: usize, line: usize) -> Result<Row, ReadError> {
        let mut row = Row {
            line,
            text: start..start,
            escapes: Escapes::None,
            speaker: None,
            fields: Vec::new(),
        };
        let is_text_last = self.text_column + 1 == self.names.len();
        for (column, cell) in record.iter().enumerate() {
            let (inside, end) = self.place(cell, start).ok_or(ReadError::Quote { line })?;
            if column == self.text_column {
                row.escapes =
                    if inside.start > start { Escapes::DoubledQuotes } else { Escapes::None };
                row.text = inside.start + usize::from(is_guarded(cell))..inside.end;
            } else if Some(column) == self.speaker_column {
                row.speaker = Some(cell.trim().to_owned()).filter(|name| !name.is_empty());
            } else if cell.trim().is_empty() {
                // It says nothing.
            } else if let Some(name) = self.names.get(column) {
                row.fields.push(Field::guessed(name, cell));
            } else if is_text_last && row.escapes == Escapes::None {
                // Whoever typed the table left the commas of its last column unquoted.
                row.text.end = end;
            } else {
                return Err(ReadError::ExtraCells { line });
            }
            start = end + 1;
        }
        Ok(row)
    }

    /// The bytes inside the quotation marks of a cell that begins at `start`, and where the cell
    /// ends.
    fn place(&self, cell: &str, start: usize) -> Option<(Range<usize>, usize)> {
        if !self.quoting || !self.source.get(start..)?.starts_with('"') {
            let end = start + cell.len();
            return if self.source.get(start..end)? == cell {
                Some((start..end, end))
            } else {
                None
            };
        }
        let end = start + cell.len() + cell.matches('"').count() + 2;
        // Spaces may follow the closing mark.
        let inside = self.source.get(start + 1..end)?.trim_end_matches(' ').strip_suffix('"')?;
        Some((start + 1..start + 1 + inside.len(), end))
    }
}
