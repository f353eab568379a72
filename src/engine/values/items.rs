//! The values of a feature: symbols with weights, known by key, and by name only when someone will
//! read them.

use crate::limits::CROSSED_SYMBOLS;
use crate::text::{key_of, mix};

/// The symbol of a place that is absent or has nothing to read.
pub const NOTHING: u64 = key_of("<nothing>");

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
    pub fn push(&mut self, item: Item, name: impl FnOnce() -> String) {
        self.items.push(item);
        if let Some(names) = &mut self.names {
            names.push(name());
        }
    }

    #[inline]
    pub fn symbol(&mut self, key: u64, name: impl FnOnce() -> String) {
        self.push(Item { key, value: 1.0, adds: false }, name);
    }

    pub fn text(&mut self, text: &str) {
        self.symbol(xxhash_rust::xxh3::xxh3_64(text.as_bytes()), || text.to_owned());
    }

    #[inline]
    pub fn number(&mut self, key: u64, value: f32, name: impl FnOnce() -> String) {
        if value != 0.0 && value.is_finite() {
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
    pub fn join(&mut self, places: impl Iterator<Item = usize> + Clone, separator: &str) {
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
