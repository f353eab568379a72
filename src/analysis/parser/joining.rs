//! Builds the tree from the bottom up: the likeliest pair of neighbours is joined, until one span is
//! left. Where the decoder has made a plan, the pair that comes first in that is the likeliest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::splitting::Plan;
use super::{Join, Parser};
use crate::engine::{Focus, Pair, Scan, Side};
use crate::model::Decision;
use crate::pack::Decoder;
use crate::text::{Nuclearity, TreeNode};

/// Scores are compared at this precision, which a platform's last digits seldom reach.
const PRECISION: f32 = 1e6;
/// Pairs that are scored at once.
const BATCH: usize = 256;

/// A subtree that has no parent yet, kept at its first unit.
#[derive(Clone, Copy)]
struct Root {
    side: Side,
    last: usize,
    /// The first unit of the root before it.
    previous: Option<usize>,
}

/// From the last to be joined to the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Forbidden(i64),
    Scored(i64),
    /// By the rule of this rank.
    Forced(Reverse<usize>),
}

impl Priority {
    fn of(decision: Decision, order: i64) -> Self {
        match decision.rule {
            Some(_) if decision.class == 0 => Self::Forbidden(order),
            Some(_) => Self::Forced(Reverse(decision.rank)),
            None => Self::Scored(order),
        }
    }
}

/// Ordered by priority and then by place, so ties go to the right and the tree branches that way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    priority: Priority,
    first: usize,
    split: usize,
    last: usize,
    /// That its span is a node, in units of [`PRECISION`].
    score: u32,
}

impl<'p> Parser<'p> {
    pub(super) fn join_all(&self, scan: &Scan) -> Vec<(TreeNode, Join<'p>)> {
        let mut roots: Vec<Option<Root>> = Vec::new();
        for (number, unit) in scan.units.iter().enumerate() {
            roots.push(Some(Root {
                side: unit.into(),
                last: number,
                previous: number.checked_sub(1),
            }));
        }
        let is_planned = self.joins.spec.recipe.decoder == Decoder::TopDown;
        let plan = is_planned.then(|| Plan::new(&self.joins, scan));
        let mut candidates = BinaryHeap::new();
        for firsts in Vec::from_iter(0..roots.len()).chunks(BATCH) {
            self.score_pairs(scan, plan.as_ref(), &roots, firsts, &mut candidates);
        }
        let mut nodes = Vec::with_capacity(roots.len());
        while let Some(Candidate { first, split, last, score, .. }) = candidates.pop() {
            let Some((left, right)) = neighbours(&roots, first) else { continue };
            // One of its sides has been joined to something else since it was scored.
            if (left.last, right.last) != (split, last) {
                continue;
            }
            let pair = Pair { left: left.side, right: right.side };
            let (node, join) = self.relate(scan, pair, score as f32 / PRECISION);
            let side = join.pair.joined(node.nuclearity);
            roots[first] = Some(Root { side, last, previous: left.previous });
            roots[split + 1] = None;
            if let Some(Some(next)) = roots.get_mut(last + 1) {
                next.previous = Some(first);
            }
            nodes.push((TreeNode { first, split, last, ..node }, join));
            let changed: Vec<usize> = left.previous.into_iter().chain([first]).collect();
            self.score_pairs(scan, plan.as_ref(), &roots, &changed, &mut candidates);
        }
        nodes
    }

    /// Scores each of these roots with the one after it.
    fn score_pairs(
        &self,
        scan: &Scan,
        plan: Option<&Plan>,
        roots: &[Option<Root>],
        firsts: &[usize],
        candidates: &mut BinaryHeap<Candidate>,
    ) {
        let (mut places, mut foci) = (Vec::new(), Vec::new());
        for &first in firsts {
            if let Some((left, right)) = neighbours(roots, first) {
                places.push((first, left.last, right.last));
                foci.push(Focus::Pair(Pair { left: left.side, right: right.side }));
            }
        }
        let decisions = match plan {
            Some(_) => foci.iter().map(|focus| self.joins.decide_by_rules(scan, focus)).collect(),
            None => self.joins.decide_all(scan, &foci),
        };
        for ((first, split, last), decision) in places.into_iter().zip(decisions) {
            let (order, score) = match plan {
                Some(plan) => (-(plan.node_sizes[split] as i64), plan.probability(first, last)),
                None => ((decision.score * PRECISION) as i64, decision.score),
            };
            let (priority, score) = (Priority::of(decision, order), (score * PRECISION) as u32);
            candidates.push(Candidate { priority, first, split, last, score });
        }
    }

    /// A node with this pair's relation and nuclearity, and no place yet.
    fn relate(&self, scan: &Scan, pair: Pair, span_score: f32) -> (TreeNode, Join<'p>) {
        let decision = self.relations.decide(scan, Focus::Pair(pair));
        let class = &self.relations.classes[decision.class];
        let nuclearity = class
            .nuclearity()
            .unwrap_or_else(|| self.stacked_nuclearity(scan, pair, class.relation()));
        let node = TreeNode {
            score: Some(decision.score),
            rule: decision.rule.map(|rule| rule.name.text.clone()),
            ..TreeNode::new(0, 0, 0, nuclearity, class.relation())
        };
        let decider = self.relations.decider(decision.rule);
        (node, Join { pair, decider, span_score, relation_score: decision.score })
    }

    /// The likeliest nuclearity among those that the relation can have.
    fn stacked_nuclearity(&self, scan: &Scan, pair: Pair, relation: &str) -> Nuclearity {
        let mut best = (Nuclearity::NN, f32::NEG_INFINITY);
        for model in &self.relations.stacked {
            for (class, (_, score)) in
                model.classes.iter().zip(model.scores(scan, &Focus::Pair(pair)).classes)
            {
                if let Some(nuclearity) = class.nuclearity()
                    && self.pack.settings.relations.allows(relation, nuclearity)
                    && score >= best.1
                {
                    best = (nuclearity, score);
                }
            }
        }
        best.0
    }
}

fn neighbours(roots: &[Option<Root>], first: usize) -> Option<(Root, Root)> {
    let left = roots[first]?;
    let right = (*roots.get(left.last + 1)?)?;
    Some((left, right))
}
