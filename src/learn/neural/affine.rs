//! A matrix and a bias within a flat array of parameters, and the arithmetic on it.

use std::ops::Range;

use ndarray::{ArrayView2, ArrayViewMut2, linalg::general_mat_mul};
use rand::Rng;

use crate::learn::simd::vectorised;

/// A matrix with more weights does not stay in a processor's nearest cache.
const CACHED_WEIGHTS: usize = 8192;
/// The sums of so many rows and outputs fit the registers.
const BLOCK_ROWS: usize = 4;
const BLOCK_WIDTH: usize = 16;
/// For fewer rows, copying the weights side by side costs more than it saves.
const FEWEST_PACKED_ROWS: usize = 6;

/// A line of weights for each input, and then the bias.
#[derive(Clone, Copy)]
pub struct Affine {
    start: usize,
    pub inputs: usize,
    pub outputs: usize,
}

impl Affine {
    /// Takes its place at `end`, and moves that on.
    pub fn allocate(end: &mut usize, inputs: usize, outputs: usize) -> Self {
        let start = *end;
        *end += (inputs + 1) * outputs;
        Self { start, inputs, outputs }
    }

    pub fn weights(&self) -> Range<usize> {
        self.start..self.start + self.inputs * self.outputs
    }

    pub fn bias(&self) -> Range<usize> {
        self.weights().end..self.weights().end + self.outputs
    }

    /// Glorot's uniform initialisation. The bias is left as it is.
    pub fn initialise(&self, parameters: &mut [f32], random: &mut impl Rng) {
        let bound = (6.0 / (self.inputs + self.outputs) as f32).sqrt();
        parameters[self.weights()].fill_with(|| random.random_range(-bound..bound));
    }

    /// Replaces `out` by the image of each row of `input`.
    pub fn forward(&self, parameters: &[f32], input: &[f32], out: &mut Vec<f32>) {
        let rows = input.len() / self.inputs;
        out.clear();
        out.reserve(rows * self.outputs);
        for _ in 0..rows {
            out.extend_from_slice(&parameters[self.bias()]);
        }
        vectorised(
            #[inline(always)]
            || {
                let weights = &parameters[self.weights()];
                if rows >= FEWEST_PACKED_ROWS
                    && self.inputs * 64 <= CACHED_WEIGHTS
                    && self.outputs.is_multiple_of(BLOCK_WIDTH)
                {
                    let terms = Terms::of(input, self.inputs);
                    let done = terms.add_tiles::<64>(weights, out, self.outputs, 0);
                    let done = terms.add_tiles::<32>(weights, out, self.outputs, done);
                    terms.add_tiles::<BLOCK_WIDTH>(weights, out, self.outputs, done);
                    return;
                }
                let done =
                    if weights.len() > CACHED_WEIGHTS && self.outputs.is_multiple_of(BLOCK_WIDTH) {
                        add_blocks(input, weights, out, self.outputs)
                    } else {
                        0
                    };
                for (input, out) in
                    input.chunks(self.inputs).zip(out.chunks_mut(self.outputs)).skip(done)
                {
                    add_product(input, weights, out);
                }
            },
        );
    }

    /// Adds to the gradient of the parameters, given that of the outputs.
    pub fn add_gradient(&self, input: &[f32], d_output: &[f32], gradient: &mut [f32]) {
        let input = view(input, self.inputs);
        let mut d_weights = view_mut(&mut gradient[self.weights()], self.outputs);
        general_mat_mul(1.0, &input.t(), &view(d_output, self.outputs), 1.0, &mut d_weights);
        for row in d_output.chunks(self.outputs) {
            add_scaled(&mut gradient[self.bias()], 1.0, row);
        }
    }

    /// Adds to the gradients of the parameters and of the input, given that of the outputs.
    pub fn backward(
        &self,
        parameters: &[f32],
        input: &[f32],
        d_output: &[f32],
        gradient: &mut [f32],
        d_input: &mut [f32],
    ) {
        self.add_gradient(input, d_output, gradient);
        let weights = view(&parameters[self.weights()], self.outputs);
        let mut d_input = view_mut(d_input, self.inputs);
        general_mat_mul(1.0, &view(d_output, self.outputs), &weights.t(), 1.0, &mut d_input);
    }

    pub fn transposed_weights(&self, parameters: &[f32]) -> Vec<f32> {
        let weights = &parameters[self.weights()];
        let mut transposed = Vec::with_capacity(weights.len());
        for output in 0..self.outputs {
            transposed.extend(weights.chunks_exact(self.outputs).map(|line| line[output]));
        }
        transposed
    }
}

fn view(values: &[f32], width: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((values.len() / width, width), values).expect("the rows fit the slice")
}

fn view_mut(values: &mut [f32], width: usize) -> ArrayViewMut2<'_, f32> {
    ArrayViewMut2::from_shape((values.len() / width, width), values)
        .expect("the rows fit the slice")
}

#[inline(always)]
pub fn add_scaled(sums: &mut [f32], factor: f32, values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

/// Adds `vector · matrix` to `out`. Unlike a library's product, it gives the same bits on every
/// processor.
#[inline(always)]
pub fn add_product(vector: &[f32], matrix: &[f32], out: &mut [f32]) {
    let done = add_tiles::<64>(vector, matrix, out, 0);
    let done = add_tiles::<48>(vector, matrix, out, done);
    let done = add_tiles::<32>(vector, matrix, out, done);
    let done = add_tiles::<8>(vector, matrix, out, done);
    add_tiles::<1>(vector, matrix, out, done);
}

/// Does as many runs of `TILE` outputs as fit after `start`, each held in registers. Returns where
/// it stopped.
#[inline(always)]
fn add_tiles<const TILE: usize>(
    vector: &[f32],
    matrix: &[f32],
    out: &mut [f32],
    mut start: usize,
) -> usize {
    let width = out.len();
    while let Some(tile) = out[start..].first_chunk_mut::<TILE>() {
        let mut sums = *tile;
        for (line, factor) in vector.iter().enumerate() {
            add_scaled(&mut sums, *factor, &matrix[line * width + start..][..TILE]);
        }
        *tile = sums;
        start += TILE;
    }
    start
}

/// The inputs that are not 0, row by row. After a ReLU, that is about half of them or fewer.
struct Terms {
    all: Vec<(u32, f32)>,
    ends: Vec<usize>,
}

impl Terms {
    #[inline(always)]
    fn of(input: &[f32], inputs: usize) -> Self {
        let (mut all, mut ends, mut count) = (vec![(0, 0.0); input.len() + 1], Vec::new(), 0);
        for row in input.chunks_exact(inputs) {
            for (line, value) in (0..).zip(row) {
                // A 0 is written too, and then written over, which spares a branch that cannot be foreseen.
                all[count] = (line, *value);
                count += usize::from(*value != 0.0);
            }
            ends.push(count);
        }
        Self { all, ends }
    }

    /// As [`add_tiles`] for every row, with the same bits. A tile's weights are copied side by side,
    /// and so stay in the nearest cache for all the rows.
    #[inline(always)]
    fn add_tiles<const TILE: usize>(
        &self,
        matrix: &[f32],
        out: &mut [f32],
        width: usize,
        mut start: usize,
    ) -> usize {
        let mut lines: Vec<Aligned<TILE>> = Vec::new();
        while start + TILE <= width {
            lines.clear();
            lines.extend(matrix.chunks_exact(width).map(|line| Aligned(tile(line, start))));
            let mut from = 0;
            for (out, end) in out.chunks_exact_mut(width).zip(&self.ends) {
                let mut sums: [f32; TILE] = tile(out, start);
                for (line, factor) in &self.all[from..*end] {
                    add_scaled(&mut sums, *factor, &lines[*line as usize].0);
                }
                out[start..][..TILE].copy_from_slice(&sums);
                from = *end;
            }
            start += TILE;
        }
        start
    }
}

#[repr(align(64))]
struct Aligned<const TILE: usize>([f32; TILE]);

/// As [`add_product`] for several rows at once, with the same bits, so that a large matrix is read
/// less often. Returns how many rows it has done.
#[inline(always)]
fn add_blocks(input: &[f32], matrix: &[f32], out: &mut [f32], width: usize) -> usize {
    let inputs = matrix.len() / width;
    let blocks =
        input.chunks_exact(BLOCK_ROWS * inputs).zip(out.chunks_exact_mut(BLOCK_ROWS * width));
    let done = blocks.len() * BLOCK_ROWS;
    for (input, out) in blocks {
        let (first, rest) = input.split_at(inputs);
        let (second, rest) = rest.split_at(inputs);
        let (third, fourth) = rest.split_at(inputs);
        for start in (0..width).step_by(BLOCK_WIDTH) {
            // Four arrays of their own stay in registers, which an array of them would not.
            let [mut a, mut b, mut c, mut d] =
                [0, 1, 2, 3].map(|row| tile::<BLOCK_WIDTH>(out, row * width + start));
            for line in 0..inputs {
                let weights = tile::<BLOCK_WIDTH>(matrix, line * width + start);
                add_scaled(&mut a, first[line], &weights);
                add_scaled(&mut b, second[line], &weights);
                add_scaled(&mut c, third[line], &weights);
                add_scaled(&mut d, fourth[line], &weights);
            }
            for (row, sums) in [a, b, c, d].iter().enumerate() {
                out[row * width + start..][..BLOCK_WIDTH].copy_from_slice(sums);
            }
        }
    }
    done
}

#[inline(always)]
fn tile<const TILE: usize>(values: &[f32], start: usize) -> [f32; TILE] {
    *values[start..].first_chunk().expect("a line is a whole number of tiles")
}

pub fn set_zeros(values: &mut Vec<f32>, length: usize) {
    values.clear();
    values.resize(length, 0.0);
}
