//! Finds the entries of a lexicon that are worth trying at a token.

use smallvec::SmallVec;

use crate::engine::program::entry_index::EntryIndex;
use crate::engine::program::entry_index::ROOT;
use crate::engine::scan::Scan;
use crate::text::{Span, Traits, mix};

impl EntryIndex {
    /// The entries that may match from the start of `ahead`, in the lexicon's order. `number` is
    /// the lexicon's.
    #[inline]
    pub fn entries_at(&self, number: usize, scan: &Scan, ahead: Span) -> SmallVec<[u32; 8]> {
        let mut entries = SmallVec::new();
        let mut key = ROOT;
        for (next, token) in (ahead.start + 1..).zip(scan.document.tokens(ahead)) {
            key = mix(key, token.key);
            let Some(node) = self.by_words.get(&key) else { break };
            entries.extend_from_slice(&node.entries);
            if node.leads_to_lemma && next < ahead.end {
                self.add_by_lemma(key, scan, next, &mut entries);
            }
        }
        if self.starts_with_lemma || !self.others.is_empty() {
            self.add_by_reading(number, scan, ahead.start, &mut entries);
        }
        if entries.len() > 1 {
            entries.sort_unstable();
            entries.dedup();
        }
        entries
    }

    fn add_by_lemma(&self, node: u64, scan: &Scan, token: u32, entries: &mut SmallVec<[u32; 8]>) {
        let lemmas = scan
            .readings(scan.document.token(token))
            .chunk_by(|one, other| one.lemma_key == other.lemma_key);
        for same in lemmas {
            if let Some(here) = self.by_lemma.get(&mix(node, same[0].lemma_key)) {
                entries.extend_from_slice(here);
            }
        }
    }

    /// Most words start no entry by their readings, and each remembers that.
    #[inline]
    fn add_by_reading(
        &self,
        number: usize,
        scan: &Scan,
        index: u32,
        entries: &mut SmallVec<[u32; 8]>,
    ) {
        let token = scan.document.token(index);
        // An abbreviation has traits that its word has not.
        let notes =
            (!token.traits.has(Traits::ABBREVIATION)).then(|| &scan.document.word(token).notes);
        if notes.is_some_and(|notes| notes.has(number)) {
            return;
        }
        let before = entries.len();
        if self.starts_with_lemma {
            self.add_by_lemma(ROOT, scan, index, entries);
        }
        let passing = self
            .others
            .iter()
            .filter(|(_, test)| test.as_ref().is_none_or(|test| test.matches(scan, index)));
        entries.extend(passing.map(|(entry, _)| *entry));
        if let Some(notes) = notes
            && entries.len() == before
        {
            notes.add(number);
        }
    }
}
