//! `learns: boundaries`: the tokens that start a discourse unit.

use super::Instance;
use crate::model::gold::{Gold, GoldTree};
use crate::model::spec::Spec;

pub(super) fn instances(spec: &Spec, gold: &Gold, tree: &GoldTree) -> Vec<Instance> {
    let classes = spec.declared_classes();
    let mut instances = Vec::new();
    for focus in gold.foci(spec) {
        let starts_unit = tree.units.starts_at(focus.span().start);
        instances.push(Instance { focus, class: classes[usize::from(starts_unit)].clone() });
    }
    instances
}
