//! Whether two places are the same in something, or agree.

use super::items::{Items, NOTHING};
use crate::engine::context::Context;
use crate::engine::program::expression::Symbols;
use crate::engine::scan::Scan;
use crate::text::{Span, Tags};

/// Compares the symbols of two places or, if none are given, their speakers. Two empty sequences
/// are not the same.
pub fn are_same(symbols: Option<&Symbols>, [one, other]: [Span; 2], context: &Context) -> bool {
    let Some(symbols) = symbols else {
        return context.scan.document.has_same_speaker(one.start, other.start);
    };
    let mut read = Items::default();
    symbols.emit(context, Some(one), &mut read);
    symbols.emit(context, Some(other), &mut read);
    matches!(read.items.as_slice(), [one, other] if one.key == other.key && one.key != NOTHING)
}

/// Whether the first words of two places have readings that agree. A word that lacks a category
/// agrees in it.
pub fn agree(scan: &Scan, places: [Span; 2], categories: &[Tags]) -> bool {
    let [ones, others] =
        places.map(|place| scan.readings(scan.document.token(scan.document.core(place).start)));
    let fit = |one: Tags, other: Tags| {
        categories.iter().all(|category| {
            one & category == 0 || other & category == 0 || one & other & category != 0
        })
    };
    ones.iter().any(|one| others.iter().any(|other| fit(one.tags, other.tags)))
}
