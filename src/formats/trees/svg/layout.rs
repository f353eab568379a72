//! Where each span of a picture stands. Siblings share a row, so that an arc joins two bars at one
//! height.

use crate::formats::trees::walk::{Visit, walk};
use crate::text::{Nuclearity, Subtree, Tree, TreeLinks};

pub const COLUMN: usize = 148;
pub const ROW: usize = 58;
pub const MARGIN: usize = 14;
/// How far a bar stops short of its columns' edges.
pub const INSET: usize = 6;

/// A span's bar, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Bar {
    pub left: usize,
    pub right: usize,
    /// Where lines meet the bar: above the span's nucleus, or between its nuclei.
    pub anchor: usize,
    pub y: usize,
}

pub struct PlacedSpan {
    pub subtree: Subtree,
    pub bar: Bar,
    /// The bars of the left and right child; `None` for a unit or a folded span.
    pub children: Option<[Bar; 2]>,
}

pub struct TreeLayout {
    /// In reading order, parents first.
    pub spans: Vec<PlacedSpan>,
    pub width: usize,
}

impl TreeLayout {
    /// Gives a column to each unit and to each folded span under `roots`.
    pub fn new(
        tree: &Tree,
        links: &TreeLinks,
        roots: &[Subtree],
        is_folded: impl Fn(usize) -> bool,
        mirrored: bool,
    ) -> Self {
        let opens = |node: usize, visit: &Visit| visit.depth == 0 || !is_folded(node);
        let opened = |visit: &Visit| match visit.subtree {
            Subtree::Node(node) if opens(node, visit) => Some(&tree.nodes[node]),
            _ => None,
        };
        let visits: Vec<Visit> = walk(tree, links, roots, opens).collect();
        let columns = visits.iter().filter(|visit| opened(visit).is_none()).count();

        let mut spans = Vec::with_capacity(visits.len());
        // Backwards, children come before their parent, and the left one is on top of this stack.
        let mut orphans: Vec<Bar> = Vec::new();
        let mut from_end = 0;
        for visit in visits.iter().rev() {
            let y = MARGIN + visit.depth * ROW;
            let family = opened(visit)
                .and_then(|node| Some((node.nuclearity, [orphans.pop()?, orphans.pop()?])));
            let bar = if let Some((nuclearity, [a, b])) = family {
                let anchor = match nuclearity {
                    Nuclearity::NS => a.anchor,
                    Nuclearity::SN => b.anchor,
                    Nuclearity::NN => a.anchor.midpoint(b.anchor),
                };
                Bar { left: a.left.min(b.left), right: a.right.max(b.right), anchor, y }
            } else {
                let left =
                    MARGIN + COLUMN * if mirrored { from_end } else { columns - 1 - from_end };
                from_end += 1;
                Bar {
                    left: left + INSET,
                    right: left + COLUMN - INSET,
                    anchor: left + COLUMN / 2,
                    y,
                }
            };
            orphans.push(bar);
            spans.push(PlacedSpan {
                subtree: visit.subtree,
                bar,
                children: family.map(|(_, children)| children),
            });
        }
        spans.reverse();
        Self { spans, width: 2 * MARGIN + columns * COLUMN }
    }
}
