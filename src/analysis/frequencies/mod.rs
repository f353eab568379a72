//! Counts hits by the fields of their texts or their own, and gives rates for each group.

mod grouping;
mod statistics;

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde_json::json;

pub use self::grouping::Grouping;
use self::grouping::{GroupValue, OF_EVERY_TEXT, order, to_json, values_of};
use self::statistics::{interval, log_likelihood};
use super::hits::Hit;
use super::table::Table;
use crate::error::{Error, Result};
use crate::formats::figures::rounded;
use crate::limits::METADATA_FIELDS;
use crate::text::{Document, FieldValue, Unit};

type Values = Vec<GroupValue>;

/// Its size grows with the groups, and not with their hits.
#[derive(Debug, Clone)]
pub struct Frequencies {
    grouping: Arc<Grouping>,
    /// By the values of the fields that are the text's.
    parts: IndexMap<Values, Part, FxBuildHasher>,
    /// The names of the texts' metadata, to suggest in place of a mistyped one.
    names: BTreeSet<String>,
}

/// The turns that agree in the fields of the text.
#[derive(Debug, Clone, Default)]
struct Part {
    texts: usize,
    words: usize,
    hits: usize,
    /// By the values of the fields that are the hit's, and then its headword if that is asked for.
    counts: FxHashMap<Values, usize>,
}

impl Frequencies {
    pub fn none(grouping: &Arc<Grouping>) -> Self {
        Self { grouping: Arc::clone(grouping), parts: IndexMap::default(), names: BTreeSet::new() }
    }

    pub fn of_text(
        grouping: &Arc<Grouping>,
        file: &str,
        document: &Document,
        hits: &[Hit],
    ) -> Self {
        let mut own = Self::none(grouping);
        let mut part_of_turn = Vec::new();
        for span in document.units(Unit::Turn) {
            let turn = document.spoken_turn(span.start);
            let values = grouping.of_text().map(|field| field.in_turn(file, document, turn));
            let entry = own.parts.entry(values.collect());
            part_of_turn.push(entry.index());
            let part = entry.or_insert_with(|| Part { texts: 1, ..Part::default() });
            if part.words == 0 {
                let fields = turn.metadata.fields().iter().chain(document.speech.metadata.fields());
                own.names.extend(fields.map(|field| field.name.clone()));
            }
            part.words += document.word_count(span) as usize;
        }
        for hit in hits.iter().filter(|_| !document.whole().is_empty()) {
            let mut choices = Vec::new();
            for field in &grouping.fields {
                choices.extend(field.of_hit.map(|own| field.in_hit(&hit.values[own])));
            }
            choices.extend(grouping.headword.map(|own| values_of(&hit.values[own])));
            let token = hit.span().start.min(document.whole().end - 1);
            let part = &mut own.parts[part_of_turn[document.index_of(Unit::Turn, token) as usize]];
            part.hits += 1;
            for values in combinations(&choices) {
                *part.counts.entry(values).or_default() += 1;
            }
        }
        own
    }

    /// Adds other texts, which must have been counted by the same fields.
    pub fn merge(&mut self, other: Self) -> Result<()> {
        if !Arc::ptr_eq(&self.grouping, &other.grouping) && self.grouping != other.grouping {
            return Err(Error::Call("these frequencies are counted by other fields".into()));
        }
        for (values, added) in other.parts {
            let part = self.parts.entry(values).or_default();
            part.texts += added.texts;
            part.words += added.words;
            part.hits += added.hits;
            for (values, count) in added.counts {
                *part.counts.entry(values).or_default() += count;
            }
        }
        if self.names.len() < METADATA_FIELDS {
            self.names.extend(other.names);
        }
        Ok(())
    }

    /// A row for each group, in the order of its values. Headwords come from the most characteristic.
    pub fn table(&self) -> Result<Table> {
        self.refuse_unknown_fields()?;
        let is_unique = self.grouping.headword.is_some();
        let has_hit_fields = self.grouping.of_text().count() < self.grouping.fields.len();
        let mut own = vec!["texts", "words", "count", "per_1000", "per_1000_low", "per_1000_high"];
        if is_unique {
            own = [&["headword"], &own[..], &["log_likelihood"]].concat();
        } else if has_hit_fields {
            own.push("percent");
        }
        // As in a hit, a field that has a column's name gets `source_` before it.
        let named = |name: &String| {
            if own.contains(&name.as_str()) { format!("source_{name}") } else { name.clone() }
        };
        let fields = self.grouping.fields.iter().map(|field| named(&field.name));
        let mut table = Table::new(fields.chain(own.iter().map(|name| (*name).to_owned())));

        let (totals, mut rows) = (Totals::of(self), Vec::new());
        let without_hits = FxHashMap::from_iter([(Values::new(), 0)]);
        for (of_text, part) in &self.parts {
            let is_zero = part.counts.is_empty() && !has_hit_fields && !is_unique;
            for (of_hit, count) in if is_zero { &without_hits } else { &part.counts } {
                let mut last = None;
                if is_unique {
                    last = Some(totals.keyness(part, of_hit, *count));
                } else if has_hit_fields {
                    last = Some(100.0 * *count as f64 / part.hits as f64);
                }
                rows.push((self.in_order(of_text, of_hit), last, part, *count));
            }
        }
        // Headwords, and the names that a hit's last field has, go by the last column.
        let is_ranked = self
            .grouping
            .fields
            .last()
            .is_some_and(|field| field.of_hit.is_some() && field.bin.is_none());
        let fields = self.grouping.fields.len() - usize::from(is_ranked && !is_unique);
        rows.sort_by(|(one, one_last, ..), (other, other_last, ..)| {
            let by_last = other_last.unwrap_or(0.0).total_cmp(&one_last.unwrap_or(0.0));
            order(&one[..fields], &other[..fields]).then(by_last).then_with(|| order(one, other))
        });
        for (values, last, part, count) in rows {
            let mut row: Vec<_> = values.iter().map(to_json).collect();
            row.extend([part.texts, part.words, count].map(|number| json!(number)));
            let [low, high] = interval(count);
            for count in [count as f64, low, high] {
                // With no words there is no rate, and JSON has null for that.
                row.push(json!(rounded(1000.0 * count / part.words as f64, 4)));
            }
            // Adding 0 takes the sign off a zero.
            row.extend(last.map(|last| json!(rounded(last, 2) + 0.0)));
            table.rows.push(row);
        }
        Ok(table)
    }

    /// In the order in which the fields were named, and then the headword.
    fn in_order(&self, of_text: &Values, of_hit: &Values) -> Values {
        let (mut of_text, mut of_hit) = (of_text.iter().cloned(), of_hit.iter().cloned());
        let mut values = Values::new();
        for field in &self.grouping.fields {
            values.extend(if field.of_hit.is_some() { of_hit.next() } else { of_text.next() });
        }
        values.extend(of_hit);
        values
    }

    fn refuse_unknown_fields(&self) -> Result<()> {
        for (number, field) in self.grouping.of_text().enumerate() {
            let is_known = OF_EVERY_TEXT.iter().any(|name| name.eq_ignore_ascii_case(&field.name))
                || self.parts.is_empty()
                || self.parts.keys().any(|values| values[number].is_some());
            if !is_known {
                let others = self.names.iter().chain(&self.grouping.hit_fields);
                let known: BTreeSet<&str> =
                    OF_EVERY_TEXT.into_iter().chain(others.map(String::as_str)).collect();
                return Err(Error::unknown("field", &field.name, known));
            }
            let is_number = |values: &Values| matches!(values[number], Some(FieldValue::Number(_)));
            if field.bin.is_some() && !self.parts.is_empty() && !self.parts.keys().any(is_number) {
                return Err(Error::Call(format!(
                    "`{}` has no numbers to put into bins",
                    field.name
                )));
            }
        }
        Ok(())
    }
}

/// Every way to take one value from each list.
fn combinations(choices: &[Values]) -> Vec<Values> {
    let mut all = vec![Values::new()];
    for values in choices {
        let longer = |start: &Values| {
            Vec::from_iter(
                values.iter().map(|value| [&start[..], std::slice::from_ref(value)].concat()),
            )
        };
        all = all.iter().flat_map(longer).collect();
    }
    all
}

/// What a group's headwords are compared with.
struct Totals<'a> {
    /// Whether the groups have words of their own. If not, they are compared by their hits.
    by_words: bool,
    words: usize,
    hits: usize,
    /// By the values of a hit's fields with its headword, without it, and by its headword alone.
    of_values: FxHashMap<&'a [GroupValue], usize>,
    of_group: FxHashMap<&'a [GroupValue], usize>,
    of_headword: FxHashMap<&'a GroupValue, usize>,
}

impl<'a> Totals<'a> {
    fn of(frequencies: &'a Frequencies) -> Self {
        let mut totals = Self {
            by_words: frequencies.grouping.of_text().next().is_some(),
            words: frequencies.parts.values().map(|part| part.words).sum(),
            hits: 0,
            of_values: FxHashMap::default(),
            of_group: FxHashMap::default(),
            of_headword: FxHashMap::default(),
        };
        for (values, count) in frequencies.parts.values().flat_map(|part| &part.counts) {
            let Some((headword, group)) = values.split_last() else { continue };
            totals.hits += count;
            *totals.of_values.entry(values).or_default() += count;
            *totals.of_group.entry(group).or_default() += count;
            *totals.of_headword.entry(headword).or_default() += count;
        }
        totals
    }

    /// How characteristic a headword is of its group, against all the others.
    fn keyness(&self, part: &Part, values: &[GroupValue], count: usize) -> f64 {
        let (group, headword) = (&values[..values.len() - 1], &values[values.len() - 1]);
        let (all, size, whole) = if self.by_words {
            (self.of_values[values], part.words, self.words)
        } else {
            (self.of_headword[headword], self.of_group[group], self.hits)
        };
        log_likelihood([count, all - count], [size, whole - size])
    }
}
