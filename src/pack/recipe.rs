//! The recipe of a model, and the data that it names.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::learn::Learner;
use crate::learn::NetworkSettings;
use crate::syntax::Subject;
use crate::text::Unit;

/// A folder or file of gold, from the data folder.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DataSource {
    pub path: String,
    /// Whether the path is from the pack's root, and not from the data folder.
    pub in_pack: bool,
    /// Only the files whose names start with one of these.
    pub only: Vec<String>,
    /// A folder or one table of the pack, with each file's marks as offsets. Files that have none are left out.
    pub positions: Option<String>,
    /// A folder with each tree's text, for the paragraphs that the tree does not mark.
    pub paragraphs: Option<String>,
    /// Files whose names agree up to this text are one document, which folds keep together.
    pub document_ends_at: Option<String>,
    pub weight: f32,
    /// If not, it is only trained on: never scored, and never used to set a threshold.
    pub scored: bool,
    /// For plain text: the parser whose trees of it are learnt from. Such a folder may be absent.
    pub labelled_by: Option<String>,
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
            labelled_by: None,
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

/// How a tree is built over the units.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decoder {
    /// The likeliest pair of neighbours is joined, until one span is left.
    #[default]
    Greedy,
    /// The text is split in two, and so is each side, down to single units.
    TopDown,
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
    /// For phrases: whether the matches of an entry that was added after training stand unjudged.
    pub trust_new_entries: bool,
    /// Groups, or `group.feature` names.
    pub features: Vec<String>,
    pub without: Vec<String>,
    /// A model with no learner decides by rules alone.
    pub learner: Option<Learner>,
    /// For a task that learns trees, in place of a learner.
    pub network: Option<NetworkSettings>,
    /// Takes the place of `network` where no plain text is learnt from.
    pub network_without_text: Option<NetworkSettings>,
    /// For a step of the parser: how much of the vote the network of the same name has.
    pub network_share: f32,
    /// For joins.
    pub decoder: Decoder,
    /// For top-down splitting: a split that is less likely is followed only if it is the best.
    pub least_probability: f32,
    /// Whether it never learns from the documents that parsers are calibrated on.
    pub spare_held_out: bool,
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
    /// Turns held-out scores into probabilities. For relations, they are those of whole nodes.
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
            trust_new_entries: false,
            features: Vec::new(),
            without: Vec::new(),
            learner: None,
            network: None,
            network_without_text: None,
            network_share: 0.0,
            decoder: Decoder::Greedy,
            least_probability: 0.02,
            spare_held_out: false,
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
