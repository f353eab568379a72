//! Finds the stretch of text that a place, such as `last clause of previous turn`, stands for.

use crate::engine::context::Context;
use crate::engine::focus::{Focus, Spot};
use crate::engine::program::expression::Place;
use crate::engine::scan::Scan;
use crate::limits::READ_TOKENS;
use crate::syntax::Stride;
use crate::syntax::{Check, Move, Step};
use crate::text::Document;
use crate::text::{Span, Unit};

/// The stretches of a place that bags of symbols are read from: all of it, or both ends of a long
/// one.
#[inline]
pub fn read_windows(span: Span) -> [Span; 2] {
    let half = READ_TOKENS / 2;
    if span.len() <= READ_TOKENS {
        [span, Span::new(span.end, span.end)]
    } else {
        [Span::new(span.start, span.start + half), Span::new(span.end - half, span.end)]
    }
}

impl Place {
    #[inline(always)]
    pub fn locate(&self, context: &Context) -> Option<Spot> {
        if self.steps.is_empty() {
            return Some(Spot::of_focus(context.focus));
        }
        match (context.recall, self.slot) {
            (Some(recall), Some(slot)) => recall.place(slot, || self.walk(context)),
            _ => self.walk(context),
        }
    }

    /// The place as a check sees it. A phrase ends at its last word, but a check may ask about the
    /// marks after it.
    #[inline]
    pub fn locate_for(&self, check: Check, context: &Context) -> Option<Span> {
        let mut span = self.locate(context)?.span;
        let asks_about_end = matches!(check, Check::EndsWith | Check::Matches);
        if asks_about_end
            && self.steps.is_empty()
            && matches!(context.focus, Focus::Phrase(..))
            && !span.is_empty()
        {
            let document = context.scan.document;
            let clause = document.enclosing(Unit::Clause, span.end - 1);
            if document.word_count(Span::new(span.end, clause.end)) == 0 {
                span.end = clause.end;
            }
        }
        Some(span)
    }

    fn walk(&self, context: &Context) -> Option<Spot> {
        let mut spot = Spot::of_focus(context.focus);
        for step in &self.steps {
            spot = match step {
                Step::Move(step) => take(*step, spot, context)?,
                Step::Match { pattern, last } => {
                    Spot::new(pattern.outermost(context.scan, spot.span, *last)?, None)
                }
                // The compiler makes one place for each token of a range.
                Step::Tokens(..) => return None,
            };
        }
        Some(spot)
    }
}

const TURN: Stride = Stride::Unit(Unit::Turn);

#[inline(always)]
fn holding(scan: &Scan, stride: Stride, token: u32) -> Span {
    match stride {
        Stride::Unit(unit) => scan.document.enclosing(unit, token),
        Stride::DiscourseUnit => scan.discourse_unit(token),
    }
}

/// The whole units that a span reaches into.
#[inline(always)]
fn units_around(scan: &Scan, stride: Stride, span: Span) -> Option<Span> {
    if span.is_empty() {
        return None;
    }
    let first = holding(scan, stride, span.start);
    if span.end <= first.end {
        return Some(first);
    }
    Some(Span::new(first.start, holding(scan, stride, span.end - 1).end))
}

/// The first unit in `within`, or the last. A word is not looked for past `READ_TOKENS` marks.
#[inline(always)]
fn outermost(scan: &Scan, stride: Stride, within: Span, last: bool) -> Option<Span> {
    for steps in 0..within.len().min(READ_TOKENS) {
        let token = if last { within.end - 1 - steps } else { within.start + steps };
        if stride != Stride::Unit(Unit::Word) || scan.document.token(token).is_word() {
            return Some(holding(scan, stride, token));
        }
    }
    None
}

#[inline(always)]
fn take(step: Move, from: Spot, context: &Context) -> Option<Spot> {
    let (scan, span) = (context.scan, from.span);
    let around = |unit| units_around(scan, Stride::Unit(unit), span);
    match step {
        Move::This => Some(from),
        Move::Left | Move::Right => {
            let Focus::Pair(pair) = context.focus else { return None };
            let side = if step == Move::Left { pair.left } else { pair.right };
            Some(Spot { span: side.span, unit: None, head: side.head })
        }
        Move::Head => Some(Spot::new(from.head, None)),
        Move::Stimulus | Move::Narration | Move::Beside { stride: TURN, .. } => {
            Some(Spot::new(linked_turn(scan.document, step, span)?, Some(Unit::Turn)))
        }
        Move::Enclosing(unit) => Some(Spot::new(around(unit)?, Some(unit))),
        Move::SoFar(unit) => Some(Spot::new(Span::new(around(unit)?.start, span.start), None)),
        Move::Rest(unit) => Some(Spot::new(Span::new(span.end, around(unit)?.end), None)),
        Move::Token(offset) => {
            Some(Spot::new(token_beside(scan.document, span, offset)?, Some(Unit::Token)))
        }
        Move::Beside { stride, next } => {
            Some(Spot::new(unit_beside(scan, stride, span, next)?, stride.unit()))
        }
        Move::Edge { stride, count, last } => {
            let unit = if count == 1 { stride.unit() } else { None };
            Some(Spot::new(units_at_edge(scan, stride, span, count, last)?, unit))
        }
    }
}

/// Turns follow who answers whom, and not only the order of the text.
#[inline(always)]
fn linked_turn(document: &Document, step: Move, span: Span) -> Option<Span> {
    if span.is_empty() {
        return None;
    }
    match step {
        Move::Stimulus => document.stimulus(span.start).next_back(),
        Move::Narration => document.narration(span.start),
        Move::Beside { next: true, .. } => document.next_turn(span.end - 1),
        _ => document.previous_turn(span.start),
    }
}

/// The token so far before the span's start or after its end, in the same turn. Offset 0 is its
/// first.
#[inline(always)]
fn token_beside(document: &Document, span: Span, offset: i32) -> Option<Span> {
    if span.is_empty() {
        return None;
    }
    let edge = if offset <= 0 { span.start } else { span.end - 1 };
    let token = edge.checked_add_signed(offset)?;
    let is_in_turn = offset == 0 || document.enclosing(Unit::Turn, edge).indices().contains(&token);
    if is_in_turn { Some(Span::token(token)) } else { None }
}

#[inline(always)]
fn unit_beside(scan: &Scan, stride: Stride, span: Span, next: bool) -> Option<Span> {
    let own = units_around(scan, stride, span)?;
    let bounds = match stride {
        Stride::DiscourseUnit | Stride::Unit(Unit::Document) => scan.document.whole(),
        Stride::Unit(_) => units_around(scan, TURN, span)?,
    };
    let beside =
        if next { Span::new(own.end, bounds.end) } else { Span::new(bounds.start, own.start) };
    outermost(scan, stride, beside, !next)
}

/// The first or last `count` units of a span, cut to the span.
#[inline(always)]
fn units_at_edge(scan: &Scan, stride: Stride, span: Span, count: u32, last: bool) -> Option<Span> {
    let mut taken = outermost(scan, stride, span, last)?;
    for _ in 1..count {
        let rest = if last {
            Span::new(span.start, taken.start.max(span.start))
        } else {
            Span::new(taken.end.min(span.end), span.end)
        };
        let Some(more) = outermost(scan, stride, rest, last) else { break };
        taken = Span::new(taken.start.min(more.start), taken.end.max(more.end));
    }
    Some(Span::new(taken.start.max(span.start), taken.end.min(span.end)))
}
