//! Makes a model ready to run, from its recipe and its stored training.

use std::sync::Arc;

use super::decide::Model;
use super::extractor::Extractor;
use super::rules::Rules;
use super::spec::Spec;
use super::trained::Trained;
use crate::error::{Error, Result};
use crate::pack::Pack;

impl<'p> Model<'p> {
    /// A task's model by name, or its first, with its stored training.
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        let spec = Spec::find(pack, task, model)?;
        Self::new(spec, spec.recipe.learner.is_some().then(|| Trained::load(&spec)).transpose()?)
    }

    pub fn new(spec: Spec<'p>, trained: Option<Arc<Trained>>) -> Result<Self> {
        let declared = spec.declared_classes();
        let classes = trained.as_ref().map_or(&declared, |trained| &trained.classes).clone();
        if spec.task.marks_text() && classes != declared {
            return Err(spec.needs_training("is out of date: it was trained for other labels"));
        } else if classes.is_empty() {
            return Err(Error::Call(format!(
                "`{}` has no classes: list them under `relations` in pack.yaml",
                spec.task_name
            )));
        }
        let stacked = trained
            .as_ref()
            .map(|trained| Self::stacked_in(spec, trained))
            .transpose()?
            .unwrap_or_default();
        let threshold = trained.as_deref().map_or(0.5, Trained::usual_threshold);
        let extractor = trained.map(|trained| Extractor::bind(&spec, trained)).transpose()?;
        Ok(Self {
            spec,
            rules: Rules::new(spec, &classes),
            classes,
            threshold,
            preference: None,
            stacked,
            extractor,
        })
    }

    /// The models in a stored one's file whose scores it has learnt from. A feature added since is
    /// not among them.
    fn stacked_in(spec: Spec<'p>, trained: &Trained) -> Result<Vec<Self>> {
        // They are stored in the order of the features that first read them, which may have been
        // moved since.
        let features = spec.features();
        let first_reader = |other: &Spec| {
            trained.features.iter().enumerate().find_map(|(order, learnt)| {
                let feature = features.iter().find(|feature| feature.name.text == learnt.name)?;
                Some((
                    order,
                    feature.stacked_on.iter().position(|task| task.text == other.task_name)?,
                ))
            })
        };
        let mut others = spec.stacked()?;
        others.retain(|other| first_reader(other).is_some());
        others.sort_by_key(first_reader);
        if others.len() > trained.stacked.len() {
            return Err(
                spec.needs_training("is out of date: it lacks a model whose scores it reads")
            );
        }
        let mut models = Vec::new();
        for (other, stored) in others.into_iter().zip(&trained.stacked) {
            match Self::new(other, Some(Arc::clone(stored))) {
                // It lives in this model's file, so it is this one that must be trained again.
                Err(Error::Model { problem, .. }) => return Err(spec.needs_training(problem)),
                model => models.push(model?),
            }
        }
        Ok(models)
    }

    /// Switches to another of the recipe's thresholds.
    pub fn prefer(&mut self, name: &str) -> Result<()> {
        let thresholds = self.trained().map_or(&[][..], |trained| &trained.thresholds);
        match thresholds.iter().find(|(known, _)| known == name) {
            Some((_, threshold)) => self.threshold = *threshold,
            // A model with one setting has nothing to trade, and `balance` is that setting.
            None if thresholds.is_empty() && name == "balance" => {}
            None if thresholds.is_empty() => {
                return Err(Error::Call(format!(
                    "the model `{}` has no threshold to move, so it cannot prefer {name}",
                    self.spec.name
                )));
            }
            None => {
                return Err(Error::unknown(
                    "preference",
                    name,
                    thresholds.iter().map(|(known, _)| known),
                ));
            }
        }
        self.preference = Some(name.to_owned());
        Ok(())
    }
}
