//! Cross-validation.

use std::collections::BTreeSet;

use super::{Evaluation, OnMarks, score};
use crate::analysis::marks::Marker;
use crate::engine::Focus;
use crate::error::{Error, Result};
use crate::learn::folds;
use crate::model::{Gold, Progress, Trainer, document_numbers};
use crate::text::{key_of, mix};

/// How the gold is divided for cross-validation.
#[derive(Debug, Clone, Default)]
pub struct Folding {
    /// If not given, up to ten documents are each left out in turn, and more are dealt into five
    /// folds.
    pub folds: Option<usize>,
    /// Deals out the labelled things one by one, not whole documents. Scores come out higher.
    pub by_item: bool,
    /// The share of the training documents to learn from.
    pub share: Option<f32>,
    /// Stops after this many folds.
    pub first: Option<usize>,
    /// Stands in for each model's own threshold.
    pub threshold: Option<f32>,
}

/// Trains without each fold and scores on it. There is an evaluation for each of `preferences`, or
/// one if there are none.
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
    let count =
        folding.folds.unwrap_or(if documents <= 10 && !folding.by_item { documents } else { 5 });
    if count < 2 || count > documents && !folding.by_item {
        return Err(Error::Input(format!(
            "{} folds need as many scored documents, and there are {documents}. Split the gold \
             into more files",
            count.max(2)
        )));
    } else if folding.by_item && trainer.spec.task.has_background() {
        return Err(Error::Call("only relations and nuclearity can be folded by item".into()));
    }
    let fold_of = folds(&numbers, count, trainer.spec.recipe.seed);
    let mut evaluations: Vec<Evaluation> =
        (0..preferences.len().max(1)).map(|_| Evaluation::default()).collect();
    for fold in 0..count.min(folding.first.unwrap_or(count)) {
        progress(&format!("fold {} of {count}", fold + 1));
        let is_held_out = |gold: &Gold, focus: &Focus| {
            let span = focus.span();
            let lot =
                mix(key_of(&gold.document_name), u64::from(span.start) << 32 | u64::from(span.end));
            lot % count as u64 == fold as u64
        };
        let unseen: Vec<&Gold> = scored
            .iter()
            .zip(&fold_of)
            .filter(|(_, own)| folding.by_item || **own == fold)
            .map(|(gold, _)| *gold)
            .collect();
        let is_unseen = |gold: &Gold| {
            !folding.by_item && unseen.iter().any(|other| other.document_name == gold.document_name)
        };
        let training = sample(
            golds.iter().filter(|gold| !is_unseen(gold)).collect(),
            folding.share,
            fold as u64,
        );
        let mut marker = Marker::new(
            trainer
                .model(&training, &|gold, focus| !folding.by_item || !is_held_out(gold, focus))?,
        );
        folding.threshold.map(|threshold| marker.set_threshold(threshold)).transpose()?;
        for (index, evaluation) in evaluations.iter_mut().enumerate() {
            preferences.get(index).map(|name| marker.model.prefer(name)).transpose()?;
            score(
                &marker,
                &unseen,
                &|gold, focus| !folding.by_item || is_held_out(gold, focus),
                on_marks,
                evaluation,
            )?;
        }
    }
    Ok(evaluations)
}

/// A seeded share of the documents, and at least one.
fn sample(golds: Vec<&Gold>, share: Option<f32>, seed: u64) -> Vec<&Gold> {
    let Some(share) = share else { return golds };
    let lot = |gold: &Gold| mix(seed, key_of(&gold.document_name));
    let lots: BTreeSet<u64> = golds.iter().map(|gold| lot(gold)).collect();
    let last = lots
        .iter()
        .take(((lots.len() as f32 * share).round() as usize).max(1))
        .next_back()
        .copied();
    golds.into_iter().filter(|gold| Some(lot(gold)) <= last).collect()
}
