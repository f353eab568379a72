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
