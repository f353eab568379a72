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
        match self.defect() {
            Some(defect) => Err(LearnError::Malformed(defect)),
            None => Ok(()),
        }
    }

    fn defect(&self) -> Option<&'static str> {
        let lengths =
            [self.labels.len(), self.weights.len(), self.documents.len(), self.sequences.len()];
        let entries = self.rows.entries();
        let features = self.feature_names.len();
        if lengths != [self.rows.len(); 4] {
            Some("each row needs one label, weight, document and sequence")
        } else if self.labels.iter().any(|&label| label as usize >= self.classes.len()) {
            Some("a label has no class")
        } else if !self.weights.iter().all(|weight| (0.0..f32::INFINITY).contains(weight)) {
            Some("a weight is out of range")
        } else if self.column_features.iter().any(|&feature| usize::from(feature) >= features) {
            Some("a column has no feature")
        } else if entries.iter().any(|&(column, _)| column as usize >= self.columns()) {
            Some("a row has an unknown column")
        } else if !entries.iter().all(|(_, value)| value.is_finite()) {
            Some("a value is not a finite number")
        } else if !self.rows.iter().all(|row| row.is_sorted_by(|a, b| a.0 < b.0)) {
            Some("a row's columns are out of order")
        } else {
            None
        }
    }
}

fn pick<T: Copy>(values: &[T], indices: &[usize]) -> Vec<T> {
    indices.iter().map(|&index| values[index]).collect()
}

/// The row range of each sequence.
pub(super) fn sequence_ranges(sequences: &[u32]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut end = 0;
    sequences.chunk_by(|a, b| a == b).map(move |run| {
        let start = end;
        end += run.len();
        start..end
    })
}
