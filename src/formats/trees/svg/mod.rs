//! A short tree in the usual RST notation: units side by side, a bar over each span, an arc from each
//! satellite to its nucleus, and a fan over the nuclei of a multinuclear relation. A long one goes
//! down the page.
//!
//! The picture has no ids, style sheet or script, so any number of them can stand in one page.

mod downward;
mod draw;
mod layout;
mod text;

use std::fmt;

pub(super) use draw::TreeRenderer;
pub(super) use text::UnitText;

use crate::text::Tree;

/// As many units as fit side by side on a screen.
pub(super) const MAX_COLUMNS: usize = 8;
/// Of a tree that goes down the page, in pixels.
const USUAL_WIDTH: usize = 800;

/// The whole tree as one `<svg>` element. A node's group has `data-node`, and a unit's `data-unit`,
/// counted from 0.
pub fn svg(tree: &Tree) -> String {
    let mut out = String::new();
    super::write_tree(super::TreeFormat::Svg, tree, "", &mut out);
    out
}

/// A tree that goes down the page at this width in pixels, with each of the `folded` nodes as one row.
#[cfg(feature = "workbench")]
pub fn svg_downwards(tree: &Tree, width: usize, folded: &[usize]) -> String {
    let mut out = String::new();
    downward::draw(&TreeRenderer::new(tree), width, folded, &mut out)
        .expect("a String takes any text");
    out
}

pub(super) fn write(tree: &Tree, out: &mut String) -> fmt::Result {
    let renderer = TreeRenderer::new(tree);
    if tree.units.len() > MAX_COLUMNS {
        return downward::draw(&renderer, USUAL_WIDTH, &[], out);
    }
    renderer.draw(&renderer.links.roots, &|_| None, out)
}
