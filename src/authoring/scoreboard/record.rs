//! The counts behind a scoreboard. Each text has its own, and they are added in the texts' order.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::authoring::explain::shortened;
use crate::engine::EntryId;
use crate::pack::Class;
use crate::syntax::At;
use crate::text::{Document, Span, Unit};

const EXAMPLES: usize = 3;
/// Tokens shown on each side of an example.
const CONTEXT: u32 = 4;

/// How one rule, feature or entry has done.
#[derive(Debug, Default)]
pub(super) struct Record {
    pub hits: usize,
    /// The hits in which it had its way.
    pub won: usize,
    /// The hits in texts with gold, and those that the gold bears out.
    pub judged: usize,
    pub right: usize,
    /// How often it lost to each rival.
    pub rivals: BTreeMap<String, usize>,
    pub examples: Vec<String>,
}

#[derive(Debug, Default)]
pub(super) struct Records {
    /// By where the rule, feature or entry is written.
    pub by_place: FxHashMap<At, Record>,
    /// The model's instances in the gold, by class.
    pub classes: BTreeMap<Class, usize>,
    /// What an entry could have found: gold nodes by relation, and gold marks under the empty name.
    pub findable: BTreeMap<String, usize>,
    /// The model's columns that stand for an entry.
    pub entry_columns: BTreeSet<(EntryId, u32)>,
}

impl Record {
    pub fn hit(&mut self, document: &Document, span: Span, is_right: Option<bool>) {
        self.hits += 1;
        self.judged += usize::from(is_right.is_some());
        self.right += usize::from(is_right == Some(true));
        if self.examples.len() < EXAMPLES && !span.is_empty() {
            self.examples.push(in_context(document, span));
        }
    }

    pub fn lose_to(&mut self, rival: &str) {
        *self.rivals.entry(rival.to_owned()).or_default() += 1;
    }
}

/// A span in braces, with a few words of its sentence on each side.
pub(super) fn in_context(document: &Document, span: Span) -> String {
    let start = span
        .start
        .saturating_sub(CONTEXT)
        .max(document.enclosing(Unit::Sentence, span.start).start);
    let end = (span.end + CONTEXT).min(document.enclosing(Unit::Sentence, span.end - 1).end);
    let (around, own) = (document.speech_bytes(Span::new(start, end)), document.speech_bytes(span));
    let (before, after) = (
        &document.speech.text[around.start..own.start],
        &document.speech.text[own.end..around.end],
    );
    crate::text::on_one_line(&[before, "{{", &shortened(document, span), "}}", after].concat())
        .into_owned()
}

fn add_counts<K: Ord>(to: &mut BTreeMap<K, usize>, more: BTreeMap<K, usize>) {
    for (name, count) in more {
        *to.entry(name).or_default() += count;
    }
}

impl Records {
    pub fn at(&mut self, place: At) -> &mut Record {
        self.by_place.entry(place).or_default()
    }

    pub fn merge(&mut self, other: Self) {
        for (place, more) in other.by_place {
            let own = self.at(place);
            own.hits += more.hits;
            own.won += more.won;
            own.judged += more.judged;
            own.right += more.right;
            add_counts(&mut own.rivals, more.rivals);
            own.examples.extend(more.examples);
            own.examples.truncate(EXAMPLES);
        }
        add_counts(&mut self.classes, other.classes);
        add_counts(&mut self.findable, other.findable);
        self.entry_columns.extend(other.entry_columns);
    }
}
