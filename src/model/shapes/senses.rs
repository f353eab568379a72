//! `learns: senses`: the relation of the node at whose seam a connective stands.

use super::Instance;
use crate::engine::Context;
use crate::model::gold::{Gold, GoldTree};
use crate::model::rules::Rules;
use crate::model::seams::Seams;
use crate::model::spec::Spec;
use crate::pack::Class;

pub(super) fn instances(spec: &Spec, gold: &Gold, tree: &GoldTree) -> Vec<Instance> {
    let Some(lexicon) = spec.lexicon() else { return Vec::new() };
    let (scan, seams) = (gold.scan(spec), Seams::of(&gold.document, &tree.tree, &tree.units));
    let marking =
        spec.pack.connectives_task().and_then(|task| Spec::find(spec.pack, task, None).ok());
    let rules = marking.map(|marking| Rules::new(marking, &marking.declared_classes()));
    let mut instances = Vec::new();
    for hit in scan.hits(lexicon.number, gold.document.whole()) {
        let focus = lexicon.phrase(hit.parts[0], Some(hit.entry));
        if rules
            .as_ref()
            .is_some_and(|rules| rules.constrain(&Context::new(&scan, &focus)).is_forbidden())
        {
            continue;
        }
        let nodes = seams.nodes_opened_by(hit.parts[0]);
        let relations: Vec<String> =
            nodes.map(|node| spec.node_class(&tree.tree.nodes[node]).0).collect();
        // Of two nodes, it is taken to speak of the one whose relation its entry can signal.
        let signals = &lexicon.entries[hit.entry].signals;
        let is_listed = |relation: &&String| {
            signals.iter().any(|signal| spec.relation_class(&signal.text) == *relation)
        };
        let Some(relation) = relations.iter().find(is_listed).or(relations.last()) else {
            continue;
        };
        if spec.pack.settings.relations.admits(relation) {
            instances.push(Instance { focus, class: Class::of(relation) });
        }
    }
    instances
}
