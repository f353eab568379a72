//! How much each column varies in the training rows, which says how much its weights matter.

use serde::{Deserialize, Serialize};

use super::Rows;
use super::blob::Blob;
use super::columns::Columns;
use super::quantised::Quantised;

const LEVELS_PER_DOUBLING: f32 = 4.0;

/// The mean absolute deviation of each slot, on a logarithmic scale.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spreads(Blob<i8>);

impl Spreads {
    pub fn new(rows: &Rows, columns: &Columns) -> Self {
        let count = rows.len() as f64;
        let mut means = vec![0.0; columns.len()];
        for (slot, value) in columns.read(rows.entries()) {
            means[slot] += f64::from(value) / count;
        }
        // Start as if every row held 0, and correct for those that do not.
        let mut spreads: Vec<f64> = means.iter().map(|mean| mean.abs()).collect();
        for (slot, value) in columns.read(rows.entries()) {
            spreads[slot] += ((f64::from(value) - means[slot]).abs() - means[slot].abs()) / count;
        }
        let level =
            |spread: f64| ((spread as f32).max(0.0).log2() * LEVELS_PER_DOUBLING).round() as i8;
        Self(spreads.into_iter().map(level).collect())
    }

    /// Each column with the size of its weights times its spread.
    pub fn importances(&self, columns: &Columns, weights: &Quantised) -> Vec<(u32, f32)> {
        let mut importances = Vec::with_capacity(columns.len());
        for slot in 0..columns.len() {
            let spread = match self.0.get(slot) {
                Some(&level) => (f32::from(level) / LEVELS_PER_DOUBLING).exp2(),
                None => 0.0,
            };
            let size: f32 = weights.line(slot).map(f32::abs).sum();
            importances.push((columns.column(slot), spread * size));
        }
        importances
    }
}
