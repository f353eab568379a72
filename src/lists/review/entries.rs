//! The accepted rows as lexicon entries, one for each headword.

use indexmap::IndexMap;

use super::rows::{Review, Verdict};
use crate::formats::lexicons::lex::{WrittenEntry, pattern_of_phrase};
use crate::text::Document;

#[derive(Default)]
struct VerdictCounts<'a> {
    accepted: usize,
    rejected: usize,
    functions: IndexMap<&'a str, usize>,
}

impl Review<'_> {
    /// A phrase that is accepted once is an entry; its note says how often it was rejected too.
    pub fn entries(&self, lexicon: &str) -> Vec<WrittenEntry> {
        let program = &self.pack.program;
        let lexicon = program.lexicon_number(lexicon).map(|number| &program.lexicons[number]);
        let mut by_headword: IndexMap<String, VerdictCounts> = IndexMap::new();
        for row in self.rows.iter().filter(|row| row.verdict != Verdict::Open) {
            let phrase = Document::of_phrase(&program.language, &row.phrase);
            let span = phrase.core(phrase.whole());
            let headword = match lexicon {
                Some(lexicon) => lexicon.headword(&phrase, span),
                None => phrase.normal_text(span),
            };
            let counts = by_headword.entry(headword).or_default();
            if row.verdict == Verdict::Rejected {
                counts.rejected += 1;
                continue;
            }
            counts.accepted += 1;
            if !row.function.is_empty() {
                *counts.functions.entry(&row.function).or_default() += 1;
            }
        }
        let mut entries = Vec::new();
        for (headword, VerdictCounts { accepted, rejected, mut functions }) in by_headword {
            if accepted == 0 {
                continue;
            }
            functions.sort_by(|_, one, _, other| other.cmp(one));
            let note = if accepted + rejected > 1 {
                format!("accepted {accepted}, rejected {rejected}")
            } else {
                String::new()
            };
            entries.push(WrittenEntry {
                pattern: pattern_of_phrase(&headword),
                signals: functions.keys().flat_map(|cell| WrittenEntry::signals_in(cell)).collect(),
                note,
                ..WrittenEntry::default()
            });
        }
        entries
    }
}
