//! Writes rows of results in any of the formats for tables.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::Value;

use super::output::{Stream, format_of, names_a_folder, refuse_workbook_in_terminal};
use super::overwrite::{Force, OutputShape};
use super::terminal;
use crate::analysis::table::Table;
use crate::error::Result;
use crate::formats::tables::{Cell, CsvWriter, XlsxWriter};
use crate::lists::page::table_page;

/// In the terminal, a longer cell loses its middle.
const CELL_CHARS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    /// Columns for the terminal
    Table,
    /// One JSON object a row
    Jsonl,
    /// A table for spreadsheets
    Csv,
    /// The same, as an Excel workbook
    Xlsx,
    /// One page, with pictures
    Html,
}

#[derive(Args)]
pub struct TableOutput {
    /// [default: by the extension of --out, else table]
    #[arg(long, short)]
    format: Option<TableFormat>,
    /// A file
    #[arg(long, short, value_name = "PATH")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl TableOutput {
    /// `stem` names the file where `--out` is a folder.
    pub fn open<'a>(
        &self,
        stem: &str,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(TableFormat, Stream)> {
        let format = format_of(self.format, self.out.as_deref(), TableFormat::Table)?;
        refuse_workbook_in_terminal(format == TableFormat::Xlsx, self.out.as_deref())?;
        let (shape, extension) = match format {
            TableFormat::Table => (OutputShape::Any, "txt"),
            TableFormat::Jsonl => (OutputShape::JsonLines, "jsonl"),
            TableFormat::Csv => (OutputShape::Csv, "csv"),
            TableFormat::Xlsx => (OutputShape::Workbook, "xlsx"),
            TableFormat::Html => (OutputShape::Html, "html"),
        };
        let file = self.out.as_ref().map(|out| {
            if names_a_folder(out) { out.join(format!("{stem}.{extension}")) } else { out.clone() }
        });
        Ok((format, Stream::open(file.as_deref(), self.force, shape, inputs)?))
    }
}

/// The formats for programs and spreadsheets take each row as it comes.
pub enum TableWriter<'a> {
    Jsonl(Vec<String>, &'a mut Stream),
    Csv(Box<CsvWriter<&'a mut Stream>>),
    Xlsx(Box<XlsxWriter>, &'a mut Stream),
    Text(Table, &'a mut Stream),
    Page(Table, &'a mut Stream),
}

impl<'a> TableWriter<'a> {
    pub fn new(format: TableFormat, columns: &[&str], stream: &'a mut Stream) -> Result<Self> {
        let table = Table::new(columns.iter().copied());
        Ok(match format {
            TableFormat::Jsonl => Self::Jsonl(table.columns, stream),
            TableFormat::Csv => Self::Csv(Box::new(CsvWriter::new(stream, columns)?)),
            TableFormat::Xlsx => Self::Xlsx(Box::new(XlsxWriter::new(columns)?), stream),
            TableFormat::Table => Self::Text(table, stream),
            TableFormat::Html => Self::Page(table, stream),
        })
    }

    pub fn row(&mut self, row: Vec<Value>) -> Result<()> {
        let cells = || Vec::from_iter(row.iter().map(Cell::of_json));
        match self {
            Self::Jsonl(columns, stream) => {
                let line = Value::Object(columns.iter().cloned().zip(row).collect());
                writeln!(stream, "{line}")?;
            }
            Self::Csv(table) => table.row(&cells())?,
            Self::Xlsx(table, _) => table.row(&cells())?,
            Self::Text(table, _) => {
                table
                    .rows
                    .push(cells().iter().map(|cell| shortened(&cell.shown()).into()).collect());
            }
            Self::Page(table, _) => table.rows.push(row),
        }
        Ok(())
    }

    /// `title` is for a page.
    pub fn finish(self, title: &str) -> Result<()> {
        match self {
            Self::Jsonl(..) => {}
            Self::Csv(table) => drop(table.finish()?),
            Self::Xlsx(table, stream) => stream.write_all(&table.finish()?)?,
            Self::Text(table, stream) => stream.write_all(as_text(&table).as_bytes())?,
            Self::Page(table, stream) => stream.write_all(table_page(title, &table).as_bytes())?,
        }
        Ok(())
    }
}

pub fn write_table(
    format: TableFormat,
    title: &str,
    table: Table,
    stream: &mut Stream,
) -> Result<()> {
    let columns = Vec::from_iter(table.columns.iter().map(String::as_str));
    let mut writer = TableWriter::new(format, &columns, stream)?;
    for row in table.rows {
        writer.row(row)?;
    }
    writer.finish(title)
}

pub fn as_text(table: &Table) -> String {
    let mut rows = vec![table.columns.clone()];
    for row in &table.rows {
        rows.push(row.iter().map(|value| shortened(&Cell::of_json(value).shown())).collect());
    }
    terminal::table(&rows)
}

fn shortened(cell: &str) -> String {
    let letters: Vec<char> = cell.chars().collect();
    if letters.len() <= CELL_CHARS {
        return cell.to_owned();
    }
    let (start, end) = (&letters[..CELL_CHARS / 2 - 1], &letters[letters.len() - CELL_CHARS / 2..]);
    start.iter().chain(&['…']).chain(end).collect()
}
