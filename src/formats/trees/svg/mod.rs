//! A tree in the usual RST notation: units side by side, a bar over each span, an arc from each
//! satellite to its nucleus, and a fan over the nuclei of a multinuclear relation.
//!
//! The picture has no ids, style sheet or script, so any number of them can stand in one page.

mod draw;
mod layout;
mod text;

use std::fmt;

pub(super) use draw::TreeRenderer;
pub(super) use text::UnitText;

use crate::text::Tree;

/// The whole tree as one `<svg>` element. A node's group has `data-node`, and a unit's `data-unit`,
/// counted from 0.
pub fn svg(tree: &Tree) -> String {
    let mut out = String::new();
    super::write_tree(super::TreeFormat::Svg, tree, "", &mut out);
    out
}

pub(super) fn write(tree: &Tree, out: &mut String) -> fmt::Result {
    let renderer = TreeRenderer::new(tree);
    renderer.draw(&renderer.links.roots, &|_| None, out)
}
