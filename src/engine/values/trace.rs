//! What a condition or feature read in the text.

use crate::engine::context::Context;
use crate::engine::program::expression::{Attribute, Expr, Kind};
use crate::engine::program::matcher::{Instruction, Matcher};
use crate::engine::program::rules::Feature;
use crate::engine::program::selector::EntryId;
use crate::engine::scan::Scan;
use crate::syntax::{Check, Field};
use crate::text::Span;

impl Expr {
    /// The entries whose matches gave this its value, each once.
    pub fn entries_read(&self, context: &Context) -> Vec<EntryId> {
        let mut entries = Vec::new();
        self.trace(context, &mut entries);
        entries.sort_unstable();
        entries.dedup();
        entries
    }

    fn trace(&self, context: &Context, out: &mut Vec<EntryId>) {
        let scan = context.scan;
        match &self.kind {
            Kind::Or(all) | Kind::And(all) | Kind::Cross(all) => {
                for each in all {
                    each.trace(context, out);
                }
            }
            Kind::Arithmetic(_, both) => {
                for each in both.iter() {
                    each.trace(context, out);
                }
            }
            Kind::Not(inner) | Kind::Compare(inner, ..) | Kind::Band(inner) => {
                inner.trace(context, out)
            }
            Kind::Check(place, check, matcher) if self.holds(context) => {
                if let Some(spot) = place.locate(context) {
                    matcher.trace(scan, *check, spot.span, out);
                }
            }
            Kind::Count(place, matcher) => {
                if let Some(spot) = place.locate(context) {
                    matcher.trace(scan, Check::Contains, spot.span, out);
                }
            }
            Kind::Symbols(place, symbols) => {
                let (Attribute::Lexicon(selector, field), Some(spot)) =
                    (&symbols.attribute, place.locate(context))
                else {
                    return;
                };
                let span = symbols.part_to_read(context, spot.span);
                if *field == Field::Headword || selector.entry_in_focus(context, span).is_some() {
                    out.extend(
                        selector.entry_of(context, span).map(|entry| (selector.lexicon, entry)),
                    );
                } else {
                    out.extend(
                        selector
                            .parts_in(scan, span)
                            .map(|part| (selector.lexicon, part.entry as usize)),
                    );
                }
            }
            _ => {}
        }
    }
}

impl Feature {
    /// Whether it has anything to say: a symbol, a number other than zero, or a condition that
    /// holds.
    pub fn fires(&self, context: &Context) -> bool {
        self.parts
            .iter()
            .any(|(.., expression)| expression.number(context).is_some_and(|value| value != 0.0))
    }
}

impl Matcher {
    fn trace(&self, scan: &Scan, check: Check, place: Span, out: &mut Vec<EntryId>) {
        let mut matches = self.with_spans(scan, place, <[Span]>::to_vec);
        match check {
            Check::StartsWith => matches.truncate(1),
            Check::EndsWith => matches = matches.pop().into_iter().collect(),
            Check::Contains | Check::Matches => {}
        }
        for instruction in &self.instructions {
            if let Instruction::Entry(selector) = instruction {
                let parts = matches.iter().flat_map(|span| selector.parts_in(scan, *span));
                out.extend(parts.map(|part| (selector.lexicon, part.entry as usize)));
            }
        }
    }
}
