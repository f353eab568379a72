//! A model ready to run: its rules, then its gate, then its classifier.

use std::cell::RefCell;
use std::sync::Arc;

use smallvec::SmallVec;

use super::decision::Decider;
use super::decision::Decision;
use super::extractor::{Extractor, NamedValue, RowBuffer, named_values};
use super::network::Network;
use super::rules::{Constraint, Rules};
use super::spec::Spec;
use super::threshold::calibrate;
use super::trained::Trained;
use crate::engine::{Context, Feature, Focus, Recall, Rule, Scan, TaskScores};
use crate::learn::{Classifier, Rows};
use crate::pack::Class;
use crate::syntax::Subject;
use crate::syntax::Verdict;
use crate::text::Span;
use crate::text::bit_positions;

pub struct Model<'p> {
    pub spec: Spec<'p>,
    pub classes: Vec<Class>,
    /// The first so many of them get a score. Only a rule can choose the others.
    pub scored_classes: usize,
    /// For a model that says yes or no: the score from which it says yes.
    pub threshold: f32,
    /// The name of the threshold, if one was asked for.
    pub preference: Option<String>,
    /// The models whose scores are among this one's features.
    pub stacked: Vec<Model<'p>>,
    pub(super) rules: Rules<'p>,
    pub(super) extractor: Option<Extractor<'p>>,
    pub(super) stored: Option<Arc<Trained>>,
    /// It has a share of the vote.
    pub network: Option<Arc<Network<'p>>>,
    /// For relations: the network's number for each class.
    pub(super) network_classes: Vec<Option<usize>>,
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
    pub fn trained(&self) -> Option<&Trained> {
        self.extractor.as_ref().map(|extractor| &*extractor.trained)
    }

    /// Whether anything but rules decides.
    pub fn is_learnt(&self) -> bool {
        self.extractor.is_some() || self.network.is_some()
    }

    pub fn node_calibration(&self) -> Option<&Classifier> {
        self.stored.as_ref()?.node_calibration()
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

    pub fn decider(&self, rule: Option<&'p Rule>) -> Decider<'p> {
        rule.map_or(Decider::Model(self.spec), Decider::Rule)
    }

    /// Each thing in `within` that a rule forbids a label, with that rule. These leave no mark, and
    /// may be why one has gone.
    pub fn vetoes(&self, scan: &Scan, within: Span) -> Vec<(Span, &'p Rule)> {
        let foci = self.spec.foci(scan, within);
        let mut vetoes = Vec::new();
        for rule in self.rules().filter(|rule| matches!(rule.verdict, Verdict::IsNot(_))) {
            for focus in &foci {
                if rule.fires(&Context::new(scan, focus)) {
                    vetoes.push((focus.span(), rule));
                }
            }
        }
        vetoes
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
                // A sequence needs a row for every token, even one that the rules have settled.
                if self.is_learnt() && (is_sequence || !constraint.is_settled()) {
                    let gated =
                        self.gated().filter(|_| !is_sequence && !self.defers_to_lexicon(focus));
                    match gated {
                        Some((extractor, gate, floor)) => {
                            extractor.fill_gate(&context, &mut scratch.buffer);
                            let mut scores = [0.0; 2];
                            gate.predict_row(&scratch.buffer.row, &mut scores);
                            if scores[1] < floor {
                                decisions.push(Decision::of_score(scores[1], self.threshold));
                                continue;
                            }
                            self.with_scores(&context, |context| {
                                extractor.fill_behind_gate(context, &mut scratch.buffer)
                            });
                        }
                        None => self.fill(&context, &mut scratch.buffer),
                    }
                    scratch.rows.push(&scratch.buffer.row);
                    open.push((decisions.len(), constraint));
                }
                decisions.push(self.by_rules(constraint));
            }
            if open.is_empty() {
                return decisions;
            }
            match self.trained() {
                Some(trained) => trained.classifier.predict(&scratch.rows, &mut scratch.scores),
                None => scratch.scores.resize(open.len() * self.scored_classes, 0.0),
            }
            for ((index, constraint), scores) in
                open.into_iter().zip(scratch.scores.chunks_mut(self.scored_classes))
            {
                if !constraint.is_settled() {
                    self.add_network(scan, &foci[index], scores);
                    decisions[index] = self.by_scores(&foci[index], scores, constraint);
                }
            }
            decisions
        })
    }

    /// Whether this is a match of an entry that is newer than the model, and stands unjudged.
    pub fn defers_to_lexicon(&self, focus: &Focus) -> bool {
        match (self.trained(), focus) {
            (Some(trained), Focus::Phrase(_, Some(entry))) => {
                trained.defers_to(self.spec.pack.program.entry(*entry))
            }
            _ => false,
        }
    }

    /// The gate and its floor, if it can spare the other features.
    #[inline]
    fn gated(&self) -> Option<(&Extractor<'p>, &Classifier, f32)> {
        let extractor = self.extractor.as_ref().filter(|extractor| !extractor.gate_is_stacked)?;
        let (gate, floor) = extractor.trained.classifier.gate()?;
        Some((extractor, gate, floor))
    }

    /// What the rules alone make of something. If they leave it open, the decision names no rule.
    pub fn decide_by_rules(&self, scan: &Scan, focus: &Focus) -> Decision<'p> {
        self.by_rules(self.rules.constrain(&Context::new(scan, focus)))
    }

    fn by_rules(&self, constraint: Constraint<'p>) -> Decision<'p> {
        let class = constraint.allowed.trailing_zeros() as usize;
        let score = if self.is_binary() && class == 0 { 0.0 } else { 1.0 };
        Decision { class, score, rule: constraint.rule, rank: constraint.rank }
    }

    fn by_scores(&self, focus: &Focus, scores: &[f32], constraint: Constraint<'p>) -> Decision<'p> {
        if self.is_binary() {
            let calibration = self.trained().and_then(|trained| trained.calibration.as_ref());
            let mut score = calibrate(calibration, scores[1]);
            if let Some(trained) = self.trained()
                && self.defers_to_lexicon(focus)
            {
                score = score.max(trained.usual_threshold());
            }
            return Decision::of_score(score, self.threshold);
        }
        let score = |class: usize| scores.get(class).copied().unwrap_or(0.0);
        let class = bit_positions(constraint.allowed)
            .reduce(|best, class| if score(class) > score(best) { class } else { best })
            .unwrap_or(0);
        Decision { class, score: score(class), rule: constraint.rule, rank: constraint.rank }
    }

    /// Runs `read` with everything that the features need, the stacked model's scores included.
    pub fn with_context<T>(
        &self,
        scan: &Scan,
        focus: &Focus,
        read: impl FnOnce(&Context) -> T,
    ) -> T {
        self.with_scores(&Context::new(scan, focus), read)
    }

    #[inline]
    fn with_scores<T>(&self, context: &Context, read: impl FnOnce(&Context) -> T) -> T {
        let scores: Vec<TaskScores> = self
            .stacked
            .iter()
            .map(|stacked| stacked.scores(context.scan, context.focus))
            .collect();
        let statistics = self.trained().map(|trained| &trained.statistics);
        read(&Context { statistics, scores: &scores, ..*context })
    }

    fn fill(&self, context: &Context, buffer: &mut RowBuffer) {
        if let Some(extractor) = &self.extractor {
            self.with_scores(context, |context| extractor.fill(context, buffer));
        }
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
            classes: self.classes.iter().map(Class::as_str).zip(scores).collect(),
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
