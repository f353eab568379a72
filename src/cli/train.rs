//! `train`

use std::path::PathBuf;

use crate::authoring::train::{Data, Stored, Training, chosen, train, undo};
use crate::error::Error;
use crate::error::Result;
use crate::formats::figures::counted;

use crate::pack::Pack;
use crate::pack::PackFiles;
use clap::Args;

use super::terminal::{say, spinner};
use super::{Common, Outcome};

pub(super) const KEPT_COUNTS: &str =
    "the recipe's corpus is not in the data folder, so the earlier model's counts of it are kept";

const FEWEST_TREES: usize = 20;

#[derive(Args)]
pub struct Train {
    /// A task of the pack, or `parse` for the parser's [default: every model that needs no encoder]
    task: Option<String>,
    /// Files or folders of gold to learn from, in place of the recipe's
    gold: Vec<PathBuf>,
    /// One of the task's models [default: its first]
    #[arg(long, short)]
    model: Option<String>,
    /// A file or folder of gold to learn from besides
    #[arg(long, value_name = "PATH")]
    also: Vec<PathBuf>,
    /// The folder that the recipes' paths start from [default: the pack's data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Train the models of every language of the pack
    #[arg(long, conflicts_with_all = ["task", "also", "lang"])]
    all_languages: bool,
    /// Train nothing, and bring back the model that the last training replaced. A second call
    /// undoes the first
    #[arg(long, requires = "task", conflicts_with_all = ["gold", "also", "data"])]
    undo: bool,
}

impl Train {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let files = common.files()?;
        let languages =
            if self.all_languages { files.languages() } else { [files.language.clone()].into() };
        for language in languages {
            let pack = common.applied_to(Pack::open(PackFiles { language, ..files.clone() })?);
            // A language that has only rules is no reason to stop the others.
            if self.undo {
                self.bring_back(&pack)?;
            } else if !self.all_languages || chosen(&pack, None, self.model.as_deref()).is_ok() {
                self.train(&pack)?;
            }
        }
        Ok(Outcome::Success)
    }

    fn train(&self, pack: &Pack) -> Result<()> {
        let data = Data {
            instead: self.gold.clone(),
            besides: self.also.clone(),
            ..Data::of(pack, self.data.as_deref())
        };
        let (spinner, mut replacing) = (spinner(), Vec::new());
        let specs = chosen(pack, self.task.as_deref(), self.model.as_deref())?;
        // Gold that suits only the first steps must be refused before any of them is replaced.
        if let [_, .., last] = &specs[..]
            && last.task.names_relations()
            && !(self.gold.is_empty() && self.also.is_empty())
        {
            data.load(last)?;
        }
        for spec in specs {
            spinner.set_prefix(format!("{} {}:", spec.task_name, spec.name));
            let training = train(spec, &data, &|step| spinner.set_message(step.to_owned()))?;
            // One call undoes a model and the model of its signals.
            let is_companion = spec.task.chooses_signals() && !replacing.is_empty();
            if !is_companion && matches!(&training, Training::Stored(stored) if stored.replaced) {
                replacing.push(spec.training_command());
            }
            spinner.suspend(|| match training {
                Training::Stored(stored) => report(&stored),
                Training::TooFewSignals => {
                    say(&format!(
                        "`{}` is left as it was, since too few marks of this gold end in a signal",
                        spec.task_name
                    ));
                }
            });
        }
        spinner.finish_and_clear();
        for command in replacing {
            say(&format!("the model that it replaces is kept: `{command} --undo` brings it back"));
        }
        Ok(())
    }

    fn bring_back(&self, pack: &Pack) -> Result<()> {
        let mut is_undone = false;
        for spec in chosen(pack, self.task.as_deref(), self.model.as_deref())? {
            if undo(spec)? {
                say(&format!("brought back the earlier {}", spec.path()));
                is_undone = true;
            }
        }
        if is_undone {
            Ok(())
        } else {
            Err(Error::Call(
                "no training has replaced this model, so there is none to bring back".into(),
            ))
        }
    }
}

fn report(stored: &Stored) {
    if stored.kept_counts {
        say(KEPT_COUNTS);
    }
    for folder in &stored.absent_text {
        let outcome = match &stored.started_from {
            Some(language) => format!("goes on from the built-in one for `{language}`"),
            None => "learns from the trees alone, and is weaker for it".into(),
        };
        say(&format!("the data folder has no plain text in {folder}, so the model {outcome}"));
    }
    if stored.started_from.is_some() && stored.trees.is_some_and(|trees| trees < FEWEST_TREES) {
        say(&format!(
            "with fewer than {FEWEST_TREES} trees, the network may parse worse than the one that it \
             started from: compare them with `ritor eval parse`"
        ));
    }
    if stored.lacks_calibration {
        say(
            "the gold has too few nodes for `calibration`, so a node's score is its relation's alone",
        );
    }
    if !stored.unknown_relations.is_empty() {
        let names: Vec<String> = stored
            .unknown_relations
            .iter()
            .map(|(name, count)| format!("{name} ({count})"))
            .collect();
        say(&format!(
            "left out {} whose relation is not under `relations` in pack.yaml: {}",
            counted(stored.unknown_relations.values().sum(), "node"),
            names.join(", ")
        ));
    }
    let score = match (stored.score, &stored.score_before) {
        (Some(score), Some(before)) => format!("; held-out {score} (before: {before})"),
        (Some(score), None) => format!("; held-out {score}"),
        (None, _) => String::new(),
    };
    let (path, size) = (stored.path.display(), stored.bytes.div_ceil(1024));
    say(&format!("wrote {path} ({size} KB), learnt from {}{score}", counted(stored.files, "file")));
}
