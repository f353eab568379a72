//! Selects and weighs the symbols of a place.

use super::items::NO_SYMBOL;
use super::items::{Items, NOTHING};
use crate::engine::context::Context;
use crate::engine::program::expression::{Attribute, Symbols};
use crate::syntax::{Selection, Weight};
use crate::text::Span;

impl Symbols {
    pub fn emit(&self, context: &Context, place: Option<Span>, out: &mut Items) {
        let from = out.items.len();
        if let Some(span) = place {
            self.attribute.read(context, self.part_to_read(context, span), out);
        }
        let to = out.items.len();
        let separator = if matches!(self.attribute, Attribute::Letter) { "" } else { " " };
        let sizes = |min: i32, max: i32| min as usize..=(max as usize).min(to - from);
        match self.selection {
            Selection::Whole if to == from => return out.symbol(NOTHING, || NO_SYMBOL.into()),
            Selection::Whole if to == from + 1 => return,
            Selection::Grams(1, 1) | Selection::AtStart | Selection::AtEnd => {
                return self.weigh(context, from, out);
            }
            Selection::Whole => out.join(from..to, separator),
            Selection::Grams(min, max) => {
                for size in sizes(min, max) {
                    for at in from..=to - size {
                        out.join(at..at + size, separator);
                    }
                }
            }
            Selection::Opening(min, max) => {
                for size in sizes(min, max) {
                    out.join(from..from + size, separator);
                }
            }
            Selection::Closing(min, max) => {
                for size in sizes(min, max) {
                    out.join(to - size..to, separator);
                }
            }
        }
        out.remove(from..to);
        self.weigh(context, from, out);
    }

    #[inline]
    pub fn part_to_read(&self, context: &Context, span: Span) -> Span {
        // Room for the marks between the words that are wanted.
        let enough = |symbols: i32| span.len().min(2 * symbols as u32 + 4);
        let by_token =
            !matches!(self.attribute, Attribute::Lexicon(..) | Attribute::Mark | Attribute::Label);
        match self.selection {
            Selection::Opening(_, max) if by_token => {
                Span::new(span.start, span.start + enough(max))
            }
            Selection::Closing(_, max) if by_token => Span::new(span.end - enough(max), span.end),
            Selection::AtStart | Selection::AtEnd => {
                match (context.scan.document.core(span), matches!(self.attribute, Attribute::Mark))
                {
                    (core, true) if core.is_empty() => span,
                    (core, true) if self.selection == Selection::AtStart => {
                        Span::new(span.start, core.start)
                    }
                    (core, true) => Span::new(core.end, span.end),
                    (core, false) if core.is_empty() => core,
                    (core, false) => Span::token(if self.selection == Selection::AtStart {
                        core.start
                    } else {
                        core.end - 1
                    }),
                }
            }
            _ => span,
        }
    }

    #[inline]
    fn weigh(&self, context: &Context, from: usize, out: &mut Items) {
        let items = &mut out.items[from..];
        let total = match self.weight {
            Weight::Presence => return,
            Weight::Count => 1.0,
            Weight::Share => items.len() as f32,
            Weight::Tfidf => {
                for item in items.iter_mut() {
                    item.value = context
                        .statistics
                        .map_or(1.0, |statistics| statistics.rarity(self.statistic, item.key));
                }
                items.iter().map(|item| item.value * item.value).sum::<f32>().sqrt()
            }
        };
        for item in items {
            item.value /= total;
            item.adds = true;
        }
    }
}
