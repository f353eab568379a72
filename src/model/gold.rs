//! A labelled document.

use std::path::PathBuf;

use super::reader::Reader;
use crate::engine::Pair;
use crate::engine::Side;
use crate::error::{Error, Result};
use crate::formats::speech::braces::Marked;
use crate::formats::speech::layout::Layout;
use crate::formats::trees::rs3::Repair;
use crate::pack::BACKGROUND;
use crate::pack::Class;
use crate::text::Segmentation;
use crate::text::Subtree;
use crate::text::{Document, Span, Tree};

/// The label of an empty mark, which says that only what is marked in a text has been judged.
pub const PARTIAL: &str = "partial";
/// The label of a stretch that has been labelled in full, in a text of which the rest has not.
const LABELLED: &str = "labelled";

pub struct Gold {
    pub path: PathBuf,
    /// Files of one document share this, and folds keep them together.
    pub document_name: String,
    pub document: Document,
    pub weight: f32,
    pub scored: bool,
    /// In text order.
    pub marks: Vec<GoldMark>,
    /// Whether anything shows that someone has gone through it: a mark of any kind, or a table of
    /// positions.
    pub is_marked: bool,
    /// If not all of the text has been judged: the stretches that have, in order and apart.
    pub judged: Option<Vec<Span>>,
    pub tree: Option<GoldTree>,
    /// Each token's class, for a tagger.
    pub tags: Vec<Class>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GoldMark {
    /// Without the punctuation at its edges. Empty if the mark is not on speech.
    pub span: Span,
    /// The number of its label among the task's.
    pub label: usize,
    /// The number of its signal among those of the task's lexicon.
    pub signal: Option<usize>,
}

/// What a mark may end in.
pub struct MarkLabels<'a> {
    pub labels: &'a [String],
    /// A task with one label takes these for that label.
    pub signals: Vec<&'a String>,
}

impl MarkLabels<'_> {
    /// The numbers of a mark's label and of its signal.
    pub fn read(&self, written: Option<&str>) -> Option<(usize, Option<usize>)> {
        if let Some(label) = self.labels.iter().position(|known| Some(known.as_str()) == written) {
            return Some((label, None));
        }
        match written {
            _ if self.labels.len() > 1 => None,
            None => Some((0, None)),
            Some(written) => {
                Some((0, Some(self.signals.iter().position(|known| *known == written)?)))
            }
        }
    }

    fn refusal(&self, line: usize) -> Error {
        let signals = if self.labels.len() > 1 { &[][..] } else { &self.signals };
        let known: Vec<&str> =
            self.labels.iter().chain(signals.iter().copied()).map(String::as_str).collect();
        Error::Input(format!(
            "line {line}: a mark should end in one of these labels: |{}",
            known.join(", |")
        ))
    }
}

pub struct GoldTree {
    pub tree: Tree,
    pub units: Segmentation,
    pub repairs: Vec<Repair>,
}

impl GoldTree {
    /// Whether the gold cuts its text and joins nothing.
    pub fn has_only_units(&self) -> bool {
        self.tree.nodes.is_empty() && self.units.count() > 1
    }

    /// The two children of each node.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut wholes: Vec<Side> = Vec::new();
        let mut pairs = Vec::new();
        for (node, children) in self.tree.nodes.iter().zip(self.tree.links().children) {
            let [left, right] = children.map(|child| match child {
                Subtree::Unit(unit) => Side::from(self.units.unit(unit)),
                Subtree::Node(node) => wholes[node],
            });
            wholes.push(Pair { left, right }.joined(node.nuclearity));
            pairs.push(Pair { left, right });
        }
        pairs
    }
}

impl Gold {
    /// Whether it is in the fifth of the documents that a parser is calibrated on. That goes by its
    /// name alone, so it is the same in every pack.
    pub fn is_held_out(&self) -> bool {
        self.scored && xxhash_rust::xxh3::xxh3_64(self.document_name.as_bytes()).is_multiple_of(5)
    }

    pub fn has_mark(&self, span: Span, label: usize) -> bool {
        self.marks.binary_search_by_key(&(span, label), |own| (own.span, own.label)).is_ok()
    }

    /// Whether it is known if these words have a label.
    pub fn is_judged(&self, span: Span) -> bool {
        let Some(judged) = &self.judged else { return true };
        judged
            .get(judged.partition_point(|stretch| stretch.end <= span.start))
            .is_some_and(|next| next.overlaps(span))
    }

    pub fn unlabelled(document: Document) -> Self {
        Self {
            path: PathBuf::new(),
            document_name: String::new(),
            document,
            weight: 1.0,
            scored: true,
            marks: Vec::new(),
            is_marked: false,
            judged: None,
            tree: None,
            tags: Vec::new(),
        }
    }

    /// From a text whose marks have been taken out.
    pub fn of_marks(reader: &Reader, marked: Marked, known: &MarkLabels) -> Result<Self> {
        let document = reader.read(marked.text, Layout::Auto)?;
        let (mut marks, mut judged, mut is_partial) = (Vec::new(), Vec::new(), false);
        for mark in &marked.marks {
            let span = document.core(document.span_of_source(mark.bytes.clone()));
            let written = mark.label.as_deref();
            match known.read(written) {
                Some((label, signal)) => marks.push(GoldMark { span, label, signal }),
                None if matches!(written, Some(PARTIAL | LABELLED)) => is_partial = true,
                None if written == Some(BACKGROUND) => {}
                None => return Err(known.refusal(mark.line)),
            }
            if !span.is_empty() && written != Some(PARTIAL) {
                judged.push(span);
            }
        }
        marks.sort();
        judged.sort();
        judged.dedup_by(|later, kept| {
            let overlaps = later.start < kept.end;
            if overlaps {
                kept.end = kept.end.max(later.end);
            }
            overlaps
        });
        Ok(Self {
            marks,
            is_marked: !marked.marks.is_empty(),
            judged: is_partial.then_some(judged),
            ..Self::unlabelled(document)
        })
    }

    pub fn of_tree(reader: &Reader, tree: Tree, repairs: Vec<Repair>) -> Result<Self> {
        let (document, units) = reader.read_tree(&tree);
        Ok(Self { tree: Some(GoldTree { tree, units, repairs }), ..Self::unlabelled(document) })
    }
}
