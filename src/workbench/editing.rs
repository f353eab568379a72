//! The page's requests about one file of the pack.

use serde::Deserialize;
use serde_json::{Value, json};

use super::api::SharedBench;
use super::bench::{Unsaved, lock};
use super::refusal::Answer;
use super::{colours, files, merge};
use crate::authoring::guide;

#[derive(Deserialize)]
pub(super) struct FileRequest {
    path: String,
    #[serde(default)]
    text: String,
    version: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct MergeRequest {
    base: String,
    mine: String,
    theirs: String,
}

/// A place in a file, by the two parts of its line.
#[derive(Deserialize)]
pub(super) struct WordRequest {
    path: String,
    before: String,
    #[serde(default)]
    after: String,
    #[serde(default)]
    unsaved: Unsaved,
}

pub(super) fn open(bench: &SharedBench, file: FileRequest) -> Answer<Value> {
    Ok(json!(files::open(&bench.files, &file.path)?))
}

pub(super) fn save(bench: &SharedBench, file: FileRequest) -> Answer<Value> {
    let _one_at_a_time = lock(&bench.writing);
    let version = files::save(&bench.files, &file.path, &file.text, file.version.as_deref())?;
    Ok(json!({"version": version}))
}

pub(super) fn colours(_: &SharedBench, file: FileRequest) -> Answer<Value> {
    Ok(json!(colours::colours(&file.path, &files::with_line_feeds(&file.text))))
}

pub(super) fn merge(_: &SharedBench, texts: MergeRequest) -> Answer<Value> {
    Ok(json!(merge::merge(&texts.base, &texts.mine, &texts.theirs)))
}

/// The pack as it was last compiled will do, and costs a key nothing.
pub(super) fn complete(bench: &SharedBench, word: WordRequest) -> Answer<Value> {
    let state = bench.last_state()?;
    let (typed, terms) = guide::completions(&state.latest, &word.path, &word.before);
    Ok(json!({"typed": typed, "terms": terms}))
}

pub(super) fn meanings(bench: &SharedBench, word: WordRequest) -> Answer<Value> {
    let state = bench.state(word.unsaved)?;
    Ok(json!(guide::meanings(&state.latest, &word.path, &word.before, &word.after)))
}
