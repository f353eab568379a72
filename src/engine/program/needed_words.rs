//! Words of which every match of a pattern holds one. Most places hold none, and are spared a
//! search.

use crate::text::Token;

/// A set of keys, by their first byte. It may take a word for a member, and never misses one.
#[derive(Debug, Clone, Copy, Default)]
pub struct NeededWords([u64; 4]);

impl NeededWords {
    pub fn add(&mut self, key: u64) {
        self.0[(key >> 62) as usize] |= 1 << (key >> 56 & 63);
    }

    #[inline(always)]
    pub fn may_be(&self, token: &Token) -> bool {
        self.0[(token.key >> 62) as usize] >> (token.key >> 56 & 63) & 1 != 0
    }
}
