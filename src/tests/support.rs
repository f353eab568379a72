//! Opening packs and reading texts, as the tests need them.

use proptest::test_runner::{Config, RngSeed};

use super::common::Folder;
use crate::formats::speech::layout::Layout;
use crate::model::Reader;
use crate::pack::{Pack, PackFiles};
use crate::text::Document;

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
