//! Counts a document for the features that ask how its units and symbols behave in a corpus.

use super::items::Items;
use crate::engine::context::Context;
use crate::engine::focus::Focus;
use crate::engine::program::expression::{Statistic, StatisticKind};
use crate::engine::scan::Scan;
use crate::engine::statistics::{Statistics, text_key};
use crate::text::{Unit, mix};

/// Longer units seldom repeat.
const LONGEST: u32 = 8;

impl Statistics {
    /// Counts one document. `unit` is what the model labels.
    pub fn count(&mut self, scan: &Scan, counted: &[&Statistic], unit: Option<Unit>) {
        if let Some(unit) = unit
            && counted.iter().any(|statistic| matches!(statistic.kind, StatisticKind::Units(_)))
        {
            self.count_units(scan, counted, unit);
        }
        self.count_symbols(scan, counted);
        self.sentences += scan.document.units(Unit::Sentence).count() as u32;
    }

    /// A unit's row holds how often its text occurs, and then how often under each condition.
    fn count_units(&mut self, scan: &Scan, counted: &[&Statistic], unit: Unit) {
        let document = scan.document;
        let kind_of = |key: &u64| {
            counted.iter().find(|statistic| statistic.key == *key).map(|statistic| &statistic.kind)
        };
        let kinds: Vec<_> = self.conditions.iter().map(kind_of).collect();
        for span in document.units(unit).filter(|span| document.word_count(*span) <= LONGEST) {
            let focus = Focus::Unit(unit, span);
            let row = self.units.row_mut(text_key(document, span));
            row[0] += 1;
            for (count, kind) in row[1..].iter_mut().zip(&kinds) {
                if let Some(StatisticKind::Units(Some(condition))) = kind
                    && condition.holds(&Context::new(scan, &focus))
                {
                    *count += 1;
                }
            }
        }
    }

    /// A symbol counts once in a sentence, however many features ask for it.
    fn count_symbols(&mut self, scan: &Scan, counted: &[&Statistic]) {
        let mut symbols = Items::default();
        for (index, statistic) in counted.iter().enumerate() {
            let StatisticKind::Symbols(attribute) = &statistic.kind else { continue };
            if counted[..index].iter().any(|earlier| earlier.key == statistic.key) {
                continue;
            }
            for sentence in scan.document.units(Unit::Sentence) {
                let focus = Focus::Unit(Unit::Sentence, sentence);
                symbols.clear();
                attribute.read(&Context::new(scan, &focus), sentence, &mut symbols);
                symbols.items.sort_unstable_by_key(|item| item.key);
                symbols.items.dedup_by_key(|item| item.key);
                for item in &symbols.items {
                    self.symbols.row_mut(mix(statistic.key, item.key))[0] += 1;
                }
            }
        }
    }
}
