//! `formulae`, `connectives`, `find` and `run`: the commands that list stretches of text.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use ritor::engine::Scan;
use ritor::formats::conllu;
use ritor::formats::layout::Layout;
use ritor::formats::table::{Cell, CsvWriter, XlsxWriter};
use ritor::model::Reader;
use ritor::tasks::concordance::Concordance;
use ritor::tasks::connectives::Connectives;
use ritor::tasks::hits::{Finder, Hit, Record, Value, conllu_layer, records, with_braces};
use ritor::tasks::marks::Marker;
use ritor::text::{Document, on_one_line};
use ritor::{Error, Pack, Result};

use super::input::Inputs;
use super::output::{PerInput, Stream, Tally, for_each_input};
use super::terminal::{push_fitted, push_padded};
use super::{Common, Outcome};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A concordance for the terminal
    Table,
    /// One JSON object a hit
    Jsonl,
    /// A table for spreadsheets, with an empty column for verdicts
    Csv,
    /// The same, as an Excel workbook
    Xlsx,
    /// Each input with {{…}} around the hits
    Braces,
    /// Each input as CoNLL-U, with the hits in the last column
    Conllu,
}

#[derive(Args)]
pub struct Search {
    /// Files, folders, or - for standard input. JSON Lines give one text a line
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// [default: by the extension of --out, else table]
    #[arg(long, short)]
    format: Option<Format>,
    /// The file to write; for braces and conllu, a folder
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    /// How plain text is laid out
    #[arg(long, value_enum, default_value_t)]
    layout: Layout,
}

#[derive(Args)]
pub struct Marks {
    #[command(flatten)]
    search: Search,
    /// One of the task's models; for Russian formulae: default, paper, baseline or token
    #[arg(long, short)]
    model: Option<String>,
    /// Which mistakes to avoid: balance, or recall for making a list
    #[arg(long)]
    prefer: Option<String>,
}

#[derive(Args)]
pub struct Run {
    /// A task of the pack
    pub task: String,
    #[command(flatten)]
    pub marks: Marks,
}

#[derive(Args)]
pub struct Find {
    /// A pattern of the rule language; words go in double quotes
    pattern: String,
    #[command(flatten)]
    search: Search,
}

impl Marks {
    pub(super) fn run(&self, task: &str, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let mut marker = Marker::open(&pack, task, self.model.as_deref())?;
        self.prefer.as_ref().map(|name| marker.model.prefer(name)).transpose()?;
        self.search.run(&pack, &marker, common)
    }
}

impl Find {
    pub(super) fn run(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        self.search.run(&pack, &Concordance::new(&pack, &self.pattern)?, common)
    }
}

/// A finder at work on the inputs.
struct Job<'a> {
    reader: Reader<'a>,
    finder: &'a dyn Finder,
    layout: Layout,
    threads: usize,
}

impl Job<'_> {
    fn run<T: Send>(
        &self,
        inputs: Inputs,
        render: impl Fn(&str, &Document, Vec<Hit>) -> Result<T> + Sync,
        consume: impl FnMut(&Path, T) -> Result<()>,
    ) -> Result<Tally> {
        let work = |name: &str, text: String| {
            let document = self.reader.read(text, self.layout)?;
            if document.whole().is_empty() {
                let cause = if document.source.trim().is_empty() { "it is empty" } else { "no speech was found in it" };
                super::terminal::say(&format!("note: {name}: {cause}"));
            }
            render(name, &document, self.finder.hits(&Scan::new(&self.reader.pack.program, &document)))
        };
        for_each_input(inputs, self.threads, work, consume)
    }

    /// Hands each hit, as a spreadsheet's row, to `write`.
    fn rows(&self, inputs: Inputs, mut write: impl FnMut(&[Cell]) -> std::io::Result<()>) -> Result<Tally> {
        let row = |record: Record| record.into_values().map(Value::into_cell).chain([Cell::Empty]).collect::<Vec<_>>();
        let render = |name: &str, document: &Document, hits: Vec<Hit>| {
            Ok(records(name, document, hits).map(row).collect::<Vec<_>>())
        };
        self.run(inputs, render, |_, rows| Ok(rows.iter().try_for_each(|row| write(row))?))
    }
}

impl Search {
    pub(super) fn connectives(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        self.run(&pack, &Connectives::open(&pack)?, common)
    }

    fn run(&self, pack: &Pack, finder: &dyn Finder, common: &Common) -> Result<Outcome> {
        let out = self.out.as_deref();
        let by_extension = || Format::from_str(out?.extension()?.to_str()?, true).ok();
        let format = self.format.or_else(by_extension).unwrap_or(Format::Table);
        if format == Format::Xlsx && out.is_none() && std::io::stdout().is_terminal() {
            return Err(Error::Call("a workbook cannot be shown in the terminal: add `--out FILE.xlsx`".into()));
        }
        let job = Job { reader: Reader::new(pack)?, finder, layout: self.layout, threads: common.threads() };
        let inputs = Inputs::list(&self.paths, out);
        if format == Format::Braces {
            let mut output = PerInput::open(out, &inputs, "txt")?;
            let render = |_: &str, document: &Document, hits: Vec<Hit>| {
                Ok((with_braces(document, &hits), if document.speech.is_markup() { "xml" } else { "txt" }))
            };
            return job
                .run(inputs, render, |relative, (text, extension)| output.write(relative, extension, text.as_bytes()))?
                .finish(|| output.finish());
        }
        if format == Format::Conllu {
            let mut output = PerInput::open(out, &inputs, "conllu")?;
            let render = |name: &str, document: &Document, hits: Vec<Hit>| {
                Ok(conllu::write(&pack.program.language, document, name, &[conllu_layer(finder, document, &hits)])?)
            };
            let tally = job.run(inputs, render, |relative, text| output.write(relative, "conllu", text.as_bytes()))?;
            return tally.finish(|| output.finish());
        }
        let mut stream = Stream::open(out, inputs.paths())?;
        let columns = Record::columns(finder);
        let with_verdict = [columns.as_slice(), &["verdict"]].concat();
        let tally = match format {
            Format::Csv => {
                let mut table = CsvWriter::new(&mut stream, &with_verdict)?;
                let tally = job.rows(inputs, |row| table.row(row))?;
                table.finish().map(|_| tally)?
            }
            Format::Xlsx => {
                let mut table = XlsxWriter::new(&with_verdict)?;
                let tally = job.rows(inputs, |row| table.row(row))?;
                stream.write_all(&table.finish()?).map(|()| tally)?
            }
            _ => {
                let render = |name: &str, document: &Document, hits: Vec<Hit>| {
                    let (mut records, mut json) = (records(name, document, hits), Vec::new());
                    if format == Format::Table {
                        return Ok(concordance(name, &columns, records).into_bytes());
                    }
                    records
                        .try_for_each(|record| record.write_json(&columns, &mut json))
                        .map_err(std::io::Error::from)?;
                    Ok(json)
                };
                job.run(inputs, render, |_, bytes| Ok(stream.write_all(&bytes).and_then(|()| stream.pass_on())?))?
            }
        };
        tally.finish(|| stream.finish())
    }
}

/// The file's name, then a line a hit: its line, its speaker, what precedes it, itself, and what is known of it.
fn concordance<'a>(name: &str, columns: &[&str], records: impl Iterator<Item = Record<'a>>) -> String {
    const SHOWN: [&str; 6] = ["label", "function", "relations", "parts", "score", "rule"];
    let mut out = String::new();
    for record in records {
        if out.is_empty() {
            push_padded(&mut out, name, 0);
            out.push('\n');
        }
        push_fitted(&mut out, &record.line.to_string(), 7, true);
        out.push_str("  ");
        if let Some(speaker) = record.speaker {
            push_fitted(&mut out, speaker, 14, false);
        }
        push_fitted(&mut out, &record.left_context(), 38, true);
        let right = record.right_context();
        let mut rest = format!(
            "  [{}]{}",
            on_one_line(&record.text),
            if right.starts_with(char::is_alphanumeric) { " " } else { "" }
        );
        let room = 42usize.saturating_sub(rest.chars().count());
        push_fitted(&mut rest, &right, room, false);
        push_padded(&mut out, &rest, 0);
        let fields = &columns[columns.len() - record.hit.values.len()..];
        for (_, value) in fields.iter().zip(record.hit.values).filter(|(field, _)| SHOWN.contains(field)) {
            match value.into_cell() {
                Cell::Text(text) => push_padded(&mut out, &format!("  {text}"), 15),
                Cell::Number(score) => out.push_str(&format!("  {score:.2}")),
                _ => push_padded(&mut out, "", 15),
            }
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out
}
