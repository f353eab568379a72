//! The page's requests. Each is a POST, and is answered off the server's own thread.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::analysis::{Models, analyse};
use super::bench::{Bench, Unsaved, lock};
use super::colours::colours;
use super::offsets::utf16_to_byte;
use super::refusal::{Answer, Refusal};
use super::{files, training};
use crate::authoring::examples::run_examples;
use crate::authoring::explain::{Question, Target, explain};
use crate::authoring::scoreboard::{Corpus, scoreboard};
use crate::authoring::snapshots;
use crate::error::Error;
use crate::formats::files::decode::text_from_bytes;
use crate::formats::speech::braces;
use crate::limits::WORKBENCH_TEXT_BYTES;
use crate::model::Spec;

type SharedBench = Arc<Bench>;

pub(super) fn routes() -> Router<SharedBench> {
    Router::new()
        .route("/pack", json(pack))
        .route("/open", json(open))
        .route("/save", json(save))
        .route("/colours", json(file_colours))
        .route("/decode", post(|bytes: Bytes| off_thread(move || decode(&bytes))))
        .route("/analyse", json(analysis))
        .route("/explain", json(explanation))
        .route("/test", json(test))
        .route("/accept", json(accept))
        .route("/scoreboard", json(scores))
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
struct FileRequest {
    path: String,
    #[serde(default)]
    text: String,
    version: Option<String>,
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

/// What the page has, and what it asks about it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PageRequest {
    unsaved: Unsaved,
    text: String,
    models: Models,
    task: Option<String>,
    model: Option<String>,
    rule: Option<String>,
    /// In UTF-16 units of the text.
    at: Option<[usize; 2]>,
    node: Option<usize>,
    on_data: bool,
}

fn within_limit(text: &str) -> Answer<()> {
    if text.len() > WORKBENCH_TEXT_BYTES {
        let message = format!(
            "the text is past the workbench's limit of {} MB: use the command line",
            WORKBENCH_TEXT_BYTES >> 20
        );
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(())
}

fn pack(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let pack = state.runnable.as_ref().unwrap_or(&state.latest);
    let mut models = Vec::new();
    let mut specs: Vec<Spec> = Spec::all(pack).filter(|spec| !spec.task.experiment).collect();
    // The page opens with the first task.
    specs.sort_by_key(|spec| pack.marking_tasks().all(|(name, _)| name != spec.task_name));
    for spec in specs {
        models.push(json!({
            "task": spec.task_name,
            "learns": format!("{:?}", spec.task.learns).to_lowercase(),
            "name": spec.name,
            "is_stored": spec.is_stored(),
        }));
    }
    let folder = bench.files.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()));
    Ok(json!({
        "name": pack.settings.name,
        "language": bench.files.language,
        "folder": folder.map(|folder| folder.display().to_string()),
        "files": files::list(&bench.files),
        "models": models,
        "lexicons": pack.program.lexicons.iter().map(|lexicon| &lexicon.name).collect::<Vec<_>>(),
    }))
}

fn open(bench: &SharedBench, file: FileRequest) -> Answer<Value> {
    Ok(json!(files::open(&bench.files, &file.path)?))
}

fn file_colours(_: &SharedBench, file: FileRequest) -> Answer<Value> {
    Ok(json!(colours(&file.path, &files::with_line_feeds(&file.text))))
}

fn train(bench: &SharedBench, job: TrainRequest) -> Answer<Value> {
    training::start(bench, job.task, job.model)?;
    Ok(Value::Null)
}

fn save(bench: &SharedBench, file: FileRequest) -> Answer<Value> {
    let _one_at_a_time = lock(&bench.writing);
    let version = files::save(&bench.files, &file.path, &file.text, file.version.as_deref())?;
    Ok(json!({"version": version}))
}

/// An opened file's text, without the braces of its gold.
fn decode(bytes: &[u8]) -> Answer<Value> {
    let text = files::with_line_feeds(&text_from_bytes(bytes).map_err(Error::from)?);
    within_limit(&text)?;
    Ok(json!({"text": braces::read(&text).map_or(text, |marked| marked.text)}))
}

fn analysis(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    within_limit(&request.text)?;
    let state = bench.state(request.unsaved)?;
    let found = state
        .runnable
        .as_ref()
        .map(|pack| analyse(pack, &request.text, &request.models))
        .unwrap_or_default();
    Ok(json!({"problems": state.problems(), "compiles": state.compiles(), "found": found}))
}

fn explanation(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    within_limit(&request.text)?;
    let state = bench.state(request.unsaved)?;
    let bytes = request.at.map(|at| at.map(|offset| utf16_to_byte(&request.text, offset)));
    let target = request
        .node
        .map(Target::Node)
        .or(bytes.map(|[start, end]| Target::Bytes(start..end.max(start))));
    let [task, model, rule] = [&request.task, &request.model, &request.rule].map(Option::as_deref);
    let question = Question { task, model, rule, target: target.unwrap_or_default(), words: None };
    Ok(json!(explain(state.last_runnable()?, request.text, &question)?))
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
    snapshots::accept(state.current()?, &acceptance.ids)?;
    Ok(Value::Null)
}

fn scores(bench: &SharedBench, request: PageRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let corpus = if request.on_data { Corpus::Usual } else { Corpus::Samples };
    Ok(json!(scoreboard(
        state.current()?,
        request.task.as_deref(),
        request.model.as_deref(),
        &corpus
    )?))
}
