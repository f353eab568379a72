//! Micro-averaged Parseval over binary trees, as `scripts/scorers/score_rst.py` computes it.

use std::hash::Hash;

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::text::spacing::counted_chars;
use crate::text::{Nuclearity, Tree};

/// F1 of each measure, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ParsevalScores {
    pub seg: f64,
    pub span: f64,
    pub nuclearity: f64,
    pub relation: f64,
    pub full: f64,
}

/// Running counts over pairs of trees.
#[derive(Clone, Debug, Default)]
pub struct Parseval {
    /// In the order of the fields of [`ParsevalScores`].
    overlaps: [Overlap; 5],
}

#[derive(Clone, Copy, Debug, Default)]
struct Overlap {
    correct: usize,
    /// Gold items plus predicted items.
    total: usize,
}

impl Parseval {
    /// Counts one document, comparing labels as they are.
    ///
    /// A prediction of another text gets every gold item wrong. One left in more pieces than the
    /// gold is charged a wrong node for each join that it lacks.
    pub fn add(&mut self, gold: &Tree, predicted: &Tree) {
        let (wanted, given) = (Items::new(gold), Items::new(predicted));
        let same_text = wanted.text == given.text;
        let joins_needed =
            (predicted.units.len() + gold.nodes.len()).saturating_sub(gold.units.len());
        let counts = [
            overlap(&wanted.ends, &given.ends, |&end| end),
            overlap(&wanted.nodes, &given.nodes, |&(span, ..)| span),
            overlap(&wanted.nodes, &given.nodes, |&(span, nuclearity, _)| (span, nuclearity)),
            overlap(&wanted.nodes, &given.nodes, |&(span, _, relation)| (span, relation)),
            overlap(&wanted.nodes, &given.nodes, |&node| node),
        ];
        for (total, [wanted, given, shared]) in self.overlaps.iter_mut().zip(counts) {
            total.correct += if same_text { shared } else { 0 };
            total.total += wanted + if same_text { given.max(joins_needed) } else { wanted };
        }
    }

    /// Adds the counts of other documents.
    pub fn merge(&mut self, other: impl std::borrow::Borrow<Self>) {
        for (total, other) in self.overlaps.iter_mut().zip(other.borrow().overlaps) {
            total.correct += other.correct;
            total.total += other.total;
        }
    }

    pub fn scores(&self) -> ParsevalScores {
        let [seg, span, nuclearity, relation, full] =
            self.overlaps.map(|total| 200.0 * total.correct as f64 / total.total.max(1) as f64);
        ParsevalScores { seg, span, nuclearity, relation, full }
    }
}

/// What the measures compare. Offsets leave out white space, so tokenisation does not matter.
pub(super) struct Items<'a> {
    pub text: String,
    pub ends: Vec<usize>,
    /// A span is known by the end of its first unit and the end of its last.
    pub nodes: Vec<([usize; 2], Nuclearity, &'a str)>,
}

impl<'a> Items<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let (mut text, mut ends) = (String::new(), Vec::with_capacity(tree.units.len()));
        for unit in &tree.units {
            text.extend(counted_chars(&unit.text));
            ends.push(text.len());
        }
        let nodes = tree
            .nodes
            .iter()
            .map(|node| ([ends[node.first], ends[node.last]], node.nuclearity, &*node.relation));
        Self { nodes: nodes.collect(), text, ends }
    }
}

/// How many distinct keys each side has, and how many they share.
fn overlap<T, K: Eq + Hash>(wanted: &[T], given: &[T], key: impl Fn(&T) -> K) -> [usize; 3] {
    let [wanted, given] =
        [wanted, given].map(|items| items.iter().map(&key).collect::<FxHashSet<K>>());
    [wanted.len(), given.len(), wanted.intersection(&given).count()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Nuclearity::{NN, NS, SN};

    const UNITS: [&str; 3] = ["a b,", "c d", "e."];

    fn gold() -> Tree {
        Tree::sketch(&UNITS, &[(0, 0, 1, NS, "x"), (0, 1, 2, NN, "y")])
    }

    fn scores(predictions: &[Tree]) -> [f64; 5] {
        let mut all = Parseval::default();
        for predicted in predictions {
            let mut one = Parseval::default();
            one.add(&gold(), predicted);
            all.merge(&one);
        }
        let ParsevalScores { seg, span, nuclearity, relation, full } = all.scores();
        [seg, span, nuclearity, relation, full].map(f64::round)
    }

    #[test]
    fn each_measure_sees_its_own_part_of_a_label() {
        let predicted =
            Tree::sketch(&["a b ,", "c\nd", "e ."], &[(0, 0, 1, SN, "x"), (0, 1, 2, NN, "z")]);
        assert_eq!(scores(&[predicted]), [100.0, 100.0, 50.0, 50.0, 0.0]);
    }

    #[test]
    fn a_span_is_known_by_the_end_of_its_first_unit() {
        assert_eq!(
            scores(&[Tree::sketch(&["a b,", "c d e."], &[(0, 0, 1, NN, "y")])]),
            [80.0, 67.0, 67.0, 67.0, 67.0]
        );
    }

    #[test]
    fn declining_to_answer_never_pays() {
        assert_eq!(
            scores(&[Tree::sketch(&UNITS, &[(0, 0, 1, NS, "x")])]),
            [100.0, 50.0, 50.0, 50.0, 50.0]
        );
        assert_eq!(scores(&[gold(), Tree::sketch(&["another text"], &[])]), [50.0; 5]);
        assert_eq!(scores(&[]), [0.0; 5]);
    }
}
