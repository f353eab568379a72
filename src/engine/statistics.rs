//! Counts over a corpus, which training gathers and a model keeps: how units behave, and how rare
//! symbols are.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::attribute::Attribute;
use super::expression::Expr;
use super::scan::{Context, Focus, Scan};
use super::symbols::Items;
use crate::text::{Document, Span, Unit, mix};

/// What is met less often than this says little, and would be most of the table.
const FEWEST: u32 = 3;
/// Longer units seldom repeat.
const LONGEST: u32 = 8;

/// Something that a feature needs counted.
#[derive(Debug, Clone)]
pub struct Tally {
    pub(super) key: u64,
    pub(super) kind: TallyKind,
}

#[derive(Debug, Clone)]
pub(super) enum TallyKind {
    /// Units by their words: all of them, or those that meet a condition.
    Units(Option<Expr>),
    /// Sentences by the symbols in them.
    Symbols(Attribute),
}

/// The key of a span's words.
#[inline]
pub fn text_key(document: &Document, span: Span) -> u64 {
    document
        .tokens(span)
        .iter()
        .filter(|token| token.is_word())
        .fold(0, |key, token| mix(key, token.key))
}

/// Rows of counts by key. Keys are cut to 32 bits: a rare collision only blurs a count.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Table {
    width: usize,
    keys: Vec<u32>,
    counts: Vec<u32>,
    #[serde(skip)]
    rows: OnceLock<FxHashMap<u32, u32>>,
}

impl Table {
    #[inline]
    fn row(&self, key: u64) -> Option<&[u32]> {
        let rows = self.rows.get_or_init(|| self.keys.iter().copied().zip(0..).collect());
        self.counts.get(*rows.get(&(key as u32))? as usize * self.width..)?.get(..self.width)
    }

    fn row_mut(&mut self, key: u64) -> &mut [u32] {
        self.row(0);
        let next = self.keys.len() as u32;
        let row = self.rows.get_mut().map_or(next, |rows| *rows.entry(key as u32).or_insert(next));
        if row == next {
            self.keys.push(key as u32);
            self.counts.resize(self.counts.len() + self.width, 0);
        }
        &mut self.counts[row as usize * self.width..][..self.width]
    }

    fn iter(&self) -> impl Iterator<Item = (u32, &[u32])> {
        self.keys.iter().copied().zip(self.counts.chunks(self.width.max(1)))
    }

    fn add(&mut self, other: &Self) {
        for (key, counts) in other.iter() {
            self.row_mut(key.into()).iter_mut().zip(counts).for_each(|(own, more)| *own += more);
        }
    }

    /// In key order, so that the order of counting leaves no trace.
    fn keeping(&self, fewest: u32) -> Self {
        let mut rows: Vec<_> = self.iter().filter(|(_, counts)| counts[0] >= fewest).collect();
        rows.sort_unstable();
        let (keys, counts): (Vec<u32>, Vec<&[u32]>) = rows.into_iter().unzip();
        Self { width: self.width, keys, counts: counts.concat(), rows: OnceLock::new() }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Statistics {
    /// The tally in each column of `units` after the first, which is the total.
    conditions: Vec<u64>,
    units: Table,
    sentences: u32,
    symbols: Table,
    list: Table,
}

impl Statistics {
    pub fn new(tallies: &[&Tally]) -> Self {
        let mut conditions: Vec<u64> = tallies
            .iter()
            .filter(|tally| matches!(tally.kind, TallyKind::Units(Some(_))))
            .map(|tally| tally.key)
            .collect();
        conditions.sort_unstable();
        conditions.dedup();
        let table = |width| Table { width, ..Table::default() };
        Self {
            units: table(conditions.len() + 1),
            conditions,
            sentences: 0,
            symbols: table(1),
            list: table(1),
        }
    }

    /// Counts one document. `unit` is what the model labels.
    pub fn count(&mut self, scan: &Scan, tallies: &[&Tally], unit: Option<Unit>) {
        let document = scan.document;
        let find =
            |key: &u64| tallies.iter().find(|tally| tally.key == *key).map(|tally| &tally.kind);
        let conditions: Vec<_> = self.conditions.iter().map(find).collect();
        if let Some(unit) =
            unit.filter(|_| tallies.iter().any(|tally| matches!(tally.kind, TallyKind::Units(_))))
        {
            for span in document.units(unit).filter(|span| document.word_count(*span) <= LONGEST) {
                let focus = Focus::Unit(unit, span);
                let row = self.units.row_mut(text_key(document, span));
                row[0] += 1;
                for (count, kind) in row[1..].iter_mut().zip(&conditions) {
                    *count += u32::from(
                        matches!(kind, Some(TallyKind::Units(Some(condition))) if condition.holds(&Context::new(scan, &focus))),
                    );
                }
            }
        }
        let mut items = Items::default();
        for (index, tally) in tallies.iter().enumerate() {
            let is_repeat = tallies[..index].iter().any(|earlier| earlier.key == tally.key);
            let (TallyKind::Symbols(attribute), false) = (&tally.kind, is_repeat) else { continue };
            for sentence in document.units(Unit::Sentence) {
                items.clear();
                attribute.read(
                    &Context::new(scan, &Focus::Unit(Unit::Sentence, sentence)),
                    sentence,
                    &mut items,
                );
                items.items.sort_unstable_by_key(|item| item.key);
                items.items.dedup_by_key(|item| item.key);
                items
                    .items
                    .iter()
                    .for_each(|item| self.symbols.row_mut(mix(tally.key, item.key))[0] += 1);
            }
        }
        self.sentences += document.units(Unit::Sentence).count() as u32;
    }

    pub fn count_listed(&mut self, phrase: &Document) {
        self.list.row_mut(text_key(phrase, phrase.whole()))[0] += 1;
    }

    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.units.add(&other.units);
        self.symbols.add(&other.symbols);
        self.list.add(&other.list);
        self.sentences += other.sentences;
        self
    }

    /// Without what is too rare to keep.
    #[must_use]
    pub fn pruned(&self) -> Self {
        let (units, symbols, list) =
            (self.units.keeping(FEWEST), self.symbols.keeping(FEWEST), self.list.keeping(1));
        Self {
            conditions: self.conditions.clone(),
            units,
            sentences: self.sentences,
            symbols,
            list,
        }
    }

    pub(super) fn unit_count(&self, text: u64) -> u32 {
        self.units.row(text).and_then(|row| row.first().copied()).unwrap_or(0)
    }

    /// Drawn towards zero where there are few cases.
    pub(super) fn unit_share(&self, text: u64, tally: u64) -> Option<f32> {
        let row = self.units.row(text)?;
        let column = 1 + self.conditions.iter().position(|key| *key == tally)?;
        Some(*row.get(column)? as f32 / (row[0] as f32 + 1.0))
    }

    pub(super) fn list_count(&self, text: u64) -> u32 {
        self.list.row(text).and_then(|row| row.first().copied()).unwrap_or(0)
    }

    /// Smoothed inverse document frequency, with sentences as the documents.
    pub(super) fn rarity(&self, tally: u64, symbol: u64) -> f32 {
        let holding =
            self.symbols.row(mix(tally, symbol)).and_then(|row| row.first().copied()).unwrap_or(1);
        ((1.0 + self.sentences as f32) / (1.0 + holding as f32)).ln() + 1.0
    }
}
