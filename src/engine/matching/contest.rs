//! Every place where an entry's words stand, and what became of each.

use super::lexicon::{LexiconHit, Objection};
use crate::engine::cause::Cause;
use crate::engine::context::Context;
use crate::engine::focus::Focus;
use crate::engine::program::lexicon::{Exclusion, Lexicon};
use crate::engine::scan::Scan;
use crate::engine::values::reason::Failure;
use crate::text::{Span, Traits, Unit};

pub struct Contest<'p> {
    pub hit: LexiconHit,
    pub ruling: Ruling<'p>,
}

pub enum Ruling<'p> {
    Stands,
    /// By the entry's own condition.
    Refused(Failure),
    Excluded(&'p Exclusion),
    /// To this entry, whose match is longer or earlier.
    Lost(usize),
}

impl Lexicon {
    /// The matches in the sentences that reach into `within`, the cancelled ones included.
    pub fn contests(&self, scan: &Scan, within: Span) -> Vec<Contest<'_>> {
        let mut contests: Vec<Contest> = Vec::new();
        for sentence in scan.document.units_in(Unit::Sentence, within) {
            let standing: Vec<LexiconHit> = scan.hits(self.number, sentence).collect();
            for start in sentence.indices() {
                if scan.document.token(start).traits.has(Traits::CLITIC) {
                    continue;
                }
                for hit in self.candidates(scan, start, sentence.end) {
                    contests.extend(self.contest(scan, hit, &standing));
                }
            }
        }
        contests.dedup_by(|one, other| one.hit == other.hit);
        contests
    }

    /// `None` for a match inside a longer one of the same entry, which has lost to no other.
    fn contest(
        &self,
        scan: &Scan,
        mut hit: LexiconHit,
        standing: &[LexiconHit],
    ) -> Option<Contest<'_>> {
        let (objection, focus) = (self.objection(scan, &hit), Focus::Phrase(hit.span(), None));
        for part in &mut hit.parts {
            *part = scan.core_or_marks(*part);
        }
        let ruling = match objection {
            Some(Objection::Condition(condition)) => {
                Ruling::Refused(condition.failure(&Context::new(scan, &focus))?)
            }
            Some(Objection::Exclusion(exclusion)) => Ruling::Excluded(exclusion),
            None if standing.contains(&hit) => Ruling::Stands,
            None => {
                let winner = standing
                    .iter()
                    .find(|other| hit.parts.iter().any(|part| other.touches(*part)))?;
                if winner.entry == hit.entry {
                    return None;
                }
                Ruling::Lost(winner.entry)
            }
        };
        Some(Contest { hit, ruling })
    }

    /// What had the last word on a match: the exclusion, the entry that won, or else its own entry.
    pub fn decider_of(&self, contest: &Contest) -> Cause {
        match contest.ruling {
            Ruling::Excluded(exclusion) => exclusion.cause(),
            Ruling::Lost(winner) => self.entries[winner].cause(),
            Ruling::Stands | Ruling::Refused(_) => self.entries[contest.hit.entry].cause(),
        }
    }
}
