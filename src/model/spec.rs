//! One model of one task, as its recipe describes it.

use crate::engine::{Feature, Focus, Pair};
use crate::error::{Error, Result};
use crate::pack::{DataSource, Pack, Recipe, Task};
use crate::syntax::Subject;
use crate::text::{Document, Span};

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
        let (name, recipe) =
            found.ok_or_else(|| Error::unknown("model", model.unwrap_or_default(), task.models.keys()))?;
        Ok(Self { pack, task_name, task, name, recipe })
    }

    /// Every model of every task.
    pub fn all(pack: &'p Pack) -> impl Iterator<Item = Self> {
        pack.tasks.iter().flat_map(move |(task_name, task)| {
            task.models.iter().map(move |(name, recipe)| Self { pack, task_name, task, name, recipe })
        })
    }

    /// Whether the model is trained and kept in a file.
    pub fn is_stored(&self) -> bool {
        self.recipe.learner.is_some() && !self.task.experiment
    }

    /// From the pack's root.
    pub fn path(&self) -> String {
        format!("models/{}/{}.{}.model", self.pack.files.language, self.task_name, self.name)
    }

    pub fn subject(&self) -> Subject {
        self.task.subject(self.recipe)
    }

    pub fn features(&self) -> Vec<&'p Feature> {
        self.pack.features_of(self.recipe)
    }

    pub fn data(&self) -> &'p [DataSource] {
        self.recipe.data.as_deref().unwrap_or(&self.task.data)
    }

    /// The model whose scores one of the features reads: that task's model of the same name, or its first.
    pub fn stacked(&self) -> Result<Option<Self>> {
        let Some(task) = self.features().into_iter().find_map(|feature| feature.stacked_on.as_ref()) else {
            return Ok(None);
        };
        let other =
            Self::find(self.pack, &task.text, Some(self.name)).or_else(|_| Self::find(self.pack, &task.text, None))?;
        if other.features().iter().any(|feature| feature.stacked_on.is_some()) {
            return Err(Error::Call(format!(
                "`{}` reads the scores of `{}`, which must not read another model's",
                self.task_name, task.text
            )));
        }
        Ok(Some(other))
    }

    /// What the model labels in a stretch of a document, outside a tree.
    pub fn foci(&self, document: &Document, within: Span) -> impl Iterator<Item = Focus> {
        let (unit, between) = (self.subject().unit(), self.recipe.between);
        document.units_in(unit.unwrap_or(between), within).filter_map(move |span| match unit {
            Some(unit) => Some(Focus::Unit(unit, span)),
            None => {
                let left = document.enclosing(between, span.start.checked_sub(1)?);
                Some(Focus::Pair(Pair { left: left.into(), right: span.into() }))
            }
        })
    }

    pub fn training_command(&self) -> String {
        format!("ritor train {} --model {}{}", self.task_name, self.name, self.pack.files.options())
    }

    /// An error that says what is wrong with the stored model, and how to mend it.
    pub fn needs_training(&self, problem: impl Into<String>) -> Error {
        let command = self.training_command();
        Error::Model { task: self.task_name.into(), model: self.name.into(), problem: problem.into(), command }
    }
}
