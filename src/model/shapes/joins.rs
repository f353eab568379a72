//! `learns: joins`: which neighbouring spans of a tree are joined.

use super::Instance;
use crate::engine::{Focus, Pair, Side};
use crate::learn::Split;
use crate::model::gold::GoldTree;
use crate::model::network::pair_of;
use crate::model::spec::Spec;
use crate::pack::Decoder;

/// How many of the spans that end, or start, at a boundary are paired up as wrong joins.
const RIVALS: usize = 3;
/// How far from a right split the wrong ones are taken.
const RIVAL_SPLITS: usize = 20;

pub(super) fn instances(spec: &Spec, tree: &GoldTree) -> Vec<Instance> {
    let classes = spec.declared_classes();
    let instance = |(pair, is_joined): (Pair, bool)| Instance {
        focus: Focus::Pair(pair),
        class: classes[usize::from(is_joined)].clone(),
    };
    let candidates = match spec.recipe.decoder {
        Decoder::Greedy => candidate_joins(tree),
        Decoder::TopDown => candidate_splits(tree),
    };
    candidates.into_iter().map(instance).collect()
}

/// Each node's own split, and those of its span that lie nearest to it.
fn candidate_splits(gold: &GoldTree) -> Vec<(Pair, bool)> {
    let mut splits = Vec::new();
    for node in gold.tree.nodes.iter().filter(|node| node.last > node.first + 1) {
        let near = Split::all(node.first, node.last)
            .filter(|other| other.split.abs_diff(node.split) <= RIVAL_SPLITS);
        splits.extend(near.map(|split| (pair_of(&gold.units, split), split.split == node.split)));
    }
    splits
}

/// At each boundary, the spans that end there are paired with those that start there. Only the two
/// largest are joined.
fn candidate_joins(gold: &GoldTree) -> Vec<(Pair, bool)> {
    let leaves: Vec<Vec<Side>> = gold.units.iter().map(|unit| vec![unit.into()]).collect();
    // By unit, the spans that end with it and those that start with it, the smallest first.
    let (mut ending, mut starting) = (leaves.clone(), leaves);
    let mut is_split = vec![false; gold.units.count()];
    for (node, pair) in gold.tree.nodes.iter().zip(gold.pairs()) {
        for spans in [&mut ending[node.last], &mut starting[node.first]] {
            // Keeps the unit itself and the largest spans.
            if spans.len() == RIVALS {
                spans.remove(1);
            }
            spans.push(pair.joined(node.nuclearity));
        }
        is_split[node.split] = true;
    }
    let mut joins = Vec::new();
    for boundary in 1..gold.units.count() {
        let (lefts, rights) = (&ending[boundary - 1], &starting[boundary]);
        let largest = Pair { left: lefts[lefts.len() - 1], right: rights[rights.len() - 1] };
        for &left in lefts {
            for &right in rights {
                let pair = Pair { left, right };
                // Two trees of a forest are neither joined nor known to be apart.
                if pair != largest || is_split[boundary - 1] {
                    joins.push((pair, pair == largest));
                }
            }
        }
    }
    joins
}

#[cfg(all(test, feature = "built-in"))]
mod tests {
    use super::*;
    use crate::pack::Pack;
    use crate::text::Nuclearity::{NS, SN};
    use crate::text::{Document, Nuclearity, Segmentation, Span, Tree};

    /// The joins of a tree over three one-word units, each as its start, seam and end.
    fn joins_of(nodes: &[(usize, usize, usize, Nuclearity, &str)]) -> Vec<([u32; 3], bool, Span)> {
        let pack = Pack::built_in("en").unwrap();
        let document = Document::of_phrase(&pack.program.language, "one two three");
        let units = Segmentation::new(vec![0, 1, 2], &document);
        let gold = GoldTree {
            tree: Tree::sketch(&["one", "two", "three"], nodes),
            units,
            repairs: Vec::new(),
        };
        let shown = |(Pair { left, right }, is_joined): (Pair, bool)| {
            ([left.span.start, right.span.start, right.span.end], is_joined, right.head)
        };
        candidate_joins(&gold).into_iter().map(shown).collect()
    }

    #[test]
    fn only_the_largest_spans_at_a_boundary_are_joined() {
        let joins = joins_of(&[(1, 1, 2, SN, "x"), (0, 0, 2, NS, "y")]);
        let (second, third) = (Span::token(1), Span::token(2));
        assert_eq!(
            joins,
            [([0, 1, 2], false, second), ([0, 1, 3], true, third), ([1, 2, 3], true, third)]
        );
    }

    #[test]
    fn two_trees_of_a_forest_are_no_example() {
        let joins = joins_of(&[(1, 1, 2, NS, "x")]);
        assert_eq!(joins, [([0, 1, 2], false, Span::token(1)), ([1, 2, 3], true, Span::token(2))]);
    }
}
