//! The page's requests about its text.

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::analysis::{Analysis, Wishes, analyse};
use super::api::SharedBench;
use super::bench::Unsaved;
use super::files::{admit, with_line_feeds};
use super::refusal::{Answer, Refusal};
use super::view::View;
use crate::authoring::edits::{self, Insertion};
use crate::authoring::explain::{Question, Target, Topic, explain};
use crate::error::Error;
use crate::formats::files::decode::source_from_bytes;
use crate::formats::speech::braces;
use crate::formats::speech::layout::Layout;
use crate::formats::trees::{jsonl_reader, svg};
use crate::limits::WORKBENCH_TEXT_BYTES;
use crate::model::Reader;
use crate::pack::Pack;
use crate::text::Document;

/// A tree of more units would not fit the page's pane side by side.
const MOST_COLUMNS: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TextRequest {
    unsaved: Unsaved,
    text: String,
    /// The path of a sample, which stands in for `text`.
    sample: Option<String>,
    #[serde(flatten)]
    wishes: Wishes,
    task: Option<String>,
    model: Option<String>,
    /// In UTF-16 units of the view.
    at: Option<[usize; 2]>,
    node: Option<usize>,
    /// Of a new entry.
    signal: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct DrawRequest {
    /// As the analysis gave it.
    tree: String,
    width: usize,
    folded: Vec<usize>,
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

/// A file's text as the page holds it: with line feeds, and without the braces of its gold.
fn for_the_page(text: &str) -> Answer<String> {
    let text = with_line_feeds(text);
    within_limit(&text)?;
    Ok(braces::read(&text).map_or(text, |marked| marked.text))
}

pub(super) fn decode(bench: &SharedBench, bytes: &[u8]) -> Answer<Value> {
    let pack = bench.last_state()?.latest;
    let source =
        source_from_bytes(bytes, &pack.settings.layout.country_domain).map_err(Error::from)?;
    Ok(json!({"text": for_the_page(&source.text)?}))
}

pub(super) fn analysis(bench: &SharedBench, mut request: TextRequest) -> Answer<Value> {
    within_limit(&request.text)?;
    let state = bench.state(request.unsaved)?;
    let mut sample = None;
    if let Some(path) = &request.sample {
        admit(&bench.files, path)?;
        if state.latest.files.exists(path) {
            request.text = for_the_page(&state.latest.files.read_text(path)?)?;
            sample = Some(&request.text);
        }
    }
    let found = match &state.runnable {
        Some(pack) => analyse(pack, &request.text, &request.wishes),
        None => Analysis::default(),
    };
    let (problems, compiles) = (state.problems(), state.compiles());
    Ok(json!({"problems": problems, "compiles": compiles, "sample": sample, "found": found}))
}

pub(super) fn draw(_: &SharedBench, request: DrawRequest) -> Answer<Value> {
    let tree = jsonl_reader::read(&request.tree).map_err(Error::from)?;
    if tree.units.len() <= MOST_COLUMNS {
        return Ok(json!(svg(&tree)));
    }
    Ok(json!(svg::svg_downwards(&tree, request.width, &request.folded)))
}

fn read(pack: &Pack, text: &str) -> Answer<Document> {
    within_limit(text)?;
    Ok(Reader::new(pack)?.read(text.to_owned(), Layout::Auto)?)
}

pub(super) fn explanation(bench: &SharedBench, request: TextRequest) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let pack = state.last_runnable()?;
    let document = read(pack, &request.text)?;
    let view = View::new(&document, request.wishes.as_typed);
    let target = match (request.node, request.at) {
        (Some(node), _) => Target::Node(node),
        (None, Some(at)) => Target::Bytes(view.source_bytes(at)),
        (None, None) => Target::Everything,
    };
    let [task, model] = [&request.task, &request.model].map(Option::as_deref);
    let question = Question { task, model, target, ..Question::default() };
    let explanation = explain(pack, request.text, &question)?;
    let (mut answer, mut place) = (json!(explanation), view.placer());
    for (index, finding) in explanation.findings.iter().enumerate() {
        answer["findings"][index]["at"] = json!(place(finding.source.clone()));
        answer["findings"][index]["rank"] = json!(finding.rank());
    }
    Ok(answer)
}

pub(super) fn add_entry(bench: &SharedBench, request: TextRequest) -> Answer<Value> {
    edit(bench, request, true)
}

pub(super) fn object(bench: &SharedBench, request: TextRequest) -> Answer<Value> {
    edit(bench, request, false)
}

/// The answer's line numbers hold only for the pack as it is now, so that must compile.
fn edit(bench: &SharedBench, request: TextRequest, adds_entry: bool) -> Answer<Value> {
    let state = bench.state(request.unsaved)?;
    let pack = state.current()?;
    let document = read(pack, &request.text)?;
    let view = View::new(&document, request.wishes.as_typed);
    let span = document.span_of_source(view.source_bytes(request.at.unwrap_or_default()));
    let topic = Topic::find(pack, &request.task.unwrap_or_default(), request.model.as_deref())?;
    if !adds_entry {
        return with_its_file(pack, edits::objection(pack, &document, span, topic)?);
    }
    let lexicon = match topic {
        Topic::Model(spec) => spec.lexicon(),
        Topic::Lexicon(number) => Some(&pack.program.lexicons[number]),
        Topic::Pattern(_) => None,
    };
    let lexicon = lexicon.ok_or_else(|| Error::Input("this task has no lexicon".into()))?;
    with_its_file(
        pack,
        edits::new_entry(pack, &document, span, lexicon, request.signal.as_deref())?,
    )
}

/// With the text that its line number refers to, which the page compares with its own.
fn with_its_file(pack: &Pack, insertion: Insertion) -> Answer<Value> {
    let known = pack.files.read_text(&insertion.file).ok().map(|text| with_line_feeds(&text));
    let mut answer = json!(insertion.tried(pack)?);
    answer["known"] = json!(known);
    Ok(answer)
}
