//! A finder at work on the inputs, for each kind of output.

use std::io::{Seek, Write};
use std::path::Path;

use ritor::Result;
use ritor::engine::Scan;
use ritor::formats::conllu;
use ritor::formats::layout::Layout;
use ritor::formats::table::{Cell, CsvWriter, XlsxWriter};
use ritor::model::Reader;
use ritor::tasks::hits::{Finder, Hit, Record, Value, conllu_layer, records, with_braces};
use ritor::tasks::page::{Page, marked_text};
use ritor::tasks::ranking::{Fields, Headword, Ranking};
use ritor::text::Document;

use super::{Format, listing};
use crate::cli::Outcome;
use crate::cli::input::Inputs;
use crate::cli::output::{PerInput, Stream, Tally, for_each_input};
use crate::cli::overwrite::Force;
use crate::cli::terminal::{note_other_language, say};

pub struct Job<'a> {
    pub title: &'a str,
    pub reader: Reader<'a>,
    pub finder: &'a dyn Finder,
    pub layout: Layout,
    pub threads: usize,
}

type WriteRow<'a> = &'a mut dyn FnMut(Vec<Cell>) -> Result<()>;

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
                say(&format!("note: {name}: {cause}"));
            }
            if document.speech.text.split_once("{{").is_some_and(|(_, rest)| rest.contains("}}")) {
                say(&format!("note: {name}: its braces are read as text. `ritor eval --gold` scores a marked file"));
            }
            note_other_language(self.reader.pack, name, &document.speech.text);
            render(name, &document, self.finder.hits(&Scan::new(&self.reader.pack.program, &document)))
        };
        for_each_input(inputs, self.threads, work, consume)
    }

    pub fn write_braces(&self, inputs: Inputs, out: Option<&Path>, force: Force) -> Result<Outcome> {
        let mut output = PerInput::open(out, force, &inputs, "txt")?;
        let render = |_: &str, document: &Document, hits: Vec<Hit>| {
            Ok((with_braces(document, &hits), if document.speech.is_markup() { "xml" } else { "txt" }))
        };
        self.run(inputs, render, |relative, (text, extension)| output.write(relative, extension, text.as_bytes()))?
            .finish(|| output.finish())
    }

    pub fn write_conllu(&self, inputs: Inputs, out: Option<&Path>, force: Force) -> Result<Outcome> {
        let (mut output, language) =
            (PerInput::open(out, force, &inputs, "conllu")?, &self.reader.pack.program.language);
        let render = |name: &str, document: &Document, hits: Vec<Hit>| {
            Ok(conllu::write(language, document, name, &[conllu_layer(self.finder, document, &hits)])?)
        };
        self.run(inputs, render, |relative, text| output.write(relative, "conllu", text.as_bytes()))?
            .finish(|| output.finish())
    }

    pub(super) fn write_hits(&self, inputs: Inputs, format: Format, stream: &mut Stream) -> Result<Tally> {
        let columns = Record::columns(self.finder);
        if matches!(format, Format::Csv | Format::Xlsx) {
            let row = |record: Record| record.into_values().map(Value::into_cell).collect::<Vec<_>>();
            let render = |name: &str, document: &Document, hits: Vec<Hit>| {
                Ok(records(name, document, hits).map(row).collect::<Vec<_>>())
            };
            return write_sheet(format, &columns, stream, |write| {
                self.run(inputs, render, |_, rows| rows.into_iter().try_for_each(&mut *write))
            });
        }
        let render = |name: &str, document: &Document, hits: Vec<Hit>| {
            let (mut records, mut json) = (records(name, document, hits), Vec::new());
            if format == Format::Table {
                return Ok(listing::concordance(name, &columns, records).into_bytes());
            }
            records.try_for_each(|record| record.write_json(&columns, &mut json)).map_err(std::io::Error::from)?;
            Ok(json)
        };
        self.run(inputs, render, |_, bytes| Ok(stream.write_all(&bytes).and_then(|()| stream.pass_on())?))
    }

    /// Ranks all the hits, and writes each text for a page to `marked`.
    fn rank(&self, inputs: Inputs, mut marked: Option<&mut std::fs::File>) -> Result<(Vec<Headword>, Tally)> {
        let (fields, with_texts, mut ranking) = (Fields::of(self.finder), marked.is_some(), Ranking::default());
        let render = |name: &str, document: &Document, hits: Vec<Hit>| {
            let text = if with_texts { marked_text(name, document, &hits, fields) } else { String::new() };
            Ok((Ranking::of_text(fields, document, records(name, document, hits)), text))
        };
        let tally = self.run(inputs, render, |_, (own, text)| {
            ranking.merge(own);
            Ok(marked.as_mut().map_or(Ok(()), |file| file.write_all(text.as_bytes()))?)
        })?;
        Ok((ranking.into_ranked(), tally))
    }

    pub(super) fn write_list(&self, inputs: Inputs, format: Format, stream: &mut Stream) -> Result<Tally> {
        let (ranked, tally) = self.rank(inputs, None)?;
        let (columns, form_field) = (Fields::of(self.finder).columns(), self.finder.fields()[0]);
        match format {
            _ if tally.done == 0 => {}
            Format::Table => stream.write_all(listing::ranked(&columns, &ranked).as_bytes())?,
            Format::Jsonl => {
                ranked
                    .iter()
                    .try_for_each(|headword| writeln!(stream, "{}", headword.to_json(form_field, &columns)))?;
            }
            _ => write_sheet(format, &columns, stream, |write| {
                ranked.iter().try_for_each(|headword| write(headword.cells(&columns)))
            })?,
        }
        Ok(tally)
    }

    pub fn write_page(&self, inputs: Inputs, with_texts: bool, stream: &mut Stream) -> Result<Tally> {
        // The texts come after the list, which is known last, so they wait on disk.
        let mut marked = with_texts.then(tempfile::tempfile).transpose()?;
        let (ranked, tally) = self.rank(inputs, marked.as_mut())?;
        marked.iter_mut().try_for_each(Seek::rewind)?;
        let (language, fields) = (&self.reader.pack.files.language, Fields::of(self.finder));
        if tally.done > 0 {
            Page { title: self.title, language, fields, ranked: &ranked, texts: tally.done }.write(stream, marked)?;
        }
        Ok(tally)
    }
}

/// CSV or a workbook of the rows that `fill` writes, with an empty column for verdicts.
fn write_sheet<T>(
    format: Format,
    columns: &[&str],
    stream: &mut Stream,
    fill: impl FnOnce(WriteRow) -> Result<T>,
) -> Result<T> {
    let columns = [columns, &["verdict"]].concat();
    if format == Format::Csv {
        let mut table = CsvWriter::new(stream, &columns)?;
        let filled = fill(&mut |row| Ok(table.row(&with_verdict(row))?))?;
        return Ok(table.finish().map(|_| filled)?);
    }
    let mut table = XlsxWriter::new(&columns)?;
    let filled = fill(&mut |row| Ok(table.row(&with_verdict(row))?))?;
    Ok(stream.write_all(&table.finish()?).map(|()| filled)?)
}

fn with_verdict(mut row: Vec<Cell>) -> Vec<Cell> {
    row.push(Cell::Empty);
    row
}
