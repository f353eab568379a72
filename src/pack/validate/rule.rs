//! Checks that the models and labels which a rule names exist.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Rule;
use crate::pack::{Class, Pack};
use crate::syntax::{Diagnostics, Subject, Verdict};

/// For each label, what the models that give it are about.
type Labels = BTreeMap<String, Vec<Subject>>;

pub(super) fn check_rules(pack: &Pack, diagnostics: &mut Diagnostics) {
    let models: BTreeSet<&String> =
        pack.tasks.values().flat_map(|task| task.models.keys()).collect();
    let labels = labels(pack);
    for rule in &pack.program.rules {
        for model in rule.scope.iter().filter(|model| !models.contains(&model.text)) {
            diagnostics.unknown("model", model, models.iter().copied());
        }
        check_labels(pack, rule, &labels, diagnostics);
    }
}

fn labels(pack: &Pack) -> Labels {
    let mut labels = Labels::new();
    for task in pack.tasks.values() {
        for recipe in task.models.values() {
            let classes = task.classes(recipe, &pack.settings);
            let own: BTreeSet<&str> = if task.is_tagger() {
                pack.program.language.tags.names().iter().map(String::as_str).collect()
            } else {
                classes.iter().flat_map(Class::labels).collect()
            };
            for label in own {
                labels.entry(label.to_owned()).or_default().push(task.subject(recipe));
            }
        }
    }
    labels
}

fn check_labels(pack: &Pack, rule: &Rule, known: &Labels, diagnostics: &mut Diagnostics) {
    let (Verdict::Is(labels) | Verdict::IsNot(labels)) = &rule.verdict else { return };
    for label in labels {
        match known.get(&label.text) {
            // A treebank may bring any relation into an open inventory.
            None if pack.settings.relations.open && rule.subject == Subject::Pair => {}
            None => diagnostics.unknown("label", label, known.keys()),
            Some(subjects) if !subjects.iter().any(|subject| rule.subject.binds(*subject)) => {
                diagnostics.error(
                    label.at,
                    format!("no model gives a {} the label `{}`", rule.subject, label.text),
                    format!("write `{} is {}`", subjects[0], label.text),
                );
            }
            Some(_) => {}
        }
    }
}
