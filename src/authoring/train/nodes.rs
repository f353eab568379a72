//! Calibrates the scores of a parser's nodes, on documents that all its steps have been kept from.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Data;
use crate::analysis::parser::Parser;
use crate::analysis::treebank::parseval::Parseval;
use crate::error::{Error, Result};
use crate::evaluate::score_tree;
use crate::learn::{Classifier, Learner};
use crate::model::{
    Gold, HeldOutScore, Model, NODE_EVIDENCE, Network, Progress, Spec, Trainer, fit_numbers,
};
use crate::text::{Segmentation, TreeNode};

/// With fewer held-out nodes, a node keeps the score of its relation.
const FEWEST_NODES: usize = 100;

/// The calibration, and the score of the held-out trees. `golds` are those of `spec`, the model of
/// relations.
pub(super) fn calibrate(
    spec: Spec,
    learner: &Learner,
    golds: &[Gold],
    data: &Data,
    progress: Progress,
) -> Result<Option<(Classifier, HeldOutScore)>> {
    let (held_out, rest): (Vec<&Gold>, Vec<&Gold>) =
        golds.iter().partition(|gold| gold.is_held_out());
    let nodes = |golds: &[&Gold]| {
        golds.iter().flat_map(|gold| &gold.tree).map(|gold| gold.tree.nodes.len()).sum()
    };
    if usize::min(nodes(&held_out), nodes(&rest)) < FEWEST_NODES {
        return Ok(None);
    }
    let progress = &|step: &str| progress(&format!("for the held-out score: {step}"));
    let parser = Parser::of_steps(steps_without_held_out(spec, data, progress)?)?;
    progress("parsing");
    let judged: Vec<_> = held_out.par_iter().filter_map(|gold| judge(&parser, gold)).collect();
    let (mut rows, mut total) = (Vec::new(), Parseval::default());
    for (nodes, parseval) in judged {
        rows.extend(nodes);
        total.merge(parseval);
    }
    let calibration =
        fit_numbers(learner, &rows, &["wrong".into(), "right".into()], spec.recipe.seed)?;
    let scores = total.scores();
    Ok(Some((calibration, HeldOutScore::Trees { seg: scores.seg, full: scores.full })))
}

fn steps_without_held_out<'p>(
    relations: Spec<'p>,
    data: &Data,
    progress: Progress<'p>,
) -> Result<[Model<'p>; 3]> {
    let pack = relations.pack;
    let step = |task: Option<&str>| match task {
        Some(task) => Spec::find(pack, task, Some(relations.name)),
        None => Err(Error::Call(
            "nodes are calibrated in a whole parser, and the pack lacks a step".into(),
        )),
    };
    let specs = [step(pack.boundaries_task())?, step(pack.joins_task())?, relations];
    let mut network = None;
    if let Some(spec) = specs.iter().find_map(|spec| spec.network().transpose()).transpose()? {
        network = Some(Arc::new(if spec.recipe.spare_held_out {
            Network::stored(spec)?
        } else {
            let golds = data.load_to_learn(&spec, progress)?;
            let suited = Spec { recipe: &data.recipe_of(&spec), ..spec };
            Network::new(spec, Arc::new(Network::train(suited, &kept_in(&golds), progress)?))?
        }));
    }
    let model = |spec: Spec<'p>| {
        let golds = if spec.recipe.learner.is_some() {
            data.load_to_learn(&spec, progress)?
        } else {
            Vec::new()
        };
        Trainer::new(spec, &data.folder, progress)?.model_with(
            network.clone(),
            &kept_in(&golds),
            &|_, _| true,
        )
    };
    Ok([model(specs[0])?, model(specs[1])?, model(specs[2])?])
}

pub(super) fn kept_in(golds: &[Gold]) -> Vec<&Gold> {
    golds.iter().filter(|gold| !gold.is_held_out()).collect()
}

type Judged = Vec<([f32; NODE_EVIDENCE], bool)>;

/// The evidence for each node of a parse from text, with whether Parseval's Full counts it as right.
fn judge(parser: &Parser, gold: &Gold) -> Option<(Judged, Parseval)> {
    let wanted = gold.tree.as_ref().filter(|_| !gold.document.whole().is_empty())?;
    let key = |node: &TreeNode, units: &Segmentation| {
        (
            units.unit(node.first).end,
            units.unit(node.last).end,
            parser.relation_spec().node_class(node),
        )
    };
    let right: FxHashSet<_> =
        wanted.tree.nodes.iter().map(|node| key(node, &wanted.units)).collect();
    let parse = parser.parse(&gold.document, None);
    let mut nodes = Vec::new();
    for (number, node) in parse.tree.nodes.iter().enumerate() {
        nodes.push((parse.evidence(number), right.contains(&key(node, &parse.units))));
    }
    Some((nodes, score_tree(parser, &wanted.tree, parse.tree)))
}
