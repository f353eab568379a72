//! `check`

use std::io::{IsTerminal, stdout};

use crate::authoring::check::check;
use crate::error::Result;
use crate::formats::figures::counted;
use crate::syntax::Severity;
use crate::text::printable;

use super::output::print;
use super::terminal::may_colour;
use super::{Common, Outcome};

pub(super) fn run(common: &Common) -> Result<Outcome> {
    let pack = check(common.files()?)?;
    let (program, diagnostics) = (&pack.program, &pack.diagnostics);
    let (errors, warnings) =
        (diagnostics.count(Severity::Error), diagnostics.count(Severity::Warning));
    let entries: usize = program.lexicons.iter().map(|lexicon| lexicon.entries.len()).sum();
    let summary = format!(
        "{}, {} in the {} pack `{}`: {}, {}, {entries} lexicon entries\n",
        counted(errors, "error"),
        counted(warnings, "warning"),
        if pack.files.root.is_some() { "editable" } else { "built-in" },
        pack.files.language,
        counted(program.rules.len(), "rule"),
        counted(program.features().count(), "feature"),
    );
    let colour = may_colour(stdout().is_terminal());
    let mistakes = diagnostics.render(&pack.sources, Severity::Warning, colour);
    print(&(mistakes + &printable(&summary)))?;
    Ok(Outcome::of(errors == 0))
}
