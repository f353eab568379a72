//! Places. A feature that lists several has a version for each combination of them.

use super::Compiler;
use super::pattern::Dialect;
use crate::engine::program::expression::Place;
use crate::engine::program::matcher::Matcher;
use crate::engine::program::slot::Slot;
use crate::limits::{FEATURE_PLACES, REPEATS, RULE_NESTING};
use crate::syntax::{self, At, Move, Step, Subject};
use crate::text::Unit;

/// One thing for each combination of listed places, with those places in words.
pub(super) type Versions<T> = Vec<(String, T)>;

impl Compiler<'_> {
    pub(super) fn place(
        &mut self,
        place: &syntax::Place,
        subject: Option<Subject>,
    ) -> Versions<Place> {
        let mut steps: Vec<Versions<Step<_>>> = Vec::new();
        for step in place.steps.iter().rev() {
            steps.push(match step {
                Step::Move(Move::Left | Move::Right) if subject != Some(Subject::Pair) => {
                    self.diagnostics.error(
                        place.at,
                        "only a pair has a `left` and a `right`",
                        "write `previous token`, `next clause` or the like",
                    );
                    Vec::new()
                }
                Step::Move(Move::Edge { count, .. }) if !(1..=REPEATS).contains(count) => {
                    self.diagnostics.error(
                        place.at,
                        format!("this count must be from 1 to {REPEATS}"),
                        "write a count such as `first 3 words`",
                    );
                    Vec::new()
                }
                Step::Tokens(from, to)
                    if from > to || to.abs_diff(*from) as usize >= FEATURE_PLACES =>
                {
                    self.diagnostics.error(
                        place.at,
                        format!("a range of tokens holds from 1 to {FEATURE_PLACES}"),
                        "put the smaller number first, as in `-2..2`",
                    );
                    Vec::new()
                }
                Step::Move(Move::Enclosing(Unit::Token | Unit::Word))
                    if steps.is_empty() && subject == Some(Subject::TOKEN) =>
                {
                    continue;
                }
                Step::Move(step) => vec![(String::new(), Step::Move(*step))],
                Step::Match { pattern, last } => vec![(
                    String::new(),
                    Step::Match {
                        pattern: self.whole_pattern(pattern, Dialect::Rules),
                        last: *last,
                    },
                )],
                Step::Tokens(from, to) => (*from..=*to)
                    .map(|offset| (format!("token {offset:+}"), Step::Move(Move::Token(offset))))
                    .collect(),
            });
        }
        let name = |token: String| match (token.is_empty(), place.steps.len()) {
            (true, _) => place.text.clone(),
            (false, 1) => token,
            (false, _) => format!("{token} in {}", place.text),
        };
        let mut versions = Vec::new();
        for (token, steps) in self.combinations(steps, place.at) {
            versions.push((name(token), Place { slot: self.slot_of_place(&steps), steps }));
        }
        versions
    }

    fn slot_of_place(&mut self, steps: &[Step<Matcher>]) -> Option<Slot> {
        let mut moves = Vec::new();
        for step in steps {
            let Step::Move(step) = step else { return None };
            moves.push(*step);
        }
        Some(Slot(self.places.insert_full(moves).0 as u32))
    }

    pub(super) fn combinations<T: Clone>(
        &mut self,
        lists: Vec<Versions<T>>,
        at: At,
    ) -> Versions<Vec<T>> {
        if lists.len() > RULE_NESTING {
            self.diagnostics.error(
                at,
                format!("`of` and `by` may join {RULE_NESTING} things"),
                "split it into several features",
            );
            return Vec::new();
        }
        let mut all: Versions<Vec<T>> = vec![(String::new(), Vec::new())];
        for list in lists {
            if all.len() * list.len() > FEATURE_PLACES {
                self.diagnostics.error(
                    at,
                    format!("a feature may read {FEATURE_PLACES} combinations of places"),
                    "split it into several features",
                );
                return Vec::new();
            }
            let extend = |(name, chosen): &(String, Vec<T>), (more, next): &(String, T)| {
                let separator = if name.is_empty() || more.is_empty() { "" } else { ", " };
                (format!("{name}{separator}{more}"), chosen.iter().chain([next]).cloned().collect())
            };
            all = all
                .iter()
                .flat_map(|so_far| list.iter().map(move |next| extend(so_far, next)))
                .collect();
        }
        all
    }
}
