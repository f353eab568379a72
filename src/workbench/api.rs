//! The page's requests. Each is a POST, and is answered off the server's own thread.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use indexmap::IndexSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::bench::{Bench, Unsaved, lock};
use super::refusal::{Answer, Refusal};
use super::{editing, files, text, training};
use crate::authoring::check::staleness;
use crate::authoring::examples::run_examples;
use crate::authoring::scoreboard::{Corpus, scoreboard};
use crate::authoring::snapshots;
use crate::authoring::train::recorded_score;
use crate::engine::Lexicon;
use crate::error::Error;
use crate::model::Spec;
use crate::pack::Pack;

pub(super) type SharedBench = Arc<Bench>;

pub(super) fn routes() -> Router<SharedBench> {
    let decode = |State(bench): State<SharedBench>, bytes: Bytes| {
        off_thread(move || text::decode(&bench, &bytes))
    };
    Router::new()
        .route("/pack", json(pack))
        .route("/stamp", json(|bench, _: Value| Ok(json!(bench.stamp()))))
        .route("/open", json(editing::open))
        .route("/save", json(editing::save))
        .route("/merge", json(editing::merge))
        .route("/colours", json(editing::colours))
        .route("/complete", json(editing::complete))
        .route("/meanings", json(editing::meanings))
        .route("/decode", post(decode))
        .route("/analyse", json(text::analysis))
        .route("/draw", json(text::draw))
        .route("/explain", json(text::explanation))
        .route("/add", json(text::add_entry))
        .route("/object", json(text::object))
        .route("/test", json(test))
        .route("/accept", json(accept))
        .route("/scoreboard", json(scores))
        .route("/fold", json(fold))
        .route("/models", json(stored_models))
        .route("/train", json(train))
        .route("/training", json(|bench, _: Value| Ok(json!(lock(&bench.training).now()))))
}

async fn off_thread(work: impl FnOnce() -> Answer<Value> + Send + 'static) -> Answer<Json<Value>> {
    let fault = |_| {
        Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "ritor failed on this request; its terminal says where",
        )
    };
    tokio::task::spawn_blocking(work).await.map_err(fault)?.map(Json)
}

fn json<T: DeserializeOwned + Send + 'static>(
    answer: fn(&SharedBench, T) -> Answer<Value>,
) -> MethodRouter<SharedBench> {
    post(move |State(bench): State<SharedBench>, Json(request): Json<T>| {
        off_thread(move || answer(&bench, request))
    })
}

#[derive(Deserialize)]
struct TrainRequest {
    task: String,
    model: String,
}

#[derive(Deserialize)]
struct Acceptance {
    ids: Vec<String>,
}

/// What the page has changed, and what it asks about the pack.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PageRequest {
    unsaved: Unsaved,
    task: Option<String>,
    model: Option<String>,
    on_data: bool,
}

/// The page opens with the first task, so those that mark text come first.
fn models(pack: &Pack) -> Vec<Spec<'_>> {
    let mut specs: Vec<Spec> = Spec::all(pack).filter(|spec| !spec.task.experiment).collect();
    specs.sort_by_key(|spec| pack.marking_tasks().all(|(name, _)| name != spec.task_name));
    specs
}

/// The signals that head a lexicon's entries, in the order of its files.
fn headings(lexicon: &Lexicon) -> IndexSet<&str> {
    let first = lexicon.entries.iter().filter_map(|entry| entry.signals.first());
    first.map(|signal| signal.text.as_str()).collect()
}

fn pack(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let pack = state.runnable.as_ref().unwrap_or(&state.latest);
    let model = |spec: Spec| {
        json!({
            "task": spec.task_name,
            "learns": format!("{:?}", spec.task.learns).to_lowercase(),
            "name": spec.name,
            "lexicon": spec.task.lexicon,
        })
    };
    let lexicon = |own: &Lexicon| json!({"name": own.name, "signals": headings(own)});
    let folder = bench.files.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
    Ok(json!({
        "name": pack.settings.name,
        "language": bench.files.language,
        "folder": folder.map(|folder| folder.display().to_string()),
        "files": files::list(&bench.files),
        "models": models(pack).into_iter().map(model).collect::<Vec<_>>(),
        "lexicons": pack.program.lexicons.iter().map(lexicon).collect::<Vec<_>>(),
        "connectives": pack.settings.relations.lexicon,
    }))
}

fn stored_models(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let describe = |spec: Spec| {
        json!({
            "task": spec.task_name,
            "name": spec.name,
            "staleness": staleness(spec),
            "score": recorded_score(&spec),
        })
    };
    Ok(models(state.last_runnable()?).into_iter().filter(Spec::is_stored).map(describe).collect())
}

fn train(bench: &SharedBench, job: TrainRequest) -> Answer<Value> {
    training::start(bench, job.task, job.model)?;
    Ok(Value::Null)
}

fn test(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let pack = state.current()?;
    let (examples, changes) = rayon::join(|| run_examples(pack), || snapshots::compare(pack));
    let failed = examples.iter().filter(|example| !example.is_as_expected());
    let failed = failed
        .map(|example| json!({"example": example, "position": pack.sources.position(example.at)}));
    Ok(json!({
        "examples": examples.len(),
        "failed": failed.collect::<Vec<_>>(),
        "samples": snapshots::samples(pack).len(),
        "obstacle": changes.as_ref().err().map(Error::to_string),
        "changes": changes.unwrap_or_default(),
    }))
}

/// A snapshot follows the saved pack, never the page's unsaved changes.
fn accept(bench: &SharedBench, acceptance: Acceptance) -> Answer<Value> {
    files::require_writable(&bench.files)?;
    let _one_at_a_time = lock(&bench.writing);
    let state = bench.state(Unsaved::new())?;
    let folder = format!("snapshots/{}/accepted", bench.files.language);
    for path in bench.files.entries(&folder) {
        files::keep_inside(&bench.files, &path)?;
    }
    files::keep_inside(&bench.files, &folder)?;
    let pack = state.current()?;
    if pack.diagnostics.has_errors() || !run_examples(pack).iter().all(|own| own.is_as_expected()) {
        return Err(Refusal::conflict(
            "nothing was accepted, since the pack has an error or an example that fails: mend that first",
        ));
    }
    snapshots::accept(pack, &acceptance.ids)?;
    Ok(Value::Null)
}

fn scores(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let corpus = if request.on_data { Corpus::Data } else { Corpus::Samples };
    let [task, model] = [&request.task, &request.model].map(Option::as_deref);
    Ok(json!(scoreboard(state.current()?, task, model, &corpus)?))
}

/// Each text without the differences of spelling that matching does not see.
fn fold(bench: &SharedBench, texts: Vec<String>) -> Answer<Value> {
    let pack = bench.last_state()?.latest;
    Ok(texts.iter().map(|text| pack.program.language.spelling.fold(&text.to_lowercase())).collect())
}
