//! Marks that are kept apart from their texts, as offsets in characters.

use rustc_hash::FxHashMap;

use crate::error::{Error, InFile, Result};
use crate::formats::speech::braces::{Mark, Marked};
use crate::formats::tables::table_from_bytes;
use crate::pack::PackFiles;

/// The rows of one text.
pub(super) struct Positions {
    /// The path of their table.
    table: String,
    rows: Vec<Position>,
}

pub(super) struct Position {
    line: usize,
    /// `None` if the cells hold no numbers.
    chars: Option<(usize, usize)>,
    label: Option<String>,
}

pub(super) enum PositionTables<'a> {
    /// A table for each text, under the text's name.
    Folder(&'a PackFiles, &'a str),
    /// One table, whose column `file` names each row's text.
    Shared(&'a str, FxHashMap<String, Vec<Position>>),
}

impl<'a> PositionTables<'a> {
    pub fn open(pack: &'a PackFiles, place: &'a str) -> Result<Self> {
        if !pack.exists(place) {
            return Ok(Self::Folder(pack, place));
        }
        let mut by_file: FxHashMap<String, Vec<Position>> = FxHashMap::default();
        for (file, row) in read_rows(pack, place, &["file", "start", "end"])? {
            by_file.entry(file).or_default().push(row);
        }
        Ok(Self::Shared(place, by_file))
    }

    /// `None` if the text with this name has not been labelled.
    pub fn take(&mut self, stem: &str) -> Result<Option<Positions>> {
        match self {
            Self::Shared(table, by_file) => {
                Ok(by_file.remove(stem).map(|rows| Positions { table: (*table).to_owned(), rows }))
            }
            Self::Folder(pack, folder) => {
                let table = format!("{folder}/{stem}.tsv");
                if !pack.exists(&table) {
                    return Ok(None);
                }
                let rows = read_rows(pack, &table, &["start", "end"])?;
                Ok(Some(Positions { rows: rows.into_iter().map(|(_, row)| row).collect(), table }))
            }
        }
    }
}

/// Each row, with its `file` if the table has that column.
fn read_rows(pack: &PackFiles, path: &str, columns: &[&str]) -> Result<Vec<(String, Position)>> {
    let table = table_from_bytes(&pack.read(path)?, &Default::default()).in_file(path)?;
    let Some(header) = table.find_header(columns) else {
        let problem = format!("it needs the columns `{}`", columns.join("` and `"));
        return Err(Error::Input(problem).in_file(path));
    };
    let mut rows = Vec::new();
    for row in &table.rows[header.row + 1..] {
        let cell = |name| header.column(name).map_or("", |column| row.cell(column).trim());
        let chars = cell("start").parse().ok().zip(cell("end").parse().ok());
        let label = if cell("label").is_empty() { None } else { Some(cell("label").to_owned()) };
        rows.push((cell("file").to_owned(), Position { line: row.line, chars, label }));
    }
    Ok(rows)
}

impl Positions {
    pub fn place(&self, text: String) -> Result<Marked> {
        let bytes: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let mut marks = Vec::new();
        for Position { line, chars, label } in &self.rows {
            let Some((start, end)) = chars.filter(|(start, end)| start < end && *end < bytes.len())
            else {
                let problem = format!("line {line}: these are not offsets in the text");
                return Err(Error::Input(problem).in_file(&self.table));
            };
            marks.push(Mark { bytes: bytes[start]..bytes[end], label: label.clone(), line: *line });
        }
        Ok(Marked { text, marks })
    }
}
