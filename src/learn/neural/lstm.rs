//! One direction of an LSTM layer.

use std::ops::Range;

use rand::Rng;

use super::affine::{Affine, add_product, add_scaled, set_zeros};
use crate::learn::simd::vectorised;

/// A row has `4 * width` gate values: the input, forget and output gates, then the cell candidates.
#[derive(Clone, Copy)]
pub struct Lstm {
    from_input: Affine,
    from_hidden: Affine,
    runs_backwards: bool,
}

/// What a forward pass leaves for each row: the gates after activation, the cell state and the
/// hidden state.
#[derive(Default)]
pub struct LstmCache {
    gates: Vec<f32>,
    cells: Vec<f32>,
    pub hidden: Vec<f32>,
    /// The cell state before a sequence starts.
    zeros: Vec<f32>,
}

impl Lstm {
    pub fn allocate(end: &mut usize, inputs: usize, width: usize, runs_backwards: bool) -> Self {
        let from_input = Affine::allocate(end, inputs, 4 * width);
        Self { from_input, from_hidden: Affine::allocate(end, width, 4 * width), runs_backwards }
    }

    pub fn width(&self) -> usize {
        self.from_hidden.inputs
    }

    pub fn initialise(&self, parameters: &mut [f32], random: &mut impl Rng) {
        self.from_input.initialise(parameters, random);
        self.from_hidden.initialise(parameters, random);
        // A bias on the forget gate makes a cell start out keeping most of its state.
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
        cache: &mut LstmCache,
    ) {
        let width = self.width();
        let LstmCache { gates, cells, hidden, zeros } = cache;
        // The input's share of the gates does not depend on the state, so all rows go at once.
        self.from_input.forward(parameters, input, gates);
        set_zeros(cells, gates.len() / 4);
        set_zeros(hidden, gates.len() / 4);
        set_zeros(zeros, width);
        vectorised(
            #[inline(always)]
            || {
                for (row, previous) in sequences.iter().flat_map(|sequence| self.steps(sequence)) {
                    let gates = &mut gates[4 * row * width..][..4 * width];
                    add_scaled(gates, 1.0, &parameters[self.from_hidden.bias()]);
                    if let Some(previous) = previous {
                        add_product(
                            &hidden[previous * width..][..width],
                            &parameters[self.from_hidden.weights()],
                            gates,
                        );
                        cells.copy_within(previous * width..(previous + 1) * width, row * width);
                    }
                    forward_step(
                        gates,
                        &mut cells[row * width..][..width],
                        &mut hidden[row * width..][..width],
                    );
                }
            },
        );
    }

    /// Backpropagation through time. Given the gradient of the hidden states, adds to that of the
    /// recurrent parameters. Returns that of the gates before activation, which the caller takes
    /// back through [`Self::input_map`].
    pub fn backward(
        &self,
        parameters: &[f32],
        sequences: &[Range<usize>],
        cache: &LstmCache,
        mut d_hidden: Vec<f32>,
        gradient: &mut [f32],
    ) -> Vec<f32> {
        let width = self.width();
        let transposed = self.from_hidden.transposed_weights(parameters);
        let mut d_gates = vec![0.0; cache.gates.len()];
        let mut previous_hidden = vec![0.0; cache.hidden.len()];
        let mut d_cell = vec![0.0; width];
        let at = |row: usize| row * width..(row + 1) * width;
        vectorised(
            #[inline(always)]
            || {
                for (row, previous) in
                    sequences.iter().flat_map(|sequence| self.steps(sequence).rev())
                {
                    let d_step = &mut d_gates[4 * row * width..][..4 * width];
                    let previous_cell = match previous {
                        Some(previous) => &cache.cells[at(previous)],
                        None => &cache.zeros[..],
                    };
                    backward_step(
                        &cache.gates[4 * row * width..],
                        previous_cell,
                        &cache.cells[at(row)],
                        &d_hidden[at(row)],
                        &mut d_cell,
                        d_step,
                    );
                    if let Some(previous) = previous {
                        // The previous hidden state fed these gates as well as the layer above.
                        add_product(d_step, &transposed, &mut d_hidden[at(previous)]);
                        previous_hidden[at(row)].copy_from_slice(&cache.hidden[at(previous)]);
                    } else {
                        // No gradient flows from one sequence into another.
                        d_cell.fill(0.0);
                    }
                }
            },
        );
        // The recurrent weights are the same at every step, so one product sums their gradient.
        self.from_hidden.add_gradient(&previous_hidden, &d_gates, gradient);
        d_gates
    }

    pub fn input_map(&self) -> Affine {
        self.from_input
    }
}

/// One time step: activates the gates in place, updates the cell state and sets the hidden state.
#[inline(always)]
fn forward_step(gates: &mut [f32], cell: &mut [f32], hidden: &mut [f32]) {
    let width = cell.len();
    let (gates, candidate) = gates.split_at_mut(3 * width);
    for gate in gates.iter_mut() {
        // The sigmoid, by way of the `tanh` that vectorises.
        *gate = 0.5 + 0.5 * tanh(0.5 * *gate);
    }
    // Slices of one known length let the compiler drop the loop's bounds checks.
    let input_gate = &gates[..width];
    let forget_gate = &gates[width..][..width];
    let output_gate = &gates[2 * width..][..width];
    let candidate = &mut candidate[..width];
    let hidden = &mut hidden[..width];
    for unit in 0..width {
        candidate[unit] = tanh(candidate[unit]);
        cell[unit] = forget_gate[unit] * cell[unit] + input_gate[unit] * candidate[unit];
        hidden[unit] = output_gate[unit] * tanh(cell[unit]);
    }
}

/// Sets `d_gates` for one time step. `d_cell` comes in from the step after, and is left as the step
/// before needs it.
#[inline(always)]
fn backward_step(
    gates: &[f32],
    previous_cell: &[f32],
    cell: &[f32],
    d_hidden: &[f32],
    d_cell: &mut [f32],
    d_gates: &mut [f32],
) {
    let width = d_cell.len();
    let input_gate = &gates[..width];
    let forget_gate = &gates[width..][..width];
    let output_gate = &gates[2 * width..][..width];
    let candidate = &gates[3 * width..][..width];
    let previous_cell = &previous_cell[..width];
    let cell = &cell[..width];
    let d_hidden = &d_hidden[..width];
    let (d_input_gate, rest) = d_gates.split_at_mut(width);
    let (d_forget_gate, rest) = rest.split_at_mut(width);
    let (d_output_gate, rest) = rest.split_at_mut(width);
    let d_candidate = &mut rest[..width];
    for unit in 0..width {
        let (input, forget, output) = (input_gate[unit], forget_gate[unit], output_gate[unit]);
        let tanh_cell = tanh(cell[unit]);
        // The cell state reaches the loss through the next cell state and this hidden state.
        let d_total = d_cell[unit] + d_hidden[unit] * output * (1.0 - tanh_cell * tanh_cell);
        // The gates are stored activated: a sigmoid `y` has the derivative `y(1 - y)`, and a tanh
        // `1 - y²`.
        d_input_gate[unit] = d_total * candidate[unit] * input * (1.0 - input);
        d_forget_gate[unit] = d_total * previous_cell[unit] * forget * (1.0 - forget);
        d_output_gate[unit] = d_hidden[unit] * tanh_cell * output * (1.0 - output);
        d_candidate[unit] = d_total * input * (1.0 - candidate[unit] * candidate[unit]);
        d_cell[unit] = d_total * forget;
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
