//! What holds for every learner.

use rand::Rng;

use super::*;
use crate::learn::LearnError;
use crate::learn::folds::random;

const LEARNERS: &[&str] = &[
    "svm: {}",
    "logistic: {penalty: l1, c: 10}",
    "ridge: {}",
    "forest: {trees: 9, column_share: 0.5}",
    "boosting: {rounds: 10, row_share: 0.8, column_share: 0.9}",
    "boosting: {rounds: 10, shared_trees: true, early_stopping: 3}",
    "network: {width: 8, second_width: 8, epochs: 4, input_dropout: 0}",
    "recurrent: {width: 3, input_width: 8, epochs: 4, window: 4, input_rate: 0.05, dropout: 0.1, \
     input_dropout: 0}",
    "kernel_svm: {sample: 60}",
    "vote: {kind: hard, members: [svm: {}, ridge: {}, logistic: {}]}",
    "stack: {members: [svm: {}, ridge: {}], by: {logistic: {}}}",
    "search: {learner: {ridge: {}}, trials: 2, ranges: {alpha: [0.1, 10]}}",
];

fn small(classes: usize) -> Examples {
    training(classes).subset(|row| row < 120)
}

#[test]
fn the_thread_count_does_not_change_a_model() {
    for yaml in LEARNERS {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            postcard::to_stdvec(&pool.install(|| fit(yaml, &small(3)))).unwrap()
        };
        assert!(on(1) == on(3), "{yaml}");
    }
}

#[test]
fn a_class_with_no_rows_gets_nothing() {
    for (yaml, labels) in LEARNERS
        .iter()
        .flat_map(|yaml| [[3, 3, 3], [1, 3, 1], [0, 2, 3]].map(|labels| (yaml, labels)))
    {
        let mut examples = small(5);
        for label in &mut examples.labels {
            *label = labels[*label as usize];
        }
        for row in scores(&fit(yaml, &examples), &unseen_rows()).chunks(5) {
            assert!((row.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{yaml}: {row:?}");
            assert!(
                (0..5).all(|class| labels.contains(&class) || row[class as usize] == 0.0),
                "{yaml}: {row:?}"
            );
        }
    }
}

#[test]
fn tiny_and_featureless_examples_give_probabilities() {
    let tiny =
        [1, 2, 5].map(|count| examples(&FIXTURE.rows[..count], &[0, 1, 0, 0, 0][..count], 2));
    let alike =
        [vec![], vec![(3, 1.0)]].map(|row| examples(&vec![row; 8], &[0, 1, 0, 0, 1, 0, 0, 0], 2));
    for (yaml, examples) in
        LEARNERS.iter().flat_map(|yaml| tiny.iter().chain(&alike).map(move |each| (yaml, each)))
    {
        let scores = scores(&fit(yaml, examples), &unseen_rows());
        assert!(scores.iter().all(|score| (0.0..=1.0).contains(score)), "{yaml}");
    }
}

#[test]
fn a_column_that_holds_only_ones_is_learnt_and_explained() {
    let labels: Vec<u32> = (0..300).map(|row| u32::from(row % 7 < 3)).collect();
    let row = |(index, &label): (usize, &u32)| {
        [(index as u32 % 3, 1.0), (9, 1.0)][..=label as usize].to_vec()
    };
    let examples = examples(&labels.iter().enumerate().map(row).collect::<Vec<_>>(), &labels, 2);
    for yaml in LEARNERS {
        let classifier = fit(yaml, &examples);
        assert_eq!(
            agreement(
                &predictions(&classifier, &examples.rows),
                labels.iter().map(|&label| label as usize)
            ),
            1.0,
            "{yaml}"
        );
        let importance = classifier.importance(FIXTURE.columns);
        assert!(
            best_class(&importance) == 9 && (importance.iter().sum::<f32>() - 1.0).abs() < 1e-4,
            "{yaml}"
        );
        let push = |class| classifier.contributions(examples.rows.row(0), class).last().copied();
        assert!(
            matches!((push(0), push(1)), (Some((9, ..0.0)), Some((9, 0.0..))) | (None, None)),
            "{yaml}"
        );
    }
}

#[test]
fn unused_columns_and_written_zeros_change_nothing() {
    for yaml in LEARNERS {
        let classifier = fit(yaml, &small(3));
        let used = classifier.used_columns(FIXTURE.columns);
        let mut rewritten = Rows::default();
        for row in unseen_rows().iter() {
            let value =
                |column| row.iter().find(|entry| entry.0 == column).map_or(0.0, |entry| entry.1);
            rewritten.push_entries((0..50).map(|column| {
                (column, if used.get(column as usize) == Some(&true) { value(column) } else { 5.0 })
            }));
        }
        assert_eq!(scores(&classifier, &rewritten), scores(&classifier, &unseen_rows()), "{yaml}");
    }
}

#[test]
fn a_damaged_model_is_refused_or_harmless() {
    let rows = unseen_rows().iter().take(3).collect();
    let mut random = random(0, 0);
    for yaml in LEARNERS {
        let bytes = postcard::to_stdvec(&fit(yaml, &small(3))).unwrap();
        let mut refused = 0;
        for _ in 0..400 {
            let mut damaged = bytes.clone();
            damaged[(random.random::<f64>().powi(2) * bytes.len() as f64) as usize] =
                random.random();
            match postcard::from_bytes::<Classifier>(&damaged) {
                Ok(classifier) if classifier.is_sound(FIXTURE.columns, 3) => {
                    assert_eq!(scores(&classifier, &rows).len(), 9);
                    assert_eq!(classifier.importance(FIXTURE.columns).len(), FIXTURE.columns);
                    assert!(classifier.contributions(rows.row(0), 2).len() <= FIXTURE.columns);
                }
                _ => refused += 1,
            }
        }
        assert!(refused > 0, "{yaml}");
    }
}

#[test]
fn scaling_makes_a_column_s_unit_irrelevant() {
    let mut stretched = training(3);
    for (column, value) in stretched.rows.entries_mut() {
        if *column >= 40 {
            *value *= 1024.0;
        }
    }
    let [plain, stretched] =
        [training(3), stretched].map(|examples| scores(&fit("svm: {}", &examples), &examples.rows));
    assert_eq!(plain, stretched);
}

#[test]
fn the_contributions_of_trees_add_up_to_their_margin() {
    let (classifier, rows) = (fit("boosting: {rounds: 20}", &training(2)), unseen_rows());
    let remainder = |(row, scores): (_, &[f32])| {
        (scores[1] / scores[0]).ln()
            - classifier.contributions(row, 1).iter().map(|entry| entry.1).sum::<f32>()
    };
    let remainders: Vec<f32> =
        rows.iter().zip(scores(&classifier, &rows).chunks(2)).take(20).map(remainder).collect();
    assert!(
        remainders.iter().all(|remainder| (remainder - remainders[0]).abs() < 1e-3),
        "{remainders:?}"
    );
}

#[test]
fn malformed_examples_are_refused() {
    let error = |examples: &Examples| learner("svm: {}").fit(examples, 0, &|_| ()).unwrap_err();
    assert!(matches!(error(&Examples::default()), LearnError::NoExamples));
    for row in [vec![(99, 1.0)], vec![(1, f32::NAN)], vec![(2, 1.0), (1, 1.0)]] {
        assert!(matches!(error(&examples(&[row], &[0], 2)), LearnError::Malformed(_)));
    }
}
