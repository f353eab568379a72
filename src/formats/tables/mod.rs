//! Tables, as spreadsheets save and open them.

pub(super) mod csv_reader;
mod csv_writer;
#[cfg(test)]
mod tests;
pub(super) mod workbook;
mod xlsx_writer;

use std::borrow::Cow;
use std::path::Path;

pub use csv_writer::CsvWriter;
pub use xlsx_writer::XlsxWriter;

use super::ReadError;
use super::files::decode::{
    EncodingHint, OLD_OFFICE_SIGNATURE, ZIP_SIGNATURE, decode_with, read_bytes,
};

/// The rows of a table that are not empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    pub rows: Vec<TableRow>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableRow {
    /// The line on which the row starts, or its number in the sheet, counted from 1.
    pub line: usize,
    /// As typed. Rows may differ in length.
    pub cells: Vec<String>,
}

/// The row that names the columns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    /// An index into [`Table::rows`].
    pub row: usize,
    names: Vec<String>,
}

/// A value to write.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Cell<'a> {
    Text(Cow<'a, str>),
    Integer(u64),
    Number(f64),
    Empty,
}

impl<'a> Cell<'a> {
    /// A list's items stand in one cell.
    pub fn of_json(value: &'a serde_json::Value) -> Self {
        use serde_json::Value;
        match value {
            Value::Null => Self::Empty,
            Value::String(text) => Self::Text(text.into()),
            Value::Number(number) => match number.as_u64() {
                Some(integer) => Self::Integer(integer),
                None => number.as_f64().map_or(Self::Empty, Self::Number),
            },
            Value::Array(items) => {
                let shown = items.iter().map(|item| Cell::of_json(item).shown().into_owned());
                Self::Text(shown.collect::<Vec<_>>().join("; ").into())
            }
            _ => Self::Text(value.to_string().into()),
        }
    }

    /// For people to read: a fraction has two decimals.
    pub fn shown(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => Cow::Borrowed(text),
            Self::Integer(value) => value.to_string().into(),
            Self::Number(value) => format!("{value:.2}").into(),
            Self::Empty => "".into(),
        }
    }
}

/// Reads CSV, TSV, xlsx, xls or ods. The content tells which; the file's name does not matter.
pub fn read_table(path: &Path) -> Result<Table, ReadError> {
    read_table_with(path, &EncodingHint::default())
}

/// As [`read_table`], where the language is known.
pub fn read_table_with(path: &Path, hint: &EncodingHint) -> Result<Table, ReadError> {
    table_from_bytes(&read_bytes(path)?, hint)
}

/// As [`read_table_with`], for bytes already read.
pub fn table_from_bytes(bytes: &[u8], hint: &EncodingHint) -> Result<Table, ReadError> {
    let is_workbook = bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(OLD_OFFICE_SIGNATURE);
    let mut rows = if is_workbook {
        workbook::read(bytes)?.rows
    } else {
        csv_reader::read(&decode_with(bytes, hint)?)?
    };
    // A workbook may have been saved from guarded CSV.
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        if is_guarded(cell) {
            cell.remove(0);
        }
    }
    Ok(Table { rows })
}

/// Whether the cell opens with the mark that keeps a spreadsheet from running it as a formula.
pub(super) fn is_guarded(cell: &str) -> bool {
    cell.strip_prefix(csv_writer::GUARD).is_some_and(csv_writer::needs_guard)
}

impl Table {
    /// The first row that names every wanted column. Case, spaces, hyphens and underscores do not
    /// matter.
    pub fn find_header(&self, wanted: &[&str]) -> Option<Header> {
        for (row, found) in self.rows.iter().enumerate() {
            let header = Header { row, names: found.cells.iter().map(|name| fold(name)).collect() };
            if wanted.iter().all(|name| header.column(name).is_some()) {
                return Some(header);
            }
        }
        None
    }
}

impl TableRow {
    /// The cell in this column, which is empty if the row stops short of it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }
}

impl Header {
    /// The index of the first column with this name.
    pub fn column(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        self.names.iter().position(|found| *found == name)
    }
}

/// Names that a column may go by.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[serde(from = "Vec<String>")]
pub struct ColumnNames(Vec<String>);

impl From<Vec<String>> for ColumnNames {
    fn from(names: Vec<String>) -> Self {
        Self(names.iter().map(|name| fold(name)).collect())
    }
}

impl ColumnNames {
    pub(super) fn folded(&self) -> &[String] {
        &self.0
    }
}

/// A column's name without what does not matter in it: case, spaces, hyphens and underscores.
pub(super) fn fold(name: &str) -> String {
    if name.bytes().all(|letter| letter.is_ascii_lowercase()) {
        // JSON Lines repeat such names on every line.
        return name.to_owned();
    }
    let counts = |c: &char| !c.is_whitespace() && !matches!(c, '_' | '-' | '\u{FEFF}' | '\u{200B}');
    name.chars().filter(counts).flat_map(char::to_lowercase).collect()
}
