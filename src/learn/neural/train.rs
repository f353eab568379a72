//! The training loop: Adam for the body, AdaGrad for the embeddings, and a mean of the last epochs'
//! weights.

use std::ops::Range;

use rand::{Rng, seq::SliceRandom};

use super::Neural;
use super::adam::Adam;
use super::affine::add_scaled;
use super::body::Body;
use super::embedding::Embedding;
use super::shard::{Shard, TrainingStep};
use crate::learn::LearnError;
use crate::learn::classifier::Model;
use crate::learn::dataset::Dataset;
use crate::learn::examples::sequence_ranges;
use crate::learn::folds::random;
use crate::learn::quantised::all_finite;

const WARM_UP_STEPS: f32 = 20.0;
/// The share of the learning rates that is left at the end.
const FINAL_RATE_SHARE: f32 = 0.2;
/// A small data set is cut into smaller batches, so that an epoch has at least this many steps.
const LEAST_STEPS: usize = 50;

pub struct Hyperparameters {
    pub scale: bool,
    pub epochs: usize,
    /// The model is the mean of the weights after each of this many last epochs.
    pub averaged_epochs: usize,
    pub learning_rate: f32,
    pub embedding_learning_rate: f32,
    pub dropout: f32,
    pub input_dropout: f32,
    /// Rows in a step.
    pub batch_size: usize,
    /// The most rows that are read as one sequence.
    pub window: usize,
}

pub fn train(
    body: Body,
    hyperparameters: &Hyperparameters,
    mut data: Dataset,
    seed: u64,
) -> Result<Model, LearnError> {
    let divisors = data.rescale(hyperparameters.scale);
    let layout = body.layout();
    let columns = data.columns.len();
    let width = body.input_width;
    // A batch always has two halves, whatever the number of threads.
    let [mut first, mut second] =
        [1, 2].map(|piece| Shard::new(columns, width, random(seed, piece)));
    let mut random = random(seed, 0);
    let mut parameters = layout.initial_parameters(&mut random);
    let mut embedding = Embedding::new(&[&data.rows], columns, width, &mut random);
    let mut adam = Adam::new(parameters.len());
    let mut mean_parameters = vec![0.0; parameters.len()];
    let mut mean_vectors = vec![0.0; embedding.vectors.len()];
    for epoch in 0..hyperparameters.epochs {
        let windows = shuffled_windows(&data.source.sequences, hyperparameters.window, &mut random);
        let steps = (data.rows.len() / hyperparameters.batch_size).max(LEAST_STEPS);
        let batches = windows.chunks(windows.len().div_ceil(steps));
        let steps = batches.len();
        for (index, batch) in batches.enumerate() {
            let step = TrainingStep {
                data: &data,
                hyperparameters,
                layout: &layout,
                parameters: &parameters,
                embedding: &embedding,
            };
            let halves = batch.split_at(batch.len() / 2);
            rayon::join(
                || first.compute_gradient(step, halves.0),
                || second.compute_gradient(step, halves.1),
            );
            add_scaled(&mut first.body_gradient, 1.0, &second.body_gradient);
            second
                .embedding_gradient
                .drain(|slot, d_vector| first.embedding_gradient.add(slot, 1.0, d_vector));
            let progress =
                (epoch as f32 + index as f32 / steps as f32) / hyperparameters.epochs as f32;
            let warm_up = (adam.steps + 1.0) / WARM_UP_STEPS;
            let decay = 1.0 - (1.0 - FINAL_RATE_SHARE) * progress;
            let factor = warm_up.min(decay);
            adam.update(
                &mut parameters,
                &first.body_gradient,
                factor * hyperparameters.learning_rate,
            );
            embedding.update(
                &mut first.embedding_gradient,
                factor * hyperparameters.embedding_learning_rate,
            );
        }
        if epoch + hyperparameters.averaged_epochs >= hyperparameters.epochs {
            let share = 1.0 / hyperparameters.averaged_epochs as f32;
            add_scaled(&mut mean_parameters, share, &parameters);
            add_scaled(&mut mean_vectors, share, &embedding.vectors);
        }
    }
    // The divisors go into the embeddings, so that prediction reads rows unscaled.
    for (vector, divisor) in mean_vectors.chunks_mut(width).zip(divisors) {
        for weight in vector {
            *weight /= divisor;
        }
    }
    if !all_finite(&mean_parameters) || !all_finite(&mean_vectors) {
        let reason =
            "its weights grew without bound: lower `rate` and `input_rate`, or set `scale: true`"
                .into();
        return Err(LearnError::Solver { learner: "the network", reason });
    }
    Ok(Model::Neural(Box::new(Neural::new(body, mean_parameters, &mean_vectors, data))))
}

/// The sequences in a random order. One longer than `window` is cut, at other places each time.
fn shuffled_windows(sequences: &[u32], window: usize, random: &mut impl Rng) -> Vec<Range<usize>> {
    let mut windows = Vec::new();
    for Range { mut start, end } in sequence_ranges(sequences) {
        while end - start > window {
            let length = random.random_range(window.div_ceil(2)..=window);
            windows.push(start..start + length);
            start += length;
        }
        windows.push(start..end);
    }
    windows.shuffle(random);
    windows
}
