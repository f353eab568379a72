//! A text with its accepted rows in braces, in a layout that training reads.

use std::collections::BTreeMap;
use std::path::Path;

use super::rows::{Row, Verdict};
use super::{Cause, GoldText, Problem};
use crate::formats::braces;
use crate::text::{Document, Span, Unit, on_one_line};

/// Plain text stays as typed. Markup, and text that loses turns, is written a turn a line.
pub(super) fn write(
    source: &Path,
    document: &Document,
    placed: &[(Span, &Row)],
    problems: &mut Vec<Problem>,
) -> Option<GoldText> {
    let with = |verdict: Verdict| placed.iter().filter(move |(_, row)| row.verdict == verdict);
    with(Verdict::Accepted).chain(with(Verdict::Rejected)).next()?;
    let turn_of = |span: &Span| document.index_of(Unit::Turn, span.start);
    let omitted: BTreeMap<u32, usize> = with(Verdict::Open).map(|(span, row)| (turn_of(span), row.line)).collect();
    let mut marks = Vec::new();
    for (span, row) in with(Verdict::Accepted) {
        match omitted.get(&turn_of(span)) {
            Some(line) => problems.push(row.problem(Cause::BesideUnreviewed(*line))),
            None => marks.push((*span, row.label.as_deref())),
        }
    }
    let text = if document.speech.is_markup() || !omitted.is_empty() {
        by_turns(document, document.units(Unit::Turn).filter(|turn| !omitted.contains_key(&turn_of(turn))), &marks)
    } else {
        let marks = marks.iter().map(|(span, label)| (document.source_bytes(*span), *label));
        braces::write(&without_mark_signs(&document.source), marks)
    };
    let stem = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Some(GoldText { source: source.to_owned(), stem, text, marks: marks.len(), omitted_turns: omitted.len() })
}

fn by_turns(document: &Document, turns: impl Iterator<Item = Span>, mut marks: &[(Span, Option<&str>)]) -> String {
    let mut out = String::new();
    for turn in turns {
        let (own, later) = marks.split_at(marks.partition_point(|(span, _)| span.start < turn.end));
        marks = later;
        let bytes = document.speech_bytes(turn);
        let own = own.iter().map(|(span, label)| {
            let mark = document.speech_bytes(*span);
            (mark.start - bytes.start..mark.end - bytes.start, *label)
        });
        let speech = braces::write(&without_mark_signs(&document.speech.text[bytes.clone()]), own);
        let opening = document.speaker(turn.start).map_or("— ".into(), |name| name.to_uppercase() + ". ");
        out.extend([&without_mark_signs(&opening), &*on_one_line(&speech), "\n"]);
    }
    out
}

/// The text's own braces and bars would be read as marks. A space keeps every offset.
fn without_mark_signs(text: &str) -> String {
    text.replace(['{', '}', '|'], " ")
}
