//! A pack's lexicon in other formats.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::known::parts_of;
use super::sheet;
use crate::engine::{Lexicon, LexiconEntry};
use crate::error::Result;
use crate::formats::lexicons::dimlex::{self, DimlexEntry};
use crate::formats::lexicons::lex::RESULT_ARROW;
use crate::formats::lexicons::lex::{WrittenEntry, WrittenExample, tidy};
use crate::formats::tables::{Cell, CsvWriter, XlsxWriter};
use crate::pack::Pack;
use crate::syntax::{At, Diagnostics, Entry, FileId, Section, Sources, parse_lexicon};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ExportFormat {
    /// DiMLex XML
    #[value(alias = "xml")]
    Dimlex,
    /// A table with a row for each entry
    Csv,
    /// The same, as an Excel workbook
    Xlsx,
    /// A headword a line
    List,
}

/// With `variants`, each entry also has the forms that the pack's `variants of` rules make of it.
pub fn export(pack: &Pack, name: &str, format: ExportFormat, variants: bool) -> Result<Vec<u8>> {
    let lexicon = &pack.program.lexicons[pack.lexicon_number(name)?];
    let forms = |entry: &LexiconEntry| forms_of(lexicon, entry, variants);
    let compiled: FxHashMap<At, &LexiconEntry> =
        lexicon.entries.iter().map(|entry| (entry.at, entry)).collect();
    let with_forms = |(at, written): (At, WrittenEntry)| match compiled.get(&at) {
        Some(entry) => (forms(entry), written),
        // A repeat under another signal has been merged into its first listing, which has the
        // forms.
        None => (vec![written.pattern.clone()], written),
    };
    let entries = || written_entries(pack, lexicon).into_iter().map(with_forms);
    let cells = |(forms, entry): (Vec<String>, WrittenEntry)| -> Vec<Cell> {
        sheet::row(name, &forms, &entry).into_iter().map(|cell| Cell::Text(cell.into())).collect()
    };
    Ok(match format {
        ExportFormat::List => {
            let mut lines = IndexSet::new();
            for entry in &lexicon.entries {
                lines.insert(entry.headword.text.clone());
                if variants {
                    lines.extend(forms(entry).into_iter().skip(1));
                }
            }
            lines.into_iter().map(|line| line + "\n").collect::<String>().into_bytes()
        }
        ExportFormat::Dimlex => {
            let mut all = Vec::new();
            for (forms, entry) in entries() {
                let spellings: IndexSet<_> = forms.iter().map(|form| parts_of(form)).collect();
                let (spellings, pdtb_senses) =
                    (Vec::from_iter(spellings), pdtb_senses(pack, &forms[0], &entry));
                all.push(DimlexEntry { line: 0, spellings, entry, pdtb_senses });
            }
            dimlex::write(&all).into_bytes()
        }
        ExportFormat::Csv => {
            let mut table = CsvWriter::new(Vec::new(), &sheet::columns())?;
            for entry in entries() {
                table.row(&cells(entry))?;
            }
            table.finish()?
        }
        ExportFormat::Xlsx => {
            let mut table = XlsxWriter::new(&sheet::columns())?;
            for entry in entries() {
                table.row(&cells(entry))?;
            }
            table.finish()?
        }
    })
}

/// The side is that of the first signal, so only its sense can say which way the relation runs.
fn pdtb_senses(pack: &Pack, headword: &String, entry: &WrittenEntry) -> Vec<Option<String>> {
    let table = &pack.settings.exported.senses;
    let mut senses: Vec<_> =
        entry.signals.iter().map(|signal| table.get(signal).cloned()).collect();
    if let Some(first) = entry.signals.first()
        && let Some(exact) = table.get(&format!("{first} {}", entry.side))
    {
        senses[0] = Some(exact.clone());
    }
    for (sense, headwords) in &pack.settings.exported.headwords {
        if headwords.contains(headword) && !senses.is_empty() {
            senses[0] = Some(sense.clone());
        }
    }
    senses
}

/// An entry's spellings and then, with `variants`, their regular variants. None comes twice.
fn forms_of(lexicon: &Lexicon, entry: &LexiconEntry, variants: bool) -> Vec<String> {
    // A pattern with a slot cannot be spelt out.
    if !entry.spellings.contains(&entry.headword.text) {
        return vec![entry.headword.text.clone()];
    }
    let mut forms: IndexSet<String> = entry.spellings.iter().cloned().collect();
    if variants {
        for spelling in &entry.spellings {
            forms.extend(lexicon.variants_of(spelling));
        }
    }
    forms.into_iter().collect()
}

/// The lexicon's entries as its files say them, in the order of [`Lexicon::entries`].
pub fn written_entries(pack: &Pack, lexicon: &Lexicon) -> Vec<(At, WrittenEntry)> {
    let files: IndexSet<_> = lexicon.entries.iter().map(|entry| entry.at.file).collect();
    files.into_iter().flat_map(|file| entries_in(&pack.sources, file, &lexicon.name)).collect()
}

/// The entries that one file gives a lexicon, each with the place of its pattern.
pub(super) fn entries_in(
    sources: &Sources,
    file: FileId,
    lexicon: &str,
) -> Vec<(At, WrittenEntry)> {
    let source =
        |at: At| tidy(&sources.text(at).lines().map(without_comment).collect::<Vec<_>>().join(" "));
    let written = |section: &Section, entry: &Entry| {
        let examples = entry.examples.iter().map(|example| WrittenExample {
            kind: usize::from(example.is_counter) + 2 * usize::from(example.known_failure),
            text: match &example.result {
                Some(result) => format!("{}{RESULT_ARROW}{result}", example.text.text),
                None => example.text.text.clone(),
            },
        });
        let mut examples: Vec<WrittenExample> = examples.collect();
        examples.sort_by_key(|example| example.kind);
        let condition =
            entry.condition.as_ref().map(|condition| source(condition.at)).unwrap_or_default();
        WrittenEntry {
            pattern: source(entry.pattern.at),
            signals: section
                .signals
                .iter()
                .chain(&entry.also)
                .map(|signal| signal.text.clone())
                .collect(),
            side: section.side.clone().unwrap_or_default(),
            rank: entry.rank.clone().unwrap_or_default(),
            class: entry.class.as_ref().map(|class| class.text.clone()).unwrap_or_default(),
            condition: condition.strip_prefix("if ").unwrap_or(&condition).to_owned(),
            examples,
            note: String::new(),
        }
    };
    let mut entries = Vec::new();
    for section in parse_lexicon(file, sources, None, &mut Diagnostics::default()) {
        if section.lexicon.text == lexicon {
            entries.extend(
                section.entries.iter().map(|entry| (entry.pattern.at, written(&section, entry))),
            );
        }
    }
    entries
}

pub(super) fn without_comment(line: &str) -> &str {
    // A `#` inside a quoted text or a regular expression starts no comment.
    let mut closing = None;
    for (at, character) in line.char_indices() {
        match (closing, character) {
            (None, '#') => return &line[..at],
            (None, '"' | '/') => closing = Some(character),
            (Some(quote), _) if quote == character => closing = None,
            _ => {}
        }
    }
    line
}
