//! Discourse analysis by rules and learnt models.

pub mod engine;
pub mod formats;
pub mod learn;
pub mod limits;
pub mod syntax;
pub mod tasks;
pub mod text;

