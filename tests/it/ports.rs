//! The German and English packs, and an engine that knows no language.

use std::collections::BTreeSet;

use regex::Regex;
use ritor::Pack;
use ritor::formats::files::folder::files_under;

use crate::support::{Folder, project};

fn texts(command: &str, language: &str, text: &str) -> Vec<String> {
    let hits = Folder::new()
        .pipe(text, &[command, "-", "--lang", language, "--format", "jsonl"])
        .json_lines();
    hits.iter().map(|hit| hit["text"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_packs_pass_their_own_tests() {
    for language in ["de", "en"] {
        Folder::new().run(&["test", "--lang", language]).success();
    }
}

#[test]
fn formulae_are_found_with_no_labelled_data() {
    assert_eq!(
        texts("formulae", "de", "— Es regnet.\n— Na und? Ich weiß nicht, ob das stört."),
        ["Na und"]
    );
    assert_eq!(texts("formulae", "en", "— It’s late.\n— So what? I see a light."), ["So what"]);
}

#[test]
fn old_and_typographic_spellings_match() {
    assert_eq!(texts("connectives", "de", "Es fror, so daß der See trug."), ["so daß"]);
    assert_eq!(texts("formulae", "en", "— He left.\n— I don’t know."), ["I don’t know"]);
}

#[test]
fn each_parser_cuts_at_a_subordinate_clause() {
    for (language, main, reason) in [
        ("de", "Das Spiel fiel aus,", "weil der Platz gefroren war."),
        ("en", "The match was cancelled", "because the pitch was frozen."),
    ] {
        for model in [&[][..], &["--model", "rules"]] {
            let arguments =
                [&["parse", "-", "--lang", language, "--format", "rs3"], model].concat();
            let tree = Folder::new().pipe(format!("{main} {reason}"), &arguments).success();
            assert!(
                tree.contains(&format!(">{main}<")) && tree.contains(&format!(">{reason}<")),
                "{tree}"
            );
        }
    }
}

/// Each line of src/ with its place, but for tests, help examples and the Russian analyser's
/// adapter.
fn engine_lines() -> Vec<(String, String)> {
    let (inline_tests, help) =
        (Regex::new(r"#\[cfg\(test\)\]\s*(pub\S* )?mod \w+ \{").unwrap(), "Example");
    let mut lines = Vec::new();
    for path in files_under(&project("src")).map(Result::unwrap) {
        let name = path.strip_prefix(project("src")).unwrap().to_string_lossy().replace('\\', "/");
        if name.ends_with(".rs") && !name.contains("tests") && name != "text/russian.rs" {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = inline_tests.split(&text).next().unwrap();
            let mut in_doctest = false;
            let own = (1..).zip(code.lines()).filter(|(_, line)| {
                in_doctest ^= line.contains("! ```") || line.contains("/// ```");
                !in_doctest && !line.contains(help)
            });
            lines.extend(own.map(|(number, line)| (format!("{name}:{number}"), line.to_owned())));
        }
    }
    lines
}

#[test]
fn the_engine_holds_no_word_tag_or_relation_of_any_language() {
    // Also the engine's own terms, or a format's.
    let shared = [
        "list",
        "sequence",
        "result",
        "summary",
        "context",
        "mode",
        "condition",
        "also",
        "Name",
        "X",
    ];
    let (mut tags, mut names) = (BTreeSet::new(), BTreeSet::new());
    for language in ["ru", "de", "en"] {
        let pack = Pack::built_in(language).unwrap();
        let (relations, tokens) = (&pack.settings.relations, &pack.settings.tokens);
        tags.extend(pack.program.language.tags.names().iter().cloned());
        names.extend(
            relations.names().chain(relations.rename.keys()).chain(&tokens.clitics).cloned(),
        );
        // English connectives are the rule language's keywords.
        let entries = pack
            .program
            .lexicons
            .iter()
            .flat_map(|lexicon| &lexicon.entries)
            .filter(|_| language != "en");
        names
            .extend(entries.map(|entry| entry.headword.text.clone()).filter(|word| word.len() > 3));
    }
    let foreign_letter = Regex::new(r"[\p{Cyrillic}äöüÄÖÜß]").unwrap();
    let quoted = Regex::new(r#""((?:[^"\\]|\\.)*)"|`([^`]*)`"#).unwrap();
    let is_tag = |word: &str| tags.contains(word) && !shared.contains(&word);
    let is_linguistic = |text: &str| {
        let in_test = text.split('[').skip(1).flat_map(|test| test.split([']', ',', ' ']));
        is_tag(text)
            || in_test.into_iter().any(is_tag)
            || names.contains(text) && !shared.contains(&text)
    };
    let offends = |(place, line): &(String, String)| {
        let mut texts = quoted.captures_iter(line).map(|found| found.extract::<1>().1[0]);
        // CoNLL-U defines its parts of speech for every language.
        let has_tag = !place.starts_with("formats/conllu/mod.rs") && texts.any(is_linguistic);
        // The letters that two scripts share are no word.
        has_tag || foreign_letter.is_match(line) && !line.starts_with("const TWINS")
    };
    let lines = engine_lines();
    assert!(lines.len() > 10_000 && offends(&(String::new(), "let tag = \"nomn\";".into())));
    let found: Vec<_> = lines.into_iter().filter(offends).collect();
    assert!(found.is_empty(), "{found:#?}");
}
