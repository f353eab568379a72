//! Every mistake in a pack, in one run: in its files, and between them and its trained models.

use super::examples::report_malformed;
use super::snapshots::samples;
use crate::engine::Feature;
use crate::error::{Error, Result};
use crate::formats::speech::braces::{self, BraceError};
use crate::model::{Model, Spec};
use crate::pack::{Pack, PackFiles};
use crate::syntax::{At, Diagnostics};

/// The pack, with all its errors and warnings in its `diagnostics`.
pub fn check(files: PackFiles) -> Result<Pack> {
    Pack::inspect(files).map(check_compiled)
}

/// Adds the mistakes that compiling does not find, none of which stops the rules from running.
pub fn check_compiled(mut pack: Pack) -> Pack {
    let mut diagnostics = pack.diagnostics.clone();
    // A definition that did not compile would make a sound model look stale.
    if !diagnostics.has_errors() {
        for spec in Spec::all(&pack).filter(|spec| !spec.task.experiment) {
            check_model(spec, &mut diagnostics);
        }
        let is_used = |name: &str| Spec::all(&pack).any(|spec| spec.recipe.reads(name));
        // An imported file offers more than any one language needs.
        let own_folder = format!("rules/{}/", pack.files.language);
        let own =
            pack.program.groups.iter().filter(|group| {
                pack.sources.file(group.name.at.file).path.starts_with(&own_folder)
            });
        for group in
            own.filter(|group| !group.features.iter().any(|feature| is_used(&feature.name.text)))
        {
            let hint = format!(
                "add `{}` to a model's `features` in pack.yaml, and train that model",
                group.name.text
            );
            diagnostics.warning(group.name.at, "no model uses these features", hint);
        }
    }
    report_malformed(&pack, &mut diagnostics);
    check_samples(&mut pack, &mut diagnostics);
    pack.diagnostics = diagnostics;
    pack
}

fn check_samples(pack: &mut Pack, diagnostics: &mut Diagnostics) {
    for name in samples(pack) {
        let path = format!("snapshots/{}/samples/{name}.txt", pack.files.language);
        // The tests say why a file cannot be read.
        let Ok(text) = pack.files.read_text(&path) else { continue };
        if braces::read(&text).is_ok() {
            continue;
        }
        let file = pack.sources.add(&path, &text);
        let text = &pack.sources.file(file).text;
        let (line, message, hint) = match braces::read(text) {
            Err(BraceError::Unclosed(line)) => {
                (line, "a `{{` in this line is never closed", "end the mark with `}}`")
            }
            Err(BraceError::Unopened(line)) => {
                (line, "a `}}` in this line closes nothing", "start the mark with `{{`")
            }
            Ok(_) => continue,
        };
        let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let length = text[start..].find('\n').unwrap_or(text.len() - start);
        diagnostics.error(At::new(file, start..start + length), message, hint);
    }
}

/// The features that a recipe has gained since its model, or one that it reads, was trained.
fn unlearnt<'p>(model: &Model<'p>) -> Vec<&'p Feature> {
    let mut features = Vec::new();
    for model in std::iter::once(model).chain(&model.stacked) {
        let learnt = model.trained().map_or(&[][..], |trained| &trained.features);
        let is_new = |feature: &&Feature| learnt.iter().all(|own| own.name != feature.name.text);
        features.extend(model.spec.features().into_iter().filter(is_new));
    }
    features
}

/// Why a stored model should be trained again, as the rest of a sentence about it.
#[cfg(feature = "workbench")]
pub fn staleness(spec: Spec) -> Option<String> {
    match Model::stored(spec) {
        Ok(model) => unlearnt(&model)
            .first()
            .map(|feature| format!("has not learnt `{}` yet", feature.name.text)),
        Err(Error::Model { task, problem, .. }) if task == spec.task_name => Some(problem),
        Err(_) => None,
    }
}

fn check_model(spec: Spec, diagnostics: &mut Diagnostics) {
    let at = || spec.pack.place_of_model(spec.task_name, spec.name);
    let command = format!("run `{}`", spec.training_command());
    match Model::stored(spec) {
        Ok(model) => {
            for feature in unlearnt(&model) {
                let message = format!(
                    "the model `{}` of `{}` has not learnt this feature yet, so it has no effect",
                    spec.name, spec.task_name
                );
                diagnostics.warning(feature.name.at, message, &command);
            }
        }
        // Its network is reported under its own task.
        Err(Error::Model { task, .. }) if task != spec.task_name => {}
        Err(Error::Model { problem, .. }) => diagnostics.error(
            at(),
            format!("the model `{}` of `{}` {problem}", spec.name, spec.task_name),
            command,
        ),
        Err(other) => {
            diagnostics.error(at(), other.to_string(), "this model cannot run until that is mended")
        }
    }
}
