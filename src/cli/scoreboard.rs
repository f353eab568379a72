//! `scoreboard`

use std::io::{self, Write};
use std::path::PathBuf;

use crate::authoring::scoreboard::{Corpus, Kind, Order, Row, scoreboard, sort_rows};
use crate::error::{Error, Result};
use crate::formats::tables::{Cell, CsvWriter, XlsxWriter};
use clap::{Args, ValueEnum};
use serde::Serialize;
use serde_json::Value;

use super::idle::refuse_model_of_lexicon;
use super::input::{Inputs, Written};
use super::output::{Stream, format_of, refuse_workbook_in_terminal};
use super::overwrite::{Force, OutputShape};
use super::terminal::{say, table};
use super::{Common, Outcome, report};

const EXAMPLE_LETTERS: usize = 60;

#[derive(Args)]
pub struct Scoreboard {
    /// Files or folders: plain, with {{marks}}, or rs3 [default: the task's data, else the pack's
    /// samples]
    paths: Vec<PathBuf>,
    /// A task, `connectives`, or a lexicon [default: formulae and connectives]
    #[arg(long, short)]
    task: Option<String>,
    /// One of the task's models [default: its first]
    #[arg(long, short)]
    model: Option<String>,
    /// Only these kinds of row
    #[arg(long, value_enum, value_delimiter = ',')]
    kind: Vec<Kind>,
    /// Only what never fires or always loses
    #[arg(long)]
    idle: bool,
    /// Within each kind, the highest first [default: the order of the pack's files]
    #[arg(long, value_enum)]
    sort: Option<Order>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub(super) struct Output {
    /// [default: by the extension of --out, else table]
    #[arg(long, short)]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(long, short)]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Table,
    Jsonl,
    Csv,
    Xlsx,
}

fn cell(value: &Value) -> Cell<'static> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match value {
        Value::Null => Cell::Empty,
        Value::Number(number) => {
            number.as_u64().map_or(Cell::Number(number.as_f64().unwrap_or_default()), Cell::Integer)
        }
        Value::Array(items) => {
            Cell::Text(items.iter().map(text).collect::<Vec<_>>().join(" | ").into())
        }
        Value::Object(parts) => {
            Cell::Text(parts.values().map(text).collect::<Vec<_>>().join(" ").into())
        }
        _ => Cell::Text(text(value).into()),
    }
}

impl Output {
    fn format(&self) -> Result<Format> {
        format_of(self.format, self.out.as_deref(), Format::Table)
    }

    /// Opened before the work, so that a wrong `--out` is refused at once.
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Stream> {
        let (out, format) = (self.out.as_deref(), self.format()?);
        refuse_workbook_in_terminal(format == Format::Xlsx, out)?;
        let shape = match format {
            Format::Table => OutputShape::Any,
            Format::Jsonl => OutputShape::JsonLines,
            Format::Csv => OutputShape::Csv,
            Format::Xlsx => OutputShape::Workbook,
        };
        Stream::open(out, self.force, shape, Inputs::list(inputs, None, Written::Nothing).paths())
    }

    /// Writes the records, or `shown` for a table. The summary follows a table, and is a message
    /// otherwise.
    pub fn write(
        &self,
        mut stream: Stream,
        records: &[impl Serialize],
        shown: String,
        summary: &str,
    ) -> Result<()> {
        let format = self.format()?;
        if format == Format::Table {
            write!(stream, "{shown}{summary}")?;
            return stream.finish();
        }
        let values: serde_json::Result<Vec<Value>> =
            records.iter().map(serde_json::to_value).collect();
        let values = values.map_err(io::Error::from)?;
        if format == Format::Jsonl {
            for value in values {
                writeln!(stream, "{value}")?;
            }
        } else {
            write_sheet(format, &values, &mut stream)?;
        }
        stream.finish()?;
        say(summary.trim_end());
        Ok(())
    }
}

/// A row a record, under the names of their fields.
fn write_sheet(format: Format, values: &[Value], stream: &mut Stream) -> io::Result<()> {
    let records: Vec<_> = values.iter().filter_map(Value::as_object).collect();
    let header: Vec<&str> =
        records.iter().take(1).flat_map(|first| first.keys()).map(String::as_str).collect();
    let rows = records.iter().map(|record| record.values().map(cell).collect::<Vec<_>>());
    if format == Format::Xlsx {
        let mut table = XlsxWriter::new(&header)?;
        for row in rows {
            table.row(&row)?;
        }
        stream.write_all(&table.finish()?)?;
    } else if !header.is_empty() {
        let mut table = CsvWriter::new(stream, &header)?;
        for row in rows {
            table.row(&row)?;
        }
        table.finish()?;
    }
    Ok(())
}

/// Reports the files that could not be read. Call it before writing, which a closed pipe cuts
/// short.
pub(super) fn outcome(problems: Vec<String>) -> Outcome {
    let outcome = Outcome::of(problems.is_empty());
    for problem in problems {
        report(&Error::Input(problem));
    }
    outcome
}

impl Scoreboard {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let (pack, stream) = (common.open()?, self.output.open(&self.paths)?);
        refuse_model_of_lexicon(&pack, self.task.as_deref(), self.model.as_deref())?;
        let corpus = if self.paths.is_empty() { Corpus::Usual } else { Corpus::Paths(self.paths) };
        let board = scoreboard(&pack, self.task.as_deref(), self.model.as_deref(), &corpus)?;
        let mut rows = board.rows;
        rows.retain(|row| {
            (self.kind.is_empty() || self.kind.contains(&row.kind))
                && (!self.idle || row.idle.is_some())
        });
        sort_rows(&mut rows, self.sort);
        let outcome = outcome(board.problems);
        if !board.notes.is_empty() {
            let sections =
                rows.chunk_by(|one, other| (&one.task, one.kind) == (&other.task, other.kind));
            self.output.write(
                stream,
                &rows,
                sections.map(section).collect(),
                &(board.notes.join("\n") + "\n"),
            )?;
        }
        Ok(outcome)
    }
}

/// The rows of one kind, without the columns that are empty for all of them.
fn section(rows: &[Row]) -> String {
    let percent = |share: Option<f64>, digits| {
        share.map(|share| format!("{:.digits$}%", 100.0 * share)).unwrap_or_default()
    };
    let cells = |row: &Row| {
        let rival = row.loses_to.as_ref().map(|rival| format!(" to {rival}")).unwrap_or_default();
        let example =
            || row.examples.first().map(|example| example.chars().take(EXAMPLE_LETTERS).collect());
        vec![
            row.name.clone(),
            format!("{}:{}", row.file, row.line),
            row.hits.to_string(),
            row.won.map(|won| won.to_string()).unwrap_or_default(),
            percent(row.precision, 1),
            percent(row.recall, 1),
            percent(row.importance, 2),
            row.weight.map(|weight| format!("{weight:+.2}")).unwrap_or_default(),
            row.towards.clone().unwrap_or_default(),
            row.idle.map(|idle| format!("({idle}{rival})")).or_else(example).unwrap_or_default(),
        ]
    };
    let title = format!("{}: {:?}", rows[0].task, rows[0].kind).to_lowercase();
    let header = [
        &title,
        "where",
        "hits",
        "won",
        "precision",
        "recall",
        "importance",
        "weight",
        "towards",
        "example",
    ];
    let mut lines = vec![header.map(str::to_owned).to_vec()];
    lines.extend(rows.iter().map(cells));
    // From the right, so that a removal moves no column that is still to be looked at.
    for column in (0..header.len()).rev() {
        if lines[1..].iter().all(|line| line[column].is_empty()) {
            for line in &mut lines {
                line.remove(column);
            }
        }
    }
    table(&lines) + "\n"
}
