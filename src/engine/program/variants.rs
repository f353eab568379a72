//! Regular variants of a lexicon's entries: optional words, and words that stand for one another.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::syntax::Slot;
use crate::text::{Document, Span, Token, Traits, key_of, mix};

/// Longer stretches are no variant of anything. In tokens.
pub const LONGEST: u32 = 24;

/// Each word that may be left out doubles the ways to try.
const MOST_LEFT_OUT: u32 = 5;

/// The node of the trie that every spelling starts from. Any other is known by the key of the way
/// to it.
const ROOT: u64 = 0;

pub const COMMA: u64 = key_of(",");

#[derive(Debug, Clone)]
pub struct OptionalWord {
    pub slot: Slot,
    pub clitic: bool,
    /// As the rule file has it.
    pub text: String,
}

#[derive(Debug, Clone)]
pub struct Swap {
    pub usual_key: u64,
    pub variant: String,
    pub usual: String,
}

/// What the rules of variation say of one word.
#[derive(Debug, Clone, Copy, Default)]
pub struct Role {
    /// A bit for each slot in which it is optional as a word, and another for each in which it is
    /// as a clitic.
    optional: u8,
    /// The key of the word that it stands for.
    pub usual: Option<u64>,
    /// Whether a spelling starts with it.
    opens: bool,
}

impl Role {
    fn bit(slot: Slot, clitic: bool) -> u8 {
        1 << (2 * slot as u8 + u8::from(clitic))
    }

    fn is_optional(self, slot: Slot, token: &Token) -> bool {
        self.optional & Self::bit(slot, token.traits.has(Traits::CLITIC)) != 0
    }
}

/// The entries that a way through the trie spells, each with whether it has a condition. Those that
/// do come first.
type Spelt = SmallVec<[(u32, bool); 2]>;

#[derive(Debug, Clone, Default)]
pub struct Variants {
    pub optional: Vec<OptionalWord>,
    pub swaps: Vec<Swap>,
    /// Every word of a spelling or of a rule of variation. Most text has another, and is dismissed
    /// at once.
    pub roles: FxHashMap<u64, Role>,
    /// The spellings that have only words and marks, each also without its commas.
    trie: FxHashMap<u64, Spelt>,
    /// The entries with a spelling that the trie cannot hold, such as one with a slot.
    pub patterned: FxHashSet<u32>,
    any_word_opens: bool,
}

/// Which marks of the text a variant may hold, besides those that its entry has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    None,
    /// A comma after the particles that open it: `Well, of course`.
    CommaAfterParticles,
    Any,
}

/// An entry's spelling or variant in a text.
#[derive(Debug, Clone, Copy)]
pub struct Variant {
    pub end: u32,
    pub entry: u32,
    /// How many of its words the entry lacks.
    pub distance: u32,
}

impl Variants {
    pub fn add_optional(&mut self, key: u64, word: OptionalWord) {
        self.roles.entry(key).or_default().optional |= Role::bit(word.slot, word.clitic);
        self.optional.push(word);
    }

    pub fn add_swap(&mut self, key: u64, swap: Swap) {
        self.roles.entry(key).or_default().usual = Some(swap.usual_key);
        self.swaps.push(swap);
    }

    pub fn add_spelling(&mut self, keys: &[u64], entry: u32, has_condition: bool) {
        if let Some(first) = keys.iter().find(|key| **key != COMMA) {
            self.roles.entry(*first).or_default().opens = true;
        }
        for with_commas in [true, false] {
            let mut node = ROOT;
            for &key in keys.iter().filter(|key| with_commas || **key != COMMA) {
                node = mix(node, key);
                self.trie.entry(node).or_default();
                self.roles.entry(key).or_default();
            }
            let spelt = self.trie.entry(node).or_default();
            if !spelt.contains(&(entry, has_condition)) {
                let place =
                    spelt.partition_point(|(_, conditioned)| *conditioned || !has_condition);
                spelt.insert(place, (entry, has_condition));
            }
        }
    }

    /// `first_word` is the word that this spelling of the entry starts with, if it names one.
    pub fn add_patterned(&mut self, entry: u32, first_word: Option<u64>) {
        self.patterned.insert(entry);
        match first_word {
            Some(key) => self.roles.entry(key).or_default().opens = true,
            None => self.any_word_opens = true,
        }
    }

    /// Whether a variant may start with this word. Most words of a text are dismissed here.
    #[inline]
    pub fn may_open(&self, token: &Token) -> bool {
        let opens = |role: &Role| {
            role.opens || role.usual.is_some() || role.is_optional(Slot::Start, token)
        };
        self.any_word_opens || self.roles.get(&token.key).is_some_and(opens)
    }

    pub fn has_rules(&self) -> bool {
        !self.optional.is_empty() || !self.swaps.is_empty()
    }

    pub fn is_optional(&self, slot: Slot, token: &Token) -> bool {
        self.roles.get(&token.key).is_some_and(|role| role.is_optional(slot, token))
    }

    /// The variants that open `ahead`: the longest first, and of those the nearest to its entry.
    #[inline]
    pub fn at_start_of(
        &self,
        document: &Document,
        ahead: Span,
        marks: Marks,
    ) -> SmallVec<[Variant; 4]> {
        let tokens = document.tokens(Span::new(ahead.start, ahead.end.min(ahead.start + LONGEST)));
        let mut walk =
            Walk { variants: self, tokens, start: ahead.start, marks, found: SmallVec::new() };
        walk.step(WalkState { at: 0, node: ROOT, distance: 0, only_particles: true });
        if walk.found.len() > 1 {
            walk.found.sort_by_key(|variant| (std::cmp::Reverse(variant.end), variant.distance));
        }
        walk.found
    }
}

/// Follows the trie along some tokens in every way that the rules of variation allow.
struct Walk<'a> {
    variants: &'a Variants,
    tokens: &'a [Token],
    start: u32,
    marks: Marks,
    found: SmallVec<[Variant; 4]>,
}

#[derive(Clone, Copy)]
struct WalkState {
    /// The next token to take.
    at: usize,
    node: u64,
    distance: u32,
    /// Whether every word so far may open a variant.
    only_particles: bool,
}

impl Walk<'_> {
    fn step(&mut self, state: WalkState) {
        let Some(token) = self.tokens.get(state.at) else { return };
        let next = WalkState { at: state.at + 1, ..state };
        if !token.is_word() {
            if state.node != ROOT {
                self.follow(mix(state.node, token.key), next);
            }
            let after_particles = self.marks == Marks::CommaAfterParticles
                && state.only_particles
                && token.key == COMMA;
            if self.marks == Marks::Any || after_particles {
                self.step(next);
            }
            return;
        }
        let Some(role) = self.variants.roles.get(&token.key) else { return };
        let opens = role.is_optional(Slot::Start, token);
        let next = WalkState { only_particles: state.only_particles && opens, ..next };
        self.follow(mix(state.node, token.key), next);
        if let Some(usual) = role.usual {
            self.follow(mix(state.node, usual), next);
        }
        let may_go = opens && state.node == ROOT
            || state.at > 0 && role.is_optional(Slot::Inside, token)
            || state.node != ROOT && role.is_optional(Slot::End, token);
        if may_go && state.distance < MOST_LEFT_OUT {
            self.follow(state.node, WalkState { distance: state.distance + 1, ..next });
        }
    }

    /// Goes on from `node`, if the trie has it, and notes the entries that end there.
    fn follow(&mut self, node: u64, state: WalkState) {
        if node != ROOT {
            let Some(spelt) = self.variants.trie.get(&node) else { return };
            let end = self.start + state.at as u32;
            self.found.extend(spelt.iter().map(|&(entry, _)| Variant {
                end,
                entry,
                distance: state.distance,
            }));
        }
        self.step(WalkState { node, ..state });
    }
}
