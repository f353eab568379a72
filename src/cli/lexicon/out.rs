//! Where the entries of `lexicon import` go, and what they may take the place of.

use std::path::Path;

use crate::error::InFile;
use crate::error::{Error, Result};
use crate::formats::files::atomic::write_atomically;
use crate::lists::lexicon::{Draft, Keeps, Target};
use crate::pack::Pack;

use super::Import;
use crate::cli::idle::refuse_options;
use crate::cli::input::Inputs;
use crate::cli::output::{print, refuse_as_file};
use crate::cli::terminal::say;

/// An edited export lacks a few entries. One that lacks more than one in this many is likelier the
/// wrong table.
const ENTRIES_FOR_EACH_REMOVAL: usize = 10;

impl Import {
    fn file(&self) -> Option<&Path> {
        self.out.as_deref().filter(|out| *out != Path::new("-"))
    }

    pub(super) fn target(&self, pack: &Pack, texts: &Inputs) -> Result<Target> {
        let Some(file) = self.file() else {
            let is_forced_in_vain = self.force.is_given() && self.gold.is_none();
            let options = [
                ("--append", self.append),
                ("--replace", self.replace),
                ("--force", is_forced_in_vain),
            ];
            refuse_options(&options, "no file is written without `--out FILE`")?;
            return Ok(Target::default());
        };
        refuse_as_file(file, texts.paths().chain([self.table.as_path()]))?;
        let keeps = if self.append {
            Keeps::Everything
        } else if self.replace {
            Keeps::OtherLexicons
        } else {
            Keeps::Nothing
        };
        Target::read(pack, file, keeps)
    }

    /// Refuses a draft that would lose what the file holds, before anything else is written.
    pub(super) fn admit(&self, draft: &Draft, is_review: bool) -> Result<()> {
        let Some(file) = self.file() else { return Ok(()) };
        if self.append || self.force.is_given() || draft.entries == 0 {
            return Ok(());
        }
        if !self.replace {
            return self.force.admit(file, draft.text.as_bytes()).map_err(|refusal| {
                Error::Call(format!(
                    "{refusal}. `--append` adds to it, and `--all --replace` takes an edited export"
                ))
            });
        }
        // A reviewed table lists what was found in some texts, so an entry's absence from it says
        // nothing.
        let allowed = if is_review { 0 } else { draft.held.div_ceil(ENTRIES_FOR_EACH_REMOVAL) };
        if draft.removed > allowed {
            return Err(Error::Call(format!(
                "{} lacks {} of the {} entries of {}, so nothing was written. \
                 Add its entries with `--append` in place of `--all --replace`, \
                 or add `--force` to remove the others",
                self.table.display(),
                draft.removed,
                draft.held,
                file.display()
            )));
        }
        Ok(())
    }

    /// Standard output shows even a draft that is not fit to be saved.
    pub(super) fn write(&self, draft: &Draft, is_fit: bool) -> Result<()> {
        let Some(file) = self.file() else { return print(&draft.text) };
        if !is_fit {
            say(&format!("{} was not written", file.display()));
        } else if draft.entries > 0 {
            write_atomically(file, draft.text.as_bytes()).in_file(file)?;
            if draft.removed > 0 {
                say(&format!(
                    "entries: {} of the {} in {} are removed",
                    draft.removed,
                    draft.held,
                    file.display()
                ));
            }
            if self.replace && draft.absent_but_kept > 0 {
                say(&format!(
                    "entries: {} that the table lacks are in other files, and stay",
                    draft.absent_but_kept
                ));
            }
        }
        Ok(())
    }
}
