//! The rows of tables and JSON Lines that are a document each, and that hits were found in.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::Row;
use crate::formats::files::decode::{read_bytes, source_from_bytes};
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::{RowDocument, Source, documents_of_rows, may_hold_rows};

pub(super) struct RowText {
    /// What its gold is named after. No such file exists.
    pub path: PathBuf,
    pub source: Source,
}

/// The documents in these files that the hits name, and for each hit the number of its own among
/// them.
pub(super) fn find(
    hits: &[Row],
    paths: &[PathBuf],
    settings: &LayoutSettings,
) -> (Vec<RowText>, Vec<Option<usize>>) {
    let wanted: FxHashSet<&str> = hits.iter().map(|hit| without_folders(&hit.document)).collect();
    let mut texts = Vec::new();
    // A name that several documents share tells nothing, so their hits are left to be placed by
    // their context.
    let mut numbers: FxHashMap<String, Option<usize>> = FxHashMap::default();
    for path in paths {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        for document in documents_in(path, settings) {
            let name = document.name_in(&file);
            let name = without_folders(name.trim());
            if wanted.contains(name) {
                numbers
                    .entry(name.to_owned())
                    .and_modify(|number| *number = None)
                    .or_insert(Some(texts.len()));
                let path = PathBuf::from(document.stem_in(&file) + ".txt");
                texts.push(RowText { path, source: document.source });
            }
        }
    }
    let homes = hits
        .iter()
        .map(|hit| numbers.get(without_folders(&hit.document)).copied().flatten())
        .collect();
    (texts, homes)
}

/// A row with no id is named `FILE:LINE`, and the file may have moved since.
fn without_folders(name: &str) -> &str {
    let has_line = name.rsplit_once(':').is_some_and(|(_, line)| line.parse::<usize>().is_ok());
    if has_line { name.rsplit(['/', '\\']).next().unwrap_or(name) } else { name }
}

/// A file that cannot be read has none. Its fault is reported when it is read as one text.
fn documents_in(path: &Path, settings: &LayoutSettings) -> Vec<RowDocument> {
    let Ok(bytes) = read_bytes(path) else { return Vec::new() };
    if !may_hold_rows(&bytes, settings) {
        return Vec::new();
    }
    let Ok(source) = source_from_bytes(&bytes, &settings.country_domain) else { return Vec::new() };
    documents_of_rows(&source.text, settings).unwrap_or_default().into_iter().flatten().collect()
}
