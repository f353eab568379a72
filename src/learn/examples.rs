//! Labelled rows to learn from.

use super::{LearnError, Rows};

#[derive(Clone, Debug, Default)]
pub struct Examples {
    pub rows: Rows,
    /// For each row, an index into `classes`.
    pub labels: Vec<u32>,
    pub classes: Vec<String>,
    /// For each row, how much it counts. A row of weight 0 teaches nothing.
    pub weights: Vec<f32>,
    /// For each row, its document. Inner folds and held-out parts keep a document whole.
    pub documents: Vec<u32>,
    /// Consecutive rows with the same number form one sequence.
    pub sequences: Vec<u32>,
    /// For each column, an index into `feature_names`. Its length is the number of columns.
    pub column_features: Vec<u16>,
    /// Each is `group.feature`.
    pub feature_names: Vec<String>,
}

impl Examples {
    /// The rows whose index passes `keep`, with the same classes and columns.
    pub fn subset(&self, keep: impl Fn(usize) -> bool) -> Examples {
        let kept: Vec<usize> = (0..self.rows.len()).filter(|&index| keep(index)).collect();
        let picked = self.with_rows(kept.iter().map(|&index| self.rows.row(index)).collect());
        Examples {
            labels: pick(&self.labels, &kept),
            weights: pick(&self.weights, &kept),
            documents: pick(&self.documents, &kept),
            sequences: pick(&self.sequences, &kept),
            ..picked
        }
    }

    /// The same labels for other rows.
    pub(super) fn with_rows(&self, rows: Rows) -> Examples {
        Examples {
            rows,
            labels: self.labels.clone(),
            classes: self.classes.clone(),
            weights: self.weights.clone(),
            documents: self.documents.clone(),
            sequences: self.sequences.clone(),
            column_features: self.column_features.clone(),
            feature_names: self.feature_names.clone(),
        }
    }

    pub(super) fn columns(&self) -> usize {
        self.column_features.len()
    }

    pub(super) fn check(&self) -> Result<(), LearnError> {
        if self.rows.is_empty() {
            return Err(LearnError::NoExamples);
        }
        let require = |holds: bool, otherwise| {
            if holds { Ok(()) } else { Err(LearnError::Malformed(otherwise)) }
        };
        let lengths =
            [self.labels.len(), self.weights.len(), self.documents.len(), self.sequences.len()];
        require(
            lengths == [self.rows.len(); 4],
            "each row needs one label, weight, document and sequence",
        )?;
        require(
            self.labels.iter().all(|&label| (label as usize) < self.classes.len()),
            "a label has no class",
        )?;
        require(
            self.weights.iter().all(|weight| (0.0..f32::INFINITY).contains(weight)),
            "a weight is out of range",
        )?;
        let is_named = |&feature: &u16| usize::from(feature) < self.feature_names.len();
        require(self.column_features.iter().all(is_named), "a column has no feature")?;
        let entries = self.rows.entries();
        require(
            entries.iter().all(|entry| (entry.0 as usize) < self.columns()),
            "a row has an unknown column",
        )?;
        require(entries.iter().all(|entry| entry.1.is_finite()), "a value is not a finite number")?;
        require(
            self.rows.iter().all(|row| row.is_sorted_by(|a, b| a.0 < b.0)),
            "a row's columns are out of order",
        )
    }
}

fn pick<T: Copy>(values: &[T], indices: &[usize]) -> Vec<T> {
    indices.iter().map(|&index| values[index]).collect()
}

/// The row range of each sequence.
pub(super) fn sequence_ranges(sequences: &[u32]) -> impl Iterator<Item = std::ops::Range<usize>> {
    sequences.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}
