//! A word type: everything that is computed once for all its tokens.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::key::key_of;
use super::tags::Tags;

/// One morphological analysis.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Reading {
    pub lemma: Box<str>,
    pub lemma_key: u64,
    pub tags: Tags,
}

impl Reading {
    /// `lemma` is in normal form.
    pub fn new(lemma: impl Into<Box<str>>, tags: Tags) -> Self {
        let lemma = lemma.into();
        Self { lemma_key: key_of(&lemma), lemma, tags }
    }
}

/// What a token is, as far as spelling and the pack's settings tell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Traits(u32);

impl Traits {
    pub const NONE: Self = Self(0);
    /// A word or number, not punctuation.
    pub const WORD: Self = Self(1);
    pub const NUMBER: Self = Self(1 << 1);
    pub const CAPITALISED: Self = Self(1 << 2);
    pub const LOWER_CASE: Self = Self(1 << 3);
    pub const CLITIC: Self = Self(1 << 4);
    pub const KEPT_APART: Self = Self(1 << 5);
    pub const ENDS_CLAUSE: Self = Self(1 << 6);
    pub const ENDS_SENTENCE: Self = Self(1 << 7);
    /// An opening quote or bracket, which belongs to what follows.
    pub const OPENS: Self = Self(1 << 8);
    pub const DASH: Self = Self(1 << 9);
    pub const QUOTE: Self = Self(1 << 10);
    /// A full stop after it may end no sentence. Every number has this.
    pub const ABBREVIABLE: Self = Self(1 << 11);
    pub const ABBREVIATION: Self = Self(1 << 12);
    pub const SMILEY: Self = Self(1 << 13);
    /// Ends a sentence even before a small letter.
    pub const ALWAYS_FINAL: Self = Self(1 << 14);
    /// The number of a list's item.
    pub const STARTS_SENTENCE: Self = Self(1 << 15);
    pub const INITIAL: Self = Self(1 << 16);
    /// A short word that the dictionary lacks, and so perhaps an abbreviation.
    pub const STUMP: Self = Self(1 << 17);
    /// A word in foreign letters that looks like one of the language's own.
    pub const LOOKALIKE: Self = Self(1 << 18);
    /// A quotation mark or an apostrophe, as its place will tell.
    pub const SINGLE_QUOTE: Self = Self(1 << 19);

    /// Whether any of `other` is present.
    #[inline]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[must_use]
    pub fn with(self, other: Self, present: bool) -> Self {
        Self(if present { self.0 | other.0 } else { self.0 & !other.0 })
    }
}

/// Numbered facts that rules have found to hold of a word. A copy of the word starts with none.
#[derive(Debug, Default)]
pub struct Notes(AtomicU32);

impl Notes {
    /// A fact with a high number is never remembered.
    fn bit(number: usize) -> u32 {
        1u32.checked_shl(number as u32).unwrap_or(0)
    }

    #[inline]
    pub fn has(&self, number: usize) -> bool {
        self.0.load(Ordering::Relaxed) & Self::bit(number) != 0
    }

    pub fn add(&self, number: usize) {
        self.0.fetch_or(Self::bit(number), Ordering::Relaxed);
    }
}

impl Clone for Notes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Debug, Clone)]
pub struct Word {
    /// With case and folded letters kept: what the analyser sees.
    pub clean: Box<str>,
    /// What matching compares.
    pub normal: Box<str>,
    pub key: u64,
    pub traits: Traits,
    pub notes: Notes,
    /// Filled on first use, since most words of a large corpus never need them.
    pub(super) readings: OnceLock<Box<[Reading]>>,
    /// The vector's row by the word, then by its lemma.
    pub(super) vector_rows: [OnceLock<Option<u32>>; 2],
}

impl Word {
    pub(super) fn new(clean: String, normal: String, traits: Traits) -> Self {
        let key = key_of(&normal);
        Self {
            clean: clean.into(),
            normal: normal.into(),
            key,
            traits,
            notes: Notes::default(),
            readings: OnceLock::new(),
            vector_rows: Default::default(),
        }
    }

    /// This word with its readings settled, as by a tagger.
    pub(super) fn read_as(&self, readings: Vec<Reading>) -> Self {
        Self {
            readings: OnceLock::from(Box::from(readings)),
            vector_rows: Default::default(),
            ..self.clone()
        }
    }
}
