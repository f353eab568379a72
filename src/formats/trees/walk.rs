//! A tree in reading order, parents first, for the writers that show its nesting.

use std::fmt;

use crate::text::{Nuclearity, Subtree, Tree, TreeLinks};

/// Outlines indent no deeper, so that their size stays linear in a skewed tree.
pub const MAX_INDENT: usize = 20;

#[derive(Clone, Copy)]
pub struct Step {
    pub subtree: Subtree,
    pub depth: usize,
    /// `None` for a root of the walk.
    pub place: Option<Place>,
}

/// How a subtree hangs from its parent.
#[derive(Clone, Copy)]
pub struct Place {
    pub node: usize,
    pub is_left: bool,
    pub is_nucleus: bool,
}

/// Visits `roots` and what is under them, passing over the children of a node that `opens` refuses.
pub fn walk<'a>(
    tree: &'a Tree,
    links: &'a TreeLinks,
    roots: &[Subtree],
    opens: impl Fn(usize, &Step) -> bool + 'a,
) -> impl Iterator<Item = Step> {
    let mut pending: Vec<Step> =
        roots.iter().rev().map(|&subtree| Step { subtree, depth: 0, place: None }).collect();
    std::iter::from_fn(move || {
        let step = pending.pop()?;
        if let Subtree::Node(node) = step.subtree
            && opens(node, &step)
        {
            let [left, right] = links.children[node];
            for (subtree, is_left, as_satellite) in
                [(right, false, Nuclearity::NS), (left, true, Nuclearity::SN)]
            {
                let is_nucleus = tree.nodes[node].nuclearity != as_satellite;
                pending.push(Step {
                    subtree,
                    depth: step.depth + 1,
                    place: Some(Place { node, is_left, is_nucleus }),
                });
            }
        }
        Some(step)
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
