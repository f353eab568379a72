//! Where readings come from: the pack's word table, then an analyser, then suffix rules.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::lemmas::Lemmas;
use super::russian::RussianDictionary;
use super::spelling::Spelling;
use super::tags::{TagSet, Tags};
use super::word::{Reading, Traits, Word};

/// How a word stands in the text. A dictionary may have readings for each way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Written {
    InFull,
    /// With an abbreviation's full stop.
    Abbreviated,
    AsInitial,
}

/// A morphological dictionary.
pub trait MorphAnalyser: Send + Sync {
    /// The lemma and tags of each reading, likeliest first.
    fn analyse(&self, word: &str, written: Written) -> Vec<(String, Tags)>;

    /// Whether the word is in the dictionary, so that its readings are no guess.
    fn knows(&self, word: &str) -> bool;

    /// Whether the dictionary has it as more than an abbreviation or the name of a letter.
    fn is_ordinary_word(&self, word: &str) -> bool;

    /// Whether a word with a capital is most likely a proper name.
    fn is_name(&self, word: &str) -> bool;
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
    analyser: Option<Box<dyn MorphAnalyser>>,
    /// Longest ending first.
    suffixes: Vec<SuffixRule>,
    /// A reading with the first tags has a twin with the second in their place.
    twins: Vec<(Tags, Tags)>,
    pub lemmas: Lemmas,
}

impl Morphology {
    pub fn new(analyser: Option<AnalyserName>, tags: &TagSet) -> Self {
        let analyser = analyser
            .map(|AnalyserName::Rumorph| Box::new(RussianDictionary::new(tags.clone())) as _);
        Self { analyser, ..Self::default() }
    }

    /// Gives a word, in normal form, a reading that replaces the analyser's. A clitic keeps its
    /// hyphen.
    pub fn add_word(&mut self, normal: String, reading: Reading) {
        self.table.entry(normal).or_default().push(reading);
    }

    pub fn add_suffix(&mut self, ending: String, lemma_ending: String, tags: Vec<Tags>) {
        let place = self.suffixes.partition_point(|rule| rule.ending.len() >= ending.len());
        self.suffixes.insert(place, SuffixRule { ending, lemma_ending, tags });
    }

    pub fn add_twin(&mut self, from: Tags, to: Tags) {
        self.twins.push((from, to));
    }

    pub(super) fn has_analyser(&self) -> bool {
        self.analyser.is_some()
    }

    /// Whether the pack itself names this normal form.
    pub(super) fn lists(&self, normal: &str) -> bool {
        self.table.contains_key(normal) || self.lemmas.lists(normal)
    }

    pub(super) fn analyser_knows(&self, clean: &str) -> bool {
        self.analyser.as_ref().is_some_and(|analyser| analyser.knows(clean))
    }

    pub(super) fn knows(&self, clean: &str, normal: &str) -> bool {
        self.lists(normal) || self.analyser_knows(clean)
    }

    pub(super) fn is_ordinary_word(&self, clean: &str, normal: &str) -> bool {
        self.lists(normal)
            || self.analyser.as_ref().is_some_and(|analyser| analyser.is_ordinary_word(clean))
    }

    pub(super) fn is_name(&self, clean: &str) -> bool {
        self.analyser.as_ref().is_some_and(|analyser| analyser.is_name(clean))
    }

    /// The readings of a word that is known to have `tags`, given its `own` out of context.
    pub(super) fn readings_as(&self, word: &Word, own: &[Reading], tags: Tags) -> Vec<Reading> {
        // A line that knows the word as another part of speech does not know its lemma.
        let fitting = own.iter().rev().filter(|reading| reading.tags & tags != 0);
        let fitting = fitting.max_by_key(|reading| (reading.tags & tags).count_ones());
        let is_guess = self.listed_readings(word).is_none() && !self.analyser_knows(&word.clean);
        match fitting {
            Some(fitting) if !is_guess || self.lemmas.is_empty() => {
                vec![Reading { tags, ..fitting.clone() }]
            }
            _ => self
                .lemmas
                .of(&word.normal, tags)
                .into_iter()
                .map(|lemma| Reading::new(lemma, tags))
                .collect(),
        }
    }

    pub(super) fn readings(&self, word: &Word, spelling: &Spelling) -> Box<[Reading]> {
        let mut readings = self.first_source(word, spelling);
        for (from, to) in &self.twins {
            for index in 0..readings.len() {
                if readings[index].tags & from == *from {
                    readings.push(Reading {
                        tags: readings[index].tags & !from | to,
                        ..readings[index].clone()
                    });
                }
            }
        }
        readings.into()
    }

    fn listed_readings(&self, word: &Word) -> Option<&Vec<Reading>> {
        if word.traits.has(Traits::CLITIC.with(Traits::KEPT_APART, true)) {
            self.table.get(&word.clean.to_lowercase())
        } else {
            self.table.get(&*word.normal)
        }
    }

    /// The readings from the first source that has any.
    fn first_source(&self, word: &Word, spelling: &Spelling) -> Vec<Reading> {
        if !word.traits.has(Traits::WORD) {
            return Vec::new();
        }
        if let Some(listed) = self.listed_readings(word) {
            return listed.clone();
        }
        if let Some(analyser) = &self.analyser {
            let written = if word.traits.has(Traits::INITIAL) {
                Written::AsInitial
            } else if word.traits.has(Traits::ABBREVIATION) {
                Written::Abbreviated
            } else {
                Written::InFull
            };
            let analyses = analyser.analyse(&word.clean, written);
            if !analyses.is_empty() {
                let reading = |(lemma, tags)| Reading::new(spelling.normal(lemma), tags);
                return analyses.into_iter().map(reading).collect();
            }
        }
        for rule in &self.suffixes {
            if let Some(stem) = word.normal.strip_suffix(&rule.ending)
                && stem.chars().nth(1).is_some()
            {
                let lemma = format!("{stem}{}", rule.lemma_ending);
                return rule.tags.iter().map(|tags| Reading::new(lemma.as_str(), *tags)).collect();
            }
        }
        vec![Reading::new(word.normal.clone(), 0)]
    }
}
