//! Scores whole trees.

use rayon::prelude::*;

use crate::model::Gold;
use crate::tasks::parser::Parser;
use crate::tasks::parseval::{Parseval, ParsevalScores};
use crate::text::Tree;

/// Parses each gold document, from its text or from its own units.
pub fn evaluate_trees(parser: &Parser, golds: &[Gold], from_units: bool) -> ParsevalScores {
    let in_classes = |mut tree: Tree| {
        for node in &mut tree.nodes {
            (node.relation, node.nuclearity) =
                parser.relations.spec.task.node_class(&parser.pack.settings.relations, &node.relation, node.nuclearity);
        }
        tree
    };
    let score = |gold: &Gold| {
        let mut parseval = Parseval::default();
        if let Some(wanted) = &gold.tree {
            let parse = parser.analyse(&gold.document, from_units.then(|| wanted.unit_starts.clone()));
            parseval.add(&in_classes(wanted.tree.clone()), &in_classes(parse.tree));
        }
        parseval
    };
    let mut total = Parseval::default();
    golds.par_iter().map(score).collect::<Vec<_>>().into_iter().for_each(|each| total.merge(each));
    total.scores()
}
