//! An option either acts or is refused. These are the refusals that depend on more than clap can
//! see.

use crate::authoring::explain::Topic;
use crate::error::{Error, Result};
use crate::pack::Pack;

use super::{Command, Common};

/// Each of the `options` comes with whether it was given.
pub fn refuse_options(options: &[(&str, bool)], reason: &str) -> Result<()> {
    match options.iter().find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(Error::Call(format!("`{option}` has no effect here: {reason}"))),
        None => Ok(()),
    }
}

/// The common options are accepted after any command, but some commands have no use for them.
pub fn refuse_common_options(command: &Command, common: &Common) -> Result<()> {
    let (pack, lang) = (("--pack", common.pack.is_some()), ("--lang", common.lang.is_some()));
    let reads_no_table = match command {
        Command::New(_) | Command::Check(_) | Command::Test { .. } => true,
        Command::Completions { .. } | Command::Vectors(_) | Command::Trees(_) => true,
        #[cfg(feature = "workbench")]
        Command::Serve(_) => true,
        #[cfg(feature = "download")]
        Command::Data(_) => true,
        _ => false,
    };
    if reads_no_table {
        refuse_options(
            &[("--text-column", common.text_column.is_some())],
            "this command reads no table of texts",
        )?;
    }
    match command {
        Command::New(_) => refuse_options(&[pack], "a new pack is made from the built-in ones"),
        Command::Compare(_) => refuse_options(&[pack], "the two packs are the first two arguments"),
        #[cfg(feature = "download")]
        Command::Data(_) => {
            refuse_options(&[lang], "corpora are chosen by folder, as in `ritor data get rst/de`")
        }
        Command::Completions { .. } => {
            refuse_options(&[pack, lang], "the script is always the same")
        }
        _ => Ok(()),
    }
}

/// `--task` may name a lexicon, which no model stands behind.
pub fn refuse_model_of_lexicon(pack: &Pack, task: Option<&str>, model: Option<&str>) -> Result<()> {
    let is_lexicon =
        task.is_some_and(|task| matches!(Topic::find(pack, task, None), Ok(Topic::Lexicon(_))));
    refuse_options(
        &[("--model", is_lexicon && model.is_some())],
        "`--task` names a lexicon, which has no models",
    )
}
