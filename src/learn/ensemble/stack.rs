//! A learner that is trained on its members' held-out scores.

use serde::{Deserialize, Serialize};

use super::held_out::{default_folds, held_out_scores};
use super::member::{Member, are_sound, member_names, member_problems, shares, train_members};
use crate::learn::classifier::{Batch, Model, Scorer};
use crate::learn::learner::{Composite, Job};
use crate::learn::link::outputs;
use crate::learn::scratch::with_zeros;
use crate::learn::settings::out_of_range;
use crate::learn::{Classifier, Examples, LearnError, Learner, Row, Rows};

/// Probabilities are kept this far from 0 and 1, so that their logits are finite.
const LEAST_PROBABILITY: f32 = 1e-4;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    name: Option<String>,
    members: Vec<Learner>,
    #[serde(default = "default_folds")]
    folds: usize,
    by: Box<Learner>,
}

impl Composite for Stack {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn problems(&self, feature_names: &[String]) -> Vec<String> {
        let mut problems = member_problems(&self.members, feature_names);
        problems.extend(out_of_range("folds", &self.folds, 2.0, 100.0));
        problems.extend(self.by.validate(&member_names(&self.members)));
        problems
    }

    fn train(&self, job: Job) -> Result<Classifier, LearnError> {
        let count = job.examples.rows.len();
        let classes = job.examples.classes.len();
        for member in &self.members {
            member.check_size(count)?;
        }
        self.by.check_size(count)?;
        let width = self.members.len() * outputs(classes);
        let mut entries = vec![(0, 0.0); count * width];
        for (index, member) in self.members.iter().enumerate() {
            // Scores on its own training rows would make `by` trust the member that overfits most.
            let scores = held_out_scores(member, self.folds, job)?;
            write_logits(&scores, classes, index, self.members.len(), &mut entries);
        }
        let rows: Rows = entries.chunks(width).collect();
        let examples = Examples {
            column_features: (0..width).map(|column| (column / outputs(classes)) as u16).collect(),
            feature_names: member_names(&self.members),
            ..job.examples.with_rows(rows)
        };
        let by = self.by.train(Job { examples: &examples, selected: None, ..job })?;
        let stacked = Stacked { members: train_members(&self.members, &[], job)?, by };
        Ok(Classifier::new(Model::Stacked(Box::new(stacked)), classes))
    }
}

/// Fills one member's columns in the dense rows that `by` reads.
fn write_logits(
    scores: &[f32],
    classes: usize,
    member: usize,
    members: usize,
    entries: &mut [(u32, f32)],
) {
    let width = outputs(classes);
    for (scores, row) in scores.chunks(classes).zip(entries.chunks_mut(members * width)) {
        for (column, score) in (member * width..).zip(&scores[classes - width..]) {
            let score = score.clamp(LEAST_PROBABILITY, 1.0 - LEAST_PROBABILITY);
            row[column] = (column as u32, (score / (1.0 - score)).ln());
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stacked {
    members: Vec<Member>,
    by: Classifier,
}

impl Scorer for Stacked {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        are_sound(&self.members, columns, classes)
            && self.by.is_sound(self.members.len() * outputs(classes), classes)
    }

    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]) {
        let width = self.members.len() * outputs(classes);
        let mut entries =
            smallvec::SmallVec::<[(u32, f32); 256]>::from_elem((0, 0.0), rows.len() * width);
        with_zeros(out.len(), |scores| {
            for (index, member) in self.members.iter().enumerate() {
                member.classifier.score(rows, scores);
                write_logits(scores, classes, index, self.members.len(), &mut entries);
            }
        });
        self.by.score(&entries.chunks(width).collect::<Batch>(), out);
    }

    fn reads_neighbours(&self) -> bool {
        self.members.iter().any(|member| member.classifier.scorer().reads_neighbours())
            || self.by.scorer().reads_neighbours()
    }

    fn parts(&self) -> Vec<(f32, &Classifier)> {
        shares(&self.members)
    }

    fn members(&self) -> &[Member] {
        &self.members
    }
}
