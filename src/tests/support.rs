//! Opening packs, reading texts, and the notation of cases that are kept as data.

use std::collections::BTreeMap;
use std::sync::Mutex;

use proptest::test_runner::{Config, RngSeed};

use super::common::Folder;
use crate::formats::speech::layout::Layout;
use crate::model::Reader;
use crate::pack::{Pack, PackFiles};
use crate::text::Document;

/// A built-in pack, compiled once for all the tests.
pub fn built_in(language: &str) -> &'static Pack {
    static PACKS: Mutex<BTreeMap<String, &Pack>> = Mutex::new(BTreeMap::new());
    let mut packs = PACKS.lock().unwrap();
    let open = || &*Box::leak(Box::new(Pack::built_in(language).unwrap()));
    packs.entry(language.to_owned()).or_insert_with(open)
}

/// The folder's pack, with these texts in place of its files.
pub fn pack_files(folder: &Folder, changed: &[(&str, &str)]) -> PackFiles {
    let unsaved =
        changed.iter().map(|(path, text)| ((*path).to_owned(), (*text).to_owned())).collect();
    PackFiles { unsaved, ..PackFiles::locate(Some(&folder.path("")), None).unwrap() }
}

pub fn with_rules(folder: &Folder, rules: &str) -> Pack {
    Pack::open(pack_files(folder, &[("rules/ru/case.rules", rules)]))
        .unwrap_or_else(|error| panic!("{error}"))
}

pub fn prose(pack: &Pack, text: &str) -> Document {
    Reader::new(pack).unwrap().read(text.to_owned(), Layout::Prose).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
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
