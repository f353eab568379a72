//! Scores a model: by cross-validation, or as it is stored, on given gold.

mod report;
mod trees;

use rayon::prelude::*;

pub use report::{Counts, Evaluation, TagReport};
pub use trees::{evaluate_trees, score_tree};

use super::marks::{Mark, Marker};
use crate::engine::{BILOU, Focus};
use crate::error::{Error, Result};
use crate::learn::{Confusion, folds};
use crate::model::{Gold, Model, Progress, Trainer, bilou_in, bilou_of_class, document_numbers, instances};
use crate::pack::Learns;
use crate::syntax::Subject;
use crate::text::{key_of, mix};

/// How the gold is divided for cross-validation.
#[derive(Debug, Clone, Default)]
pub struct Folding {
    /// If not given, up to ten documents are each left out in turn, and more are dealt into five folds.
    pub folds: Option<usize>,
    /// Deals out the labelled things one by one, not whole documents. Scores come out higher.
    pub by_item: bool,
    /// The share of the training documents to learn from.
    pub share: Option<f32>,
    /// Stops after this many folds.
    pub first: Option<usize>,
}

/// Told of each scored document's marks.
pub type OnMarks<'a> = &'a (dyn Fn(&Gold, &Marker, &[Mark]) -> Result<()> + Sync);

/// Trains without each fold and scores on it. There is an evaluation for each of `preferences`, or one if there are none.
pub fn cross_validate(
    trainer: &Trainer,
    golds: &[Gold],
    folding: &Folding,
    preferences: &[String],
    progress: Progress,
    on_marks: OnMarks,
) -> Result<Vec<Evaluation>> {
    let scored: Vec<&Gold> = golds.iter().filter(|gold| gold.scored).collect();
    let numbers = document_numbers(&scored);
    let documents = numbers.iter().max().map_or(0, |last| *last as usize + 1);
    let count = folding.folds.unwrap_or(if documents <= 10 && !folding.by_item { documents } else { 5 });
    if count < 2 || count > documents && !folding.by_item {
        return Err(Error::Input(format!(
            "{} folds need as many scored documents, and there are {documents}. Split the gold into more files",
            count.max(2)
        )));
    } else if folding.by_item && trainer.spec.task.has_background() {
        return Err(Error::Call("only relations and nuclearity can be folded by item".into()));
    }
    let fold_of = folds(&numbers, count, trainer.spec.recipe.seed);
    let mut evaluations: Vec<Evaluation> = (0..preferences.len().max(1)).map(|_| Evaluation::default()).collect();
    for fold in 0..count.min(folding.first.unwrap_or(count)) {
        progress(&format!("fold {} of {count}", fold + 1));
        let is_held_out = |gold: &Gold, focus: &Focus| {
            let span = focus.span();
            mix(key_of(&gold.document_name), u64::from(span.start) << 32 | u64::from(span.end)) % count as u64
                == fold as u64
        };
        let unseen: Vec<&Gold> = scored
            .iter()
            .zip(&fold_of)
            .filter(|(_, own)| folding.by_item || **own == fold)
            .map(|(gold, _)| *gold)
            .collect();
        let is_unseen =
            |gold: &Gold| !folding.by_item && unseen.iter().any(|other| other.document_name == gold.document_name);
        let training = sample(golds.iter().filter(|gold| !is_unseen(gold)).collect(), folding.share, fold as u64);
        let mut marker =
            Marker::new(trainer.model(&training, &|gold, focus| !folding.by_item || !is_held_out(gold, focus))?);
        for (index, evaluation) in evaluations.iter_mut().enumerate() {
            preferences.get(index).map(|name| marker.model.prefer(name)).transpose()?;
            score(&marker, &unseen, &|gold, focus| !folding.by_item || is_held_out(gold, focus), on_marks, evaluation)?;
        }
    }
    Ok(evaluations)
}

/// A seeded share of the documents, and at least one.
fn sample(golds: Vec<&Gold>, share: Option<f32>, seed: u64) -> Vec<&Gold> {
    let Some(share) = share else { return golds };
    let lot = |gold: &Gold| mix(seed, key_of(&gold.document_name));
    let lots: std::collections::BTreeSet<u64> = golds.iter().map(|gold| lot(gold)).collect();
    let last = lots.iter().take(((lots.len() as f32 * share).round() as usize).max(1)).next_back().copied();
    golds.into_iter().filter(|gold| Some(lot(gold)) <= last).collect()
}

/// Scores a model as it is.
pub fn evaluate(model: Model, golds: &[Gold], on_marks: OnMarks) -> Result<Evaluation> {
    let mut evaluation = Evaluation::default();
    score(&Marker::new(model), &golds.iter().collect::<Vec<_>>(), &|_, _| true, on_marks, &mut evaluation)?;
    Ok(evaluation)
}

/// Adds one fold.
fn score(
    marker: &Marker,
    golds: &[&Gold],
    counts: crate::model::Admits,
    on_marks: OnMarks,
    evaluation: &mut Evaluation,
) -> Result<()> {
    let model = &marker.model;
    let spec = &model.spec;
    if spec.task.learns != Learns::Marks {
        let answers = |gold: &&Gold| {
            let scan = gold.scan(spec);
            let wanted: Vec<_> =
                instances(spec, gold).into_iter().filter(|instance| counts(gold, &instance.focus)).collect();
            let foci: Vec<Focus> = wanted.iter().map(|instance| instance.focus).collect();
            let decisions = if spec.subject() == Subject::Token {
                model.tag(&scan)
            } else {
                model.decide_all(&scan, &foci).to_vec()
            };
            wanted
                .into_iter()
                .zip(decisions)
                .map(|(instance, decision)| (instance.class, decision.class))
                .collect::<Vec<_>>()
        };
        let all: Vec<(String, usize)> = golds.par_iter().flat_map_iter(answers).collect();
        // A relation is scored without its nuclearity, whether or not the model learnt the two as one.
        let without_nuclearity = |class: &str| {
            if spec.task.learns == Learns::Relations {
                class.split(' ').next().unwrap_or(class).to_owned()
            } else {
                class.to_owned()
            }
        };
        evaluation.add_fold(
            all.iter().map(|(wanted, given)| (without_nuclearity(wanted), without_nuclearity(&model.classes[*given]))),
        );
        return Ok(());
    }
    let marks: Vec<Vec<Mark>> = golds.par_iter().map(|gold| marker.find(&gold.document)).collect();
    evaluation.marks.resize(spec.task.labels.len(), Counts::default());
    for (gold, marks) in golds.iter().zip(marks) {
        on_marks(gold, marker, &marks)?;
        gold.marks.iter().for_each(|mark| evaluation.marks[mark.label].wanted += 1);
        let mut given = vec![0; gold.document.whole().len() as usize];
        for mark in &marks {
            evaluation.marks[mark.label].found += 1;
            evaluation.marks[mark.label].right += usize::from(
                gold.marks.binary_search_by_key(&(mark.span, mark.label), |own| (own.span, own.label)).is_ok(),
            );
            mark.span.indices().for_each(|token| given[token as usize] = bilou_in(mark.span, token));
        }
        let mut wanted = vec![0; given.len()];
        gold.marks
            .iter()
            .for_each(|mark| mark.span.indices().for_each(|token| wanted[token as usize] = bilou_in(mark.span, token)));
        wanted.iter().zip(&given).for_each(|(wanted, given)| evaluation.tokens.add(*wanted != 0, *given != 0));
        if spec.subject() == Subject::Token {
            score_tags(
                model,
                gold,
                &wanted,
                evaluation.tags.get_or_insert_with(|| TagReport::new(&spec.pack.program.corrections)),
            );
        }
    }
    Ok(())
}

fn score_tags(model: &Model, gold: &Gold, wanted: &[usize], report: &mut TagReport) {
    let scan = gold.scan(&model.spec);
    let decisions = model.tag(&scan);
    let (corrected, firings) = model.correct(&scan, &decisions);
    for ((wanted, decision), corrected) in wanted.iter().zip(&decisions).zip(corrected) {
        report.before.add(*wanted, bilou_of_class(decision.class).0);
        report.after.add(*wanted, corrected);
    }
    for (effect, firings) in report.corrections.iter_mut().zip(firings) {
        effect.fired += firings.len();
        for change in firings.into_iter().flatten() {
            *effect.changes.entry(format!("{} → {}", BILOU[change.from], BILOU[change.to])).or_default() += 1;
            effect.mended += usize::from(wanted[change.token as usize] == change.to);
            effect.spoilt += usize::from(wanted[change.token as usize] == change.from);
        }
    }
}

impl TagReport {
    fn new(corrections: &[crate::engine::Correction]) -> Self {
        let effect = |correction: &crate::engine::Correction| report::Effect {
            name: correction.name.text.clone(),
            ..Default::default()
        };
        Self {
            before: Confusion::new(BILOU.len()),
            after: Confusion::new(BILOU.len()),
            corrections: corrections.iter().map(effect).collect(),
        }
    }
}
