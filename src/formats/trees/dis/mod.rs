//! The brackets of the RST Discourse Treebank.

mod read;
mod write;

pub(super) use read::{markup, opens_as_dis};
pub(super) use write::write;
