//! A lexicon as a spreadsheet: a row an entry.

use crate::formats::lexicons::dimlex::DimlexEntry;
use crate::formats::lexicons::lex::{EXAMPLE_KINDS, WrittenEntry, WrittenExample, tidy};
use crate::formats::tables::{Header, Table, TableRow};

/// `variants` is for people, and is not read back. `headword` is read only where there is no
/// `pattern`.
const COLUMNS: [&str; 9] =
    ["lexicon", "headword", "variants", "pattern", "signals", "side", "rank", "class", "condition"];

pub(super) fn columns() -> Vec<&'static str> {
    COLUMNS.into_iter().chain(EXAMPLE_KINDS).collect()
}

/// A cell holds its examples one to a line.
pub(super) fn row(lexicon: &str, forms: &[String], entry: &WrittenEntry) -> Vec<String> {
    let (variants, signals) = (forms[1..].join("; "), entry.signals.join(", "));
    let WrittenEntry { pattern, side, rank, class, condition, .. } = entry;
    let cells: [&str; COLUMNS.len()] =
        [lexicon, &forms[0], &variants, pattern, &signals, side, rank, class, condition];
    let examples = (0..EXAMPLE_KINDS.len()).map(|kind| {
        let own = entry.examples.iter().filter(|example| example.kind == kind);
        own.map(|example| example.text.replace('\n', "\\n")).collect::<Vec<_>>().join("\n")
    });
    cells.map(str::to_owned).into_iter().chain(examples).collect()
}

pub(super) struct LexiconSheet<'t> {
    header: Header,
    rows: &'t [TableRow],
}

impl<'t> LexiconSheet<'t> {
    pub fn find(table: &'t Table) -> Option<Self> {
        let header = table
            .find_header(&["pattern"])
            .or_else(|| table.find_header(&["headword", "signals"]))?;
        Some(Self { rows: &table.rows[header.row + 1..], header })
    }

    fn cell(&self, row: &'t TableRow, name: &str) -> &'t str {
        self.header.column(name).map_or("", |column| row.cell(column))
    }

    pub fn lexicon(&self) -> Option<String> {
        self.rows.iter().map(|row| tidy(self.cell(row, "lexicon"))).find(|name| !name.is_empty())
    }

    pub fn entries(&self) -> Vec<DimlexEntry> {
        let read = |row: &'t TableRow| {
            let cell = |name| tidy(self.cell(row, name));
            let examples = EXAMPLE_KINDS.iter().enumerate().flat_map(|(kind, name)| {
                let lines = self.cell(row, name).lines().map(tidy).filter(|line| !line.is_empty());
                lines.map(move |line| WrittenExample { kind, text: line.replace("\\n", "\n") })
            });
            let entry = WrittenEntry {
                pattern: cell("pattern"),
                signals: WrittenEntry::signals_in(self.cell(row, "signals")).collect(),
                side: cell("side").to_lowercase(),
                rank: cell("rank").to_lowercase(),
                class: cell("class"),
                condition: cell("condition"),
                examples: examples.collect(),
                note: String::new(),
            };
            DimlexEntry {
                line: row.line,
                spellings: vec![vec![cell("headword")]],
                entry,
                ..DimlexEntry::default()
            }
        };
        self.rows.iter().map(read).collect()
    }
}
