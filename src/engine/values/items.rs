//! The values of a feature: symbols with weights, known by key, and by name only when someone will
//! read them.

use crate::engine::program::selector::EntryId;
use crate::limits::CROSSED_SYMBOLS;
use crate::text::{key_of, mix};

/// The symbol of a place that is absent or has nothing to read.
pub const NOTHING: u64 = key_of("<nothing>");
/// How it is written.
pub const NO_SYMBOL: &str = "(none)";

#[derive(Debug, Clone, Copy)]
pub struct Item {
    pub key: u64,
    pub value: f32,
    /// Whether repeats of the key add up, or count once.
    pub adds: bool,
}

/// An item as people read it.
#[derive(Debug, Default)]
pub struct Description {
    pub text: String,
    /// The entries that it was read from.
    pub entries: Vec<EntryId>,
    /// Whether it stands for one entry and nothing else.
    pub is_headword: bool,
}

#[derive(Debug, Default)]
pub struct Items {
    pub items: Vec<Item>,
    /// One for each item, if wanted.
    pub names: Option<Vec<Description>>,
}

impl Items {
    pub fn with_names() -> Self {
        Self { items: Vec::new(), names: Some(Vec::new()) }
    }

    pub fn clear(&mut self) {
        self.remove(0..self.items.len());
    }

    #[inline]
    pub fn push(&mut self, item: Item, name: impl FnOnce() -> String) {
        self.items.push(item);
        if let Some(names) = &mut self.names {
            names.push(Description { text: name(), ..Description::default() });
        }
    }

    #[inline]
    pub fn symbol(&mut self, key: u64, name: impl FnOnce() -> String) {
        self.push(Item { key, value: 1.0, adds: false }, name);
    }

    /// Notes that the last item was read from an entry.
    #[inline]
    pub fn credit(&mut self, entry: EntryId, is_headword: bool) {
        if let Some(last) = self.names.as_mut().and_then(|names| names.last_mut()) {
            last.entries.push(entry);
            last.is_headword = is_headword;
        }
    }

    pub fn text(&mut self, text: &str) {
        self.symbol(xxhash_rust::xxh3::xxh3_64(text.as_bytes()), || text.to_owned());
    }

    /// Rows are sparse, so a 0 is left out.
    #[inline]
    pub fn is_worth_keeping(number: f32) -> bool {
        number != 0.0 && number.is_finite()
    }

    /// The key that [`Self::join`] gives two symbols.
    #[inline]
    pub fn crossed_key(one: u64, other: u64) -> u64 {
        mix(mix(0, one), other)
    }

    #[inline]
    pub fn number(&mut self, key: u64, value: f32, name: impl FnOnce() -> String) {
        if Self::is_worth_keeping(value) {
            self.push(Item { key, value, adds: false }, name);
        }
    }

    #[inline]
    pub fn remove(&mut self, range: std::ops::Range<usize>) {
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
    pub fn cross(&mut self, from: usize, middle: usize) {
        let to = self.items.len();
        // Most factors are one symbol, which can be joined on in place.
        if to == middle + 1 && middle - from <= CROSSED_SYMBOLS && self.names.is_none() {
            let last = self.items[middle];
            self.items.truncate(middle);
            for item in &mut self.items[from..] {
                *item = Item {
                    key: Self::crossed_key(item.key, last.key),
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
    pub fn join(&mut self, places: impl Iterator<Item = usize> + Clone, separator: &str) {
        let mut joined = Item { key: 0, value: 1.0, adds: false };
        for at in places.clone() {
            joined.key = mix(joined.key, self.items[at].key);
            joined.value *= self.items[at].value;
        }
        self.items.push(joined);
        if let Some(names) = &mut self.names {
            let parts: Vec<&Description> = places.map(|at| &names[at]).collect();
            let texts: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
            let description = Description {
                text: texts.join(separator),
                entries: parts.iter().flat_map(|part| part.entries.clone()).collect(),
                is_headword: matches!(parts[..], [only] if only.is_headword),
            };
            names.push(description);
        }
    }
}
