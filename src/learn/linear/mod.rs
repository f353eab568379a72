//! Linear learners: one weight for each column and class, each class trained against the rest.

mod dual;
mod lasso;
mod model;
mod problem;
mod ridge;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::LearnError;
use super::classifier::Model;
use super::dataset::Dataset;
use super::folds::random;
use super::learner::Leaf;
use super::link::{Link, class_of_output, outputs};
use super::settings::leaf_settings;
pub use model::Linear;
use problem::{Loss, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Penalty {
    L1,
    L2,
}

macro_rules! linear_settings {
    ($(#[$doc:meta])* $name:ident { $($own:tt)* }) => {
        leaf_settings! {
            $(#[$doc])*
            $name(min_rows = 1, max_columns = None) {
                scale: bool = true;
                tolerance: f64 = 1e-3, 1e-9 => 1.0;
                prune: f64 = 0.002, 0.0 => 1.0;
                $($own)*
            }
        }

        impl $name {
            fn linear_settings(&self) -> LinearSettings {
                LinearSettings {
                    scale: self.scale,
                    tolerance: self.tolerance,
                    prune: self.prune as f32,
                }
            }
        }
    };
}

linear_settings! {
    /// A linear support vector machine with the squared hinge loss.
    Svm {
        c: f64 = 0.1, 1e-6 => 1e6;
        penalty: Penalty = Penalty::L2;
        sharpness: f64 = 3.0, 0.01 => 100.0;
    }
}

linear_settings! {
    /// Logistic regression.
    Logistic {
        c: f64 = 1.0, 1e-6 => 1e6;
        penalty: Penalty = Penalty::L2;
    }
}

linear_settings! {
    /// Least squares on targets of -1 and 1.
    Ridge {
        alpha: f64 = 1.0, 1e-6 => 1e9;
        sharpness: f64 = 3.0, 0.01 => 100.0;
    }
}

impl Leaf for Svm {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let solver = Solver::Penalised(Loss::SquaredHinge, self.penalty);
        Ok(self.linear_settings().train(data, solver, self.c, Link::Softmax, self.sharpness, seed))
    }
}

impl Leaf for Logistic {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let solver = Solver::Penalised(Loss::Logistic, self.penalty);
        Ok(self.linear_settings().train(data, solver, self.c, Link::Sigmoids, 1.0, seed))
    }
}

impl Leaf for Ridge {
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError> {
        Ok(self.linear_settings().train(
            data,
            Solver::Ridge,
            1.0 / self.alpha,
            Link::Softmax,
            self.sharpness,
            seed,
        ))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Solver {
    Penalised(Loss, Penalty),
    Ridge,
}

struct LinearSettings {
    scale: bool,
    tolerance: f64,
    prune: f32,
}

impl LinearSettings {
    fn train(
        &self,
        mut data: Dataset,
        solver: Solver,
        c: f64,
        link: Link,
        sharpness: f64,
        seed: u64,
    ) -> Model {
        let divisors = data.rescale(self.scale);
        let columns = data.columns.len();
        let classes = data.classes.len();
        let costs: Vec<f64> = data.weights.iter().map(|&weight| c * f64::from(weight)).collect();
        let by_column = matches!(solver, Solver::Penalised(_, Penalty::L1))
            .then(|| lasso::by_column(&data.rows, columns));
        let solve = |output: usize| {
            let class = class_of_output(output, classes);
            let signs =
                data.labels.iter().map(|&label| if label == class { 1.0 } else { -1.0 }).collect();
            let problem = Problem {
                rows: &data.rows,
                columns,
                signs,
                costs: &costs,
                tolerance: self.tolerance,
            };
            let weights = match (solver, &by_column) {
                (Solver::Penalised(loss, _), Some(by_column)) => {
                    lasso::solve(&problem, by_column, loss, random(seed, output))
                }
                (Solver::Penalised(loss, _), None) => {
                    dual::solve(&problem, loss, random(seed, output))
                }
                (Solver::Ridge, _) => ridge::solve(&problem),
            };
            weights.into_iter().map(|weight| (weight * sharpness) as f32).collect()
        };
        let weights: Vec<Vec<f32>> = (0..outputs(classes)).into_par_iter().map(solve).collect();
        Model::Linear(Linear::new(&data, &weights, &divisors, self.prune, link))
    }
}
