//! A compiled pattern: an immutable list of instructions that `search` runs.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::needed_words::NeededWords;
use super::selector::Selector;
use super::token_test::TokenTest;
use crate::text::{Tags, Unit};

/// Past this many ways through a pattern, a search remembers where it has been.
const FEW_PATHS: usize = 256;

#[derive(Debug, Clone)]
pub enum Instruction {
    /// Takes a token, whose reading must fit each of the agreements with these numbers.
    Token(TokenTest, SmallVec<[u8; 4]>),
    /// Takes a lexicon's match, or one part of a paired one.
    Entry(Selector),
    /// Takes as few tokens of the sentence as will let the rest match.
    Gap(u32),
    Split(u32, u32),
    Jump(u32),
    /// Stands before the splits of a long choice, and goes straight to the options that the next
    /// word allows.
    Switch(Box<Options>),
    /// Opens or closes the capture in this slot.
    Mark(u16),
    BeginAgreement(u8),
    Context {
        inner: Box<Matcher>,
        ahead: bool,
        negated: bool,
        /// Whether a part of it must agree with one outside.
        agrees: bool,
    },
    Edge {
        unit: Unit,
        end: bool,
        negated: bool,
    },
    Accept,
}

/// What the tokens of two named parts must share.
#[derive(Debug, Clone)]
pub enum Agreement {
    /// A tag of each of these categories.
    Categories(Vec<Tags>),
    Word,
    Lemma,
}

/// Where each option of a choice starts.
#[derive(Debug, Clone, Default)]
pub struct Options {
    by_word: FxHashMap<u64, SmallVec<[u32; 2]>>,
    /// Those that start with no particular word.
    others: Vec<u32>,
}

impl Options {
    pub fn new(starts: &[u32], instructions: &[Instruction]) -> Self {
        let mut options = Self::default();
        for &start in starts {
            match instructions.get(start as usize) {
                Some(Instruction::Token(TokenTest::Word(word), _)) => {
                    options.by_word.entry(word.key).or_default().push(start)
                }
                _ => options.others.push(start),
            }
        }
        options
    }

    /// In the order of the pattern.
    #[inline]
    pub fn open_to(&self, word: Option<u64>) -> SmallVec<[u32; 8]> {
        let mut starts: SmallVec<[u32; 8]> = self.open_in_any_order(word).collect();
        starts.sort_unstable();
        starts
    }

    #[inline]
    pub fn open_in_any_order(&self, word: Option<u64>) -> impl Iterator<Item = u32> {
        let named = word.and_then(|word| self.by_word.get(&word));
        named.into_iter().flatten().chain(&self.others).copied()
    }
}

#[derive(Debug, Clone, Default)]
pub struct Matcher {
    pub instructions: Vec<Instruction>,
    pub agreements: Vec<Agreement>,
    /// By slot. A gap and a correction's target are captures with fixed names.
    pub capture_names: Vec<String>,
    /// The most tokens that a match can take.
    pub longest: Option<u32>,
    pub remembers: bool,
    pub needed_words: Option<NeededWords>,
    /// Steps that matching may take for each token of text.
    pub cost: u64,
}

pub const GAP: &str = "...";

pub const TARGET: &str = "<>";

impl Matcher {
    /// The names of the pattern's named parts.
    pub fn part_names(&self) -> Vec<String> {
        self.capture_names.iter().filter(|name| *name != GAP).cloned().collect()
    }

    /// Every way through the pattern, as the instructions that test something. `None` if they are
    /// many.
    pub fn paths(&self) -> Option<Vec<Vec<&Instruction>>> {
        let mut paths = Vec::new();
        let mut pending = vec![(0, Vec::new())];
        while let Some((mut at, mut path)) = pending.pop() {
            loop {
                at = match &self.instructions[at] {
                    Instruction::Accept => break,
                    Instruction::Jump(to) if (*to as usize) < at => return None,
                    Instruction::Jump(to) => *to as usize,
                    Instruction::Split(first, second) => {
                        pending.push((*second as usize, path.clone()));
                        *first as usize
                    }
                    Instruction::Mark(_)
                    | Instruction::BeginAgreement(_)
                    | Instruction::Switch(_) => at + 1,
                    testing => {
                        path.push(testing);
                        at + 1
                    }
                };
            }
            paths.push(path);
            if paths.len() + pending.len() > FEW_PATHS {
                return None;
            }
        }
        Some(paths)
    }

    /// Whether backtracking could do the same work twice often enough to matter.
    pub fn branches_much(&self) -> bool {
        let mut ways = vec![0usize; self.instructions.len() + 1];
        for (at, instruction) in self.instructions.iter().enumerate().rev() {
            let from = |to: u32| if to as usize > at { ways[to as usize] } else { usize::MAX };
            ways[at] = match instruction {
                Instruction::Accept => 1,
                Instruction::Jump(to) => from(*to),
                Instruction::Split(first, second) => from(*first).saturating_add(from(*second)),
                Instruction::Gap(limit) => ways[at + 1].saturating_mul(*limit as usize + 1),
                Instruction::Token(_, agreements) if !agreements.is_empty() => {
                    ways[at + 1].saturating_mul(4)
                }
                Instruction::Context { agrees: true, .. } => ways[at + 1].saturating_mul(4),
                _ => ways[at + 1],
            };
        }
        ways[0] > FEW_PATHS
    }
}
