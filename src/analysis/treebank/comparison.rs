//! How far one set of trees agrees with another.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::agreement::Agreement;
use super::node_class;
use super::pairing::TreePair;
use super::parseval::{Items, Parseval};
use crate::analysis::table::Table;
use crate::formats::figures::rounded;
use crate::pack::Pack;
use crate::text::spacing::{counted_chars, word_ranges};
use crate::text::{Nuclearity, Tree};

#[derive(Default)]
pub struct Comparison {
    parseval: Parseval,
    files: usize,
    /// For each gold tree that had none to compare with: its name, and why.
    pub failures: Vec<String>,
    /// How many nodes of each side have each relation.
    relations: BTreeMap<String, [usize; 2]>,
    boundaries: Agreement<bool>,
    spans: Agreement<bool>,
    /// These two are over the spans that both sides have.
    nuclearities: Agreement<Nuclearity>,
    confusion: Agreement<String>,
}

/// For the gold and then the other tree: the units and the nodes that the opposite one lacks.
pub struct Differences {
    pub units: [Vec<usize>; 2],
    pub nodes: [Vec<usize>; 2],
}

impl TreePair {
    /// Gives both trees the relations of a pack's inventory.
    pub fn rename(&mut self, pack: &Pack) {
        for node in self.other.iter_mut().chain([&mut self.gold]).flat_map(|tree| &mut tree.nodes) {
            (node.relation, node.nuclearity) = node_class(pack, node);
        }
    }
}

impl Comparison {
    /// `None` if there is no other tree of the same text, which counts as all wrong.
    pub fn add(&mut self, pair: &TreePair) -> Option<Differences> {
        let none = Tree::default();
        let trees = [&pair.gold, pair.other.as_ref().unwrap_or(&none)];
        self.files += 1;
        self.parseval.add(trees[0], trees[1]);
        let items = trees.map(Items::new);
        let is_comparable = items[0].text == items[1].text;
        for (side, tree) in trees.iter().enumerate().take(if is_comparable { 2 } else { 1 }) {
            for node in &tree.nodes {
                self.relations.entry(node.relation.clone()).or_default()[side] += 1;
            }
        }
        if !is_comparable {
            let reason = pair.other.as_ref().err().map_or("its text is another", String::as_str);
            self.failures.push(format!("{} counts as all wrong: {reason}", pair.name));
            return None;
        }

        let ends = items.each_ref().map(|items| FxHashSet::from_iter(items.ends.iter().copied()));
        // The end of the text is no one's choice.
        let places = FxHashSet::from_iter(trees.into_iter().flat_map(word_ends)).len();
        let chosen = [ends[0].len(), ends[1].len(), ends[0].intersection(&ends[1]).count(), places];
        let [one, other, both, all] = chosen.map(|count| count.saturating_sub(1));
        self.boundaries.add_choices([one, other], both, all);

        let labels = items.each_ref().map(|items| {
            let nodes = items.nodes.iter();
            FxHashMap::from_iter(nodes.map(|(span, order, relation)| (*span, (*order, *relation))))
        });
        let mut shared = 0;
        for (span, (nuclearity, relation)) in &labels[0] {
            let Some((other_nuclearity, other_relation)) = labels[1].get(span) else { continue };
            shared += 1;
            self.nuclearities.add([*nuclearity, *other_nuclearity], 1);
            self.confusion.add([relation, other_relation].map(|name| (*name).to_owned()), 1);
        }
        // A span could run between any two of the boundaries that either side has.
        let edges = ends[0].union(&ends[1]).count();
        self.spans.add_choices([labels[0].len(), labels[1].len()], shared, edges * (edges - 1) / 2);

        let mut differences = Differences { units: Default::default(), nodes: Default::default() };
        for (side, opposite) in [(0, 1), (1, 0)] {
            let mut start = 0;
            for (unit, end) in items[side].ends.iter().enumerate() {
                let others = &items[opposite].ends;
                let next = others.get(others.partition_point(|other| *other <= start));
                if next != Some(end) || start > 0 && !ends[opposite].contains(&start) {
                    differences.units[side].push(unit);
                }
                start = *end;
            }
            for (node, (span, nuclearity, relation)) in items[side].nodes.iter().enumerate() {
                if labels[opposite].get(span) != Some(&(*nuclearity, *relation)) {
                    differences.nodes[side].push(node);
                }
            }
        }
        Some(differences)
    }

    /// One row: Parseval in percent, and then the kappas.
    pub fn totals(&self) -> Table {
        let mut table = Table::new(["Seg", "S", "N", "R", "Full", "files", "failed"]);
        let scores = self.parseval.scores();
        let scores = [scores.seg, scores.span, scores.nuclearity, scores.relation, scores.full];
        let mut row = Vec::from(scores.map(|score| json!(rounded(score, 2))));
        row.extend([json!(self.files), json!(self.failures.len())]);
        for (name, kappa) in [
            ("units", self.boundaries.kappa()),
            ("spans", self.spans.kappa()),
            ("nuclearity", self.nuclearities.kappa()),
            ("relations", self.confusion.kappa()),
        ] {
            table.columns.push(format!("kappa_{name}"));
            row.push(json!(kappa.map(|kappa| rounded(kappa, 3))));
        }
        table.rows.push(row);
        table
    }

    /// A node is agreed on if both sides have its span with its relation.
    pub fn relations(&self) -> Table {
        let mut table =
            Table::new(["relation", "gold", "other", "agreed", "precision", "recall", "f1"]);
        for (name, [gold, other]) in &self.relations {
            let agreed = self.confused(name, name);
            let percent = |part: usize, whole: usize| {
                json!(rounded(100.0 * part as f64 / whole.max(1) as f64, 2))
            };
            let mut row = vec![json!(name), json!(gold), json!(other), json!(agreed)];
            row.extend([percent(agreed, *other), percent(agreed, *gold)]);
            row.push(percent(2 * agreed, gold + other));
            table.rows.push(row);
        }
        table
    }

    /// A row for each relation of the gold, and a column for each of the other side's.
    pub fn confusion(&self) -> Table {
        let names = || self.relations.keys();
        let mut table =
            Table::new(["gold relation"].into_iter().chain(names().map(String::as_str)));
        for name in names() {
            let counts = names().map(|other| json!(self.confused(name, other)));
            table.rows.push([json!(name)].into_iter().chain(counts).collect());
        }
        table
    }

    fn confused(&self, gold: &str, other: &str) -> usize {
        self.confusion.0.get(&[gold.to_owned(), other.to_owned()]).copied().unwrap_or(0)
    }
}

/// In the offsets of [`Items`].
fn word_ends(tree: &Tree) -> Vec<usize> {
    let (mut ends, mut end) = (Vec::new(), 0);
    for unit in &tree.units {
        for word in word_ranges(&unit.text) {
            end += counted_chars(&unit.text[word]).map(char::len_utf8).sum::<usize>();
            ends.push(end);
        }
    }
    ends
}
