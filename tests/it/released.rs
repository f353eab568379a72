//! A pack that release 0.1.0 made keeps working, with the models, vectors and snapshots that it
//! wrote.

use serde_json::Value;

use crate::common::{Folder, project, read_text};
use crate::support::Run;

const PACK: &str = "tests/fixtures/released-pack";

/// A better reading of the text may move a few results. A model that is misread moves most of them.
const LEAST_AGREEMENT: f64 = 0.85;

fn run(call: &str) -> Run {
    let pack = project(PACK);
    let mut arguments = vec!["--pack".to_owned(), pack.display().to_string()];
    for word in call.split(' ') {
        arguments.push(if word.starts_with("texts/") {
            pack.join(word).display().to_string()
        } else {
            word.into()
        });
    }
    Folder::new().run(&arguments.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The text of each hit, or of each unit of a tree and then its relations.
fn found(records: &[Value]) -> Vec<&Value> {
    let mut items = Vec::new();
    for record in records {
        if let (Some(units), Some(nodes)) = (record["units"].as_array(), record["nodes"].as_array())
        {
            items.extend(units.iter().map(|unit| &unit["text"]));
            items.extend(nodes.iter().map(|node| &node["relation"]));
        } else {
            items.push(&record["text"]);
        }
    }
    items
}

#[test]
fn it_checks_and_its_examples_pass() {
    for language in ["ru", "en"] {
        let report = run(&format!("check --lang {language}")).success();
        assert!(
            report.contains(&format!("0 errors, 0 warnings in the editable pack `{language}`")),
            "{report}"
        );
        // Its snapshots may show changes, as they should when a text is read better.
        let report = run(&format!("test --lang {language}")).stdout;
        assert!(
            report.contains(" passed, 0 failed") && report.contains("\nsnapshots: "),
            "{report}"
        );
    }
}

#[test]
fn each_of_its_models_finds_what_it_found() {
    for line in read_text(&format!("{PACK}/results.jsonl")).lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        let (call, then) =
            (released["call"].as_str().unwrap(), released["found"].as_array().unwrap());
        let records = run(&format!("{call} --format jsonl")).json_lines();
        let mut new = found(&records);
        let (all, mut shared) = (then.len() + new.len(), 0);
        for item in then {
            if let Some(index) = new.iter().position(|other| *other == item) {
                new.remove(index);
                shared += 2;
            }
        }
        let agreement = f64::from(shared) / all as f64;
        assert!(agreement >= LEAST_AGREEMENT, "{call}: {agreement:.2}; new are {new:?}");
    }
}
