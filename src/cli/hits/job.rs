//! A finder at work on the inputs, for each kind of output.

use std::io::{Seek, Write};
use std::path::Path;
use std::sync::Arc;

use crate::analysis::frequencies::{Frequencies, Grouping};
use crate::analysis::hits::{Finder, Hit, Record, conllu_layer, records, with_braces};
use crate::engine::Scan;
use crate::error::Result;
use crate::formats::speech::Source;
use crate::formats::speech::conllu;
use crate::formats::speech::layout::Layout;
use crate::lists::page::{Page, marked_text};
use crate::lists::ranking::{Fields, Headword, Ranking};
use crate::model::Reader;
use crate::text::Document;

use super::sheet::{HitSheet, Rows, Sheet};
use super::{Format, listing};
use crate::cli::Outcome;
use crate::cli::counting::AddedMetadata;
use crate::cli::input::Inputs;
use crate::cli::output::{PerInput, RunCounts, Stream, for_each_input};
use crate::cli::overwrite::Force;
use crate::cli::read::note_left_out;
use crate::cli::terminal::{note_other_language, say};

pub struct Job<'a> {
    pub title: &'a str,
    pub reader: Reader<'a>,
    pub finder: &'a dyn Finder,
    pub layout: Layout,
    pub threads: usize,
    pub metadata: AddedMetadata,
}

impl Job<'_> {
    fn run<T: Send>(
        &self,
        inputs: Inputs,
        render: impl Fn(&str, &Document, Vec<Hit>) -> Result<T> + Sync,
        consume: impl FnMut(&Path, T) -> Result<()>,
    ) -> Result<RunCounts> {
        self.scan_each(
            inputs,
            |name, scan| render(name, scan.document, self.finder.hits(scan)),
            consume,
        )
    }

    fn scan_each<T: Send>(
        &self,
        inputs: Inputs,
        render: impl Fn(&str, &Scan) -> Result<T> + Sync,
        consume: impl FnMut(&Path, T) -> Result<()>,
    ) -> Result<RunCounts> {
        let work = |name: &str, mut source: Source| {
            self.metadata.add_to(name, &mut source);
            let document = self.reader.read_source(source, self.layout)?;
            if document.whole().is_empty() {
                let cause = if document.source.trim().is_empty() {
                    "it is empty"
                } else {
                    "no speech was found in it"
                };
                say(&format!("note: {name}: {cause}"));
            } else {
                note_left_out(name, &document);
            }
            if document.speech.text.split_once("{{").is_some_and(|(_, rest)| rest.contains("}}")) {
                say(&format!(
                    "note: {name}: its braces are read as text. `ritor eval --gold` scores a \
                     marked file"
                ));
            }
            note_other_language(self.reader.pack, name, &document.speech.text);
            render(name, &Scan::new(&self.reader.pack.program, &document))
        };
        for_each_input(inputs, self.reader.pack, self.threads, work, consume)
    }

    pub fn write_braces(
        &self,
        inputs: Inputs,
        out: Option<&Path>,
        force: Force,
    ) -> Result<Outcome> {
        let mut output = PerInput::open(out, force, &inputs, "txt")?;
        let render = |_: &str, scan: &Scan| {
            let document = scan.document;
            Ok((
                with_braces(document, &self.finder.places(scan)),
                document.speech.format.extension(),
            ))
        };
        self.scan_each(inputs, render, |relative, (text, extension)| {
            output.write(relative, extension, text.as_bytes())
        })?
        .finish(|| output.finish())
    }

    pub fn write_conllu(
        &self,
        inputs: Inputs,
        out: Option<&Path>,
        force: Force,
    ) -> Result<Outcome> {
        let (mut output, language) =
            (PerInput::open(out, force, &inputs, "conllu")?, &self.reader.pack.program.language);
        let render = |name: &str, scan: &Scan| {
            let layer = conllu_layer(self.finder, scan.document, &self.finder.places(scan));
            Ok(conllu::write(language, scan.document, name, &[layer])?)
        };
        self.scan_each(inputs, render, |relative, text| {
            output.write(relative, "conllu", text.as_bytes())
        })?
        .finish(|| output.finish())
    }

    pub(super) fn write_hits(
        &self,
        inputs: Inputs,
        format: Format,
        stream: &mut Stream,
    ) -> Result<RunCounts> {
        let columns = Record::columns(self.finder);
        if matches!(format, Format::Csv | Format::Xlsx) {
            let reads_pipe = inputs.paths().any(|path| !path.is_file());
            let mut sheet = HitSheet::new(format, &columns, stream, reads_pipe)?;
            let render = |name: &str, document: &Document, hits: Vec<Hit>| {
                Ok(Rows::of(records(name, document, hits), &columns))
            };
            let counts = self.run(inputs, render, |_, rows| sheet.add(rows))?;
            sheet.finish()?;
            return Ok(counts);
        }
        let render = |name: &str, document: &Document, hits: Vec<Hit>| {
            let (records, mut json) = (records(name, document, hits), Vec::new());
            if format == Format::Table {
                return Ok(listing::concordance(name, &columns, records).into_bytes());
            }
            for record in records {
                record.write_json(&columns, &mut json).map_err(std::io::Error::from)?;
            }
            Ok(json)
        };
        self.run(inputs, render, |_, bytes| {
            Ok(stream.write_all(&bytes).and_then(|()| stream.pass_on())?)
        })
    }

    pub(super) fn count(
        &self,
        inputs: Inputs,
        grouping: &Arc<Grouping>,
    ) -> Result<(Frequencies, RunCounts)> {
        let mut all = Frequencies::none(grouping);
        let count = |name: &str, document: &Document, hits: Vec<Hit>| {
            Ok(Frequencies::of_text(grouping, name, document, &hits))
        };
        let counts = self.run(inputs, count, |_, own| all.merge(own))?;
        Ok((all, counts))
    }

    /// Ranks all the hits, and writes each text for a page to `marked`.
    fn rank(
        &self,
        inputs: Inputs,
        mut marked: Option<&mut std::fs::File>,
    ) -> Result<(Vec<Headword>, RunCounts)> {
        let (fields, with_texts, mut ranking) =
            (Fields::of(self.finder), marked.is_some(), Ranking::default());
        let render = |name: &str, document: &Document, hits: Vec<Hit>| {
            let text =
                if with_texts { marked_text(name, document, &hits, fields) } else { String::new() };
            Ok((Ranking::of_text(fields, document, records(name, document, hits)), text))
        };
        let counts = self.run(inputs, render, |_, (own, text)| {
            ranking.merge(own);
            Ok(marked.as_mut().map_or(Ok(()), |file| file.write_all(text.as_bytes()))?)
        })?;
        Ok((ranking.into_ranked(), counts))
    }

    pub(super) fn write_list(
        &self,
        inputs: Inputs,
        format: Format,
        stream: &mut Stream,
    ) -> Result<RunCounts> {
        let (ranked, counts) = self.rank(inputs, None)?;
        let (columns, form_field) = (Fields::of(self.finder).columns(), self.finder.fields()[0]);
        match format {
            _ if counts.done == 0 => {}
            Format::Table => stream.write_all(listing::ranked(&columns, &ranked).as_bytes())?,
            Format::Jsonl => {
                for headword in &ranked {
                    writeln!(stream, "{}", headword.to_json(form_field, &columns))?;
                }
            }
            _ => {
                let mut sheet = Sheet::new(format, &columns, stream)?;
                for headword in &ranked {
                    sheet.row(headword.cells(&columns))?;
                }
                sheet.finish()?;
            }
        }
        Ok(counts)
    }

    pub fn write_page(
        &self,
        inputs: Inputs,
        with_texts: bool,
        stream: &mut Stream,
    ) -> Result<RunCounts> {
        // The texts come after the list, which is known last, so they wait on disk.
        let mut marked = with_texts.then(tempfile::tempfile).transpose()?;
        let (ranked, counts) = self.rank(inputs, marked.as_mut())?;
        if let Some(file) = &mut marked {
            file.rewind()?;
        }
        let (language, fields) = (&self.reader.pack.files.language, Fields::of(self.finder));
        if counts.done > 0 {
            Page { title: self.title, language, fields, ranked: &ranked, texts: counts.done }
                .write(stream, marked)?;
        }
        Ok(counts)
    }
}
