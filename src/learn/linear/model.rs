//! A trained linear model.

use serde::{Deserialize, Serialize};

use crate::learn::Row;
use crate::learn::classifier::Scorer;
use crate::learn::columns::Columns;
use crate::learn::dataset::Dataset;
use crate::learn::link::{Link, output_of_class, outputs};
use crate::learn::quantised::{Quantised, all_finite, largest_magnitude};
use crate::learn::simd::vectorised;
use crate::learn::spread::Spreads;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Linear {
    columns: Columns,
    /// A line for each column, with a weight for each output.
    weights: Quantised,
    intercepts: Vec<f32>,
    spreads: Spreads,
    link: Link,
}

impl Linear {
    /// `solutions` holds each output's weights for the columns of `data`, which were divided by
    /// `divisors`. A weight is dropped if its greatest effect is under `prune` times the greatest
    /// of all.
    pub fn new(
        data: &Dataset,
        solutions: &[Vec<f32>],
        divisors: &[f32],
        prune: f32,
        link: Link,
    ) -> Self {
        let magnitudes = data.magnitudes();
        let width = solutions.len();
        let mut effects = Vec::with_capacity(magnitudes.len() * width);
        for (slot, magnitude) in magnitudes.iter().enumerate() {
            effects.extend(solutions.iter().map(|solution| solution[slot] * magnitude));
        }
        let floor = prune * largest_magnitude(&effects);
        for effect in &mut effects {
            if effect.abs() < floor {
                *effect = 0.0;
            }
        }
        let line = |slot: usize| &effects[slot * width..][..width];
        let is_kept = |slot: usize| largest_magnitude(line(slot)) > 0.0;
        let mut weights = Vec::new();
        for (slot, (magnitude, divisor)) in magnitudes.iter().zip(divisors).enumerate() {
            if is_kept(slot) {
                // The divisor goes into the weight, so that prediction reads rows unscaled.
                weights.extend(line(slot).iter().map(|effect| effect / magnitude / divisor));
            }
        }
        let columns = data.columns.filtered(is_kept);
        Self {
            weights: Quantised::new(&weights, width),
            intercepts: solutions.iter().map(|solution| solution[magnitudes.len()]).collect(),
            spreads: Spreads::new(&data.source.rows, &columns),
            columns,
            link,
        }
    }

    pub fn weight(&self, column: u32, class: usize) -> f32 {
        let (output, sign) = output_of_class(class, self.intercepts.len());
        self.columns
            .slot(column)
            .and_then(|slot| self.weights.line(slot).nth(output))
            .map_or(0.0, |weight| sign * weight)
    }
}

impl Scorer for Linear {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        self.columns.fits(columns)
            && self.weights.has_shape(self.columns.len(), outputs(classes))
            && self.intercepts.len() == outputs(classes)
            && all_finite(&self.intercepts)
    }

    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]) {
        vectorised(
            #[inline(always)]
            || {
                for (row, scores) in rows.iter().zip(out.chunks_mut(classes)) {
                    let margins = &mut scores[..self.intercepts.len()];
                    margins.copy_from_slice(&self.intercepts);
                    self.weights.add_lines(self.columns.read(row), margins);
                    self.link.apply(scores);
                }
            },
        );
    }

    fn importances(&self) -> Vec<(u32, f32)> {
        self.spreads.importances(&self.columns, &self.weights)
    }

    fn contributions(&self, row: Row, class: usize) -> Vec<(u32, f32)> {
        row.iter().map(|&(column, value)| (column, value * self.weight(column, class))).collect()
    }
}
