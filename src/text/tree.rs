//! Binary RST trees over elementary discourse units.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::spacing::{needs_space, tidy};

/// Which children of a node are nuclei (N) and which satellites (S), left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Nuclearity {
    /// The left child is the nucleus.
    NS,
    /// The right child is the nucleus.
    SN,
    /// Both are nuclei.
    NN,
}

impl Nuclearity {
    pub(crate) const ALL: [Self; 3] = [Self::NS, Self::SN, Self::NN];

    /// `NS`, `SN` or `NN`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NS => "NS",
            Self::SN => "SN",
            Self::NN => "NN",
        }
    }

    /// Orders a node's left and right child as head and dependent. Of two nuclei, the left one is
    /// the head.
    pub(crate) fn head_first<T>(self, [left, right]: [T; 2]) -> [T; 2] {
        if self == Self::SN { [right, left] } else { [left, right] }
    }
}

impl fmt::Display for Nuclearity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a nuclearity: write NS, SN or NN")]
pub struct UnknownNuclearity(pub String);

impl FromStr for Nuclearity {
    type Err = UnknownNuclearity;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|each| each.as_str() == name)
            .ok_or_else(|| UnknownNuclearity(name.to_owned()))
    }
}

/// An elementary discourse unit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TreeUnit {
    /// As typed: it may hold line breaks and any other character.
    pub text: String,
    pub opens_paragraph: bool,
    pub line: usize,
    /// Character offsets in the decoded input; for a tree that was read, in [`Tree::plain_text`].
    pub chars: Range<usize>,
}

/// A relation between the units `first..=split` and `split + 1..=last`.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    pub first: usize,
    pub split: usize,
    pub last: usize,
    pub nuclearity: Nuclearity,
    pub relation: String,
    pub score: Option<f32>,
    /// The rule that decided the node, if one did.
    pub rule: Option<String>,
    pub signals: Vec<Signal>,
    pub other_signals: Vec<OtherSignal>,
    /// Whether its right child stands for the rest of its own nuclei, where a treebank has more than two.
    pub has_more_nuclei: bool,
}

impl TreeNode {
    /// A node with no score, rule or signal.
    pub fn new(
        first: usize,
        split: usize,
        last: usize,
        nuclearity: Nuclearity,
        relation: impl Into<String>,
    ) -> Self {
        Self {
            first,
            split,
            last,
            nuclearity,
            relation: relation.into(),
            score: None,
            rule: None,
            signals: Vec::new(),
            other_signals: Vec::new(),
            has_more_nuclei: false,
        }
    }
}

/// A connective that signals a node's relation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signal {
    pub entry: String,
    /// For each part, a unit's index and bytes in that unit's text.
    pub parts: Vec<(usize, Range<usize>)>,
}

/// A treebank's signal that is no connective, such as a tense or a colon. It may have no words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherSignal {
    pub kind: String,
    pub subtype: String,
    pub parts: Vec<(usize, Range<usize>)>,
}

/// One tree, or a forest, over a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub units: Vec<TreeUnit>,
    /// Children come before their parents.
    pub nodes: Vec<TreeNode>,
}

/// An index into [`Tree::units`] or [`Tree::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subtree {
    Unit(usize),
    Node(usize),
}

/// The links that a tree's spans imply.
#[derive(Clone, Debug)]
pub struct TreeLinks {
    /// The left and right child of each node.
    pub children: Vec<[Subtree; 2]>,
    /// In text order.
    pub roots: Vec<Subtree>,
}

impl Tree {
    /// The first and last unit of a subtree.
    pub fn span(&self, subtree: Subtree) -> (usize, usize) {
        match subtree {
            Subtree::Unit(unit) => (unit, unit),
            Subtree::Node(node) => (self.nodes[node].first, self.nodes[node].last),
        }
    }

    pub fn links(&self) -> TreeLinks {
        // Children come first, so a node's children are the largest subtrees so far that start at
        // its first unit and after its split.
        let mut largest_from: Vec<Subtree> = (0..self.units.len()).map(Subtree::Unit).collect();
        let mut children = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            children.push([largest_from[node.first], largest_from[node.split + 1]]);
            largest_from[node.first] = Subtree::Node(index);
        }
        let mut roots = Vec::new();
        let mut unit = 0;
        while let Some(&root) = largest_from.get(unit) {
            roots.push(root);
            unit = self.span(root).1 + 1;
        }
        TreeLinks { children, roots }
    }

    /// For each node: whether it only holds the later nuclei of its parent.
    pub fn inner_nodes(&self, links: &TreeLinks) -> Vec<bool> {
        let mut inner = vec![false; self.nodes.len()];
        for (node, [_, right]) in self.nodes.iter().zip(&links.children) {
            if let Subtree::Node(right) = *right {
                let both = [node.nuclearity, self.nodes[right].nuclearity];
                inner[right] = node.has_more_nuclei && both == [Nuclearity::NN; 2];
            }
        }
        inner
    }

    /// Whether each node joins two neighbouring subtrees that no earlier node has taken. Writers
    /// rely on it.
    pub fn is_well_formed(&self) -> bool {
        let mut free_until: Vec<Option<usize>> = (0..self.units.len()).map(Some).collect();
        for node in &self.nodes {
            if free_until.get(node.first) != Some(&Some(node.split)) {
                return false;
            }
            let right_end = free_until.get_mut(node.split + 1).and_then(Option::take);
            if right_end != Some(node.last) {
                return false;
            }
            free_until[node.first] = Some(node.last);
        }
        true
    }

    /// The text as `score_rst.py --text` writes it, and the bytes of each unit in it.
    pub fn plain_text(&self) -> (String, Vec<Range<usize>>) {
        let mut text = String::new();
        let mut ranges = Vec::with_capacity(self.units.len());
        for unit in &self.units {
            let tidied = tidy(&unit.text);
            if !text.is_empty() && !text.ends_with('\n') {
                if unit.opens_paragraph {
                    text.push_str("\n\n");
                } else if needs_space(&text, &tidied) {
                    text.push(' ');
                }
            }
            ranges.push(text.len()..text.len() + tidied.len());
            text.push_str(&tidied);
        }
        text.push('\n');
        (text, ranges)
    }

    /// Points each unit's `chars` at its place in [`Tree::plain_text`].
    pub fn locate_units_in_plain_text(&mut self) {
        let (text, ranges) = self.plain_text();
        let mut bytes_counted = 0;
        let mut chars_counted = 0;
        for (unit, range) in self.units.iter_mut().zip(ranges) {
            let start = chars_counted + text[bytes_counted..range.start].chars().count();
            bytes_counted = range.end;
            chars_counted = start + text[range].chars().count();
            unit.chars = start..chars_counted;
        }
    }
}

#[cfg(test)]
impl Tree {
    /// A tree for tests, from `(first, split, last, nuclearity, relation)` rows.
    pub(crate) fn sketch(
        units: &[&str],
        nodes: &[(usize, usize, usize, Nuclearity, &str)],
    ) -> Self {
        let unit =
            |text: &&str| TreeUnit { text: (*text).to_owned(), line: 1, ..TreeUnit::default() };
        let mut tree = Self {
            units: units.iter().map(unit).collect(),
            nodes: nodes
                .iter()
                .map(|row| TreeNode::new(row.0, row.1, row.2, row.3, row.4))
                .collect(),
        };
        tree.locate_units_in_plain_text();
        tree
    }
}

#[cfg(test)]
mod tests {
    use super::Nuclearity::{NN, NS};
    use super::*;

    #[test]
    fn plain_text_hides_where_units_met() {
        let mut tree = Tree::sketch(&["Он  ушёл (", "молча", ") ,\nи всё .", "Утро."], &[]);
        tree.units[3].opens_paragraph = true;
        tree.locate_units_in_plain_text();
        let (text, ranges) = tree.plain_text();
        assert_eq!(text, "Он ушёл (молча), и всё.\n\nУтро.\n");
        assert_eq!(&text[ranges[2].clone()], "), и всё.");
        assert_eq!(tree.units[3].chars, 25..30);
    }

    #[test]
    fn links_cover_a_forest() {
        let links =
            Tree::sketch(&["a", "b", "c", "d"], &[(1, 1, 2, NS, "x"), (0, 0, 2, NN, "y")]).links();
        assert_eq!(links.children[1], [Subtree::Unit(0), Subtree::Node(0)]);
        assert_eq!(links.roots, [Subtree::Node(1), Subtree::Unit(3)]);
    }

    #[test]
    fn crossing_nodes_are_not_well_formed() {
        assert!(
            Tree::sketch(&["a", "b", "c"], &[(0, 0, 1, NS, "x"), (0, 1, 2, NS, "x")])
                .is_well_formed()
        );
        assert!(
            !Tree::sketch(&["a", "b", "c"], &[(0, 0, 1, NS, "x"), (1, 1, 2, NS, "x")])
                .is_well_formed()
        );
        assert!(!Tree::sketch(&["a"], &[(0, 0, 1, NS, "x")]).is_well_formed());
    }

    #[test]
    fn nuclearity_reads_what_it_prints() {
        assert_eq!(NS.to_string().parse(), Ok(NS));
        assert!("SS".parse::<Nuclearity>().is_err());
    }
}
