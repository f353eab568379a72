//! Trains the network's members, each by itself: Adam for the layers, AdaGrad for the embeddings,
//! and a mean of the weights over the second half of the training.

use std::sync::atomic::{AtomicUsize, Ordering};

use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::gradient::{Pass, Targets};
use super::layers::{Dropout, Layers, Sizes, tamed};
use super::model::{Member, TreeNetwork};
use super::{NetworkSettings, TreeExample};
use crate::learn::LearnError;
use crate::learn::blob::Blob;
use crate::learn::folds::{child_seed, random};
use crate::learn::neural::adam::Adam;
use crate::learn::neural::affine::add_scaled;
use crate::learn::neural::embedding::{Embedding, SparseGradient};
use crate::learn::quantised::all_finite;
use crate::learn::rows::Rows;

const WARM_UP_STEPS: f32 = 40.0;
/// The share of the learning rates that is left at the end.
const FINAL_RATE_SHARE: f32 = 0.15;
/// A small treebank is cut into smaller batches, so that an epoch has about this many steps.
const LEAST_STEPS: usize = 50;
/// How many times the weights are added to their mean.
const AVERAGED: usize = 20;
/// The standard deviation that each dimension of the vectors is given.
const SPREAD: f32 = 0.5;

/// A trained network to go on from.
pub struct Start<'a> {
    pub network: &'a TreeNetwork,
    /// What each column and each class is there, if it has it.
    pub columns: Vec<Option<usize>>,
    pub classes: Vec<Option<usize>>,
}

struct Training<'a> {
    settings: &'a NetworkSettings,
    examples: &'a [TreeExample],
    sizes: Sizes,
    layers: Layers,
    columns: usize,
    start: Option<Start<'a>>,
}

impl NetworkSettings {
    /// The same network on any number of threads. With a `start`, the widths are that one's.
    pub fn fit(
        &self,
        examples: &[TreeExample],
        [columns, classes]: [usize; 2],
        start: Option<Start>,
        seed: u64,
        progress: &(dyn Fn(&str) + Sync),
    ) -> Result<TreeNetwork, LearnError> {
        if examples.iter().all(|example| example.units.len() < 2 || example.weight <= 0.0) {
            return Err(LearnError::NoExamples);
        }
        let sizes = match &start {
            Some(start) => Sizes { classes, ..start.network.sizes.clone() },
            None => self.sizes(examples, classes),
        };
        let training =
            Training { settings: self, examples, layers: sizes.layers(), sizes, columns, start };
        let done = AtomicUsize::new(0);
        let count_epoch = || {
            let (done, all) = (done.fetch_add(1, Ordering::Relaxed), self.epochs * self.members);
            progress(&format!("the network, epoch {} of {all}", done + 1));
        };
        let train = |number: usize| training.member(number, child_seed(seed, number), &count_epoch);
        let members: Option<Vec<Member>> = (0..self.members).into_par_iter().map(train).collect();
        let reason = "its weights grew without bound: lower `rate` and `input_rate`".into();
        let members = members.ok_or(LearnError::Solver { learner: "the network", reason })?;
        Ok(TreeNetwork { sizes: training.sizes, members })
    }

    fn sizes(&self, examples: &[TreeExample], classes: usize) -> Sizes {
        let tokens: usize = examples.iter().map(|example| example.passage.rows.len()).sum();
        let width =
            examples.iter().map(|example| example.passage.vectors.len()).sum::<usize>() / tokens;
        let (mut sums, mut squares) = (vec![0_i64; width], vec![0_i64; width]);
        for row in examples.iter().flat_map(|example| example.passage.vectors.chunks(width.max(1)))
        {
            for ((sum, square), level) in sums.iter_mut().zip(&mut squares).zip(row) {
                *sum += i64::from(*level);
                *square += i64::from(*level).pow(2);
            }
        }
        let centres: Blob<f32> = sums.iter().map(|sum| *sum as f32 / tokens as f32).collect();
        let factor = |(square, centre): (&i64, &f32)| {
            SPREAD / (*square as f32 / tokens as f32 - centre * centre).max(1.0).sqrt()
        };
        Sizes {
            factors: squares.iter().zip(centres.iter()).map(factor).collect(),
            centres,
            feature: self.feature_width,
            input: self.input_width,
            token: self.token_width,
            unit: self.unit_width.next_multiple_of(2),
            split: self.split_width,
            relation: self.relation_width,
            classes,
        }
    }
}

/// One member while it learns.
struct Learner {
    parameters: Vec<f32>,
    embedding: Embedding,
    gradient: Vec<f32>,
    embedding_gradient: SparseGradient,
    dropout: Dropout,
    input_dropout: Dropout,
}

impl Training<'_> {
    /// `None` if it diverged.
    fn member(&self, number: usize, seed: u64, count_epoch: &dyn Fn()) -> Option<Member> {
        let settings = self.settings;
        let mut learner = self.learner(number, seed);
        let mut order = random(seed, 3);
        let epochs: Vec<_> = (0..settings.epochs).map(|_| self.batches(&mut order)).collect();
        let steps: usize = epochs.iter().map(Vec::len).sum();
        let interval = (steps / 2 / AVERAGED).max(1);
        let is_averaged = |left: usize| left.is_multiple_of(interval) && left < steps.div_ceil(2);
        let share = 1.0 / (0..steps).filter(|left| is_averaged(*left)).count() as f32;
        let mut mean = vec![0.0; learner.parameters.len()];
        let mut mean_vectors = vec![0.0; learner.embedding.vectors.len()];
        let mut adam = Adam::new(mean.len());
        let mut step = 0;
        for batches in epochs {
            count_epoch();
            for batch in batches {
                learner.gradient.fill(0.0);
                for example in batch {
                    self.add_gradient(example, &mut learner);
                }
                step += 1;
                let decay = 1.0 - (1.0 - FINAL_RATE_SHARE) * step as f32 / steps as f32;
                let factor = decay.min(step as f32 / WARM_UP_STEPS);
                adam.update(
                    &mut learner.parameters,
                    &learner.gradient,
                    factor * settings.rate as f32,
                );
                learner
                    .embedding
                    .update(&mut learner.embedding_gradient, factor * settings.input_rate as f32);
                if is_averaged(steps - step) {
                    add_scaled(&mut mean, share, &learner.parameters);
                    add_scaled(&mut mean_vectors, share, &learner.embedding.vectors);
                }
            }
        }
        if !all_finite(&mean) || !all_finite(&mean_vectors) {
            return None;
        }
        Some(Member::new(mean, &mean_vectors, self.sizes.feature))
    }

    fn learner(&self, number: usize, seed: u64) -> Learner {
        let (mut initial, width) = (random(seed, 0), self.sizes.feature);
        let mut parameters = self.layers.initial_parameters(&mut initial);
        let tables: Vec<&Rows> =
            self.examples.iter().map(|example| &example.passage.rows).collect();
        let mut embedding = Embedding::new(&tables, self.columns, width, &mut initial);
        if let Some(start) = &self.start {
            let member = &start.network.members[number % start.network.members.len()];
            self.inherit(start, member, &mut parameters, &mut embedding);
        }
        Learner {
            gradient: vec![0.0; parameters.len()],
            embedding_gradient: SparseGradient::new(self.columns, width),
            parameters,
            embedding,
            dropout: Dropout::new(self.settings.dropout, random(seed, 1)),
            input_dropout: Dropout::new(self.settings.input_dropout, random(seed, 2)),
        }
    }

    /// Takes over all that the earlier member knows. A new column starts with no effect.
    fn inherit(
        &self,
        start: &Start,
        member: &Member,
        parameters: &mut [f32],
        embedding: &mut Embedding,
    ) {
        let (earlier, output) = (member.parameters(), self.layers.relation.output);
        let first = output.weights().start;
        parameters[..first].copy_from_slice(&earlier[..first]);
        let earlier_lines = earlier[first..].chunks(start.network.sizes.classes);
        for (line, earlier) in parameters[first..].chunks_mut(output.outputs).zip(earlier_lines) {
            for (weight, class) in line.iter_mut().zip(&start.classes) {
                *weight = class.map_or(*weight, |class| earlier[class]);
            }
        }
        embedding.vectors.fill(0.0);
        for (vector, column) in embedding.vectors.chunks_mut(embedding.width).zip(&start.columns) {
            member.embedding.add_lines(column.iter().map(|column| (*column, 1.0)), vector);
        }
    }

    /// One epoch's documents, in a random order.
    fn batches(&self, random: &mut Pcg64Mcg) -> Vec<Vec<&TreeExample>> {
        let mut chosen = Vec::new();
        for example in self.examples.iter().filter(|example| !example.passage.rows.is_empty()) {
            let times = (example.weight.min(100.0) + random.random::<f32>()) as usize;
            chosen.extend(std::iter::repeat_n(example, times));
        }
        chosen.shuffle(random);
        let tokens: usize = chosen.iter().map(|example| example.passage.rows.len()).sum();
        let enough = self.settings.batch.min(tokens / LEAST_STEPS).max(1);
        let (mut batches, mut filled) = (Vec::new(), enough);
        for example in chosen {
            if filled >= enough {
                batches.push(Vec::new());
                filled = 0;
            }
            let last = batches.len() - 1;
            batches[last].push(example);
            filled += example.passage.rows.len();
        }
        batches
    }

    fn add_gradient(&self, example: &TreeExample, learner: &mut Learner) {
        let (passage, width) = (&example.passage, self.sizes.feature);
        let mut vectors = self.sizes.standardised(&passage.vectors);
        learner.input_dropout.apply(&mut vectors);
        let mut values: Vec<f32> =
            passage.rows.entries().iter().map(|(_, value)| tamed(*value)).collect();
        learner.input_dropout.apply(&mut values);
        // The token, the column and the value of each entry that is not dropped.
        let mut kept = Vec::with_capacity(values.len());
        let mut values = values.into_iter();
        for (token, row) in passage.rows.iter().enumerate() {
            let own = row.iter().zip(&mut values).filter(|(_, value)| *value != 0.0);
            kept.extend(own.map(|((column, _), value)| (token, *column, value)));
        }
        let mut features = vec![0.0; passage.rows.len() * width];
        for (token, column, value) in &kept {
            add_scaled(&mut features[token * width..], *value, learner.embedding.vector(*column));
        }
        let pass = Pass {
            layers: &self.layers,
            parameters: &learner.parameters,
            vectors: &vectors,
            features: &features,
            sequences: &passage.sequences,
            units: &example.units,
            targets: &targets_of(example),
        };
        let d_features = pass.run(&mut learner.dropout, &mut learner.gradient).d_features;
        for (token, column, value) in kept {
            learner.embedding_gradient.add(column, value, &d_features[token * width..][..width]);
        }
    }
}

pub(super) fn targets_of(example: &TreeExample) -> Targets {
    let tokens = 0..example.passage.rows.len();
    let mut targets =
        Targets { boundaries: tokens.map(|token| (token, false)).collect(), ..Targets::default() };
    for unit in &example.units {
        targets.boundaries[unit.tokens.start].1 = true;
    }
    for (node, class) in &example.nodes {
        targets.splits.push(*node);
        targets.classes.extend(class.map(|class| (*node, class)));
    }
    targets
}
