//! Trained trees in flat arrays.

use std::collections::VecDeque;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::grown::{GrownKind, GrownTree};
use super::walk::{LinkedTrees, cell, slot_of_cell, with_cells};
use crate::learn::Row;
use crate::learn::blob::Blob;
use crate::learn::classifier::Scorer;
use crate::learn::columns::Columns;
use crate::learn::link::{Link, output_of_class, outputs};
use crate::learn::quantised::{all_finite, largest_magnitude};

/// Nodes are saved tree by tree and level by level. That order implies the links, so none can form
/// a loop.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trees {
    columns: Columns,
    /// For each node, the cell that it tests, or 0 for a leaf.
    cells: Blob<u32>,
    thresholds: Blob<f32>,
    /// For each branch, the share of training rows that go left, out of 255.
    left_shares: Blob<u8>,
    /// `leaf_width` values for each leaf, in units of `step`.
    leaves: Blob<i16>,
    /// Either every output, or 1: then the trees take the outputs in turn.
    leaf_width: usize,
    step: f32,
    base: Vec<f32>,
    gains: Blob<f32>,
    link: Link,
    #[serde(skip)]
    linked: OnceLock<Option<LinkedTrees>>,
}

impl Trees {
    /// The trees' slots are those of `all_columns`. Their leaves are added to `base`.
    pub fn new(trees: &[GrownTree], all_columns: &Columns, base: Vec<f32>, link: Link) -> Self {
        let mut gains = vec![None; all_columns.len()];
        let mut largest = 0.0_f32;
        let mut leaf_width = 1;
        for node in trees.iter().flatten() {
            match &node.kind {
                GrownKind::Leaf(values) => {
                    largest = largest.max(largest_magnitude(values));
                    leaf_width = values.len();
                }
                GrownKind::Branch { split, .. } => {
                    *gains[split.slot].get_or_insert(0.0) += split.gain.max(0.0)
                }
            }
        }
        let columns = all_columns.filtered(|slot| gains[slot].is_some());
        // All leaves share one step, so that they can be summed first and scaled once.
        let step = largest / f32::from(i16::MAX);
        let mut cells = Vec::new();
        let mut thresholds = Vec::new();
        let mut left_shares = Vec::new();
        let mut leaves = Vec::new();
        for tree in trees {
            let mut queue = VecDeque::from([&tree[0]]);
            while let Some(node) = queue.pop_front() {
                match &node.kind {
                    GrownKind::Leaf(values) => {
                        cells.push(0);
                        leaves.extend(values.iter().map(|value| (value / step).round() as i16));
                    }
                    GrownKind::Branch { split, children } => {
                        let slot = columns
                            .slot(all_columns.column(split.slot))
                            .expect("a tested column is kept");
                        cells.push(cell(slot, split.absent_goes_right) as u32);
                        thresholds.push(split.threshold);
                        left_shares
                            .push((255.0 * tree[children[0]].cover / node.cover).round() as u8);
                        queue.extend(children.map(|child| &tree[child]));
                    }
                }
            }
        }
        Self {
            columns,
            cells: Blob(cells),
            thresholds: Blob(thresholds),
            left_shares: Blob(left_shares),
            leaves: Blob(leaves),
            leaf_width,
            step,
            base,
            gains: gains.into_iter().flatten().collect(),
            link,
            linked: OnceLock::new(),
        }
    }

    fn linked(&self) -> Option<&LinkedTrees> {
        self.linked
            .get_or_init(|| LinkedTrees::new(&self.cells, &self.thresholds, self.columns.len()))
            .as_ref()
    }

    /// Each node's mean leaf value at one place of the leaves, over the training rows that reach
    /// it.
    fn expectations(&self, linked: &LinkedTrees, place: usize) -> Vec<f32> {
        let mut means = vec![0.0; linked.nodes.len()];
        // Children come after their parent, so going backwards meets them first.
        for (index, node) in linked.nodes.iter().enumerate().rev() {
            means[index] = if node.is_leaf() {
                self.step * f32::from(self.leaves[node.rank as usize * self.leaf_width + place])
            } else {
                let share = f32::from(self.left_shares[node.rank as usize]) / 255.0;
                share * means[node.left as usize] + (1.0 - share) * means[node.left as usize + 1]
            };
        }
        means
    }

    /// Adds the leaf that each tree leads to into `sums`, in units of `step`.
    #[inline]
    fn add_leaves(&self, linked: &LinkedTrees, cells: &[f32], sums: &mut [f32]) {
        let outputs = sums.len();
        let width = self.leaf_width;
        if outputs == 1 {
            let mut sum = 0;
            linked.for_each_leaf(cells, |leaf| sum += i64::from(self.leaves[leaf]));
            sums[0] += sum as f32;
        } else if width == 1 {
            let mut output = 0;
            linked.for_each_leaf(cells, |leaf| {
                sums[output] += f32::from(self.leaves[leaf]);
                output = if output + 1 == outputs { 0 } else { output + 1 };
            });
        } else {
            linked.for_each_leaf(cells, |leaf| {
                for (sum, &value) in sums.iter_mut().zip(&self.leaves[leaf * width..][..width]) {
                    *sum += f32::from(value);
                }
            });
        }
    }
}

impl Scorer for Trees {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        let leaves = self.cells.iter().filter(|&&cell| cell == 0).count();
        self.columns.fits(columns)
            && self.base.len() == outputs(classes)
            && [1, self.base.len()].contains(&self.leaf_width)
            && leaves.checked_mul(self.leaf_width) == Some(self.leaves.len())
            && self.left_shares.len() == self.cells.len() - leaves
            && self.gains.len() == self.columns.len()
            && all_finite(&self.base)
            && self.step.is_finite()
            && self.linked().is_some()
    }

    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]) {
        let Some(linked) = self.linked() else { return };
        for (row, scores) in rows.iter().zip(out.chunks_mut(classes)) {
            let sums = &mut scores[..self.base.len()];
            sums.fill(0.0);
            with_cells(&self.columns, row, |cells| self.add_leaves(linked, cells, sums));
            for (sum, base) in sums.iter_mut().zip(&self.base) {
                *sum = base + *sum * self.step;
            }
            self.link.apply(scores);
        }
    }

    fn importances(&self) -> Vec<(u32, f32)> {
        self.gains
            .iter()
            .enumerate()
            .map(|(slot, &gain)| (self.columns.column(slot), gain))
            .collect()
    }

    /// Each step of a path is credited to the column that it tests, even if the row lacks that
    /// column.
    fn contributions(&self, row: Row, class: usize) -> Vec<(u32, f32)> {
        let Some(linked) = self.linked() else { return Vec::new() };
        let (output, sign) = output_of_class(class, self.base.len());
        let means = self.expectations(linked, output % self.leaf_width);
        // Where the trees take the outputs in turn, only some of them speak for this one.
        let roots = linked
            .roots
            .iter()
            .skip(output / self.leaf_width)
            .step_by(self.base.len() / self.leaf_width);
        let mut contributions = Vec::new();
        with_cells(&self.columns, row, |cells| {
            for &root in roots {
                let mut index = root as usize;
                while !linked.nodes[index].is_leaf() {
                    let node = &linked.nodes[index];
                    let next = node.next(cells) as usize;
                    let column = self.columns.column(slot_of_cell(node.cell));
                    contributions.push((column, sign * (means[next] - means[index])));
                    index = next;
                }
            }
        });
        contributions
    }
}
