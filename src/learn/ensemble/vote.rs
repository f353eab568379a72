//! Voting.

use serde::{Deserialize, Serialize};

use super::member::{Member, are_sound, member_problems, shares, train_members};
use crate::learn::classifier::{Model, Scorer};
use crate::learn::learner::{Composite, Job};
use crate::learn::scratch::with_zeros;
use crate::learn::settings::out_of_range;
use crate::learn::{Classifier, LearnError, Learner, Row, best_class};

/// How far a tie in a hard vote is tipped.
const TIE_BREAK: f32 = 1e-3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum VoteKind {
    /// Each member votes for one class.
    Hard,
    /// The members' probabilities are averaged.
    #[default]
    Soft,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vote {
    name: Option<String>,
    #[serde(default)]
    kind: VoteKind,
    members: Vec<Learner>,
    #[serde(default)]
    weights: Vec<f64>,
}

impl Composite for Vote {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn problems(&self, feature_names: &[String]) -> Vec<String> {
        let mut problems = member_problems(&self.members, feature_names);
        problems.extend(
            self.weights.iter().filter_map(|weight| out_of_range("weights", weight, 1e-6, 1e6)),
        );
        let (weights, members) = (self.weights.len(), self.members.len());
        if weights != 0 && weights != members {
            problems.push(format!(
                "`weights` needs one number for each member: {members}, not {weights}"
            ));
        }
        problems
    }

    fn train(&self, job: Job) -> Result<Classifier, LearnError> {
        let voting =
            Voting { kind: self.kind, members: train_members(&self.members, &self.weights, job)? };
        Ok(Classifier::new(Model::Voting(voting), job.examples.classes.len()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Voting {
    kind: VoteKind,
    members: Vec<Member>,
}

impl Scorer for Voting {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        are_sound(&self.members, columns, classes)
    }

    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]) {
        out.fill(0.0);
        with_zeros(out.len(), |scores| {
            for member in &self.members {
                member.classifier.score(rows, scores);
                if self.kind == VoteKind::Hard {
                    for row_scores in scores.chunks_mut(classes) {
                        harden(row_scores);
                    }
                }
                for (sum, score) in out.iter_mut().zip(&*scores) {
                    *sum += member.share * score;
                }
            }
        });
        if self.kind == VoteKind::Hard && classes == 2 {
            // The second class needs a strict majority.
            for tie in out.chunks_mut(2).filter(|scores| (scores[0] - scores[1]).abs() < 1e-6) {
                tie.copy_from_slice(&[0.5 + TIE_BREAK, 0.5 - TIE_BREAK]);
            }
        }
    }

    fn parts(&self) -> Vec<(f32, &Classifier)> {
        shares(&self.members)
    }

    fn members(&self) -> &[Member] {
        &self.members
    }
}

/// Gives the vote to the best class. Among more than two, a trace of the probabilities is left to
/// break ties.
fn harden(scores: &mut [f32]) {
    let best = best_class(scores);
    let trace = if scores.len() == 2 { 0.0 } else { TIE_BREAK };
    for score in scores.iter_mut() {
        *score *= trace;
    }
    scores[best] += 1.0 - trace;
}
