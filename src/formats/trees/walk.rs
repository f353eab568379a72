//! A tree in reading order, parents first, for the writers that show its nesting.

use std::fmt;

use crate::text::{Nuclearity, Subtree, Tree, TreeLinks};

/// Outlines indent no deeper, so that their size stays linear in a skewed tree.
pub const MAX_INDENT: usize = 20;

#[derive(Clone, Copy)]
pub struct Visit {
    pub subtree: Subtree,
    pub depth: usize,
    /// `None` for a root of the walk.
    pub attachment: Option<Attachment>,
}

/// How a subtree hangs from its parent.
#[derive(Clone, Copy)]
pub struct Attachment {
    pub node: usize,
    pub is_left: bool,
    pub is_nucleus: bool,
}

/// Visits `roots` and what is under them, passing over the children of a node that `opens` refuses.
pub fn walk<'a>(
    tree: &'a Tree,
    links: &'a TreeLinks,
    roots: &[Subtree],
    opens: impl Fn(usize, &Visit) -> bool + 'a,
) -> impl Iterator<Item = Visit> {
    let mut pending: Vec<Visit> =
        roots.iter().rev().map(|&subtree| Visit { subtree, depth: 0, attachment: None }).collect();
    std::iter::from_fn(move || {
        let visit = pending.pop()?;
        if let Subtree::Node(node) = visit.subtree
            && opens(node, &visit)
        {
            let [left, right] = links.children[node];
            // The right child is pushed first, so that the left is visited first.
            for (subtree, is_left, as_satellite) in
                [(right, false, Nuclearity::NS), (left, true, Nuclearity::SN)]
            {
                let is_nucleus = tree.nodes[node].nuclearity != as_satellite;
                pending.push(Visit {
                    subtree,
                    depth: visit.depth + 1,
                    attachment: Some(Attachment { node, is_left, is_nucleus }),
                });
            }
        }
        Some(visit)
    })
}

/// A span's first and last unit as people count them: `3` or `3–7`.
pub struct Numbers(pub (usize, usize));

impl fmt::Display for Numbers {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.0;
        write!(formatter, "{}", first + 1)?;
        if first == last { Ok(()) } else { write!(formatter, "–{}", last + 1) }
    }
}
