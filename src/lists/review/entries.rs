//! The accepted rows as lexicon entries, one for each headword.

use indexmap::IndexMap;

use super::rows::{Review, Verdict};
use crate::formats::lexicons::lex::{WrittenEntry, pattern_of_phrase};
use crate::text::Document;

#[derive(Default)]
struct Tally<'a> {
    accepted: usize,
    rejected: usize,
    functions: IndexMap<&'a str, usize>,
}

impl Review<'_> {
    /// A phrase that is accepted once is an entry; its note says how often it was rejected too.
    pub fn entries(&self, lexicon: &str) -> Vec<WrittenEntry> {
        let program = &self.pack.program;
        let lexicon = program.lexicon_number(lexicon).map(|number| &program.lexicons[number]);
        let mut tallies: IndexMap<String, Tally> = IndexMap::new();
        for row in self.rows.iter().filter(|row| row.verdict != Verdict::Open) {
            let phrase = Document::of_phrase(&program.language, &row.phrase);
            let span = phrase.core(phrase.whole());
            let headword = lexicon.map_or_else(
                || phrase.normal_text(span),
                |lexicon| lexicon.headword(&phrase, span),
            );
            let tally = tallies.entry(headword).or_default();
            if row.verdict == Verdict::Rejected {
                tally.rejected += 1;
                continue;
            }
            tally.accepted += 1;
            if !row.function.is_empty() {
                *tally.functions.entry(&row.function).or_default() += 1;
            }
        }
        let entry = |(headword, mut tally): (String, Tally)| {
            tally.functions.sort_by(|_, one, _, other| other.cmp(one));
            let note = format!("accepted {}, rejected {}", tally.accepted, tally.rejected);
            WrittenEntry {
                pattern: pattern_of_phrase(&headword),
                signals: tally
                    .functions
                    .keys()
                    .flat_map(|cell| WrittenEntry::signals_in(cell))
                    .collect(),
                note: if tally.accepted + tally.rejected > 1 { note } else { String::new() },
                ..WrittenEntry::default()
            }
        };
        tallies.into_iter().filter(|(_, tally)| tally.accepted > 0).map(entry).collect()
    }
}
