//! The word types that documents share, each described once.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::word::{Traits, Word};

const SHARDS: usize = 64;

/// A word's number, with what a token keeps of it, so that tokenising never has to fetch the word.
#[derive(Clone, Copy)]
pub(super) struct Interned {
    pub key: u64,
    pub number: u32,
    pub traits: Traits,
}

/// It only grows, so threads read it without a lock. Numbers depend on timing, and never reach any output.
pub(super) struct Vocabulary {
    words: boxcar::Vec<Word>,
    shards: Vec<Mutex<FxHashMap<u64, Interned>>>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self { words: boxcar::Vec::new(), shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }
}

impl Vocabulary {
    pub fn len(&self) -> usize {
        self.words.count()
    }

    #[inline]
    pub fn word(&self, number: u32) -> &Word {
        &self.words[number as usize]
    }

    /// The word that `identity` stands for, described now if it is new.
    #[inline]
    pub fn intern(&self, identity: u64, describe: impl FnOnce() -> Word) -> Interned {
        let mut shard = self.shards[identity as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        *shard.entry(identity).or_insert_with(|| {
            let word = describe();
            Interned { key: word.key, traits: word.traits, number: self.words.push(word) as u32 }
        })
    }
}
