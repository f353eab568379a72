//! Tests on one token.

use regex_automata::meta::Regex;

use crate::syntax::Readings;
use crate::text::{Tags, Token, Traits};

/// A word or mark of a phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Literal {
    pub key: u64,
    pub kept_apart: bool,
    pub clitic: bool,
}

impl Literal {
    #[inline]
    pub fn matches(self, token: &Token) -> bool {
        token.key == self.key
            && (self.kept_apart || !token.traits.has(Traits::KEPT_APART))
            && (!self.clitic || token.traits.has(Traits::CLITIC))
    }
}

#[derive(Debug, Clone)]
pub enum Atom {
    Word(Literal),
    WordRegex(Regex),
    Trait(Traits),
    /// Any of these tags.
    Tags(Tags),
    Lemma(u64),
    LemmaRegex(Regex),
}

impl Atom {
    pub fn needs_reading(&self) -> bool {
        matches!(self, Self::Tags(_) | Self::Lemma(_) | Self::LemmaRegex(_))
    }
}

/// Atoms, each with whether it is negated, of which one must hold.
pub type Group = Vec<(bool, Atom)>;

#[derive(Debug, Clone)]
pub enum TokenTest {
    Word(Literal),
    /// Groups that all must hold. Those on the spelling come first, and spare most words their
    /// analysis.
    Groups {
        spelling: Vec<Group>,
        reading: Vec<Group>,
        readings: Readings,
    },
    AnyOf(Vec<TokenTest>),
    /// The tag that a model or a correction gave the token.
    Tagged {
        key: u64,
        negated: bool,
    },
}

impl TokenTest {
    /// The words and lemmas of which a matching token must have one, if the test names them.
    pub fn named_atoms(&self) -> Option<&Group> {
        let Self::Groups { spelling, reading, .. } = self else { return None };
        let is_named = |(negated, atom): &(bool, Atom)| {
            !negated && matches!(atom, Atom::Word(_) | Atom::Lemma(_))
        };
        spelling.iter().chain(reading).find(|group| group.iter().all(is_named))
    }
}
