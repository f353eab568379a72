//! What a format cannot hold of a tree.

use super::TreeFormat;
use crate::formats::one_line::relation_name;
use crate::text::spacing::split_at_paragraph_marks;
use crate::text::{Tree, TreeNode};

/// Each thing that writing the tree in this format loses, with how many of it.
pub fn losses(tree: &Tree, format: TreeFormat) -> Vec<(&'static str, usize)> {
    use TreeFormat::{Dis, Jsonl, Rs3, Rs4, Rsd};
    let over_nodes = |count: fn(&TreeNode) -> usize| tree.nodes.iter().map(count).sum();
    let is_for_treebanks = matches!(format, Rs3 | Rs4 | Rsd | Dis);
    let mut lost = Vec::new();
    if matches!(format, Rs3 | Rsd | Dis) {
        lost.push(("a connective is no longer a signal", over_nodes(|node| node.signals.len())));
    }
    if !matches!(format, Rs4 | Jsonl) {
        let count = over_nodes(|node| node.other_signals.len());
        lost.push(("a signal other than a connective is left out", count));
    }
    if !matches!(format, Rs3 | Rs4 | Dis | Jsonl) {
        let count = over_nodes(|node| usize::from(node.has_more_nuclei));
        lost.push(("a node with many nuclei is split in two", count));
    }
    if format == Dis {
        let count = over_nodes(|node| usize::from(relation_name(node).contains([' ', '(', ')'])));
        lost.push(("a relation's name gets a hyphen for a space or a bracket", count));
    }
    if is_for_treebanks {
        let count = over_nodes(|node| usize::from(node.score.is_some()));
        lost.push(("a node's score is left out", count));
        // A treebank's own marks are part of its units' text, and stay.
        if tree.units.iter().all(|unit| split_at_paragraph_marks(&unit.text).count() == 1) {
            let count = tree.units.iter().skip(1).filter(|unit| unit.opens_paragraph).count();
            lost.push(("a paragraph break is left out", count));
        }
    }
    lost.retain(|(_, count)| *count > 0);
    lost
}
