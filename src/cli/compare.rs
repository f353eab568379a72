//! `compare`

use std::path::{Path, PathBuf};

use crate::authoring::scoreboard::{Comparison, Difference, compare_packs};
use crate::error::Result;
use crate::pack::Pack;
use crate::pack::PackFiles;
use clap::Args;

use super::explain::cited;
use super::idle::refuse_model_of_lexicon;
use super::scoreboard::{Output, outcome};
use super::terminal::table;
use super::{Common, Outcome};

const BUILT_IN: &str = "built-in";

#[derive(Args)]
pub struct Compare {
    /// A pack's folder, or `built-in`
    old_pack: PathBuf,
    /// Another
    new_pack: PathBuf,
    /// Files or folders: plain, with {{marks}}, or rs3
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// formulae, connectives, parse, or a task of your own [default: all that both packs have]
    #[arg(long, short)]
    task: Option<String>,
    /// One of the task's models [default: its first]
    #[arg(long, short)]
    model: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Compare {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let locate = |path: &Path| {
            if path == Path::new(BUILT_IN) {
                return Ok(None);
            }
            PackFiles::locate(Some(path), common.lang.as_deref()).map(Some)
        };
        let (old, new) = (locate(&self.old_pack)?, locate(&self.new_pack)?);
        // The built-in pack is taken in the other's language.
        let language = match old.as_ref().or(new.as_ref()) {
            Some(files) => files.language.clone(),
            None => common.files()?.language,
        };
        let open = |files: Option<PackFiles>| -> Result<Pack> {
            let pack = match files {
                Some(files) => Pack::open(files)?,
                None => Pack::built_in(&language)?,
            };
            Ok(common.applied_to(pack))
        };
        let (old, new) = (open(old)?, open(new)?);
        let stream = self.output.open(&self.paths)?;
        refuse_model_of_lexicon(&new, self.task.as_deref(), self.model.as_deref())?;
        let mut comparison =
            compare_packs([&old, &new], self.task.as_deref(), self.model.as_deref(), &self.paths)?;
        let outcome = outcome(std::mem::take(&mut comparison.problems));
        let shown = comparison.differences.iter().map(difference).collect();
        self.output.write(stream, &comparison.differences, shown, &summary(&comparison))?;
        Ok(outcome)
    }
}

fn difference(difference: &Difference) -> String {
    let Difference { task, change, file, line, label, context, .. } = difference;
    let (sign, own, other) = if *change == "found" {
        ('+', "by", "was stopped by")
    } else {
        ('-', "was by", "stopped by")
    };
    let judgement = difference
        .judgement
        .map(|judgement| format!(", a {}", judgement.name()))
        .unwrap_or_default();
    let against = difference
        .against
        .as_ref()
        .map(|against| format!("; {other} {}", cited(against)))
        .unwrap_or_default();
    let lines = [
        format!("{sign} {file}:{line}: {context}"),
        format!("    {task}: {label}{judgement}; {own} {}{against}", cited(&difference.by)),
    ];
    table(&lines.map(|line| vec![line]))
}

fn summary(comparison: &Comparison) -> String {
    let mut out = String::from(if comparison.differences.is_empty() { "" } else { "\n" });
    for task in &comparison.tasks {
        let count = |change| {
            comparison
                .differences
                .iter()
                .filter(|each| each.task == *task && each.change == change)
                .count()
        };
        out += &format!("{task}: {} newly found, {} lost\n", count("found"), count("lost"));
        for score in comparison.scores.iter().filter(|score| score.task == *task) {
            out += &format!(
                "  {:<10} {:6.2} -> {:6.2} ({:+.2})\n",
                score.measure,
                score.old,
                score.new,
                score.new - score.old
            );
        }
    }
    out
}
