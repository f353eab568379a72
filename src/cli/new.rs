//! `new`

use std::path::PathBuf;

use crate::authoring::new::new_pack;
use crate::error::Result;
use clap::Args;

use super::terminal::say;
use super::{Common, Outcome};

#[derive(Args)]
pub struct New {
    /// A folder that is new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let pack = new_pack(&self.folder, common.lang.as_deref())?;
        let (folder, language) = (self.folder.display(), pack.language);
        say(&if pack.is_starter {
            format!(
                "No pack for `{language}` is built in, \
                 so {folder} holds a starter that works by rules.\n\
                 Next, put the language's own words in lexicons/{language}/ \
                 in place of the English ones.\n\
                 `ritor parse --model accurate` gives good trees at once, after a download."
            )
        } else {
            format!("{folder} holds an editable copy of the pack `{language}`.")
        });
        say("Go to that folder and run `ritor test`. Its README.md lists the steps.");
        Ok(Outcome::Success)
    }
}
