//! `train`

use std::path::PathBuf;

use clap::Args;
use ritor::Result;
use ritor::tasks::train::{Data, chosen, train};

use super::terminal::{say, spinner};
use super::{Common, Outcome};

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
}

impl Train {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let data = Data { instead: self.gold, besides: self.also, ..Data::of(&pack, self.data.as_deref()) };
        let spinner = spinner();
        for spec in chosen(&pack, self.task.as_deref(), self.model.as_deref())? {
            spinner.set_prefix(format!("{} {}:", spec.task_name, spec.name));
            let stored = train(spec, &data, &|step| spinner.set_message(step.to_owned()))?;
            spinner.suspend(|| {
                if stored.kept_counts {
                    say("the recipe's corpus is not in the data folder, so the earlier model's counts of it are kept");
                }
                say(&format!(
                    "wrote {} ({} KB), learnt from {} files",
                    stored.path.display(),
                    stored.bytes.div_ceil(1024),
                    stored.files
                ))
            });
        }
        Ok(Outcome::Success)
    }
}
