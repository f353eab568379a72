//! `data`

use std::path::PathBuf;
use std::time::Duration;

use crate::corpora::{DataOrigin, Fetcher, Manifest, Source};
use crate::error::Result;
use crate::pack::PackFiles;
use crate::text::printable;
use clap::{Args, Subcommand};

use super::output::print;
use super::terminal::{progress_bar, say, spinner};
use super::{Common, Outcome, report};

#[derive(Subcommand)]
pub enum Data {
    /// Download the corpora, verify them, and lay them out as the recipes expect
    #[command(after_help = "Examples:\n  ritor data get\n  ritor data get formulae rst/de\n  \
            ritor data get --from /media/usb/data")]
    Get(Get),
    /// Show the corpora and their licences, and download nothing
    #[command(after_help = "Example:\n  ritor data list")]
    List,
}

#[derive(Args)]
pub struct Get {
    /// Only these folders, as `ritor data list` names them [default: all]
    folders: Vec<String>,
    /// Another base address, a folder that mirrors it, or a data folder that is already laid out
    #[arg(long, value_name = "URL|FOLDER")]
    from: Option<String>,
    /// The folder to fill [default: the pack's data]
    #[arg(long, short, visible_alias = "data", value_name = "DIR")]
    out: Option<PathBuf>,
    /// Overwrite files that were changed since they were brought
    #[arg(long, alias = "replace")]
    force: bool,
}

impl Data {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let files = PackFiles::find(common.pack.as_deref())?;
        let manifest = Manifest::of(&files)?;
        match self {
            Self::Get(get) => get.run(&manifest, files.on_disk("data")),
            Self::List => {
                let mut listing = String::new();
                for source in &manifest.sources {
                    let folders: Vec<&str> =
                        source.parts.iter().map(|part| part.folder.as_str()).collect();
                    listing +=
                        &format!("{}\n  folders: {}\n", describe(source), folders.join(", "));
                }
                print(&printable(&listing))?;
                Ok(Outcome::Success)
            }
        }
    }
}

fn describe(source: &Source) -> String {
    let Source { title, licence, repository, commit, .. } = source;
    format!("{title}\n  source:  {repository} at {commit}\n  licence: {licence}")
}

fn note_wait(time: Duration) {
    say(&format!("  the server asks for a pause: waiting {:.0} s", time.as_secs_f32().ceil()));
}

impl Get {
    /// A source that fails does not stop the others.
    fn run(self, manifest: &Manifest, packs_data: PathBuf) -> Result<Outcome> {
        let chosen = manifest.chosen(&self.folders)?;
        let origin = DataOrigin::at(self.from.as_deref().unwrap_or(&manifest.address), note_wait)?;
        let folder = self.out.unwrap_or(packs_data);
        let mut fetcher = Fetcher::new(origin, folder.clone(), self.force);
        let mut failed = 0;
        // The parts of one source are neighbours, and its licence is shown once above them.
        for parts in chosen.chunk_by(|one, next| std::ptr::eq(one.0, next.0)) {
            say(&describe(parts[0].0));
            for (source, part) in parts {
                let bar =
                    if part.names.len() > 1 { progress_bar(part.names.len()) } else { spinner() };
                let brought = fetcher.bring(source, part, &|| bar.inc(1));
                bar.finish_and_clear();
                match brought {
                    Ok(brought) => {
                        say(&format!(
                            "  {}: {} verified, {} written",
                            part.folder, brought.files, brought.written
                        ));
                    }
                    Err(error) => {
                        report(&error);
                        failed += 1;
                    }
                }
                if let [first, ..] = fetcher.unlisted_files(manifest, part).as_slice() {
                    say(&format!(
                        "  note: training also reads files that no source gave, such as {}",
                        first.display()
                    ));
                }
            }
        }
        if failed == 0 {
            say(&format!("the data is in {}", folder.display()));
        } else {
            say(&format!(
                "{failed} of {} parts failed; a new run keeps the others, and all that was fetched",
                chosen.len()
            ));
        }
        Ok(Outcome::of(failed == 0))
    }
}
