//! Sparse rows in, scores out: a [`Learner`] is fitted to [`Examples`] and gives a [`Classifier`].

mod blob;
mod classifier;
mod columns;
mod dataset;
mod ensemble;
mod error;
mod examples;
mod folds;
mod kernel;
mod learner;
mod linear;
mod link;
mod metrics;
mod neural;
mod quantised;
mod rows;
mod scratch;
mod settings;
mod simd;
mod spread;
#[cfg(test)]
mod tests;
mod trees;

pub use classifier::Classifier;
pub use error::LearnError;
pub use examples::Examples;
pub use folds::folds;
pub use learner::Learner;
pub use link::best_class;
pub use metrics::Confusion;
pub use neural::trees::{
    NetworkSettings, Passage, Question, Split, Start, TokenStates, TreeExample, TreeNetwork,
    UnitLayout, UnitStates, VECTOR_STEP,
};
pub use rows::{Row, Rows};
#[cfg(feature = "encoder")]
pub use {blob::Blob, quantised::largest_magnitude, simd::vectorised};
