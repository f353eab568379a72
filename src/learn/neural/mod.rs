//! Neural networks over sparse rows. Both kinds start by summing an embedding of each column.
//!
//! In a backward pass, `d_x` is the gradient of the loss with respect to `x`.

mod adam;
mod affine;
mod body;
mod embedding;
mod lstm;
mod model;
mod shard;
mod train;
pub mod trees;

use super::LearnError;
use super::classifier::Model;
use super::dataset::Dataset;
use super::learner::Leaf;
use super::link::outputs;
use super::settings::leaf_settings;
use body::{Body, MAX_LAYERS, MAX_WIDTH};
pub use model::{Neural, rows_around};
use train::Hyperparameters;

macro_rules! neural_settings {
    (
        $(#[$doc:meta])*
        $name:ident(epochs = $epochs:expr, input_rate = $input_rate:expr, dropout = $dropout:expr)
        { $($own:tt)* }
    ) => {
        leaf_settings! {
            $(#[$doc])*
            $name(min_rows = 2, max_columns = Some(20_000)) {
                scale: bool = true;
                epochs: usize = $epochs, 1.0 => 1000.0;
                average: Option<usize> = None, 1.0 => 1000.0;
                rate: f64 = 0.003, 1e-6 => 1.0;
                input_rate: f64 = $input_rate, 1e-6 => 10.0;
                dropout: f64 = $dropout, 0.0 => 0.9;
                input_dropout: f64 = $dropout, 0.0 => 0.9;
                $($own)*
            }
        }

        impl $name {
            fn hyperparameters(&self, window: usize) -> Hyperparameters {
                Hyperparameters {
                    scale: self.scale,
                    epochs: self.epochs,
                    averaged_epochs: self
                        .average
                        .unwrap_or(self.epochs.div_ceil(2))
                        .min(self.epochs),
                    learning_rate: self.rate as f32,
                    embedding_learning_rate: self.input_rate as f32,
                    dropout: self.dropout as f32,
                    input_dropout: self.input_dropout as f32,
                    batch_size: self.batch,
                    window,
                }
            }
        }
    };
}

neural_settings! {
    /// A feed-forward network.
    Network(epochs = 6, input_rate = 0.05, dropout = 0.2) {
        width: usize = 64, 1.0 => MAX_WIDTH as f64;
        second_width: Option<usize> = None, 1.0 => MAX_WIDTH as f64;
        batch: usize = 64, 1.0 => 1e5;
    }
}

neural_settings! {
    /// A bidirectional LSTM over each sequence.
    Recurrent(epochs = 12, input_rate = 0.025, dropout = 0.3) {
        width: usize = 48, 1.0 => MAX_WIDTH as f64;
        input_width: usize = 64, 1.0 => MAX_WIDTH as f64;
        layers: usize = 1, 1.0 => MAX_LAYERS as f64;
        window: usize = 100, 2.0 => 1e4;
        batch: usize = 400, 1.0 => 1e5;
    }
}

impl Leaf for Network {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let widths = self.second_width.into_iter().collect();
        let body = Body {
            input_width: self.width,
            widths,
            is_recurrent: false,
            outputs: outputs(data.classes.len()),
        };
        train::train(body, &self.hyperparameters(1), data, seed)
    }
}

impl Leaf for Recurrent {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let widths = vec![self.width; self.layers];
        let body = Body {
            input_width: self.input_width,
            widths,
            is_recurrent: true,
            outputs: outputs(data.classes.len()),
        };
        train::train(body, &self.hyperparameters(self.window), data, seed)
    }
}
