//! The XML of RSTTool and rstWeb: rs3, and rs4, which adds signals.

mod binarise;
mod elements;
mod paragraphs;
mod problems;
mod read;
mod signals;
#[cfg(test)]
mod tests;
mod write;

pub(super) use elements::{Element, Markup};
pub use paragraphs::paragraphs_from_text;
pub use problems::{Repair, RepairKind, TreeError};
pub(super) use read::tree_of;
pub use read::{ReadTree, Spacing};
pub use write::{write_rs3, write_rs4};

/// The `relname` that ties a nucleus to the group above it. It is the format's keyword, not a
/// relation.
pub(super) const SPAN: &str = "span";
/// The type of a multinuclear group or relation.
const MULTINUC: &str = "multinuc";
/// The type of a relation between a satellite and its nucleus.
const RST: &str = "rst";
