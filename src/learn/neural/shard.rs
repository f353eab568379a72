//! The gradient of one part of a batch.

use std::ops::Range;

use rand::RngCore;
use rand_pcg::Pcg64Mcg;

use super::affine::{add_scaled, set_zeros};
use super::body::{Activations, ParameterLayout};
use super::embedding::{Embedding, SparseGradient};
use super::train::Hyperparameters;
use crate::learn::Rows;
use crate::learn::dataset::Dataset;
use crate::learn::link::{Link, class_of_output, outputs};
use crate::learn::simd::vectorised;

/// Smaller errors are taken as 0: they teach nothing, and would turn into subnormal numbers, which
/// are slow.
const LEAST_ERROR: f32 = 1e-7;

pub struct Shard {
    pub body_gradient: Vec<f32>,
    pub embedding_gradient: SparseGradient,
    random: Pcg64Mcg,
    /// The rows after input dropout.
    rows: Rows,
    activations: Activations,
}

/// What all shards read in a step.
#[derive(Clone, Copy)]
pub struct TrainingStep<'a> {
    pub data: &'a Dataset<'a>,
    pub hyperparameters: &'a Hyperparameters,
    pub layout: &'a ParameterLayout,
    pub parameters: &'a [f32],
    pub embedding: &'a Embedding,
}

impl Shard {
    pub fn new(columns: usize, width: usize, random: Pcg64Mcg) -> Self {
        let embedding_gradient = SparseGradient::new(columns, width);
        Self {
            body_gradient: Vec::new(),
            embedding_gradient,
            random,
            rows: Rows::default(),
            activations: Activations::default(),
        }
    }

    /// Finds the gradient of the weighted cross-entropy, summed over the rows of the windows.
    pub fn compute_gradient(&mut self, step: TrainingStep, windows: &[Range<usize>]) {
        set_zeros(&mut self.body_gradient, step.layout.parameters);
        if windows.is_empty() {
            return;
        }
        let sequences = self.embed(step, windows);
        let dropout = Dropout::new(step.hyperparameters.dropout);
        let mut draw_mask = |mask: &mut [f32]| mask.fill_with(|| dropout.factor(&mut self.random));
        step.layout.forward(
            step.parameters,
            &sequences,
            &mut self.activations,
            Some(&mut draw_mask),
        );
        let d_logits = loss_gradient(step.data, windows, &self.activations.outputs);
        let d_embedded = step.layout.backward(
            step.parameters,
            &sequences,
            &self.activations,
            &d_logits,
            &mut self.body_gradient,
        );
        vectorised(
            #[inline(always)]
            || {
                for (row, d_sum) in self.rows.iter().zip(d_embedded.chunks(step.embedding.width)) {
                    for &(slot, value) in row {
                        self.embedding_gradient.add(slot, value, d_sum);
                    }
                }
            },
        );
    }

    /// Lays the windows' summed embeddings end to end, and returns where each window lies.
    fn embed(&mut self, step: TrainingStep, windows: &[Range<usize>]) -> Vec<Range<usize>> {
        let dropout = Dropout::new(step.hyperparameters.input_dropout);
        let mut sequences = Vec::new();
        self.rows.clear();
        for window in windows {
            sequences.push(self.rows.len()..self.rows.len() + window.len());
            for row in window.clone().map(|index| step.data.rows.row(index)) {
                let thinned = row
                    .iter()
                    .map(|&(slot, value)| (slot, value * dropout.factor(&mut self.random)));
                self.rows.push_entries(thinned.filter(|entry| entry.1 != 0.0));
            }
        }
        let sums = &mut self.activations.layer_inputs[0];
        set_zeros(sums, self.rows.len() * step.embedding.width);
        vectorised(
            #[inline(always)]
            || {
                for (row, sums) in self.rows.iter().zip(sums.chunks_mut(step.embedding.width)) {
                    for &(slot, value) in row {
                        add_scaled(sums, value, step.embedding.vector(slot));
                    }
                }
            },
        );
        sequences
    }
}

/// For softmax with cross-entropy, a logit's gradient is its probability less its target.
fn loss_gradient(data: &Dataset, windows: &[Range<usize>], logits: &[f32]) -> Vec<f32> {
    let classes = data.classes.len();
    let mut d_logits = Vec::with_capacity(logits.len());
    let mut scores = vec![0.0; classes];
    for (row, logits) in windows.iter().cloned().flatten().zip(logits.chunks(outputs(classes))) {
        scores[..logits.len()].copy_from_slice(logits);
        Link::Softmax.apply(&mut scores);
        for class in (0..logits.len()).map(|output| class_of_output(output, classes)) {
            let error = scores[class as usize] - f32::from(class == data.labels[row]);
            d_logits.push(if error.abs() < LEAST_ERROR { 0.0 } else { error * data.weights[row] });
        }
    }
    d_logits
}

/// Inverted dropout: what is kept is scaled up, so that prediction needs no correction.
struct Dropout {
    threshold: u32,
    factors: [f32; 2],
}

impl Dropout {
    fn new(share: f32) -> Self {
        Self { threshold: (share * u32::MAX as f32) as u32, factors: [0.0, 1.0 / (1.0 - share)] }
    }

    #[inline]
    fn factor(&self, random: &mut Pcg64Mcg) -> f32 {
        self.factors[usize::from(random.next_u32() >= self.threshold)]
    }
}
