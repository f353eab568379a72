//! Gradient-boosted trees, grown by hessboost.

use std::num::NonZeroUsize;

use hessboost::config::{GrowPolicy, MultiStrategy};
use hessboost::objective::Multiclass;
use hessboost::prelude::{DMatrix, Objective, RegLoss, Trainer, TrainingParams, TreeMethod};
use hessboost::tree::RegTree;
use serde::{Deserialize, Serialize};

use super::Trees;
use super::grown::{GrownKind, GrownNode, GrownTree, Split};
use crate::learn::classifier::Model;
use crate::learn::dataset::Dataset;
use crate::learn::learner::Leaf;
use crate::learn::link::Link;
use crate::learn::settings::leaf_settings;
use crate::learn::{LearnError, folds};

/// Early stopping holds out one of this many folds.
const STOPPING_FOLDS: usize = 8;
const DEFAULT_DEPTH: usize = 6;
const DEFAULT_LEAVES: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Growth {
    Depthwise,
    Leafwise,
    Symmetric,
}

leaf_settings! {
    /// Gradient-boosted trees.
    Boosting(min_rows = 5, max_columns = Some(2000)) {
        growth: Growth = Growth::Depthwise;
        rounds: usize = 200, 1.0 => 1e5;
        rate: f64 = 0.1, 1e-4 => 1.0;
        depth: Option<usize> = None, 1.0 => 64.0;
        leaves: Option<usize> = None, 2.0 => 65536.0;
        row_share: f64 = 1.0, 0.01 => 1.0;
        column_share: f64 = 1.0, 0.01 => 1.0;
        l1: f64 = 0.0, 0.0 => 1e6;
        l2: f64 = 1.0, 0.0 => 1e6;
        min_child_weight: f64 = 1.0, 0.0 => 1e6;
        bins: usize = 32, 2.0 => 256.0;
        early_stopping: Option<usize> = None, 1.0 => 1e5;
        /// One tree a round for all classes, in place of one for each.
        shared_trees: bool = false;
    }
}

impl Leaf for Boosting {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let parameters = self.parameters(data.classes.len(), seed)?;
        let patience = self.early_stopping.and_then(NonZeroUsize::new);
        let fold_of = patience.map(|_| folds(&data.source.documents, STOPPING_FOLDS, seed));
        let is_held_out = |row: usize| fold_of.as_ref().is_some_and(|fold_of| fold_of[row] == 0);
        let training = matrix(&data, |row| !is_held_out(row))?;
        let trainer = Trainer::new(&parameters, &training, self.rounds);
        let trained = match patience {
            Some(patience) => {
                let held_out = matrix(&data, is_held_out)?;
                trainer.eval(&held_out, "held out").early_stopping_rounds(patience).train()?
            }
            None => trainer.train()?,
        };
        let model = trained.model;
        let kept = model
            .best_iteration()
            .map_or(usize::MAX, |best| (best + 1) * model.trees_per_iteration());
        let trees: Vec<GrownTree> = model.trees().iter().take(kept).map(export).collect();
        let base = model.base_scores().to_vec();
        Ok(Model::Trees(Box::new(Trees::new(&trees, &data.columns, base, Link::Softmax))))
    }

    fn conflict(&self) -> Option<&'static str> {
        let unsuited = self.shared_trees
            || self.leaves.is_some()
            || self.depth.is_some_and(|depth| depth > 16);
        (self.growth == Growth::Symmetric && unsuited).then_some(
            "symmetric growth takes a `depth` up to 16, and neither `leaves` nor `shared_trees`",
        )
    }
}

impl Boosting {
    fn parameters(&self, classes: usize, seed: u64) -> Result<TrainingParams, LearnError> {
        let objective = match classes {
            2 => Objective::BinaryLogistic(RegLoss::default()),
            _ => Objective::Softprob(Multiclass::new(classes)?),
        };
        let (policy, depth, leaves) = match self.growth {
            Growth::Depthwise => {
                (GrowPolicy::DepthWise, self.depth.or(Some(DEFAULT_DEPTH)), self.leaves)
            }
            Growth::Leafwise => {
                (GrowPolicy::LossGuide, self.depth, self.leaves.or(Some(DEFAULT_LEAVES)))
            }
            Growth::Symmetric => (GrowPolicy::Symmetric, self.depth.or(Some(DEFAULT_DEPTH)), None),
        };
        let is_shared = self.shared_trees && classes > 2;
        let mut builder = TrainingParams::builder()
            .objective(objective)
            .tree_method(TreeMethod::Hist)
            .grow_policy(policy)
            .multi_strategy(if is_shared {
                MultiStrategy::MultiOutputTree
            } else {
                MultiStrategy::OneOutputPerTree
            })
            .eta(self.rate)
            .subsample(self.row_share)
            .colsample_bytree(self.column_share)
            .alpha(self.l1)
            .lambda(self.l2)
            .min_child_weight(self.min_child_weight)
            .max_bin(self.bins)
            .seed(seed)
            .unlimited_depth();
        if let Some(depth) = depth {
            builder = builder.max_depth(depth);
        }
        if let Some(leaves) = leaves {
            builder = builder.max_leaves(leaves);
        }
        Ok(builder.build()?)
    }
}

fn matrix(data: &Dataset, keep: impl Fn(usize) -> bool) -> Result<DMatrix, LearnError> {
    // hessboost never splits on a sparse column that holds one value only, so an almost weightless
    // first row gives each column a second.
    let columns = data.columns.len();
    let mut slots: Vec<u32> = (0..columns as u32).collect();
    let mut values = vec![0.0; columns];
    let mut starts = vec![0, columns];
    let mut labels = vec![0.0];
    let mut weights = vec![1e-6];
    for index in (0..data.rows.len()).filter(|&index| keep(index)) {
        slots.extend(data.rows.row(index).iter().map(|entry| entry.0));
        values.extend(data.rows.row(index).iter().map(|entry| entry.1));
        starts.push(slots.len());
        labels.push(data.labels[index] as f32);
        weights.push(data.weights[index]);
    }
    Ok(DMatrix::from_csr(starts, slots, values, columns)?
        .with_labels(&labels)?
        .with_weights(&weights)?)
}

fn export(tree: &RegTree) -> GrownTree {
    let nodes = tree.nodes().iter().enumerate().map(|(index, node)| {
        let kind = if !node.is_leaf() {
            let split = Split {
                slot: node.split_feature as usize,
                threshold: node.split_cond,
                absent_goes_right: !node.default_left,
                gain: node.split_gain,
            };
            GrownKind::Branch { split, children: [node.left as usize, node.right as usize] }
        } else if tree.is_vector_leaf() {
            GrownKind::Leaf(tree.leaf_vector(index).to_vec())
        } else {
            GrownKind::Leaf(vec![node.leaf_value])
        };
        GrownNode { cover: node.sum_hess, kind }
    });
    nodes.collect()
}
