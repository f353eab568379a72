//! Comparisons with scikit-learn and LightGBM.

use super::*;

#[test]
fn linear_weights_match_scikit_learn() {
    for (start, expected) in &FIXTURE.weights {
        let classifier =
            fit(&format!("{start}, scale: false, prune: 0, tolerance: 1e-7}}"), &training(2));
        let mut empty = [0.0; 2];
        classifier.predict_row(&[], &mut empty);
        let weights = (0..FIXTURE.columns as u32).map(|column| classifier.weight(column, 1));
        for (weight, expected) in weights.chain([(empty[1] / empty[0]).ln()]).zip(expected) {
            assert!((weight - expected).abs() < 0.005, "{start}: {weight} against {expected}");
        }
    }
}

#[test]
fn predictions_agree_with_scikit_learn_and_lightgbm() {
    for (yaml, expected) in &FIXTURE.predictions {
        let predicted = predictions(&fit(yaml, &training(3)), &unseen_rows());
        let shared = agreement(&predicted, expected.iter().copied());
        let summary = format!(
            "{yaml}: {} against {}, {shared} alike",
            accuracy(&predicted),
            accuracy(expected)
        );

        assert!(accuracy(&predicted) > accuracy(expected) - 0.03, "{summary}");
        assert!(shared > if yaml.starts_with("logistic") { 0.99 } else { 0.85 }, "{summary}");
    }
}

#[test]
fn every_kind_of_boosting_beats_a_linear_model() {
    let linear = accuracy(&FIXTURE.predictions["logistic: {}"]);
    for settings in
        ["rounds: 60", "growth: symmetric, rounds: 100", "shared_trees: true", "early_stopping: 5"]
    {
        let boosted = accuracy(&predictions(
            &fit(&format!("boosting: {{{settings}}}"), &training(3)),
            &unseen_rows(),
        ));
        assert!(boosted > linear + 0.03, "{settings}: {boosted} against {linear}");
    }
}
