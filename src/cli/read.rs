//! `read`

use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::path::PathBuf;

use crate::analysis::reading::{Reading, Turn, notable_loss};
use crate::error::Result;
use crate::formats::speech::Source;
use crate::formats::speech::layout::Layout;
use crate::model::Reader;
use crate::text::{Document, Reason};
use clap::{Args, ValueEnum};

use super::input::{Inputs, Written};
use super::output::{Stream, for_each_input};
use super::overwrite::{Force, OutputShape};
use super::terminal::{push_fitted, push_padded, say};
use super::{Common, Outcome};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A summary, then a line for each turn and for each thing left out
    Table,
    /// The summary alone
    Summary,
    /// One JSON object a text
    Jsonl,
}

#[derive(Args)]
pub struct Read {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, short, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// How plain text is laid out; `parse` reads it as prose
    #[arg(long, value_enum, default_value_t)]
    layout: Layout,
}

impl Read {
    pub(super) fn run(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let reader = Reader::without_tagger(&pack);
        let inputs = Inputs::list(&self.paths, None, Written::Nothing);
        let mut stream = Stream::open(None, Force::default(), OutputShape::Any, [])?;
        let work = |name: &str, source: Source| {
            let container = source.container;
            let document = reader.read_source(source, self.layout)?;
            let reading = Reading::of(name, container, &document);
            Ok(match self.format {
                Format::Table => summary(&reading) + &listing(&reading),
                Format::Summary => summary(&reading),
                Format::Jsonl => {
                    serde_json::to_string(&reading).map_err(std::io::Error::from)? + "\n"
                }
            })
        };
        let totals = for_each_input(inputs, &pack, common.threads(), work, |_, text| {
            stream.write_all(text.as_bytes())?;
            Ok(stream.pass_on()?)
        })?;
        totals.finish(|| stream.finish())
    }
}

/// Points out a text of which much is not searched.
pub fn note_left_out(name: &str, document: &Document) {
    if let Some(percent) = notable_loss(document) {
        say(&format!(
            "note: {name}: {percent}% of the text is left out as not speech. \
             `ritor read` shows what and why"
        ));
    }
}

fn push_line(out: &mut String, text: &str) {
    push_padded(out, text, 0);
    out.push('\n');
}

fn summary(reading: &Reading) -> String {
    let Reading { file, format, layout, words, turns, .. } = reading;
    let speakers: HashSet<&str> = turns.iter().filter_map(|turn| turn.speaker).collect();
    let mut out = String::new();
    push_line(&mut out, file);
    push_line(&mut out, &format!("  format: {format}; layout: {layout}"));
    push_line(
        &mut out,
        &format!("  words: {words}; turns: {}; speakers: {}", turns.len(), speakers.len()),
    );
    for field in reading.metadata.fields() {
        push_line(&mut out, &format!("  {}: {}", field.name, field.value));
    }
    let mut lost: BTreeMap<Reason, usize> = BTreeMap::new();
    for piece in &reading.left_out {
        let words =
            piece.text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
        *lost.entry(piece.reason).or_default() += words.count();
    }
    let counts: Vec<String> =
        lost.iter().map(|(reason, words)| format!("{} {words}", reason.name())).collect();
    let counts = if counts.is_empty() { "none".into() } else { counts.join(", ") };
    push_line(&mut out, &format!("  words left out: {counts}"));
    out
}

/// The turns, with what was left out in its place among them. Names are not listed, since the turns
/// show them.
fn listing(reading: &Reading) -> String {
    let mut out = String::new();
    let mut push_row = |line: usize, kind: &str, text: &str| {
        push_fitted(&mut out, &line.to_string(), 7, true);
        out.push_str("  ");
        push_fitted(&mut out, kind, 24, false);
        push_line(&mut out, &format!("  {text}"));
    };
    let mut left_out =
        reading.left_out.iter().filter(|piece| piece.reason != Reason::Name).peekable();
    let mut turns = reading.turns.iter().peekable();
    loop {
        let next_start = turns.peek().map_or(usize::MAX, |turn| turn.place.start);
        while let Some(piece) = left_out.next_if(|piece| piece.place.start < next_start) {
            push_row(piece.place.line, &format!("left out: {}", piece.reason.name()), &piece.text);
        }
        let Some(turn) = turns.next() else { return out };
        push_row(turn.place.line, &kind_of(turn), turn.text);
    }
}

fn kind_of(turn: &Turn) -> String {
    match (turn.speaker, turn.level) {
        (Some(speaker), _) => speaker.to_owned(),
        (None, Some(level)) => format!("(heading {level})"),
        (None, None) if turn.block == "item" => "(item)".into(),
        (None, None) => format!("({})", turn.voice),
    }
}
