//! Tasks, and the recipes of their models.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::settings::{Relations, Settings};
use crate::engine::BILOU;
use crate::learn::Learner;
use crate::syntax::Subject;
use crate::text::{Nuclearity, Unit};

/// The class of whatever has no label.
pub const BACKGROUND: &str = "none";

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

/// A folder or file of gold, from the data folder.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DataSource {
    pub path: String,
    /// Whether the path is from the pack's root, and not from the data folder.
    pub in_pack: bool,
    /// Only the files whose names start with one of these.
    pub only: Vec<String>,
    /// A folder of the pack with each file's marks as offsets. Files that have none are left out.
    pub positions: Option<String>,
    /// A folder with each tree's text, for the paragraphs that the tree does not mark.
    pub paragraphs: Option<String>,
    /// Files whose names agree up to this text are one document, which folds keep together.
    pub document_ends_at: Option<String>,
    pub weight: f32,
    /// If not, it is only trained on: never scored, and never used to set a threshold.
    pub scored: bool,
}

impl Default for DataSource {
    fn default() -> Self {
        Self {
            path: String::new(),
            in_pack: false,
            only: Vec::new(),
            positions: None,
            paragraphs: None,
            document_ends_at: None,
            weight: 1.0,
            scored: true,
        }
    }
}

/// A table of phrases for `count in list`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ListSource {
    pub path: String,
    pub column: String,
    /// For a column, the texts of which a row must contain one.
    pub only: BTreeMap<String, Vec<String>>,
}

/// What a threshold is set to reach, on documents held out of training.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The best F score with this beta.
    F(f32),
    Recall(f32),
    Fixed(f32),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    pub on: Option<Subject>,
    /// For marks on pairs: the unit whose neighbours are paired.
    pub between: Unit,
    /// For phrases: a clause of up to this many words is one too, even if the lexicon lacks it.
    pub unlisted: u32,
    /// Such a clause is one only in a sentence that starts within this many words of its turn.
    pub unlisted_within: Option<u32>,
    /// Groups, or `group.feature` names.
    pub features: Vec<String>,
    pub without: Vec<String>,
    /// A model with no learner decides by rules alone.
    pub learner: Option<Learner>,
    /// Whether it heeds only the rules that name it with `only in`.
    pub own_rules_only: bool,
    /// Whether it also learns from what its rules forbid.
    pub learn_from_forbidden: bool,
    /// For relations: whether it learns relation and nuclearity as one class.
    pub with_nuclearity: bool,
    /// A feature's value must occur in this many rows.
    pub min_rows: u32,
    /// Stands in for the task's.
    pub data: Option<Vec<DataSource>>,
    /// Unlabelled text for `count in corpus` and `share in corpus`.
    pub corpus: Option<String>,
    pub list: Option<ListSource>,
    /// By the name that `--prefer` takes. The first is the default.
    pub thresholds: IndexMap<String, Goal>,
    /// Turns held-out scores into probabilities.
    pub calibration: Option<Learner>,
    /// Inner folds, for thresholds, calibration and another task's scores.
    pub folds: usize,
    pub seed: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            on: None,
            between: Unit::Sentence,
            unlisted: 0,
            unlisted_within: None,
            features: Vec::new(),
            without: Vec::new(),
            learner: None,
            own_rules_only: false,
            learn_from_forbidden: false,
            with_nuclearity: false,
            min_rows: 1,
            data: None,
            corpus: None,
            list: None,
            thresholds: IndexMap::new(),
            calibration: None,
            folds: 3,
            seed: 1,
        }
    }
}

impl Recipe {
    /// Whether it asks for the feature with this `group.feature` name.
    pub fn reads(&self, feature: &str) -> bool {
        let names = |name: &String| {
            feature
                .strip_prefix(name.as_str())
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        self.features.iter().any(names) && !self.without.iter().any(names)
    }
}

impl Task {
    pub fn subject(&self, recipe: &Recipe) -> Subject {
        match self.learns {
            Learns::Marks => recipe.on.unwrap_or(Subject::CLAUSE),
            Learns::Signals => Subject::Phrase,
            Learns::Tags | Learns::Boundaries => Subject::TOKEN,
            Learns::Joins | Learns::Nuclearity | Learns::Relations => Subject::Pair,
        }
    }

    /// Whether the first class is [`BACKGROUND`].
    pub fn has_background(&self) -> bool {
        matches!(self.learns, Learns::Marks | Learns::Boundaries | Learns::Joins)
    }

    /// The classes that are known before any data is read. The words of a class are the labels that
    /// rules name.
    pub fn classes(&self, recipe: &Recipe, settings: &Settings) -> Vec<String> {
        let owned = |names: &[&str]| names.iter().map(|name| (*name).to_owned()).collect();
        match self.learns {
            Learns::Marks if self.subject(recipe) == Subject::TOKEN => {
                let tagged = self
                    .labels
                    .iter()
                    .flat_map(|label| BILOU[1..].iter().map(move |tag| format!("{tag} {label}")));
                [BILOU[0].to_owned()].into_iter().chain(tagged).collect()
            }
            Learns::Marks => {
                [BACKGROUND.to_owned()].into_iter().chain(self.labels.iter().cloned()).collect()
            }
            Learns::Signals => self.signals(settings).into_iter().cloned().collect(),
            Learns::Tags => Vec::new(),
            Learns::Boundaries => owned(&[BACKGROUND, "boundary"]),
            Learns::Joins => owned(&[BACKGROUND, "joined"]),
            Learns::Nuclearity => {
                owned(&[Nuclearity::NS, Nuclearity::SN, Nuclearity::NN].map(Nuclearity::as_str))
            }
            Learns::Relations if self.labels.is_empty() => settings.relations.classes(),
            Learns::Relations => self.labels.clone(),
        }
    }

    /// What the pack lets the entries of the task's lexicon signal.
    pub fn signals<'a>(&self, settings: &'a Settings) -> Vec<&'a String> {
        self.lexicon.as_ref().map(|lexicon| settings.signals_of(lexicon)).unwrap_or_default()
    }

    /// The class of a treebank's or a lexicon's name for a relation.
    pub fn relation_class<'a>(&'a self, relations: &'a Relations, name: &'a str) -> &'a str {
        if self.learns == Learns::Signals && self.lexicon != relations.lexicon {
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
        let both = format!("{} {nuclearity}", self.relation_class(relations, name));
        let renamed = self.relation_class(relations, &both);
        let parsed = renamed
            .rsplit_once(' ')
            .and_then(|(name, order)| Some((name.to_owned(), order.parse().ok()?)));
        parsed.unwrap_or_else(|| (renamed.to_owned(), nuclearity))
    }
}
