//! What was parsed last time. A workbench reads its pack again at every key, and a key changes one
//! rule file, or one entry among thousands.

use rustc_hash::FxHashMap;

use super::lexicon::Entry;
use super::pattern::{Pattern, PatternKind};
use super::source::{At, FileId};
use super::statement::Statements;

/// Lexicon entries by their text, each with the place where it was parsed.
type Entries = FxHashMap<Box<str>, (At, Entry)>;

/// A file or an entry with a mistake is never kept, so that the mistake is reported every time.
#[derive(Default)]
pub struct ParseCache {
    /// A rule file's text, and its statements.
    rule_files: FxHashMap<FileId, (String, Statements)>,
    /// The entries of the last reading of the pack. One that is met again moves to `recent`.
    earlier: Entries,
    /// The entries that the present reading has met.
    recent: Entries,
}

impl ParseCache {
    /// Begins a new reading, and drops the entries that the last one did not meet.
    pub fn forget_unused(&mut self) {
        self.earlier.clear();
        std::mem::swap(&mut self.earlier, &mut self.recent);
    }

    pub(super) fn recall_rules(&self, file: FileId, text: &str) -> Option<Statements> {
        let (known_text, statements) = self.rule_files.get(&file)?;
        if known_text == text { Some(statements.clone()) } else { None }
    }

    pub(super) fn remember_rules(&mut self, file: FileId, text: &str, statements: &Statements) {
        self.rule_files.insert(file, (text.to_owned(), statements.clone()));
    }

    /// What parsing `text` at `at` would give, if that is known.
    pub(super) fn recall_entry(&mut self, text: &str, at: At) -> Option<Entry> {
        let (text, (was_at, known)) = self.earlier.remove_entry(text)?;
        // Few entries have a condition, so those are not worth moving.
        if known.condition.is_some() && was_at != at {
            return None;
        }
        let mut entry = known.clone();
        self.recent.insert(text, (was_at, known));
        move_entry(&mut entry, &|place: &mut At| {
            let [start, end] = [place.start, place.end].map(|byte| byte - was_at.start + at.start);
            *place = At { file: at.file, start, end };
        });
        Some(entry)
    }

    pub(super) fn remember_entry(&mut self, text: &str, at: At, entry: &Entry) {
        self.recent.insert(text.into(), (at, entry.clone()));
    }
}

fn move_entry(entry: &mut Entry, shift: &impl Fn(&mut At)) {
    let Entry { pattern, rank: _, class, also, condition: _, examples } = entry;
    move_pattern(pattern, shift);
    let texts = examples.iter_mut().map(|example| &mut example.text);
    for name in class.iter_mut().chain(also).chain(texts) {
        shift(&mut name.at);
    }
}

fn move_pattern(pattern: &mut Pattern, shift: &impl Fn(&mut At)) {
    shift(&mut pattern.at);
    match &mut pattern.kind {
        PatternKind::Phrase(_) | PatternKind::Gap(_) => {}
        PatternKind::Test(test) => {
            for atom in test.groups.iter_mut().flatten() {
                shift(&mut atom.text.at);
            }
        }
        PatternKind::Reference(reference) => {
            for name in reference.filters.iter_mut().chain([&mut reference.name]) {
                shift(&mut name.at);
            }
        }
        PatternKind::Sequence(parts) | PatternKind::Choice(parts) => {
            for part in parts {
                move_pattern(part, shift);
            }
        }
        PatternKind::Repeat { inner, .. } => move_pattern(inner, shift),
        other => unreachable!("the grammar puts no {other:?} in an entry"),
    }
}

#[cfg(all(test, feature = "built-in"))]
mod tests {
    use super::*;
    use crate::pack::PackFiles;
    use crate::syntax::{Diagnostics, Sources, parse_lexicon};

    #[test]
    fn an_edited_lexicon_reads_as_if_it_were_new() {
        let files = PackFiles::built_in("ru").unwrap();
        let slips = "connectives\n  если primry\n  (то\n  @other(x, y) ... [NOUN]?\n  ну\n  ну\n";
        let text = files.read_text("lexicons/ru/connectives.lex").unwrap() + slips;
        let (mut sources, mut known) = (Sources::default(), ParseCache::default());
        let first = sources.add("first.lex", &text);
        let mut read = |sources: &Sources, file| {
            let [mut with, mut without]: [Diagnostics; 2] = Default::default();
            known.forget_unused();
            let recalled = parse_lexicon(file, sources, Some(&mut known), &mut with);
            let parsed = parse_lexicon(file, sources, None, &mut without);
            assert!(format!("{recalled:?}") == format!("{parsed:?}"));
            assert_eq!(with.sorted(), without.sorted());
            assert!(with.has_errors() && known.recent.len() > 450);
        };
        read(&sources, first);
        read(&sources, first);
        for edited in [format!("# a new line\n{text}"), text.replacen("  ", "   ", 300)] {
            let file = sources.add("edited.lex", &edited);
            read(&sources, file);
        }
    }
}
