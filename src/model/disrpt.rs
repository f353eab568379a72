//! Gold from the files of the DISRPT shared tasks.

use rayon::prelude::*;

use super::gold::{Gold, GoldMark, GoldTree};
use super::reader::Reader;
use super::spec::Spec;
use crate::error::{Error, Result};
use crate::formats::rels::read_rels;
use crate::formats::speech::conllu::Conllu;
use crate::text::{Segmentation, Span, Tree, TreeUnit};

/// A document for each of the file's, which `label` fills in from its lines.
fn documents(
    reader: &Reader,
    text: &str,
    label: impl Fn(&Conllu, &mut Gold) + Sync,
) -> Result<Vec<Gold>> {
    let read = |text: &str| {
        let file = Conllu::parse(text)?;
        let mut gold =
            Gold::unlabelled(reader.tagged(file.document(&reader.pack.program.language)));
        gold.document_name = file.name().unwrap_or_default().to_owned();
        label(&file, &mut gold);
        Ok(gold)
    };
    let whole = Conllu::parse(text)?;
    // A .tok file has each document as one sentence, so either way it is cut between documents.
    whole.documents().into_par_iter().map(read).collect()
}

pub(super) fn connectives(reader: &Reader, text: &str) -> Result<Vec<Gold>> {
    let golds = documents(reader, text, |file, gold| {
        gold.is_marked = true;
        for tokens in file.connectives() {
            let span = gold.document.core(Span::new(tokens.start as u32, tokens.end as u32));
            gold.marks.push(GoldMark { span, label: 0, signal: None });
        }
    })?;
    if golds.iter().all(|gold| gold.marks.is_empty()) {
        let problem = "no word has `Conn=B-conn` in its last column, so the file marks nothing";
        return Err(Error::Input(problem.into()));
    }
    Ok(golds)
}

pub(super) fn units(spec: &Spec, reader: &Reader, text: &str) -> Result<Vec<Gold>> {
    if !spec.task.is_segmenter() && !spec.task.is_network() {
        let problem = "it gives units and no trees: name the task that learns `boundaries`";
        return Err(Error::Input(problem.into()));
    } else if Conllu::parse(text)?.unit_starts().is_none() {
        let problem = "no word has `Seg=B-seg` in its last column, so the file gives no units";
        return Err(Error::Input(problem.into()));
    }
    documents(reader, text, |file, gold| {
        let starts = file.unit_starts().unwrap_or(vec![0]);
        let tree = Tree { units: vec![TreeUnit::default(); starts.len()], nodes: Vec::new() };
        let units = Segmentation::new(starts, &gold.document);
        gold.tree = Some(GoldTree { tree, units, repairs: Vec::new() });
    })
}

/// A document for each row. Those of one text share its name, so folds keep them together.
pub(super) fn labelled_pairs(reader: &Reader, text: &str) -> Result<Vec<Gold>> {
    let rows = read_rels(text)?;
    let is_label = |label: &str| !label.is_empty() && !label.contains(char::is_whitespace);
    if let Some(row) = rows.iter().find(|row| !is_label(&row.tree.nodes[0].relation)) {
        return Err(Error::Input(format!("line {}: its `label` should be one word", row.line)));
    }
    let golds = rows.into_par_iter().map(|row| {
        let gold = Gold::of_tree(reader, row.tree, Vec::new())?;
        Ok(Gold { document_name: row.document.to_owned(), ..gold })
    });
    golds.collect()
}
