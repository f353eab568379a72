//! One model of one task, as its recipe describes it.

use super::gold::MarkLabels;
use super::phrases::phrases;
use crate::engine::Cause;
use crate::engine::CauseKind;
use crate::engine::{Feature, Focus, Lexicon, Pair, Rule, Scan};
use crate::error::{Error, Result};
use crate::pack::Class;
use crate::pack::{DataSource, Pack, Recipe, Task};
use crate::syntax::Subject;
use crate::text::Nuclearity;
use crate::text::Span;
use crate::text::TreeNode;

#[derive(Clone, Copy)]
pub struct Spec<'p> {
    pub pack: &'p Pack,
    pub task_name: &'p str,
    pub task: &'p Task,
    pub name: &'p str,
    pub recipe: &'p Recipe,
}

impl<'p> Spec<'p> {
    /// The task's model with this name, or its first.
    pub fn find(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        let (task_name, task) = pack.task(task)?;
        let found = model.map_or(task.models.first(), |model| task.models.get_key_value(model));
        let (name, recipe) = found.ok_or_else(|| {
            Error::unknown("model", model.unwrap_or_default(), task.models.keys())
        })?;
        Ok(Self { pack, task_name, task, name, recipe })
    }

    /// Every model of every task.
    pub fn all(pack: &'p Pack) -> impl Iterator<Item = Self> {
        pack.tasks.iter().flat_map(move |(task_name, task)| {
            task.models.iter().map(move |(name, recipe)| Self {
                pack,
                task_name,
                task,
                name,
                recipe,
            })
        })
    }

    /// Whether the model is trained and kept in a file.
    pub fn is_stored(&self) -> bool {
        let Recipe { learner, network, calibration, .. } = self.recipe;
        (learner.is_some() || network.is_some() || calibration.is_some()) && !self.task.experiment
    }

    /// The network that has a share of its vote.
    pub fn network(&self) -> Result<Option<Self>> {
        match self.pack.network_task() {
            Some(task) if self.recipe.network_share > 0.0 => {
                Self::find(self.pack, task, Some(self.name)).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Whether running or training it takes the encoder.
    pub fn needs_encoder(&self) -> bool {
        let others =
            self.stacked().into_iter().flatten().chain(self.network().into_iter().flatten());
        let mut all = others.chain([*self]);
        all.any(|spec| spec.features().iter().any(|feature| feature.needs_encoder))
    }

    /// From the pack's root.
    pub fn path(&self) -> String {
        format!("models/{}/{}.{}.model", self.pack.files.language, self.task_name, self.name)
    }

    pub fn subject(&self) -> Subject {
        self.task.subject(self.recipe)
    }

    /// The classes that are known before any data is read.
    pub fn declared_classes(&self) -> Vec<Class> {
        self.task.classes(self.recipe, &self.pack.settings)
    }

    /// The relation and nuclearity of a treebank's node, in the task's classes.
    pub fn node_class(&self, node: &TreeNode) -> (String, Nuclearity) {
        self.task.node_class(&self.pack.settings.relations, &node.relation, node.nuclearity)
    }

    /// The class of a treebank's or a lexicon's name for a relation.
    pub fn relation_class(&self, name: &'p str) -> &'p str {
        self.task.relation_class(&self.pack.settings.relations, name)
    }

    pub fn cause(&self) -> Cause {
        let at = self.pack.place_of_model(self.task_name, self.name);
        Cause { kind: CauseKind::Model, name: self.name.to_owned(), at }
    }

    pub fn features(&self) -> Vec<&'p Feature> {
        self.pack.features_of(self.recipe)
    }

    pub fn data(&self) -> &'p [DataSource] {
        self.recipe.data.as_deref().unwrap_or(&self.task.data)
    }

    /// The models whose scores the features read: of each such task, the model of the same name, or
    /// its first.
    pub fn stacked(&self) -> Result<Vec<Self>> {
        let mut models: Vec<Self> = Vec::new();
        for task in self.features().into_iter().flat_map(|feature| &feature.stacked_on) {
            let other = Self::find(self.pack, &task.text, Some(self.name))
                .or_else(|_| Self::find(self.pack, &task.text, None))?;
            if other.features().iter().any(|feature| !feature.stacked_on.is_empty()) {
                return Err(Error::Call(format!(
                    "`{}` reads the scores of `{}`, which must not read another model's",
                    self.task_name, task.text
                )));
            }
            if models.iter().all(|known| known.task_name != other.task_name) {
                models.push(other);
            }
        }
        Ok(models)
    }

    /// The task's lexicon.
    pub fn lexicon(&self) -> Option<&'p Lexicon> {
        let program = &self.pack.program;
        Some(&program.lexicons[program.lexicon_number(self.task.lexicon.as_ref()?)?])
    }

    /// The pack's rules on what the model labels, unless they are kept to other models. Those for
    /// all models come first: they are a user's rulings, and outrank a model's own defaults.
    pub(super) fn rules(&self) -> Vec<&'p Rule> {
        let is_for_model = |rule: &Rule| match rule.scope.as_slice() {
            // The parser's rules speak of other relations than a table of pairs has.
            [] => !self.recipe.own_rules_only && !self.task.labels_pairs(),
            models => models.iter().any(|model| model.text == self.name),
        };
        let all = self.pack.program.rules.iter();
        let mut rules: Vec<&Rule> =
            all.filter(|rule| rule.subject.binds(self.subject()) && is_for_model(rule)).collect();
        rules.sort_by_key(|rule| !rule.scope.is_empty());
        rules
    }

    /// What the model labels in a stretch of a document, outside a tree.
    pub fn foci(&self, scan: &Scan, within: Span) -> Vec<Focus> {
        let (document, between) = (scan.document, self.recipe.between);
        match self.subject() {
            Subject::Unit(unit) => {
                document.units_in(unit, within).map(|span| Focus::Unit(unit, span)).collect()
            }
            Subject::Phrase => phrases(self, scan, within),
            Subject::Pair => {
                let pair = |right: Span| Pair {
                    left: document.enclosing(between, right.start - 1).into(),
                    right: right.into(),
                };
                document
                    .units_in(between, within)
                    .filter(|right| right.start > 0)
                    .map(pair)
                    .map(Focus::Pair)
                    .collect()
            }
        }
    }

    /// The labels that a mark of the model's gold may end in.
    pub fn mark_labels(&self) -> MarkLabels<'p> {
        let mut marking = self.task;
        if self.task.chooses_signals()
            && let Some(name) = self.pack.marking_task_of(self.task)
        {
            marking = &self.pack.tasks[name];
        }
        MarkLabels { labels: &marking.labels, signals: self.task.signals(&self.pack.settings) }
    }

    pub fn training_command(&self) -> String {
        format!("ritor train {} --model {}{}", self.task_name, self.name, self.pack.files.options())
    }

    /// An error that says what is wrong with the stored model, and how to mend it.
    pub fn needs_training(&self, problem: impl Into<String>) -> Error {
        let command = self.training_command();
        Error::Model {
            task: self.task_name.into(),
            model: self.name.into(),
            problem: problem.into(),
            command,
        }
    }
}
