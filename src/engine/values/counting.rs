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
        let document = scan.document;
        let find = |key: &u64| {
            counted.iter().find(|statistic| statistic.key == *key).map(|statistic| &statistic.kind)
        };
        let conditions: Vec<_> = self.conditions.iter().map(find).collect();
        if let Some(unit) = unit.filter(|_| {
            counted.iter().any(|statistic| matches!(statistic.kind, StatisticKind::Units(_)))
        }) {
            for span in document.units(unit).filter(|span| document.word_count(*span) <= LONGEST) {
                let focus = Focus::Unit(unit, span);
                let row = self.units.row_mut(text_key(document, span));
                row[0] += 1;
                for (count, kind) in row[1..].iter_mut().zip(&conditions) {
                    *count += u32::from(
                        matches!(kind, Some(StatisticKind::Units(Some(condition))) if condition.holds(&Context::new(scan, &focus))),
                    );
                }
            }
        }
        let mut items = Items::default();
        for (index, statistic) in counted.iter().enumerate() {
            let is_repeat = counted[..index].iter().any(|earlier| earlier.key == statistic.key);
            let (StatisticKind::Symbols(attribute), false) = (&statistic.kind, is_repeat) else {
                continue;
            };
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
                    .for_each(|item| self.symbols.row_mut(mix(statistic.key, item.key))[0] += 1);
            }
        }
        self.sentences += document.units(Unit::Sentence).count() as u32;
    }
}
