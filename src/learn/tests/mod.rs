//! Tests of whole learners, on the data that `scripts/learner_fixtures.py` records.

mod behaviour;
mod composites;
mod reference;
mod sequences;
mod settings;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Classifier, Examples, Learner, Rows, best_class};

#[derive(serde::Deserialize)]
struct Fixture {
    training: usize,
    columns: usize,
    rows: Vec<Vec<(u32, f32)>>,
    labels: Vec<u32>,
    weights: BTreeMap<String, Vec<f32>>,
    predictions: BTreeMap<String, Vec<usize>>,
}

static FIXTURE: LazyLock<Fixture> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../tests/fixtures/learn/reference.json")).unwrap()
});

/// Columns from 40 on are the feature `dense.values`. Ten rows make a document and a sequence.
fn examples(rows: &[Vec<(u32, f32)>], labels: &[u32], classes: usize) -> Examples {
    let tens: Vec<u32> = (0..rows.len() as u32).map(|row| row / 10).collect();
    Examples {
        rows: rows.iter().map(Vec::as_slice).collect(),
        labels: labels.to_vec(),
        classes: ["a", "b", "c", "d", "e"][..classes].iter().map(|&class| class.into()).collect(),
        weights: vec![1.0; rows.len()],
        documents: tens.clone(),
        sequences: tens,
        column_features: (0..FIXTURE.columns).map(|column| u16::from(column >= 40)).collect(),
        feature_names: vec!["sparse.flags".into(), "dense.values".into()],
    }
}

/// With two classes, the second is class 1 of the three.
fn training(classes: usize) -> Examples {
    let label = |&label: &u32| if classes == 2 { u32::from(label == 1) } else { label };
    let labels: Vec<u32> = FIXTURE.labels[..FIXTURE.training].iter().map(label).collect();
    examples(&FIXTURE.rows[..FIXTURE.training], &labels, classes)
}

fn unseen_rows() -> Rows {
    FIXTURE.rows[FIXTURE.training..].iter().map(Vec::as_slice).collect()
}

fn learner(yaml: &str) -> Learner {
    serde_saphyr::from_str(yaml).unwrap_or_else(|error| panic!("{yaml}: {error}"))
}

/// The classifier as it comes back from a file.
fn fit(yaml: &str, examples: &Examples) -> Classifier {
    let trained =
        learner(yaml).fit(examples, 1, &|_| ()).unwrap_or_else(|error| panic!("{yaml}: {error}"));
    let loaded: Classifier = postcard::from_bytes(&postcard::to_stdvec(&trained).unwrap()).unwrap();
    assert!(loaded.is_sound(examples.columns(), examples.classes.len()), "{yaml}");
    assert_eq!(scores(&trained, &examples.rows), scores(&loaded, &examples.rows), "{yaml}");
    loaded
}

fn scores(classifier: &Classifier, rows: &Rows) -> Vec<f32> {
    let mut scores = vec![7.0; 5];
    classifier.predict(rows, &mut scores);
    scores
}

fn predictions(classifier: &Classifier, rows: &Rows) -> Vec<usize> {
    scores(classifier, rows).chunks(classifier.classes()).map(best_class).collect()
}

fn agreement(predicted: &[usize], others: impl IntoIterator<Item = usize>) -> f64 {
    predicted.iter().zip(others).filter(|&(&one, other)| one == other).count() as f64
        / predicted.len() as f64
}

fn accuracy(predicted: &[usize]) -> f64 {
    agreement(predicted, FIXTURE.labels[FIXTURE.training..].iter().map(|&label| label as usize))
}
