//! Entries from elsewhere, put in the pack's terms: spellings become a pattern, and senses become
//! signals.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};

use super::known::key_of_spelling;
use crate::formats::lexicons::dimlex::DimlexEntry;
use crate::formats::lexicons::lex::{GAP, WrittenEntry, pattern_of_phrase};
use crate::lists::review::{RowProblem, RowProblemKind};
use crate::pack::Pack;

/// Entries with a pattern keep their order, which settles ties between them. The others are merged
/// and grouped.
pub(super) fn entries(
    pack: &Pack,
    lexicon: &str,
    found: Vec<DimlexEntry>,
) -> (Vec<WrittenEntry>, Vec<RowProblem>) {
    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    let mut spelt: IndexMap<u64, (WrittenEntry, IndexMap<u64, String>)> = IndexMap::new();
    let known = pack.settings.signals_of(lexicon);
    for DimlexEntry { line, spellings, mut entry, .. } in found {
        let senses: Vec<_> =
            entry.signals.iter().map(|sense| signal_of(pack, &known, sense)).collect();
        if entry.side.is_empty()
            && let Some((_, side)) = senses.first()
        {
            entry.side.clone_from(side);
        }
        entry.signals = distinct(senses.into_iter().map(|(signal, _)| signal));
        if !entry.class.is_empty() {
            let classes = &pack.settings.imported.classes;
            // An entry with a pattern is from our own export, whose classes are the pack's already.
            entry.class = match classes.get(&entry.class.to_lowercase()) {
                Some(renamed) if entry.pattern.is_empty() => renamed.clone(),
                _ => label(&entry.class),
            };
            // The grammar has a class only after a rank.
            if entry.rank.is_empty() {
                entry.rank = "primary".into();
            }
        }
        if !entry.pattern.is_empty() {
            entries.push(entry);
            continue;
        }
        let mut options: IndexMap<u64, String> = IndexMap::new();
        for option in
            spellings.iter().map(|parts| pattern(pack, parts)).filter(|option| !option.is_empty())
        {
            options.entry(key_of_spelling(&pack.program.language, &option)).or_insert(option);
        }
        let Some(key) = options.keys().next().copied() else {
            let phrase = spellings.concat().join(" ");
            problems.push(RowProblem {
                line,
                document: String::new(),
                phrase,
                cause: RowProblemKind::NoWords,
            });
            continue;
        };
        let (merged, all_options) =
            spelt.entry(key).or_insert_with(|| (entry.clone(), IndexMap::new()));
        all_options.extend(options);
        merged.signals = distinct(merged.signals.drain(..).chain(entry.signals));
    }
    spelt.sort_by_cached_key(|_, (entry, _)| entry.heading());
    for (own, (entry, options)) in &spelt {
        // A variant that has an entry of its own would hide that entry.
        let options = options.iter().filter(|(key, _)| *key == own || !spelt.contains_key(*key));
        let pattern = options.map(|(_, option)| option.as_str()).collect::<Vec<_>>().join(" | ");
        entries.push(WrittenEntry { pattern, ..entry.clone() });
    }
    (entries, problems)
}

fn distinct(signals: impl Iterator<Item = String>) -> Vec<String> {
    signals.filter(|signal| !signal.is_empty()).collect::<IndexSet<_>>().into_iter().collect()
}

/// Some files write a gap inside one part, as dots or a slash.
fn pattern(pack: &Pack, parts: &[String]) -> String {
    let spelling = &pack.program.language.spelling;
    let mend = |word: &str| {
        spelling.without_lookalikes(word).unwrap_or_else(|| word.to_owned()).to_lowercase()
    };
    let pieces =
        parts.iter().flat_map(|part| part.split(['…', '/'])).flat_map(|piece| piece.split(".."));
    let patterns = pieces.map(|piece| {
        let pattern = pattern_of_phrase(piece.trim_start_matches('.'));
        pattern.split(' ').map(mend).collect::<Vec<_>>().join(" ")
    });
    patterns.filter(|pattern| !pattern.is_empty()).collect::<Vec<_>>().join(&format!(" {GAP} "))
}

/// A signal, and perhaps a side. A sense that nothing maps keeps its name.
fn signal_of(pack: &Pack, known: &[&String], sense: &str) -> (String, String) {
    if known.iter().any(|signal| *signal == sense) || known.is_empty() && label(sense) == sense {
        return (sense.to_owned(), String::new());
    }
    let name = label(sense).to_lowercase();
    let mapped = most_specific(&pack.settings.imported.senses, &name).unwrap_or(&name);
    let (signal, side) = mapped.split_once(' ').unwrap_or((mapped, ""));
    (signal.to_owned(), side.to_owned())
}

/// A sense's name runs from general to specific, so the key that ends latest in it wins, and then
/// the longest.
fn most_specific<'a>(senses: &'a BTreeMap<String, String>, name: &str) -> Option<&'a String> {
    let name = format!("-{name}-");
    let place = |key: &str| {
        let key = format!("-{}-", label(key).to_lowercase());
        name.rfind(&key).map(|at| (at + key.len(), key.len()))
    };
    senses
        .iter()
        .filter_map(|(key, signal)| Some((place(key)?, signal)))
        .max()
        .map(|(_, signal)| signal)
}

/// A name as the grammar allows it.
fn label(name: &str) -> String {
    let words =
        name.split(|character: char| !character.is_alphanumeric() && !"_=".contains(character));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
