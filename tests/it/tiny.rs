//! The pack in `tests/cases/tiny`, and the notation of cases that are kept as data.

use std::fs;

use proptest::test_runner::{Config, RngSeed};
use ritor::Pack;
use ritor::formats::files::folder::files_under;
use ritor::formats::speech::layout::Layout;
use ritor::model::Reader;
use ritor::pack::PackFiles;
use ritor::text::Document;

use crate::support::{Folder, project};

pub const DIALOGUE: &str =
    "— Ты придёшь?\n— Ещё бы! Я давно собираюсь.\n— Сад продали.\n— Вот как! А я не слышал.\n";
pub const MARKED: &str = "— Ты придёшь?\n— {{Ещё бы}}! Я давно собираюсь.\n— Сад продали.\n— {{Вот как}}! А я не слышал.\n";
pub const PROSE: &str =
    "Мы ушли, потому что стемнело. Потом начался дождь.\n\nЕсли он стихнет, то мы вернёмся.\n";

/// A folder that holds the pack, with no model trained, and `talk.txt` and `prose.txt`.
pub fn folder() -> Folder {
    let (folder, root) = (Folder::new(), project("tests/cases/tiny"));
    for path in files_under(&root).map(Result::unwrap) {
        folder.write(path.strip_prefix(&root).unwrap().to_str().unwrap(), fs::read(&path).unwrap());
    }
    for path in ["rules/ru/morphology.rules", "rules/common/bilou.rules"] {
        folder.write(path, read(path));
    }
    folder.write("talk.txt", DIALOGUE).write("prose.txt", PROSE);
    folder
}

/// The folder's pack, with these texts in place of its files.
pub fn files(folder: &Folder, changed: &[(&str, &str)]) -> PackFiles {
    let unsaved =
        changed.iter().map(|(path, text)| ((*path).to_owned(), (*text).to_owned())).collect();
    PackFiles { unsaved, ..PackFiles::locate(Some(&folder.path("")), None).unwrap() }
}

pub fn with_rules(folder: &Folder, rules: &str) -> Pack {
    Pack::open(files(folder, &[("rules/ru/case.rules", rules)]))
        .unwrap_or_else(|error| panic!("{error}"))
}

pub fn prose(pack: &Pack, text: &str) -> Document {
    Reader::new(pack).unwrap().read(text.to_owned(), Layout::Prose).unwrap()
}

/// A file of the checkout.
pub fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap().replace("\r\n", "\n")
}

/// The two sides of each `a  =>  b` line.
pub fn cases(text: &str) -> Vec<(&str, &str)> {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| line.split_once("  =>  ").unwrap_or_else(|| panic!("not a case: {line}")))
        .collect()
}

pub fn unmarked(text: &str) -> String {
    text.replace("{{", "").replace("}}", "")
}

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

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
