//! Reading and checking settings.

use super::*;

#[test]
fn problems_are_named_in_a_user_s_words() {
    for (yaml, problem) in [
        ("svm: {c: -1}", "svm: `c` must be from 0.000001 to 1000000, not -1"),
        (
            "ridge: {features: [dence]}",
            "ridge: there is no feature or group `dence`; the nearest is `dense`",
        ),
        (
            "ridge: {without: [flags]}",
            "ridge: there is no feature or group `flags`; the nearest is `sparse.flags`",
        ),
        ("vote: {members: []}", "vote: `members` needs at least one learner"),
        (
            "vote: {members: [forest: {trees: 0}]}",
            "vote: forest: `trees` must be from 1 to 10000, not 0",
        ),
        (
            "vote: {members: [svm: {}], weights: [1, 2]}",
            "vote: `weights` needs one number for each member: 1, not 2",
        ),
        (
            "cascade: {gate: {forest: {}}, then: {svm: {}}}",
            "cascade: `gate` must be svm, logistic or ridge",
        ),
        (
            "select: {by: {svm: {}}, then: {svm: {}}}",
            "select: `by` must be svm or logistic with `penalty: l1`",
        ),
        (
            "search: {learner: {svm: {}}, ranges: {c: [2, 1]}}",
            "search: the range of `c` must give its lower end first",
        ),
        ("search: {learner: {svm: {}}, choices: {cc: [1]}}", "search: cc = 1: unknown field `cc`"),
    ] {
        let problems = learner(yaml).validate(&training(2).feature_names);
        assert!(problems.len() == 1 && problems[0].starts_with(problem), "{problems:?}");
    }
}

#[test]
fn misspelt_settings_and_classes_are_refused() {
    for yaml in ["svm: {cc: 1}", "svm: {class_weight: even}", "smv: {}"] {
        assert!(serde_saphyr::from_str::<Learner>(yaml).is_err(), "{yaml}");
    }
    let error = learner("svm: {class_weight: {z: 2}}").fit(&training(2), 0, &|_| ()).unwrap_err();
    assert_eq!(error.to_string(), "class_weight names the class `z`, but the classes are a, b");
}

#[test]
fn a_learner_with_nothing_after_its_colon_has_the_defaults() {
    let written = |yaml| serde_json::to_string(&learner(yaml)).unwrap();
    assert_eq!(
        written("vote:\n  members:\n    - svm:\n    - ridge:\n"),
        written("vote: {members: [svm: {}, ridge: {}]}")
    );
}

#[test]
fn columns_can_be_restricted() {
    let used = |settings: &str| -> Vec<usize> {
        let used = fit(&format!("ridge: {{prune: 0, {settings}}}"), &training(3))
            .used_columns(FIXTURE.columns);
        (0..used.len()).filter(|&column| used[column]).collect()
    };
    for settings in ["features: [dense]", "without: [sparse.flags]", "min_rows: 500"] {
        assert_eq!(used(settings), [40, 41, 42], "{settings}");
    }
    assert_eq!(used("max_columns: 10").len(), 10);
}

#[test]
fn too_many_rows_for_a_kernel_are_refused_before_any_training() {
    let many = examples(&vec![vec![]; 8001], &[0; 8001], 2);
    let stack = learner("stack: {members: [svm: {}], by: {kernel_svm: {}}}");
    let error = stack.fit(&many, 0, &|name| panic!("{name} started")).unwrap_err();
    assert!(error.to_string().starts_with("kernel_svm takes at most 8000 rows and was given 8001"));
}
