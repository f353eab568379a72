//! Dual coordinate descent for an L2 penalty: minimises `|w|²/2 + Σ cost · loss`, with the
//! intercept in `w`.

use rand::{Rng, seq::SliceRandom};

use super::problem::{Loss, Problem, add_row, dot, score};

const MAX_PASSES: usize = 500;
/// Rows far beyond the hinge are passed over, but looked at again this often.
const FULL_PASS_EVERY: usize = 10;

/// What a visit to a row needs, kept together because rows are visited at random.
struct Variable {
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
    let variable = |row: usize| {
        let squared_norm =
            1.0 + problem.rows.row(row).iter().map(|entry| f64::from(entry.1).powi(2)).sum::<f64>();
        Variable {
            row,
            sign: problem.signs[row],
            cost: problem.costs[row],
            squared_norm,
            alpha: 0.0,
            logit: -40.0,
        }
    };
    let mut variables: Vec<Variable> =
        (0..problem.rows.len()).map(variable).filter(|each| each.cost > 0.0).collect();
    let mut weights = vec![0.0; problem.columns + 1];
    let mut active = variables.len();
    for pass in 1..=MAX_PASSES {
        let is_full = active == variables.len();
        variables[..active].shuffle(&mut random);
        let (mut gap, mut total_loss, mut kept) = (0.0, 0.0, 0);
        for index in 0..active {
            let variable = &mut variables[index];
            let row = problem.rows.row(variable.row);
            let margin = variable.sign * score(row, &weights);
            if loss == Loss::SquaredHinge && variable.alpha == 0.0 && margin > 1.2 {
                continue;
            }
            let (old, row_loss) = (variable.alpha, variable.cost * loss.value(margin));
            total_loss += row_loss;
            gap += row_loss + variable.conjugate(loss) + old * margin;
            variable.improve(loss, margin);
            if variable.alpha != old {
                add_row(row, (variable.alpha - old) * variable.sign, &mut weights);
            }
            variables.swap(kept, index);
            kept += 1;
        }
        let is_close = gap <= problem.tolerance * (total_loss + dot(&weights, &weights) / 2.0);
        if is_close && is_full {
            break;
        }
        active = if is_close || pass % FULL_PASS_EVERY == 0 { variables.len() } else { kept };
    }
    weights
}

impl Variable {
    /// The row's term in the dual objective.
    fn conjugate(&self, loss: Loss) -> f64 {
        match loss {
            Loss::SquaredHinge => self.alpha * (self.alpha / (4.0 * self.cost) - 1.0),
            Loss::Logistic => self.alpha * self.logit - self.cost * loss.value(-self.logit),
        }
    }

    /// Moves `alpha` to its best value while the others stay.
    fn improve(&mut self, loss: Loss, margin: f64) {
        let old = self.alpha;
        if loss == Loss::SquaredHinge {
            let ridge = 0.5 / self.cost;
            self.alpha =
                (old - (margin - 1.0 + ridge * old) / (self.squared_norm + ridge)).max(0.0);
            return;
        }
        // Newton's method on an increasing function whose root lies between the old logit and
        // `-margin`.
        let (mut low, mut high) = (self.logit.min(-margin), self.logit.max(-margin));
        let (mut logit, mut first_residual) = (self.logit, None);
        for _ in 0..50 {
            let share = 1.0 / (1.0 + (-logit).exp());
            (self.logit, self.alpha) = (logit, self.cost * share);
            let residual = logit + margin + self.squared_norm * (self.alpha - old);
            if residual.abs()
                <= 1e-9 + 0.01 * *first_residual.get_or_insert(residual.abs().min(1.0))
            {
                break;
            }
            *(if residual > 0.0 { &mut high } else { &mut low }) = logit;
            let next = logit - residual / (1.0 + self.squared_norm * self.alpha * (1.0 - share));
            logit = if low < next && next < high { next } else { low.midpoint(high) };
        }
    }
}
