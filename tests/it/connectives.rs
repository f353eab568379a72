//! `ritor connectives`: the lexicon proposes, a model decides, and another chooses the relation.

use serde_json::Value;

use crate::common::{Folder, read_text};
use crate::support::{built_in_languages, editable_pack, plain};

fn hits(folder: &Folder, text: &str, options: &[&str]) -> Vec<Value> {
    folder.pipe(text, &[&["connectives", "-", "--format", "jsonl"], options].concat()).json_lines()
}

fn marked(folder: &Folder, text: &str, options: &[&str]) -> String {
    folder.pipe(text, &[&["connectives", "-", "--format", "braces"], options].concat()).success()
}

#[test]
fn only_words_that_relate_clauses_are_listed() {
    let folder = Folder::new();
    let found = hits(&folder, &read_text("tests/cases/articles/connectives.txt"), &[]);
    assert_eq!(found.len(), 1, "{found:?}");
    assert_eq!([&found[0]["text"], &found[0]["class"]], ["Когда", "subordinator"]);
    assert!(["background", "sequence"].contains(&found[0]["relation"].as_str().unwrap()));
    for (name, language) in [("connectives.en.txt", "en"), ("no-signal.txt", "ru")] {
        let text = read_text(&format!("tests/cases/articles/{name}"));
        assert_eq!(marked(&folder, &text, &["--lang", language]), text);
    }
}

#[test]
fn the_lexicon_model_lists_cues_too() {
    let (folder, text) = (Folder::new(), "The woman who called said that it rained.\n");
    assert_eq!(marked(&folder, text, &["--lang", "en"]), text);
    let every = marked(&folder, text, &["--lang", "en", "--model", "lexicon"]);
    assert!(every.contains("{{who}}") && every.contains("{{said"), "{every}");
}

#[test]
fn both_parts_of_a_pair_are_marked() {
    let text = "{{Если}} пойдёт дождь, {{то}} мы останемся дома.\n";
    assert_eq!(marked(&Folder::new(), &plain(text), &[]), text);
}

#[test]
fn the_relation_depends_on_the_context() {
    let folder = Folder::new();
    let relation = |text| hits(&folder, text, &[])[0]["relation"].clone();
    assert_eq!(relation("Когда вода закипит, всыпьте соль."), "condition");
    assert_ne!(relation("Когда вода закипела, он всыпал соль."), "condition");
}

#[test]
fn a_new_entry_is_found_with_no_training_until_a_rule_forbids_it() {
    let (folder, text) = (editable_pack(), "Мы шли долго и {{оттоль}} устали.\n");
    folder.write("lexicons/ru/mine.lex", "connectives signalling effect\n  оттоль\n");
    assert!(marked(&folder, &plain(text), &[]).contains("{{оттоль}}"));
    let hit = hits(&folder, &plain(text), &[]).pop().unwrap();
    assert_eq!(hit["relation"], "effect");
    folder.write(
        "rules/ru/mine.rules",
        "rule no: phrase is not connective\n  if matches \"оттоль\"\n",
    );
    assert!(!marked(&folder, &plain(text), &[]).contains("{{оттоль}}"));
}

#[test]
fn a_headword_shows_no_pattern() {
    let folder = Folder::new();
    for language in built_in_languages() {
        let call = ["lexicon", "export", "connectives", "--format", "list", "--lang", &language];
        let list = folder.run(&call).success();
        assert_eq!(list.lines().find(|line| line.contains(['[', '@', '|'])), None);
    }
    let folder = editable_pack();
    let entry = "connectives signalling effect\n  [lemma \"выходить\"] по [ADJF | NPRO] счёту\n";
    folder.write("lexicons/ru/mine.lex", entry);
    let found = hits(&folder, "Выходит по нашему счёту, ты прав.", &[]);
    assert_eq!(found[0]["connective"], "выходить по … счёту");
    let export = folder.run(&["lexicon", "export", "connectives", "--format", "dimlex"]).success();
    assert!(export.contains("word=\"выходить по ... счёту\""));
}

#[test]
fn a_tree_shows_a_signal_only_at_its_seam() {
    let tree = |units: &str| {
        let call = ["parse", "-", "--edus", "--model", "rules", "--format", "tree"];
        Folder::new().pipe(units, &call).success()
    };
    assert!(tree("Он купил хлеб,\nпотому что ждал гостей.\n").contains("[потому что]"));
    let inside = tree("Стемнело.\nОн купил в лавке хлеб, потому что ждал гостей.\n");
    assert!(!inside.contains('['), "{inside}");
}

#[test]
fn a_dimlex_export_has_senses_of_the_penn_treebank() {
    let call = ["lexicon", "export", "connectives", "--format", "dimlex", "--lang", "de"];
    let export = Folder::new().run(&call).success();
    let document = roxmltree::Document::parse(&export).unwrap();
    let senses = |word: &str| -> Vec<&str> {
        let entry = document.descendants().find(|node| node.attribute("word") == Some(word));
        entry.unwrap().descendants().filter_map(|node| node.attribute("sense")).take(2).collect()
    };
    assert_eq!(senses("weil"), ["Contingency.Cause.Reason", "cause"]);
    assert_eq!(senses("deshalb"), ["Contingency.Cause.Result", "reason"]);
    assert_eq!(senses("nachdem"), ["Temporal.Asynchronous.Succession", "circumstance"]);
}
