//! `train`

use std::path::PathBuf;

use clap::Args;
use ritor::formats::figures::counted;
use ritor::model::Spec;
use ritor::pack::PackFiles;
use ritor::tasks::train::{Data, chosen, train};
use ritor::{Pack, Result};

use super::terminal::{say, spinner};
use super::{Common, Outcome};

pub(super) const KEPT_COUNTS: &str =
    "the recipe's corpus is not in the data folder, so the earlier model's counts of it are kept";

#[derive(Args)]
pub struct Train {
    /// A task of the pack, or `parse` for the parser's three [default: every model of every task]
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
    #[arg(long, conflicts_with_all = ["task", "model", "also", "lang"])]
    all_languages: bool,
}

impl Train {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let files = common.files()?;
        let languages = if self.all_languages { files.languages() } else { [files.language.clone()].into() };
        for language in languages {
            let pack = common.applied_to(Pack::open(PackFiles { language, ..files.clone() })?);
            // A language that has only rules is no reason to stop the others.
            if !self.all_languages || Spec::all(&pack).any(|spec| spec.is_stored()) {
                self.train(&pack)?;
            }
        }
        Ok(Outcome::Success)
    }

    fn train(&self, pack: &Pack) -> Result<()> {
        let data =
            Data { instead: self.gold.clone(), besides: self.also.clone(), ..Data::of(pack, self.data.as_deref()) };
        let spinner = spinner();
        for spec in chosen(pack, self.task.as_deref(), self.model.as_deref())? {
            spinner.set_prefix(format!("{} {}:", spec.task_name, spec.name));
            let stored = train(spec, &data, &|step| spinner.set_message(step.to_owned()))?;
            spinner.suspend(|| {
                if stored.kept_counts {
                    say(KEPT_COUNTS);
                }
                say(&format!(
                    "wrote {} ({} KB), learnt from {}",
                    stored.path.display(),
                    stored.bytes.div_ceil(1024),
                    counted(stored.files, "file")
                ))
            });
        }
        Ok(())
    }
}
