//! `ritor explain`, on a small pack whose every decision is known.

use serde_json::Value;

use crate::common::Folder;

const SETTINGS: &str = "\
name: Toy
layout: {dialogue_dashes: [\"—\"]}
relations: {lexicon: links, mononuclear: [detail, cause], multinuclear: [joint]}
tasks:
  replies:
    labels: [reply]
    data: [{path: gold}]
    models:
      rules: {}
      learnt: {features: [seen], own_rules_only: true, learner: {vote: {members: [{logistic: {c: \
      10}}, {ridge: {}}]}}}
  boundaries: {learns: boundaries, models: {rules: {}}}
  joins: {learns: joins, models: {rules: {}}}
  relations: {learns: relations, models: {rules: {with_nuclearity: true}}}
";

pub const RULES: &str = r#"rule short_answer: clause is reply
  if   length <= 2
  and  previous turn ends with "?"

rule shouted: clause is reply
  if   ends with "!" and length <= 2

rule idle: clause is not reply
  if   contains "zebra"

exclude asking from links
  if   sentence ends with "?"

pattern greeting = "good" "morning"

features seen on clause
  words  = each word
  listed = each answers

rule cut: token is boundary
  if   matches "because" or not sentence so far exists

rule linked: pair takes each signals of links at start of right
"#;

pub const LEXICON: &str = "\
links signalling cause, in the satellite
  because
  because of
  since
    if position in clause = 1
  owing to
";

/// A folder that is a pack, with gold in `data/gold`.
pub fn toy_pack() -> Folder {
    let folder = Folder::new();
    folder
        .write("rules/xx/pack.yaml", SETTINGS)
        .write("rules/xx/toy.rules", RULES)
        .write("lexicons/xx/toy.lex", LEXICON);
    folder.write("lexicons/xx/answers.lex", "answers\n  of course\n");
    for name in ["a", "b", "c"] {
        folder.write(
            &format!("data/gold/{name}.txt"),
            "— Are you coming?\n— {{Of course}}!\n— Who is there?\n— The postman.\n",
        );
    }
    folder
}

fn findings(folder: &Folder, arguments: &[&str]) -> Vec<Value> {
    let output = folder.run(&[&["explain", "--format", "json"], arguments].concat()).success();
    serde_json::from_str::<Value>(&output).unwrap()["findings"].as_array().unwrap().clone()
}

#[test]
fn a_typed_exchange_is_two_turns_and_each_fired_rule_is_cited() {
    let text = toy_pack().run(&["explain", "— Are you coming? — Of course!"]).success();
    assert!(text.contains("turn 2, sentence 2, clause 2: Of course!"), "{text}");
    assert!(text.contains("rule short_answer (rules/xx/toy.rules:1) decided: is reply"), "{text}");
    assert!(text.contains("rule shouted (rules/xx/toy.rules:5) fired: is reply"), "{text}");
}

#[test]
fn hyphens_may_stand_for_dashes() {
    let folder = toy_pack();
    folder.write("rules/xx/pack.yaml", SETTINGS.replace('—', "-"));
    assert_eq!(
        findings(&folder, &["- Coming? - Of course."])[1]["rules"][0]["name"],
        "short_answer"
    );
}

#[test]
fn whatever_is_named_says_where_it_failed() {
    let folder = toy_pack();
    let failure = |text: &str, name: &str| {
        let trial = findings(&folder, &[text, "--rule", name])[0]["rules"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .clone();
        format!("{} {}", trial["failure"]["line"], trial["failure"]["reason"].as_str().unwrap())
    };
    assert_eq!(failure("Of course not.", "short_answer"), "2 it is 3");
    assert_eq!(
        failure("Good evening.", "greeting"),
        "14 it matches “Good”, and fails at “evening”"
    );
    assert_eq!(
        failure("Late, owing money.", "Owing to"),
        "6 it matches “owing”, and fails at “money”"
    );
    assert_eq!(failure("Ever since then.", "since"), "5 it is 2");
    assert!(
        failure("We left because it rained.", "asking").starts_with("12 the match fails at “.”")
    );
}

#[test]
fn a_cancelled_match_names_what_cancelled_it() {
    let folder = toy_pack();
    let deciders = |text: &str| -> Vec<String> {
        let decider = |finding: &Value| {
            format!(
                "{} {}",
                finding["found"],
                finding["rules"].as_array().unwrap().last().unwrap()["name"]
            )
        };
        findings(&folder, &[text, "--task", "connectives"]).iter().map(decider).collect()
    };
    assert_eq!(deciders("Late because of rain."), ["true \"because of\"", "false \"because of\""]);
    assert_eq!(deciders("Because it rained?"), ["false \"asking\""]);
}

#[test]
fn a_learnt_decision_shows_its_votes_and_traces_features_to_entries() {
    let folder = toy_pack();
    folder.run(&["train", "replies", "--model", "learnt"]).success();
    let finding = &findings(
        &folder,
        &["Well, of course!", "--model", "learnt", "--task", "replies", "--at", "course"],
    )[0];
    assert_eq!((&finding["outcome"], &finding["decided_by"]), (&"reply".into(), &"model".into()));
    assert_eq!(finding["votes"].as_array().unwrap().len(), 2);
    let listed = finding["features"]
        .as_array()
        .unwrap()
        .iter()
        .find(|each| each["name"] == "seen.listed")
        .unwrap();
    assert!(listed["effect"].as_f64().unwrap() > 0.0);
    assert_eq!((&listed["line"], &listed["entries"][0]["line"]), (&18.into(), &2.into()));
}

#[test]
fn boundaries_and_relations_are_explained_at_a_place_in_a_file() {
    let folder = toy_pack();
    folder.write("a b.txt", "It was late.\r\n\r\nWe left because it rained.\r\n");
    let boundary = &findings(&folder, &["a b.txt:3:10", "--task", "boundaries"])[0];
    assert_eq!(
        (&boundary["text"], &boundary["rules"][0]["name"]),
        (&"because".into(), &"cut".into())
    );
    let relation = &findings(&folder, &["a b.txt:3", "--task", "relations", "--at", "because"])[0];
    assert_eq!(relation["text"], "We left ‖ because it rained.");
    assert_eq!(relation["rules"][0]["entries"][0]["name"], "because");
}

#[test]
fn a_wrong_call_names_its_cause() {
    let folder = toy_pack();
    folder.write("a.txt", "One line.\n");
    let refusal =
        |arguments: &[&str], code| folder.run(&[&["explain"], arguments].concat()).failure(code);
    assert!(refusal(&["a.txt:2"], 2).contains("there is no line 2"));
    assert!(refusal(&["a.txt:1:40"], 2).contains("has no column 40"));
    assert!(refusal(&["b.txt:1"], 1).contains("b.txt"));
    assert!(refusal(&["Yes.", "--rule", "shuoted"], 2).contains("Did you mean `shouted`?"));
    assert!(refusal(&["Yes.", "--at", "no"], 2).contains("are not there"));
    assert!(
        refusal(&["Yes.", "--rule", "cut", "--task", "replies"], 2).contains("--task boundaries")
    );
}

/// The summary and the cause of the first finding, with the built-in Russian pack.
fn russian(text: &str, words: &str) -> (String, String) {
    let finding = &findings(&Folder::new(), &[text, "--at", words, "--task", "formulae"])[0];
    let sentences = finding["summary"].as_array().unwrap().iter().map(|own| own.as_str().unwrap());
    let cause = format!("{} {}", finding["cause"]["kind"], finding["cause"]["name"]);
    (sentences.collect::<Vec<_>>().join(" "), cause.replace('"', ""))
}

#[test]
fn a_listed_formula_leads_to_its_own_entry_and_not_to_a_neighbours() {
    let (summary, cause) = russian("— Придёшь? — Ещё бы, конечно!", "конечно");
    assert!(summary.starts_with("“конечно” is a formula, and here it signals "), "{summary}");
    assert!(summary.contains("The lexicon lists it as “конечно”, under "), "{summary}");
    let (_, reasons) = summary.split_once("What spoke most for this: ").unwrap();
    assert!(reasons.contains("it follows another formula"), "{summary}");
    assert_eq!(cause, "entry конечно");
}

#[test]
fn a_miss_says_what_edit_would_change_it() {
    let (summary, cause) = russian("— Дашь взаймы? — Чайник тебе!", "чайник");
    assert!(summary.starts_with("“Чайник тебе” is not marked as a formula."), "{summary}");
    assert!(summary.ends_with("add it to the lexicon (lexicons/ru/formulae.lex)."), "{summary}");
    assert_eq!(cause, "lexicon formulae");
    let (summary, cause) = russian("— Как твои дела? — Отлично.", "отлично");
    assert!(summary.contains("tells how things are") && summary.contains("narrow that rule"));
    assert_eq!(cause, "rule state_of_affairs");
}

#[test]
fn the_rule_that_a_miss_proposes_marks_it() {
    let folder = toy_pack();
    let ask = || findings(&folder, &["Well \"no\" way then.", "--task", "replies"]).remove(0);
    let remedy = ask()["summary"].as_array().unwrap().last().unwrap().clone();
    folder.write("rules/xx/mine.rules", remedy.as_str().unwrap().split('`').nth(1).unwrap());
    assert_eq!(ask()["cause"]["name"], "mine");
}

#[test]
fn the_sentence_comes_first_in_the_words_of_the_rule_file_and_the_figures_have_a_key() {
    let folder = toy_pack();
    folder.write(
        "rules/xx/toy.rules",
        RULES.replace("  words  =", "  ## the words\n  ## that it has\n  words  ="),
    );
    folder.run(&["train", "replies", "--model", "learnt"]).success();
    let text = folder.run(&["explain", "— Who? — Of course!", "--model", "learnt"]).success();
    assert!(text.starts_with("“Of course!” is a reply.\nWhat spoke most for this: "), "{text}");
    assert!(text.contains("the words that it has (“"), "{text}");
    assert!(text.contains("key:\n  score "), "{text}");
}
