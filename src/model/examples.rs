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
type ColumnOrder = (u16, u8, u16);

/// One file's rows, with keys where the columns will be.
#[derive(Default)]
struct FileRows {
    values: Vec<(u32, f32)>,
    row_ends: Vec<usize>,
    labels: Vec<u32>,
    opens_sequence: Vec<bool>,
    seen: FxHashMap<u32, KeyUse>,
}

struct KeyUse {
    order: ColumnOrder,
    /// How many rows have the key.
    rows: u32,
    /// So that a key which comes twice in a row counts once.
    last_row: usize,
}

fn read_rows(
    spec: &Spec,
    features: &[&Feature],
    text: &TrainingText,
    classes: &[Class],
    statistics: &Statistics,
) -> FileRows {
    let scan = text.gold.scan(spec);
    let mut file = FileRows::default();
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
        let row = file.labels.len();
        for (number, feature) in (0..).zip(features) {
            buffer.row.clear();
            buffer.add(feature, &context, |part, salt, key| {
                let short = short_key(salt, key);
                let order = (number, part as u8, u16::try_from(key).unwrap_or(u16::MAX));
                let unused = KeyUse { order, rows: 0, last_row: usize::MAX };
                let key_use = file.seen.entry(short).or_insert(unused);
                if key_use.last_row != row {
                    key_use.last_row = row;
                    key_use.rows += 1;
                }
                Some(short)
            });
            file.values.extend_from_slice(&buffer.row);
        }
        let label = classes.iter().position(|known| known == class).unwrap_or(0);
        if on_tokens {
            scan.set_tag(focus.span().start, label);
        }
        file.row_ends.push(file.values.len());
        file.labels.push(label as u32);
        file.opens_sequence.push(!on_tokens || starts.binary_search(&focus.span().start).is_ok());
    }
    file
}

/// The keys that enough rows have, in the order of their columns.
fn common_keys(files: &[FileRows], min_rows: u32) -> Vec<(ColumnOrder, u32)> {
    let mut seen: FxHashMap<u32, (ColumnOrder, u32)> = FxHashMap::default();
    for (key, key_use) in files.iter().flat_map(|file| &file.seen) {
        let (_, rows) = seen.entry(*key).or_insert((key_use.order, 0));
        *rows += key_use.rows;
    }
    let mut columns = Vec::new();
    for (key, (order, rows)) in seen {
        if rows >= min_rows {
            columns.push((order, key));
        }
    }
    columns.sort_unstable();
    columns
}

pub(super) fn tabulate(
    spec: &Spec,
    texts: &[TrainingText],
    classes: &[Class],
    statistics: &Statistics,
) -> Table {
    let features = spec.features();
    let files: Vec<FileRows> = texts
        .par_iter()
        .map(|text| read_rows(spec, &features, text, classes, statistics))
        .collect();
    let columns = common_keys(&files, spec.recipe.min_rows);
    let column_of: FxHashMap<u32, u32> = columns.iter().map(|(_, key)| *key).zip(0..).collect();
    let mut columns_of_feature = vec![0; features.len()];
    for ((feature, ..), _) in &columns {
        columns_of_feature[usize::from(*feature)] += 1;
    }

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
    for (text, file) in texts.iter().zip(files) {
        let mut start = 0;
        for (end, opens_sequence) in file.row_ends.into_iter().zip(file.opens_sequence) {
            row.clear();
            for (key, value) in &file.values[start..end] {
                if let Some(column) = column_of.get(key) {
                    row.push((*column, *value));
                }
            }
            start = end;
            row.sort_unstable_by_key(|(column, _)| *column);
            row.dedup_by_key(|(column, _)| *column);
            sequence += u32::from(opens_sequence);
            examples.rows.push(&row);
            examples.sequences.push(sequence);
            examples.documents.push(text.document);
            examples.weights.push(text.gold.weight);
        }
        examples.labels.extend(file.labels);
    }
    Table { examples, keys, columns_of_feature }
}
