//! A random forest: deep trees on bootstrap samples, with a fresh draw of columns at each node.

use std::ops::Range;

use rand::{Rng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::Trees;
use super::grown::{GrownKind, GrownNode, GrownTree, Split};
use super::split::{ClassCounts, ColumnEntry, Sample, best_split};
use crate::learn::classifier::Model;
use crate::learn::dataset::Dataset;
use crate::learn::folds::random;
use crate::learn::learner::Leaf;
use crate::learn::link::{Link, outputs};
use crate::learn::settings::leaf_settings;
use crate::learn::{LearnError, Rows};

const NOT_SAMPLED: usize = usize::MAX;

leaf_settings! {
    /// A random forest that splits by entropy.
    Forest(min_rows = 1, max_columns = None) {
        trees: usize = 100, 1.0 => 1e4;
        min_leaf: usize = 1, 1.0 => 1e9;
        depth: Option<usize> = None, 1.0 => 1e6;
        /// The share of columns drawn at a node; the square root of their number if unset.
        column_share: Option<f64> = None, 1e-6 => 1.0;
        bootstrap: bool = true;
    }
}

impl Leaf for Forest {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let by_column = data.rows.transposed(data.columns.len());
        let grow = |tree| Grower::new(self, &data, &by_column, random(seed, tree)).grow();
        let trees: Vec<GrownTree> = (0..self.trees).into_par_iter().map(grow).collect();
        let base = vec![0.0; outputs(data.classes.len())];
        Ok(Model::Trees(Box::new(Trees::new(&trees, &data.columns, base, Link::Shares))))
    }
}

/// A leaf that may yet be split.
struct PendingNode {
    index: usize,
    /// Its part of the grower's `order`.
    range: Range<usize>,
    counts: ClassCounts,
    depth: usize,
}

struct Grower<'a> {
    settings: &'a Forest,
    data: &'a Dataset<'a>,
    by_column: &'a Rows,
    random: Pcg64Mcg,
    samples: Vec<Sample>,
    /// The sampled rows. Each node owns a range of them.
    order: Vec<u32>,
    /// Each row's index in `order`.
    positions: Vec<usize>,
    /// All slots; the drawn ones are shuffled to the end.
    slots: Vec<usize>,
    is_drawn: Vec<bool>,
    /// For each slot, the node's entries, while it is being split.
    gathered: Vec<Vec<ColumnEntry>>,
}

impl<'a> Grower<'a> {
    fn new(
        settings: &'a Forest,
        data: &'a Dataset,
        by_column: &'a Rows,
        mut random: Pcg64Mcg,
    ) -> Self {
        let (rows, columns) = (data.rows.len(), by_column.len());
        let weighted_rows: Vec<usize> = (0..rows).filter(|&row| data.weights[row] > 0.0).collect();
        let mut samples: Vec<Sample> =
            data.labels.iter().map(|&label| Sample { label, weight: 0.0 }).collect();
        for &row in &weighted_rows {
            let drawn = if settings.bootstrap {
                weighted_rows[random.random_range(0..weighted_rows.len())]
            } else {
                row
            };
            samples[drawn].weight += data.weights[drawn];
        }
        let order: Vec<u32> =
            (0..rows as u32).filter(|&row| samples[row as usize].weight > 0.0).collect();
        let mut positions = vec![NOT_SAMPLED; rows];
        for (position, &row) in order.iter().enumerate() {
            positions[row as usize] = position;
        }
        Self {
            settings,
            data,
            by_column,
            random,
            samples,
            order,
            positions,
            slots: (0..columns).collect(),
            is_drawn: vec![false; columns],
            gathered: vec![Vec::new(); columns],
        }
    }

    fn grow(mut self) -> GrownTree {
        let mut counts = ClassCounts::new(self.data.classes.len());
        for &row in &self.order {
            counts.add(self.samples[row as usize]);
        }
        let mut tree = vec![self.leaf(&counts)];
        let mut pending =
            vec![PendingNode { index: 0, range: 0..self.order.len(), counts, depth: 0 }];
        while let Some(PendingNode { index, range, counts, depth }) = pending.pop() {
            if counts.is_pure()
                || counts.rows < 2 * self.settings.min_leaf
                || Some(depth) == self.settings.depth
            {
                continue;
            }
            let Some((split, entries)) = self.choose(&range, &counts) else { continue };
            tree[index].kind = GrownKind::Branch { split, children: [tree.len(), tree.len() + 1] };
            for (range, counts) in self.partition(range, counts, split, &entries) {
                tree.push(self.leaf(&counts));
                pending.push(PendingNode {
                    index: tree.len() - 1,
                    range,
                    counts,
                    depth: depth + 1,
                });
            }
        }
        tree
    }

    fn leaf(&self, counts: &ClassCounts) -> GrownNode {
        let total = counts.total();
        let classes = counts.weights.len();
        // Dividing by the number of trees here lets prediction take their mean by adding.
        let share = |weight: &f64| (weight / total / self.settings.trees as f64) as f32;
        let values = counts.weights[classes - outputs(classes)..].iter().map(share).collect();
        GrownNode { cover: total as f32, kind: GrownKind::Leaf(values) }
    }

    /// The best split among the drawn columns. If none of them splits the node, the first other one
    /// that does.
    fn choose(
        &mut self,
        range: &Range<usize>,
        counts: &ClassCounts,
    ) -> Option<(Split, Vec<ColumnEntry>)> {
        let columns = self.slots.len() as f64;
        let count =
            self.settings.column_share.map_or(columns.sqrt(), |share| share * columns).max(1.0)
                as usize;
        let drawn = self.slots.partial_shuffle(&mut self.random, count).0.to_vec();
        // Both ways find the same entries. Reading whole columns is cheaper near the root, and
        // reading the node's rows further down.
        let column_cost: usize = drawn.iter().map(|&slot| self.by_column.row(slot).len()).sum();
        let row_cost = range.len() * self.data.rows.entries().len() / self.data.rows.len();
        if column_cost < row_cost {
            self.gather_by_column(range, &drawn);
        } else {
            for &slot in &drawn {
                self.is_drawn[slot] = true;
            }
            self.gather_by_row(range, false);
            for &slot in &drawn {
                self.is_drawn[slot] = false;
            }
        }
        if let Some(found) = self.best_of(&drawn, counts, usize::MAX) {
            return Some(found);
        }
        let mut present = self.gather_by_row(range, true);
        present.shuffle(&mut self.random);
        self.best_of(&present, counts, 1)
    }

    fn gather_by_column(&mut self, range: &Range<usize>, drawn: &[usize]) {
        for &slot in drawn {
            for &(row, value) in self.by_column.row(slot) {
                if range.contains(&self.positions[row as usize]) {
                    self.gathered[slot].push(ColumnEntry { row, value });
                }
            }
        }
    }

    /// Returns the slots that it met.
    fn gather_by_row(&mut self, range: &Range<usize>, every_slot: bool) -> Vec<usize> {
        let mut met = Vec::new();
        for &row in &self.order[range.clone()] {
            for &(slot, value) in self.data.rows.row(row as usize) {
                let slot = slot as usize;
                if every_slot || self.is_drawn[slot] {
                    if self.gathered[slot].is_empty() {
                        met.push(slot);
                    }
                    self.gathered[slot].push(ColumnEntry { row, value });
                }
            }
        }
        met
    }

    /// Compares the first `limit` of the slots that can split the node, and clears what was
    /// gathered.
    fn best_of(
        &mut self,
        slots: &[usize],
        counts: &ClassCounts,
        limit: usize,
    ) -> Option<(Split, Vec<ColumnEntry>)> {
        let split = |&slot: &usize| {
            best_split(
                slot,
                &mut self.gathered[slot],
                &self.samples,
                counts,
                self.settings.min_leaf,
            )
        };
        let best =
            slots.iter().filter_map(split).take(limit).max_by(|a, b| a.gain.total_cmp(&b.gain));
        let found = best.map(|split| (split, std::mem::take(&mut self.gathered[split.slot])));
        for &slot in slots {
            self.gathered[slot].clear();
        }
        found
    }

    /// The left and right child. Only the rows that part from the zeros are moved.
    fn partition(
        &mut self,
        range: Range<usize>,
        mut stay: ClassCounts,
        split: Split,
        entries: &[ColumnEntry],
    ) -> [(Range<usize>, ClassCounts); 2] {
        let mut border = range.end;
        let mut parted = ClassCounts::new(stay.weights.len());
        for entry in entries {
            let goes_right = entry.value >= split.threshold;
            if goes_right == split.absent_goes_right {
                continue;
            }
            border -= 1;
            let row = entry.row as usize;
            let displaced = self.order[border] as usize;
            self.order.swap(self.positions[row], border);
            self.positions.swap(row, displaced);
            stay.remove(self.samples[row]);
            parted.add(self.samples[row]);
        }
        let with_zeros = (range.start..border, stay);
        let apart = (border..range.end, parted);
        if split.absent_goes_right { [apart, with_zeros] } else { [with_zeros, apart] }
    }
}
