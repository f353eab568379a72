//! Checks that a pack's settings, recipes and rules fit one another.

use std::collections::BTreeSet;

use super::class::Class;
use super::{Goal, Pack, Recipe, Settings, Task};
use crate::engine::Rule;
use crate::limits::{CLASSES, SHOWN_MISTAKES};
use crate::syntax::{At, Diagnostics, FileId, Name, Section, Subject, Verdict, nearest};

pub(super) fn signals(settings: &Settings, sections: &[Section], diagnostics: &mut Diagnostics) {
    let declared =
        || settings.signals.keys().chain(&settings.relations.lexicon).map(String::as_str);
    let is_present = |name: &&str| sections.iter().any(|section| section.lexicon.text == *name);
    let present: Vec<&str> = declared().filter(is_present).collect();
    for section in sections {
        // A name that only adds to a declared one, as `connectives_old` does, is another lexicon.
        let name = &section.lexicon.text;
        let rivals = present.iter().copied().filter(|known| !name.starts_with(known));
        if let Some(near) = nearest(name, rivals).filter(|_| !present.contains(&name.as_str())) {
            diagnostics.unknown("lexicon", &section.lexicon, [near]);
        }
        let known = settings.signals_of(name);
        let signals =
            section.signals.iter().chain(section.entries.iter().flat_map(|entry| &entry.also));
        for signal in signals.filter(|signal| !known.is_empty() && !known.contains(&&signal.text)) {
            diagnostics.unknown("signal", signal, &known);
        }
    }
}

pub(super) fn recipes_and_rules(
    pack: &Pack,
    main: FileId,
    broken: &BTreeSet<String>,
    diagnostics: &mut Diagnostics,
) {
    let lexicons = || pack.program.lexicons.iter().map(|lexicon| &lexicon.name);
    let mut named = Vec::new();
    named.extend(
        pack.settings
            .relations
            .lexicon
            .iter()
            .map(|name| (main, vec!["relations", "lexicon"], name)),
    );
    named.extend(pack.settings.signals.keys().map(|name| (main, vec!["signals"], name)));
    for (task_name, task) in &pack.tasks {
        named.extend(
            task.lexicon.iter().map(|name| (task.file, vec!["tasks", task_name, "lexicon"], name)),
        );
    }
    for (file, path, name) in named {
        if pack.program.lexicon_number(name).is_none() {
            diagnostics.unknown(
                "lexicon",
                &pack.place_in_yaml(file, &[path.as_slice(), &[name]].concat()),
                lexicons(),
            );
        }
    }
    for (task_name, task) in &pack.tasks {
        let place = |words: &[&str]| {
            pack.place_in_yaml(task.file, &[&["tasks", task_name], words].concat())
        };
        if task.marks_text()
            && (task.labels.is_empty() || task.labels.iter().any(|label| label.contains(' ')))
        {
            diagnostics.error(
                place(&[]).at,
                "this task needs labels, each of one word",
                "add a line such as `labels: [my_label]`",
            );
        }
        let labels_phrases =
            task.models.values().any(|recipe| task.subject(recipe) == Subject::Phrase);
        if labels_phrases && task.lexicon.is_none() {
            diagnostics.error(
                place(&[]).at,
                "no lexicon proposes this task's phrases",
                "add a line such as `lexicon: formulae`",
            );
        } else if task.chooses_signals() && task.signals(&pack.settings).is_empty() {
            diagnostics.error(
                place(&[]).at,
                "this task's lexicon has no signals to learn",
                "list them under `signals` in pack.yaml",
            );
        }
        if task.models.is_empty() {
            diagnostics.error(
                place(&[]).at,
                "this task has no model",
                "add `models: {default: {on: clause}}` for one that decides by rules",
            );
        }
        for (name, recipe) in &task.models {
            check_recipe(
                pack,
                task,
                recipe,
                broken,
                &|words| place(&[&[name.as_str()], words].concat()),
                diagnostics,
            );
        }
    }
    pack.program.rules.iter().for_each(|rule| check_rule(pack, rule, diagnostics));
}

fn check_recipe(
    pack: &Pack,
    task: &Task,
    recipe: &Recipe,
    broken: &BTreeSet<String>,
    place: &dyn Fn(&[&str]) -> Name,
    diagnostics: &mut Diagnostics,
) {
    let (program, subject) = (&pack.program, task.subject(recipe));
    let known: BTreeSet<&String> = program.group_and_feature_names().chain(broken).collect();
    let mut at = At::default();
    for (count, name) in recipe
        .features
        .iter()
        .chain(&recipe.without)
        .filter(|name| !known.contains(name))
        .enumerate()
    {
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
    let used = program
        .groups
        .iter()
        .filter(|group| group.features.iter().any(|feature| recipe.reads(&feature.name.text)));
    for group in used.filter(|group| group.subject != subject) {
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
    let features = pack.features_of(recipe);
    let mut complain = |words: &[&str], message: String, hint: &str| {
        diagnostics.error(place(words).at, message, hint)
    };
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
        Some(learner) if !features.is_empty() && broken.is_empty() => {
            let all: Vec<String> =
                program.features().map(|feature| feature.name.text.clone()).collect();
            learner.validate(&all).into_iter().for_each(|problem| {
                complain(&["learner"], problem, "docs/learners.md lists the settings")
            });
        }
        _ => {}
    }
    for feature in features {
        let lacks = [
            (
                feature.needs_vectors && pack.settings.vectors.is_none(),
                "word vectors",
                "name a file of them at the top of pack.yaml: `vectors: FILE.vec`",
            ),
            (
                feature.needs_corpus && recipe.corpus.is_none(),
                "a corpus",
                "add `corpus: FOLDER` to the model",
            ),
            (
                feature.needs_list && recipe.list.is_none(),
                "a list",
                "add `list: {path: FILE.csv, column: NAME}` to the model",
            ),
        ];
        for (_, what, hint) in lacks.into_iter().filter(|(lacking, ..)| *lacking) {
            complain(&[], format!("the feature `{}` needs {what}", feature.name.text), hint);
        }
        let is_fit = |other: &Task| {
            !std::ptr::eq(other, task)
                && other.models.values().all(|recipe| other.subject(recipe) == subject)
        };
        for other in feature
            .stacked_on
            .iter()
            .filter(|other| !pack.tasks.get(&other.text).is_some_and(is_fit))
        {
            complain(
                &[],
                format!("`{}` reads the scores of `{}`", feature.name.text, other.text),
                "that must be another task on the same thing",
            );
        }
    }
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
    if (recipe.calibration.is_some() || !recipe.thresholds.is_empty())
        && task.classes(recipe, &pack.settings).len() != 2
    {
        complain(
            &[],
            "thresholds and calibration are for models that say yes or no".into(),
            "leave them out",
        );
    }
    if !(2..=100).contains(&recipe.folds) {
        complain(&["folds"], "`folds` is from 2 to 100".into(), "3 or 5 is usual");
    }
    if task.classes(recipe, &pack.settings).len() > CLASSES {
        complain(&[], format!("a model may have {CLASSES} classes"), "merge the rare ones");
    }
}

fn check_rule(pack: &Pack, rule: &Rule, diagnostics: &mut Diagnostics) {
    let recipes = || {
        pack.tasks
            .values()
            .flat_map(|task| task.models.iter().map(move |(name, recipe)| (task, name, recipe)))
    };
    for model in
        rule.scope.iter().filter(|model| !recipes().any(|(_, name, _)| *name == model.text))
    {
        diagnostics.unknown(
            "model",
            model,
            recipes().map(|(_, name, _)| name).collect::<BTreeSet<_>>(),
        );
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
