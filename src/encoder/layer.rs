//! One layer of a transformer: attention, and then a feed-forward network.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::Matrix;
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};
use serde::{Deserialize, Serialize};

use crate::learn::Blob;

/// The four linear maps of a layer, in the order in which they act.
#[derive(Clone, Copy)]
pub(super) enum Projection {
    /// To the queries, the keys and the values, side by side.
    IntoAttention,
    OutOfAttention,
    Up,
    Down,
}

/// Layer normalisation.
#[derive(Serialize, Deserialize)]
pub(super) struct Norm {
    pub scales: Blob<f32>,
    pub biases: Blob<f32>,
    pub epsilon: f32,
}

impl Norm {
    pub fn apply(&self, states: &mut [f32]) {
        let width = self.scales.len();
        for state in states.chunks_mut(width) {
            let mean = Sum::new(state).dispatch() / width as f32;
            let variance = SumSquareSub::new(state, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: 1.0 / (variance + self.epsilon).sqrt(),
                element_scale: Some(&self.scales),
                bias: 0.0,
                element_bias: Some(&self.biases),
            };
            Normalize::new_mut(state, options).dispatch();
        }
    }

    fn apply_to_sum(&self, states: &mut [f32], change: &[f32]) {
        for (state, change) in states.iter_mut().zip(change) {
            *state += change;
        }
        self.apply(states);
    }
}

/// `states` has a row for each subword.
pub(super) fn run_layer(
    states: &mut [f32],
    heads: usize,
    norms: &[Norm; 2],
    mut project: impl FnMut(Projection, &[f32]) -> Vec<f32>,
) {
    let width = norms[0].scales.len();
    let attended = attend(&project(Projection::IntoAttention, states), width, heads);
    norms[0].apply_to_sum(states, &project(Projection::OutOfAttention, &attended));
    let mut hidden = project(Projection::Up, states);
    Gelu {}.map_mut(&mut hidden);
    norms[1].apply_to_sum(states, &project(Projection::Down, &hidden));
}

/// Each row of `projected` is a subword's query, key and value, and a head has a slice of each.
fn attend(projected: &[f32], width: usize, heads: usize) -> Vec<f32> {
    let (rows, size) = (projected.len() / (3 * width), width / heads);
    let mut attended = vec![0.0; rows * width];
    let (mut weights, mut mixed) = (vec![0.0; rows * rows], vec![0.0; rows * size]);
    for head in 0..heads {
        let [queries, keys, values] = [0, 1, 2].map(|part| {
            let slice = &projected[part * width + head * size..];
            Matrix::from_slice_with_strides([rows, size], slice, [3 * width, 1])
                .expect("a head lies inside its row")
        });
        multiply(queries, keys.transposed(), 1.0 / (size as f32).sqrt(), 0.0, &mut weights);
        for row in weights.chunks_mut(rows) {
            Softmax::new_mut(row).dispatch();
        }
        multiply(Matrix::from_data([rows, rows], &weights[..]), values, 1.0, 0.0, &mut mixed);
        for (out, own) in attended.chunks_mut(width).zip(mixed.chunks(size)) {
            out[head * size..][..size].copy_from_slice(own);
        }
    }
    attended
}

/// Sets `out` to `alpha` times the product, plus `beta` times itself.
pub(super) fn multiply(left: Matrix, right: Matrix, alpha: f32, beta: f32, out: &mut [f32]) {
    let options = GemmOptions { alpha, beta, ..GemmOptions::default() };
    GemmExecutor::<f32>::new()
        .gemm(out, GemmInputA::Unpacked(left), GemmInputB::Unpacked(right), options)
        .expect("the shapes fit");
}
