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
        for &(column, value) in row {
            diagonal[column as usize] += cost * f64::from(value).powi(2);
        }
    }
    // Dividing by the diagonal evens out rare and frequent columns, which saves steps.
    let precondition = |residual: &[f64]| -> Vec<f64> {
        residual.iter().zip(&diagonal).map(|(r, d)| r / d).collect()
    };
    let mut direction = precondition(&residual);
    let mut residual_norm = dot(&residual, &direction);
    let goal = residual_norm * problem.tolerance.powi(2);
    for _ in 0..MAX_STEPS {
        if residual_norm <= goal.max(1e-24) {
            break;
        }
        // The matrix of the normal equations is never formed, only its product with the direction.
        // The penalty adds the identity to it, except for the intercept.
        let mut product = direction.clone();
        product[intercept] = 0.0;
        for (row, cost) in costed_rows() {
            add_row(row, cost * score(row, &direction), &mut product);
        }
        let step = residual_norm / dot(&direction, &product);
        for (weight, along) in weights.iter_mut().zip(&direction) {
            *weight += step * along;
        }
        for (left, along) in residual.iter_mut().zip(&product) {
            *left -= step * along;
        }
        let preconditioned = precondition(&residual);
        let next_norm = dot(&residual, &preconditioned);
        let beta = next_norm / residual_norm;
        for (along, steepest) in direction.iter_mut().zip(preconditioned) {
            *along = steepest + beta * *along;
        }
        residual_norm = next_norm;
    }
    weights
}
