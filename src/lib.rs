//! Discourse analysis by rules and learnt models.

pub mod engine;
pub mod error;
pub mod formats;
pub mod learn;
pub mod limits;
pub mod model;
pub mod pack;
pub mod syntax;
pub mod tasks;
pub mod text;

pub use error::{Error, Result};
pub use pack::Pack;
