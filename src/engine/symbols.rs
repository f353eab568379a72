//! The values of a feature: symbols with weights, known by key, and by name only when someone will
//! read them.

use super::attribute::Attribute;
use super::scan::Context;
use crate::limits::CROSSED_SYMBOLS;
use crate::syntax::{Selection, Weight};
use crate::text::{Span, key_of, mix};

/// The symbol of a place that is absent or has nothing to read.
pub(super) const NOTHING: u64 = key_of("<nothing>");

#[derive(Debug, Clone, Copy)]
pub struct Item {
    pub key: u64,
    pub value: f32,
    /// Whether repeats of the key add up, or count once.
    pub adds: bool,
}

#[derive(Debug, Default)]
pub struct Items {
    pub items: Vec<Item>,
    /// One for each item, if wanted.
    pub names: Option<Vec<String>>,
}

impl Items {
    pub fn with_names() -> Self {
        Self { items: Vec::new(), names: Some(Vec::new()) }
    }

    pub fn clear(&mut self) {
        self.remove(0..self.items.len());
    }

    #[inline]
    pub(super) fn push(&mut self, item: Item, name: impl FnOnce() -> String) {
        self.items.push(item);
        if let Some(names) = &mut self.names {
            names.push(name());
        }
    }

    #[inline]
    pub(super) fn symbol(&mut self, key: u64, name: impl FnOnce() -> String) {
        self.push(Item { key, value: 1.0, adds: false }, name);
    }

    pub(super) fn text(&mut self, text: &str) {
        self.symbol(xxhash_rust::xxh3::xxh3_64(text.as_bytes()), || text.to_owned());
    }

    #[inline]
    pub(super) fn number(&mut self, key: u64, value: f32, name: impl FnOnce() -> String) {
        if value != 0.0 && value.is_finite() {
            self.push(Item { key, value, adds: false }, name);
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, range: std::ops::Range<usize>) {
        if let Some(names) = &mut self.names {
            names.drain(range.clone());
        }
        // A few items move at a time, which a loop does faster than a call to copy memory.
        let kept = self.items.len() - range.len();
        for at in range.start..kept {
            self.items[at] = self.items[at + range.len()];
        }
        self.items.truncate(kept);
    }

    /// Replaces the items from `from` on by each one before `middle` joined to each one after it.
    #[inline]
    pub(super) fn cross(&mut self, from: usize, middle: usize) {
        let to = self.items.len();
        // Most factors are one symbol, which can be joined on in place.
        if to == middle + 1 && middle - from <= CROSSED_SYMBOLS && self.names.is_none() {
            let last = self.items[middle];
            self.items.truncate(middle);
            for item in &mut self.items[from..] {
                *item = Item {
                    key: mix(mix(0, item.key), last.key),
                    value: item.value * last.value,
                    adds: false,
                };
            }
            return;
        }
        let pairs = (from..middle).flat_map(|one| (middle..to).map(move |other| [one, other]));
        for pair in pairs.take(CROSSED_SYMBOLS) {
            self.join(pair.into_iter(), " × ");
        }
        self.remove(from..to);
    }

    /// Appends the items at these places as one symbol.
    #[inline]
    pub(super) fn join(&mut self, places: impl Iterator<Item = usize> + Clone, separator: &str) {
        let (key, value) = places.clone().fold((0, 1.0), |(key, value), at| {
            (mix(key, self.items[at].key), value * self.items[at].value)
        });
        let name = self
            .names
            .as_ref()
            .map(|names| places.map(|at| names[at].as_str()).collect::<Vec<_>>().join(separator));
        self.push(Item { key, value, adds: false }, || name.unwrap_or_default());
    }
}

#[derive(Debug, Clone)]
pub(super) struct Symbols {
    pub attribute: Attribute,
    pub selection: Selection,
    pub weight: Weight,
    /// Under which the statistics hold this attribute's frequencies.
    pub tally: u64,
}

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
            Selection::Whole if to == from => return out.symbol(NOTHING, || "(none)".into()),
            Selection::Whole if to == from + 1 => return,
            Selection::Grams(1, 1) | Selection::AtStart | Selection::AtEnd => {
                return self.weigh(context, from, out);
            }
            Selection::Whole => out.join(from..to, separator),
            Selection::Grams(min, max) => sizes(min, max).for_each(|size| {
                (from..=to - size).for_each(|at| out.join(at..at + size, separator))
            }),
            Selection::Opening(min, max) => {
                sizes(min, max).for_each(|size| out.join(from..from + size, separator))
            }
            Selection::Closing(min, max) => {
                sizes(min, max).for_each(|size| out.join(to - size..to, separator))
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
                        .map_or(1.0, |statistics| statistics.rarity(self.tally, item.key));
                }
                items.iter().map(|item| item.value * item.value).sum::<f32>().sqrt()
            }
        };
        for item in items {
            (item.value, item.adds) = (item.value / total, true);
        }
    }
}
