//! Trains a recipe on labelled documents. Whatever is derived from labels is derived from those it
//! is given.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::corpus;
use super::decide::Model;
use super::examples::{Table, TrainingText, tabulate};
use super::gold::Gold;
use super::gold_files::load_gold;
use super::held_out::{HeldOutScore, InnerFolds};
use super::network::Network;

use super::rules::Rules;
use super::shapes::{Instance, instances};
use super::spec::Spec;
use super::threshold::{Outcome, calibrate, fit_calibration, threshold};
use super::trained::{Addition, LearntFeature, Thresholds, Trained, definition};
use crate::engine::{Context, Focus, Statistics};
use crate::error::{Error, Result};
use crate::learn::{Classifier, folds};
use crate::limits::CLASSES;
use crate::pack::Class;
use crate::pack::{DataSource, Goal};
use crate::syntax::Subject;

/// Told, in a few words, what has just begun.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

/// Says which things of a document may be learnt from.
pub type Admits<'a> = &'a (dyn Fn(&Gold, &Focus) -> bool + Sync);

/// For each document, a model that has not seen it.
type HeldOut<'p> = Vec<Arc<Model<'p>>>;

pub struct Trainer<'p> {
    pub spec: Spec<'p>,
    /// Whether the stored model's counts stand in for a corpus that is not at hand.
    pub keeps_counts: bool,
    progress: Progress<'p>,
    /// From the recipe's corpus and list, which hold no label of the gold. Counted once for all
    /// folds.
    outside: Statistics,
    stacked: Vec<Stacked<'p>>,
}

/// The model whose scores are among the features.
enum Stacked<'p> {
    /// It learns from the same documents, so it must be trained without each.
    Alongside(Box<Trainer<'p>>),
    /// It has learnt from data of its own.
    Ready(Arc<Trained>, Arc<Model<'p>>),
}

impl<'p> Trainer<'p> {
    /// `data` is the folder that the recipe's paths start from.
    pub fn new(spec: Spec<'p>, data: &Path, progress: Progress<'p>) -> Result<Self> {
        if spec.needs_encoder() {
            spec.pack.encoder()?;
        }
        let kept = corpus::kept_counts(&spec, data)?;
        let keeps_counts = kept.is_some();
        let outside = match kept {
            Some(kept) => kept,
            None => corpus::count_outside(&spec, data, progress)?,
        };
        let mut trainer = Self { spec, keeps_counts, progress, outside, stacked: Vec::new() };
        for other in spec.stacked()? {
            trainer.stacked.push(trainer.stacked_on(other, data)?);
        }
        Ok(trainer)
    }

    fn stacked_on(&self, other: Spec<'p>, data: &Path) -> Result<Stacked<'p>> {
        let is_shared =
            |source: &DataSource| self.spec.data().iter().any(|own| own.path == source.path);
        if other.data().is_empty() || other.data().iter().any(is_shared) {
            return Ok(Stacked::Alongside(Box::new(Self::new(other, data, self.progress)?)));
        }
        // Like the counts of a corpus, it is kept from the stored model where its data is not at
        // hand.
        let is_at_hand = other.data().iter().all(|source| source.is_at_hand(data));
        let trained = if !is_at_hand && let Some(kept) = self.stored_stacked(other) {
            kept
        } else {
            let golds = load_gold(&other, other.data(), data)?;
            let trainer = Self::new(other, data, self.progress)?;
            Arc::new(trainer.train(&golds.iter().collect::<Vec<_>>(), &|_, _| true)?)
        };
        Ok(Stacked::Ready(Arc::clone(&trained), Arc::new(Model::new(other, Some(trained))?)))
    }

    /// The next stacked model as the stored model has it, if it still fits its recipe.
    fn stored_stacked(&self, other: Spec<'p>) -> Option<Arc<Trained>> {
        let stored = Trained::load(&self.spec).ok()?;
        let kept = stored.stacked.get(self.stacked.len())?;
        Model::new(other, Some(Arc::clone(kept))).ok()?;
        Some(Arc::clone(kept))
    }

    /// The recipe's model after learning from `golds`, if it learns at all.
    pub fn model(&self, golds: &[&Gold], admits: Admits) -> Result<Model<'p>> {
        let mut network = None;
        if let Some(spec) = self.spec.network()? {
            let trained = Network::train(spec, golds, self.progress)?;
            network = Some(Arc::new(Network::new(spec, Arc::new(trained))?));
        }
        self.model_with(network, golds, admits)
    }

    /// The same, with a network that has learnt already.
    pub fn model_with(
        &self,
        network: Option<Arc<Network<'p>>>,
        golds: &[&Gold],
        admits: Admits,
    ) -> Result<Model<'p>> {
        let has_learner = self.spec.recipe.learner.is_some();
        let trained = if has_learner { Some(Arc::new(self.train(golds, admits)?)) } else { None };
        Model::with_network(self.spec, trained, network)
    }

    pub fn train(&self, golds: &[&Gold], admits: Admits) -> Result<Trained> {
        Ok(self.fit(golds, admits, false)?.0)
    }

    /// Trains on all the gold, and also scores the recipe on documents that it holds out.
    pub fn train_and_score(&self, golds: &[&Gold]) -> Result<(Trained, Option<HeldOutScore>)> {
        self.fit(golds, &|_, _| true, true)
    }

    fn fit(
        &self,
        golds: &[&Gold],
        admits: Admits,
        wants_score: bool,
    ) -> Result<(Trained, Option<HeldOutScore>)> {
        let (spec, recipe) = (&self.spec, self.spec.recipe);
        if spec.task.is_network() {
            return Ok((Network::train(*spec, golds, self.progress)?, None));
        }
        let learner = recipe.learner.as_ref().ok_or_else(|| {
            Error::Call(format!(
                "the model `{}` decides by rules, and has nothing to train",
                spec.name
            ))
        })?;
        let features = spec.features();
        let definitions =
            features.iter().map(|feature| definition(spec, feature)).collect::<Result<Vec<_>>>()?;
        (self.progress)("reading features");
        let admitted = |gold: &&Gold| {
            instances(spec, gold)
                .into_iter()
                .filter(|instance| admits(gold, &instance.focus))
                .collect()
        };
        let all: Vec<Vec<Instance>> = golds.par_iter().map(admitted).collect();
        let classes = self.classes(&all)?;
        let wanted = self.count_wanted(golds, &all, &classes[0], admits);
        let documents = document_numbers(golds);
        let (mut stacked, mut held_out) = (Vec::new(), Vec::new());
        for other in &self.stacked {
            let (on_everything, by_document) = self.stack(other, golds, &documents, admits)?;
            stacked.push(on_everything);
            held_out.push(by_document);
        }
        let statistics = corpus::count_gold(spec, golds, self.outside.clone());
        let texts = self.texts(golds, all, &classes, &documents, &held_out);
        let Table { examples, mut keys, columns_of_feature } =
            tabulate(spec, &texts, &classes, &statistics);
        if examples.labels.iter().collect::<BTreeSet<_>>().len() < 2 {
            return Err(Error::Input(format!(
                "the data of `{}` has only one class, so there is nothing to tell apart. Are its \
                 examples marked?",
                spec.task_name
            )));
        }
        let mut additions = Vec::new();
        if recipe.trust_new_entries
            && let Some(lexicon) = spec.lexicon()
        {
            let keys: BTreeSet<u64> =
                lexicon.entries.iter().map(|entry| entry.headword.key).collect();
            additions.push(Addition::Entries(Vec::from_iter(keys)));
        }
        if spec.needs_encoder() {
            additions.push(Addition::Encoder(spec.pack.encoder()?.fingerprint()));
        }
        let classifier = learner.fit(&examples, recipe.seed, self.progress)?;
        let mut scored = BTreeSet::new();
        for (gold, document) in golds.iter().zip(&documents) {
            if gold.scored {
                scored.insert(*document);
            }
        }
        let folding =
            InnerFolds { learner, examples: &examples, scored: &scored, seed: recipe.seed };
        let (calibration, thresholds, mut score) = self.tune(&folding, wanted)?;
        if wants_score && score.is_none() {
            (self.progress)("scoring on held-out documents");
            score = folding.score(spec.task.has_background());
        }
        let used = classifier.used_columns(keys.len());
        for (key, is_used) in keys.iter_mut().zip(used) {
            if !is_used {
                *key = 0;
            }
        }
        let mut learnt = Vec::new();
        for ((feature, definition), columns) in
            features.iter().zip(definitions).zip(columns_of_feature)
        {
            learnt.push(LearntFeature { name: feature.name.text.clone(), definition, columns });
        }
        let trained = Trained {
            classes,
            features: learnt,
            keys,
            classifier,
            calibration,
            thresholds,
            statistics,
            stacked,
            additions,
            columns: OnceLock::new(),
        };
        Ok((trained, score))
    }

    /// How many things in the scored documents should get a yes: the denominator of recall.
    fn count_wanted(
        &self,
        golds: &[&Gold],
        all: &[Vec<Instance>],
        background: &Class,
        admits: Admits,
    ) -> usize {
        let mut wanted = 0;
        for (gold, instances) in golds.iter().zip(all) {
            if !gold.scored {
                continue;
            }
            wanted += if self.spec.subject() == Subject::Phrase {
                // A mark that was never proposed as a phrase is wanted all the same.
                let phrases = gold.marks.iter().map(|mark| Focus::Phrase(mark.span, None));
                phrases.filter(|phrase| admits(gold, phrase)).count()
            } else {
                instances.iter().filter(|instance| instance.class != *background).count()
            };
        }
        wanted
    }

    fn classes(&self, all: &[Vec<Instance>]) -> Result<Vec<Class>> {
        if self.spec.task.has_background() {
            return Ok(self.spec.declared_classes());
        }
        let met: BTreeSet<&Class> = all.iter().flatten().map(|instance| &instance.class).collect();
        if !(1..=CLASSES).contains(&met.len()) {
            return Err(Error::Input(format!(
                "the data of `{}` has {} of its classes, and a model takes from 2 to {CLASSES}",
                self.spec.task_name,
                met.len()
            )));
        }
        Ok(met.into_iter().cloned().collect())
    }

    /// The stacked model, trained on everything and on each inner fold.
    fn stack(
        &self,
        stacked: &Stacked<'p>,
        golds: &[&Gold],
        documents: &[u32],
        admits: Admits,
    ) -> Result<(Arc<Trained>, HeldOut<'p>)> {
        let other = match stacked {
            Stacked::Ready(trained, model) => {
                return Ok((Arc::clone(trained), vec![Arc::clone(model); golds.len()]));
            }
            Stacked::Alongside(other) => other,
        };
        let fold_of = folds(documents, self.spec.recipe.folds, self.spec.recipe.seed);
        let mut models = Vec::new();
        for fold in 0..self.spec.recipe.folds {
            let mut rest = Vec::new();
            for (gold, own_fold) in golds.iter().zip(&fold_of) {
                if *own_fold != fold {
                    rest.push(*gold);
                }
            }
            models.push(Arc::new(other.model(&rest, admits)?));
        }
        Ok((
            Arc::new(other.train(golds, admits)?),
            fold_of.iter().map(|fold| Arc::clone(&models[*fold])).collect(),
        ))
    }

    fn texts<'a>(
        &'a self,
        golds: &[&'a Gold],
        all: Vec<Vec<Instance>>,
        classes: &[Class],
        documents: &[u32],
        held_out: &'a [HeldOut<'p>],
    ) -> Vec<TrainingText<'a>> {
        let rules = Rules::new(self.spec, classes);
        let keeps_all = self.spec.recipe.learn_from_forbidden
            || self.spec.subject() == Subject::TOKEN
            || !self.spec.task.has_background();
        let text = |(index, mut instances): (usize, Vec<Instance>)| {
            let scan = golds[index].scan(&self.spec);
            instances.retain(|instance| {
                keeps_all || rules.constrain(&Context::new(&scan, &instance.focus)).allowed != 1
            });
            TrainingText {
                gold: golds[index],
                document: documents[index],
                instances,
                stacked: held_out.iter().map(|models| &*models[index]).collect(),
            }
        };
        all.into_par_iter().enumerate().map(text).collect()
    }

    /// Calibration and thresholds, from inner folds, and the score that the first threshold gets
    /// there.
    fn tune(
        &self,
        folding: &InnerFolds,
        wanted: usize,
    ) -> Result<(Option<Classifier>, Thresholds, Option<HeldOutScore>)> {
        let recipe = self.spec.recipe;
        if self.spec.task.names_relations() {
            // Its calibration is of whole nodes, and takes the other steps too.
            return Ok((None, Thresholds::new(), None));
        }
        let mut outcomes: Vec<Outcome> = Vec::new();
        if recipe.calibration.is_some()
            || recipe.thresholds.values().any(|goal| !matches!(goal, Goal::Fixed(_)))
        {
            (self.progress)("setting thresholds");
            outcomes = folding.outcomes(recipe.folds)?;
        }
        let calibration = match &recipe.calibration {
            Some(learner) => {
                Some(fit_calibration(learner, &outcomes, &folding.examples.classes, recipe.seed)?)
            }
            None => None,
        };
        for (score, _) in &mut outcomes {
            *score = calibrate(calibration.as_ref(), *score);
        }
        let thresholds: Thresholds = recipe
            .thresholds
            .iter()
            .map(|(name, goal)| {
                (name.clone(), threshold(*goal, &outcomes, wanted, calibration.is_some()))
            })
            .collect();
        let first = thresholds.first().map_or(0.5, |(_, threshold)| *threshold);
        let score =
            (!outcomes.is_empty()).then(|| HeldOutScore::at_threshold(&outcomes, first, wanted));
        Ok((calibration, thresholds, score))
    }
}

/// A number for each file, which the files of one document share.
pub fn document_numbers(golds: &[&Gold]) -> Vec<u32> {
    let mut names = indexmap::IndexSet::new();
    golds.iter().map(|gold| names.insert_full(&gold.document_name).0 as u32).collect()
}
