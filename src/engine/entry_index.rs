//! Which entries of a lexicon are worth trying at a token.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::matcher::Instruction;
use super::scan::Scan;
use super::token_test::{Atom, TokenTest};
use crate::text::{Span, Traits, mix};

type Entries = SmallVec<[u32; 2]>;

#[derive(Debug, Clone, Default)]
struct Node {
    entries: Entries,
    /// Whether some entry goes on from here with a lemma.
    leads_to_lemma: bool,
}

/// A trie over the entries' opening words and one lemma after them. A node is known by the key of
/// the way to it.
#[derive(Debug, Clone, Default)]
pub(super) struct EntryIndex {
    by_words: FxHashMap<u64, Node>,
    by_lemma: FxHashMap<u64, Entries>,
    starts_with_lemma: bool,
    /// Entries that start with no particular word, each with its first test if it has one.
    others: Vec<(u32, Option<TokenTest>)>,
}

const ROOT: u64 = 0;

pub(super) fn word_key(step: &Instruction) -> Option<u64> {
    if let Instruction::Token(TokenTest::Word(literal), _) = step {
        Some(literal.key)
    } else {
        None
    }
}

impl EntryIndex {
    /// Files an entry under one way through its pattern. With no way given, it is tried everywhere.
    pub fn add(&mut self, entry: u32, path: &[&Instruction]) {
        let add = |list: &mut Entries| list.extend((list.last() != Some(&entry)).then_some(entry));
        let (mut node, mut depth) = (ROOT, 0);
        for key in path.iter().copied().map_while(word_key) {
            (node, depth) = (mix(node, key), depth + 1);
            self.by_words.entry(node).or_default();
        }
        let test = path.get(depth).and_then(|next| {
            if let Instruction::Token(test, _) = next { Some(test) } else { None }
        });
        let Some(atoms) = test.and_then(TokenTest::named_atoms) else {
            return match self.by_words.get_mut(&node) {
                Some(node) => add(&mut node.entries),
                None => self.others.push((entry, test.cloned())),
            };
        };
        for (_, atom) in atoms {
            match atom {
                Atom::Word(literal) => {
                    add(&mut self.by_words.entry(mix(node, literal.key)).or_default().entries)
                }
                Atom::Lemma(key) => {
                    add(self.by_lemma.entry(mix(node, *key)).or_default());
                    *self
                        .by_words
                        .get_mut(&node)
                        .map_or(&mut self.starts_with_lemma, |node| &mut node.leads_to_lemma) =
                        true;
                }
                _ => {}
            }
        }
    }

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
        lemmas
            .filter_map(|same| self.by_lemma.get(&mix(node, same[0].lemma_key)))
            .for_each(|here| entries.extend_from_slice(here));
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
        if let Some(notes) = notes.filter(|_| entries.len() == before) {
            notes.add(number);
        }
    }
}
