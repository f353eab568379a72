//! Whether a review helps: a recipe trained with and without reviewed gold, on what neither has
//! seen.

use super::{Evaluation, score};
use crate::analysis::marks::Marker;
use crate::engine::Focus;
use crate::error::Result;
use crate::learn::folds;
use crate::model::{Gold, Progress, Trainer, document_numbers};

const FOLDS: usize = 3;

/// The scores of a model without the reviewed gold, and with it.
#[derive(Default)]
pub struct ReviewEffect {
    pub on_reviewed: [Evaluation; 2],
    /// On the recipe's own gold, which shows whether the review costs anything elsewhere.
    pub on_own: [Evaluation; 2],
}

/// Each fold holds out some of the recipe's documents, and one stretch of each reviewed text, of
/// which there may be only one.
pub fn compare_review(
    trainer: &Trainer,
    own: &[Gold],
    reviewed: &[Gold],
    count: Option<usize>,
    progress: Progress,
) -> Result<ReviewEffect> {
    let count = count.unwrap_or(FOLDS);
    let (own, reviewed): (Vec<&Gold>, Vec<&Gold>) =
        (own.iter().collect(), reviewed.iter().collect());
    let fold_of = folds(&document_numbers(&own), count, trainer.spec.recipe.seed);
    let mut effect = ReviewEffect::default();
    for fold in 0..count {
        progress(&format!("fold {} of {count}", fold + 1));
        let (mut training, mut unseen) = (Vec::new(), Vec::new());
        for (gold, own_fold) in own.iter().zip(&fold_of) {
            if gold.scored && *own_fold == fold && own.len() > 1 {
                unseen.push(*gold)
            } else {
                training.push(*gold)
            }
        }
        let is_held_out = |gold: &Gold, focus: &Focus| {
            reviewed.iter().any(|text| std::ptr::eq(*text, gold))
                && stretch_of(gold, focus, count) == fold
        };
        let without = trainer.model(&training, &|_, _| true)?;
        training.extend(&reviewed);
        let with = trainer.model(&training, &|gold, focus| !is_held_out(gold, focus))?;
        for (side, model) in [without, with].into_iter().enumerate() {
            let marker = Marker::new(model);
            score(
                &marker,
                &reviewed,
                &is_held_out,
                &|_, _, _| Ok(()),
                &mut effect.on_reviewed[side],
            )?;
            score(&marker, &unseen, &|_, _| true, &|_, _, _| Ok(()), &mut effect.on_own[side])?;
        }
    }
    Ok(effect)
}

/// Which of `count` stretches of a text something lies in. Of a text judged in part, each has as
/// many judgements.
fn stretch_of(gold: &Gold, focus: &Focus, count: usize) -> usize {
    let start = focus.span().start;
    let (before, all) = match &gold.judged {
        Some(judged) if judged.len() >= count => {
            (judged.partition_point(|span| span.end <= start), judged.len())
        }
        _ => (start as usize, gold.document.whole().end as usize),
    };
    (before * count / all.max(1)).min(count - 1)
}
