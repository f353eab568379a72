//! One direction of an LSTM layer.

use std::ops::Range;

use rand::Rng;

use super::affine::{Affine, add_product, add_scaled, set_zeros};
use crate::learn::simd::vectorised;

/// The gates lie in the order: admit, keep, show, and the candidate value.
#[derive(Clone, Copy)]
pub struct Lstm {
    from_input: Affine,
    from_state: Affine,
    runs_backwards: bool,
}

/// What a forward pass leaves for each row.
#[derive(Default)]
pub struct Memory {
    gates: Vec<f32>,
    cells: Vec<f32>,
    pub states: Vec<f32>,
    zeros: Vec<f32>,
}

impl Lstm {
    pub fn claim(end: &mut usize, inputs: usize, width: usize, runs_backwards: bool) -> Self {
        let from_input = Affine::claim(end, inputs, 4 * width);
        Self { from_input, from_state: Affine::claim(end, width, 4 * width), runs_backwards }
    }

    pub fn width(&self) -> usize {
        self.from_state.inputs
    }

    pub fn randomise(&self, parameters: &mut [f32], random: &mut impl Rng) {
        self.from_input.randomise(parameters, random);
        self.from_state.randomise(parameters, random);
        // A cell starts out keeping most of its value.
        parameters[self.from_input.bias()][self.width()..2 * self.width()].fill(1.0);
    }

    /// Each row of the sequence in the order of reading, with the row read before it.
    #[inline(always)]
    fn steps(
        &self,
        sequence: &Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, Option<usize>)> {
        let row = |step: usize| {
            if self.runs_backwards { sequence.end - 1 - step } else { sequence.start + step }
        };
        (0..sequence.len()).map(move |step| (row(step), step.checked_sub(1).map(row)))
    }

    pub fn forward(
        &self,
        parameters: &[f32],
        input: &[f32],
        sequences: &[Range<usize>],
        memory: &mut Memory,
    ) {
        let (width, Memory { gates, cells, states, zeros }) = (self.width(), memory);
        self.from_input.forward(parameters, input, gates);
        set_zeros(cells, gates.len() / 4);
        set_zeros(states, gates.len() / 4);
        set_zeros(zeros, width);
        vectorised(
            #[inline(always)]
            || {
                for (row, before) in sequences.iter().flat_map(|sequence| self.steps(sequence)) {
                    let gates = &mut gates[4 * row * width..][..4 * width];
                    add_scaled(gates, 1.0, &parameters[self.from_state.bias()]);
                    if let Some(before) = before {
                        add_product(
                            &states[before * width..][..width],
                            &parameters[self.from_state.weights()],
                            gates,
                        );
                        cells.copy_within(before * width..(before + 1) * width, row * width);
                    }
                    advance(
                        gates,
                        &mut cells[row * width..][..width],
                        &mut states[row * width..][..width],
                    );
                }
            },
        );
    }

    /// Given the gradient of the states, which it uses up, adds to that of the parameters. Returns
    /// that of the gates.
    pub fn backward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        memory: &Memory,
        mut state_errors: Vec<f32>,
        gradient: &mut [f32],
    ) -> Vec<f32> {
        let (width, to_state) = (self.width(), self.from_state.transposed_weights(parameters));
        let (mut gate_errors, mut states_before) =
            (vec![0.0; memory.gates.len()], vec![0.0; memory.states.len()]);
        let mut cell_errors = vec![0.0; width];
        let at = |row: usize| row * width..(row + 1) * width;
        vectorised(
            #[inline(always)]
            || {
                for (row, before) in
                    sequences.iter().flat_map(|sequence| self.steps(sequence).rev())
                {
                    let errors = &mut gate_errors[4 * row * width..][..4 * width];
                    let cells = [
                        before.map_or(&memory.zeros[..], |before| &memory.cells[at(before)]),
                        &memory.cells[at(row)],
                    ];
                    retreat(
                        &memory.gates[4 * row * width..],
                        cells,
                        &state_errors[at(row)],
                        &mut cell_errors,
                        errors,
                    );
                    if let Some(before) = before {
                        add_product(errors, &to_state, &mut state_errors[at(before)]);
                        states_before[at(row)].copy_from_slice(&memory.states[at(before)]);
                    } else {
                        cell_errors.fill(0.0);
                    }
                }
            },
        );
        self.from_state.add_gradient(&states_before, &gate_errors, gradient);
        gate_errors
    }

    pub fn input_map(&self) -> Affine {
        self.from_input
    }
}

/// Squashes the gates, updates the cells and sets the states.
#[inline(always)]
fn advance(gates: &mut [f32], cells: &mut [f32], states: &mut [f32]) {
    let width = cells.len();
    let (valves, candidates) = gates.split_at_mut(3 * width);
    for valve in valves.iter_mut() {
        *valve = 0.5 + 0.5 * tanh(0.5 * *valve);
    }
    let (admit, keep, show) =
        (&valves[..width], &valves[width..][..width], &valves[2 * width..][..width]);
    let (candidates, states) = (&mut candidates[..width], &mut states[..width]);
    for unit in 0..width {
        candidates[unit] = tanh(candidates[unit]);
        cells[unit] = keep[unit] * cells[unit] + admit[unit] * candidates[unit];
        states[unit] = show[unit] * tanh(cells[unit]);
    }
}

/// The gradient of one step's gates. `cell_errors` passes from the step after to the step before.
#[inline(always)]
fn retreat(
    gates: &[f32],
    [old, new]: [&[f32]; 2],
    state_errors: &[f32],
    cell_errors: &mut [f32],
    errors: &mut [f32],
) {
    let width = cell_errors.len();
    let (admit, keep) = (&gates[..width], &gates[width..][..width]);
    let (show, candidates) = (&gates[2 * width..][..width], &gates[3 * width..][..width]);
    let (old, new, state_errors) = (&old[..width], &new[..width], &state_errors[..width]);
    let (of_admit, rest) = errors.split_at_mut(width);
    let (of_keep, rest) = rest.split_at_mut(width);
    let (of_show, rest) = rest.split_at_mut(width);
    let of_candidates = &mut rest[..width];
    for unit in 0..width {
        let shown = tanh(new[unit]);
        let error = cell_errors[unit] + state_errors[unit] * show[unit] * (1.0 - shown * shown);
        of_admit[unit] = error * candidates[unit] * admit[unit] * (1.0 - admit[unit]);
        of_keep[unit] = error * old[unit] * keep[unit] * (1.0 - keep[unit]);
        of_show[unit] = state_errors[unit] * shown * show[unit] * (1.0 - show[unit]);
        of_candidates[unit] = error * admit[unit] * (1.0 - candidates[unit] * candidates[unit]);
        cell_errors[unit] = error * keep[unit];
    }
}

/// A Padé approximant, which unlike the library's function can be vectorised.
#[inline(always)]
fn tanh(x: f32) -> f32 {
    let x = x.clamp(-4.9, 4.9);
    let square = x * x;
    x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)))
        / (135_135.0 + square * (62_370.0 + square * (3_150.0 + square * 28.0)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_tanh_is_close_to_the_true_one() {
        for x in (-1000..1000).map(|step| step as f32 / 50.0) {
            assert!((super::tanh(x) - x.tanh()).abs() < 1e-4 && super::tanh(x).abs() < 1.0, "{x}");
        }
    }
}
