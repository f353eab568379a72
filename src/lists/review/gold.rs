//! A text with its accepted rows in braces, in a layout that training reads.

use std::collections::BTreeMap;
use std::path::Path;

use super::Review;
use super::rows::{Row, Verdict};
use super::{GoldText, RowProblem, RowProblemKind};
use crate::formats::speech::braces;
use crate::model::PARTIAL;
use crate::pack::BACKGROUND;
use crate::text::{Document, Span, Unit, on_one_line};

/// Plain text stays as typed. Markup, and text that loses turns, is written a turn a line.
pub(super) fn write(
    review: &Review,
    source: &Path,
    document: &Document,
    placed: &[(Span, &Row)],
    problems: &mut Vec<RowProblem>,
) -> Option<GoldText> {
    let with = |verdict: Verdict| placed.iter().filter(move |(_, row)| row.verdict == verdict);
    if placed.iter().all(|(_, row)| row.verdict == Verdict::Open) {
        return None;
    }
    let turn_of = |span: &Span| document.index_of(Unit::Turn, span.start);
    // In complete gold, what is not marked is a counter-example, so a turn with an open row cannot
    // stay.
    let mut omitted: BTreeMap<u32, usize> = BTreeMap::new();
    if review.is_complete {
        for (span, row) in with(Verdict::Open) {
            omitted.insert(turn_of(span), row.line);
        }
    }
    let mut marks = Vec::new();
    for (span, row) in with(Verdict::Accepted) {
        match omitted.get(&turn_of(span)) {
            Some(line) => problems.push(row.problem(RowProblemKind::BesideUnreviewed(*line))),
            None => marks.push((*span, row.label.as_deref().or(row.signal.as_deref()))),
        }
    }
    let accepted = marks.len();
    if !review.is_complete {
        marks.extend(with(Verdict::Rejected).map(|(span, _)| (*span, Some(BACKGROUND))));
        marks.sort();
    }
    let mut text = if document.speech.is_markup() || !omitted.is_empty() {
        by_turns(
            document,
            document.units(Unit::Turn).filter(|turn| !omitted.contains_key(&turn_of(turn))),
            &marks,
        )
    } else {
        let marks = marks.iter().map(|(span, label)| (document.source_bytes(*span), *label));
        braces::write(&without_mark_signs(&document.source), marks)
    };
    if !review.is_complete {
        text.insert_str(0, &format!("{{{{|{PARTIAL}}}}}"));
    }
    Some(GoldText {
        source: source.to_owned(),
        text,
        marks: accepted,
        omitted_turns: omitted.len(),
    })
}

fn by_turns(
    document: &Document,
    turns: impl Iterator<Item = Span>,
    mut marks: &[(Span, Option<&str>)],
) -> String {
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
        let opening = match document.speaker(turn.start) {
            Some(name) if name.contains(|sign: char| !sign.is_alphabetic() && sign != ' ') => {
                format!("{name}: ")
            }
            Some(name) => name.to_uppercase() + ". ",
            None if document.voice(turn.start).is_narrated() => String::new(),
            None => "— ".into(),
        };
        out.extend([&without_mark_signs(&opening), &*on_one_line(&speech), "\n"]);
    }
    out
}

/// The text's own braces and bars would be read as marks. A space keeps every offset.
fn without_mark_signs(text: &str) -> String {
    text.replace(['{', '}', '|'], " ")
}
