//! How patterns and features name a lexicon and its entries.

use std::sync::Arc;

/// The number of a lexicon, and of one of its entries.
pub type EntryId = (usize, usize);

/// A lexicon, or some of its entries.
#[derive(Debug, Clone)]
pub struct Selector {
    pub lexicon: usize,
    pub entries: Option<Arc<[bool]>>,
}

impl Selector {
    #[inline]
    pub fn takes(&self, entry: u32) -> bool {
        self.entries.as_ref().is_none_or(|chosen| chosen[entry as usize])
    }
}
