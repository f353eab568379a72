//! A model ready to run: its rules, then its gate, then its classifier.

use std::cell::RefCell;
use std::sync::Arc;

use smallvec::SmallVec;

use super::extractor::{Extractor, NamedValue, RowBuffer, named_values};
use super::rules::{Constraint, Rules};
use super::spec::Spec;
use super::threshold::calibrate;
use super::trained::Trained;
use crate::engine::{Context, Feature, Focus, Recall, Rule, Scan, TaskScores};
use crate::error::{Error, Result};
use crate::learn::Rows;
use crate::pack::{Learns, Pack};
use crate::syntax::Subject;
use crate::text::bit_positions;

pub struct Model<'p> {
    pub spec: Spec<'p>,
    pub classes: Vec<String>,
    /// For a model that says yes or no: the score from which it says yes.
    pub threshold: f32,
    /// The name of the threshold, if one was asked for.
    pub preference: Option<String>,
    /// The models whose scores are among this one's features.
    pub stacked: Vec<Model<'p>>,
    rules: Rules<'p>,
    extractor: Option<Extractor<'p>>,
}

#[derive(Clone, Copy)]
pub struct Decision<'p> {
    pub class: usize,
    /// Of yes, for a model that says yes or no; else of the class.
    pub score: f32,
    /// The rule that decided it, or narrowed the choice.
    pub rule: Option<&'p Rule>,
}

#[derive(Default)]
struct Scratch {
    recall: Recall,
    buffer: RowBuffer,
    rows: Rows,
    scores: Vec<f32>,
}

thread_local! {
    /// A pool, since a model may run another for its scores.
    static SCRATCH: RefCell<Vec<Scratch>> = RefCell::default();
}

fn with_scratch<T>(work: impl FnOnce(&mut Scratch) -> T) -> T {
    let mut scratch = SCRATCH.with_borrow_mut(Vec::pop).unwrap_or_default();
    let result = work(&mut scratch);
    SCRATCH.with_borrow_mut(|pool| pool.push(scratch));
    result
}

impl<'p> Model<'p> {
    /// A task's model by name, or its first, with its stored training.
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        let spec = Spec::find(pack, task, model)?;
        Self::new(spec, spec.recipe.learner.is_some().then(|| Trained::load(&spec)).transpose()?)
    }

    pub fn new(spec: Spec<'p>, trained: Option<Arc<Trained>>) -> Result<Self> {
        let declared = spec.task.classes(spec.recipe, &spec.pack.settings);
        let classes = trained.as_ref().map_or(&declared, |trained| &trained.classes).clone();
        if spec.task.learns == Learns::Marks && classes != declared {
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
        let threshold = trained
            .as_ref()
            .and_then(|trained| trained.thresholds.first())
            .map_or(0.5, |(_, threshold)| *threshold);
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

    pub fn trained(&self) -> Option<&Trained> {
        self.extractor.as_ref().map(|extractor| &*extractor.trained)
    }

    /// The rules that act on this model, in the order they are tried.
    pub fn rules(&self) -> impl Iterator<Item = &'p Rule> {
        self.rules.iter()
    }

    /// Whether this label, or the relation that it is renamed to, is one of the model's classes.
    pub fn knows(&self, label: &str) -> bool {
        self.rules.classes_named(label) != 0
    }

    pub fn is_binary(&self) -> bool {
        self.classes.len() == 2 && self.spec.task.has_background()
    }

    pub(super) fn reads_labels(&self) -> bool {
        self.extractor
            .iter()
            .flat_map(|extractor| &extractor.features)
            .any(|bound| bound.feature.reads_labels)
    }

    pub fn decide(&self, scan: &Scan, focus: Focus) -> Decision<'p> {
        self.decide_all(scan, &[focus])[0]
    }

    /// Tokens are taken as one sequence, of which a recurrent learner sees all.
    pub fn decide_all(&self, scan: &Scan, foci: &[Focus]) -> SmallVec<[Decision<'p>; 2]> {
        let is_sequence = self.spec.subject() == Subject::TOKEN && self.extractor.is_some();
        with_scratch(|scratch| {
            let mut decisions = SmallVec::with_capacity(foci.len());
            let mut open: SmallVec<[(usize, Constraint); 2]> = SmallVec::new();
            scratch.rows.clear();
            for focus in foci {
                scratch.recall.begin(scan.program.slots);
                let context = Context {
                    statistics: self.trained().map(|trained| &trained.statistics),
                    recall: Some(&scratch.recall),
                    ..Context::new(scan, focus)
                };
                let constraint = self.rules.constrain(&context);
                if self.extractor.is_some()
                    && (is_sequence || !constraint.allowed.is_power_of_two())
                {
                    if let Some(score) = (!is_sequence)
                        .then(|| self.dismiss(&context, &mut scratch.buffer))
                        .flatten()
                    {
                        decisions.push(Decision {
                            class: usize::from(score >= self.threshold),
                            score,
                            rule: None,
                        });
                        continue;
                    }
                    self.fill(&context, &mut scratch.buffer);
                    scratch.rows.push(&scratch.buffer.row);
                    open.push((decisions.len(), constraint));
                }
                decisions.push(self.by_rules(constraint));
            }
            if let Some(trained) = self.trained().filter(|_| !open.is_empty()) {
                trained.classifier.predict(&scratch.rows, &mut scratch.scores);
                for ((index, constraint), scores) in
                    open.into_iter().zip(scratch.scores.chunks(self.classes.len()))
                {
                    if !constraint.allowed.is_power_of_two() {
                        decisions[index] = self.by_scores(trained, scores, constraint);
                    }
                }
            }
            decisions
        })
    }

    /// The gate's score, if it is low enough to spare the other features.
    #[inline]
    fn dismiss(&self, context: &Context, buffer: &mut RowBuffer) -> Option<f32> {
        let extractor = self.extractor.as_ref().filter(|extractor| !extractor.gate_is_stacked)?;
        let (gate, floor) = extractor.trained.classifier.gate()?;
        extractor.fill(&extractor.gate_features, context, buffer);
        let mut scores = [0.0; 2];
        gate.predict_row(&buffer.row, &mut scores);
        (scores[1] < floor).then_some(scores[1])
    }

    /// Where joins compete, an earlier rule scores higher.
    fn by_rules(&self, constraint: Constraint<'p>) -> Decision<'p> {
        let class = constraint.allowed.trailing_zeros() as usize;
        let step = if self.spec.task.learns == Learns::Joins { 1e-3 } else { 0.0 };
        let score = if self.is_binary() && class == 0 {
            -f32::from(constraint.rule.is_some() && step > 0.0)
        } else {
            1.0 - step * constraint.rank as f32
        };
        Decision { class, score: score + 0.0, rule: constraint.rule }
    }

    fn by_scores(
        &self,
        trained: &Trained,
        scores: &[f32],
        constraint: Constraint<'p>,
    ) -> Decision<'p> {
        if self.is_binary() {
            let score = calibrate(trained.calibration.as_ref(), scores[1]);
            return Decision { class: usize::from(score >= self.threshold), score, rule: None };
        }
        let class = bit_positions(constraint.allowed)
            .reduce(|best, class| if scores[class] > scores[best] { class } else { best })
            .unwrap_or(0);
        Decision { class, score: scores[class], rule: constraint.rule }
    }

    /// Runs `read` with everything that the features need, the stacked model's scores included.
    pub fn with_context<T>(
        &self,
        scan: &Scan,
        focus: &Focus,
        read: impl FnOnce(&Context) -> T,
    ) -> T {
        let scores: Vec<TaskScores> =
            self.stacked.iter().map(|stacked| stacked.scores(scan, focus)).collect();
        read(&Context {
            scan,
            focus,
            statistics: self.trained().map(|trained| &trained.statistics),
            scores: &scores,
            recall: None,
        })
    }

    fn fill(&self, context: &Context, buffer: &mut RowBuffer) {
        let Some(extractor) = &self.extractor else { return };
        let scores: Vec<TaskScores> = self
            .stacked
            .iter()
            .map(|stacked| stacked.scores(context.scan, context.focus))
            .collect();
        let statistics = Some(&extractor.trained.statistics);
        extractor.fill(
            &extractor.features,
            &Context { statistics, scores: &scores, ..*context },
            buffer,
        );
    }

    /// The rows that the classifier sees.
    pub fn rows(&self, scan: &Scan, foci: &[Focus]) -> Rows {
        let mut rows = Rows::default();
        with_scratch(|scratch| {
            for focus in foci {
                scratch.recall.begin(scan.program.slots);
                self.fill(
                    &Context { recall: Some(&scratch.recall), ..Context::new(scan, focus) },
                    &mut scratch.buffer,
                );
                rows.push(&scratch.buffer.row);
            }
        });
        rows
    }

    /// The classifier's score for each class, before rules and calibration.
    pub fn scores(&self, scan: &Scan, focus: &Focus) -> TaskScores<'_> {
        let mut scores = Vec::new();
        if let Some(trained) = self.trained() {
            trained.classifier.predict(&self.rows(scan, &[*focus]), &mut scores);
        }
        TaskScores {
            task: self.spec.task_name,
            classes: self.classes.iter().map(String::as_str).zip(scores).collect(),
        }
    }

    /// The values of all the recipe's features, learnt or not.
    pub fn named_values(&self, scan: &Scan, focus: &Focus) -> Vec<NamedValue<'p>> {
        self.values_of(&self.spec.features(), scan, focus)
    }

    /// The values of some of them.
    pub fn values_of(
        &self,
        features: &[&'p Feature],
        scan: &Scan,
        focus: &Focus,
    ) -> Vec<NamedValue<'p>> {
        self.with_context(scan, focus, |context| named_values(features, self.trained(), context))
    }
}
