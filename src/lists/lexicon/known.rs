//! Which imported entries a lexicon has already, in any spelling.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::export::entries_in;
use crate::engine::Lexicon;
use crate::error::{Error, Result};
use crate::formats::lexicons::lex::{self, OPTIONAL_COMMA, WrittenEntry, pattern_of_phrase};
use crate::pack::Pack;
use crate::syntax::FileId;
use crate::text::{Document, Language, key_of, mix};

pub(super) fn files_of(pack: &Pack, lexicon: &str) -> BTreeSet<FileId> {
    let Some(number) = pack.program.lexicon_number(lexicon) else { return BTreeSet::new() };
    pack.program.lexicons[number].entries.iter().map(|entry| entry.at.file).collect()
}

/// Leaves out repeats, and what the `staying` files or the target's `held` entries say in any
/// spelling.
pub(super) fn leave_out_known(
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
pub(super) fn leave_to_their_files(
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
                "the table changes `{}`, which is at {}, so nothing was written. \
                 Only one file is replaced: make this change there too, or move the entry",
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
