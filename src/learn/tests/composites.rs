//! Votes, stacks, cascades, selections and searches.

use std::sync::Mutex;

use super::*;

#[test]
fn a_soft_vote_is_the_weighted_mean_of_its_members() {
    let yaml =
        "vote: {members: [svm: {}, svm: {c: 0.001}, ridge: {name: squares}], weights: [2, 1, 1]}";
    let (classifier, rows) = (fit(yaml, &training(3)), unseen_rows());
    let votes = classifier.votes(&rows, 1);
    let names: Vec<&str> = votes.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["svm", "svm 2", "squares"]);
    let mean = 0.5 * votes[0].1[2] + 0.25 * votes[1].1[2] + 0.25 * votes[2].1[2];
    assert!((scores(&classifier, &rows)[5] - mean).abs() < 1e-6);
}

#[test]
fn a_tied_hard_vote_goes_to_the_first_class() {
    let yaml =
        "vote: {kind: hard, members: [svm: {class_weight: {a: 0}}, svm: {class_weight: {b: 0}}]}";
    assert_eq!(scores(&fit(yaml, &training(2)), &unseen_rows())[..2], [0.501, 0.499]);
}

#[test]
fn a_cascade_keeps_the_gate_s_answer_under_the_floor() {
    let classifier = fit(
        "cascade: {gate: {logistic: {}}, floor: 0.2, then: {forest: {trees: 5}}}",
        &training(2),
    );
    let (gate, floor) = classifier.gate().unwrap();
    let [gated, whole] = [gate, &classifier].map(|each| scores(each, &unseen_rows()));
    let is_kept: Vec<bool> =
        gated.chunks(2).zip(whole.chunks(2)).map(|(gated, whole)| gated == whole).collect();
    assert_eq!(is_kept, gated.chunks(2).map(|scores| scores[1] < floor).collect::<Vec<_>>());
    assert!(is_kept.contains(&true) && is_kept.contains(&false));
}

#[test]
fn a_selection_leaves_the_columns_of_its_sparse_model() {
    let by = "logistic: {penalty: l1, c: 0.1}";
    let used = |yaml: &str| fit(yaml, &training(2)).used_columns(FIXTURE.columns);
    assert_eq!(used(&format!("select: {{by: {{{by}}}, then: {{ridge: {{prune: 0}}}}}}")), used(by));
    assert!(used(by).contains(&true) && used(by).contains(&false));
}

#[test]
fn a_stack_is_not_misled_by_a_member_that_only_memorises() {
    let yaml = "stack: {members: [forest: {trees: 1, bootstrap: false, features: [dense]}, \
                boosting: {rounds: 40}], by: {logistic: {}}}";
    let [stacked, best] = [yaml, "boosting: {rounds: 40}"]
        .map(|yaml| accuracy(&predictions(&fit(yaml, &training(3)), &unseen_rows())));
    assert!(stacked > best - 0.02, "{stacked} against {best}");
}

#[test]
fn a_search_finds_the_one_useful_choice() {
    let yaml = "search: {learner: {svm: {}}, trials: 8, choices: {c: [0.000001, 0.5]}, \
                ranges: {min_rows: [1, 3]}}";
    let heard = Mutex::new(String::new());
    learner(yaml).fit(&training(3), 1, &|name| *heard.lock().unwrap() = name.into()).unwrap();
    assert!(heard.into_inner().unwrap().ends_with("c = 0.5"));
}
