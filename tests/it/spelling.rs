//! How the built-in packs read text.

use crate::common::cases::{cases, check_all, unmarked};
use crate::common::{Folder, read_text};

#[test]
fn spelling_does_not_hide_a_word() {
    let escape = regex::Regex::new(r"\\u\{(\w+)\}").unwrap();
    let character = |found: &regex::Captures| {
        char::from_u32(u32::from_str_radix(&found[1], 16).unwrap()).unwrap().to_string()
    };
    let (text, folder) = (read_text("tests/cases/language/spelling.txt"), Folder::new());
    check_all(&cases(&escape.replace_all(&text, character)), |pattern, marked| {
        let [open, close] = if marked.starts_with('<') {
            ["<TEI><text><body>", "</body></text></TEI>"]
        } else {
            ["", ""]
        };
        let run = folder.pipe(
            [open, &unmarked(marked), close].concat(),
            &["find", pattern, "-", "--format", "braces", "--layout", "prose"],
        );
        run.success().trim_start_matches(open).trim_end_matches(close).to_owned()
    });
}

#[test]
fn a_latin_letter_in_an_entry_matches_and_is_pointed_out() {
    let folder = Folder::new();
    folder
        .write("rules/ru/pack.yaml", "spelling: {alphabet: вкота, lookalikes: {o: о}}")
        .write("lexicons/ru/a.lex", "words\n  вoт как");
    assert_eq!(
        folder.pipe("Вот как!", &["find", "words", "-", "--format", "braces"]).success(),
        "{{Вот как}}!"
    );
    let report = folder.run(&["check"]).success();
    assert!(report.contains("a.lex:2:3") && report.contains("another alphabet"), "{report}");
}
