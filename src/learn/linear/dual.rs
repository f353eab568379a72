//! Dual coordinate descent for an L2 penalty: minimises `|w|²/2 + Σ cost · loss`, with the
//! intercept in `w`.
//!
//! Each row has a dual variable `alpha`, and `w = Σ alpha · sign · row` holds throughout. So one
//! variable can be optimised at the cost of reading its row alone.

use rand::{Rng, seq::SliceRandom};

use super::problem::{Loss, Problem, add_row, dot, score};

const MAX_EPOCHS: usize = 500;
/// Shrinking: a row whose margin is beyond this and whose `alpha` is 0 is unlikely to become a
/// support vector, and is left out of the next epochs.
const SHRINKING_MARGIN: f64 = 1.2;
/// Rows that were left out are looked at again this often.
const FULL_EPOCH_EVERY: usize = 10;

/// What a visit to a row needs, kept together because rows are visited at random.
struct DualVariable {
    row: usize,
    sign: f64,
    cost: f64,
    squared_norm: f64,
    alpha: f64,
    /// For the logistic loss, `alpha = cost · sigmoid(logit)`.
    logit: f64,
}

/// Stops when the duality gap is within the tolerance, as a share of the objective.
pub fn solve(problem: &Problem, loss: Loss, mut random: impl Rng) -> Vec<f64> {
    let mut variables: Vec<DualVariable> = (0..problem.rows.len())
        .filter(|&row| problem.costs[row] > 0.0)
        .map(|row| DualVariable::new(problem, row))
        .collect();
    let mut weights = vec![0.0; problem.columns + 1];
    let mut active = variables.len();
    for epoch in 1..=MAX_EPOCHS {
        let is_full = active == variables.len();
        variables[..active].shuffle(&mut random);
        let mut gap = 0.0;
        let mut total_loss = 0.0;
        let mut kept = 0;
        for index in 0..active {
            let variable = &mut variables[index];
            let row = problem.rows.row(variable.row);
            let margin = variable.sign * score(row, &weights);
            if loss == Loss::SquaredHinge && variable.alpha == 0.0 && margin > SHRINKING_MARGIN {
                continue;
            }
            let old_alpha = variable.alpha;
            let row_loss = variable.cost * loss.value(margin);
            total_loss += row_loss;
            // Summed while the weights move, the gap is an estimate, but needs no pass of its own.
            gap += row_loss + variable.conjugate(loss) + old_alpha * margin;
            match loss {
                Loss::SquaredHinge => variable.update_for_hinge(margin),
                Loss::Logistic => variable.update_for_logistic(margin),
            }
            if variable.alpha != old_alpha {
                add_row(row, (variable.alpha - old_alpha) * variable.sign, &mut weights);
            }
            variables.swap(kept, index);
            kept += 1;
        }
        let has_converged = gap <= problem.tolerance * (total_loss + dot(&weights, &weights) / 2.0);
        // A small gap on the shrunk set says nothing of the rows left out.
        if has_converged && is_full {
            break;
        }
        active =
            if has_converged || epoch % FULL_EPOCH_EVERY == 0 { variables.len() } else { kept };
    }
    weights
}

impl DualVariable {
    fn new(problem: &Problem, row: usize) -> Self {
        let squares: f64 =
            problem.rows.row(row).iter().map(|&(_, value)| f64::from(value).powi(2)).sum();
        Self {
            row,
            sign: problem.signs[row],
            cost: problem.costs[row],
            // The intercept is the weight of a column of ones.
            squared_norm: 1.0 + squares,
            alpha: 0.0,
            // Its sigmoid is 0 to within rounding, which agrees with `alpha`.
            logit: -40.0,
        }
    }

    /// The row's term in the dual objective.
    fn conjugate(&self, loss: Loss) -> f64 {
        match loss {
            Loss::SquaredHinge => self.alpha * (self.alpha / (4.0 * self.cost) - 1.0),
            Loss::Logistic => self.alpha * self.logit - self.cost * loss.value(-self.logit),
        }
    }

    /// Moves `alpha` to its best value while the others stay. The dual is a parabola in it, so one
    /// Newton step, clipped at 0, is exact.
    fn update_for_hinge(&mut self, margin: f64) {
        let diagonal = 0.5 / self.cost;
        let gradient = margin - 1.0 + diagonal * self.alpha;
        self.alpha = (self.alpha - gradient / (self.squared_norm + diagonal)).max(0.0);
    }

    /// Moves `alpha` towards its best value while the others stay. Working on the logit keeps it
    /// between 0 and `cost`.
    fn update_for_logistic(&mut self, margin: f64) {
        let old_alpha = self.alpha;
        // Newton's method on an increasing function whose root lies between the old logit and
        // `-margin`. A step that would leave that bracket gives way to bisection.
        let mut low = self.logit.min(-margin);
        let mut high = self.logit.max(-margin);
        let mut logit = self.logit;
        let mut first_residual = None;
        for _ in 0..50 {
            let sigmoid = 1.0 / (1.0 + (-logit).exp());
            self.logit = logit;
            self.alpha = self.cost * sigmoid;
            let residual = logit + margin + self.squared_norm * (self.alpha - old_alpha);
            // A rough root will do, since the row is visited again in the next epoch.
            let first = *first_residual.get_or_insert(residual.abs().min(1.0));
            if residual.abs() <= 1e-9 + 0.01 * first {
                break;
            }
            if residual > 0.0 {
                high = logit;
            } else {
                low = logit;
            }
            let next = logit - residual / (1.0 + self.squared_norm * self.alpha * (1.0 - sigmoid));
            logit = if low < next && next < high { next } else { low.midpoint(high) };
        }
    }
}
