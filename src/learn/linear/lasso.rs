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
struct Local {
    slope: f32,
    curvature: f32,
}

struct Coordinate {
    column: usize,
    curvature: f64,
    target: f64,
}

/// Stops when the optimality conditions are broken by a small share of what they were at the start.
pub fn solve(problem: &Problem, by_column: &Rows, loss: Loss, mut random: impl Rng) -> Vec<f64> {
    let rows = problem.rows.len();
    let positives = problem.signs.iter().filter(|&&sign| sign > 0.0).count();
    // Fitting the intercept alone removes most of the first violation when one class is rare.
    let tolerance =
        problem.tolerance * 2.0 * positives.min(rows - positives).max(1) as f64 / rows as f64;
    let (mut weights, mut scores) = (vec![0.0; by_column.len()], vec![0.0; rows]);
    let mut first_violation = None;
    for _ in 0..MAX_STEPS {
        let local = |row: usize| {
            let (slope, curvature) = loss.derivatives(problem.signs[row] * scores[row]);
            let cost = problem.costs[row];
            Local {
                slope: (cost * problem.signs[row] * slope) as f32,
                curvature: (cost * curvature) as f32,
            }
        };
        let mut locals: Vec<Local> = (0..rows).map(local).collect();
        let (mut active, total_violation) = active_coordinates(by_column, &locals, &weights);
        if total_violation <= tolerance * *first_violation.get_or_insert(total_violation) {
            break;
        }
        for _ in 0..MAX_SWEEPS {
            active.shuffle(&mut random);
            if sweep(by_column, &mut active, &mut locals) <= 0.2 * total_violation {
                break;
            }
        }
        if !step_towards(problem, by_column, loss, &active, &mut weights, &mut scores) {
            break;
        }
    }
    weights
}

fn slope(column: Row, locals: &[Local]) -> f64 {
    column.iter().map(|&(row, value)| f64::from(value * locals[row as usize].slope)).sum()
}

fn violation(weight: f64, slope: f64) -> f64 {
    if weight == 0.0 { (slope.abs() - 1.0).max(0.0) } else { (slope + weight.signum()).abs() }
}

/// The weights that are not 0 or ought not to be, and the sum of all violations.
fn active_coordinates(
    by_column: &Rows,
    locals: &[Local],
    weights: &[f64],
) -> (Vec<Coordinate>, f64) {
    let (mut active, mut total) = (Vec::new(), 0.0);
    for (column, (entries, &weight)) in by_column.iter().zip(weights).enumerate() {
        let violation = violation(weight, slope(entries, locals));
        total += violation;
        if weight != 0.0 || violation > 0.0 {
            let terms = entries
                .iter()
                .map(|&(row, value)| f64::from(value * value * locals[row as usize].curvature));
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
fn sweep(by_column: &Rows, active: &mut [Coordinate], locals: &mut [Local]) -> f64 {
    let mut total = 0.0;
    for coordinate in active {
        let entries = by_column.row(coordinate.column);
        let slope = slope(entries, locals);
        total += violation(coordinate.target, slope);
        let free = coordinate.target - slope / coordinate.curvature;
        let shrunk = free.signum() * (free.abs() - 1.0 / coordinate.curvature).max(0.0);
        let target = shrunk.clamp(coordinate.target - 10.0, coordinate.target + 10.0);
        let change = (target - std::mem::replace(&mut coordinate.target, target)) as f32;
        if change != 0.0 {
            for &(row, value) in entries {
                let local = &mut locals[row as usize];
                local.slope += change * value * local.curvature;
            }
        }
    }
    total
}

/// Halves the step until the objective falls. Returns whether it did.
fn step_towards(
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
        by_column
            .row(coordinate.column)
            .iter()
            .for_each(|&(row, value)| changes[row as usize] += change * f64::from(value));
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
    active
        .iter()
        .for_each(|each| weights[each.column] = moved(weights[each.column], each.target, step));
    scores.iter_mut().zip(changes).for_each(|(score, change)| *score += step * change);
    true
}
