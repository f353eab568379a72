//! Scores whole trees.

use rayon::prelude::*;

use crate::analysis::parser::Parser;
use crate::analysis::treebank::parseval::{Parseval, ParsevalScores};
use crate::model::Gold;
use crate::text::Tree;

/// Counts one parse against its gold, both in the pack's classes.
pub fn score_tree(parser: &Parser, wanted: &Tree, given: Tree) -> Parseval {
    let in_classes = |mut tree: Tree| {
        for node in &mut tree.nodes {
            (node.relation, node.nuclearity) = parser.relation_spec().node_class(node);
        }
        tree
    };
    let mut parseval = Parseval::default();
    parseval.add(&in_classes(wanted.clone()), &in_classes(given));
    parseval
}

/// Parses each gold document, from its text or from its own units.
pub fn evaluate_trees(parser: &Parser, golds: &[Gold], from_units: bool) -> ParsevalScores {
    let score = |gold: &Gold| {
        let Some(wanted) = &gold.tree else { return Parseval::default() };
        let units = if from_units { Some(wanted.units.clone()) } else { None };
        let parse = parser.parse(&gold.document, units);
        score_tree(parser, &wanted.tree, parse.tree)
    };
    let mut total = Parseval::default();
    for parseval in golds.par_iter().map(score).collect::<Vec<_>>() {
        total.merge(parseval);
    }
    total.scores()
}
