//! The encoder as a feature and under the parser's network. It is a tiny one with random weights.

use serde_json::Value;

use crate::common::{Folder, project};
use crate::data::sha256;
use crate::downloads::{Answer, Server};
use crate::support::Run;

const RULES: &str = "import common/in-context\n\
    features words on token\n  form = form\n\
    features sides on pair\n  first = word of first word of left, first word of right\n\
    features meaning on sentence\n  words = context vector of word\n  \
    like = cosine of context vector in first word, last word\n";
const TASKS: &str = "
relations: {open: true, mononuclear: [elaboration]}
tasks:
  news:
    labels: [news]
    data: [path: marked]
    models: {default: {on: sentence, features: [meaning], learner: {svm: {c: 10}}}}
  trees:
    learns: trees
    data: &trees [path: trees]
    models:
      large: &network
        features: [in_context, token_outline, words]
        network: {input_width: 16, token_width: 8, unit_width: 16, split_width: 8,
          relation_width: 8, epochs: 4, rate: 0.02, input_rate: 0.1, dropout: 0}
      small:
        <<: *network
        features: [words]
        data: [{path: trees, only: [a299]}, {path: plain, labelled_by: large}]
  boundaries:
    learns: boundaries
    models: {large: {network_share: 1}, small: {network_share: 1}}
  joins:
    learns: joins
    data: *trees
    models:
      large: {decoder: top_down, network_share: 0.7, features: [sides], learner: {logistic: {}}}
      small: {decoder: top_down, network_share: 1}
  relations:
    learns: relations
    data: *trees
    models:
      large: {network_share: 0.5, features: [sides], with_nuclearity: true, learner: {svm: {}},
        calibration: {logistic: {}}}
      small: {network_share: 1}
";
const TEXT: &str = "We left because it fell. If it fell, we left.\n";

fn pack(encoder: &str) -> Folder {
    let folder = Folder::new();
    folder.copy("rules/common", "rules/common").copy("tiny", "tests/fixtures/encoders/xlm-r");
    folder.write("rules/xx/pack.yaml", format!("encoder: {{{encoder}, layers: [1, 2]}}{TASKS}"));
    folder.write("rules/xx/main.rules", RULES).write("text.txt", "We left. The door fell.\n");
    folder.write("data/marked/a.txt", "We left. {{The door fell}}.\n{{The door fell}}. We left.\n");
    folder
}

/// Two sentences, each with a cause or a condition.
fn write_trees(folder: &Folder) {
    for number in 0..300 {
        let (mut body, mut text) = (String::new(), String::new());
        for sentence in 0..2 {
            let (own, other) = (10 * sentence + 1, 10 * sentence + 2);
            let nucleus = format!(r#"id="{own}" parent="{}" relname="span""#, 10 * sentence + 3);
            let satellite =
                |relation| format!(r#"id="{other}" parent="{own}" relname="{relation}""#);
            let units = match number >> sentence & 1 {
                0 => [(nucleus, "We left"), (satellite("cause"), "because it fell.")],
                _ => [(satellite("condition"), "If it fell,"), (nucleus, "we left.")],
            };
            for (attributes, words) in units {
                body += &format!("<segment {attributes}>{words}</segment>");
                text += &format!("{words} ");
            }
        }
        let groups = r#"<group id="3" type="span" parent="9" relname="list"/>
            <group id="13" type="span" parent="9" relname="list"/><group id="9" type="multinuc"/>"#;
        let header =
            r#"<header><relations><rel name="list" type="multinuc"/></relations></header>"#;
        folder.write(
            &format!("data/trees/a{number}.rs3"),
            format!("<rst>{header}<body>{body}{groups}</body></rst>"),
        );
        folder.write(&format!("data/plain/{number}.txt"), text);
    }
}

fn nodes(folder: &Folder, model: &str) -> Vec<Value> {
    let tree =
        folder.pipe(TEXT, &["parse", "-", "--model", model, "--format", "jsonl"]).json_lines();
    tree[0]["nodes"].as_array().unwrap().clone()
}

fn relations(folder: &Folder, model: &str) -> Vec<String> {
    let mut all: Vec<String> =
        nodes(folder, model).iter().map(|node| node["relation"].as_str().unwrap().into()).collect();
    all.sort();
    all
}

#[test]
fn any_task_can_read_it_and_a_model_refuses_another() {
    let folder = pack("folder: tiny");
    folder.run(&["train", "news"]).success();
    let marked = folder.run(&["run", "news", "text.txt", "--format", "braces"]).success();
    assert_eq!(marked, "We left. {{The door fell}}.\n");
    // Far longer than one window, and in one sentence too.
    let long = "We left. The door fell. ".repeat(40) + &"we left ".repeat(100);
    folder.pipe(long, &["run", "news", "-"]).success();
    folder.copy("tiny", "tests/fixtures/encoders/bert");
    let refusal = folder.run(&["run", "news", "text.txt"]).failure(1);
    assert!(
        refusal.contains("another encoder") && refusal.contains("ritor train news"),
        "{refusal}"
    );
}

#[test]
fn a_network_parses_obeys_rules_explains_itself_and_teaches_another() {
    let folder = pack("folder: tiny");
    write_trees(&folder);
    let training = folder.run(&["train", "parse"]);
    assert!(
        training.stderr.contains("held-out trees: Seg 100.0, Full 100.0"),
        "{}",
        training.stderr
    );
    assert_eq!(relations(&folder, "large"), ["cause", "condition", "list"]);
    assert!(nodes(&folder, "large").iter().all(|node| node["score"].as_f64().unwrap() > 0.9));
    let reasons = folder.run(&["explain", TEXT, "--task", "boundaries"]).success();
    assert!(
        reasons.contains("words.form") && reasons.contains("because at “because”"),
        "{reasons}"
    );

    // Its one tree has both relations in one order only, so the rest is the teacher's.
    folder.run(&["train", "parse", "--model", "small"]).success();
    std::fs::remove_dir_all(folder.path("tiny")).unwrap();
    assert_eq!(relations(&folder, "small"), ["cause", "condition", "list"]);

    let spans = || -> Vec<String> {
        nodes(&folder, "small")
            .iter()
            .map(|node| format!("{}-{}", node["first"], node["last"]))
            .collect()
    };
    let free = spans();
    let across = "rule across: pair is joined\n  if left ends with \".\"\n";
    folder.write("rules/xx/more.rules", across);
    let forced = spans();
    assert_ne!(forced, free);
    folder.write(
        "rules/xx/more.rules",
        "rule apart: pair is not joined\n  if not left ends with \".\"\n",
    );
    assert_eq!(spans()[0], forced[0]);
}

fn train_online(folder: &Folder, server: &Server) -> Run {
    let mut command = folder.command(&["train", "news"]);
    command
        .env_remove("HF_HUB_OFFLINE")
        .env("HF_ENDPOINT", &server.address)
        .env("NO_PROXY", "127.0.0.1");
    let output = command.output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    Run { code: output.status.code(), stdout: String::new(), stderr }
}

#[test]
fn it_is_downloaded_once_resumed_and_checked() {
    let weights =
        std::fs::read(project("tests/fixtures/encoders/xlm-r/model.safetensors")).unwrap();
    let folder = pack(&format!(
        "name: a/tiny, revision: c1, sha256: {{model.safetensors: '{}'}}",
        sha256(&weights)
    ));
    assert!(folder.run(&["train", "news"]).failure(1).contains("HF_HUB_OFFLINE is set"));
    folder.copy("mirror/a/tiny/resolve/c1", "tests/fixtures/encoders/bert");
    let refusal = train_online(&folder, &Server::start(&folder, |_| Answer::Whole)).failure(1);
    assert!(refusal.contains("is not the pinned version"), "{refusal}");

    std::fs::remove_dir_all(folder.path(".hub")).unwrap();
    folder.copy("mirror/a/tiny/resolve/c1", "tests/fixtures/encoders/xlm-r");
    let server =
        Server::start(
            &folder,
            |number| if number == 2 { Answer::Cut(5000) } else { Answer::Whole },
        );
    train_online(&folder, &server).success();
    assert_eq!(server.asked()[3], "a/tiny/resolve/c1/model.safetensors from 5000");
    train_online(&folder, &server).success();
    assert_eq!(server.asked().len(), 4);
    folder.run(&["run", "news", "text.txt"]).success();
}

#[test]
fn nothing_but_an_accurate_model_asks_for_it() {
    let folder = Folder::new();
    folder.write("text.txt", "Мы ушли, потому что стемнело.");
    for call in [
        "parse text.txt",
        "connectives text.txt",
        "formulae text.txt",
        "check",
        "test",
        "new own --lang xx",
    ] {
        folder.run(&Vec::from_iter(call.split(' '))).success();
    }
    assert!(!folder.path(".hub").exists());
    for pack in [&[][..], &["--pack", "own"]] {
        let refusal =
            folder.run(&[&["parse", "text.txt", "--model", "accurate"], pack].concat()).failure(1);
        assert!(refusal.contains("xlm-roberta-base, which has not been downloaded"), "{refusal}");
    }
}
