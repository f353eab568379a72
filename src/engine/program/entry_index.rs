//! Which entries of a lexicon are worth trying at a token.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::matcher::Instruction;
use super::token_test::{Atom, TokenTest};
use crate::text::mix;

type Entries = SmallVec<[u32; 2]>;

#[derive(Debug, Clone, Default)]
pub struct Node {
    pub entries: Entries,
    /// Whether some entry goes on from here with a lemma.
    pub leads_to_lemma: bool,
}

/// A trie over the entries' opening words and one lemma after them. A node is known by the key of
/// the way to it.
#[derive(Debug, Clone, Default)]
pub struct EntryIndex {
    pub by_words: FxHashMap<u64, Node>,
    pub by_lemma: FxHashMap<u64, Entries>,
    pub starts_with_lemma: bool,
    /// Entries that start with no particular word, each with its first test if it has one.
    pub others: Vec<(u32, Option<TokenTest>)>,
}

pub const ROOT: u64 = 0;

pub fn word_key(step: &Instruction) -> Option<u64> {
    if let Instruction::Token(TokenTest::Word(literal), _) = step {
        Some(literal.key)
    } else {
        None
    }
}

impl EntryIndex {
    /// Files an entry under one way through its pattern. With no way given, it is tried everywhere.
    pub fn add(&mut self, entry: u32, path: &[&Instruction]) {
        let add = |list: &mut Entries| {
            if list.last() != Some(&entry) {
                list.push(entry);
            }
        };
        let (mut node, mut depth) = (ROOT, 0);
        for key in path.iter().copied().map_while(word_key) {
            node = mix(node, key);
            depth += 1;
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
}
