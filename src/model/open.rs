//! Makes a model ready to run, from its recipe and its stored training.

use std::sync::Arc;

use super::decide::Model;
use super::extractor::Extractor;
use super::network::Network;
use super::rules::{Rules, add_forced_relations};
use super::spec::Spec;
use super::trained::Trained;
use crate::error::{Error, Result};
use crate::pack::Goal;
use crate::pack::Pack;

impl<'p> Model<'p> {
    /// A task's model by name, or its first, with its stored training.
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        let spec = Spec::find(pack, task, model)?;
        let model = Self::stored(spec)?;
        if spec.needs_encoder() {
            let own = spec.pack.encoder()?.fingerprint();
            let network = model.network.as_ref().map(|network| (network.spec, network.trained()));
            for (spec, trained) in
                model.trained().map(|trained| (spec, trained)).into_iter().chain(network)
            {
                if trained.encoder().is_some_and(|learnt| learnt != own) {
                    return Err(spec.needs_training("was trained with another encoder"));
                }
            }
        }
        Ok(model)
    }

    /// As [`Self::open`], but fit only to be looked at, since its encoder is not opened.
    pub fn stored(spec: Spec<'p>) -> Result<Self> {
        let trained = if spec.is_stored() || spec.recipe.learner.is_some() {
            Some(Trained::load(&spec)?)
        } else {
            None
        };
        let network = spec.network()?.map(Network::stored).transpose()?;
        Self::with_network(spec, trained, network.map(Arc::new))
    }

    pub fn new(spec: Spec<'p>, trained: Option<Arc<Trained>>) -> Result<Self> {
        Self::with_network(spec, trained, None)
    }

    pub fn with_network(
        spec: Spec<'p>,
        stored: Option<Arc<Trained>>,
        network: Option<Arc<Network<'p>>>,
    ) -> Result<Self> {
        let network = if spec.recipe.network_share > 0.0 { network } else { None };
        // Without a learner, a model of relations stores only the calibration of its nodes.
        let trained = if spec.recipe.learner.is_some() || spec.task.is_network() {
            stored.clone()
        } else {
            None
        };
        let declared = spec.declared_classes();
        let mut classes = match (&trained, &network) {
            (Some(trained), _) => trained.classes.clone(),
            (None, Some(network)) if spec.task.names_relations() => {
                network.trained().classes.clone()
            }
            (None, _) => declared.clone(),
        };
        if spec.task.marks_text() && classes != declared {
            return Err(spec.needs_training("is out of date: it was trained for other labels"));
        } else if classes.is_empty() {
            return Err(Error::Call(format!(
                "`{}` has no classes: list them under `relations` in pack.yaml",
                spec.task_name
            )));
        }
        let scored_classes = classes.len();
        if spec.task.names_relations() {
            add_forced_relations(&spec, &mut classes);
        }
        let stacked = trained
            .as_ref()
            .map(|trained| Self::stacked_in(spec, trained))
            .transpose()?
            .unwrap_or_default();
        let threshold = match (&trained, spec.recipe.thresholds.first()) {
            (Some(trained), _) => trained.usual_threshold(),
            (None, Some((_, Goal::Fixed(threshold)))) => *threshold,
            (None, _) => 0.5,
        };
        let network_classes =
            network.as_ref().map(|network| network.numbers_of(&classes)).unwrap_or_default();
        let extractor = trained.map(|trained| Extractor::bind(&spec, trained)).transpose()?;
        Ok(Self {
            spec,
            rules: Rules::new(spec, &classes),
            classes,
            scored_classes,
            threshold,
            preference: None,
            stacked,
            extractor,
            stored,
            network,
            network_classes,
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
