//! `learns: signals`: what each mark of another task signals.

use super::Instance;
use crate::model::gold::Gold;
use crate::model::spec::Spec;
use crate::pack::Class;

/// Each mark that names its signal, as the phrase that the lexicon would propose there.
pub(super) fn instances(spec: &Spec, gold: &Gold) -> Vec<Instance> {
    let Some(lexicon) = spec.lexicon() else { return Vec::new() };
    let (scan, names) = (gold.scan(spec), spec.task.signals(&spec.pack.settings));
    let mut instances = Vec::new();
    for mark in gold.marks.iter().filter(|mark| !mark.span.is_empty()) {
        if let Some(signal) = mark.signal {
            instances.push(Instance {
                focus: lexicon.phrase_at(&scan, mark.span),
                class: Class::of(names[signal]),
            });
        }
    }
    instances
}
