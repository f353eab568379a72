//! A trained model.

use std::cell::Cell;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use smallvec::SmallVec;

use super::ensemble::{Gated, Member, Stacked, Voting};
use super::kernel::Kernel;
use super::linear::Linear;
use super::link::normalise;
use super::neural::{Neural, rows_around};
use super::trees::Trees;
use super::{Row, Rows};

/// How deep classifiers may lie within each other in a saved model.
const MAX_DEPTH: usize = 64;

/// Gives each row a probability for each class. It is saved with postcard; check a loaded one with
/// [`Self::is_sound`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Classifier {
    classes: usize,
    /// The classes that the model knows, ascending. The others had no training rows and get
    /// probability 0.
    present: Vec<u32>,
    #[serde(deserialize_with = "within_depth")]
    model: Model,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Model {
    Prior(Prior),
    Linear(Linear),
    Trees(Box<Trees>),
    Voting(Voting),
    Stacked(Box<Stacked>),
    Gated(Box<Gated>),
    Neural(Box<Neural>),
    Kernel(Box<Kernel>),
}

pub(super) type Batch<'a> = SmallVec<[Row<'a>; 16]>;

/// What every kind of model does. `classes` counts the classes that it knows.
pub(super) trait Scorer {
    fn is_sound(&self, columns: usize, classes: usize) -> bool;

    /// Overwrites `out`, which holds `classes` numbers for each row.
    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]);

    /// The classifiers within it that read the caller's columns, each with its share of an
    /// explanation.
    fn parts(&self) -> Vec<(f32, &Classifier)> {
        Vec::new()
    }

    /// Whether a row's scores depend on the other rows of its batch.
    fn reads_neighbours(&self) -> bool {
        self.parts().iter().any(|(_, part)| part.scorer().reads_neighbours())
    }

    /// Every column that it reads itself, with its importance on any scale.
    fn importances(&self) -> Vec<(u32, f32)> {
        Vec::new()
    }

    /// A column may come more than once.
    fn contributions(&self, row: Row, class: usize) -> Vec<(u32, f32)> {
        let mut contributions = Vec::new();
        for (share, part) in self.parts() {
            for (column, contribution) in part.contributions(row, class) {
                contributions.push((column, contribution * share));
            }
        }
        contributions
    }

    fn members(&self) -> &[Member] {
        &[]
    }
}

impl Classifier {
    pub(super) fn new(model: Model, classes: usize) -> Self {
        Self::over_present(model, (0..classes as u32).collect(), classes)
    }

    /// Gives all classes the same probability. It stands in a model that has no learner.
    pub fn uniform(classes: usize) -> Self {
        Self::new(Model::prior(&vec![1.0; classes]), classes)
    }

    pub(super) fn over_present(model: Model, present: Vec<u32>, classes: usize) -> Self {
        Self { classes, present, model }
    }

    pub(super) fn scorer(&self) -> &dyn Scorer {
        match &self.model {
            Model::Prior(model) => model,
            Model::Linear(model) => model,
            Model::Trees(model) => &**model,
            Model::Voting(model) => model,
            Model::Stacked(model) => &**model,
            Model::Gated(model) => &**model,
            Model::Neural(model) => &**model,
            Model::Kernel(model) => &**model,
        }
    }

    /// Whether it fits that many columns and classes and is whole. If so, no method panics or
    /// loops.
    pub fn is_sound(&self, columns: usize, classes: usize) -> bool {
        self.classes == classes
            && self.present.is_sorted_by(|a, b| a < b)
            && self.present.last().is_some_and(|&last| (last as usize) < classes)
            && self.scorer().is_sound(columns, self.present.len())
    }

    pub fn classes(&self) -> usize {
        self.classes
    }

    /// Replaces `out` by each row's probabilities in turn. A recurrent model reads the rows as one
    /// sequence.
    pub fn predict(&self, rows: &Rows, out: &mut Vec<f32>) {
        out.resize(rows.len() * self.classes, 0.0);
        self.score(&rows.iter().collect::<Batch>(), out);
    }

    /// `out` must have a place for each class.
    pub fn predict_row(&self, row: Row, out: &mut [f32]) {
        self.score(&[row], &mut out[..self.classes]);
    }

    pub(super) fn score(&self, rows: &[Row], out: &mut [f32]) {
        let known = self.present.len();
        self.scorer().score(rows, known, &mut out[..rows.len() * known]);
        if known < self.classes {
            out[rows.len() * known..].fill(0.0);
            // Scores only move towards the end, so going backwards overwrites none that is still to
            // move.
            for index in (0..rows.len() * known).rev() {
                let score = std::mem::take(&mut out[index]);
                out[index / known * self.classes + self.present[index % known] as usize] = score;
            }
        }
    }

    fn known_class(&self, class: usize) -> Option<usize> {
        self.present.binary_search(&u32::try_from(class).ok()?).ok()
    }

    /// For a cascade, its gate and the probability of class 1 under which the gate's answer stands.
    pub fn gate(&self) -> Option<(&Classifier, f32)> {
        match &self.model {
            Model::Gated(gated) => Some((&gated.gate, gated.floor)),
            _ => None,
        }
    }

    /// Each member's probabilities for one of the rows; nothing if this is no vote or stack.
    pub fn votes(&self, rows: &Rows, index: usize) -> Vec<(String, Vec<f32>)> {
        if index >= rows.len() {
            return Vec::new();
        }
        let mut votes = Vec::new();
        for Member { name, classifier, .. } in self.scorer().members() {
            let context = if classifier.scorer().reads_neighbours() {
                rows_around(index, rows.len())
            } else {
                index..index + 1
            };
            let batch: Batch = context.clone().map(|row| rows.row(row)).collect();
            let mut scores = vec![0.0; batch.len() * self.classes];
            classifier.score(&batch, &mut scores);
            let start = (index - context.start) * self.classes;
            votes.push((name.clone(), scores[start..][..self.classes].to_vec()));
        }
        votes
    }

    /// How much each column pushes the row towards the class, in the order of the columns.
    pub fn contributions(&self, row: Row, class: usize) -> Vec<(u32, f32)> {
        let Some(class) = self.known_class(class) else { return Vec::new() };
        let mut sums = BTreeMap::new();
        for (column, contribution) in self.scorer().contributions(row, class) {
            *sums.entry(column).or_insert(0.0) += contribution;
        }
        sums.into_iter().filter(|&(_, sum)| sum != 0.0).collect()
    }

    /// Each column's share in the decisions. The shares sum to 1, unless no column is used.
    pub fn importance(&self, columns: usize) -> Vec<f32> {
        let mut shares = vec![0.0; columns];
        for (weight, leaf) in self.leaves() {
            let importances = leaf.scorer().importances();
            let total = importances.iter().map(|entry| entry.1).sum::<f32>().max(f32::MIN_POSITIVE);
            for (column, importance) in importances {
                if let Some(share) = shares.get_mut(column as usize) {
                    *share += weight * importance / total;
                }
            }
        }
        normalise(&mut shares);
        shares
    }

    /// The column's mean weight for the class over the linear models within; 0 if there is none.
    pub fn weight(&self, column: u32, class: usize) -> f32 {
        let (mut sum, mut count) = (0.0, 0.0_f32);
        for (_, leaf) in self.leaves() {
            if let Model::Linear(linear) = &leaf.model {
                sum += leaf.known_class(class).map_or(0.0, |class| linear.weight(column, class));
                count += 1.0;
            }
        }
        sum / count.max(1.0)
    }

    /// For each column, whether any prediction can depend on it.
    pub fn used_columns(&self, columns: usize) -> Vec<bool> {
        let mut used = vec![false; columns];
        for (_, leaf) in self.leaves() {
            for (column, _) in leaf.scorer().importances() {
                if let Some(is_used) = used.get_mut(column as usize) {
                    *is_used = true;
                }
            }
        }
        used
    }

    /// The classifiers within that have no parts, each with its share of an explanation.
    fn leaves(&self) -> Vec<(f32, &Classifier)> {
        let parts = self.scorer().parts();
        if parts.is_empty() {
            return vec![(1.0, self)];
        }
        let mut leaves = Vec::new();
        for (share, part) in parts {
            for (inner_share, leaf) in part.leaves() {
                leaves.push((share * inner_share, leaf));
            }
        }
        leaves
    }
}

/// Reading a model recurses, so a damaged file could otherwise overflow the stack.
fn within_depth<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Model, D::Error> {
    thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });
    let depth = DEPTH.get();
    if depth == MAX_DEPTH {
        return Err(D::Error::custom("the model's parts are nested too deep"));
    }
    DEPTH.set(depth + 1);
    let model = Model::deserialize(deserializer);
    DEPTH.set(depth);
    model
}

/// The classes' shares of the training rows: all there is to learn from one class or no columns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Prior(Vec<f32>);

impl Model {
    pub fn prior(class_totals: &[f64]) -> Self {
        let mut shares: Vec<f32> = class_totals.iter().map(|&total| total as f32).collect();
        normalise(&mut shares);
        Self::Prior(Prior(shares))
    }
}

impl Scorer for Prior {
    fn is_sound(&self, _: usize, classes: usize) -> bool {
        self.0.len() == classes
    }

    fn score(&self, _: &[Row], classes: usize, out: &mut [f32]) {
        for scores in out.chunks_mut(classes) {
            scores.copy_from_slice(&self.0);
        }
    }
}
