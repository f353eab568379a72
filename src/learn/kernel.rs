//! A support vector machine with a kernel, solved by linfa. Its time and memory grow with the
//! square of the rows.

use linfa::composing::platt_scaling::{Platt, platt_newton_method};
use linfa::{ParamGuard, traits::Fit};
use ndarray::{Array1, Array2, Axis};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::blob::Blob;
use super::classifier::{Model, Scorer};
use super::columns::Columns;
use super::dataset::Dataset;
use super::folds::{folds, random};
use super::learner::Leaf;
use super::link::{Link, class_of_output, outputs};
use super::quantised::all_finite;
use super::scratch::with_zeros;
use super::settings::leaf_settings;
use super::{LearnError, Row};

const MAX_ROWS: usize = 8000;
/// Platt's sigmoid is fitted to margins from this many folds.
const PLATT_FOLDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KernelKind {
    Rbf,
    Linear,
    Polynomial,
}

leaf_settings! {
    /// A kernel SVM with Platt scaling, each class against the rest.
    KernelSvm(min_rows = 1, max_columns = Some(1000)) {
        kernel: KernelKind = KernelKind::Rbf;
        c: f64 = 1.0, 1e-6 => 1e4;
        gamma: Option<f64> = None, 1e-9 => 1e3;
        degree: usize = 2, 1.0 => 5.0;
        scale: bool = true;
        /// Learns from this many rows, drawn at random.
        sample: Option<usize> = None, 2.0 => MAX_ROWS as f64;
    }
}

impl Leaf for KernelSvm {
    fn check_size(&self, rows: usize) -> Result<(), LearnError> {
        if self.sample.is_none() && rows > MAX_ROWS {
            return Err(LearnError::TooManyRows { rows, limit: MAX_ROWS });
        }
        Ok(())
    }

    fn train(&self, mut data: Dataset, seed: u64) -> Result<Model, LearnError> {
        let mut chosen: Vec<usize> =
            (0..data.rows.len()).filter(|&row| data.weights[row] > 0.0).collect();
        chosen.shuffle(&mut random(seed, 0));
        chosen.truncate(self.sample.unwrap_or(MAX_ROWS));
        chosen.sort_unstable();
        let (points, factors) = self.points(&mut data, &chosen);
        let documents: Vec<u32> = chosen.iter().map(|&row| data.source.documents[row]).collect();
        let fold_of = folds(&documents, PLATT_FOLDS, seed);
        let weights: Vec<f64> = chosen.iter().map(|&row| f64::from(data.weights[row])).collect();
        let classes = data.classes.len();
        // One class at a time: each holds a matrix of all pairs of rows.
        let mut machines = Vec::new();
        for output in 0..outputs(classes) {
            let class = class_of_output(output, classes);
            let targets = chosen.iter().map(|&row| data.labels[row] == class).collect();
            let problem =
                KernelProblem { settings: self, points: &points, targets, weights: &weights };
            machines.push(problem.calibrated(&fold_of)?);
        }
        let is_support =
            |&point: &usize| machines.iter().any(|(coefficients, _)| coefficients[point] != 0.0);
        let supports: Vec<usize> = (0..chosen.len()).filter(is_support).collect();
        let vectors = points.select(Axis(0), &supports);
        Ok(Model::Kernel(Box::new(Kernel {
            kind: self.kernel,
            degree: self.degree as u8,
            columns: data.columns,
            factors,
            vectors: vectors.t().iter().map(|&value| value as f32).collect(),
            squared_norms: vectors.outer_iter().map(|vector| vector.dot(&vector) as f32).collect(),
            coefficients: machines
                .iter()
                .flat_map(|(all, _)| supports.iter().map(|&point| all[point] as f32))
                .collect(),
            intercepts: machines.iter().map(|&(_, intercept)| intercept as f32).collect(),
        })))
    }
}

impl KernelSvm {
    /// The chosen rows as a dense matrix, and what each column was multiplied by. The factors take
    /// in `gamma`.
    fn points(&self, data: &mut Dataset, chosen: &[usize]) -> (Array2<f64>, Blob<f32>) {
        let divisors = data.rescale(self.scale);
        let mut points = Array2::zeros((chosen.len(), data.columns.len()));
        for (point, &row) in chosen.iter().enumerate() {
            for &(slot, value) in data.rows.row(row) {
                points[(point, slot as usize)] = f64::from(value);
            }
        }
        let by_variance = || 1.0 / (points.ncols() as f64 * points.var(0.0)).max(1e-3);
        let factor = if self.kernel == KernelKind::Linear {
            1.0
        } else {
            self.gamma.unwrap_or_else(by_variance).sqrt()
        };
        (points * factor, divisors.iter().map(|divisor| factor as f32 / divisor).collect())
    }
}

/// One class against the rest.
struct KernelProblem<'a> {
    settings: &'a KernelSvm,
    points: &'a Array2<f64>,
    targets: Array1<bool>,
    weights: &'a [f64],
}

impl KernelProblem<'_> {
    /// Gives nothing if the rows are all on one side. linfa takes one cost for each side, so
    /// weights are averaged.
    fn solve(&self, rows: &[usize]) -> Result<Option<linfa_svm::Svm<f64, bool>>, LearnError> {
        let cost = |side: bool| {
            let weights: Array1<f64> = rows
                .iter()
                .filter(|&&row| self.targets[row] == side)
                .map(|&row| self.weights[row])
                .collect();
            weights.mean().map(|mean| self.settings.c * mean)
        };
        let (Some(positive), Some(negative)) = (cost(true), cost(false)) else { return Ok(None) };
        let parameters =
            linfa_svm::Svm::<f64, bool>::params().eps(1e-3).pos_neg_weights(positive, negative);
        let parameters = match self.settings.kernel {
            KernelKind::Rbf => parameters.gaussian_kernel(1.0),
            KernelKind::Linear => parameters.polynomial_kernel(0.0, 1.0),
            KernelKind::Polynomial => {
                parameters.polynomial_kernel(1.0, self.settings.degree as f64)
            }
        };
        let data = linfa::Dataset::new(
            self.points.select(Axis(0), rows),
            self.targets.select(Axis(0), rows),
        );
        parameters.fit(&data).map(Some).map_err(failure)
    }

    /// A coefficient for each point and an intercept, which together give a logit.
    fn calibrated(&self, fold_of: &[usize]) -> Result<(Vec<f64>, f64), LearnError> {
        let all: Vec<usize> = (0..self.targets.len()).collect();
        let Some(whole) = self.solve(&all)? else {
            return Ok((vec![0.0; all.len()], if self.targets[0] { 10.0 } else { -10.0 }));
        };
        let mut margins = Array1::zeros(all.len());
        for fold in 0..PLATT_FOLDS {
            let (held_out, rest): (Vec<usize>, Vec<usize>) =
                all.iter().partition(|&&row| fold_of[row] == fold);
            let partial = self.solve(&rest)?;
            let machine = partial.as_ref().unwrap_or(&whole);
            for row in held_out {
                margins[row] = machine.weighted_sum(&self.points.row(row)) - machine.rho;
            }
        }
        let platt = Platt::<f64, ()>::params().check().map_err(failure)?;
        // The fit fails to converge only on margins that say next to nothing; they are then used as
        // they are.
        let (slope, offset) =
            platt_newton_method(margins.view(), self.targets.view(), &platt).unwrap_or((-1.0, 0.0));
        Ok((whole.alpha.iter().map(|alpha| -slope * alpha).collect(), slope * whole.rho - offset))
    }
}

fn failure(error: impl ToString) -> LearnError {
    LearnError::Solver { learner: "kernel_svm", reason: error.to_string() }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kernel {
    kind: KernelKind,
    degree: u8,
    columns: Columns,
    factors: Blob<f32>,
    /// For each column, its value in each support vector.
    vectors: Blob<f32>,
    squared_norms: Blob<f32>,
    /// For each output, one for each support vector.
    coefficients: Blob<f32>,
    intercepts: Vec<f32>,
}

impl Kernel {
    /// One line of a matrix that has a number for each support vector.
    fn of_supports<'a>(&self, values: &'a [f32], line: usize) -> &'a [f32] {
        &values[line * self.squared_norms.len()..][..self.squared_norms.len()]
    }

    /// Turns zeros into the kernel of the row and each support vector.
    fn evaluate_kernels(&self, row: Row, kernels: &mut [f32]) {
        let mut norm = 0.0;
        for (slot, value) in self.columns.read(row) {
            let value = value * self.factors[slot];
            norm += value * value;
            for (product, other) in kernels.iter_mut().zip(self.of_supports(&self.vectors, slot)) {
                *product += value * other;
            }
        }
        for (product, other_norm) in kernels.iter_mut().zip(self.squared_norms.iter()) {
            *product = match self.kind {
                // `-|x - y|²`, expanded so that only the row's own columns are visited.
                KernelKind::Rbf => (2.0 * *product - norm - other_norm).exp(),
                KernelKind::Linear => *product,
                KernelKind::Polynomial => (*product + 1.0).powi(self.degree.into()),
            };
        }
    }
}

impl Scorer for Kernel {
    fn is_sound(&self, columns: usize, classes: usize) -> bool {
        let supports = self.squared_norms.len();
        self.columns.fits(columns)
            && self.factors.len() == self.columns.len()
            && supports.checked_mul(self.columns.len()) == Some(self.vectors.len())
            && supports.checked_mul(outputs(classes)) == Some(self.coefficients.len())
            && self.intercepts.len() == outputs(classes)
            && all_finite(&self.intercepts)
            && all_finite(&self.coefficients)
    }

    fn score(&self, rows: &[Row], classes: usize, out: &mut [f32]) {
        for (row, scores) in rows.iter().zip(out.chunks_mut(classes)) {
            with_zeros(self.squared_norms.len(), |kernels| {
                self.evaluate_kernels(row, kernels);
                for (output, intercept) in self.intercepts.iter().enumerate() {
                    let terms = kernels.iter().zip(self.of_supports(&self.coefficients, output));
                    scores[output] = intercept
                        + terms.map(|(kernel, coefficient)| kernel * coefficient).sum::<f32>();
                }
            });
            Link::Sigmoids.apply(scores);
        }
    }

    /// The size of the weights that the support vectors would give a linear model.
    fn importances(&self) -> Vec<(u32, f32)> {
        let weight = |slot: usize, output: usize| -> f32 {
            let terms = self
                .of_supports(&self.vectors, slot)
                .iter()
                .zip(self.of_supports(&self.coefficients, output));
            terms.map(|(value, coefficient)| value * coefficient).sum()
        };
        let importance =
            |slot: usize| (0..self.intercepts.len()).map(|output| weight(slot, output).abs()).sum();
        (0..self.columns.len()).map(|slot| (self.columns.column(slot), importance(slot))).collect()
    }
}
