//! A network that reads a whole document and scores its tree: where units start, where each span
//! splits, and how its two sides are related.
//!
//! A bidirectional LSTM runs over the tokens of each paragraph. A unit is the mean, the first and the
//! last of its tokens' states, and a second LSTM runs over the units. The three losses are summed.

mod gradient;
mod layers;
mod model;
mod pair;
#[cfg(test)]
mod tests;
mod train;

use std::ops::Range;

use serde::Deserialize;

pub use self::model::{Question, TokenStates, TreeNetwork, UnitStates};
pub use self::train::Start;
use super::body::MAX_WIDTH;
use crate::learn::rows::Rows;
use crate::learn::settings::out_of_range;

/// What one level of [`Passage::vectors`] is worth.
pub const VECTOR_STEP: f32 = 1.0 / 512.0;

/// Some tokens in a row.
#[derive(Default)]
pub struct Passage {
    pub rows: Rows,
    /// The same number for each token.
    pub vectors: Vec<i16>,
    /// They tile the tokens, and each is read apart from the others.
    pub sequences: Vec<Range<usize>>,
}

/// Where a unit lies.
#[derive(Clone)]
pub struct UnitLayout {
    /// Never empty.
    pub tokens: Range<usize>,
    /// The numbers of the sentence and the paragraph that it starts in.
    pub sentence: u32,
    pub paragraph: u32,
}

/// The units `first..=split` beside the units `split + 1..=last`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub first: usize,
    pub split: usize,
    pub last: usize,
}

impl Split {
    /// Every way to split the units `first..=last`, from the left.
    pub fn all(first: usize, last: usize) -> impl Iterator<Item = Self> {
        (first..last).map(move |split| Self { first, split, last })
    }
}

/// A document to learn from.
pub struct TreeExample {
    pub passage: Passage,
    pub units: Vec<UnitLayout>,
    /// With its class, if that is to be learnt.
    pub nodes: Vec<(Split, Option<usize>)>,
    /// How many times an epoch it is read, on average.
    pub weight: f32,
}

/// `docs/learners.md` explains each setting.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NetworkSettings {
    pub members: usize,
    pub feature_width: usize,
    pub input_width: usize,
    pub token_width: usize,
    pub unit_width: usize,
    pub split_width: usize,
    pub relation_width: usize,
    pub max_columns: usize,
    pub epochs: usize,
    /// Tokens in a step.
    pub batch: usize,
    pub rate: f64,
    pub input_rate: f64,
    pub dropout: f64,
    pub input_dropout: f64,
    /// The language whose network of the same name it goes on from.
    pub start_from: Option<String>,
}

impl Default for NetworkSettings {
    fn default() -> Self {
        Self {
            members: 1,
            feature_width: 32,
            input_width: 192,
            token_width: 128,
            unit_width: 192,
            split_width: 96,
            relation_width: 128,
            max_columns: 6000,
            epochs: 8,
            batch: 600,
            rate: 0.0015,
            input_rate: 0.03,
            dropout: 0.25,
            input_dropout: 0.25,
            start_from: None,
        }
    }
}

impl NetworkSettings {
    /// What is wrong with them, in a user's words.
    pub fn problems(&self) -> Vec<String> {
        let widths = [
            ("feature_width", self.feature_width),
            ("input_width", self.input_width),
            ("token_width", self.token_width),
            ("unit_width", self.unit_width),
            ("split_width", self.split_width),
            ("relation_width", self.relation_width),
        ];
        let mut problems = Vec::new();
        for (name, width) in widths {
            problems.push(out_of_range(name, &width, 2.0, MAX_WIDTH as f64));
        }
        problems.extend([
            out_of_range("members", &self.members, 1.0, 16.0),
            out_of_range("max_columns", &self.max_columns, 1.0, 1e6),
            out_of_range("epochs", &self.epochs, 1.0, 1000.0),
            out_of_range("batch", &self.batch, 1.0, 1e5),
            out_of_range("rate", &self.rate, 1e-6, 1.0),
            out_of_range("input_rate", &self.input_rate, 1e-6, 10.0),
            out_of_range("dropout", &self.dropout, 0.0, 0.9),
            out_of_range("input_dropout", &self.input_dropout, 0.0, 0.9),
        ]);
        problems.into_iter().flatten().collect()
    }
}
