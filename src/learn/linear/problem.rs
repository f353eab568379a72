//! One class against the rest, as the solvers see it.

use crate::learn::{Row, Rows};

/// A solution has a weight for each column, and then the intercept.
pub struct Problem<'a> {
    pub rows: &'a Rows,
    pub columns: usize,
    /// For each row, 1 or -1.
    pub signs: Vec<f64>,
    /// For each row, what its loss is multiplied by.
    pub costs: &'a [f64],
    pub tolerance: f64,
}

/// A function of the margin: a row's score times its sign.
#[derive(Clone, Copy, PartialEq)]
pub enum Loss {
    SquaredHinge,
    Logistic,
}

impl Loss {
    pub fn value(self, margin: f64) -> f64 {
        match self {
            Self::SquaredHinge => (1.0 - margin).max(0.0).powi(2),
            // `ln(1 + exp(-margin))`, in a form that cannot overflow.
            Self::Logistic => (-margin).max(0.0) + (-margin.abs()).exp().ln_1p(),
        }
    }

    /// The first and second derivatives.
    pub fn derivatives(self, margin: f64) -> (f64, f64) {
        match self {
            Self::SquaredHinge if margin < 1.0 => (2.0 * (margin - 1.0), 2.0),
            Self::SquaredHinge => (0.0, 0.0),
            Self::Logistic => {
                let error = 1.0 / (1.0 + margin.exp());
                (-error, error * (1.0 - error))
            }
        }
    }
}

/// The row's score, intercept included.
#[inline]
pub fn score(row: Row, weights: &[f64]) -> f64 {
    let product = |&(column, value): &(u32, f32)| weights[column as usize] * f64::from(value);
    // Four sums, so that an addition need not wait for the one before.
    let (fours, rest) = row.as_chunks::<4>();
    let mut sums = [weights[weights.len() - 1], rest.iter().map(product).sum(), 0.0, 0.0];
    for four in fours {
        sums = std::array::from_fn(|lane| sums[lane] + product(&four[lane]));
    }
    sums.iter().sum()
}

/// Adds the row times `factor` to the weights, intercept included.
#[inline]
pub fn add_row(row: Row, factor: f64, weights: &mut [f64]) {
    for &(column, value) in row {
        weights[column as usize] += factor * f64::from(value);
    }
    weights[weights.len() - 1] += factor;
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
