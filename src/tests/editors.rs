//! The TextMate grammar keeps up with the rule language.

use std::collections::BTreeSet;

use serde_json::Value;

use super::common::project;

fn json(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(project("editors").join(name)).unwrap()).unwrap()
}

#[test]
fn the_grammar_colours_exactly_the_keywords() {
    let grammar = json("ritor.tmLanguage.json");
    let patterns = grammar["repository"]["keywords"]["patterns"].as_array().unwrap();
    let lists = patterns.iter().map(|pattern| pattern["match"].as_str().unwrap());
    let coloured: BTreeSet<&str> = lists
        .flat_map(|list| list.trim_start_matches("\\b(").trim_end_matches(")\\b").split('|'))
        .collect();
    assert_eq!(coloured, crate::syntax::keywords().iter().copied().collect());
}

#[test]
fn the_extension_names_its_files() {
    let parts = &json("package.json")["contributes"];
    let grammar = json(parts["grammars"][0]["path"].as_str().unwrap());
    assert_eq!(grammar["scopeName"], parts["grammars"][0]["scopeName"]);
    assert_eq!(
        json(parts["languages"][0]["configuration"].as_str().unwrap())["comments"]["lineComment"],
        "#"
    );
}
