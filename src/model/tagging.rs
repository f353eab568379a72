//! Tagging tokens turn by turn, correcting BILOU tags, and reading spans off them.

use super::decide::Model;
use super::decision::Decision;
use crate::engine::{BILOU, Focus, Rewrite, Scan};
use crate::limits::SENTENCE_TOKENS;
use crate::text::{Span, Unit};

/// For each correction of the program, the changes that each of its matches made.
pub type Firings = Vec<Vec<Vec<Rewrite>>>;

const OUTSIDE: usize = 0;
const BEGINNING: usize = 1;
const LAST: usize = 3;
const UNIT: usize = 4;

/// The stretches that a model on tokens sees as sequences: turns, cut at a sentence's end if they
/// are very long.
pub fn sequences(scan: &Scan) -> Vec<Span> {
    let mut all: Vec<Span> = Vec::new();
    for sentence in scan.document.units(Unit::Sentence) {
        let opens_turn =
            scan.document.enclosing(Unit::Turn, sentence.start).start == sentence.start;
        match all.last_mut() {
            Some(last) if !opens_turn && (last.len() as usize) < SENTENCE_TOKENS => {
                last.end = sentence.end
            }
            _ => all.push(sentence),
        }
    }
    all
}

impl<'p> Model<'p> {
    /// A decision for every token. The scan keeps the tags, for features and corrections to read.
    pub fn tag(&self, scan: &Scan) -> Vec<Decision<'p>> {
        scan.begin_tagging(&self.classes);
        let one_by_one = self.reads_labels();
        let mut decisions = Vec::with_capacity(scan.document.whole().len() as usize);
        for sequence in sequences(scan) {
            let foci: Vec<Focus> = sequence
                .indices()
                .map(|token| Focus::Unit(Unit::Token, Span::token(token)))
                .collect();
            for batch in foci.chunks(if one_by_one { 1 } else { foci.len() }) {
                for decision in self.decide_all(scan, batch) {
                    scan.set_tag(decisions.len() as u32, decision.class);
                    decisions.push(decision);
                }
            }
        }
        decisions
    }

    /// Runs the corrections over a model's BILOU classes, and returns each token's place in
    /// [`BILOU`].
    pub fn correct(&self, scan: &Scan, decisions: &[Decision]) -> (Vec<usize>, Firings) {
        scan.begin_tagging(&BILOU);
        for (token, decision) in (0..).zip(decisions) {
            scan.set_tag(token, bilou_of_class(decision.class).0);
        }
        let apply = |correction: &crate::engine::Correction| {
            scan.document.units(Unit::Turn).flat_map(|turn| correction.apply(scan, turn)).collect()
        };
        let firings = scan.program.corrections.iter().map(apply).collect();
        (
            scan.document
                .whole()
                .indices()
                .map(|token| scan.tag(token).unwrap_or(OUTSIDE))
                .collect(),
            firings,
        )
    }
}

/// The place in [`BILOU`] of one of a token model's classes, and the number of its label.
pub fn bilou_of_class(class: usize) -> (usize, usize) {
    class.checked_sub(1).map_or((OUTSIDE, 0), |tagged| (1 + tagged % 4, tagged / 4))
}

/// The place in [`BILOU`] of a token that lies in a span.
pub fn bilou_in(span: Span, token: u32) -> usize {
    match (token == span.start, token + 1 == span.end) {
        (true, true) => UNIT,
        (true, false) => BEGINNING,
        (false, true) => LAST,
        (false, false) => BEGINNING + 1,
    }
}

/// The spans in one turn. Tags that no correction mended are read as leniently as they can be.
pub fn spans_of_tags(tags: &[usize], turn: Span) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut is_open = false;
    for token in turn.indices() {
        let tag = tags[token as usize];
        match spans.last_mut() {
            _ if tag == OUTSIDE => {}
            Some(last) if is_open && tag != BEGINNING && tag != UNIT => last.end = token + 1,
            _ => spans.push(Span::token(token)),
        }
        is_open = ![OUTSIDE, LAST, UNIT].contains(&tag);
    }
    spans
}
