//! Top-down splitting. It only plans the tree. The joining then follows the plan as far as the rules
//! let it, so that they bind both decoders alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::engine::Scan;
use crate::learn::{Split, best_class};
use crate::model::Model;

/// A span of more units is split in its middle half, and in one way only. This keeps the time in step
/// with the length, which splitting off one unit at a time would not.
const LONG_SPAN: usize = 400;

/// The first and the last unit.
type UnitSpan = (usize, usize);

pub(super) struct Plan {
    /// For the boundary after each unit: how many units the node that splits there has.
    pub node_sizes: Vec<usize>,
    spans: FxHashMap<UnitSpan, Considered>,
}

struct Considered {
    /// That the span is a node of the tree.
    probability: f32,
    /// The most nodes that a subtree over it can be expected to get right, and its split.
    worth: f32,
    split: usize,
}

impl Plan {
    /// Of the trees that the likely splits make, the one whose nodes are likeliest in sum.
    pub fn new(model: &Model, scan: &Scan) -> Self {
        let count = scan.units.count();
        let mut plan = Self { node_sizes: vec![0; count], spans: FxHashMap::default() };
        // Shorter spans were reached later, so this order has a span's parts before it.
        for ((first, last), probability, splits) in likely_spans(model, scan).into_iter().rev() {
            let worth = |span: UnitSpan| plan.spans.get(&span).map_or(0.0, |span| span.worth);
            let sums: Vec<f32> = splits
                .iter()
                .map(|split| worth((first, *split)) + worth((split + 1, last)))
                .collect();
            let best = best_class(&sums);
            let considered =
                Considered { probability, worth: probability + sums[best], split: splits[best] };
            plan.spans.insert((first, last), considered);
        }
        let mut open = vec![(0, count.saturating_sub(1))];
        while let Some((first, last)) = open.pop() {
            if let Some(Considered { split, .. }) = plan.spans.get(&(first, last)) {
                plan.node_sizes[*split] = last + 1 - first;
                open.extend([(first, *split), (split + 1, last)]);
            }
        }
        plan
    }

    pub fn probability(&self, first: usize, last: usize) -> f32 {
        self.spans.get(&(first, last)).map_or(0.0, |span| span.probability)
    }
}

/// From the longest: each span that a likely split gives, its probability, and its own likely splits.
fn likely_spans(model: &Model, scan: &Scan) -> Vec<(UnitSpan, f32, Vec<usize>)> {
    let mut found = Vec::new();
    // A span is taken after all longer ones, when all the ways to it have been added up.
    let mut waiting = BTreeMap::from([((Reverse(scan.units.count()), 0), 1.0)]);
    while let Some(((Reverse(length), first), probability)) = waiting.pop_first() {
        if length < 2 {
            break;
        }
        let (last, margin) = (first + length - 1, if length > LONG_SPAN { length / 4 } else { 0 });
        let splits: Vec<Split> =
            Split::all(first, last).take(length - 1 - margin).skip(margin).collect();
        let mut scores = if length == 2 { vec![1.0] } else { model.score_splits(scan, &splits) };
        let best = best_class(&scores);
        if length > LONG_SPAN {
            scores.fill(0.0);
            scores[best] = 1.0;
        }
        let mut followed = Vec::new();
        for (number, (Split { split, .. }, score)) in splits.into_iter().zip(scores).enumerate() {
            if number == best || probability * score >= model.spec.recipe.least_probability {
                for (start, end) in [(first, split), (split + 1, last)] {
                    *waiting.entry((Reverse(end + 1 - start), start)).or_default() +=
                        probability * score;
                }
                followed.push(split);
            }
        }
        found.push(((first, last), probability, followed));
    }
    found
}
