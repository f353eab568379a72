//! Checks that a pack's settings, recipes and rules fit one another.

mod parser;
mod recipe;
mod rule;

use std::collections::BTreeSet;

use self::recipe::check_recipe;
use self::rule::check_rules;
use super::{Pack, Settings, Task};
use crate::syntax::{Diagnostics, FileId, Section, Subject, nearest};

pub(super) fn signals(settings: &Settings, sections: &[Section], diagnostics: &mut Diagnostics) {
    let declared =
        || settings.signals.keys().chain(&settings.relations.lexicon).map(String::as_str);
    let is_present = |name: &&str| sections.iter().any(|section| section.lexicon.text == *name);
    let present: Vec<&str> = declared().filter(is_present).collect();
    for section in sections {
        // A name that only adds to a declared one, as `connectives_old` does, is another lexicon.
        let name = &section.lexicon.text;
        let rivals = present.iter().copied().filter(|known| !name.starts_with(known));
        if !present.contains(&name.as_str())
            && let Some(near) = nearest(name, rivals)
        {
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
    check_lexicon_names(pack, main, diagnostics);
    parser::check_encoder(pack, main, diagnostics);
    for (name, task) in &pack.tasks {
        check_task(pack, name, task, broken, diagnostics);
    }
    check_rules(pack, diagnostics);
}

fn check_lexicon_names(pack: &Pack, main: FileId, diagnostics: &mut Diagnostics) {
    let mut check = |file: FileId, path: &[&str], name: &str| {
        if pack.program.lexicon_number(name).is_none() {
            let place = pack.place_in_yaml(file, &[path, &[name]].concat());
            let known = pack.program.lexicons.iter().map(|lexicon| &lexicon.name);
            diagnostics.unknown("lexicon", &place, known);
        }
    };
    if let Some(name) = &pack.settings.relations.lexicon {
        check(main, &["relations", "lexicon"], name);
    }
    for name in pack.settings.signals.keys() {
        check(main, &["signals"], name);
    }
    for (task_name, task) in &pack.tasks {
        if let Some(name) = &task.lexicon {
            check(task.file, &["tasks", task_name, "lexicon"], name);
        }
    }
}

fn check_task(
    pack: &Pack,
    task_name: &str,
    task: &Task,
    broken: &BTreeSet<String>,
    diagnostics: &mut Diagnostics,
) {
    let place =
        |words: &[&str]| pack.place_in_yaml(task.file, &[&["tasks", task_name], words].concat());
    if task.marks_text()
        && (task.labels.is_empty() || task.labels.iter().any(|label| label.contains(' ')))
    {
        diagnostics.error(
            place(&[]).at,
            "this task needs labels, each of one word",
            "add a line such as `labels: [my_label]`",
        );
    }
    let labels_phrases = task.models.values().any(|recipe| task.subject(recipe) == Subject::Phrase);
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
        let place_in_recipe = |words: &[&str]| place(&[&["models", name.as_str()], words].concat());
        check_recipe(pack, task, recipe, broken, &place_in_recipe, diagnostics);
        let has_network = |network: &str| pack.tasks[network].models.contains_key(name);
        if recipe.network_share > 0.0 && !pack.network_task().is_some_and(has_network) {
            diagnostics.error(
                place_in_recipe(&["network_share"]).at,
                format!("there is no network `{name}`"),
                "add a model of that name to a task that `learns: trees`",
            );
        }
    }
}
