//! The engine knows no language.

use std::collections::BTreeSet;

use regex::Regex;

use super::common::{files_in, project};
use super::support::built_in;

/// Each line of src/ with its place, but for tests, help examples and the Russian analyser's
/// adapter.
fn engine_lines() -> Vec<(String, String)> {
    let inline_tests = Regex::new(r"#\[cfg\((all\()?test.*\]\s*(pub\S* )?mod \w+ \{").unwrap();
    let help = Regex::new(r"Example|^ +ritor \w+ ").unwrap();
    let mut lines = Vec::new();
    for path in files_in("src") {
        let name = path.strip_prefix(project("src")).unwrap().to_string_lossy().replace('\\', "/");
        if name.ends_with(".rs") && !name.contains("tests") && name != "text/russian.rs" {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = inline_tests.split(&text).next().unwrap();
            let mut in_doctest = false;
            let own = (1..).zip(code.lines()).filter(|(_, line)| {
                in_doctest ^= line.contains("! ```") || line.contains("/// ```");
                !in_doctest && !help.is_match(line)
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
        let pack = built_in(language);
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
        let has_tag =
            !place.starts_with("formats/speech/conllu/mod.rs") && texts.any(is_linguistic);
        // The letters that two scripts share are no word.
        has_tag || foreign_letter.is_match(line) && !line.starts_with("const TWINS")
    };
    let lines = engine_lines();
    assert!(lines.len() > 10_000 && offends(&(String::new(), "let tag = \"nomn\";".into())));
    let found: Vec<_> = lines.into_iter().filter(offends).collect();
    assert!(found.is_empty(), "{found:#?}");
}
