//! Tries a test on one token of a document.

use crate::engine::program::token_test::{Atom, Group, TokenTest};
use crate::engine::scan::Scan;
use crate::syntax::Readings;
use crate::text::{Reading, Tags, Token};

impl Atom {
    #[inline]
    fn holds(&self, scan: &Scan, token: &Token, reading: Option<&Reading>) -> bool {
        match self {
            Self::Word(literal) => literal.matches(token),
            Self::WordRegex(regex) => regex.is_match(&*scan.document.word(token).normal),
            Self::Trait(traits) => token.traits.has(*traits),
            Self::Tags(tags) => reading.is_some_and(|reading| reading.tags & tags != 0),
            Self::Lemma(key) => reading.is_some_and(|reading| reading.lemma_key == *key),
            Self::LemmaRegex(regex) => {
                reading.is_some_and(|reading| regex.is_match(&*reading.lemma))
            }
        }
    }
}

#[inline(always)]
fn all_hold(groups: &[Group], scan: &Scan, token: &Token, reading: Option<&Reading>) -> bool {
    groups.iter().all(|group| {
        group.iter().any(|(negated, atom)| atom.holds(scan, token, reading) != *negated)
    })
}

impl TokenTest {
    #[inline]
    pub fn matches(&self, scan: &Scan, index: u32) -> bool {
        match self {
            Self::Word(literal) => literal.matches(scan.document.token(index)),
            _ => self.matches_slowly(scan, index),
        }
    }

    fn matches_slowly(&self, scan: &Scan, index: u32) -> bool {
        let token = scan.document.token(index);
        match self {
            Self::Word(literal) => literal.matches(token),
            Self::AnyOf(tests) => tests.iter().any(|test| test.matches(scan, index)),
            Self::Tagged { key, negated } => (scan.tag_key(index) == Some(*key)) != *negated,
            Self::Groups { spelling, .. } if !all_hold(spelling, scan, token, None) => false,
            Self::Groups { reading: groups, .. } if groups.is_empty() => true,
            Self::Groups { reading: groups, readings, .. } => {
                let passes = |reading| all_hold(groups, scan, token, reading);
                match (scan.readings(token), readings) {
                    ([], _) => passes(None),
                    ([best, ..], Readings::Best) => passes(Some(best)),
                    (all, Readings::Any) => all.iter().map(Some).any(passes),
                    (all, Readings::Every) => all.iter().map(Some).all(passes),
                }
            }
        }
    }

    /// The tags of each reading by which a matching token passes.
    pub fn passing_tags(&self, scan: &Scan, index: u32) -> smallvec::SmallVec<[Tags; 4]> {
        let token = scan.document.token(index);
        let all = scan.readings(token);
        match self {
            _ if all.is_empty() => smallvec::smallvec![0],
            Self::Groups { readings: Readings::Best, .. } => smallvec::smallvec![all[0].tags],
            Self::Groups { reading: groups, .. } => all
                .iter()
                .filter(|reading| all_hold(groups, scan, token, Some(reading)))
                .map(|reading| reading.tags)
                .collect(),
            _ => all.iter().map(|reading| reading.tags).collect(),
        }
    }
}
