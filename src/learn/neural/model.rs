//! A trained network.

use std::cell::RefCell;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::affine::set_zeros;
use super::body::{Activations, Body, ParameterLayout};
use crate::learn::Row;
use crate::learn::blob::Blob;
use crate::learn::classifier::Scorer;
use crate::learn::columns::Columns;
use crate::learn::dataset::Dataset;
use crate::learn::link::{Link, outputs};
use crate::learn::quantised::{Quantised, all_finite};
use crate::learn::simd::vectorised;
use crate::learn::spread::Spreads;

/// Rows are scored this many at a time, which bounds the memory that a long sequence takes.
const WINDOW: usize = 512;
/// A recurrent network also reads this many rows on each side of a window.
const CONTEXT: usize = 48;

/// The part of a sequence that gives one row the same scores as the whole does.
pub fn rows_around(index: usize, length: usize) -> Range<usize> {
    (index / WINDOW).saturating_sub(1) * WINDOW..length.min((index / WINDOW + 2) * WINDOW)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Neural {
    columns: Columns,
    embedding: Quantised,
    spreads: Spreads,
    body: Body,
    parameters: Blob<f32>,
}

impl Neural {
    pub fn new(body: Body, parameters: Vec<f32>, vectors: &[f32], data: Dataset) -> Self {
        Self {
            embedding: Quantised::new(vectors, body.input_width),
            spreads: Spreads::new(&data.source.rows, &data.columns),
            columns: data.columns,
            body,
            parameters: Blob(parameters),
        }
    }

    fn forward(&self, layout: &ParameterLayout, rows: &[Row], activations: &mut Activations) {
        set_zeros(&mut activations.layer_inputs[0], rows.len() * self.body.input_width);
        vectorised(
            #[inline(always)]
            || {
                for (row, sums) in
                    rows.iter().zip(activations.layer_inputs[0].chunks_mut(self.body.input_width))
                {
                    self.embedding.add_lines(self.columns.read(row), sums);
                }
            },
        );
        layout.forward(&self.parameters, &[Range { start: 0, end: rows.len() }], activations, None);
    }
}

impl Scorer for Neural {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        self.columns.fits(columns)
            && self.body.is_within_limits()
            && self.body.outputs == outputs(classes)
            && self.embedding.has_shape(self.columns.len(), self.body.input_width)
            && self.parameters.len() == self.body.layout().parameters
            && all_finite(&self.parameters)
    }

    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]) {
        thread_local!(static ACTIVATIONS: RefCell<Activations> = RefCell::default());
        let layout = self.body.layout();
        let context = if self.body.is_recurrent { CONTEXT } else { 0 };
        ACTIVATIONS.with_borrow_mut(|activations| {
            for (window, out) in out.chunks_mut(WINDOW * classes).enumerate() {
                let start = window * WINDOW;
                let first = start.saturating_sub(context);
                let end = rows.len().min(start + WINDOW + context);
                self.forward(&layout, &rows[first..end], activations);
                let logits = activations.outputs.chunks(self.body.outputs).skip(start - first);
                for (row_logits, scores) in logits.zip(out.chunks_mut(classes)) {
                    scores[..row_logits.len()].copy_from_slice(row_logits);
                    Link::Softmax.apply(scores);
                }
            }
        });
    }

    fn reads_neighbours(&self) -> bool {
        self.body.is_recurrent
    }

    fn importances(&self) -> Vec<(u32, f32)> {
        self.spreads.importances(&self.columns, &self.embedding)
    }
}
