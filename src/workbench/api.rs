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

type Shared = Arc<Bench>;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/pack", json(pack))
        .route("/open", json(|bench, file: File| Ok(json!(files::open(&bench.files, &file.path)?))))
        .route("/save", json(save))
        .route(
            "/colours",
            json(|_, file: File| {
                Ok(json!(colours(&file.path, &files::with_line_feeds(&file.text))))
            }),
        )
        .route("/decode", post(|bytes: Bytes| off_thread(move || decode(&bytes))))
        .route("/analyse", json(analysis))
        .route("/explain", json(explanation))
        .route("/test", json(test))
        .route("/accept", json(accept))
        .route("/scoreboard", json(scores))
        .route(
            "/train",
            json(|bench, job: Job| {
                training::start(bench, job.task, job.model).map(|()| Value::Null)
            }),
        )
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
    answer: fn(&Shared, T) -> Answer<Value>,
) -> MethodRouter<Shared> {
    post(move |State(bench): State<Shared>, Json(request): Json<T>| {
        off_thread(move || answer(&bench, request))
    })
}

#[derive(Deserialize)]
struct File {
    path: String,
    #[serde(default)]
    text: String,
    version: Option<String>,
}

#[derive(Deserialize)]
struct Job {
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
struct Ask {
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
    let message = || {
        format!(
            "the text is past the workbench's limit of {} MB: use the command line",
            WORKBENCH_TEXT_BYTES >> 20
        )
    };
    (text.len() <= WORKBENCH_TEXT_BYTES)
        .then_some(())
        .ok_or_else(|| Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message()))
}

fn pack(bench: &Shared, ask: Ask) -> Answer<Value> {
    let state = bench.state(ask.unsaved)?;
    let pack = state.runnable.as_ref().unwrap_or(&state.latest);
    let model = |spec: Spec| {
        let learns = format!("{:?}", spec.task.learns).to_lowercase();
        json!({"task": spec.task_name, "learns": learns, "name": spec.name, "is_stored": spec.is_stored()})
    };
    Ok(json!({
        "name": pack.settings.name,
        "language": bench.files.language,
        "folder": bench.files.root.as_ref().map(|root| root.canonicalize().unwrap_or(root.clone()).display().to_string()),
        "files": files::list(&bench.files),
        "models": Spec::all(pack).filter(|spec| !spec.task.experiment).map(model).collect::<Vec<_>>(),
        "lexicons": pack.program.lexicons.iter().map(|lexicon| &lexicon.name).collect::<Vec<_>>(),
    }))
}

fn save(bench: &Shared, file: File) -> Answer<Value> {
    let _one_at_a_time = lock(&bench.writing);
    Ok(
        json!({"version": files::save(&bench.files, &file.path, &file.text, file.version.as_deref())?}),
    )
}

/// An opened file's text, without the braces of its gold.
fn decode(bytes: &[u8]) -> Answer<Value> {
    let text = files::with_line_feeds(&text_from_bytes(bytes).map_err(Error::from)?);
    within_limit(&text)?;
    Ok(json!({"text": braces::read(&text).map_or(text, |marked| marked.text)}))
}

fn analysis(bench: &Shared, ask: Ask) -> Answer<Value> {
    within_limit(&ask.text)?;
    let state = bench.state(ask.unsaved)?;
    let found = state
        .runnable
        .as_ref()
        .map(|pack| analyse(pack, &ask.text, &ask.models))
        .unwrap_or_default();
    Ok(json!({"problems": state.problems(), "compiles": state.compiles(), "found": found}))
}

fn explanation(bench: &Shared, ask: Ask) -> Answer<Value> {
    within_limit(&ask.text)?;
    let state = bench.state(ask.unsaved)?;
    let bytes = ask.at.map(|at| at.map(|offset| utf16_to_byte(&ask.text, offset)));
    let target = ask
        .node
        .map(Target::Node)
        .or(bytes.map(|[start, end]| Target::Bytes(start..end.max(start))));
    let [task, model, rule] = [&ask.task, &ask.model, &ask.rule].map(Option::as_deref);
    let question = Question { task, model, rule, target: target.unwrap_or_default(), words: None };
    Ok(json!(explain(state.last_runnable()?, ask.text, &question)?))
}

fn test(bench: &Shared, ask: Ask) -> Answer<Value> {
    let state = bench.state(ask.unsaved)?;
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
fn accept(bench: &Shared, acceptance: Acceptance) -> Answer<Value> {
    files::require_writable(&bench.files)?;
    let _one_at_a_time = lock(&bench.writing);
    let (state, folder) =
        (bench.state(Unsaved::new())?, format!("snapshots/{}/accepted", bench.files.language));
    bench
        .files
        .entries(&folder)
        .iter()
        .chain([&folder])
        .try_for_each(|path| files::keep_inside(&bench.files, path))?;
    snapshots::accept(state.current()?, &acceptance.ids)?;
    Ok(Value::Null)
}

fn scores(bench: &Shared, ask: Ask) -> Answer<Value> {
    let (state, corpus) =
        (bench.state(ask.unsaved)?, if ask.on_data { Corpus::Usual } else { Corpus::Samples });
    Ok(json!(scoreboard(state.current()?, ask.task.as_deref(), ask.model.as_deref(), &corpus)?))
}
