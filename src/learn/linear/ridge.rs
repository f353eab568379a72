//! Conjugate gradients for ridge regression: minimises `|w|² + Σ cost · (score - sign)²`, with a
//! free intercept.

use super::problem::{Problem, add_row, dot, score};

const MAX_STEPS: usize = 500;

/// Stops when the residual of the normal equations is within the tolerance, as a share of the
/// first.
pub fn solve(problem: &Problem) -> Vec<f64> {
    let intercept = problem.columns;
    let costed_rows = || problem.rows.iter().zip(problem.costs);
    let mut weights = vec![0.0; intercept + 1];
    let total_cost: f64 = problem.costs.iter().sum();
    weights[intercept] = dot(problem.costs, &problem.signs) / total_cost;

    let mut residual = vec![0.0; weights.len()];
    let mut diagonal = vec![1.0; weights.len()];
    diagonal[intercept] = total_cost;
    for ((row, cost), sign) in costed_rows().zip(&problem.signs) {
        add_row(row, cost * (sign - weights[intercept]), &mut residual);
        row.iter().for_each(|&(column, value)| {
            diagonal[column as usize] += cost * f64::from(value).powi(2)
        });
    }
    let precondition = |residual: &[f64]| -> Vec<f64> {
        residual.iter().zip(&diagonal).map(|(r, d)| r / d).collect()
    };
    let mut direction = precondition(&residual);
    let mut size = dot(&residual, &direction);
    let goal = size * problem.tolerance.powi(2);
    for _ in 0..MAX_STEPS {
        if size <= goal.max(1e-24) {
            break;
        }
        let mut image = direction.clone();
        image[intercept] = 0.0;
        costed_rows()
            .for_each(|(row, cost)| add_row(row, cost * score(row, &direction), &mut image));
        let step = size / dot(&direction, &image);
        weights.iter_mut().zip(&direction).for_each(|(weight, along)| *weight += step * along);
        residual.iter_mut().zip(&image).for_each(|(left, along)| *left -= step * along);
        let steepest = precondition(&residual);
        let previous = std::mem::replace(&mut size, dot(&residual, &steepest));
        direction
            .iter_mut()
            .zip(steepest)
            .for_each(|(along, fresh)| *along = fresh + size / previous * *along);
    }
    weights
}
