//! A trained network. Its members' probabilities are averaged.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::gradient::{Pass, Targets};
use super::layers::{Dropout, Layers, Sizes, tamed};
use super::pair::PairLayer;
use super::{Passage, Split, UnitLayout};
use crate::learn::link::{sigmoid, softmax};
use crate::learn::neural::affine::add_scaled;
use crate::learn::quantised::Quantised;
use crate::learn::simd::vectorised;

/// So many parameters share a step when they are stored.
const RUN: usize = 64;
/// An LSTM's state lies between -1 and 1, and is kept at one byte a number.
const STATE_LEVELS: f32 = 127.0;

#[derive(Serialize, Deserialize)]
pub struct TreeNetwork {
    pub(super) sizes: Sizes,
    pub(super) members: Vec<Member>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Member {
    stored: Quantised,
    pub embedding: Quantised,
    #[serde(skip)]
    parameters: OnceLock<Vec<f32>>,
}

impl Member {
    pub fn new(mut parameters: Vec<f32>, vectors: &[f32], width: usize) -> Self {
        parameters.resize(parameters.len().next_multiple_of(RUN), 0.0);
        let (stored, embedding) =
            (Quantised::new(&parameters, RUN), Quantised::new(vectors, width));
        Self { stored, embedding, parameters: OnceLock::new() }
    }

    pub fn parameters(&self) -> &[f32] {
        self.parameters.get_or_init(|| self.stored.weights())
    }

    fn features(&self, passage: &Passage, width: usize) -> Vec<f32> {
        let mut features = vec![0.0; passage.rows.len() * width];
        vectorised(
            #[inline(always)]
            || {
                for (row, sums) in passage.rows.iter().zip(features.chunks_mut(width)) {
                    let lines = row.iter().map(|(column, value)| (*column as usize, tamed(*value)));
                    self.embedding.add_lines(lines, sums);
                }
            },
        );
        features
    }
}

/// What the network has made of a document's tokens.
#[derive(Default)]
pub struct TokenStates {
    /// For each token, the probability that a unit starts there.
    pub boundaries: Vec<f32>,
    /// For each member.
    states: Vec<Vec<i8>>,
}

/// What it has made of its units.
pub struct UnitStates {
    units: Vec<UnitLayout>,
    layers: Layers,
    /// For each member, the projections for splits and those for classes.
    projected: Vec<[Vec<f32>; 2]>,
}

/// An answer whose reasons are asked for.
#[derive(Clone, Copy)]
pub enum Question {
    Boundary(usize),
    Split(Split),
    Class(Split, usize),
}

/// How much one input raises an answer's log-odds, to a first approximation.
pub struct Contribution {
    pub token: usize,
    /// `None` for the token's vectors.
    pub column: Option<u32>,
    pub effect: f32,
}

impl TreeNetwork {
    /// Whether it fits that many columns and classes and is whole.
    pub fn is_sound(&self, columns: usize, classes: usize) -> bool {
        let is_whole = |member: &Member| {
            member.stored.has_shape(self.sizes.layers().parameters.div_ceil(RUN), RUN)
                && member.embedding.has_shape(columns, self.sizes.feature)
        };
        self.sizes.are_sound()
            && self.sizes.classes == classes
            && !self.members.is_empty()
            && self.members.iter().all(is_whole)
    }

    /// The numbers that it takes for each token in [`Passage::vectors`].
    pub fn vector_width(&self) -> usize {
        self.sizes.centres.len()
    }

    /// Reads the next tokens of a document.
    pub fn read_tokens(&self, passage: &Passage, read: &mut TokenStates) {
        let (layers, vectors) = (self.sizes.layers(), self.sizes.standardised(&passage.vectors));
        let start = read.boundaries.len();
        read.boundaries.resize(start + passage.rows.len(), 0.0);
        read.states.resize(self.members.len(), Vec::new());
        for (member, states) in self.members.iter().zip(&mut read.states) {
            let inputs = [&vectors[..], &member.features(passage, self.sizes.feature)];
            let pass = layers.read_tokens(
                member.parameters(),
                inputs,
                &passage.sequences,
                &mut Dropout::none(),
            );
            // Adding a half before the cast rounds, and the offset keeps the number positive for that.
            states.extend(
                pass.states.iter().map(|state| ((state * STATE_LEVELS + 128.5) as i32 - 128) as i8),
            );
            for (mean, logit) in read.boundaries[start..].iter_mut().zip(pass.boundary_logits) {
                *mean += sigmoid(logit) / self.members.len() as f32;
            }
        }
    }

    pub fn read_units(&self, tokens: &TokenStates, units: Vec<UnitLayout>) -> UnitStates {
        let (layers, width) = (self.sizes.layers(), 2 * self.sizes.token);
        let mut projected = Vec::new();
        for (member, levels) in self.members.iter().zip(&tokens.states) {
            let (mut pooled, mut states) = (Vec::new(), Vec::new());
            for (number, unit) in units.iter().enumerate() {
                let own = &levels[unit.tokens.start * width..unit.tokens.end * width];
                states.clear();
                states.extend(own.iter().map(|level| f32::from(*level) * (1.0 / STATE_LEVELS)));
                layers.pool(&states, &units, number, &mut pooled);
            }
            let states =
                layers.read_units(member.parameters(), &pooled, &mut Dropout::none()).states;
            projected.push(
                [layers.split, layers.relation]
                    .map(|layer| layer.project(member.parameters(), &states)),
            );
        }
        UnitStates { units, layers, projected }
    }

    /// The probability of each of these splits of one span, given that it is one of them.
    pub fn splits(&self, read: &UnitStates, splits: &[Split]) -> Vec<f32> {
        self.mean_probabilities(read, read.layers.split, 0, splits)
    }

    pub fn classes(&self, read: &UnitStates, node: Split) -> Vec<f32> {
        self.mean_probabilities(read, read.layers.relation, 1, &[node])
    }

    fn mean_probabilities(
        &self,
        read: &UnitStates,
        layer: PairLayer,
        projection: usize,
        splits: &[Split],
    ) -> Vec<f32> {
        let (mut mean, mut logits) = (vec![0.0; splits.len() * layer.output.outputs], Vec::new());
        for (member, projected) in self.members.iter().zip(&read.projected) {
            let hidden =
                layer.hidden(member.parameters(), &projected[projection], &read.units, splits);
            layer.output.forward(member.parameters(), &hidden, &mut logits);
            softmax(&mut logits);
            add_scaled(&mut mean, 1.0 / self.members.len() as f32, &logits);
        }
        mean
    }

    /// Each input times the gradient of the answer's log-odds.
    pub fn contributions(
        &self,
        passage: &Passage,
        units: &[UnitLayout],
        question: Question,
    ) -> Vec<Contribution> {
        let mut targets = Targets { by_odds: true, ..Targets::default() };
        match question {
            Question::Boundary(token) => targets.boundaries.push((token, true)),
            Question::Split(split) => targets.splits.push(split),
            Question::Class(node, class) => targets.classes.push((node, class)),
        }
        let mut all = Vec::new();
        for (token, row) in passage.rows.iter().enumerate() {
            let columns = row.iter().map(|(column, _)| Some(*column)).chain([None]);
            all.extend(columns.map(|column| Contribution { token, column, effect: 0.0 }));
        }
        let (layers, vectors) = (&self.sizes.layers(), &self.sizes.standardised(&passage.vectors));
        let Sizes { feature: width, input, .. } = self.sizes;
        for member in &self.members {
            let (parameters, features) = (member.parameters(), &member.features(passage, width));
            let pass = Pass {
                layers,
                parameters,
                vectors,
                features,
                sequences: &passage.sequences,
                units,
                targets: &targets,
            };
            let gradient = pass.run(&mut Dropout::none(), &mut vec![0.0; parameters.len()]);
            let mut images = vec![0.0; gradient.d_sums.len()];
            if !vectors.is_empty() {
                layers.from_vectors.forward(parameters, vectors, &mut images);
            }
            let mut values = passage.rows.entries().iter().map(|(_, value)| tamed(*value));
            for Contribution { token, column, effect } in &mut all {
                let loss = match column {
                    Some(column) => {
                        let line = member.embedding.line(*column as usize);
                        values.next().unwrap_or(0.0)
                            * dot(line, &gradient.d_features[*token * width..])
                    }
                    None => dot(
                        images[*token * input..][..input].iter().copied(),
                        &gradient.d_sums[*token * input..],
                    ),
                };
                *effect -= loss / self.members.len() as f32;
            }
        }
        all
    }
}

fn dot(one: impl Iterator<Item = f32>, other: &[f32]) -> f32 {
    one.zip(other).map(|(one, other)| one * other).sum()
}
