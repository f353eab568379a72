//! The first layer in training: a vector for each column, of which a step touches few.

use rand::Rng;

use super::affine::add_scaled;
use crate::learn::Rows;

const UNTOUCHED: u32 = u32::MAX;
/// Where AdaGrad's sums start, so that a rare column moves in proportion to its gradient.
const INITIAL_SQUARES: f32 = 0.01;
/// The rows that make a column frequent.
const FREQUENT: f32 = 300.0;

pub struct Embedding {
    pub width: usize,
    pub vectors: Vec<f32>,
    /// For each column, the sum of its mean squared gradients.
    squares: Vec<f32>,
}

impl Embedding {
    /// Frequent columns start far enough from 0 to set the ReLUs apart. A rare column starts
    /// near 0, since it would have few chances to unlearn its noise.
    pub fn new(tables: &[&Rows], columns: usize, width: usize, random: &mut impl Rng) -> Self {
        let mut counts = vec![0_u32; columns];
        let mut squared_norms = 0.0;
        for &(slot, value) in tables.iter().flat_map(|rows| rows.entries()) {
            counts[slot as usize] += 1;
            squared_norms += f64::from(value).powi(2);
        }
        let rows: usize = tables.iter().map(|rows| rows.len()).sum();
        let widest = (rows as f64 / squared_norms).sqrt().min(1.0) as f32;
        let mut vectors = Vec::with_capacity(columns * width);
        for count in counts {
            let bound = widest * (count as f32 / FREQUENT).min(1.0);
            for _ in 0..width {
                vectors.push(bound * random.random_range(-1.0..1.0));
            }
        }
        Self { width, vectors, squares: vec![INITIAL_SQUARES; columns] }
    }

    #[inline(always)]
    pub fn vector(&self, slot: u32) -> &[f32] {
        &self.vectors[slot as usize * self.width..][..self.width]
    }

    /// One step of AdaGrad, which clears the gradient.
    pub fn update(&mut self, gradient: &mut SparseGradient, learning_rate: f32) {
        let width = self.width;
        gradient.drain(|slot, d_vector| {
            let squares = &mut self.squares[slot as usize];
            *squares += sum_of_squares(d_vector) / width as f32;
            let vector = &mut self.vectors[slot as usize * width..][..width];
            add_scaled(vector, -learning_rate / squares.sqrt(), d_vector);
        });
    }
}

#[inline]
fn sum_of_squares(values: &[f32]) -> f32 {
    // Eight sums, since the compiler may not reorder a single one to vectorise it.
    let (eights, rest) = values.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for eight in eights {
        lanes = std::array::from_fn(|lane| lanes[lane] + eight[lane] * eight[lane]);
    }
    lanes.iter().sum::<f32>() + rest.iter().map(|value| value * value).sum::<f32>()
}

/// The gradient of the embeddings, held only for the columns that a batch touches.
pub struct SparseGradient {
    width: usize,
    /// For each column, its index in `touched`.
    positions: Vec<u32>,
    touched: Vec<u32>,
    sums: Vec<f32>,
}

impl SparseGradient {
    pub fn new(columns: usize, width: usize) -> Self {
        Self { width, positions: vec![UNTOUCHED; columns], touched: Vec::new(), sums: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, slot: u32, factor: f32, d_vector: &[f32]) {
        let position = &mut self.positions[slot as usize];
        if *position == UNTOUCHED {
            *position = self.touched.len() as u32;
            self.touched.push(slot);
            self.sums.resize(self.touched.len() * self.width, 0.0);
        }
        add_scaled(
            &mut self.sums[*position as usize * self.width..][..self.width],
            factor,
            d_vector,
        );
    }

    pub fn drain(&mut self, mut visit: impl FnMut(u32, &[f32])) {
        for (slot, sums) in self.touched.drain(..).zip(self.sums.chunks(self.width)) {
            self.positions[slot as usize] = UNTOUCHED;
            visit(slot, sums);
        }
        self.sums.clear();
    }
}
