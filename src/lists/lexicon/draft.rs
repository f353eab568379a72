//! New entries as a `.lex` file, tried in the pack before anyone relies on it.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::export::entries_in;
use super::target::{Keeps, Target, without_lexicon};
use crate::engine::Lexicon;
use crate::error::{Error, Mistakes, Result};
use crate::formats::lexicons::lex::{self, OPTIONAL_COMMA, WrittenEntry, pattern_of_phrase};
use crate::pack::{Pack, PackFiles};
use crate::syntax::{Diagnostics, FileId, Severity};
use crate::text::{Document, Language, key_of, mix};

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
    /// A draft that is for no file in particular.
    pub fn new(
        pack: &Pack,
        lexicon: &str,
        entries: Vec<WrittenEntry>,
        existing: Existing,
    ) -> Result<Self> {
        Self::for_target(pack, lexicon, entries, existing, &Target::default())
    }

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
                leave_out_known(pack, lexicon, &staying, &std::mem::take(&mut held), &mut entries)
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

fn files_of(pack: &Pack, lexicon: &str) -> BTreeSet<FileId> {
    let Some(number) = pack.program.lexicon_number(lexicon) else { return BTreeSet::new() };
    pack.program.lexicons[number].entries.iter().map(|entry| entry.at.file).collect()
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

/// Leaves out repeats, and what the `staying` files or the target's `held` entries say in any
/// spelling.
fn leave_out_known(
    pack: &Pack,
    lexicon: &str,
    staying: &[FileId],
    held: &[WrittenEntry],
    entries: &mut Vec<WrittenEntry>,
) {
    let language = &pack.program.language;
    let mut patterns: FxHashSet<String> = held.iter().map(|entry| entry.pattern.clone()).collect();
    for file in staying {
        patterns.extend(
            entries_in(&pack.sources, *file, lexicon).into_iter().map(|(_, entry)| entry.pattern),
        );
    }
    let mut spellings = FxHashSet::default();
    if let Some(number) = pack.program.lexicon_number(lexicon) {
        let present = pack.program.lexicons[number]
            .entries
            .iter()
            .filter(|entry| staying.contains(&entry.at.file));
        for spelling in present.flat_map(|entry| &entry.spellings) {
            spellings.insert(key_of_spelling(language, spelling));
            // A table gives a headword as a phrase, even if it has an open slot.
            spellings.insert(key_of_spelling(language, &pattern_of_phrase(spelling)));
        }
    }
    let present = pack.program.lexicon_number(lexicon).map(|number| &pack.program.lexicons[number]);
    let replaced = files_of(pack, lexicon).into_iter().filter(|file| !staying.contains(file));
    let leaving: Vec<WrittenEntry> = replaced
        .flat_map(|file| entries_in(&pack.sources, file, lexicon))
        .map(|(_, entry)| entry)
        .collect();
    entries.retain_mut(|entry| {
        if present
            .is_some_and(|present| keep_new_signals(language, present, staying, &leaving, entry))
        {
            return held
                .iter()
                .all(|own| (&own.pattern, &own.signals) != (&entry.pattern, &entry.signals));
        }
        if patterns.contains(&entry.pattern) {
            return false;
        }
        let is_plain = entry.condition.is_empty()
            && !entry.pattern.replace(OPTIONAL_COMMA, "").contains(['(', '[']);
        let first = entry.pattern.split('|').next().unwrap_or_default();
        !is_plain || spellings.insert(key_of_spelling(language, first))
    });
}

/// An export holds the entries of all a lexicon's files. This leaves out those of the `staying`
/// files, and counts the ones among them that the table lacks.
fn leave_to_their_files(
    pack: &Pack,
    lexicon: &str,
    staying: &[FileId],
    entries: &mut Vec<WrittenEntry>,
) -> Result<usize> {
    let mut unused: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for (row, entry) in entries.iter().enumerate() {
        unused.entry(entry.pattern.clone()).or_default().push(row);
    }
    let (mut is_theirs, mut absent) = (vec![false; entries.len()], 0);
    for (at, own) in staying.iter().flat_map(|file| entries_in(&pack.sources, *file, lexicon)) {
        let rows = unused.entry(own.pattern.clone()).or_default();
        if let Some(index) = rows.iter().position(|row| entries[*row] == own) {
            is_theirs[rows.remove(index)] = true;
        } else if rows.iter().any(|row| entries[*row].condition == own.condition) {
            return Err(Error::Input(format!(
                "the table changes `{}`, which is at {}, so nothing was written. Only one file is replaced: make this \
                 change there too, or move the entry",
                own.pattern,
                pack.sources.position(at)
            )));
        } else {
            absent += 1;
        }
    }
    let mut is_theirs = is_theirs.into_iter();
    entries.retain(|_| is_theirs.next() == Some(false));
    Ok(absent)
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

/// If the lexicon has this phrase but not all its signals, leaves it only the new ones, which a
/// second listing adds to the first. Tells whether there are any.
fn keep_new_signals(
    language: &Language,
    lexicon: &Lexicon,
    staying: &[FileId],
    leaving: &[WrittenEntry],
    entry: &mut WrittenEntry,
) -> bool {
    if !entry.side.is_empty() || !entry.condition.is_empty() {
        return false;
    }
    let phrase = Document::of_phrase(language, &entry.pattern.replace(OPTIONAL_COMMA, ""));
    let mut known = Vec::new();
    for listed in
        lexicon.entries_spelt(&phrase, phrase.whole()).map(|number| &lexicon.entries[number])
    {
        if !staying.contains(&listed.at.file) {
            continue;
        } else if listed.side.is_some() {
            return false;
        }
        known.extend(listed.signals.iter().map(|signal| &signal.text));
    }
    // An entry also has the signals of its later listings, which may be in the file that is
    // replaced.
    let again =
        leaving.iter().filter(|old| old.pattern == entry.pattern).flat_map(|old| &old.signals);
    for signal in again {
        known.retain(|known| *known != signal);
    }
    if known.is_empty() || entry.signals.iter().all(|signal| known.contains(&signal)) {
        return false;
    }
    entry.signals.retain(|signal| !known.contains(&signal));
    true
}

/// Equal for spellings with the same words and gaps.
pub(super) fn key_of_spelling(language: &Language, spelling: &str) -> u64 {
    let part = |part: &String| {
        let phrase = Document::of_phrase(language, part);
        let words = phrase.tokens(phrase.whole()).iter().filter(|token| token.is_word());
        words.fold(key_of(lex::GAP), |key, token| mix(key, token.key))
    };
    parts_of(spelling).iter().map(part).fold(0, mix)
}

/// What stands between a spelling's gaps.
pub(super) fn parts_of(spelling: &str) -> Vec<String> {
    let spelling = spelling.replace('…', lex::GAP);
    let part = |(index, part): (usize, &str)| {
        let is_gap_length = |character: char| index > 0 && character.is_ascii_digit();
        part.trim_start_matches(is_gap_length).trim_matches([' ', ',']).to_owned()
    };
    spelling.split(lex::GAP).enumerate().map(part).filter(|part| !part.is_empty()).collect()
}
