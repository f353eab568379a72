//! Trees of plain text by one of the pack's parsers, for another to learn from.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use crate::analysis::inputs::{Input, by_document, inputs_of_file};
use crate::analysis::parser::Parser;
use crate::error::{InFile, Result};
use crate::formats::files::atomic::write_atomically;
use crate::formats::files::folder::files_under;
use crate::formats::speech::layout::Layout;
use crate::model::{Gold, GoldTree, Progress, Reader, Spec};
use crate::pack::{DataSource, Pack};
use crate::text::{Document, Nuclearity, Segmentation, Span, Tree, TreeNode, TreeUnit, Unit};

/// A network learns from whole documents, so a book would be one step of its training. A text of
/// more tokens than this is cut into pieces of about the second number.
const LONG_TEXT: u32 = 8000;
const PIECE: u32 = 600;

/// The first token of each unit, and each node's first unit, split, last unit and labels.
type Labels = (Vec<u32>, Vec<([usize; 3], Nuclearity, String)>);

/// The texts under `root`, as the parser `teacher` labels them. That takes long, so its labels are
/// kept in the pack, and serve until a text or one of the teacher's stored models changes.
pub(super) fn labelled(
    student: &Spec,
    teacher: &str,
    source: &DataSource,
    root: &Path,
    progress: Progress,
) -> Result<Vec<Gold>> {
    let (pack, documents) = (student.pack, read_all(student, source, root)?);
    let folder = source.positions.as_deref().unwrap_or(".labelled");
    let path = format!("{folder}/{:016x}", key(pack, teacher, &documents)?);
    let kept = pack
        .files
        .read(&path)
        .ok()
        .and_then(|bytes| postcard::from_bytes::<Vec<Labels>>(&bytes).ok());
    let path = pack.files.on_disk(&path);
    let all = match kept {
        Some(all) => all,
        None => {
            let all = label(&Parser::open(pack, Some(teacher))?, &documents, progress);
            let bytes = postcard::to_stdvec(&all).expect("labels are plain data");
            write_atomically(&path, &bytes).in_file(&path)?;
            all
        }
    };
    let mut golds = Vec::new();
    for ((document_name, document), (starts, nodes)) in documents.into_iter().zip(all) {
        let node = |([first, split, last], nuclearity, relation): ([usize; 3], _, String)| {
            TreeNode::new(first, split, last, nuclearity, relation)
        };
        let tree = Tree {
            units: vec![TreeUnit::default(); starts.len()],
            nodes: nodes.into_iter().map(node).collect(),
        };
        let tree = Some(GoldTree {
            tree,
            units: Segmentation::new(starts, &document),
            repairs: Vec::new(),
        });
        let (path, weight) = (root.to_owned(), source.weight);
        golds.push(Gold {
            path,
            document_name,
            weight,
            scored: false,
            tree,
            ..Gold::unlabelled(document)
        });
    }
    Ok(golds)
}

/// Gold of units alone would make a network forget its trees, so it gets those of the present parser.
pub(super) fn add_missing_trees(spec: &Spec, golds: &mut [Gold], progress: Progress) -> Result<()> {
    if !golds.iter().flat_map(|gold| &gold.tree).any(GoldTree::has_only_units) {
        return Ok(());
    }
    progress("building trees over the given units");
    let parser = Parser::open(spec.pack, Some(spec.name))?;
    golds.par_iter_mut().for_each(|gold| {
        if let Some(own) = gold.tree.as_mut().filter(|own| own.has_only_units()) {
            own.tree = parser.parse(&gold.document, Some(own.units.clone())).tree;
        }
    });
    Ok(())
}

fn read_all(student: &Spec, source: &DataSource, root: &Path) -> Result<Vec<(String, Document)>> {
    let pack = student.pack;
    let (reader, settings) = (Reader::new(pack)?, Arc::new(pack.settings.layout.clone()));
    let mut inputs = Vec::new();
    for path in files_under(root) {
        let path = path.in_file(root)?;
        if source.takes(&path) {
            inputs.extend(by_document(
                inputs_of_file(path.clone(), &path, &settings),
                Arc::clone(&settings),
            ));
        }
    }
    let read = |input: Result<Input>| {
        let input = input?;
        let name = input.name.clone();
        let document = reader
            .read_source(input.source(&settings).in_file(&name)?, Layout::Prose)
            .in_file(&name)?;
        if student.task.is_network() && document.whole().len() > LONG_TEXT {
            return Ok(pieces(&reader, &name, &document));
        }
        Ok(vec![(name, document)])
    };
    let all: Vec<Result<_>> = inputs.into_par_iter().map(read).collect();
    let mut documents = Vec::new();
    for of_input in all {
        documents.extend(of_input?);
    }
    documents.retain(|(_, document)| Parser::admit(document).is_ok());
    Ok(documents)
}

/// Each piece ends with a paragraph, or with a sentence of a long one.
fn pieces(reader: &Reader, name: &str, document: &Document) -> Vec<(String, Document)> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while start < document.whole().end {
        let last = (start + PIECE).min(document.whole().end - 1);
        let mut end = document.enclosing(Unit::Turn, last).end;
        if end > last + PIECE {
            end = document.enclosing(Unit::Sentence, last).end;
        }
        let text = &document.speech.text[document.speech_bytes(Span::new(start, end))];
        let piece = reader.read_plain(text.replace('\n', "\n\n"), Layout::Prose);
        pieces.push((format!("{name}, piece {}", pieces.len() + 1), piece));
        start = end;
    }
    pieces
}

/// Of the teacher's stored models and of the texts' tokens.
fn key(pack: &Pack, teacher: &str, documents: &[(String, Document)]) -> Result<u64> {
    let mut digest = Xxh3::new();
    let is_part = |spec: &Spec| spec.task.is_parser_step() || spec.task.is_network();
    for spec in
        Spec::all(pack).filter(|spec| spec.name == teacher && spec.is_stored() && is_part(spec))
    {
        if !pack.files.exists(&spec.path()) {
            return Err(
                spec.needs_training("has not been trained, and another parser learns from it")
            );
        }
        digest.update(&pack.files.read(&spec.path())?);
    }
    for (_, document) in documents {
        digest.update(&document.whole().end.to_le_bytes());
        for token in document.tokens(document.whole()) {
            digest.update(&token.key.to_le_bytes());
        }
    }
    Ok(digest.digest())
}

fn label(parser: &Parser, documents: &[(String, Document)], progress: Progress) -> Vec<Labels> {
    let done = AtomicUsize::new(0);
    let label = |(_, document): &(String, Document)| {
        progress(&format!(
            "labelling text {} of {}",
            done.fetch_add(1, Ordering::Relaxed) + 1,
            documents.len()
        ));
        // The encoder's vectors go with this copy, where all the documents' would fill the memory.
        let parse = parser.parse(&document.copy(), None);
        let nodes = parse.tree.nodes.into_iter();
        let nodes =
            nodes.map(|node| ([node.first, node.split, node.last], node.nuclearity, node.relation));
        (parse.units.starts().to_vec(), nodes.collect())
    };
    documents.par_iter().map(label).collect()
}
