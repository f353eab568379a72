//! A cheap gate that dismisses most rows before a costly learner sees them.

use serde::{Deserialize, Serialize};

use super::Member;
use crate::learn::classifier::{Batch, Model, Scorer};
use crate::learn::learner::{Composite, Job};
use crate::learn::scratch::with_zeros;
use crate::learn::settings::out_of_range;
use crate::learn::{Classifier, LearnError, Learner, Row};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cascade {
    name: Option<String>,
    gate: Box<Learner>,
    #[serde(default = "default_floor")]
    floor: f64,
    then: Box<Learner>,
}

fn default_floor() -> f64 {
    0.01
}

impl Composite for Cascade {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn problems(&self, feature_names: &[String]) -> Vec<String> {
        let mut problems =
            [self.gate.validate(feature_names), self.then.validate(feature_names)].concat();
        problems.extend(out_of_range("floor", &self.floor, 0.0, 0.5));
        if !self.gate.is_linear() {
            problems.push("`gate` must be svm, logistic or ridge".into());
        }
        problems
    }

    fn train(&self, job: Job) -> Result<Classifier, LearnError> {
        if job.examples.classes.len() != 2 {
            return Err(LearnError::CascadeClasses(job.examples.classes.len()));
        }
        let gate = self.gate.train(job)?;
        let floor = self.floor as f32;
        let mut scores = Vec::new();
        gate.predict(&job.examples.rows, &mut scores);
        let passed = job.examples.subset(|row| scores[2 * row + 1] >= floor);
        let then = if !passed.rows.is_empty() {
            self.then.train(Job { examples: &passed, ..job })?
        } else if job.examples.labels.contains(&1) {
            return Err(LearnError::ClosedGate);
        } else {
            // With no positive example, the gate is right to dismiss every row.
            gate.clone()
        };
        Ok(Classifier::new(Model::Gated(Box::new(Gated { gate, floor, then })), 2))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gated {
    pub gate: Classifier,
    pub floor: f32,
    then: Classifier,
}

impl Gated {
    fn passes(&self, scores: &[f32]) -> bool {
        scores[1] >= self.floor
    }
}

impl Scorer for Gated {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        classes == 2 && self.gate.is_sound(columns, 2) && self.then.is_sound(columns, 2)
    }

    fn score(&self, rows: &[Row], _: usize, out: &mut [f32]) {
        self.gate.score(rows, out);
        let gated = rows.iter().zip(out.chunks(2));
        let passed: Batch =
            gated.filter(|(_, scores)| self.passes(scores)).map(|(&row, _)| row).collect();
        if !passed.is_empty() {
            with_zeros(2 * passed.len(), |answers| {
                self.then.score(&passed, answers);
                let passed_scores = out.chunks_mut(2).filter(|scores| self.passes(scores));
                for (scores, answer) in passed_scores.zip(answers.chunks(2)) {
                    scores.copy_from_slice(answer);
                }
            });
        }
    }

    /// The gate only dismisses the plain cases, so all importance goes to the part behind it.
    fn parts(&self) -> Vec<(f32, &Classifier)> {
        vec![(0.0, &self.gate), (1.0, &self.then)]
    }

    fn contributions(&self, row: Row, class: usize) -> Vec<(u32, f32)> {
        let mut scores = [0.0; 2];
        self.gate.predict_row(row, &mut scores);
        let decider = if self.passes(&scores) { &self.then } else { &self.gate };
        decider.contributions(row, class)
    }

    fn members(&self) -> &[Member] {
        self.then.scorer().members()
    }
}
