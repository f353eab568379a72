//! Which rule wins.

use serde_json::Value;

use crate::common::{Folder, tiny};

/// The label and the rule that a pack of these rules gives one clause.
fn decision(rules: &str, model: &str) -> Option<(Value, Value)> {
    let folder = Folder::new();
    folder.write(
        "rules/xx/pack.yaml",
        "tasks: {t: {labels: [x, y], models: {m: {}, n: {}, own: {own_rules_only: true}}}}",
    );
    folder.write("rules/xx/b.rules", rules).write("rules/a/a.rules", "rule imported: clause is y");
    let hit = folder
        .pipe("word", &["run", "t", "-", "--model", model, "--format", "jsonl"])
        .json_lines()
        .pop()?;
    Some((hit["label"].clone(), hit["rule"].clone()))
}

#[test]
fn rules_decide_in_the_documented_order() {
    for (rules, model, wanted) in [
        ("", "m", None),
        ("rule a: clause is x if length > 1", "m", None),
        ("rule a: clause is y\nrule b: clause is x", "m", Some(("y", "a"))),
        ("rule a: clause is x\nrule b: clause is not x", "m", None),
        (
            "rule a: clause is x\nrule b: clause is y\nrule c: clause is not x",
            "m",
            Some(("y", "b")),
        ),
        ("rule a: clause is x only in m\nrule b: clause is y", "m", Some(("y", "b"))),
        ("rule a: clause is x only in n, own", "m", None),
        ("rule a: clause is x only in n, own", "n", Some(("x", "a"))),
        ("rule a: clause is x\nonly in own\nrule b: clause is y", "own", Some(("y", "b"))),
        ("only in n\nrule a: clause is x\nrule b: clause is y only in m", "m", Some(("y", "b"))),
        ("import a/a\nrule a: clause is x", "m", Some(("x", "a"))),
        ("import a/a", "m", Some(("y", "imported"))),
    ] {
        assert_eq!(
            decision(rules, model),
            wanted.map(|(label, rule)| (label.into(), rule.into())),
            "{rules}"
        );
    }
}

#[test]
fn a_rule_overrules_a_trained_model_at_once() {
    let folder = tiny::folder();
    folder.run(&["train", "formulae"]).success();
    let rules = "rule no: clause is not formula if matches \"ещё бы\"\n\
        rule yes: clause is formula if contains \"сад\"";
    folder.write("rules/ru/mine.rules", rules);
    let hits = folder.run(&["formulae", "talk.txt", "--format", "jsonl"]).json_lines();
    let found: Vec<_> =
        hits.iter().map(|hit| (hit["text"].as_str().unwrap(), hit["rule"].as_str())).collect();
    assert_eq!(found, [("Сад продали", Some("yes")), ("Вот как", None)]);
}

/// A rule is passed over where the words that it needs are missing. A condition that never holds,
/// added with `or`, hides those words from that shortcut and changes nothing else.
#[test]
fn passing_over_a_rule_changes_no_decision() {
    let folder = Folder::new();
    let task = "tasks: {t: {labels: [x], lexicon: l, models: {m: {on: phrase}}}}";
    folder
        .write("rules/xx/pack.yaml", task)
        .write("lexicons/xx/l.lex", "l\n  so\n  so what\n  well\n");
    let text = "Well, so what? So! Oh so. Well,,,,,,,,,,! So be it, well then.";
    let hits = |subject: &str, condition: &str| {
        let rules = format!("rule all: phrase is x\nrule r: {subject} is not x if {condition}");
        folder.write("rules/xx/r.rules", rules);
        folder.pipe(text, &["run", "t", "-", "--format", "jsonl"]).json_lines()
    };
    let all = hits("phrase", "length < 0").len();
    for (subject, condition) in [
        ("phrase", r#"matches "so""#),
        ("phrase", r#"ends with "!""#),
        ("phrase", r#"contains "what" or starts with "well""#),
        ("clause", r#"contains "oh""#),
    ] {
        let found = hits(subject, condition);
        assert!(found.len() < all, "{condition} forbids nothing");
        assert_eq!(found, hits(subject, &format!("{condition} or length < 0")), "{condition}");
    }
}

/// The learner behind a gate reuses the values that the gate has read.
#[test]
fn a_gate_that_dismisses_nothing_changes_no_score() {
    let folder = Folder::new();
    folder.write(
        "rules/xx/pack.yaml",
        "tasks: {t: {labels: [x], models: {
           plain: &plain {features: [f], min_rows: 1, learner: {logistic: {}}},
           gated: {<<: *plain, learner: {cascade:
             {gate: {logistic: {features: [f.size, f.end]}}, floor: 0.000001, then: {logistic: {}}}}}}}}",
    );
    let features = "features f on clause\n  words = each word\n  size = length\n  \
        first = word of first word\n  end = ends with \"!\"";
    folder.write("rules/xx/f.rules", features);
    folder.write(
        "gold.txt",
        "{{So what}}! We go home now.\n{{Well}}! They stay here!\n{{Oh no}}. It is late.\n"
            .repeat(4),
    );
    let scores = |model: &str| {
        folder.run(&["train", "t", "gold.txt", "--model", model]).success();
        let call = ["run", "t", "-", "--model", model, "--threshold", "0", "--format", "jsonl"];
        let hits = folder.pipe("So we go! Well. Oh what a day, no!", &call).json_lines();
        Vec::from_iter(hits.iter().map(|hit| hit["score"].as_f64().unwrap()))
    };
    let plain = scores("plain");
    assert_eq!(plain.len(), 4);
    assert_eq!(scores("gated"), plain);
}
