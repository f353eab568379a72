//! Lays labelled things out as rows, and gives each value that they have a column.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::decide::Model;
use super::extractor::{RowBuffer, short_key};
use super::gold::Gold;
use super::shapes::Instance;
use super::spec::Spec;
use super::tagging::sequences;
use crate::engine::{Context, Feature, Recall, Statistics};
use crate::learn::Examples;
use crate::pack::Class;
use crate::syntax::Subject;

/// What is to be learnt from one file.
pub(super) struct TrainingText<'a> {
    pub gold: &'a Gold,
    pub document: u32,
    pub instances: Vec<Instance>,
    /// For each task whose scores are read, a model that has not seen this document.
    pub stacked: Vec<&'a Model<'a>>,
}

pub(super) struct Table {
    pub examples: Examples,
    /// Each column's key.
    pub keys: Vec<u32>,
    pub columns_of_feature: Vec<u32>,
}

/// The feature, its part, and a vector's dimension. Values come in this order, so rows seldom need
/// sorting.
type Order = (u16, u8, u16);

/// One file's rows, with keys where the columns will be.
#[derive(Default)]
struct Draft {
    values: Vec<(u32, f32)>,
    row_ends: Vec<usize>,
    labels: Vec<u32>,
    opens_sequence: Vec<bool>,
    /// Each key's place among the columns, how many rows have it, and the last that does.
    seen: FxHashMap<u32, (Order, u32, usize)>,
}

fn draft(
    spec: &Spec,
    features: &[&Feature],
    text: &TrainingText,
    classes: &[Class],
    statistics: &Statistics,
) -> Draft {
    let scan = text.gold.scan(spec);
    let mut draft = Draft::default();
    let on_tokens = spec.subject() == Subject::TOKEN;
    let starts: Vec<u32> = sequences(&scan).iter().map(|sequence| sequence.start).collect();
    scan.begin_tagging(classes);
    let (mut buffer, mut recall) = (RowBuffer::default(), Recall::default());
    for Instance { focus, class } in &text.instances {
        let scores: Vec<_> = text.stacked.iter().map(|model| model.scores(&scan, focus)).collect();
        recall.begin(scan.program.slots);
        let context = Context {
            scan: &scan,
            focus,
            statistics: Some(statistics),
            scores: &scores,
            recall: Some(&recall),
        };
        for (number, feature) in (0..).zip(features) {
            buffer.row.clear();
            buffer.add(feature, &context, |part, salt, key| {
                let (short, order) = (
                    short_key(salt, key),
                    (number, part as u8, u16::try_from(key).unwrap_or(u16::MAX)),
                );
                let (_, rows, last_row) = draft.seen.entry(short).or_insert((order, 0, usize::MAX));
                *rows += u32::from(
                    std::mem::replace(last_row, draft.labels.len()) != draft.labels.len(),
                );
                Some(short)
            });
            draft.values.extend_from_slice(&buffer.row);
        }
        let label = classes.iter().position(|known| known == class).unwrap_or(0);
        if on_tokens {
            scan.set_tag(focus.span().start, label);
        }
        draft.row_ends.push(draft.values.len());
        draft.labels.push(label as u32);
        draft.opens_sequence.push(!on_tokens || starts.binary_search(&focus.span().start).is_ok());
    }
    draft
}

pub(super) fn tabulate(
    spec: &Spec,
    texts: &[TrainingText],
    classes: &[Class],
    statistics: &Statistics,
) -> Table {
    let features = spec.features();
    let drafts: Vec<Draft> =
        texts.par_iter().map(|text| draft(spec, &features, text, classes, statistics)).collect();
    let mut seen: FxHashMap<u32, (Order, u32)> = FxHashMap::default();
    for (key, (order, rows, _)) in drafts.iter().flat_map(|draft| &draft.seen) {
        seen.entry(*key).or_insert((*order, 0)).1 += rows;
    }
    let common = seen.into_iter().filter(|(_, (_, rows))| *rows >= spec.recipe.min_rows);
    let mut columns: Vec<(Order, u32)> = common.map(|(key, (order, _))| (order, key)).collect();
    columns.sort_unstable();
    let column_of: FxHashMap<u32, u32> = columns.iter().map(|(_, key)| *key).zip(0..).collect();
    let mut columns_of_feature = vec![0; features.len()];
    columns.iter().for_each(|((feature, ..), _)| columns_of_feature[usize::from(*feature)] += 1);

    let (column_features, keys) =
        columns.into_iter().map(|((feature, ..), key)| (feature, key)).unzip();
    let feature_names = features.iter().map(|feature| feature.name.text.clone()).collect();
    let mut examples = Examples {
        classes: classes.iter().map(Class::to_string).collect(),
        column_features,
        feature_names,
        ..Examples::default()
    };
    let (mut row, mut sequence) = (Vec::new(), 0);
    for (text, draft) in texts.iter().zip(drafts) {
        let mut start = 0;
        for (end, opens_sequence) in draft.row_ends.into_iter().zip(draft.opens_sequence) {
            row.clear();
            row.extend(
                draft.values[std::mem::replace(&mut start, end)..end]
                    .iter()
                    .filter_map(|(key, value)| Some((*column_of.get(key)?, *value))),
            );
            row.sort_unstable_by_key(|(column, _)| *column);
            row.dedup_by_key(|(column, _)| *column);
            sequence += u32::from(opens_sequence);
            examples.rows.push(&row);
            examples.sequences.push(sequence);
            examples.documents.push(text.document);
            examples.weights.push(text.gold.weight);
        }
        examples.labels.extend(draft.labels);
    }
    Table { examples, keys, columns_of_feature }
}
