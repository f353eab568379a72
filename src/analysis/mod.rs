//! What a pack finds in a document: marks, connectives, the matches of a pattern, and trees.

pub mod catalogue;
pub mod concordance;
pub mod connectives;
pub mod familiar;
pub mod frequencies;
pub mod hits;
pub mod inputs;
pub mod marked_text;
pub mod marks;
pub mod pairs;
pub mod parser;
pub mod reading;
pub mod table;
pub mod treebank;
