//! Works out conditions and features for the thing being labelled.

pub mod attribute;
pub mod counting;
pub mod expression;
pub mod items;
pub mod place;
pub mod reason;
pub mod rules;
pub mod sameness;
pub mod similarity;
pub mod symbols;
pub mod trace;
