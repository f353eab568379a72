//! Counts over a corpus, which training gathers and a model keeps: how units behave, and how rare
//! symbols are.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::program::expression::{Statistic, StatisticKind};
use crate::text::{Document, Span, mix};

/// What is met less often than this says little, and would be most of the table.
const FEWEST: u32 = 3;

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
pub struct Table {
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

    pub fn row_mut(&mut self, key: u64) -> &mut [u32] {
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
            for (own, more) in self.row_mut(key.into()).iter_mut().zip(counts) {
                *own += more;
            }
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
    /// The statistic in each column of `units` after the first, which is the total.
    pub conditions: Vec<u64>,
    pub units: Table,
    pub sentences: u32,
    pub symbols: Table,
    list: Table,
}

impl Statistics {
    pub fn new(counted: &[&Statistic]) -> Self {
        let mut conditions: Vec<u64> = counted
            .iter()
            .filter(|statistic| matches!(statistic.kind, StatisticKind::Units(Some(_))))
            .map(|statistic| statistic.key)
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

    pub fn unit_count(&self, text: u64) -> u32 {
        self.units.row(text).and_then(|row| row.first().copied()).unwrap_or(0)
    }

    /// Drawn towards zero where there are few cases.
    pub fn unit_share(&self, text: u64, statistic: u64) -> Option<f32> {
        let row = self.units.row(text)?;
        let column = 1 + self.conditions.iter().position(|key| *key == statistic)?;
        Some(*row.get(column)? as f32 / (row[0] as f32 + 1.0))
    }

    pub fn list_count(&self, text: u64) -> u32 {
        self.list.row(text).and_then(|row| row.first().copied()).unwrap_or(0)
    }

    /// Smoothed inverse document frequency, with sentences as the documents.
    pub fn rarity(&self, statistic: u64, symbol: u64) -> f32 {
        let holding = self
            .symbols
            .row(mix(statistic, symbol))
            .and_then(|row| row.first().copied())
            .unwrap_or(1);
        ((1.0 + self.sentences as f32) / (1.0 + holding as f32)).ln() + 1.0
    }
}
