//! Where readings come from: the pack's word table, then an analyser, then suffix rules.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::russian::RussianDictionary;
use super::spelling::Spelling;
use super::tags::{TagSet, Tags};
use super::word::{Reading, Traits, Word};

/// A morphological dictionary.
pub trait Analyser: Send + Sync {
    /// The lemma and tags of each reading, likeliest first.
    fn analyse(&self, word: &str) -> Vec<(String, Tags)>;

    /// Whether the word is in the dictionary, so that its readings are no guess.
    fn knows(&self, word: &str) -> bool;
}

/// The analysers that a pack can name.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnalyserName {
    Rumorph,
}

struct SuffixRule {
    ending: String,
    lemma_ending: String,
    tags: Vec<Tags>,
}

#[derive(Default)]
pub struct Morphology {
    table: FxHashMap<String, Vec<Reading>>,
    analyser: Option<Box<dyn Analyser>>,
    /// Longest ending first.
    suffixes: Vec<SuffixRule>,
}

impl Morphology {
    pub fn new(analyser: Option<AnalyserName>, tags: &TagSet) -> Self {
        let analyser = analyser.map(|AnalyserName::Rumorph| Box::new(RussianDictionary::new(tags.clone())) as _);
        Self { analyser, ..Self::default() }
    }

    /// Gives a word, in normal form, a reading that replaces the analyser's. A clitic keeps its hyphen.
    pub fn add_word(&mut self, normal: String, reading: Reading) {
        self.table.entry(normal).or_default().push(reading);
    }

    pub fn add_suffix(&mut self, ending: String, lemma_ending: String, tags: Vec<Tags>) {
        let place = self.suffixes.partition_point(|rule| rule.ending.len() >= ending.len());
        self.suffixes.insert(place, SuffixRule { ending, lemma_ending, tags });
    }

    pub(super) fn has_analyser(&self) -> bool {
        self.analyser.is_some()
    }

    /// Whether the pack itself names this normal form.
    pub(super) fn lists(&self, normal: &str) -> bool {
        self.table.contains_key(normal)
    }

    pub(super) fn analyser_knows(&self, clean: &str) -> bool {
        self.analyser.as_ref().is_some_and(|analyser| analyser.knows(clean))
    }

    pub(super) fn knows(&self, clean: &str, normal: &str) -> bool {
        self.lists(normal) || self.analyser_knows(clean)
    }

    pub(super) fn readings(&self, word: &Word, spelling: &Spelling) -> Box<[Reading]> {
        if !word.traits.has(Traits::WORD) {
            return Box::default();
        }
        let as_typed = word.traits.has(Traits::CLITIC).then_some(&*word.clean).map(str::to_lowercase);
        let exact = as_typed.or_else(|| word.traits.has(Traits::KEPT_APART).then(|| word.clean.to_lowercase()));
        if let Some(listed) = self.table.get(exact.as_deref().unwrap_or(&word.normal)) {
            return listed.as_slice().into();
        }
        let analyses = self.analyser.as_ref().map(|analyser| analyser.analyse(&word.clean)).unwrap_or_default();
        if !analyses.is_empty() {
            return analyses.into_iter().map(|(lemma, tags)| Reading::new(spelling.normal(lemma), tags)).collect();
        }
        let by_suffix = self.suffixes.iter().find_map(|rule| {
            let stem = word.normal.strip_suffix(&rule.ending).filter(|stem| stem.chars().nth(1).is_some())?;
            let lemma = format!("{stem}{}", rule.lemma_ending);
            Some(rule.tags.iter().map(|tags| Reading::new(lemma.as_str(), *tags)).collect::<Box<[_]>>())
        });
        by_suffix.unwrap_or_else(|| Box::new([Reading::new(word.normal.clone(), 0)]))
    }
}
