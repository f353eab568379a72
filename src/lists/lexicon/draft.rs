//! New entries as a `.lex` file, tried in the pack before anyone relies on it.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::known::{files_of, leave_out_known, leave_to_their_files};
use super::target::{Keeps, Target, without_lexicon};
use crate::error::{Mistakes, Result};
use crate::formats::lexicons::lex::{self, WrittenEntry};
use crate::pack::{Pack, PackFiles};
use crate::syntax::{Diagnostics, Severity};

/// What becomes of the entries that the lexicon has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    /// They stay, and the draft adds to them.
    Kept,
    /// The draft takes their place.
    Replaced,
}

pub struct Draft {
    /// All that its file is to hold.
    pub text: String,
    pub entries: usize,
    /// Left out, since the lexicon has them or the draft already does.
    pub known: usize,
    /// The entries that the draft takes the place of in its file, and how many of them it lacks.
    pub held: usize,
    pub removed: usize,
    /// The entries that a whole lexicon lacks, and that stay since they are in other files.
    pub absent_but_kept: usize,
    /// Signals that the pack must declare or map before it takes the draft.
    pub unknown_signals: BTreeSet<String>,
    /// Any other errors that `check` would find once it is saved.
    pub mistakes: Option<Mistakes>,
}

impl Draft {
    pub fn for_target(
        pack: &Pack,
        lexicon: &str,
        mut entries: Vec<WrittenEntry>,
        existing: Existing,
        target: &Target,
    ) -> Result<Self> {
        // The pack's files as they will be, and those of them whose entries stay beside the
        // draft's.
        let (mut files, mut staying) = (pack.files.clone(), Vec::new());
        for file in files_of(pack, lexicon) {
            let path = &pack.sources.file(file).path;
            let is_replaced = match &target.in_pack {
                Some(own) => own == path && target.keeps != Keeps::Everything,
                None => existing == Existing::Replaced,
            };
            if is_replaced {
                files.unsaved.insert(path.clone(), without_lexicon(&pack.sources, file, lexicon));
            } else {
                staying.push(file);
            }
        }
        let (all, mut held) = (entries.len(), target.entries(lexicon));
        let mut absent_but_kept = 0;
        match existing {
            Existing::Kept => {
                leave_out_known(pack, lexicon, &staying, &held, &mut entries);
                // The draft only adds, so it takes the place of none.
                held.clear();
            }
            Existing::Replaced => {
                absent_but_kept = leave_to_their_files(pack, lexicon, &staying, &mut entries)?
            }
        }
        let removed = count_lacking(&held, &entries);

        let declared = pack.settings.signals_of(lexicon);
        let signals = entries.iter().flat_map(|entry| &entry.signals);
        let unknown_signals: BTreeSet<String> = signals
            .filter(|signal| !declared.is_empty() && !declared.contains(signal))
            .cloned()
            .collect();
        let text = target.with(lexicon, &entries)?;
        match &target.in_pack {
            Some(path) => files.unsaved.insert(path.clone(), text.clone()),
            // This name sorts after the pack's own files, so that a clash is reported in the draft.
            None => {
                let path = format!("lexicons/{}/‹imported›.lex", files.language);
                files.unsaved.insert(path, lex::write(lexicon, &entries))
            }
        };
        let mistakes = new_mistakes(pack, files, &unknown_signals)?;
        let (entries, held) = (entries.len(), held.len());
        Ok(Self {
            text,
            entries,
            known: all - entries,
            held,
            removed,
            absent_but_kept,
            unknown_signals,
            mistakes,
        })
    }

    /// If not, it must not be saved in the pack, where it would stop every command.
    pub fn passes_check(&self) -> bool {
        self.unknown_signals.is_empty() && self.mistakes.is_none()
    }
}

/// How many of the `old` entries have no counterpart among the `new`. Entries with conditions may
/// share a pattern.
fn count_lacking(old: &[WrittenEntry], new: &[WrittenEntry]) -> usize {
    let mut lacking: FxHashMap<&str, usize> = FxHashMap::default();
    for entry in old {
        *lacking.entry(&entry.pattern).or_default() += 1;
    }
    for entry in new {
        lacking.entry(&entry.pattern).and_modify(|count| *count = count.saturating_sub(1));
    }
    lacking.values().sum()
}

/// The errors that the pack would have with these files, and does not have now. They may be in any
/// of its files.
fn new_mistakes(
    pack: &Pack,
    files: PackFiles,
    unknown_signals: &BTreeSet<String>,
) -> Result<Option<Mistakes>> {
    let tried = Pack::inspect(files)?;
    if !tried.diagnostics.has_errors() {
        return Ok(None);
    }
    let now = Pack::inspect(pack.files.clone())?;
    let old: FxHashSet<(&str, &str)> = now
        .diagnostics
        .sorted()
        .into_iter()
        .map(|found| (found.message.as_str(), now.sources.text(found.at)))
        .collect();
    let mut diagnostics = Diagnostics::default();
    for found in
        tried.diagnostics.sorted().into_iter().filter(|found| found.severity == Severity::Error)
    {
        let words = tried.sources.text(found.at);
        if !old.contains(&(found.message.as_str(), words)) && !unknown_signals.contains(words) {
            diagnostics.error(found.at, &found.message, &found.hint);
        }
    }
    if !diagnostics.has_errors() {
        return Ok(None);
    }
    Ok(Some(Mistakes { sources: tried.sources, diagnostics }))
}
