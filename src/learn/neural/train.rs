//! The training loop: Adam for the body, AdaGrad for the embeddings, and a mean of the last epochs'
//! weights.

use std::ops::Range;

use rand::{Rng, seq::SliceRandom};

use super::Neural;
use super::affine::add_scaled;
use super::body::Body;
use super::embedding::Embedding;
use super::shard::{Shard, Step};
use crate::learn::LearnError;
use crate::learn::classifier::Model;
use crate::learn::dataset::Dataset;
use crate::learn::examples::sequence_ranges;
use crate::learn::folds::random;
use crate::learn::quantised::all_finite;

const WARM_UP_STEPS: f32 = 20.0;
/// The share of the rates that is left at the end.
const FINAL_PACE: f32 = 0.2;
/// A small data set is cut into smaller batches, so that an epoch has at least this many steps.
const LEAST_STEPS: usize = 50;

pub struct Schedule {
    pub scale: bool,
    pub epochs: usize,
    pub average: usize,
    pub rate: f32,
    pub input_rate: f32,
    pub dropout: f32,
    pub input_dropout: f32,
    /// Rows in a step.
    pub batch: usize,
    /// The most rows that are read as one sequence.
    pub window: usize,
}

pub fn train(
    body: Body,
    schedule: &Schedule,
    mut data: Dataset,
    seed: u64,
) -> Result<Model, LearnError> {
    let divisors = data.rescale(schedule.scale);
    let (plan, columns, width) = (body.plan(), data.columns.len(), body.input_width);
    // A batch always has two halves, whatever the number of threads.
    let [mut first, mut second] =
        [1, 2].map(|piece| Shard::new(columns, width, random(seed, piece)));
    let mut random = random(seed, 0);
    let mut parameters = plan.initial_parameters(&mut random);
    let mut embedding = Embedding::new(&data.rows, columns, width, &mut random);
    let mut adam = Adam::new(parameters.len());
    let (mut mean_parameters, mut mean_vectors) =
        (vec![0.0; parameters.len()], vec![0.0; embedding.vectors.len()]);
    for epoch in 0..schedule.epochs {
        let windows = shuffled_windows(&data.source.sequences, schedule.window, &mut random);
        let steps = (data.rows.len() / schedule.batch).max(LEAST_STEPS);
        let batches = windows.chunks(windows.len().div_ceil(steps));
        let steps = batches.len();
        for (index, batch) in batches.enumerate() {
            let step = Step {
                data: &data,
                schedule,
                plan: &plan,
                parameters: &parameters,
                embedding: &embedding,
            };
            let halves = batch.split_at(batch.len() / 2);
            rayon::join(|| first.learn(step, halves.0), || second.learn(step, halves.1));
            add_scaled(&mut first.of_body, 1.0, &second.of_body);
            second.of_embedding.drain(|slot, errors| first.of_embedding.add(slot, 1.0, errors));
            let progress = (epoch as f32 + index as f32 / steps as f32) / schedule.epochs as f32;
            let pace =
                ((adam.steps + 1.0) / WARM_UP_STEPS).min(1.0 - (1.0 - FINAL_PACE) * progress);
            adam.descend(&mut parameters, &first.of_body, pace * schedule.rate);
            embedding.descend(&mut first.of_embedding, pace * schedule.input_rate);
        }
        if epoch + schedule.average >= schedule.epochs {
            add_scaled(&mut mean_parameters, 1.0 / schedule.average as f32, &parameters);
            add_scaled(&mut mean_vectors, 1.0 / schedule.average as f32, &embedding.vectors);
        }
    }
    for (vector, divisor) in mean_vectors.chunks_mut(width).zip(divisors) {
        vector.iter_mut().for_each(|weight| *weight /= divisor);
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

struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: f32,
}

impl Adam {
    const MEAN_DECAY: f32 = 0.9;
    const SQUARE_DECAY: f32 = 0.999;

    fn new(parameters: usize) -> Self {
        Self { means: vec![0.0; parameters], squares: vec![0.0; parameters], steps: 0.0 }
    }

    fn descend(&mut self, parameters: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1.0;
        let rate = rate * (1.0 - Self::SQUARE_DECAY.powf(self.steps)).sqrt()
            / (1.0 - Self::MEAN_DECAY.powf(self.steps));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((parameter, error), (mean, square)) in parameters.iter_mut().zip(gradient).zip(moments)
        {
            // The offset keeps an idle parameter's moments from decaying into subnormal numbers.
            let error = error + 1e-15;
            *mean += (1.0 - Self::MEAN_DECAY) * (error - *mean);
            *square += (1.0 - Self::SQUARE_DECAY) * (error * error - *square);
            *parameter -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}
