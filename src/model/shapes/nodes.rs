//! `learns: nuclearity` and `learns: relations`: the label of each node of a tree.

use std::collections::BTreeMap;

use super::Instance;
use crate::engine::Focus;
use crate::model::gold::{Gold, GoldTree};
use crate::model::spec::Spec;
use crate::pack::Class;

pub(super) fn nuclearities(spec: &Spec, gold: &GoldTree) -> Vec<Instance> {
    let mut instances = Vec::new();
    for (node, pair) in gold.tree.nodes.iter().zip(gold.pairs()) {
        let (_, nuclearity) = spec.node_class(node);
        instances
            .push(Instance { focus: Focus::Pair(pair), class: Class::of(nuclearity.as_str()) });
    }
    instances
}

pub(super) fn relations(spec: &Spec, gold: &GoldTree) -> Vec<Instance> {
    let mut instances = Vec::new();
    for (node, pair) in gold.tree.nodes.iter().zip(gold.pairs()) {
        let (relation, nuclearity) = spec.node_class(node);
        if !is_learnt(spec, &relation) {
            continue;
        }
        let class = if spec.recipe.with_nuclearity {
            Class::of_relation(&relation, nuclearity)
        } else {
            Class::of(&relation)
        };
        instances.push(Instance { focus: Focus::Pair(pair), class });
    }
    instances
}

pub(super) fn is_learnt(spec: &Spec, relation: &String) -> bool {
    if spec.task.labels.is_empty() {
        return spec.pack.settings.relations.admits(relation);
    }
    spec.task.labels.contains(relation)
}

/// How many nodes have each relation that the inventory lacks. A model of relations cannot learn
/// from them.
pub fn unknown_relations(spec: &Spec, golds: &[Gold]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    if !(spec.task.names_relations() || spec.task.is_network()) || !spec.task.labels.is_empty() {
        return counts;
    }
    for node in golds.iter().flat_map(|gold| &gold.tree).flat_map(|gold| &gold.tree.nodes) {
        let (relation, _) = spec.node_class(node);
        if !is_learnt(spec, &relation) {
            *counts.entry(relation).or_default() += 1;
        }
    }
    counts
}
