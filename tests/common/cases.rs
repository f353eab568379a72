//! Running many cases, and finding those in the reference.

use super::read_text;

/// Runs every case, and then fails with all that went wrong.
#[track_caller]
pub fn check_all(cases: &[(&str, &str)], run: impl Fn(&str, &str) -> String) {
    assert!(!cases.is_empty());
    let results = cases.iter().map(|(given, wanted)| (given, wanted, run(given, wanted)));
    let wrong = results.filter(|(_, wanted, found)| *wanted != found);
    let wrong: Vec<_> = wrong
        .map(|(given, wanted, found)| format!("{given}\n  wanted {wanted}\n  found  {found}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The fenced blocks of one kind in the reference, as one file.
pub fn blocks(kind: &str) -> String {
    let page = read_text("docs/language.md");
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(kind)).collect()
}
