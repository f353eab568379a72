//! Hits as CSV or a workbook. The columns of metadata depend on the inputs, so rows wait until the
//! header is known.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use crate::analysis::hits::{Record, Value};
use crate::error::Result;
use crate::formats::tables::{Cell, CsvWriter, XlsxWriter};
use crate::limits::METADATA_FIELDS;
use crate::text::FieldValue;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::Format;
use crate::cli::output::Stream;
use crate::cli::terminal::say;

/// Standard input may never end, so there the header is settled after this many documents.
const DOCUMENTS_BEFORE_HEADER: usize = 1000;

/// CSV or a workbook, with an empty last column for verdicts.
pub enum Sheet<'a> {
    Csv(Box<CsvWriter<&'a mut Stream>>),
    Xlsx(Box<XlsxWriter>, &'a mut Stream),
}

impl<'a> Sheet<'a> {
    pub(super) fn new(format: Format, columns: &[&str], stream: &'a mut Stream) -> Result<Self> {
        let columns = [columns, &["verdict"]].concat();
        if format == Format::Csv {
            return Ok(Self::Csv(Box::new(CsvWriter::new(stream, &columns)?)));
        }
        Ok(Self::Xlsx(Box::new(XlsxWriter::new(&columns)?), stream))
    }

    pub fn row(&mut self, mut cells: Vec<Cell>) -> Result<()> {
        cells.push(Cell::Empty);
        match self {
            Self::Csv(table) => Ok(table.row(&cells)?),
            Self::Xlsx(table, _) => Ok(table.row(&cells)?),
        }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Csv(table) => Ok(table.finish().map(drop)?),
            Self::Xlsx(table, stream) => Ok(stream.write_all(&table.finish()?)?),
        }
    }
}

/// One document's hits.
#[derive(Default, Serialize, Deserialize)]
pub struct Rows {
    /// The fields of metadata that they have.
    names: IndexSet<String>,
    rows: Vec<HitRow>,
}

#[derive(Serialize, Deserialize)]
struct HitRow {
    cells: Vec<Cell<'static>>,
    /// Each with the index of its name.
    metadata: Vec<(usize, Cell<'static>)>,
}

impl Rows {
    pub fn of<'a>(records: impl Iterator<Item = Record<'a>>, columns: &[&str]) -> Self {
        let mut all = Self::default();
        for record in records {
            let mut metadata = Vec::new();
            for field in record.metadata(columns) {
                metadata.push((all.names.insert_full(field.name).0, cell_of(field.value)));
            }
            all.rows.push(HitRow {
                cells: record.into_values().map(Value::into_cell).collect(),
                metadata,
            });
        }
        all
    }
}

fn cell_of(value: FieldValue) -> Cell<'static> {
    match value {
        FieldValue::Text(text) => Cell::Text(text.into()),
        FieldValue::Number(number) => match number.as_u64() {
            Some(integer) => Cell::Integer(integer),
            None => number.as_f64().map_or(Cell::Empty, Cell::Number),
        },
    }
}

pub struct HitSheet<'a> {
    format: Format,
    columns: &'a [&'a str],
    names: IndexSet<String>,
    /// The documents that wait on disk, and how many they are.
    waiting: BufWriter<File>,
    waiting_count: usize,
    may_be_endless: bool,
    /// The output, until the header is written.
    stream: Option<&'a mut Stream>,
    sheet: Option<Sheet<'a>>,
    has_dropped_field: bool,
}

impl<'a> HitSheet<'a> {
    pub(super) fn new(
        format: Format,
        columns: &'a [&'a str],
        stream: &'a mut Stream,
        reads_pipe: bool,
    ) -> Result<Self> {
        Ok(Self {
            format,
            columns,
            names: IndexSet::new(),
            waiting: BufWriter::new(tempfile::tempfile()?),
            waiting_count: 0,
            may_be_endless: reads_pipe
                && format == Format::Csv
                && matches!(stream, Stream::Standard(_)),
            stream: Some(stream),
            sheet: None,
            has_dropped_field: false,
        })
    }

    pub fn add(&mut self, rows: Rows) -> Result<()> {
        if self.sheet.is_some() {
            return self.write(rows);
        }
        for name in &rows.names {
            if self.names.len() < METADATA_FIELDS {
                self.names.insert(name.clone());
            }
        }
        let bytes = postcard::to_stdvec(&rows).map_err(io::Error::other)?;
        self.waiting.write_all(&bytes.len().to_le_bytes())?;
        self.waiting.write_all(&bytes)?;
        self.waiting_count += 1;
        if self.may_be_endless && self.waiting_count == DOCUMENTS_BEFORE_HEADER {
            self.write_waiting()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.write_waiting()?;
        self.sheet.map_or(Ok(()), Sheet::finish)
    }

    /// Writes the header and the rows so far, unless that is done.
    fn write_waiting(&mut self) -> Result<()> {
        let Some(stream) = self.stream.take() else { return Ok(()) };
        let columns: Vec<&str> =
            self.columns.iter().copied().chain(self.names.iter().map(String::as_str)).collect();
        self.sheet = Some(Sheet::new(self.format, &columns, stream)?);
        self.waiting.rewind()?;
        let mut waiting = BufReader::new(self.waiting.get_ref().try_clone()?);
        for _ in 0..self.waiting_count {
            let mut length = [0; size_of::<usize>()];
            waiting.read_exact(&mut length)?;
            let mut bytes = vec![0; usize::from_le_bytes(length)];
            waiting.read_exact(&mut bytes)?;
            self.write(postcard::from_bytes(&bytes).map_err(io::Error::other)?)?;
        }
        Ok(())
    }

    fn write(&mut self, Rows { names, rows }: Rows) -> Result<()> {
        let Some(sheet) = &mut self.sheet else { return Ok(()) };
        for HitRow { mut cells, metadata } in rows {
            cells.resize(self.columns.len() + self.names.len(), Cell::Empty);
            for (name, cell) in metadata {
                if let Some(column) = self.names.get_index_of(&names[name]) {
                    cells[self.columns.len() + column] = cell;
                } else if !self.has_dropped_field {
                    self.has_dropped_field = true;
                    say(&format!(
                        "note: the table has no column for {:?}. \
                         `--format jsonl` keeps every field",
                        names[name]
                    ));
                }
            }
            sheet.row(cells)?;
        }
        Ok(())
    }
}
