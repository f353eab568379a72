//! How much a trained model leans on each of its columns.

use crate::learn::{Examples, Learner};

#[test]
fn a_cascade_s_importance_is_that_of_the_part_behind_its_gate() {
    let rows: Vec<Vec<(u32, f32)>> =
        (0..60).map(|row| vec![(row % 2, 1.0), (2 + row % 3, 1.0)]).collect();
    let examples = Examples {
        rows: rows.iter().map(Vec::as_slice).collect(),
        labels: (0..60).map(|row| u32::from(row % 6 == 0)).collect(),
        classes: vec!["no".into(), "yes".into()],
        weights: vec![1.0; 60],
        documents: (0..60).collect(),
        sequences: (0..60).collect(),
        column_features: vec![0; 5],
        feature_names: vec!["group.feature".into()],
    };
    let importance = |yaml| {
        serde_saphyr::from_str::<Learner>(yaml)
            .unwrap()
            .fit(&examples, 1, &|_| ())
            .unwrap()
            .importance(5)
    };
    let behind = importance("forest: {trees: 5}");
    assert_ne!(behind, importance("logistic: {}"));
    assert_eq!(
        importance("cascade: {gate: {logistic: {}}, floor: 0, then: {forest: {trees: 5}}}"),
        behind
    );
}
