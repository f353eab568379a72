//! The held-out score of each stored model, kept in a table beside the models.
//!
//! A row is a model's file name, the checksum of its bytes, and its score. So a model that was
//! copied in or brought back never shows another's score.

use xxhash_rust::xxh3::xxh3_64;

use crate::error::{InFile, Result};
use crate::formats::files::atomic::write_atomically;
use crate::model::{HeldOutScore, Spec};

fn table_path(spec: &Spec) -> String {
    format!("models/{}/scores.tsv", spec.pack.files.language)
}

fn name_cell(spec: &Spec) -> String {
    format!("{}.{}\t", spec.task_name, spec.name)
}

fn key(spec: &Spec, model: &[u8]) -> String {
    format!("{}{:016x}\t", name_cell(spec), xxh3_64(model))
}

/// The score of the model that is stored now.
pub fn recorded_score(spec: &Spec) -> Option<String> {
    let files = &spec.pack.files;
    let table = files.read_text(&table_path(spec)).ok()?;
    let key = key(spec, &files.read(&spec.path()).ok()?);
    table.lines().find_map(|row| row.strip_prefix(&key)).map(str::to_owned)
}

/// Notes the score of a model that is about to replace the stored one, whose own row stays for `undo`.
pub(super) fn record(spec: &Spec, model: &[u8], score: HeldOutScore) -> Result<()> {
    let files = &spec.pack.files;
    let table = files.read_text(&table_path(spec)).unwrap_or_default();
    let earlier = files.read(&spec.path()).map(|earlier| key(spec, &earlier)).ok();
    let (name, new) = (name_cell(spec), key(spec, model));
    let mut rows = vec![format!("{new}{score}\n")];
    for row in table.lines().filter(|row| !row.starts_with(&new)) {
        if !row.starts_with(&name) || earlier.as_ref().is_some_and(|key| row.starts_with(key)) {
            rows.push(format!("{row}\n"));
        }
    }
    rows.sort();
    let path = files.on_disk(&table_path(spec));
    write_atomically(&path, rows.concat().as_bytes()).in_file(&path)
}
