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
    /// Frequent columns start far enough from 0 to set the rectifiers apart. A rare column starts
    /// near 0, since it would have few chances to unlearn its noise.
    pub fn new(rows: &Rows, columns: usize, width: usize, random: &mut impl Rng) -> Self {
        let (mut counts, mut squared_norms) = (vec![0_u32; columns], 0.0);
        for &(slot, value) in rows.entries() {
            counts[slot as usize] += 1;
            squared_norms += f64::from(value).powi(2);
        }
        let full = (rows.len() as f64 / squared_norms).sqrt().min(1.0) as f32;
        let bound = |index: usize| full * (counts[index / width] as f32 / FREQUENT).min(1.0);
        let vectors = (0..columns * width)
            .map(|index| bound(index) * random.random_range(-1.0..1.0))
            .collect();
        Self { width, vectors, squares: vec![INITIAL_SQUARES; columns] }
    }

    #[inline(always)]
    pub fn vector(&self, slot: u32) -> &[f32] {
        &self.vectors[slot as usize * self.width..][..self.width]
    }

    /// One step of AdaGrad, which clears the gradient.
    pub fn descend(&mut self, gradient: &mut SparseGradient, rate: f32) {
        let width = self.width;
        gradient.drain(|slot, errors| {
            let (eights, rest) = errors.as_chunks::<8>();
            let lanes = eights.iter().fold([0.0; 8], |sums, eight| {
                std::array::from_fn(|lane| sums[lane] + eight[lane] * eight[lane])
            });
            let squares = &mut self.squares[slot as usize];
            *squares += (lanes.iter().sum::<f32>()
                + rest.iter().map(|error| error * error).sum::<f32>())
                / width as f32;
            add_scaled(
                &mut self.vectors[slot as usize * width..][..width],
                -rate / squares.sqrt(),
                errors,
            );
        });
    }
}

pub struct SparseGradient {
    width: usize,
    /// For each column, its index in `touched`.
    places: Vec<u32>,
    touched: Vec<u32>,
    sums: Vec<f32>,
}

impl SparseGradient {
    pub fn new(columns: usize, width: usize) -> Self {
        Self { width, places: vec![UNTOUCHED; columns], touched: Vec::new(), sums: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, slot: u32, factor: f32, errors: &[f32]) {
        let place = &mut self.places[slot as usize];
        if *place == UNTOUCHED {
            *place = self.touched.len() as u32;
            self.touched.push(slot);
            self.sums.resize(self.touched.len() * self.width, 0.0);
        }
        add_scaled(&mut self.sums[*place as usize * self.width..][..self.width], factor, errors);
    }

    pub fn drain(&mut self, mut visit: impl FnMut(u32, &[f32])) {
        for (slot, sums) in self.touched.drain(..).zip(self.sums.chunks(self.width)) {
            self.places[slot as usize] = UNTOUCHED;
            visit(slot, sums);
        }
        self.sums.clear();
    }
}
