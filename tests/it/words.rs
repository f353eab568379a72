//! Words and sentences that are easily misread, in plain text and in the formats that give their
//! own.

use serde_json::{Value, json};

use crate::common::{Folder, project, read_text};

fn case(name: &str) -> String {
    project("tests/cases/words").join(name).to_str().unwrap().to_owned()
}

/// The cells of one column of CoNLL-U.
fn column(conllu: &str, number: usize) -> Vec<&str> {
    conllu.lines().filter_map(|line| line.split('\t').nth(number)).collect()
}

fn unit_texts(tree: &Value) -> Vec<&str> {
    tree["units"].as_array().unwrap().iter().map(|unit| unit["text"].as_str().unwrap()).collect()
}

#[test]
fn each_reported_kind_is_read_rightly() {
    let kinds: Vec<Value> =
        serde_json::from_str(&read_text("tests/cases/words/text.json")).unwrap();
    assert!(!kinds.is_empty());
    for kind in kinds {
        let arguments: Vec<&str> =
            kind["args"].as_array().unwrap().iter().map(|each| each.as_str().unwrap()).collect();
        let run = Folder::new().pipe(kind["input"].as_str().unwrap(), &arguments);
        let found = if kind["expect"]["hits"].is_array() {
            json!({"hits": run.json_lines().iter().map(|hit| &hit["text"]).collect::<Vec<_>>()})
        } else if kind["expect"]["tokens"].is_array() {
            json!({"tokens": column(&run.success(), 1)})
        } else {
            let conllu = run.success();
            let sentences = conllu.lines().filter_map(|line| line.strip_prefix("# text = "));
            json!({"sentences": sentences.collect::<Vec<_>>()})
        };
        assert_eq!(found, kind["expect"], "{}", kind["kind"]);
    }
}

#[test]
fn the_starter_knows_pauses_and_smileys() {
    let folder = Folder::new();
    folder.run(&["new", "pack", "--lang", "xx"]).success();
    let find = ["find", "[word] at start of clause", "-", "--format", "braces", "--pack", "pack"];
    assert_eq!(
        folder.pipe("so :) and/or well / then // go", &find).success(),
        "{{so}} :) {{and}}/or well / {{then}} // {{go}}"
    );
}

#[test]
fn lemmas_serve_a_file_that_has_only_tags() {
    let folder = Folder::new();
    let rules = "tags pos: NOUN VERB\nlemmas\n  *s -> * [NOUN]\n  * [NOUN]\n  *en -> * [NOUN]\n  \
        ox [NOUN]\n";
    folder.write("rules/xx/pack.yaml", "name: X").write("rules/xx/a.rules", rules);
    let words = [("cats", "NOUN"), ("oxen", "NOUN"), ("linen", "NOUN"), ("cats", "VERB")];
    let lines = (1..)
        .zip(words)
        .map(|(id, (word, tag))| format!("{id}\t{word}\t_\t{tag}\t_\t_\t_\t_\t_\t_\n"));
    let pattern = r#"[lemma "cat" | lemma "ox" | lemma "lin"]"#;
    let hits = folder
        .pipe(lines.collect::<String>(), &["find", pattern, "-", "--format", "jsonl"])
        .json_lines();
    assert_eq!(hits.iter().map(|hit| &hit["text"]).collect::<Vec<_>>(), ["cats", "oxen"]);

    folder.write("rules/xx/a.rules", "tags pos: NOUN\nlemmas\n  *s -> cat [NOUN]\n");
    let message = folder.run(&["check"]).failure(1);
    assert!(
        message.contains("a.rules:3:3") && message.contains("`*` in the same places"),
        "{message}"
    );
}

#[test]
fn a_given_boundary_inside_a_contraction_is_kept() {
    let parse = ["parse", &case("mwt-seg.conllu"), "--edus", "--lang", "de", "--format"];
    let trees = Folder::new().run(&[&parse[..], &["jsonl"]].concat()).json_lines();
    assert_eq!(unit_texts(&trees[0]), ["Er ging zu", "dem Arzt"]);
    let written = Folder::new().run(&[&parse[..], &["conllu"]].concat()).success();
    assert_eq!(column(&written, 9), ["Seg=B-seg", "_", "_", "_", "Seg=B-seg", "_"]);
}

#[test]
fn a_word_may_start_a_paragraph() {
    let find = [
        "find",
        "[] at start of turn",
        &case("newpar-misc.conllu"),
        "--lang",
        "en",
        "--format",
        "jsonl",
    ];
    let hits = Folder::new().run(&find).json_lines();
    assert_eq!(hits.iter().map(|hit| &hit["text"]).collect::<Vec<_>>(), ["Buy", "Milk"]);
}

#[test]
fn conllu_is_written_with_composed_letters() {
    assert!(read_text("tests/cases/words/nfd.txt").contains('\u{308}'));
    let written = Folder::new()
        .run(&["find", "[]", &case("nfd.txt"), "--lang", "de", "--format", "conllu"])
        .success();
    assert!(
        !written.contains('\u{308}') && written.contains("# text = Er geht fr\u{fc}h,"),
        "{written}"
    );
}

#[test]
fn given_units_come_back_unchanged() {
    for units in [
        read_text("tests/cases/words/zwnj.edus"),
        "One,\n \u{200f} two\u{200e}\n\u{ad}three.\n".to_owned(),
    ] {
        let trees = Folder::new()
            .pipe(&units, &["parse", "-", "--edus", "--lang", "en", "-f", "jsonl"])
            .json_lines();
        assert_eq!(unit_texts(&trees[0]), units.lines().map(str::trim).collect::<Vec<_>>());
    }
}

#[test]
fn imported_senses_keep_their_meaning() {
    for (file, language, heading) in [
        ("dimlex-cond.xml", "ru", "signalling condition, in the nucleus"),
        ("dimlex-instead.xml", "en", "signalling adversative"),
        ("dimlex-instead.xml", "de", "signalling antithesis"),
    ] {
        // One entry cannot stand in for the pack's whole lexicon, so only the draft is looked at.
        let entries = Folder::new()
            .run(&["lexicon", "import", &case(file), "--all", "--lang", language])
            .stdout;
        assert!(entries.contains(heading), "{entries}");
    }
}
