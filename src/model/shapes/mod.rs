//! What each shape of task learns from a labelled document. A shape has one file here, and
//! training, scoring and explaining know none of them.

mod boundaries;
mod joins;
mod marks;
mod nodes;
mod pairs;
mod senses;
mod signals;
pub(super) mod tags;
pub(super) mod trees;

pub use nodes::unknown_relations;

use super::gold::Gold;
use super::spec::Spec;
use crate::engine::{Focus, Scan};
use crate::pack::{Class, Learns};
use crate::syntax::Subject;

/// A thing to label, with its right class.
pub struct Instance {
    pub focus: Focus,
    pub class: Class,
}

/// In text order, or for a tree from the leaves up.
pub fn instances(spec: &Spec, gold: &Gold) -> Vec<Instance> {
    match (spec.task.learns, &gold.tree) {
        (Learns::Marks, _) => marks::instances(spec, gold),
        (Learns::Signals, _) => signals::instances(spec, gold),
        (Learns::Tags, _) => tags::instances(spec, gold),
        (Learns::Boundaries, Some(tree)) => boundaries::instances(spec, gold, tree),
        (Learns::Joins, Some(tree)) => joins::instances(spec, tree),
        (Learns::Nuclearity, Some(tree)) => nodes::nuclearities(spec, tree),
        (Learns::Relations, Some(tree)) => nodes::relations(spec, tree),
        (Learns::Pairs, Some(tree)) => pairs::instances(tree),
        (Learns::Senses, Some(tree)) => senses::instances(spec, gold, tree),
        // A network learns from whole documents.
        (Learns::Trees, _) | (_, None) => Vec::new(),
    }
}

impl Gold {
    /// A scan of its document. A model on pairs knows the gold units, as in a parse it knows those
    /// that were found.
    pub fn scan<'a>(&'a self, spec: &Spec<'a>) -> Scan<'a> {
        let mut scan = Scan::new(&spec.pack.program, &self.document);
        if let (Some(tree), Subject::Pair) = (&self.tree, spec.subject()) {
            scan.units = tree.units.clone();
            if spec.task.labels_pairs() {
                scan.given_nuclearity = tree.tree.nodes.first().map(|node| node.nuclearity);
            }
        }
        scan
    }

    /// All that a model labels in its document, outside a tree.
    fn foci(&self, spec: &Spec) -> Vec<Focus> {
        spec.foci(&self.scan(spec), self.document.whole())
    }
}
