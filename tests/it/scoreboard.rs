//! `ritor scoreboard` and `ritor compare`, on a pack and texts small enough to count by hand.

use serde_json::{Value, json};

use crate::explain::{LEXICON, RULES, toy_pack};

const PLAY: &str =
    "— Are you coming?\n— {{Of course}}!\n— Who is there?\n— The postman.\n— {{Not at all}}.\n";
const TREE: &str = concat!(
    r#"<rst><header><relations><rel name="cause" type="rst"/></relations></header>"#,
    r#"<body>
<segment id="1" parent="3" relname="span">We left</segment>
<segment id="2" parent="1" relname="cause">because it rained.</segment>
<group id="3" type="span"/></body></rst>"#
);

fn fields(rows: &[Value], name: &str, fields: &[&str]) -> Value {
    let row = rows.iter().find(|row| row["name"] == name).unwrap();
    fields.iter().map(|field| row[field].clone()).collect()
}

#[test]
fn rules_are_counted_against_gold_and_against_each_other() {
    let folder = toy_pack();
    let rows = folder
        .write("play.txt", PLAY)
        .run(&["scoreboard", "play.txt", "--format", "jsonl"])
        .json_lines();
    let figures =
        |name| fields(&rows, name, &["hits", "won", "precision", "recall", "idle", "loses_to"]);
    assert_eq!(figures("short_answer"), json!([2, 2, 0.5, 0.5, null, null]));
    assert_eq!(figures("shouted"), json!([1, 0, 1.0, 0.5, "always loses", "short_answer"]));
    assert_eq!(figures("idle"), json!([0, 0, null, 0.0, "never fires", null]));
    assert_eq!(fields(&rows, "shouted", &["examples", "line"]), json!([["{{Of course!}}"], 5]));
}

#[test]
fn entries_are_counted_with_their_rivals_and_the_treebank() {
    let folder = toy_pack();
    folder.write("texts/a.txt", "Late because of rain. Since when?\n").write("texts/b.rs3", TREE);
    let run = folder.run(&["scoreboard", "texts", "--task", "connectives", "--format", "jsonl"]);
    assert!(run.stderr.contains("2 of the 4 entries of `links` occur"), "{}", run.stderr);
    let rows = run.json_lines();
    let figures = |name| fields(&rows, name, &["hits", "won", "precision", "loses_to"]);
    assert_eq!(figures("because"), json!([2, 1, 1.0, "because of"]));
    assert_eq!(figures("since"), json!([1, 0, null, "asking"]));
    assert_eq!(figures("asking"), json!([1, 1, null, null]));
}

#[test]
fn importance_is_given_by_group_feature_and_entry_on_the_tasks_own_data() {
    let folder = toy_pack();
    folder.run(&["train", "replies", "--model", "learnt"]).success();
    let rows = folder
        .run(&["scoreboard", "--task", "replies", "--model", "learnt", "--format", "jsonl"])
        .json_lines();
    let number = |name, field| fields(&rows, name, &[field])[0].as_f64().unwrap();
    assert!((number("seen", "importance") - 1.0).abs() < 1e-3);
    assert_eq!(number("of course", "importance"), number("seen.listed", "importance"));
    assert!(number("of course", "weight") > 0.0);
    assert_eq!(
        fields(&rows, "seen.listed", &["hits", "precision", "recall"]),
        json!([3, 1.0, 1.0])
    );
}

#[test]
fn a_bad_file_stops_no_other_and_no_input_is_overwritten() {
    let folder = toy_pack();
    folder.write("texts/a.txt", "{{Open").write("texts/b.txt", PLAY);
    let output = folder
        .run(&["scoreboard", "texts", "--idle", "--kind", "rule", "--format", "csv"])
        .failure(1);
    assert!(
        output.contains("a.txt: line 1") && output.contains("replies,rule,shouted,"),
        "{output}"
    );
    assert!(!output.contains("rule,short_answer"), "{output}");
    folder.run(&["scoreboard", "texts", "--out", "texts/b.txt"]).failure(2);
    assert_eq!(folder.read("texts/b.txt"), PLAY);
}

#[test]
fn compare_names_what_is_found_and_lost_and_why() {
    let (old, new) = (toy_pack(), toy_pack());
    let more = "rule no_post: clause is not reply\n  if contains \"postman\"\n\
        rule denial: clause is reply\n  if starts with \"not\"\n";
    new.write("rules/xx/toy.rules", [RULES, more].concat());
    new.write("lexicons/xx/toy.lex", LEXICON.replace("  because\n", ""))
        .write("play.txt", PLAY)
        .write("tree.rs3", TREE);
    let old_path = old.path("").display().to_string();
    let arguments = ["compare", &old_path, ".", "play.txt", "tree.rs3"];
    let rows = new.run(&[&arguments[..], &["--format", "jsonl"]].concat()).json_lines();
    let brief = |row: &Value| {
        json!([
            row["task"],
            row["change"],
            row["label"],
            row["judgement"],
            row["by"]["name"],
            row["against"]["name"]
        ])
    };
    assert_eq!(
        rows.iter().map(brief).collect::<Vec<_>>(),
        [
            json!(["replies", "lost", "reply", "gain", "short_answer", "no_post"]),
            json!(["replies", "found", "reply", "gain", "denial", null]),
            json!(["links", "lost", "cause", "loss", "because", null]),
            json!(["parse", "lost", "cause NS", null, "because", null]),
            json!(["parse", "found", "detail NS", null, "rules", null]),
        ]
    );
    let text = new.run(&arguments).success();
    assert!(text.contains("F1          50.00 -> 100.00 (+50.00)"), "{text}");
    assert!(text.contains("Full       100.00 ->   0.00 (-100.00)"), "{text}");
    assert!(
        new.run(&["compare", ".", ".", "play.txt"])
            .success()
            .starts_with("replies: 0 newly found, 0 lost")
    );
}
