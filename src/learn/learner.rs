//! A recipe for training a classifier.

use serde::{Deserialize, Deserializer, Serialize};

use super::classifier::Model;
use super::dataset::Dataset;
use super::ensemble::{Cascade, Search, Select, Stack, Vote};
use super::kernel::KernelSvm;
use super::linear::{Logistic, Ridge, Svm};
use super::neural::{Network, Recurrent};
use super::settings::LeafSettings;
use super::trees::{Boosting, Forest};
use super::{Classifier, Examples, LearnError};

/// Written as a map with one key, as in `svm: {c: 0.05}`. `docs/learners.md` lists the settings.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Learner {
    Svm(#[serde(deserialize_with = "or_default")] Svm),
    Logistic(#[serde(deserialize_with = "or_default")] Logistic),
    Ridge(#[serde(deserialize_with = "or_default")] Ridge),
    Forest(#[serde(deserialize_with = "or_default")] Forest),
    Boosting(#[serde(deserialize_with = "or_default")] Boosting),
    Network(#[serde(deserialize_with = "or_default")] Network),
    Recurrent(#[serde(deserialize_with = "or_default")] Recurrent),
    KernelSvm(#[serde(deserialize_with = "or_default")] KernelSvm),
    Vote(Vote),
    Stack(Stack),
    Cascade(Cascade),
    Select(Select),
    Search(Search),
}

/// Reads `svm:` with nothing after it as `svm: {}`.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// One call for training, as it is handed down from a learner to its parts.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub examples: &'a Examples,
    /// For each column, whether an enclosing `select` kept it.
    pub selected: Option<&'a [bool]>,
    pub seed: u64,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// A learner that reads columns itself.
pub(super) trait Leaf: LeafSettings {
    /// The data has two classes or more, and at least one column.
    fn train(&self, data: Dataset, seed: u64) -> Result<Model, LearnError>;

    /// Refuses more rows than it can learn from.
    fn check_size(&self, _rows: usize) -> Result<(), LearnError> {
        Ok(())
    }

    /// Settings that are each in range but do not go together.
    fn conflict(&self) -> Option<&'static str> {
        None
    }
}

/// A learner that is made of others.
pub(super) trait Composite {
    fn name(&self) -> Option<&str>;
    fn problems(&self, feature_names: &[String]) -> Vec<String>;

    fn train(&self, job: Job) -> Result<Classifier, LearnError>;
}

enum LearnerShape<'a> {
    Leaf(&'a dyn Leaf),
    Composite(&'a dyn Composite),
}

impl Learner {
    fn kind_and_shape(&self) -> (&'static str, LearnerShape<'_>) {
        match self {
            Self::Svm(leaf) => ("svm", LearnerShape::Leaf(leaf)),
            Self::Logistic(leaf) => ("logistic", LearnerShape::Leaf(leaf)),
            Self::Ridge(leaf) => ("ridge", LearnerShape::Leaf(leaf)),
            Self::Forest(leaf) => ("forest", LearnerShape::Leaf(leaf)),
            Self::Boosting(leaf) => ("boosting", LearnerShape::Leaf(leaf)),
            Self::Network(leaf) => ("network", LearnerShape::Leaf(leaf)),
            Self::Recurrent(leaf) => ("recurrent", LearnerShape::Leaf(leaf)),
            Self::KernelSvm(leaf) => ("kernel_svm", LearnerShape::Leaf(leaf)),
            Self::Vote(composite) => ("vote", LearnerShape::Composite(composite)),
            Self::Stack(composite) => ("stack", LearnerShape::Composite(composite)),
            Self::Cascade(composite) => ("cascade", LearnerShape::Composite(composite)),
            Self::Select(composite) => ("select", LearnerShape::Composite(composite)),
            Self::Search(composite) => ("search", LearnerShape::Composite(composite)),
        }
    }

    /// Its `name` setting, or else its kind.
    pub fn name(&self) -> &str {
        match self.kind_and_shape() {
            (kind, LearnerShape::Leaf(leaf)) => leaf.name().unwrap_or(kind),
            (kind, LearnerShape::Composite(composite)) => composite.name().unwrap_or(kind),
        }
    }

    /// What is wrong with the settings, in a user's words.
    pub fn validate(&self, feature_names: &[String]) -> Vec<String> {
        let problems = match self.kind_and_shape().1 {
            LearnerShape::Leaf(leaf) => {
                let mut problems = leaf.range_problems();
                problems.extend(leaf.conflict().map(String::from));
                problems.extend(leaf.common().problems(feature_names));
                problems
            }
            LearnerShape::Composite(composite) => composite.problems(feature_names),
        };
        problems.iter().map(|problem| format!("{}: {problem}", self.name())).collect()
    }

    /// Trains a classifier, the same one on any number of threads. `progress` hears each part's
    /// name as it starts.
    pub fn fit(
        &self,
        examples: &Examples,
        seed: u64,
        progress: &(dyn Fn(&str) + Sync),
    ) -> Result<Classifier, LearnError> {
        let problems = self.validate(&examples.feature_names);
        if !problems.is_empty() {
            return Err(LearnError::Settings(problems));
        }
        examples.check()?;
        self.train(Job { examples, selected: None, seed, progress })
    }

    pub(super) fn train(&self, job: Job) -> Result<Classifier, LearnError> {
        let leaf = match self.kind_and_shape().1 {
            LearnerShape::Leaf(leaf) => leaf,
            LearnerShape::Composite(composite) => return composite.train(job),
        };
        leaf.check_size(job.examples.rows.len())?;
        (job.progress)(self.name());
        let data = Dataset::new(&leaf.common(), job)?;
        let present = data.classes.clone();
        let has_choice = present.len() > 1 && data.columns.len() > 0;
        let model = if has_choice {
            leaf.train(data, job.seed)?
        } else {
            Model::prior(&data.class_totals())
        };
        Ok(Classifier::over_present(model, present, job.examples.classes.len()))
    }

    /// Lets a composite refuse its rows before it spends time on its other parts.
    pub(super) fn check_size(&self, rows: usize) -> Result<(), LearnError> {
        match self.kind_and_shape().1 {
            LearnerShape::Leaf(leaf) => leaf.check_size(rows),
            LearnerShape::Composite(_) => Ok(()),
        }
    }

    pub(super) fn is_linear(&self) -> bool {
        matches!(self, Self::Svm(_) | Self::Logistic(_) | Self::Ridge(_))
    }
}
