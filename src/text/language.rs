//! One language's way of reading text, with the word types it has met.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashSet;

use super::abbreviations::Abbreviations;
use super::characters::{JOINERS, is_emoji_style, is_regional_indicator, is_small_letter};
use super::drawl::without_drawl;
use super::morphology::Morphology;
use super::settings::{Pause, TokenSettings};
use super::smileys::Smileys;
use super::spelling::Spelling;
use super::tags::TagSet;
use super::vectors::Vectors;
use super::vocabulary::Vocabulary;
use super::word::{Reading, Traits, Word};

/// A vocabulary with more words is left to the documents that use it, which keeps memory flat.
const VOCABULARY_WORDS: usize = 250_000;

/// How the tokeniser met a piece of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Word,
    Clitic,
    Mark,
    Pause,
    Smiley,
}

impl Role {
    /// Stands for a piece of text in this role. Comparing the texts themselves would cost a cache miss a word.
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
    pub(super) settings: TokenSettings,
    pub(super) abbreviations: Abbreviations,
    pub(super) keep_whole: FxHashSet<String>,
    pub(super) smileys: Smileys,
    /// By its first byte, whether a mark may start a clitic, a pause or a smiley.
    pub(super) may_be_special: [bool; 256],
    /// Opening and closing.
    pub(super) quotes: [Word; 2],
    vocabulary: Mutex<Arc<Vocabulary>>,
}

impl Language {
    pub fn new(spelling: Spelling, settings: TokenSettings, tags: TagSet, morphology: Morphology) -> Self {
        let quote = |mark: &str, opens: bool| {
            let traits = Traits::QUOTE
                .with(Traits::OPENS, opens)
                .with(Traits::ENDS_CLAUSE, settings.clause_marks.contains(mark));
            Word::new(mark.into(), mark.into(), traits)
        };
        let mut may_be_special = [false; 256];
        let listed = settings.pauses.keys().chain(&settings.smileys.faces).map(String::as_str);
        for first in listed.chain(["'", "’", "(", ")"]).filter_map(|mark| mark.bytes().next()) {
            may_be_special[usize::from(first)] = true;
        }
        Self {
            smileys: Smileys::new(&settings.smileys),
            may_be_special,
            abbreviations: Abbreviations::new(&settings, &spelling),
            keep_whole: settings.keep_whole.iter().map(|word| spelling.spell(word).normal).collect(),
            quotes: [quote("«", true), quote("»", false)],
            vocabulary: Mutex::default(),
            vectors: OnceLock::new(),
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

    /// The vector of the word or of its best lemma, each standing in for the other.
    pub fn vector(&self, word: &Word, lemma_first: bool) -> Option<&[u8]> {
        let vectors = self.vectors.get()?;
        let by_word = || vectors.row_of(word.key);
        let by_lemma = || vectors.row_of(self.readings(word).first()?.lemma_key);
        let find = || if lemma_first { by_lemma().or_else(by_word) } else { by_word().or_else(by_lemma) };
        word.vector_rows[usize::from(lemma_first)].get_or_init(find).map(|row| vectors.row(row))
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

    pub(super) fn describe(&self, typed: &str, role: Role) -> Word {
        let smiley = Traits::SMILEY.with(Traits::ENDS_CLAUSE, true);
        if let Some(face) = self.smileys.whole_face(typed) {
            return Word::new(typed.into(), face.into(), smiley);
        }
        match role {
            Role::Word | Role::Clitic => self.describe_word(typed, role),
            Role::Mark => self.describe_mark(typed),
            Role::Smiley => Word::new(typed.into(), typed.into(), smiley),
            Role::Pause => {
                let is_final = self.settings.pauses.get(typed) == Some(&Pause::Sentence);
                let traits =
                    Traits::ENDS_CLAUSE.with(Traits::ENDS_SENTENCE, is_final).with(Traits::ALWAYS_FINAL, is_final);
                Word::new(typed.into(), typed.into(), traits)
            }
        }
    }

    fn describe_word(&self, typed: &str, role: Role) -> Word {
        let mut spelt = self.spelling.spell(typed);
        if let Some(plain) = without_drawl(&spelt, &self.spelling, &self.morphology) {
            spelt = self.spelling.spell(&plain);
        }
        let first = typed.chars().next().unwrap_or_default();
        let normal = if role == Role::Clitic { spelt.normal.trim_start_matches('-').to_owned() } else { spelt.normal };
        let traits = Traits::WORD
            .with(Traits::NUMBER, first.is_numeric())
            .with(Traits::CAPITALISED, first.is_uppercase())
            .with(Traits::LOWER_CASE, is_small_letter(first))
            .with(Traits::CLITIC, role == Role::Clitic)
            .with(Traits::KEPT_APART, spelt.kept_apart)
            .with(Traits::ABBREVIABLE, self.abbreviations.may_start(&normal, &spelt.clean));
        Word::new(spelt.clean, normal, traits)
    }

    /// `typed` is one mark, perhaps repeated.
    fn describe_mark(&self, typed: &str) -> Word {
        let settings = &self.settings;
        let first = typed.chars().next().unwrap_or_default();
        let mark =
            if typed.starts_with("..") { '…' } else { settings.same_marks.get(&first).copied().unwrap_or(first) };
        let ends_sentence = settings.sentence_marks.contains([mark, first]);
        let is_smiley = self.smileys.is_emoji(typed);
        let traits = Traits::NONE
            .with(Traits::SMILEY, is_smiley)
            .with(Traits::ENDS_SENTENCE, ends_sentence)
            .with(Traits::ENDS_CLAUSE, ends_sentence || is_smiley || settings.clause_marks.contains([mark, first]))
            .with(Traits::OPENS, settings.opening_marks.contains([mark, first]))
            .with(Traits::DASH, mark == '—')
            .with(Traits::QUOTE, settings.quotes.contains(mark));
        let is_sequence = is_regional_indicator(first) || typed.trim_end_matches(JOINERS).contains(JOINERS[1]);
        let normal = if is_sequence { typed.replace(is_emoji_style, "") } else { mark.into() };
        Word::new(typed.into(), normal, traits)
    }
}
