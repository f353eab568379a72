//! New entries as a `.lex` file, tried in the pack before anyone relies on it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::export::written_entries;
use crate::error::{Mistakes, Result};
use crate::formats::lex::{self, OPTIONAL_COMMA, WrittenEntry, pattern_of_phrase};
use crate::pack::Pack;
use crate::syntax::{Diagnostics, Severity};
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
    pub text: String,
    pub entries: usize,
    /// Left out, since the lexicon has them or the draft already does.
    pub known: usize,
    /// Signals that the pack must declare or map before it takes the draft.
    pub unknown_signals: BTreeSet<String>,
    /// Any other errors that `check` would find in it.
    pub mistakes: Option<Mistakes>,
}

impl Draft {
    pub fn new(pack: &Pack, lexicon: &str, mut entries: Vec<WrittenEntry>, existing: Existing) -> Result<Self> {
        let (program, all) = (&pack.program, entries.len());
        let present = program.lexicon_number(lexicon).map(|number| &program.lexicons[number]);
        let mut files = pack.files.clone();
        let (mut patterns, mut spellings) = (FxHashSet::default(), FxHashSet::default());
        match (present, existing) {
            (Some(present), Existing::Kept) => {
                patterns.extend(written_entries(pack, present).into_iter().map(|entry| entry.pattern));
                for spelling in present.entries.iter().flat_map(|entry| &entry.spellings) {
                    spellings.insert(key_of_spelling(&program.language, spelling));
                    // A table gives a headword as a phrase, even if it has an open slot.
                    spellings.insert(key_of_spelling(&program.language, &pattern_of_phrase(spelling)));
                }
            }
            (Some(present), Existing::Replaced) => {
                let paths = present.entries.iter().map(|entry| pack.sources.file(entry.at.file).path.clone());
                files.unsaved.extend(paths.map(|path| (path, String::new())));
            }
            (None, _) => {}
        }
        entries.retain(|entry| {
            let is_plain =
                entry.condition.is_empty() && !entry.pattern.replace(OPTIONAL_COMMA, "").contains(['(', '[']);
            let first = entry.pattern.split('|').next().filter(|_| is_plain);
            let key = first.map(|first| key_of_spelling(&program.language, first));
            // A whole lexicon may list a phrase twice, with and without a comma, for different senses.
            let is_known = |key| existing == Existing::Kept && !spellings.insert(key);
            !patterns.contains(&entry.pattern) && !key.is_some_and(is_known)
        });
        let declared = pack.settings.signals_of(lexicon);
        let signals = entries.iter().flat_map(|entry| &entry.signals);
        let unknown_signals: BTreeSet<String> =
            signals.filter(|signal| !declared.is_empty() && !declared.contains(signal)).cloned().collect();
        let text = lex::write(lexicon, &entries);

        // It sorts after the pack's own files, so that a clash is reported here.
        let path = format!("lexicons/{}/‹imported›.lex", files.language);
        files.unsaved.insert(path.clone(), text.clone());
        let tried = Pack::inspect(files)?;
        let mut diagnostics = Diagnostics::default();
        for found in tried.diagnostics.sorted().into_iter().filter(|found| found.severity == Severity::Error) {
            if tried.sources.file(found.at.file).path == path && !unknown_signals.contains(tried.sources.text(found.at))
            {
                diagnostics.error(found.at, &found.message, &found.hint);
            }
        }
        let mistakes = diagnostics.has_errors().then_some(Mistakes { sources: tried.sources, diagnostics });
        Ok(Self { text, entries: entries.len(), known: all - entries.len(), unknown_signals, mistakes })
    }

    /// If not, it must not be saved in the pack, where it would stop every command.
    pub fn passes_check(&self) -> bool {
        self.unknown_signals.is_empty() && self.mistakes.is_none()
    }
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
