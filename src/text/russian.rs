//! The adapter for rumorph, which carries the OpenCorpora dictionary.

use std::sync::{LazyLock, OnceLock};

use rumorph::Dictionary;

use super::morphology::{MorphAnalyser, Written};
use super::tags::{TagSet, Tags};

static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::bundled().expect("the dictionary is part of the binary"));

pub(super) struct RussianDictionary {
    declared: TagSet,
    /// By the dictionary's tag number.
    entries: OnceLock<Vec<OnceLock<TagEntry>>>,
}

/// What one of the dictionary's tags says.
#[derive(Clone, Copy, Default)]
struct TagEntry {
    tags: Tags,
    is_abbreviation: bool,
    is_name: bool,
}

impl RussianDictionary {
    pub fn new(declared: TagSet) -> Self {
        Self { declared, entries: OnceLock::new() }
    }

    fn entry(&self, number: u16) -> TagEntry {
        let all = self.entries.get_or_init(|| vec![OnceLock::new(); DICTIONARY.tags().len()]);
        let parse = || {
            let names: Vec<&str> =
                DICTIONARY.tag(number).unwrap_or_default().split([',', ' ']).collect();
            TagEntry {
                tags: self.declared.known_among(names.iter().copied()),
                is_abbreviation: names.contains(&"Abbr"),
                is_name: ["Name", "Surn", "Patr", "Geox", "Orgn"]
                    .iter()
                    .any(|name| names.contains(name)),
            }
        };
        all.get(usize::from(number)).map(|entry| *entry.get_or_init(parse)).unwrap_or_default()
    }

    fn analyses(&self, word: &str) -> Vec<(String, TagEntry)> {
        let analyses = DICTIONARY.analyze(word).into_iter();
        analyses.filter_map(|analysis| Some((analysis.lemma, self.entry(analysis.tag?)))).collect()
    }
}

impl MorphAnalyser for RussianDictionary {
    /// The dictionary lists abbreviations without their full stops, so the preposition «в» is also
    /// «век» in it.
    fn analyse(&self, word: &str, written: Written) -> Vec<(String, Tags)> {
        if written == Written::AsInitial {
            return vec![(format!("{word}."), self.declared.known_among(["NOUN", "Abbr"]))];
        }
        let mut analyses = self.analyses(word);
        let is_abbreviated = written == Written::Abbreviated;
        let may_be_acronym = !is_abbreviated && word.chars().nth(1).is_some_and(char::is_uppercase);
        if !may_be_acronym
            && analyses.iter().any(|(_, entry)| entry.is_abbreviation == is_abbreviated)
        {
            analyses.retain(|(_, entry)| entry.is_abbreviation == is_abbreviated);
        }
        analyses.into_iter().map(|(lemma, entry)| (lemma, entry.tags)).collect()
    }

    fn knows(&self, word: &str) -> bool {
        DICTIONARY.is_known(word)
    }

    fn is_ordinary_word(&self, word: &str) -> bool {
        self.knows(word) && self.analyses(word).iter().any(|(_, entry)| !entry.is_abbreviation)
    }

    fn is_name(&self, word: &str) -> bool {
        !self.knows(word) || self.analyses(word).first().is_some_and(|(_, entry)| entry.is_name)
    }
}
