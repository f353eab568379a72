//! From a model's raw outputs to probabilities.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Link {
    Softmax,
    /// A sigmoid of each output, scaled to sum to 1.
    Sigmoids,
    /// The outputs are shares already.
    Shares,
}

impl Link {
    /// Replaces the raw outputs at the start of `scores` by one probability for each class.
    #[inline]
    pub fn apply(self, scores: &mut [f32]) {
        if let [first, second] = scores {
            *second =
                if matches!(self, Self::Shares) { first.clamp(0.0, 1.0) } else { sigmoid(*first) };
            *first = 1.0 - *second;
            return;
        }
        match self {
            Self::Softmax => return softmax(scores),
            Self::Sigmoids => {
                // The floor keeps the sum above 0, however low the outputs are.
                for score in scores.iter_mut() {
                    *score = sigmoid(score.max(-80.0));
                }
            }
            Self::Shares => {}
        }
        normalise(scores);
    }
}

/// Two classes share one output, which speaks for the second.
pub fn outputs(classes: usize) -> usize {
    if classes == 2 { 1 } else { classes }
}

/// The class that an output speaks for.
pub fn class_of_output(output: usize, classes: usize) -> u32 {
    if classes == 2 { 1 } else { output as u32 }
}

/// The output that speaks for a class, and -1 if it speaks against it.
pub fn output_of_class(class: usize, outputs: usize) -> (usize, f32) {
    if outputs == 1 { (0, if class == 0 { -1.0 } else { 1.0 }) } else { (class, 1.0) }
}

pub fn sigmoid(margin: f32) -> f32 {
    1.0 / (1.0 + (-margin).exp())
}

pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        *score = (*score - top).exp();
    }
    normalise(scores);
}

/// Scales the values to sum to 1, unless they are all 0.
pub fn normalise(values: &mut [f32]) {
    let total: f32 = values.iter().sum();
    if total > 0.0 {
        for value in values {
            *value /= total;
        }
    }
}

/// The index of the highest score; the first of them in a tie.
pub fn best_class(scores: &[f32]) -> usize {
    let mut best = 0;
    for (class, &score) in scores.iter().enumerate().skip(1) {
        if score > scores[best] {
            best = class;
        }
    }
    best
}
