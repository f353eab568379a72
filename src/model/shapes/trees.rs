//! `learns: trees`: each node's split, and its relation with its nuclearity.

use super::nodes::is_learnt;
use crate::learn::Split;
use crate::model::{Gold, Spec};
use crate::pack::Class;

/// A node whose relation is not in the inventory has no class.
pub fn nodes(spec: &Spec, gold: &Gold) -> Vec<(Split, Option<Class>)> {
    let mut nodes = Vec::new();
    for node in gold.tree.iter().flat_map(|gold| &gold.tree.nodes) {
        let (relation, nuclearity) = spec.node_class(node);
        let class = is_learnt(spec, &relation).then(|| Class::of_relation(&relation, nuclearity));
        nodes.push((Split { first: node.first, split: node.split, last: node.last }, class));
    }
    nodes
}
