//! The layers between the summed embeddings and the outputs.

use std::ops::Range;

use rand::Rng;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::affine::{Affine, add_scaled};
use super::lstm::{Lstm, LstmCache};

pub const MAX_WIDTH: usize = 512;
pub const MAX_LAYERS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    pub input_width: usize,
    pub widths: Vec<usize>,
    pub is_recurrent: bool,
    pub outputs: usize,
}

#[derive(Clone, Copy)]
enum Layer {
    Dense(Affine),
    /// A bidirectional LSTM. It gives the hidden states of both directions, and then its own input
    /// again.
    Recurrent([Lstm; 2]),
}

/// Where each layer's parameters lie. The bias of the embeddings' sum comes first.
pub struct ParameterLayout {
    input_width: usize,
    layers: SmallVec<[Layer; MAX_LAYERS]>,
    output_layer: Affine,
    pub parameters: usize,
}

/// Fills a dropout mask.
type DrawMask<'a> = &'a mut dyn FnMut(&mut [f32]);

/// What a forward pass over some rows computes, kept for the backward pass.
#[derive(Default)]
pub struct Activations {
    /// The input of each layer. The caller puts the summed embeddings in the first.
    pub layer_inputs: [Vec<f32>; MAX_LAYERS + 1],
    pub outputs: Vec<f32>,
    /// What dropout multiplied each layer's input by.
    masks: [Vec<f32>; MAX_LAYERS + 1],
    caches: [[LstmCache; 2]; MAX_LAYERS],
}

impl Body {
    pub fn is_within_limits(&self) -> bool {
        let is_allowed = |width: &usize| (1..=MAX_WIDTH).contains(width);
        self.widths.len() <= MAX_LAYERS
            && is_allowed(&self.input_width)
            && self.widths.iter().all(is_allowed)
    }

    pub fn layout(&self) -> ParameterLayout {
        let mut end = self.input_width;
        let mut inputs = self.input_width;
        let mut layers = SmallVec::new();
        for &width in &self.widths {
            if self.is_recurrent {
                let left_to_right = Lstm::allocate(&mut end, inputs, width, false);
                let right_to_left = Lstm::allocate(&mut end, inputs, width, true);
                layers.push(Layer::Recurrent([left_to_right, right_to_left]));
                inputs += 2 * width;
            } else {
                layers.push(Layer::Dense(Affine::allocate(&mut end, inputs, width)));
                inputs = width;
            }
        }
        let output_layer = Affine::allocate(&mut end, inputs, self.outputs);
        ParameterLayout { input_width: self.input_width, layers, output_layer, parameters: end }
    }
}

impl ParameterLayout {
    pub fn initial_parameters(&self, random: &mut impl Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.parameters];
        // This bias keeps the first ReLUs active for a row of rare columns.
        parameters[..self.input_width].fill(0.1);
        for layer in &self.layers {
            match layer {
                Layer::Dense(affine) => affine.initialise(&mut parameters, random),
                Layer::Recurrent(directions) => {
                    for lstm in directions {
                        lstm.initialise(&mut parameters, random);
                    }
                }
            }
        }
        self.output_layer.initialise(&mut parameters, random);
        parameters
    }

    /// `draw_mask` is given in training only.
    pub fn forward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        activations: &mut Activations,
        mut draw_mask: Option<DrawMask>,
    ) {
        for row in activations.layer_inputs[0].chunks_mut(self.input_width) {
            add_scaled(row, 1.0, &parameters[..self.input_width]);
        }
        relu(&mut activations.layer_inputs[0]);
        for depth in 0..=self.layers.len() {
            let (below, above) = activations.layer_inputs.split_at_mut(depth + 1);
            let input = &mut below[depth];
            if let Some(draw_mask) = &mut draw_mask {
                activations.masks[depth].resize(input.len(), 0.0);
                draw_mask(&mut activations.masks[depth]);
                multiply(input, &activations.masks[depth]);
            }
            match self.layers.get(depth) {
                Some(layer) => layer.forward(
                    parameters,
                    sequences,
                    input,
                    &mut activations.caches[depth],
                    &mut above[0],
                ),
                None => self.output_layer.forward(parameters, input, &mut activations.outputs),
            }
        }
    }

    /// Given the gradient of the outputs, adds to that of the parameters. Returns that of the
    /// summed embeddings.
    pub fn backward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        activations: &Activations,
        d_logits: &[f32],
        gradient: &mut [f32],
    ) -> Vec<f32> {
        // The gradient of the output of the layer at `depth`, which is the input of the one above.
        let mut d_output = Vec::new();
        for depth in (0..=self.layers.len()).rev() {
            let input = &activations.layer_inputs[depth];
            let mut d_input = vec![0.0; input.len()];
            match self.layers.get(depth) {
                None => {
                    self.output_layer.backward(parameters, input, d_logits, gradient, &mut d_input)
                }
                Some(Layer::Dense(affine)) => {
                    relu_backward(&mut d_output, &activations.layer_inputs[depth + 1]);
                    affine.backward(parameters, input, &d_output, gradient, &mut d_input);
                }
                Some(Layer::Recurrent(directions)) => {
                    let width = directions[0].width();
                    let row_width = 2 * width + directions[0].input_map().inputs;
                    // The layer hands its input on unchanged, so that part comes straight back.
                    d_input = copy_columns(&d_output, row_width, 2 * width..row_width);
                    for (direction, lstm) in directions.iter().enumerate() {
                        let own = direction * width..(direction + 1) * width;
                        let d_hidden = copy_columns(&d_output, row_width, own);
                        let cache = &activations.caches[depth][direction];
                        let d_gates =
                            lstm.backward(parameters, sequences, cache, d_hidden, gradient);
                        let affine = lstm.input_map();
                        affine.backward(parameters, input, &d_gates, gradient, &mut d_input);
                    }
                }
            }
            d_output = d_input;
            multiply(&mut d_output, &activations.masks[depth]);
        }
        relu_backward(&mut d_output, &activations.layer_inputs[0]);
        for row in d_output.chunks(self.input_width) {
            add_scaled(&mut gradient[..self.input_width], 1.0, row);
        }
        d_output
    }
}

impl Layer {
    fn forward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        input: &[f32],
        caches: &mut [LstmCache; 2],
        out: &mut Vec<f32>,
    ) {
        match self {
            Self::Dense(affine) => {
                affine.forward(parameters, input, out);
                relu(out);
            }
            Self::Recurrent(directions) => {
                for (lstm, cache) in directions.iter().zip(&mut *caches) {
                    lstm.forward(parameters, input, sequences, cache);
                }
                let width = directions[0].width();
                out.clear();
                for (row, input) in input.chunks(directions[0].input_map().inputs).enumerate() {
                    for cache in caches.iter() {
                        out.extend_from_slice(&cache.hidden[row * width..][..width]);
                    }
                    out.extend_from_slice(input);
                }
            }
        }
    }
}

/// Some columns of a matrix that is stored by rows.
fn copy_columns(matrix: &[f32], row_width: usize, columns: Range<usize>) -> Vec<f32> {
    let mut copy = Vec::with_capacity(matrix.len() / row_width * columns.len());
    for row in matrix.chunks(row_width) {
        copy.extend_from_slice(&row[columns.clone()]);
    }
    copy
}

fn relu(values: &mut [f32]) {
    for value in values {
        *value = value.max(0.0);
    }
}

fn relu_backward(gradient: &mut [f32], outputs: &[f32]) {
    for (derivative, &output) in gradient.iter_mut().zip(outputs) {
        *derivative = if output > 0.0 { *derivative } else { 0.0 };
    }
}

fn multiply(values: &mut [f32], factors: &[f32]) {
    for (value, factor) in values.iter_mut().zip(factors) {
        *value *= factor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::folds::random;

    #[test]
    fn gradients_match_finite_differences() {
        for is_recurrent in [false, true] {
            let layout =
                Body { input_width: 4, widths: vec![3, 2], is_recurrent, outputs: 3 }.layout();
            let sequences = [0..4, 4..5, 5..8];
            let mut random = random(3, 0);
            let mut draw = |count: usize| {
                (0..count).map(|_| random.random_range(-1.0..1.0)).collect::<Vec<f32>>()
            };
            // The parameters, and then the summed embeddings.
            let point = draw(layout.parameters + 8 * 4);
            let d_logits = draw(8 * 3);
            let run = |point: &[f32]| {
                let mut activations = Activations::default();
                activations.layer_inputs[0] = point[layout.parameters..].to_vec();
                let mut mask = |mask: &mut [f32]| {
                    for (index, factor) in mask.iter_mut().enumerate() {
                        *factor = (index % 5) as f32 / 2.0;
                    }
                };
                layout.forward(point, &sequences, &mut activations, Some(&mut mask));
                activations
            };
            let mut gradient = vec![0.0; layout.parameters];
            let d_input =
                layout.backward(&point, &sequences, &run(&point), &d_logits, &mut gradient);
            for (index, analytic) in gradient.into_iter().chain(d_input).enumerate() {
                let loss = |shift: f32| -> f32 {
                    let mut moved = point.clone();
                    moved[index] += shift;
                    run(&moved)
                        .outputs
                        .iter()
                        .zip(&d_logits)
                        .map(|(output, error)| output * error)
                        .sum()
                };
                let numeric = (loss(1e-3) - loss(-1e-3)) / 2e-3;
                assert!(
                    (numeric - analytic).abs() < 5e-3,
                    "{is_recurrent} {index}: {numeric} against {analytic}"
                );
            }
        }
    }
}
