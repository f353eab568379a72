//! What a pack finds in a document: marks, connectives, the matches of a pattern, and trees.

pub mod concordance;
pub mod connectives;
pub mod familiar;
pub mod hits;
pub mod inputs;
pub mod marked_text;
pub mod marks;
pub mod parser;
pub mod reading;
