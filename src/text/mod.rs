//! Documents: tokens, readings, units and true offsets.

mod speech;

pub(crate) use speech::SpeechBuilder;
pub use speech::{Speech, SpokenTurn};

pub mod spacing;
mod tree;

pub use tree::{Nuclearity, Signal, Subtree, Tree, TreeLinks, TreeNode, TreeUnit, UnknownNuclearity};
