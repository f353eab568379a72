//! From features to sparse rows.

use std::sync::Arc;

use super::spec::Spec;
use super::trained::{Trained, definition};
use crate::engine::Description;
use crate::engine::EntryId;
use crate::engine::{Context, Feature, Gives, Items};
use crate::error::Result;
use crate::text::mix;

/// One value of one feature, in words.
pub struct NamedValue<'p> {
    pub feature: &'p Feature,
    /// Which of the feature's places it was read from, if it lists several.
    pub place: &'p str,
    /// Empty for a number or a condition.
    pub symbol: String,
    pub value: f32,
    /// `None` if the model has not learnt it.
    pub column: Option<u32>,
    /// The entries that its symbol was read from.
    pub entries: Vec<EntryId>,
    /// Whether its symbol is an entry and nothing else.
    pub is_headword: bool,
}

/// Room to work in, reused from row to row.
#[derive(Default)]
pub(super) struct RowBuffer {
    items: Items,
    pub row: Vec<(u32, f32)>,
    /// The values of the gate's features. Those of feature `n` lie between bounds `n` and `n + 1`.
    gate_values: Vec<(u32, f32)>,
    gate_bounds: Vec<usize>,
}

/// Short keys halve a model's file. One unseen value in some 40,000 is then taken for a known one.
#[inline]
pub(super) fn short_key(salt: u64, key: u64) -> u32 {
    ((mix(salt, key) >> 32) as u32).max(1)
}

impl RowBuffer {
    /// Appends a feature's values, in the order of the numbers that `number_of` gives them. It is
    /// told which of the feature's parts a value is from, that part's salt, and the value's key.
    #[inline]
    pub fn add(
        &mut self,
        feature: &Feature,
        context: &Context,
        mut number_of: impl FnMut(usize, u64, u64) -> Option<u32>,
    ) {
        let start = self.row.len();
        let mut adds = false;
        for (part, (salt, _, expression)) in feature.parts.iter().enumerate() {
            let mut add = |key: u64, value: f32| {
                if let Some(number) = number_of(part, *salt, key) {
                    self.row.push((number, value));
                }
            };
            match expression.gives {
                Gives::OneSymbol => add(expression.symbol_key(context, &mut self.items), 1.0),
                Gives::Number => match expression.number(context) {
                    Some(value) if Items::is_worth_keeping(value) => add(0, value),
                    _ => {}
                },
                Gives::Many => {
                    self.items.items.clear();
                    expression.emit(context, &mut self.items);
                    for item in &self.items.items {
                        adds = item.adds;
                        add(item.key, item.value);
                    }
                }
            }
        }
        if !self.row[start..].is_sorted_by(|one, next| one.0 < next.0) {
            self.merge_repeats(start, adds);
        }
    }

    /// Sorts the row from `start` on, and leaves one value for each number.
    fn merge_repeats(&mut self, start: usize, adds: bool) {
        self.row[start..].sort_unstable_by_key(|(number, _)| *number);
        let mut kept = start;
        for at in start + 1..self.row.len() {
            let (number, value) = self.row[at];
            if number != self.row[kept].0 {
                kept += 1;
                self.row[kept] = (number, value);
            } else if adds {
                self.row[kept].1 += value;
            }
        }
        self.row.truncate(kept + 1);
    }
}

/// A feature with the columns of its numbers and vector dimensions, whose keys are small, at hand.
#[derive(Clone)]
pub(super) struct FeatureColumns<'p> {
    pub feature: &'p Feature,
    /// By part, then by key.
    direct: Vec<Vec<Option<u32>>>,
    /// Its place among the gate's features.
    in_gate: Option<usize>,
}

impl<'p> FeatureColumns<'p> {
    fn new(feature: &'p Feature, trained: &Trained, dimensions: usize) -> Self {
        let keys =
            0..=if feature.needs_vectors || feature.needs_encoder { dimensions as u64 } else { 0 };
        let columns = |salt: u64| {
            keys.clone().map(|key| trained.columns().get(&short_key(salt, key)).copied()).collect()
        };
        Self {
            feature,
            in_gate: None,
            direct: feature.parts.iter().map(|(salt, ..)| columns(*salt)).collect(),
        }
    }
}

/// A trained model bound to the pack's present features.
pub(super) struct Extractor<'p> {
    pub trained: Arc<Trained>,
    /// Those that the classifier uses, in the order of their columns.
    pub features: Vec<FeatureColumns<'p>>,
    /// Those that its gate uses.
    gate_features: Vec<FeatureColumns<'p>>,
    /// Whether the gate reads another model's scores, and so saves no work.
    pub gate_is_stacked: bool,
}

impl<'p> Extractor<'p> {
    /// Refuses a model that learnt a feature which has since changed or gone.
    pub fn bind(spec: &Spec<'p>, trained: Arc<Trained>) -> Result<Self> {
        let in_gate =
            trained.classifier.gate().map(|(gate, _)| gate.used_columns(trained.keys.len()));
        let (mut features, mut gate_features, mut stale) = (Vec::new(), Vec::new(), Vec::new());
        for (learnt, columns) in trained.feature_columns() {
            let Some(feature) = spec.pack.program.features().find(|feature| {
                feature.name.text == learnt.name && spec.recipe.reads(&learnt.name)
            }) else {
                stale.push(format!("`{}` is gone", learnt.name));
                continue;
            };
            if definition(spec, feature)? != learnt.definition {
                stale.push(format!(
                    "`{}` has changed ({})",
                    learnt.name,
                    spec.pack.sources.position(feature.name.at)
                ));
            }
            let dimensions = spec.pack.program.language.dimensions(feature.needs_encoder);
            if trained.keys[columns.clone()].iter().any(|key| *key != 0) {
                let mut own = FeatureColumns::new(feature, &trained, dimensions);
                if in_gate.as_ref().is_some_and(|used| used[columns].contains(&true)) {
                    own.in_gate = Some(gate_features.len());
                    gate_features.push(own.clone());
                }
                features.push(own);
            }
        }
        if !stale.is_empty() {
            return Err(spec.needs_training(format!(
                "is out of date: since it was trained, the feature {}",
                stale.join(", and ")
            )));
        }
        let gate_is_stacked = gate_features
            .iter()
            .any(|columns: &FeatureColumns| !columns.feature.stacked_on.is_empty());
        Ok(Self { trained, features, gate_features, gate_is_stacked })
    }

    /// The row of all the features.
    pub fn fill(&self, context: &Context, buffer: &mut RowBuffer) {
        buffer.row.clear();
        for feature in &self.features {
            self.add(feature, context, buffer);
        }
        put_in_order(&mut buffer.row);
    }

    /// The row of the gate's features.
    pub fn fill_gate(&self, context: &Context, buffer: &mut RowBuffer) {
        buffer.row.clear();
        buffer.gate_bounds.clear();
        buffer.gate_bounds.push(0);
        for feature in &self.gate_features {
            self.add(feature, context, buffer);
            buffer.gate_bounds.push(buffer.row.len());
        }
        buffer.gate_values.clone_from(&buffer.row);
        put_in_order(&mut buffer.row);
    }

    /// As [`Self::fill`], after [`Self::fill_gate`] on the same thing, whose values are not read again.
    pub fn fill_behind_gate(&self, context: &Context, buffer: &mut RowBuffer) {
        buffer.row.clear();
        for feature in &self.features {
            match feature.in_gate {
                Some(number) => {
                    let known = buffer.gate_bounds[number]..buffer.gate_bounds[number + 1];
                    buffer.row.extend(buffer.gate_values[known].iter().copied());
                }
                None => self.add(feature, context, buffer),
            }
        }
        put_in_order(&mut buffer.row);
    }

    #[inline(always)]
    fn add(
        &self,
        FeatureColumns { feature, direct, .. }: &FeatureColumns,
        context: &Context,
        buffer: &mut RowBuffer,
    ) {
        let columns = self.trained.columns();
        buffer.add(feature, context, |part, salt, key| {
            match usize::try_from(key).ok().and_then(|key| direct[part].get(key)) {
                Some(column) => *column,
                None => columns.get(&short_key(salt, key)).copied(),
            }
        });
    }
}

/// Only a collision of keys lands in another feature's columns.
#[inline]
fn put_in_order(row: &mut Vec<(u32, f32)>) {
    if !row.is_sorted_by(|one, next| one.0 < next.0) {
        row.sort_by_key(|(column, _)| *column);
        row.dedup_by_key(|(column, _)| *column);
    }
}

/// The values of these features, each once, for people to read.
pub(super) fn named_values<'p>(
    features: &[&'p Feature],
    trained: Option<&Trained>,
    context: &Context,
) -> Vec<NamedValue<'p>> {
    let mut values: indexmap::IndexMap<u32, NamedValue> = indexmap::IndexMap::new();
    for feature in features {
        for (salt, place, expression) in &feature.parts {
            let mut items = Items::with_names();
            expression.emit(context, &mut items);
            for (item, description) in items.items.iter().zip(items.names.into_iter().flatten()) {
                let key = short_key(*salt, item.key);
                let column = trained.and_then(|trained| trained.columns().get(&key).copied());
                if let Some(known) = values.get_mut(&key) {
                    known.entries.extend(description.entries);
                    if item.adds {
                        known.value += item.value;
                    }
                } else {
                    let Description { text: symbol, entries, is_headword } = description;
                    let value = item.value;
                    values.insert(
                        key,
                        NamedValue { feature, place, symbol, value, column, entries, is_headword },
                    );
                }
            }
        }
    }
    values.into_values().collect()
}
