//! The right pack runs, on the right language, and no file of it is passed over in silence.

use crate::common::tiny::{DIALOGUE, PROSE};
use crate::common::{Folder, read_text, tiny};

#[test]
fn a_pack_is_found_from_any_depth() {
    let folder = tiny::folder();
    let deep = "a/b/c/d/e/f";
    folder.write(&format!("{deep}/talk.txt"), DIALOGUE);
    let output = folder.command(&["check"]).current_dir(folder.path(deep)).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("in the editable pack `ru`"));
    assert!(
        folder
            .command(&["train", "formulae"])
            .current_dir(folder.path(deep))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(folder.path("models/ru/formulae.default.model").is_file());
}

#[test]
fn a_file_that_nothing_reads_is_pointed_out() {
    let folder = Folder::new();
    folder.run(&["new", ".", "--lang", "xx"]).success();
    for (path, code, right) in [
        ("lexicons/xx/more/mine.lex", 1, "lexicons/xx/mine.lex"),
        ("lexicons/xx/a/b/c/d/mine.lex", 1, "lexicons/xx/mine.lex"),
        ("rules/xx/more/mine.rules", 1, "import xx/more/mine"),
        ("lexicons/xx/mine.rules", 1, "rules/xx/mine.rules"),
        ("lexicons/mine.lex", 1, "lexicons/xx/mine.lex"),
        ("rules/mine.rules", 1, "rules/xx/mine.rules"),
        ("rules/common/mine.rules", 0, "import common/mine"),
        ("rules/common/mine.lex", 0, "lexicons/xx/mine.lex"),
        ("lexicons/xxx/mine.lex", 0, "lexicons/xx/mine.lex"),
        ("lexicon/xx/mine.lex", 0, "lexicons/xx/mine.lex"),
        ("mine.rules", 0, "rules/xx/mine.rules"),
    ] {
        let report = folder.write(path, "").run(&["check"]).failure(code);
        assert!(
            report.contains(&format!("{path} would not be read")) && report.contains(right),
            "{report}"
        );
        folder.pipe("So it is.", &["connectives", "-"]).failure(code);
        std::fs::rename(folder.path(path), folder.path(&format!("{path}.bak"))).unwrap();
    }
    folder.write("rules/xx/more/mine.rules", "").write("rules/xx/more/later.rules", "");
    folder.write("rules/xx/all.rules", "import xx/more/mine\n# import xx/more/later\n");
    folder.run(&["new", "inner", "--lang", "yy"]).success();
    assert!(folder.run(&["check"]).success().starts_with("0 errors, 0 warnings"));
}

#[test]
fn a_text_in_another_language_gets_a_note() {
    let folder = Folder::new();
    folder.write("ru.txt", PROSE);
    folder.write("de.txt", read_text("snapshots/de/samples/article-library.txt"));
    // A kindred language shares some short words, so it takes a page to tell.
    folder.write("en.txt", read_text("LICENSE"));
    for language in ["ru", "de", "en"] {
        for text in ["ru", "de", "en"] {
            let notes =
                folder.run(&["connectives", &format!("{text}.txt"), "--lang", language]).stderr;
            assert_eq!(
                notes.contains("`--lang`"),
                text != language,
                "{text} as {language}: {notes}"
            );
        }
    }
    for command in ["formulae", "parse", "explain"] {
        assert!(
            folder.run(&[command, "ru.txt", "--lang", "de"]).stderr.contains("alphabet of `de`"),
            "{command}"
        );
    }
}
