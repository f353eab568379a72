//! A linear map in 8-bit integers.
//!
//! A few columns of a transformer's states are far wider than the rest, and would take up all the
//! levels. So each column is centred, and the widest go through in floating point.

use rten_gemm::{
    GemmExecutor, GemmInputA, GemmInputB, GemmUninitOptions, PackedBMatrix, QuantParams,
};
use rten_simd::SimdOp;
use rten_tensor::Matrix;
use rten_vecmath::MinMax;
use serde::{Deserialize, Serialize};

use super::layer::multiply;
use crate::learn::{Blob, largest_magnitude, vectorised};

const WIDE_COLUMNS: usize = 16;
/// Some processors add two products in 16 bits, which larger weights would overflow. All get the
/// same weights, so that they give the same states.
const TOP_LEVEL: f32 = 63.0;

type IntegerProduct = GemmExecutor<u8, i8, i32>;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredLinear {
    /// A line for each output.
    levels: Blob<i8>,
    /// What one level is worth, for each output.
    steps: Blob<f32>,
    /// With the image of `centres` added.
    biases: Blob<f32>,
    centres: Blob<f32>,
    wide: Vec<usize>,
    /// A line for each wide column.
    wide_weights: Blob<f32>,
}

impl StoredLinear {
    /// `weights` has a line for each output. The rows of `sample` are typical inputs.
    pub fn new(mut weights: Vec<f32>, mut biases: Vec<f32>, sample: &[f32]) -> Self {
        let inputs = weights.len() / biases.len();
        let (centres, wide) = centres_and_widest(sample, inputs);
        let mut wide_weights = vec![0.0; wide.len() * biases.len()];
        let (mut levels, mut steps) = (Vec::with_capacity(weights.len()), Vec::new());
        for (output, line) in weights.chunks_mut(inputs).enumerate() {
            biases[output] +=
                line.iter().zip(&centres).map(|(weight, centre)| weight * centre).sum::<f32>();
            for (number, column) in wide.iter().enumerate() {
                wide_weights[number * biases.len() + output] = std::mem::take(&mut line[*column]);
            }
            let step = largest_magnitude(line) / TOP_LEVEL;
            levels.extend(line.iter().map(|weight| (weight / step).round() as i8));
            steps.push(step);
        }
        Self {
            levels: Blob(levels),
            steps: Blob(steps),
            biases: Blob(biases),
            centres: Blob(centres),
            wide,
            wide_weights: Blob(wide_weights),
        }
    }
}

/// Each column's mean, and the columns that stray furthest from theirs.
fn centres_and_widest(sample: &[f32], width: usize) -> (Vec<f32>, Vec<usize>) {
    let rows = (sample.len() / width) as f32;
    let column = |column: usize| sample[column..].iter().step_by(width);
    let centres: Vec<f32> = (0..width).map(|at| column(at).sum::<f32>() / rows).collect();
    let spread = |at: usize| column(at).map(|value| (value - centres[at]).powi(2)).sum::<f32>();
    let spreads: Vec<f32> = (0..width).map(spread).collect();
    let mut widest: Vec<usize> = (0..width).collect();
    widest.sort_by(|one, other| spreads[*other].total_cmp(&spreads[*one]));
    widest.truncate(WIDE_COLUMNS.min(width.div_ceil(8)));
    (centres, widest)
}

pub(super) struct Linear {
    /// Without its levels, which are packed.
    stored: StoredLinear,
    packed: PackedBMatrix<i8>,
}

impl Linear {
    pub fn new(mut stored: StoredLinear) -> Self {
        let levels = std::mem::take(&mut stored.levels);
        let lines = Matrix::from_data([stored.steps.len(), stored.centres.len()], &levels[..]);
        Self { packed: IntegerProduct::new().prepack_b(lines.transposed()), stored }
    }

    /// The image of each row of `input`.
    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let StoredLinear { steps, biases, centres, wide, wide_weights, .. } = &self.stored;
        let (inputs, outputs) = (centres.len(), steps.len());
        let rows = input.len() / inputs;
        let quantised = vectorised(
            #[inline(always)]
            || self.quantise(input),
        );
        let options = GemmUninitOptions {
            a_quant: Some(QuantParams { zero_point: &quantised.zeros }),
            ..GemmUninitOptions::default()
        };
        let levels = GemmInputA::Unpacked(Matrix::from_data([rows, inputs], &quantised.levels[..]));
        let mut room = Box::new_uninit_slice(rows * outputs);
        let sums = IntegerProduct::new()
            .gemm_uninit(&mut room, levels, GemmInputB::Packed(&self.packed), options)
            .expect("the shapes fit");
        let mut out = Vec::with_capacity(sums.len());
        vectorised(
            #[inline(always)]
            || {
                for (sums, row_step) in sums.chunks(outputs).zip(&quantised.steps) {
                    let terms = sums.iter().zip(steps.iter().zip(biases.iter()));
                    out.extend(
                        terms.map(|(sum, (step, bias))| *sum as f32 * row_step * step + bias),
                    );
                }
            },
        );
        let wide_values = Matrix::from_data([rows, wide.len()], &quantised.wide_values[..]);
        let wide_weights = Matrix::from_data([wide.len(), outputs], &wide_weights[..]);
        multiply(wide_values, wide_weights, 1.0, 1.0, &mut out);
        out
    }

    #[inline(always)]
    fn quantise(&self, input: &[f32]) -> QuantisedRows {
        let StoredLinear { centres, wide, .. } = &self.stored;
        let mut rows = QuantisedRows::default();
        let mut centred = vec![0.0; centres.len()];

        rows.levels.reserve(input.len());
        for row in input.chunks(centres.len()) {
            for ((centred, value), centre) in centred.iter_mut().zip(row).zip(centres.iter()) {
                *centred = value - centre;
            }
            rows.wide_values
                .extend(wide.iter().map(|column| std::mem::take(&mut centred[*column])));
            // The wide columns are now 0, so the range holds 0.
            let (least, most) = MinMax::new(&centred).dispatch();
            let step = ((most - least) / 255.0).max(1e-12);
            let zero = (-least / step).round() as u8;
            // Adding 2²³ rounds a small number, and leaves it in the lowest bits.
            let level = |value: &f32| {
                ((value / step + f32::from(zero)).clamp(0.0, 255.0) + 8_388_608.0).to_bits() as u8
            };
            rows.levels.extend(centred.iter().map(level));
            rows.steps.push(step);
            rows.zeros.push(zero);
        }
        rows
    }
}

/// A value is its level less its row's zero, times its row's step.
#[derive(Default)]
struct QuantisedRows {
    levels: Vec<u8>,
    steps: Vec<f32>,
    zeros: Vec<u8>,
    wide_values: Vec<f32>,
}
