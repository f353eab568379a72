//! `learns: pairs`: the label of a pair of units, which is learnt together with its direction.

use super::Instance;
use crate::engine::Focus;
use crate::model::gold::GoldTree;
use crate::pack::Class;

pub(super) fn instances(gold: &GoldTree) -> Vec<Instance> {
    let mut instances = Vec::new();
    for (node, pair) in gold.tree.nodes.iter().zip(gold.pairs()) {
        let class = Class::of_relation(&node.relation, node.nuclearity);
        instances.push(Instance { focus: Focus::Pair(pair), class });
    }
    instances
}
