//! The spelling of a pack's own entries.

use crate::common::Folder;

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
