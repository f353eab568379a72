//! Finds the stretch of text that a place, such as `last clause of previous turn`, stands for.

use crate::engine::context::Context;
use crate::engine::focus::{Focus, Spot};
use crate::engine::program::expression::Place;
use crate::engine::scan::Scan;
use crate::limits::READ_TOKENS;
use crate::syntax::{Check, Move, Step};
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

#[inline(always)]
fn holding(scan: &Scan, unit: Option<Unit>, token: u32) -> Span {
    match unit {
        Some(unit) => scan.document.enclosing(unit, token),
        None => scan.discourse_unit(token),
    }
}

/// The whole units that a span reaches into.
#[inline(always)]
fn units_around(scan: &Scan, unit: Option<Unit>, span: Span) -> Option<Span> {
    if span.is_empty() {
        return None;
    }
    let first = holding(scan, unit, span.start);
    if span.end <= first.end {
        return Some(first);
    }
    Some(Span::new(first.start, holding(scan, unit, span.end - 1).end))
}

/// The first unit in `within`, or the last. A word is not looked for past `READ_TOKENS` marks.
#[inline(always)]
fn outermost(scan: &Scan, unit: Option<Unit>, within: Span, last: bool) -> Option<Span> {
    let from_edge = |steps: u32| if last { within.end - 1 - steps } else { within.start + steps };
    let mut tokens = (0..within.len().min(READ_TOKENS)).map(from_edge);
    let token =
        tokens.find(|token| unit != Some(Unit::Word) || scan.document.token(*token).is_word())?;
    Some(holding(scan, unit, token))
}

#[inline(always)]
fn take(step: Move, from: Spot, context: &Context) -> Option<Spot> {
    let (scan, span) = (context.scan, from.span);
    let document = scan.document;
    Some(match (step, context.focus) {
        (Move::This, _) => from,
        (Move::Left, Focus::Pair(pair)) => {
            Spot { span: pair.left.span, unit: None, head: pair.left.head }
        }
        (Move::Right, Focus::Pair(pair)) => {
            Spot { span: pair.right.span, unit: None, head: pair.right.head }
        }
        (Move::Left | Move::Right, _) => return None,
        (Move::Head, _) => Spot::new(from.head, None),
        (Move::Stimulus | Move::Narration | Move::Beside { unit: Some(Unit::Turn), .. }, _)
            if span.is_empty() =>
        {
            return None;
        }
        (Move::Stimulus, _) => {
            Spot::new(document.stimulus(span.start).next_back()?, Some(Unit::Turn))
        }
        (Move::Narration, _) => Spot::new(document.narration(span.start)?, Some(Unit::Turn)),
        (Move::Beside { unit: unit @ Some(Unit::Turn), next: true }, _) => {
            Spot::new(document.next_turn(span.end - 1)?, unit)
        }
        (Move::Beside { unit: unit @ Some(Unit::Turn), next: false }, _) => {
            Spot::new(document.previous_turn(span.start)?, unit)
        }
        (Move::Enclosing(unit), _) => Spot::new(units_around(scan, Some(unit), span)?, Some(unit)),
        (Move::SoFar(unit), _) => {
            Spot::new(Span::new(units_around(scan, Some(unit), span)?.start, span.start), None)
        }
        (Move::Rest(unit), _) => {
            Spot::new(Span::new(span.end, units_around(scan, Some(unit), span)?.end), None)
        }
        (Move::Token(0), _) => {
            Spot::new(outermost(scan, Some(Unit::Token), span, false)?, Some(Unit::Token))
        }
        (Move::Token(offset), _) => {
            let edge = if offset < 0 { span.start } else { span.end.checked_sub(1)? };
            let token = edge.checked_add_signed(offset).filter(|_| !span.is_empty())?;
            let turn = document.enclosing(Unit::Turn, edge);
            Spot::new(
                turn.indices().contains(&token).then(|| Span::token(token))?,
                Some(Unit::Token),
            )
        }
        (Move::Beside { unit, next }, _) => {
            let own = units_around(scan, unit, span)?;
            let crosses_turns = matches!(unit, None | Some(Unit::Document));
            let bounds = if crosses_turns {
                document.whole()
            } else {
                units_around(scan, Some(Unit::Turn), span)?
            };
            let beside = if next {
                Span::new(own.end, bounds.end)
            } else {
                Span::new(bounds.start, own.start)
            };
            Spot::new(outermost(scan, unit, beside, !next)?, unit)
        }
        (Move::Edge { unit, count, last }, _) => {
            let mut taken = outermost(scan, unit, span, last)?;
            for _ in 1..count {
                let rest = if last {
                    Span::new(span.start, taken.start.max(span.start))
                } else {
                    Span::new(taken.end.min(span.end), span.end)
                };
                let Some(more) = outermost(scan, unit, rest, last) else { break };
                taken = Span::new(taken.start.min(more.start), taken.end.max(more.end));
            }
            Spot::new(
                Span::new(taken.start.max(span.start), taken.end.min(span.end)),
                unit.filter(|_| count == 1),
            )
        }
    })
}
