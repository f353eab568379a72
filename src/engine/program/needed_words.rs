//! Words of which every match of a pattern holds one. Most places hold none, and are spared a
//! search.

use crate::engine::focus::Focus;
use crate::text::{Document, Span, Token, Unit};

/// A run of marks may be of any length.
const MARKS_READ: usize = 8;

/// A set of keys, by their first byte. It may take a word for a member, and never misses one.
#[derive(Debug, Clone, Copy, Default)]
pub struct NeededWords([u64; 4]);

impl NeededWords {
    pub fn add(&mut self, key: u64) {
        self.0[(key >> 62) as usize] |= 1 << (key >> 56 & 63);
    }

    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    /// The words and marks that a check can see of a token or a phrase. A longer unit is not worth
    /// reading, and is taken to hold every word.
    #[inline]
    pub fn present_at(document: &Document, focus: &Focus) -> Self {
        let (Focus::Phrase(span, _) | Focus::Unit(Unit::Token, span)) = *focus else {
            return Self([u64::MAX; 4]);
        };
        let mut words = Self::default();
        for token in document.tokens(span) {
            words.add(token.key);
        }
        // A phrase ends at its last word, but a check may ask about the marks after it.
        for (count, token) in
            document.tokens(Span::new(span.end, document.whole().end)).iter().enumerate()
        {
            if token.is_word() {
                break;
            } else if count == MARKS_READ {
                return Self([u64::MAX; 4]);
            }
            words.add(token.key);
        }
        words
    }

    /// Whether a condition that needs one of `needed` may hold among these words.
    #[inline(always)]
    pub fn allow(&self, needed: &Option<Self>) -> bool {
        needed
            .as_ref()
            .is_none_or(|needed| (0..4).fold(0, |all, at| all | needed.0[at] & self.0[at]) != 0)
    }

    #[inline(always)]
    pub fn may_be(&self, token: &Token) -> bool {
        self.0[(token.key >> 62) as usize] >> (token.key >> 56 & 63) & 1 != 0
    }
}
