//! Checks a model's recipe against its task and the pack's features.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::parser::{check_decoding, check_network};
use crate::engine::Feature;
use crate::limits::{CLASSES, SHOWN_MISTAKES};
use crate::pack::{Goal, Pack, Recipe, Task};
use crate::syntax::Subject;
use crate::syntax::{At, Diagnostics, Name};

/// Reports an error from the keys that lead to it in the recipe, a message and a hint.
pub(super) type Complain<'a> = &'a mut dyn FnMut(&[&str], String, &str);

pub(super) fn check_recipe(
    pack: &Pack,
    task: &Task,
    recipe: &Recipe,
    broken: &BTreeSet<String>,
    place: &dyn Fn(&[&str]) -> Name,
    diagnostics: &mut Diagnostics,
) {
    check_feature_names(pack, task, recipe, broken, place, diagnostics);
    let mut complain = |words: &[&str], message: String, hint: &str| {
        diagnostics.error(place(words).at, message, hint)
    };
    let features = pack.features_of(recipe);
    let can_validate = !features.is_empty() && broken.is_empty();
    if task.is_network() {
        check_network(pack, recipe, &mut complain);
    } else {
        check_learner(pack, task, recipe, can_validate, &mut complain);
    }
    check_decoding(task, recipe, &mut complain);
    for feature in features {
        check_needs(pack, task, recipe, feature, &mut complain);
    }
    check_settings(pack, task, recipe, &mut complain);
}

fn check_feature_names(
    pack: &Pack,
    task: &Task,
    recipe: &Recipe,
    broken: &BTreeSet<String>,
    place: &dyn Fn(&[&str]) -> Name,
    diagnostics: &mut Diagnostics,
) {
    let (program, subject) = (&pack.program, task.subject(recipe));
    let known: FxHashSet<&String> = program.group_and_feature_names().chain(broken).collect();
    let mut at = At::default();
    let named = recipe.features.iter().chain(&recipe.without);
    for (count, name) in named.filter(|name| !known.contains(name)).enumerate() {
        // Finding a name reads the whole file, so those that will not be shown share the last
        // place.
        if count <= SHOWN_MISTAKES {
            at = place(&[name]).at;
        }
        let name = Name { text: name.clone(), at };
        diagnostics.unknown(
            "feature or group of features",
            &name,
            program.group_and_feature_names(),
        );
    }
    for group in &program.groups {
        let is_used = group.features.iter().any(|feature| recipe.reads(&feature.name.text));
        if !is_used || group.subject == subject {
            continue;
        }
        let message = format!(
            "`{}` has features on a {}, and this model labels a {subject}",
            group.name.text, group.subject
        );
        diagnostics.error(
            place(&[&group.name.text]).at,
            message,
            format!("set `on: {}`, or choose other features", group.subject),
        );
    }
}

fn check_learner(
    pack: &Pack,
    task: &Task,
    recipe: &Recipe,
    can_validate: bool,
    complain: Complain,
) {
    match &recipe.learner {
        None if !recipe.features.is_empty() => complain(
            &["features"],
            "these features have no learner".into(),
            "add `learner: {svm: {}}`",
        ),
        None if task.is_tagger() => complain(
            &[],
            "a tagger needs a learner".into(),
            "without data, use `readings` in a rule file",
        ),
        Some(_) if recipe.features.is_empty() => {
            complain(&["learner"], "this learner has no features".into(), "add `features: [GROUP]`")
        }
        Some(learner) if can_validate => {
            let all: Vec<String> =
                pack.program.features().map(|feature| feature.name.text.clone()).collect();
            for problem in learner.validate(&all) {
                complain(&["learner"], problem, "docs/learners.md lists the settings");
            }
        }
        _ => {}
    }
}

fn check_needs(pack: &Pack, task: &Task, recipe: &Recipe, feature: &Feature, complain: Complain) {
    let mut lacks = |what: &str, hint: &str| {
        complain(&[], format!("the feature `{}` needs {what}", feature.name.text), hint);
    };
    if feature.needs_vectors && pack.settings.vectors.is_none() {
        lacks("word vectors", "name a file of them at the top of pack.yaml: `vectors: FILE.vec`");
    }
    if feature.needs_encoder && pack.settings.encoder.is_none() {
        lacks("an encoder", "name one in pack.yaml: `encoder: {name: OWNER/MODEL, layers: [8]}`");
    }
    if feature.needs_corpus && recipe.corpus.is_none() {
        lacks("a corpus", "add `corpus: FOLDER` to the model");
    }
    if feature.needs_list && recipe.list.is_none() {
        lacks("a list", "add `list: {path: FILE.csv, column: NAME}` to the model");
    }
    let subject = task.subject(recipe);
    let is_fit = |other: &Task| {
        !std::ptr::eq(other, task)
            && other.models.values().all(|recipe| other.subject(recipe) == subject)
    };
    for other in &feature.stacked_on {
        if !pack.tasks.get(&other.text).is_some_and(is_fit) {
            complain(
                &[],
                format!("`{}` reads the scores of `{}`", feature.name.text, other.text),
                "that must be another task on the same thing",
            );
        }
    }
}

fn check_settings(pack: &Pack, task: &Task, recipe: &Recipe, complain: Complain) {
    let in_range = |goal: &Goal| {
        matches!(goal, Goal::F(0.01..=100.0) | Goal::Recall(0.0..=1.0) | Goal::Fixed(0.0..=1.0))
    };
    if !recipe.thresholds.values().all(in_range) {
        complain(
            &["thresholds"],
            "a threshold's goal is out of range".into(),
            "`recall` and `fixed` are from 0 to 1, and `f` is 1 for F1",
        );
    }
    let calibrates_yes = recipe.calibration.is_some() && !task.names_relations();
    if (calibrates_yes || !recipe.thresholds.is_empty())
        && task.classes(recipe, &pack.settings).len() != 2
    {
        complain(
            &[],
            "thresholds and calibration are for models that say yes or no".into(),
            "leave them out",
        );
    }
    if recipe.trust_new_entries
        && (task.subject(recipe) != Subject::Phrase || task.labels.len() != 1)
    {
        complain(
            &["trust_new_entries"],
            "`trust_new_entries` is for a model with one label and `on: phrase`".into(),
            "leave it out",
        );
    }
    if !(2..=100).contains(&recipe.folds) {
        complain(&["folds"], "`folds` is from 2 to 100".into(), "3 or 5 is usual");
    }
    if task.classes(recipe, &pack.settings).len() > CLASSES {
        complain(&[], format!("a model may have {CLASSES} classes"), "merge the rare ones");
    }
}
