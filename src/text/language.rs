//! One language's way of reading text, with the word types it has met.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashSet;

use super::abbreviations::Abbreviations;
use super::characters::CharSet;
use super::context::Encoder;
use super::morphology::Morphology;
use super::old_forms::OldForms;
use super::settings::TokenSettings;
use super::smileys::Smileys;
use super::spelling::Spelling;
use super::tags::{TagSet, Tags};
use super::vectors::Vectors;
use super::vocabulary::Vocabulary;
use super::word::{Reading, Traits, Word};

/// A vocabulary with more words is left to the documents that use it, which keeps memory flat.
const VOCABULARY_WORDS: usize = 250_000;

/// How the tokeniser met a piece of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TokenRole {
    Word,
    Clitic,
    Mark,
    Pause,
    Smiley,
    /// A piece of one, without its full stop.
    Abbreviation,
    Initial,
    /// One of the language's words, typed in foreign letters.
    Lookalike,
}

impl TokenRole {
    /// Stands for a piece of text in this role. Comparing the texts themselves would cost a cache
    /// miss a word.
    #[inline]
    pub fn key(self, typed: &str) -> u64 {
        xxhash_rust::xxh3::xxh3_64(typed.as_bytes()) ^ self as u64
    }
}

pub struct Language {
    pub spelling: Spelling,
    pub tags: TagSet,
    pub morphology: Morphology,
    /// Set by whoever first needs vectors.
    pub vectors: OnceLock<Vectors>,
    /// Set when a model that reads it is opened.
    pub encoder: OnceLock<Arc<dyn Encoder>>,
    pub(super) settings: TokenSettings,
    pub(super) abbreviations: Abbreviations,
    pub(super) keep_whole: FxHashSet<String>,
    pub(super) old_forms: OldForms,
    pub(super) smileys: Smileys,
    /// The marks that may be more than they seem: the start of a clitic, a pause, a smiley or a
    /// note, or part of a word.
    pub(super) special_marks: CharSet,
    /// Double and single.
    pub(super) quote_marks: CharSet,
    /// Opening and closing.
    pub(super) quotes: [Word; 2],
    vocabulary: Mutex<Arc<Vocabulary>>,
}

impl Language {
    pub fn new(
        spelling: Spelling,
        settings: TokenSettings,
        tags: TagSet,
        morphology: Morphology,
    ) -> Self {
        let quote = |mark: &str, opens: bool| {
            let traits = Traits::QUOTE
                .with(Traits::OPENS, opens)
                .with(Traits::ENDS_CLAUSE, settings.clause_marks.contains(mark));
            Word::new(mark.into(), mark.into(), traits)
        };
        let listed =
            settings.pauses.keys().chain(&settings.smileys.faces).chain(&settings.ending_marks);
        let special_marks =
            listed.filter_map(|mark| mark.chars().next()).chain("'’()[]@/²³".chars()).collect();
        Self {
            smileys: Smileys::new(&settings.smileys),
            special_marks,
            quote_marks: settings.quotes.chars().chain(settings.single_quotes.chars()).collect(),
            old_forms: OldForms::new(spelling.old_forms()),
            abbreviations: Abbreviations::new(&settings, &spelling),
            keep_whole: settings
                .keep_whole
                .iter()
                .map(|word| spelling.spell(word).normal)
                .collect(),
            quotes: [quote("«", true), quote("»", false)],
            vocabulary: Mutex::default(),
            vectors: OnceLock::new(),
            encoder: OnceLock::new(),
            spelling,
            settings,
            tags,
            morphology,
        }
    }

    /// The word's readings, likeliest first. Punctuation has none.
    #[inline]
    pub fn readings<'w>(&self, word: &'w Word) -> &'w [Reading] {
        word.readings.get_or_init(|| self.morphology.readings(word, &self.spelling))
    }

    /// The word's readings once a tagger or a file has given it `tags`. They differ only in their
    /// lemma.
    pub fn readings_as(&self, word: &Word, tags: Tags) -> Vec<Reading> {
        self.morphology.readings_as(word, self.readings(word), tags)
    }

    /// The vector of the word or of its best lemma, each standing in for the other.
    pub fn vector(&self, word: &Word, lemma_first: bool) -> Option<&[u8]> {
        let vectors = self.vectors.get()?;
        let by_word = || vectors.row_of(word.key);
        let by_lemma = || vectors.row_of(self.readings(word).first()?.lemma_key);
        let find =
            || if lemma_first { by_lemma().or_else(by_word) } else { by_word().or_else(by_lemma) };
        let row = (*word.vector_rows[usize::from(lemma_first)].get_or_init(find))?;
        Some(vectors.row(row))
    }

    /// Of its word vectors, or of its encoder's. They are 0 until those are opened.
    pub fn dimensions(&self, in_context: bool) -> usize {
        if in_context {
            self.encoder.get().map_or(0, |encoder| encoder.dimensions())
        } else {
            self.vectors.get().map_or(0, Vectors::dimensions)
        }
    }

    /// The keys of the marks that end a clause.
    pub fn clause_mark_keys(&self) -> Vec<u64> {
        let marks = self.settings.sentence_marks.chars().chain(self.settings.clause_marks.chars());
        marks.map(|mark| super::key::key_of(&mark.to_string())).collect()
    }

    /// The vocabulary for a new document.
    pub(super) fn vocabulary(&self) -> Arc<Vocabulary> {
        let mut current = self.vocabulary.lock().unwrap_or_else(PoisonError::into_inner);
        if current.len() > VOCABULARY_WORDS {
            *current = Arc::default();
        }
        Arc::clone(&current)
    }
}
