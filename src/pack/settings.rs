//! `pack.yaml`: how the language is read, and what its labels are.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::recipe::Task;
use crate::formats::layout::LayoutSettings;
use crate::text::{AnalyserName, Nuclearity, SpellingSettings, TokenSettings};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The language's name, for people.
    pub name: String,
    pub analyser: Option<AnalyserName>,
    /// A file of word vectors, from the pack's root.
    pub vectors: Option<String>,
    pub spelling: SpellingSettings,
    pub tokens: TokenSettings,
    pub layout: LayoutSettings,
    /// For each lexicon, what its entries may signal.
    pub signals: BTreeMap<String, Vec<String>>,
    pub relations: Relations,
    pub(super) tasks: IndexMap<String, Task>,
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
    /// A treebank's or a lexicon's names and the class of each. Both may end in a nuclearity: `background NS`.
    pub rename: BTreeMap<String, String>,
    /// The lexicon whose entries are marked as the signals of relations.
    pub lexicon: Option<String>,
}

impl Relations {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.mononuclear.iter().chain(self.multinuclear.iter().filter(|name| !self.mononuclear.contains(name)))
    }

    /// Each relation with each nuclearity that it can have, as `cause NS`.
    pub fn classes(&self) -> Vec<String> {
        let mononuclear = self
            .mononuclear
            .iter()
            .flat_map(|name| [Nuclearity::NS, Nuclearity::SN].map(|order| format!("{name} {order}")));
        mononuclear.chain(self.multinuclear.iter().map(|name| format!("{name} {}", Nuclearity::NN))).collect()
    }
}
