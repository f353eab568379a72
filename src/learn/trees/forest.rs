//! A random forest: deep trees on bootstrap samples, with a fresh draw of columns at each node.

use std::ops::Range;

use rand::{Rng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::Trees;
use super::grown::{Grown, GrownNode, GrownTree, Split};
use super::split::{Entry, Sample, Tally, best_split};
use crate::learn::classifier::Model;
use crate::learn::dataset::Dataset;
use crate::learn::folds::random;
use crate::learn::learner::Leaf;
use crate::learn::link::{Link, outputs};
use crate::learn::settings::leaf_settings;
use crate::learn::{LearnError, Rows};

const NOWHERE: usize = usize::MAX;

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

struct Grower<'a> {
    settings: &'a Forest,
    data: &'a Dataset<'a>,
    by_column: &'a Rows,
    random: Pcg64Mcg,
    samples: Vec<Sample>,
    /// The sampled rows. Each node owns a range of them.
    order: Vec<u32>,
    /// Each row's index in `order`.
    places: Vec<usize>,
    /// All slots; the drawn ones are shuffled to the end.
    slots: Vec<usize>,
    is_drawn: Vec<bool>,
    /// For each slot, the node's entries, while it is being split.
    gathered: Vec<Vec<Entry>>,
}

impl<'a> Grower<'a> {
    fn new(
        settings: &'a Forest,
        data: &'a Dataset,
        by_column: &'a Rows,
        mut random: Pcg64Mcg,
    ) -> Self {
        let (rows, columns) = (data.rows.len(), by_column.len());
        let weighty: Vec<usize> = (0..rows).filter(|&row| data.weights[row] > 0.0).collect();
        let mut samples: Vec<Sample> =
            data.labels.iter().map(|&label| Sample { label, weight: 0.0 }).collect();
        for &row in &weighty {
            let drawn = if settings.bootstrap {
                weighty[random.random_range(0..weighty.len())]
            } else {
                row
            };
            samples[drawn].weight += data.weights[drawn];
        }
        let order: Vec<u32> =
            (0..rows as u32).filter(|&row| samples[row as usize].weight > 0.0).collect();
        let mut places = vec![NOWHERE; rows];
        order.iter().enumerate().for_each(|(place, &row)| places[row as usize] = place);
        let (slots, is_drawn, gathered) =
            ((0..columns).collect(), vec![false; columns], vec![Vec::new(); columns]);
        Self {
            settings,
            data,
            by_column,
            random,
            samples,
            order,
            places,
            slots,
            is_drawn,
            gathered,
        }
    }

    fn grow(mut self) -> GrownTree {
        let mut tally = Tally::new(self.data.classes.len());
        self.order.iter().for_each(|&row| tally.add(self.samples[row as usize]));
        let mut tree = vec![self.leaf(&tally)];
        let mut open = vec![(0, 0..self.order.len(), tally, 0)];
        while let Some((index, range, tally, depth)) = open.pop() {
            if tally.is_pure()
                || tally.rows < 2 * self.settings.min_leaf
                || Some(depth) == self.settings.depth
            {
                continue;
            }
            let Some((split, entries)) = self.choose(&range, &tally) else { continue };
            tree[index].kind = Grown::Branch { split, children: [tree.len(), tree.len() + 1] };
            for (range, tally) in self.partition(range, tally, split, &entries) {
                tree.push(self.leaf(&tally));
                open.push((tree.len() - 1, range, tally, depth + 1));
            }
        }
        tree
    }

    fn leaf(&self, tally: &Tally) -> GrownNode {
        let (total, classes) = (tally.total(), tally.weights.len());
        let share = |weight: &f64| (weight / total / self.settings.trees as f64) as f32;
        let values = tally.weights[classes - outputs(classes)..].iter().map(share).collect();
        GrownNode { cover: total as f32, kind: Grown::Leaf(values) }
    }

    /// The best split among the drawn columns. If none of them splits the node, the first other one
    /// that does.
    fn choose(&mut self, range: &Range<usize>, tally: &Tally) -> Option<(Split, Vec<Entry>)> {
        let columns = self.slots.len() as f64;
        let count =
            self.settings.column_share.map_or(columns.sqrt(), |share| share * columns).max(1.0)
                as usize;
        let drawn = self.slots.partial_shuffle(&mut self.random, count).0.to_vec();
        let column_cost: usize = drawn.iter().map(|&slot| self.by_column.row(slot).len()).sum();
        if column_cost < range.len() * self.data.rows.entries().len() / self.data.rows.len() {
            self.gather_by_column(range, &drawn);
        } else {
            drawn.iter().for_each(|&slot| self.is_drawn[slot] = true);
            self.gather_by_row(range, false);
            drawn.iter().for_each(|&slot| self.is_drawn[slot] = false);
        }
        self.best_of(&drawn, tally, usize::MAX).or_else(|| {
            let mut present = self.gather_by_row(range, true);
            present.shuffle(&mut self.random);
            self.best_of(&present, tally, 1)
        })
    }

    fn gather_by_column(&mut self, range: &Range<usize>, drawn: &[usize]) {
        for &slot in drawn {
            let within = self
                .by_column
                .row(slot)
                .iter()
                .filter(|entry| range.contains(&self.places[entry.0 as usize]));
            self.gathered[slot].extend(within.map(|&(row, value)| Entry { row, value }));
        }
    }

    /// Returns the slots that it met.
    fn gather_by_row(&mut self, range: &Range<usize>, every_slot: bool) -> Vec<usize> {
        let mut met = Vec::new();
        for &row in &self.order[range.clone()] {
            for &(slot, value) in self.data.rows.row(row as usize) {
                let slot = slot as usize;
                if every_slot || self.is_drawn[slot] {
                    met.extend(self.gathered[slot].is_empty().then_some(slot));
                    self.gathered[slot].push(Entry { row, value });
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
        tally: &Tally,
        limit: usize,
    ) -> Option<(Split, Vec<Entry>)> {
        let split = |&slot: &usize| {
            best_split(slot, &mut self.gathered[slot], &self.samples, tally, self.settings.min_leaf)
        };
        let best =
            slots.iter().filter_map(split).take(limit).max_by(|a, b| a.gain.total_cmp(&b.gain));
        let found = best.map(|split| (split, std::mem::take(&mut self.gathered[split.slot])));
        slots.iter().for_each(|&slot| self.gathered[slot].clear());
        found
    }

    /// The left and right child. Only the rows that part from the zeros are moved.
    fn partition(
        &mut self,
        range: Range<usize>,
        mut stay: Tally,
        split: Split,
        entries: &[Entry],
    ) -> [(Range<usize>, Tally); 2] {
        let (mut border, mut parted) = (range.end, Tally::new(stay.weights.len()));
        for entry in entries
            .iter()
            .filter(|entry| (entry.value >= split.threshold) != split.absent_goes_right)
        {
            border -= 1;
            let (row, displaced) = (entry.row as usize, self.order[border] as usize);
            self.order.swap(self.places[row], border);
            self.places.swap(row, displaced);
            stay.remove(self.samples[row]);
            parted.add(self.samples[row]);
        }
        let (with_zeros, apart) = ((range.start..border, stay), (border..range.end, parted));
        if split.absent_goes_right { [apart, with_zeros] } else { [with_zeros, apart] }
    }
}
