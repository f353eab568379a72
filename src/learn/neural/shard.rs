//! The gradient of one part of a batch.

use std::ops::Range;

use rand::RngCore;
use rand_pcg::Pcg64Mcg;

use super::affine::{add_scaled, set_zeros};
use super::body::{Plan, Trace};
use super::embedding::{Embedding, SparseGradient};
use super::train::Schedule;
use crate::learn::Rows;
use crate::learn::dataset::Dataset;
use crate::learn::link::{Link, class_of_output, outputs};
use crate::learn::simd::vectorised;

/// Smaller errors are taken as 0: they teach nothing, and would turn into subnormal numbers, which
/// are slow.
const LEAST_ERROR: f32 = 1e-7;

pub struct Shard {
    pub of_body: Vec<f32>,
    pub of_embedding: SparseGradient,
    random: Pcg64Mcg,
    /// The rows after input dropout.
    rows: Rows,
    trace: Trace,
}

/// What all shards read in a step.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub data: &'a Dataset<'a>,
    pub schedule: &'a Schedule,
    pub plan: &'a Plan,
    pub parameters: &'a [f32],
    pub embedding: &'a Embedding,
}

impl Shard {
    pub fn new(columns: usize, width: usize, random: Pcg64Mcg) -> Self {
        let of_embedding = SparseGradient::new(columns, width);
        Self {
            of_body: Vec::new(),
            of_embedding,
            random,
            rows: Rows::default(),
            trace: Trace::default(),
        }
    }

    /// Finds the gradient of the weighted cross-entropy, summed over the rows of the windows.
    pub fn learn(&mut self, step: Step, windows: &[Range<usize>]) {
        set_zeros(&mut self.of_body, step.plan.parameters);
        if windows.is_empty() {
            return;
        }
        let sequences = self.embed(step, windows);
        let dropout = Dropout::new(step.schedule.dropout);
        let mut draw_mask = |mask: &mut [f32]| mask.fill_with(|| dropout.factor(&mut self.random));
        step.plan.forward(step.parameters, &sequences, &mut self.trace, Some(&mut draw_mask));
        let errors = output_errors(step.data, windows, &self.trace.outputs);
        let errors = step.plan.backward(
            step.parameters,
            &sequences,
            &self.trace,
            &errors,
            &mut self.of_body,
        );
        vectorised(
            #[inline(always)]
            || {
                for (row, errors) in self.rows.iter().zip(errors.chunks(step.embedding.width)) {
                    for &(slot, value) in row {
                        self.of_embedding.add(slot, value, errors);
                    }
                }
            },
        );
    }

    /// Lays the windows' summed embeddings end to end, and returns where each window lies.
    fn embed(&mut self, step: Step, windows: &[Range<usize>]) -> Vec<Range<usize>> {
        let (dropout, mut sequences) = (Dropout::new(step.schedule.input_dropout), Vec::new());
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
        let sums = &mut self.trace.levels[0];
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

fn output_errors(data: &Dataset, windows: &[Range<usize>], raw: &[f32]) -> Vec<f32> {
    let classes = data.classes.len();
    let (mut errors, mut scores) = (Vec::with_capacity(raw.len()), vec![0.0; classes]);
    for (row, raw) in windows.iter().cloned().flatten().zip(raw.chunks(outputs(classes))) {
        scores[..raw.len()].copy_from_slice(raw);
        Link::Softmax.apply(&mut scores);
        for class in (0..raw.len()).map(|output| class_of_output(output, classes)) {
            let error = scores[class as usize] - f32::from(class == data.labels[row]);
            errors.push(if error.abs() < LEAST_ERROR { 0.0 } else { error * data.weights[row] });
        }
    }
    errors
}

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
