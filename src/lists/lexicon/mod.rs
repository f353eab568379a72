//! Lexicons to and from other formats, and phrases that they lack.

mod comments;
mod draft;
mod export;
mod foreign;
mod known;
mod sheet;
mod suggest;
mod target;

pub use draft::{Draft, Existing};
#[cfg(test)]
pub use export::written_entries;
pub use export::{ExportFormat, export};
pub use suggest::{Wanted, suggest};
pub use target::{Keeps, Target};

use std::path::Path;

use super::review::{Review, RowProblem, Unreviewed};
use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::read_text;
use crate::formats::lexicons::dimlex;
use crate::formats::lexicons::lex::WrittenEntry;
use crate::formats::tables::read_table_with;
use crate::pack::Pack;

/// What a file turns out to hold.
pub struct Imported<'p> {
    pub lexicon: String,
    pub entries: Vec<WrittenEntry>,
    pub problems: Vec<RowProblem>,
    /// If it is a table of hits or headwords, and not a lexicon.
    pub review: Option<Review<'p>>,
}

/// Reads DiMLex, a lexicon's spreadsheet, or a reviewed table of `task`. Each has a usual lexicon,
/// which `lexicon` overrides.
pub fn import<'p>(
    pack: &'p Pack,
    path: &Path,
    task: &str,
    lexicon: Option<&str>,
    unreviewed: Unreviewed,
) -> Result<Imported<'p>> {
    let target = |usual: Option<&str>| {
        let unnamed =
            || Error::Call("name the lexicon that the entries are for: `--lexicon NAME`".into());
        lexicon.or(usual).map(str::to_owned).ok_or_else(unnamed)
    };
    let connectives = pack.settings.relations.lexicon.as_deref();
    if let Some(source) = read_text(path).ok().filter(|source| dimlex::is_dimlex(source)) {
        let lexicon = target(connectives)?;
        let (entries, problems) =
            foreign::entries(pack, &lexicon, dimlex::read(&source).in_file(path)?);
        return Ok(Imported { lexicon, entries, problems, review: None });
    }
    let table = read_table_with(path, &pack.settings.layout.country_domain).in_file(path)?;
    if let Some(sheet) = sheet::LexiconSheet::find(&table) {
        let lexicon = target(sheet.lexicon().as_deref().or(connectives))?;
        let (entries, problems) = foreign::entries(pack, &lexicon, sheet.entries());
        return Ok(Imported { lexicon, entries, problems, review: None });
    }
    let of_task = pack.task(task)?.1.lexicon.as_deref().unwrap_or(task);
    let lists_connectives = table.find_header(&["connective", "relations"]).is_some();
    let usual = if lists_connectives { connectives.unwrap_or(of_task) } else { of_task };
    let lexicon = target(Some(usual))?;
    let review = Review::read(pack, task, &table, unreviewed).in_file(path)?;
    let mut entries = review.entries(&lexicon);
    entries.sort_by_cached_key(WrittenEntry::heading);
    Ok(Imported { lexicon, entries, problems: review.problems.clone(), review: Some(review) })
}
