//! Calibration and thresholds, from scores on documents that were held out of training.

use crate::error::Result;
use crate::learn::{Classifier, Examples, Learner};
use crate::pack::Goal;

/// A held-out score, and whether the answer was yes.
pub(super) type Outcome = (f32, bool);

fn logit_row(score: f32) -> [(u32, f32); 1] {
    let score = score.clamp(1e-4, 1.0 - 1e-4);
    [(0, (score / (1.0 - score)).ln())]
}

pub(super) fn calibrate(calibration: Option<&Classifier>, score: f32) -> f32 {
    let mut scores = [1.0 - score, score];
    if let Some(calibration) = calibration {
        calibration.predict_row(&logit_row(score), &mut scores);
    }
    scores[1]
}

pub(super) fn fit_calibration(
    learner: &Learner,
    outcomes: &[Outcome],
    classes: &[String],
    seed: u64,
) -> Result<Classifier> {
    let rows = outcomes.iter().map(|(score, yes)| ([logit_row(*score)[0].1], *yes));
    fit_numbers(learner, &Vec::from_iter(rows), classes, seed)
}

/// Learns to say yes or no from a few numbers.
pub fn fit_numbers<const N: usize>(
    learner: &Learner,
    rows: &[([f32; N], bool)],
    classes: &[String],
    seed: u64,
) -> Result<Classifier> {
    let mut examples = Examples {
        labels: rows.iter().map(|(_, yes)| u32::from(*yes)).collect(),
        classes: classes.to_vec(),
        weights: vec![1.0; rows.len()],
        documents: (0..rows.len() as u32).collect(),
        sequences: (0..rows.len() as u32).collect(),
        column_features: vec![0; N],
        feature_names: vec!["score".into()],
        ..Examples::default()
    };
    for (numbers, _) in rows {
        examples.rows.push(&Vec::from_iter((0..).zip(*numbers)));
    }
    Ok(learner.fit(&examples, seed, &|_| {})?)
}

/// What comes of saying yes down to a score.
struct Cutoff {
    score: f32,
    right: f32,
    found: f32,
}

/// From the highest score to the lowest.
fn cutoffs(outcomes: &[Outcome]) -> Vec<Cutoff> {
    let mut ranked = outcomes.to_vec();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut cutoffs = Vec::with_capacity(ranked.len());
    let mut right = 0.0;
    for (index, (score, yes)) in ranked.into_iter().enumerate() {
        right += f32::from(yes);
        cutoffs.push(Cutoff { score, right, found: index as f32 + 1.0 });
    }
    cutoffs
}

/// `wanted` counts every yes, those that rules kept from the classifier too.
pub(super) fn threshold(
    goal: Goal,
    outcomes: &[Outcome],
    wanted: usize,
    are_probabilities: bool,
) -> f32 {
    let cutoffs = cutoffs(outcomes);
    let wanted = wanted.max(1) as f32;
    match goal {
        Goal::Fixed(threshold) => threshold,
        Goal::Recall(recall) => {
            let enough = cutoffs.iter().find(|cutoff| cutoff.right / wanted >= recall);
            enough.or(cutoffs.last()).map_or(0.5, |cutoff| cutoff.score)
        }
        Goal::F(beta) => {
            let f_score = |cutoff: &Cutoff| {
                (1.0 + beta * beta) * cutoff.right / (beta * beta * wanted + cutoff.found)
            };
            let best = cutoffs.iter().map(f_score).fold(0.0, f32::max);
            // A hit raises the F-score if its probability is above this. It varies far less between
            // folds than the peak does.
            if are_probabilities && best > 0.0 {
                return best / (1.0 + beta * beta);
            }
            // The curve is flat and noisy at its top, so the middle of the top is safer than the
            // peak.
            let is_near_best = |cutoff: &&Cutoff| best > 0.0 && f_score(cutoff) >= 0.97 * best;
            let top: Vec<&Cutoff> = cutoffs.iter().filter(is_near_best).collect();
            top.get(top.len() / 2).map_or(0.5, |cutoff| cutoff.score)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OUTCOMES: [Outcome; 6] =
        [(0.9, true), (0.8, true), (0.6, false), (0.4, true), (0.3, false), (0.1, false)];

    #[test]
    fn the_best_f1_takes_in_the_last_yes() {
        assert_eq!(threshold(Goal::F(1.0), &OUTCOMES, 3, false), 0.4);
    }

    #[test]
    fn probabilities_are_cut_at_half_the_best_f1() {
        assert_eq!(threshold(Goal::F(1.0), &OUTCOMES, 3, true), 3.0 / 7.0);
    }

    #[test]
    fn calibration_turns_a_score_into_the_share_that_is_right() {
        // Scores of 0.9 are right six times in ten, and scores of 0.1 twice.
        let mut outcomes = Vec::new();
        for number in 0..200 {
            outcomes.extend([(0.9, number % 10 < 6), (0.1, number % 10 < 2)]);
        }
        let learner: Learner = serde_saphyr::from_str("logistic: {c: 100, scale: false}").unwrap();
        let calibration =
            fit_calibration(&learner, &outcomes, &["no".into(), "yes".into()], 1).unwrap();
        for (score, share) in [(0.9, 0.6), (0.1, 0.2)] {
            let calibrated = calibrate(Some(&calibration), score);
            assert!((calibrated - share).abs() < 0.02, "{score} became {calibrated}");
        }
    }

    #[test]
    fn recall_counts_what_the_rules_lost() {
        assert_eq!(threshold(Goal::Recall(0.6), &OUTCOMES, 3, false), 0.8);
        assert_eq!(threshold(Goal::Recall(0.6), &OUTCOMES, 5, false), 0.4);
    }
}
