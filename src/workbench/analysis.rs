//! What the pack finds in the page's text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::view::{View, has_markup};
use crate::analysis::connectives::Connectives;
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parser;
use crate::engine::Scan;
use crate::error::{Error, Result};
use crate::formats::speech::layout::Layout;
use crate::formats::trees::{TreeFormat, write_tree};
use crate::limits::WORKBENCH_TREE_WORDS;
use crate::model::Reader;
use crate::pack::{PARSE, Pack};
use crate::text::{Document, Span};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wishes {
    /// By task, or `parse`. A task that is not named, or has no such model, runs its first.
    models: BTreeMap<String, String>,
    /// Whether a file with markup is shown as it is, and not as its speech.
    pub as_typed: bool,
    without_tree: bool,
}

/// Offsets are in UTF-16 units of the view.
#[derive(Default, Serialize)]
pub(super) struct Analysis {
    has_markup: bool,
    /// The view, if it is not the text itself.
    speech: Option<String>,
    marks: Vec<Mark>,
    units: Vec<[usize; 2]>,
    /// As a line of JSON.
    tree: Option<String>,
    /// Why a part is missing.
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Mark {
    task: String,
    is_connective: bool,
    /// What it signals, or else its label.
    label: String,
    parts: Vec<[usize; 2]>,
}

/// A job that cannot run, such as one whose model is out of date, stops no other.
pub(super) fn analyse(pack: &Pack, text: &str, wishes: &Wishes) -> Analysis {
    let read = Reader::new(pack).and_then(|reader| reader.read(text.to_owned(), Layout::Auto));
    let document = match read {
        Ok(document) => document,
        Err(error) => return Analysis { notes: vec![error.to_string()], ..Analysis::default() },
    };
    let view = View::new(&document, wishes.as_typed);
    let (mut all, tree) =
        rayon::join(|| marks(pack, &document, &view, wishes), || tree(pack, text, &view, wishes));
    match tree {
        Ok(tree) => (all.units, all.tree) = (tree.units, tree.tree),
        Err(error) => all.notes.push(error.to_string()),
    }
    all.notes.dedup();
    Analysis { has_markup: has_markup(&document), speech: view.speech().map(str::to_owned), ..all }
}

fn marks(pack: &Pack, document: &Document, view: &View, wishes: &Wishes) -> Analysis {
    let (scan, mut found) = (Scan::new(&pack.program, document), Analysis::default());
    let mut place = view.placer();
    let mut mark = |task: &str, is_connective, label: &str, parts: &[Span]| Mark {
        task: task.to_owned(),
        is_connective,
        label: label.to_owned(),
        parts: parts.iter().map(|part| place(document.source_bytes(*part))).collect(),
    };
    for (name, task) in pack.marking_tasks() {
        let model = wishes.models.get(name).filter(|model| task.models.contains_key(*model));
        match Marker::open(pack, name, model.map(String::as_str)) {
            Ok(marker) => {
                for each in marker.marks(&scan) {
                    let label = marker.signal(&scan, &each).unwrap_or(marker.label(&each));
                    found.marks.push(mark(name, false, label, &marker.parts(&scan, &each)));
                }
            }
            Err(error) => found.notes.push(error.to_string()),
        }
    }
    if let Ok(lexicon) = Connectives::lexicon_of(pack) {
        match Connectives::open(pack, wishes.models.get(&lexicon.name).map(String::as_str)) {
            Ok(connectives) => {
                for connective in connectives.find(&scan) {
                    let relation = connectives.relation(&scan, &connective).unwrap_or_default();
                    found.marks.push(mark(&lexicon.name, true, relation, &connective.parts));
                }
            }
            Err(error) => found.notes.push(error.to_string()),
        }
    }
    found.marks.sort_by_key(|mark| mark.parts[0]);
    found
}

fn tree(pack: &Pack, text: &str, view: &View, wishes: &Wishes) -> Result<Analysis> {
    if wishes.without_tree || pack.relations_task().is_none() {
        return Ok(Analysis::default());
    }
    let document = Reader::new(pack)?.read(text.to_owned(), Layout::Prose)?;
    let words = document.word_count(document.whole());
    if words == 0 {
        return Ok(Analysis::default());
    } else if words > WORKBENCH_TREE_WORDS {
        return Err(Error::Input(format!(
            "no discourse units or tree are shown past {WORKBENCH_TREE_WORDS} words: use `ritor parse`"
        )));
    }
    let model = wishes.models.get(PARSE).map(String::as_str);
    let parse = Parser::open(pack, model)?.parse(&document, None);
    let (mut place, mut tree) = (view.placer(), String::new());
    let units = parse.units.iter().map(|unit| place(document.source_bytes(unit))).collect();
    write_tree(TreeFormat::Jsonl, &parse.tree, "", &mut tree);
    Ok(Analysis { units, tree: Some(tree), ..Analysis::default() })
}
