//! A proximal Newton method for an L1 penalty: minimises `|w|₁ + Σ cost · loss`, with the intercept
//! in `w`.

use rand::{Rng, seq::SliceRandom};

use super::problem::{Loss, Problem};
use crate::learn::{Row, Rows};

const MAX_STEPS: usize = 100;
const MAX_SWEEPS: usize = 30;

/// The columns, and then one of ones for the intercept.
pub fn by_column(rows: &Rows, columns: usize) -> Rows {
    let mut transposed = rows.transposed(columns);
    transposed.push_entries((0..rows.len() as u32).map(|row| (row, 1.0)));
    transposed
}

/// A row in the quadratic model of the loss.
#[derive(Clone, Copy, Default)]
struct RowDerivatives {
    gradient: f32,
    curvature: f32,
}

/// A weight that the current Newton step may move.
struct Coordinate {
    column: usize,
    curvature: f64,
    /// Its best value so far in the quadratic model.
    target: f64,
}

/// Stops when the optimality conditions are broken by a small share of what they were at the start.
pub fn solve(problem: &Problem, by_column: &Rows, loss: Loss, mut random: impl Rng) -> Vec<f64> {
    let rows = problem.rows.len();
    let positives = problem.signs.iter().filter(|&&sign| sign > 0.0).count();
    // Fitting the intercept alone removes most of the first violation when one class is rare.
    let tolerance =
        problem.tolerance * 2.0 * positives.min(rows - positives).max(1) as f64 / rows as f64;
    let mut weights = vec![0.0; by_column.len()];
    let mut scores = vec![0.0; rows];
    let mut first_violation = None;
    for _ in 0..MAX_STEPS {
        let mut derivatives = row_derivatives(problem, loss, &scores);
        let (mut active, total_violation) = active_coordinates(by_column, &derivatives, &weights);
        if total_violation <= tolerance * *first_violation.get_or_insert(total_violation) {
            break;
        }
        for _ in 0..MAX_SWEEPS {
            active.shuffle(&mut random);
            if sweep(by_column, &mut active, &mut derivatives) <= 0.2 * total_violation {
                break;
            }
        }
        if !line_search(problem, by_column, loss, &active, &mut weights, &mut scores) {
            break;
        }
    }
    weights
}

fn row_derivatives(problem: &Problem, loss: Loss, scores: &[f64]) -> Vec<RowDerivatives> {
    let mut derivatives = Vec::with_capacity(scores.len());
    for ((score, sign), cost) in scores.iter().zip(&problem.signs).zip(problem.costs) {
        let (gradient, curvature) = loss.derivatives(sign * score);
        derivatives.push(RowDerivatives {
            gradient: (cost * sign * gradient) as f32,
            curvature: (cost * curvature) as f32,
        });
    }
    derivatives
}

fn gradient(column: Row, derivatives: &[RowDerivatives]) -> f64 {
    column.iter().map(|&(row, value)| f64::from(value * derivatives[row as usize].gradient)).sum()
}

/// How far 0 is from being a subgradient of the objective in this weight.
fn violation(weight: f64, gradient: f64) -> f64 {
    if weight == 0.0 { (gradient.abs() - 1.0).max(0.0) } else { (gradient + weight.signum()).abs() }
}

/// The weights that are not 0 or ought not to be, and the sum of all violations.
fn active_coordinates(
    by_column: &Rows,
    derivatives: &[RowDerivatives],
    weights: &[f64],
) -> (Vec<Coordinate>, f64) {
    let mut active = Vec::new();
    let mut total = 0.0;
    for (column, (entries, &weight)) in by_column.iter().zip(weights).enumerate() {
        let violation = violation(weight, gradient(entries, derivatives));
        total += violation;
        if weight != 0.0 || violation > 0.0 {
            let terms = entries.iter().map(|&(row, value)| {
                f64::from(value * value * derivatives[row as usize].curvature)
            });
            active.push(Coordinate {
                column,
                curvature: terms.sum::<f64>() + 1e-9,
                target: weight,
            });
        }
    }
    (active, total)
}

/// One pass of coordinate descent on the quadratic model. Returns the violations that it met.
fn sweep(by_column: &Rows, active: &mut [Coordinate], derivatives: &mut [RowDerivatives]) -> f64 {
    let mut total = 0.0;
    for coordinate in active {
        let entries = by_column.row(coordinate.column);
        let gradient = gradient(entries, derivatives);
        total += violation(coordinate.target, gradient);
        let unpenalised = coordinate.target - gradient / coordinate.curvature;
        // Soft thresholding, which is what makes weights exactly 0.
        let shrunk =
            unpenalised.signum() * (unpenalised.abs() - 1.0 / coordinate.curvature).max(0.0);
        // Where the curvature is next to 0, the step would have no bound.
        let target = shrunk.clamp(coordinate.target - 10.0, coordinate.target + 10.0);
        let change = (target - coordinate.target) as f32;
        coordinate.target = target;
        if change != 0.0 {
            for &(row, value) in entries {
                let of_row = &mut derivatives[row as usize];
                of_row.gradient += change * value * of_row.curvature;
            }
        }
    }
    total
}

/// Halves the step until the objective falls. Returns whether it did.
fn line_search(
    problem: &Problem,
    by_column: &Rows,
    loss: Loss,
    active: &[Coordinate],
    weights: &mut [f64],
    scores: &mut [f64],
) -> bool {
    let mut changes = vec![0.0; scores.len()];
    for coordinate in active {
        let change = coordinate.target - weights[coordinate.column];
        for &(row, value) in by_column.row(coordinate.column) {
            changes[row as usize] += change * f64::from(value);
        }
    }
    let moved = |weight: f64, target: f64, step: f64| weight * (1.0 - step) + target * step;
    let objective = |step: f64| {
        let row_loss = |row: usize| {
            problem.costs[row]
                * loss.value(problem.signs[row] * (scores[row] + step * changes[row]))
        };
        let penalty: f64 =
            active.iter().map(|each| moved(weights[each.column], each.target, step).abs()).sum();
        penalty + (0..scores.len()).map(row_loss).sum::<f64>()
    };
    let start = objective(0.0);
    let Some(step) =
        (0..20).map(|halvings| 0.5_f64.powi(halvings)).find(|&step| objective(step) < start)
    else {
        return false;
    };
    for &Coordinate { column, target, .. } in active {
        weights[column] = moved(weights[column], target, step);
    }
    for (score, change) in scores.iter_mut().zip(changes) {
        *score += step * change;
    }
    true
}
