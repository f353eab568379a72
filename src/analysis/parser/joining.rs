//! Greedy tree building: the likeliest pair of neighbours is joined, until one span is left.

use std::collections::BinaryHeap;

use super::Parser;
use crate::engine::{Focus, Pair, Scan, Side};
use crate::text::{Nuclearity, Span, TreeNode};

#[derive(Debug, Clone, Copy)]
pub struct Join {
    pub pair: Pair,
    pub score: f32,
}

/// A subtree that has no parent yet, kept at its first unit.
#[derive(Clone, Copy)]
struct Piece {
    side: Side,
    last: usize,
    previous: Option<usize>,
}

/// Ordered by score and then by place, so ties go to the right and the tree branches that way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    score: i64,
    first: usize,
    split: usize,
    last: usize,
}

/// Scores are compared at this precision, which a platform's last digits seldom reach.
const PRECISION: f32 = 1e6;

impl Parser<'_> {
    pub(super) fn join_all(&self, scan: &Scan) -> Vec<(TreeNode, Join)> {
        let starts = &scan.unit_starts;
        let leaf = |unit: usize| {
            Span::new(
                starts[unit],
                starts.get(unit + 1).copied().unwrap_or(scan.document.whole().end),
            )
        };
        let mut pieces: Vec<Option<Piece>> = (0..starts.len())
            .map(|unit| {
                Some(Piece { side: leaf(unit).into(), last: unit, previous: unit.checked_sub(1) })
            })
            .collect();
        let mut offers = BinaryHeap::new();
        for firsts in (0..starts.len()).collect::<Vec<_>>().chunks(256) {
            self.offer(scan, &pieces, firsts, &mut offers);
        }
        let mut nodes = Vec::with_capacity(starts.len());
        while let Some(Offer { score, first, split, last }) = offers.pop() {
            let Some((left, right)) = neighbours(&pieces, first)
                .filter(|(left, right)| (left.last, right.last) == (split, last))
            else {
                continue;
            };
            let pair = Pair { left: left.side, right: right.side };
            let node = TreeNode { first, split, last, ..self.relate(scan, pair) };
            pieces[first] =
                Some(Piece { side: pair.joined(node.nuclearity), last, previous: left.previous });
            pieces[split + 1] = None;
            if let Some(Some(next)) = pieces.get_mut(last + 1) {
                next.previous = Some(first);
            }
            nodes.push((node, Join { pair, score: score as f32 / PRECISION }));
            self.offer(
                scan,
                &pieces,
                &left.previous.into_iter().chain([first]).collect::<Vec<_>>(),
                &mut offers,
            );
        }
        nodes
    }

    /// Scores each of these pieces with the one after it.
    fn offer(
        &self,
        scan: &Scan,
        pieces: &[Option<Piece>],
        firsts: &[usize],
        offers: &mut BinaryHeap<Offer>,
    ) {
        let pairs: Vec<(usize, (Piece, Piece))> =
            firsts.iter().filter_map(|first| Some((*first, neighbours(pieces, *first)?))).collect();
        let foci: Vec<Focus> = pairs
            .iter()
            .map(|(_, (left, right))| Focus::Pair(Pair { left: left.side, right: right.side }))
            .collect();
        for ((first, (left, right)), decision) in
            pairs.into_iter().zip(self.joins.decide_all(scan, &foci))
        {
            offers.push(Offer {
                score: (decision.score * PRECISION) as i64,
                first,
                split: left.last,
                last: right.last,
            });
        }
    }

    /// A node with this pair's relation and nuclearity, and no place yet.
    fn relate(&self, scan: &Scan, pair: Pair) -> TreeNode {
        let decision = self.relations.decide(scan, Focus::Pair(pair));
        let class = &self.relations.classes[decision.class];
        let (relation, nuclearity) = class
            .split_once(' ')
            .unwrap_or_else(|| (class, self.stacked_nuclearity(scan, pair, class)));
        let node = TreeNode::new(0, 0, 0, nuclearity.parse().unwrap_or(Nuclearity::NN), relation);
        TreeNode {
            score: Some(decision.score),
            rule: decision.rule.map(|rule| rule.name.text.clone()),
            ..node
        }
    }

    /// The likeliest nuclearity among those that the relation can have.
    fn stacked_nuclearity(&self, scan: &Scan, pair: Pair, relation: &String) -> &str {
        let inventory = &self.pack.settings.relations;
        let fits = |class: &str| {
            if class == Nuclearity::NN.as_str() {
                &inventory.multinuclear
            } else {
                &inventory.mononuclear
            }
            .contains(relation)
        };
        let scores = self
            .relations
            .stacked
            .iter()
            .flat_map(|stacked| stacked.scores(scan, &Focus::Pair(pair)).classes);
        scores
            .filter(|(class, _)| fits(class))
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map_or(Nuclearity::NN.as_str(), |(class, _)| class)
    }
}

fn neighbours(pieces: &[Option<Piece>], first: usize) -> Option<(Piece, Piece)> {
    let left = pieces[first]?;
    Some((left, (*pieces.get(left.last + 1)?)?))
}
