//! The layers between the summed embeddings and the outputs.

use std::ops::Range;

use rand::Rng;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::affine::{Affine, add_scaled};
use super::lstm::{Lstm, Memory};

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
    Rectified(Affine),
    /// Gives the states of both directions, and then its own input again.
    Recurrent([Lstm; 2]),
}

/// Where each layer's parameters lie. The bias of the embeddings' sum comes first.
pub struct Plan {
    input_width: usize,
    layers: SmallVec<[Layer; MAX_LAYERS]>,
    last: Affine,
    pub parameters: usize,
}

/// Fills a dropout mask.
type DrawMask<'a> = &'a mut dyn FnMut(&mut [f32]);

/// The values of one pass over some rows.
#[derive(Default)]
pub struct Trace {
    /// The input of each layer. The caller puts the summed embeddings in the first.
    pub levels: [Vec<f32>; MAX_LAYERS + 1],
    pub outputs: Vec<f32>,
    /// What dropout multiplied each level by.
    masks: [Vec<f32>; MAX_LAYERS + 1],
    memories: [[Memory; 2]; MAX_LAYERS],
}

impl Body {
    pub fn is_within_limits(&self) -> bool {
        self.widths.len() <= MAX_LAYERS
            && self
                .widths
                .iter()
                .chain([&self.input_width])
                .all(|width| (1..=MAX_WIDTH).contains(width))
    }

    pub fn plan(&self) -> Plan {
        let (mut end, mut inputs, mut layers) =
            (self.input_width, self.input_width, SmallVec::new());
        for &width in &self.widths {
            if self.is_recurrent {
                layers.push(Layer::Recurrent(
                    [false, true].map(|way| Lstm::claim(&mut end, inputs, width, way)),
                ));
                inputs += 2 * width;
            } else {
                layers.push(Layer::Rectified(Affine::claim(&mut end, inputs, width)));
                inputs = width;
            }
        }
        let last = Affine::claim(&mut end, inputs, self.outputs);
        Plan { input_width: self.input_width, layers, last, parameters: end }
    }
}

impl Plan {
    pub fn initial_parameters(&self, random: &mut impl Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.parameters];
        // This bias keeps the first rectifiers open for a row of rare columns.
        parameters[..self.input_width].fill(0.1);
        for layer in &self.layers {
            match layer {
                Layer::Rectified(affine) => affine.randomise(&mut parameters, random),
                Layer::Recurrent(both) => {
                    both.iter().for_each(|lstm| lstm.randomise(&mut parameters, random))
                }
            }
        }
        self.last.randomise(&mut parameters, random);
        parameters
    }

    /// `draw_mask` is given in training only.
    pub fn forward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        trace: &mut Trace,
        mut draw_mask: Option<DrawMask>,
    ) {
        trace.levels[0]
            .chunks_mut(self.input_width)
            .for_each(|row| add_scaled(row, 1.0, parameters));
        rectify(&mut trace.levels[0]);
        for depth in 0..=self.layers.len() {
            let (below, above) = trace.levels.split_at_mut(depth + 1);
            let input = &mut below[depth];
            if let Some(draw_mask) = &mut draw_mask {
                trace.masks[depth].resize(input.len(), 0.0);
                draw_mask(&mut trace.masks[depth]);
                multiply(input, &trace.masks[depth]);
            }
            match self.layers.get(depth) {
                Some(layer) => layer.forward(
                    parameters,
                    sequences,
                    input,
                    &mut trace.memories[depth],
                    &mut above[0],
                ),
                None => self.last.forward(parameters, input, &mut trace.outputs),
            }
        }
    }

    /// Given the gradient of the outputs, adds to that of the parameters. Returns that of the
    /// summed embeddings.
    pub fn backward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        trace: &Trace,
        output_errors: &[f32],
        gradient: &mut [f32],
    ) -> Vec<f32> {
        let mut errors = Vec::new();
        for depth in (0..=self.layers.len()).rev() {
            let input = &trace.levels[depth];
            let mut input_errors = vec![0.0; input.len()];
            let back =
                |affine: Affine, errors: &[f32], gradient: &mut [f32], input_errors: &mut [f32]| {
                    affine.add_gradient(input, errors, gradient);
                    affine.pass_back(parameters, errors, input_errors);
                };
            match self.layers.get(depth) {
                None => back(self.last, output_errors, gradient, &mut input_errors),
                Some(&Layer::Rectified(affine)) => {
                    stop_at_closed(&mut errors, &trace.levels[depth + 1]);
                    back(affine, &errors, gradient, &mut input_errors);
                }
                Some(Layer::Recurrent(both)) => {
                    let (width, inputs) = (both[0].width(), both[0].input_map().inputs);
                    let part = |start: usize, length: usize| {
                        errors
                            .chunks(2 * width + inputs)
                            .map(|row| &row[start..][..length])
                            .collect::<Vec<_>>()
                            .concat()
                    };
                    input_errors = part(2 * width, inputs);
                    for (way, (lstm, memory)) in both.iter().zip(&trace.memories[depth]).enumerate()
                    {
                        let gate_errors = lstm.backward(
                            parameters,
                            sequences,
                            memory,
                            part(way * width, width),
                            gradient,
                        );
                        back(lstm.input_map(), &gate_errors, gradient, &mut input_errors);
                    }
                }
            }
            errors = input_errors;
            multiply(&mut errors, &trace.masks[depth]);
        }
        stop_at_closed(&mut errors, &trace.levels[0]);
        errors.chunks(self.input_width).for_each(|row| add_scaled(gradient, 1.0, row));
        errors
    }
}

impl Layer {
    fn forward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        input: &[f32],
        memories: &mut [Memory; 2],
        out: &mut Vec<f32>,
    ) {
        match self {
            Self::Rectified(affine) => {
                affine.forward(parameters, input, out);
                rectify(out);
            }
            Self::Recurrent(both) => {
                both.iter()
                    .zip(&mut *memories)
                    .for_each(|(lstm, memory)| lstm.forward(parameters, input, sequences, memory));
                let width = both[0].width();
                out.clear();
                for (row, input) in input.chunks(both[0].input_map().inputs).enumerate() {
                    memories.iter().for_each(|memory| {
                        out.extend_from_slice(&memory.states[row * width..][..width])
                    });
                    out.extend_from_slice(input);
                }
            }
        }
    }
}

fn rectify(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = value.max(0.0));
}

fn stop_at_closed(errors: &mut [f32], rectified: &[f32]) {
    errors
        .iter_mut()
        .zip(rectified)
        .for_each(|(error, &value)| *error = if value > 0.0 { *error } else { 0.0 });
}

fn multiply(values: &mut [f32], factors: &[f32]) {
    values.iter_mut().zip(factors).for_each(|(value, factor)| *value *= factor);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::folds::random;

    #[test]
    fn gradients_match_finite_differences() {
        for is_recurrent in [false, true] {
            let plan = Body { input_width: 4, widths: vec![3, 2], is_recurrent, outputs: 3 }.plan();
            let (sequences, mut random) = ([0..4, 4..5, 5..8], random(3, 0));
            let mut draw = |count: usize| {
                (0..count).map(|_| random.random_range(-1.0..1.0)).collect::<Vec<f32>>()
            };
            // The parameters, and then the summed embeddings.
            let (point, output_errors) = (draw(plan.parameters + 8 * 4), draw(8 * 3));
            let run = |point: &[f32]| {
                let mut trace = Trace::default();
                trace.levels[0] = point[plan.parameters..].to_vec();
                let mut mask = |mask: &mut [f32]| {
                    (0..mask.len()).for_each(|index| mask[index] = (index % 5) as f32 / 2.0)
                };
                plan.forward(point, &sequences, &mut trace, Some(&mut mask));
                trace
            };
            let mut gradient = vec![0.0; plan.parameters];
            let of_input =
                plan.backward(&point, &sequences, &run(&point), &output_errors, &mut gradient);
            for (index, analytic) in gradient.into_iter().chain(of_input).enumerate() {
                let loss = |shift: f32| -> f32 {
                    let mut moved = point.clone();
                    moved[index] += shift;
                    run(&moved)
                        .outputs
                        .iter()
                        .zip(&output_errors)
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
