//! What each kind of task learns from a labelled document.

use std::collections::BTreeMap;

use super::gold::{Gold, GoldTree};
use super::spec::Spec;
use super::tagging::bilou_in;
use crate::engine::{BILOU, Focus, Pair, Scan, Side};
use crate::pack::{BACKGROUND, Learns};
use crate::syntax::Subject;
use crate::text::{Nuclearity, Span, Subtree, Unit};

/// How many of the spans that end, or start, at a boundary are paired up as wrong joins.
const RIVALS: usize = 3;

/// A thing to label, with its right class.
pub struct Instance {
    pub focus: Focus,
    pub class: String,
}

impl Gold {
    /// A scan that knows the gold units.
    pub fn scan<'a>(&'a self, spec: &Spec<'a>) -> Scan<'a> {
        let mut scan = Scan::new(&spec.pack.program, &self.document);
        if let Some(gold) = self.tree.as_ref().filter(|_| spec.subject() == Subject::Pair) {
            scan.unit_starts.clone_from(&gold.unit_starts);
        }
        scan
    }
}

/// In text order, or for a tree from the leaves up.
pub fn instances(spec: &Spec, gold: &Gold) -> Vec<Instance> {
    let classes = spec.task.classes(spec.recipe, &spec.pack.settings);
    let foci = || spec.foci(&gold.scan(spec), gold.document.whole()).into_iter();
    match (spec.task.learns, &gold.tree) {
        (Learns::Marks, _) => {
            marks(spec, gold, foci().filter(|focus| gold.is_judged(focus.marked_span())).collect())
        }
        (Learns::Signals, _) => signals(spec, gold),
        (Learns::Tags, _) => foci()
            .zip(gold.tags.iter().cloned())
            .map(|(focus, class)| Instance { focus, class })
            .collect(),
        (Learns::Boundaries, Some(tree)) => {
            let class = |focus: Focus| {
                classes[usize::from(tree.unit_starts.binary_search(&focus.span().start).is_ok())]
                    .clone()
            };
            foci().map(|focus| Instance { focus, class: class(focus) }).collect()
        }
        (Learns::Joins, Some(tree)) => joins(gold, tree)
            .map(|(pair, joined)| Instance {
                focus: Focus::Pair(pair),
                class: classes[usize::from(joined)].clone(),
            })
            .collect(),
        (_, Some(tree)) => nodes(spec, gold, tree),
        (_, None) => Vec::new(),
    }
}

fn marks(spec: &Spec, gold: &Gold, foci: Vec<Focus>) -> Vec<Instance> {
    if spec.subject() != Subject::Phrase {
        return foci
            .into_iter()
            .map(|focus| Instance { focus, class: mark_class(spec, gold, focus) })
            .collect();
    }
    let mut instances: Vec<Instance> =
        foci.into_iter().map(|focus| Instance { focus, class: BACKGROUND.to_owned() }).collect();
    for mark in &gold.marks {
        if let Some(nearest) = nearest_phrase(gold, mark.span, &instances) {
            instances[nearest].class.clone_from(&spec.task.labels[mark.label]);
        }
    }
    instances
}

/// Phrases overlap, and a mark is one of them at most: the one that shares most with it, if that is
/// half the words of the longer.
fn nearest_phrase(gold: &Gold, mark: Span, phrases: &[Instance]) -> Option<usize> {
    if mark.is_empty() {
        return None;
    }
    let document = &gold.document;
    let sentence = document.enclosing(Unit::Sentence, mark.start);
    let first_from =
        |token: u32| phrases.partition_point(|phrase| phrase.focus.span().start < token);
    let (mut nearest, mut largest) = (None, 0.0);
    for (index, phrase) in
        phrases.iter().enumerate().take(first_from(mark.end)).skip(first_from(sentence.start))
    {
        let span = phrase.focus.span();
        if span.overlaps(mark) {
            let shared =
                document.word_count(Span::new(span.start.max(mark.start), span.end.min(mark.end)));
            let share =
                shared as f32 / document.word_count(span).max(document.word_count(mark)) as f32;
            if share >= 0.5 && share > largest {
                (nearest, largest) = (Some(index), share);
            }
        }
    }
    nearest
}

/// Each mark that names its signal, as the phrase that the lexicon would propose there.
fn signals(spec: &Spec, gold: &Gold) -> Vec<Instance> {
    let (scan, names) = (gold.scan(spec), spec.task.signals(&spec.pack.settings));
    let mut instances = Vec::new();
    for mark in gold.marks.iter().filter(|mark| !mark.span.is_empty()) {
        if let (Some(signal), Some(lexicon)) = (mark.signal, spec.lexicon()) {
            instances.push(Instance {
                focus: lexicon.phrase_at(&scan, mark.span),
                class: names[signal].clone(),
            });
        }
    }
    instances
}

fn mark_class(spec: &Spec, gold: &Gold, focus: Focus) -> String {
    let span = focus.marked_span();
    let before_end = &gold.marks[..gold.marks.partition_point(|mark| mark.span.start < span.end)];
    let mark = before_end
        .iter()
        .rfind(|mark| !mark.span.is_empty())
        .filter(|mark| mark.span.overlaps(span));
    match (mark, spec.subject()) {
        (None, Subject::TOKEN) => BILOU[0].to_owned(),
        (None, _) => BACKGROUND.to_owned(),
        (Some(mark), Subject::TOKEN) => {
            format!("{} {}", BILOU[bilou_in(mark.span, span.start)], spec.task.labels[mark.label])
        }
        (Some(mark), _) => spec.task.labels[mark.label].clone(),
    }
}

/// The two children of each node.
fn children(gold: &Gold, tree: &GoldTree) -> Vec<Pair> {
    let (tree, links) = (&tree.tree, tree.tree.links());
    let mut wholes: Vec<Side> = Vec::new();
    let mut pairs = Vec::new();
    for (node, children) in tree.nodes.iter().zip(&links.children) {
        let [left, right] = children.map(|child| match child {
            Subtree::Unit(unit) => Side::from(gold.span_of_units(unit, unit)),
            Subtree::Node(node) => wholes[node],
        });
        wholes.push(Pair { left, right }.joined(node.nuclearity));
        pairs.push(Pair { left, right });
    }
    pairs
}

impl Pair {
    /// The span that the two make, headed by the nucleus's head.
    pub fn joined(self, nuclearity: Nuclearity) -> Side {
        Side {
            span: Focus::Pair(self).span(),
            head: nuclearity.head_first([self.left, self.right])[0].head,
        }
    }
}

/// How many nodes have each relation that the inventory lacks. A model of relations cannot learn
/// from them.
pub fn unknown_relations(spec: &Spec, golds: &[Gold]) -> BTreeMap<String, usize> {
    let (relations, mut counts) = (&spec.pack.settings.relations, BTreeMap::new());
    if spec.task.learns != Learns::Relations || !spec.task.labels.is_empty() {
        return counts;
    }
    for node in golds.iter().flat_map(|gold| &gold.tree).flat_map(|gold| &gold.tree.nodes) {
        let (relation, _) = spec.task.node_class(relations, &node.relation, node.nuclearity);
        if !relations.names().any(|name| *name == relation) {
            *counts.entry(relation).or_default() += 1;
        }
    }
    counts
}

fn nodes(spec: &Spec, gold: &Gold, tree: &GoldTree) -> Vec<Instance> {
    let instance = |(node, pair): (&crate::text::TreeNode, Pair)| {
        let relations = &spec.pack.settings.relations;
        let (relation, nuclearity) =
            spec.task.node_class(relations, &node.relation, node.nuclearity);
        let is_wanted = if spec.task.labels.is_empty() {
            relations.names().any(|name| *name == relation)
        } else {
            spec.task.labels.contains(&relation)
        };
        let class = match spec.task.learns {
            Learns::Nuclearity => nuclearity.to_string(),
            _ if !is_wanted => return None,
            _ if spec.recipe.with_nuclearity => format!("{relation} {nuclearity}"),
            _ => relation,
        };
        Some(Instance { focus: Focus::Pair(pair), class })
    };
    tree.tree.nodes.iter().zip(children(gold, tree)).filter_map(instance).collect()
}

/// At each boundary, the spans that end there are paired with those that start there. Only the two
/// largest are joined.
fn joins(gold: &Gold, tree: &GoldTree) -> impl Iterator<Item = (Pair, bool)> {
    let units = tree.unit_starts.len();
    let leaves: Vec<Vec<Side>> =
        (0..units).map(|unit| vec![gold.span_of_units(unit, unit).into()]).collect();
    let (mut ending, mut starting, mut is_split) = (leaves.clone(), leaves, vec![false; units]);
    for (node, pair) in tree.tree.nodes.iter().zip(children(gold, tree)) {
        for spans in [&mut ending[node.last], &mut starting[node.first]] {
            // Keeps the unit itself and the largest spans.
            if spans.len() == RIVALS {
                spans.remove(1);
            }
            spans.push(pair.joined(node.nuclearity));
        }
        is_split[node.split] = true;
    }
    (1..units).flat_map(move |boundary| {
        let (lefts, rights) = (&ending[boundary - 1], &starting[boundary]);
        let pairs = lefts
            .iter()
            .flat_map(|left| rights.iter().map(|right| Pair { left: *left, right: *right }));
        let largest = Pair { left: lefts[lefts.len() - 1], right: rights[rights.len() - 1] };
        // Two trees of a forest are neither joined nor known to be apart.
        pairs
            .filter(|pair| *pair != largest || is_split[boundary - 1])
            .map(|pair| (pair, pair == largest))
            .collect::<Vec<_>>()
    })
}
