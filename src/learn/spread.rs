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
        columns
            .read(rows.entries())
            .for_each(|(slot, value)| means[slot] += f64::from(value) / count);
        // Start as if every row held 0, and correct for those that do not.
        let mut spreads: Vec<f64> = means.iter().map(|mean| mean.abs()).collect();
        for (slot, value) in columns.read(rows.entries()) {
            spreads[slot] += ((f64::from(value) - means[slot]).abs() - means[slot].abs()) / count;
        }
        Self(
            spreads
                .iter()
                .map(|&spread| {
                    ((spread as f32).max(0.0).log2() * LEVELS_PER_DOUBLING).round() as i8
                })
                .collect(),
        )
    }

    /// Each column with the size of its weights times its spread.
    pub fn importances(&self, columns: &Columns, weights: &Quantised) -> Vec<(u32, f32)> {
        let importance = |slot: usize| {
            let spread = self
                .0
                .get(slot)
                .map_or(0.0, |&level| (f32::from(level) / LEVELS_PER_DOUBLING).exp2());
            (columns.column(slot), spread * weights.line(slot).map(f32::abs).sum::<f32>())
        };
        (0..columns.len()).map(importance).collect()
    }
}
