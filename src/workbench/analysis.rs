//! What the pack finds in the page's text.

use serde::Serialize;

use super::offsets::Utf16;
use crate::analysis::connectives::Connectives;
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parser;
use crate::engine::Scan;
use crate::error::{Error, Result};
use crate::formats::speech::layout::Layout;
use crate::formats::trees::svg;
use crate::limits::WORKBENCH_TREE_WORDS;
use crate::model::Reader;
use crate::pack::{PARSE, Pack};
use crate::text::{Document, Span};

/// By task, or `parse`. A task that is not named, or has no such model, runs its first.
pub(super) type Models = std::collections::BTreeMap<String, String>;

#[derive(Default, Serialize)]
pub(super) struct Analysis {
    marks: Vec<Mark>,
    /// Each discourse unit's first token.
    units: Vec<[usize; 2]>,
    svg: Option<String>,
    /// Why a part is missing.
    notes: Vec<String>,
}

/// Offsets are in UTF-16 units.
#[derive(Serialize)]
struct Mark {
    task: String,
    is_connective: bool,
    label: String,
    parts: Vec<[usize; 2]>,
}

fn place(document: &Document, offsets: &mut Utf16, span: Span) -> [usize; 2] {
    let bytes = document.source_bytes(span);
    [offsets.at(bytes.start), offsets.at(bytes.end)]
}

/// A job that cannot run, such as one whose model is out of date, stops no other.
pub(super) fn analyse(pack: &Pack, text: &str, models: &Models) -> Analysis {
    let (marks, tree) = rayon::join(|| marks(pack, text, models), || tree(pack, text, models));
    let noted = |error: Error| Analysis { notes: vec![error.to_string()], ..Analysis::default() };
    let (mut all, tree) = (marks.unwrap_or_else(noted), tree.unwrap_or_else(noted));
    all.notes.extend(tree.notes);
    all.notes.dedup();
    Analysis { units: tree.units, svg: tree.svg, ..all }
}

fn marks(pack: &Pack, text: &str, models: &Models) -> Result<Analysis> {
    let document = Reader::new(pack)?.read(text.to_owned(), Layout::Auto)?;
    let (scan, mut found) = (Scan::new(&pack.program, &document), Analysis::default());
    let mut offsets = Utf16::new(text);
    let mut mark = |task: &str, is_connective, label: &str, parts: &[Span]| Mark {
        task: task.to_owned(),
        is_connective,
        label: label.to_owned(),
        parts: parts.iter().map(|part| place(&document, &mut offsets, *part)).collect(),
    };
    for (name, task) in pack.marking_tasks() {
        match Marker::open(
            pack,
            name,
            models.get(name).filter(|model| task.models.contains_key(*model)).map(String::as_str),
        ) {
            Ok(marker) => {
                found.marks.extend(
                    marker
                        .marks(&scan)
                        .iter()
                        .map(|each| mark(name, false, marker.label(each), &[each.span])),
                );
            }
            Err(error) => found.notes.push(error.to_string()),
        }
    }
    if let Ok(lexicon) = Connectives::lexicon_of(pack) {
        match Connectives::open(pack, models.get(&lexicon.name).map(String::as_str)) {
            Ok(connectives) => {
                for connective in connectives.find(&scan) {
                    let relation = connectives.relation(&scan, &connective).unwrap_or_default();
                    found.marks.push(mark(&lexicon.name, true, relation, &connective.parts));
                }
            }
            Err(error) => found.notes.push(error.to_string()),
        }
    }
    Ok(found)
}

fn tree(pack: &Pack, text: &str, models: &Models) -> Result<Analysis> {
    let document = Reader::new(pack)?.read(text.to_owned(), Layout::Prose)?;
    let words = document.word_count(document.whole());
    if words == 0 || pack.relations_task().is_none() {
        return Ok(Analysis::default());
    } else if words > WORKBENCH_TREE_WORDS {
        return Err(Error::Input(format!(
            "no tree is drawn past {WORKBENCH_TREE_WORDS} words: use `ritor parse`"
        )));
    }
    let parse = Parser::open(pack, models.get(PARSE).map(String::as_str))?.parse(&document, None);
    let mut offsets = Utf16::new(text);
    let units = parse
        .units
        .starts()
        .iter()
        .map(|start| place(&document, &mut offsets, Span::token(*start)))
        .collect();
    Ok(Analysis { units, svg: Some(svg(&parse.tree)), ..Analysis::default() })
}
