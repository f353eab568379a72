//! Gathers the counts that a recipe's features ask for.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::gold::Gold;
use super::reader::Reader;
use super::spec::Spec;
use super::train::Progress;
use super::trained::{Trained, definition};
use crate::engine::{Scan, Statistic, Statistics};
use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::read_text;
use crate::formats::files::folder::files_under;
use crate::formats::speech::layout::Layout;
use crate::formats::tables::read_table;
use crate::pack::ListSource;
use crate::text::Document;

fn counted<'p>(spec: &Spec<'p>) -> Vec<&'p Statistic> {
    spec.features().into_iter().flat_map(|feature| &feature.counted).collect()
}

/// Where the recipe's corpus is not at hand, the counts in the stored model serve, if they count
/// the same things.
pub(super) fn kept_counts(spec: &Spec, data: &Path) -> Result<Option<Statistics>> {
    let mut features = spec.features();
    let Some(corpus) = &spec.recipe.corpus else { return Ok(None) };
    let root = data.join(corpus);
    if !features.iter().any(|feature| feature.needs_corpus) || root.exists() {
        return Ok(None);
    }
    features.retain(|feature| {
        feature.needs_corpus || feature.needs_list || !feature.counted.is_empty()
    });
    let counts_the_same = |stored: &Arc<Trained>| {
        features.iter().all(|feature| {
            let own = definition(spec, feature).ok();
            stored.features.iter().any(|learnt| own.as_ref() == Some(&learnt.definition))
        })
    };
    let lacking = "the features count this corpus, and it is not there. `ritor data get` brings \
                   the public corpora";
    let stored = Trained::load(spec)
        .ok()
        .filter(counts_the_same)
        .ok_or_else(|| Error::Input(lacking.into()).in_file(root))?;
    Ok(Some(stored.statistics.clone()))
}

/// Counts the recipe's unlabelled corpus and its list.
pub(super) fn count_outside(spec: &Spec, data: &Path, progress: Progress) -> Result<Statistics> {
    let (features, counted) = (spec.features(), counted(spec));
    let empty = || Statistics::new(&counted);
    let mut statistics = empty();
    if let Some(corpus) = &spec.recipe.corpus
        && features.iter().any(|feature| feature.needs_corpus)
    {
        progress("counting the corpus");
        let (root, reader) = (data.join(corpus), Reader::new(spec.pack)?);
        let paths = files_under(&root).collect::<Result<Vec<_>, _>>().in_file(&root)?;
        let count = |mut counts: Statistics, path: &std::path::PathBuf| {
            let document =
                reader.read(read_text(path).in_file(path)?, Layout::Auto).in_file(path)?;
            counts.count(
                &Scan::new(&spec.pack.program, &document),
                &counted,
                spec.subject().unit(),
            );
            Ok::<_, Error>(counts)
        };
        let per_thread = paths.len().div_ceil(rayon::current_num_threads()).max(1);
        let parts: Vec<Result<Statistics>> = paths
            .par_chunks(per_thread)
            .map(|paths| paths.iter().try_fold(empty(), count))
            .collect();
        statistics = parts
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .reduce(Statistics::merged)
            .unwrap_or(statistics)
            .pruned();
    }
    if let Some(list) = &spec.recipe.list
        && features.iter().any(|feature| feature.needs_list)
    {
        let path = data.join(&list.path);
        for phrase in listed_phrases(list, &path).in_file(&path)? {
            statistics.count_listed(&Document::of_phrase(&spec.pack.program.language, &phrase));
        }
    }
    Ok(statistics)
}

fn listed_phrases(list: &ListSource, path: &Path) -> Result<Vec<String>> {
    let table = read_table(path)?;
    let names: Vec<&str> =
        [&list.column].into_iter().chain(list.only.keys()).map(String::as_str).collect();
    let header = table
        .find_header(&names)
        .ok_or_else(|| Error::Input(format!("it needs the columns {}", names.join(", "))))?;
    let cell = |row: &crate::formats::tables::TableRow, name: &str| {
        header.column(name).map(|column| row.cell(column).to_owned()).unwrap_or_default()
    };
    let is_wanted = |row: &&_| {
        list.only
            .iter()
            .all(|(column, texts)| texts.iter().any(|text| cell(row, column).contains(text)))
    };
    Ok(table.rows[header.row + 1..]
        .iter()
        .filter(is_wanted)
        .map(|row| cell(row, &list.column))
        .collect())
}

/// Adds how rare symbols are in the training documents, unless a corpus has told that already.
pub(super) fn count_gold(spec: &Spec, golds: &[&Gold], mut statistics: Statistics) -> Statistics {
    let counted = counted(spec);
    if !counted.is_empty() && !spec.features().iter().any(|feature| feature.needs_corpus) {
        for gold in golds {
            statistics.count(&gold.scan(spec), &counted, None);
        }
    }
    statistics.pruned()
}
