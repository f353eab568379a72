//! The word types that documents share, each described once.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::key::mix;
use super::word::{Traits, Word};

const SHARDS: usize = 64;
/// Enough for the words that make up nine tenths of a text.
const RECENT_WORDS: usize = 1 << 15;

/// A word's number, with what a token keeps of it, so that tokenising never has to fetch the word.
#[derive(Clone, Copy, Default)]
pub(super) struct Interned {
    pub key: u64,
    pub number: u32,
    pub traits: Traits,
}

/// It only grows, so threads read it without a lock. Numbers depend on timing, and never reach any
/// output.
pub(super) struct Vocabulary {
    /// Tells its words from those of any other vocabulary.
    salt: u64,
    words: boxcar::Vec<Word>,
    shards: Vec<Mutex<FxHashMap<u64, Interned>>>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            salt: mix(0, MADE.fetch_add(1, Ordering::Relaxed)),
            words: boxcar::Vec::new(),
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
        }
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
        let mut shard =
            self.shards[identity as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        *shard.entry(identity).or_insert_with(|| {
            let word = describe();
            Interned { key: word.key, traits: word.traits, number: self.words.push(word) as u32 }
        })
    }
}

thread_local! {
    static RECENT: Cell<Vec<(u64, Interned)>> = const { Cell::new(Vec::new()) };
}

/// The words that this thread has met lately. Most lookups stop here, and take no lock.
pub(super) struct RecentWords(Vec<(u64, Interned)>);

impl RecentWords {
    /// Borrows the thread's table until this is dropped.
    pub fn take() -> Self {
        let mut table = RECENT.take();
        table.resize(RECENT_WORDS, Default::default());
        Self(table)
    }

    #[inline(always)]
    pub fn intern(
        &mut self,
        vocabulary: &Vocabulary,
        identity: u64,
        describe: impl FnOnce() -> Word,
    ) -> Interned {
        let salted = identity ^ vocabulary.salt;
        let slot = &mut self.0[salted as usize % RECENT_WORDS];
        if slot.0 != salted {
            *slot = (salted, vocabulary.intern(identity, describe));
        }
        slot.1
    }
}

impl Drop for RecentWords {
    fn drop(&mut self) {
        RECENT.set(std::mem::take(&mut self.0));
    }
}
