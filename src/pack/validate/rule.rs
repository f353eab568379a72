//! Checks that the models and labels which a rule names exist.

use std::collections::BTreeSet;

use crate::engine::Rule;
use crate::pack::{Class, Pack, Recipe, Task};
use crate::syntax::{Diagnostics, Subject, Verdict};

pub(super) fn check_rule(pack: &Pack, rule: &Rule, diagnostics: &mut Diagnostics) {
    let recipes = || {
        pack.tasks
            .values()
            .flat_map(|task| task.models.iter().map(move |(name, recipe)| (task, name, recipe)))
    };
    let models: BTreeSet<&String> = recipes().map(|(_, name, _)| name).collect();
    for model in &rule.scope {
        if !models.contains(&model.text) {
            diagnostics.unknown("model", model, models.iter().copied());
        }
    }
    let (Verdict::Is(labels) | Verdict::IsNot(labels)) = &rule.verdict else { return };
    let labels_of = |task: &Task, recipe: &Recipe| -> Vec<String> {
        if task.is_tagger() {
            return pack.program.language.tags.names().to_vec();
        }
        task.classes(recipe, &pack.settings)
            .iter()
            .flat_map(Class::labels)
            .map(str::to_owned)
            .collect()
    };
    for label in labels {
        let having =
            recipes().filter(|(task, _, recipe)| labels_of(task, recipe).contains(&label.text));
        let subjects: Vec<Subject> = having.map(|(task, _, recipe)| task.subject(recipe)).collect();
        match subjects.first() {
            // A treebank may bring any relation into an open inventory.
            None if pack.settings.relations.open && rule.subject == Subject::Pair => {}
            None => diagnostics.unknown(
                "label",
                label,
                recipes()
                    .flat_map(|(task, _, recipe)| labels_of(task, recipe))
                    .collect::<BTreeSet<_>>(),
            ),
            Some(subject) if !subjects.iter().any(|subject| rule.subject.binds(*subject)) => {
                diagnostics.error(
                    label.at,
                    format!("no model gives a {} the label `{}`", rule.subject, label.text),
                    format!("write `{subject} is {}`", label.text),
                );
            }
            Some(_) => {}
        }
    }
}
