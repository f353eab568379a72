//! `pack.yaml`: how the language is read, and what its labels are.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::class::Class;
use super::task::Task;
use crate::formats::speech::layout::LayoutSettings;
use crate::syntax::Section;
use crate::text::EncoderSettings;
use crate::text::{AnalyserName, Nuclearity, SpellingSettings, TokenSettings};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The language's name, for people.
    pub name: String,
    pub analyser: Option<AnalyserName>,
    /// A file of word vectors, from the pack's root.
    pub vectors: Option<String>,
    pub encoder: Option<EncoderSettings>,
    pub spelling: SpellingSettings,
    pub tokens: TokenSettings,
    pub layout: LayoutSettings,
    /// For each lexicon, what its entries may signal.
    pub signals: BTreeMap<String, Vec<String>>,
    pub relations: Relations,
    pub verdicts: Verdicts,
    pub imported: ImportedNames,
    pub exported: ExportedNames,
    pub(super) tasks: IndexMap<String, Task>,
}

impl Settings {
    /// What a lexicon's entries may signal. If nothing is declared, anything goes.
    pub fn signals_of(&self, lexicon: &str) -> Vec<&String> {
        let mut known: Vec<&String> = self.signals.get(lexicon).into_iter().flatten().collect();
        if self.relations.lexicon.as_deref() == Some(lexicon) && !self.relations.open {
            known.extend(
                self.relations
                    .names()
                    .chain(self.relations.rename.keys().filter(|name| !name.contains(' '))),
            );
        }
        known
    }
}

/// The words that people type in a reviewed table, besides signs such as 1, 0, + and -.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Verdicts {
    pub accept: Vec<String>,
    pub reject: Vec<String>,
    /// Other names for the column `verdict`.
    pub columns: Vec<String>,
}

/// Other lexicons' names, and the pack's for each.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImportedNames {
    /// Words of a sense's name, and its signal, which a side may follow: `reason: cause satellite`.
    pub senses: BTreeMap<String, String>,
    /// A category in lower case, and its class.
    pub classes: BTreeMap<String, String>,
}

/// The pack's names, and what other lexicons call each.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExportedNames {
    /// A signal, which a side may follow, and its sense in the Penn Discourse Treebank 3.
    pub senses: BTreeMap<String, String>,
    /// A sense, and the headwords whose first signal has it, whatever `senses` says.
    pub headwords: BTreeMap<String, Vec<String>>,
}

/// Any other YAML file of a pack.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MoreTasks {
    pub tasks: IndexMap<String, Task>,
}

/// The inventory of rhetorical relations.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Relations {
    pub mononuclear: Vec<String>,
    pub multinuclear: Vec<String>,
    /// Whether any other relation is allowed too: those that the lexicon signals, and a treebank's.
    pub open: bool,
    /// A treebank's or a lexicon's names and the class of each. Both may end in a nuclearity:
    /// `NAME NS`.
    pub rename: BTreeMap<String, String>,
    /// The lexicon whose entries are marked as the signals of relations.
    pub lexicon: Option<String>,
}

impl Relations {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.mononuclear
            .iter()
            .chain(self.multinuclear.iter().filter(|name| !self.mononuclear.contains(name)))
    }

    /// Whether a node with this relation is learnt from.
    pub fn admits(&self, relation: &str) -> bool {
        self.open || self.names().any(|name| name == relation)
    }

    /// Adds to an open inventory the relations that the lexicon signals.
    pub(super) fn add_signals(&mut self, sections: &[Section]) {
        for section in sections {
            if !self.open || self.lexicon.as_ref() != Some(&section.lexicon.text) {
                continue;
            }
            let has_nuclei = section.side.as_deref() == Some("nuclei");
            let others = section.entries.iter().flat_map(|entry| &entry.also);
            for (number, signal) in section.signals.iter().chain(others).enumerate() {
                let name = self.rename.get(&signal.text).unwrap_or(&signal.text).clone();
                // The side is that of the heading's first signal alone.
                let is_known = self.names().any(|known| *known == name);
                let names = if has_nuclei && number == 0 {
                    &mut self.multinuclear
                } else {
                    &mut self.mononuclear
                };
                if !names.contains(&name) && (number == 0 || !is_known) {
                    names.push(name);
                }
            }
        }
    }

    /// Each relation with each nuclearity that it can have, as `cause NS`.
    pub fn classes(&self) -> Vec<Class> {
        let mut classes = Vec::new();
        for name in &self.mononuclear {
            classes.push(Class::of_relation(name, Nuclearity::NS));
            classes.push(Class::of_relation(name, Nuclearity::SN));
        }
        for name in &self.multinuclear {
            classes.push(Class::of_relation(name, Nuclearity::NN));
        }
        classes
    }

    /// Whether a relation can have this nuclearity.
    pub fn allows(&self, relation: &str, nuclearity: Nuclearity) -> bool {
        let names =
            if nuclearity == Nuclearity::NN { &self.multinuclear } else { &self.mononuclear };
        names.iter().any(|name| name == relation)
    }
}
