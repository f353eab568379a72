//! Tasks. All that follows from what a task learns, short of reading its gold, is said here.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::class::Class;
use super::recipe::DataSource;
use super::recipe::Recipe;
use super::settings::{Relations, Settings};
use crate::engine::BILOU;
use crate::syntax::Subject;
use crate::text::Nuclearity;

/// What a task learns, and so from what kind of data.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Learns {
    /// The `{{…}}` marks of a text.
    #[default]
    Marks,
    /// What each mark of another task signals, from `{{…|signal}}`. The two tasks name the same
    /// lexicon.
    Signals,
    /// Each token's tags, from CoNLL-U.
    Tags,
    /// The tokens that start a discourse unit, from trees.
    Boundaries,
    /// Which neighbouring spans of a tree are joined.
    Joins,
    Nuclearity,
    Relations,
    /// The relation that each connective signals, from trees.
    Senses,
    /// Whole trees, by a network over tokens and units. The parser's steps take its scores.
    Trees,
    /// The relation of each pair of units in DISRPT's `.rels`, whose direction is given.
    Pairs,
}

/// What a task's gold files hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GoldKind {
    Marks,
    Tags,
    Trees,
    Pairs,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Task {
    pub learns: Learns,
    /// For marks, their labels. For relations, the only ones to learn and score.
    pub labels: Vec<String>,
    /// The lexicon whose headwords group the marks, and which proposes the phrases of a model
    /// `on: phrase`.
    pub lexicon: Option<String>,
    /// Stands in for the pack's `relations.rename`.
    pub rename: Option<BTreeMap<String, String>>,
    /// Whether its models are only evaluated, and never stored.
    pub experiment: bool,
    pub data: Vec<DataSource>,
    pub models: IndexMap<String, Recipe>,
    /// The file that declares it.
    #[serde(skip)]
    pub file: crate::syntax::FileId,
}

impl Task {
    pub fn gold_kind(&self) -> GoldKind {
        match self.learns {
            Learns::Marks | Learns::Signals => GoldKind::Marks,
            Learns::Tags => GoldKind::Tags,
            Learns::Pairs => GoldKind::Pairs,
            Learns::Boundaries
            | Learns::Joins
            | Learns::Nuclearity
            | Learns::Relations
            | Learns::Senses
            | Learns::Trees => GoldKind::Trees,
        }
    }

    /// Whether it finds stretches of text, and is scored by their spans.
    pub fn marks_text(&self) -> bool {
        self.learns == Learns::Marks
    }

    /// Whether it chooses what another task's marks signal.
    pub fn chooses_signals(&self) -> bool {
        self.learns == Learns::Signals
    }

    /// Whether it chooses the relation that a connective signals.
    pub fn chooses_senses(&self) -> bool {
        self.learns == Learns::Senses
    }

    /// Whether it gives words their tags, before anything else reads them.
    pub fn is_tagger(&self) -> bool {
        self.learns == Learns::Tags
    }

    /// Whether it cuts a text into discourse units.
    pub fn is_segmenter(&self) -> bool {
        self.learns == Learns::Boundaries
    }

    /// Whether it is the network that the parser's steps share.
    pub fn is_network(&self) -> bool {
        self.learns == Learns::Trees
    }

    pub fn builds_trees(&self) -> bool {
        self.learns == Learns::Joins
    }

    pub fn names_relations(&self) -> bool {
        self.learns == Learns::Relations
    }

    /// Whether it labels pairs of units that a file gives it.
    pub fn labels_pairs(&self) -> bool {
        self.learns == Learns::Pairs
    }

    /// Whether a parser runs it. Nuclearity is only ever read by the model of relations.
    pub fn is_parser_step(&self) -> bool {
        matches!(self.learns, Learns::Boundaries | Learns::Joins | Learns::Relations)
    }

    /// Whether a rule that `takes` its label from the text binds it.
    pub fn takes_labels(&self) -> bool {
        matches!(self.learns, Learns::Marks | Learns::Signals | Learns::Relations | Learns::Senses)
    }

    /// Whether its first class stands for no label.
    pub fn has_background(&self) -> bool {
        matches!(self.learns, Learns::Marks | Learns::Boundaries | Learns::Joins)
    }

    pub fn subject(&self, recipe: &Recipe) -> Subject {
        match self.learns {
            Learns::Marks => recipe.on.unwrap_or(Subject::CLAUSE),
            Learns::Signals | Learns::Senses => Subject::Phrase,
            Learns::Tags | Learns::Boundaries | Learns::Trees => Subject::TOKEN,
            Learns::Joins | Learns::Nuclearity | Learns::Relations | Learns::Pairs => Subject::Pair,
        }
    }

    /// The classes that are known before any data is read.
    pub fn classes(&self, recipe: &Recipe, settings: &Settings) -> Vec<Class> {
        let own = self.labels.iter().map(|label| Class::of(label));
        match self.learns {
            Learns::Marks if self.subject(recipe) == Subject::TOKEN => {
                let mut classes = vec![Class::of(BILOU[0])];
                for label in &self.labels {
                    classes.extend(BILOU[1..].iter().map(|tag| Class::new([tag, label.as_str()])));
                }
                classes
            }
            Learns::Marks => [Class::background()].into_iter().chain(own).collect(),
            Learns::Signals => self.signals(settings).iter().map(|name| Class::of(name)).collect(),
            Learns::Tags | Learns::Trees | Learns::Pairs => Vec::new(),
            Learns::Boundaries => vec![Class::background(), Class::of("boundary")],
            Learns::Joins => vec![Class::background(), Class::of("joined")],
            Learns::Nuclearity => Nuclearity::ALL.map(|order| Class::of(order.as_str())).into(),
            Learns::Relations if self.labels.is_empty() => settings.relations.classes(),
            Learns::Relations => own.collect(),
            Learns::Senses => settings.relations.names().map(|name| Class::of(name)).collect(),
        }
    }

    /// The name under which a class is scored. A relation is scored without its nuclearity, whether
    /// or not the two are learnt as one.
    pub fn scored_name<'a>(&self, class: &'a Class) -> &'a str {
        if self.names_relations() || self.labels_pairs() {
            class.relation()
        } else {
            class.as_str()
        }
    }

    /// What the pack lets the entries of the task's lexicon signal.
    pub fn signals<'a>(&self, settings: &'a Settings) -> Vec<&'a String> {
        self.lexicon.as_ref().map(|lexicon| settings.signals_of(lexicon)).unwrap_or_default()
    }

    /// The class of a treebank's or a lexicon's name for a relation.
    pub fn relation_class<'a>(&'a self, relations: &'a Relations, name: &'a str) -> &'a str {
        if self.chooses_signals() && self.lexicon != relations.lexicon {
            return name;
        }
        self.rename.as_ref().unwrap_or(&relations.rename).get(name).map_or(name, String::as_str)
    }

    /// The class of a treebank's relation, and its nuclearity, after renaming.
    pub fn node_class(
        &self,
        relations: &Relations,
        name: &str,
        nuclearity: Nuclearity,
    ) -> (String, Nuclearity) {
        let relation = self.relation_class(relations, name);
        let both = Class::of_relation(relation, nuclearity);
        match self.rename.as_ref().unwrap_or(&relations.rename).get(both.as_str()) {
            Some(renamed) => {
                let renamed = Class::from(renamed.clone());
                (renamed.relation().to_owned(), renamed.nuclearity().unwrap_or(nuclearity))
            }
            None => (relation.to_owned(), nuclearity),
        }
    }
}
