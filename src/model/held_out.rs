//! What a learner makes of training documents that it has not seen.

use std::collections::BTreeSet;
use std::fmt;

use rayon::prelude::*;

use super::threshold::Outcome;
use crate::error::Result;
use crate::learn::{Examples, Learner, folds};

/// A recipe with no inner folds of its own is scored on one of this many.
const SCORING_FOLDS: usize = 5;

/// A model's score on the things that it labels, in documents held out of its training.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum HeldOutScore {
    /// Where most things have no label.
    F1(f32),
    Accuracy(f32),
    /// Of whole trees from text, in percent.
    Trees {
        seg: f64,
        full: f64,
    },
}

impl HeldOutScore {
    pub(super) fn at_threshold(outcomes: &[Outcome], threshold: f32, wanted: usize) -> Self {
        let found: Vec<&Outcome> =
            outcomes.iter().filter(|(score, _)| *score >= threshold).collect();
        Self::f1(found.iter().filter(|(_, yes)| *yes).count(), found.len(), wanted)
    }

    fn f1(right: usize, found: usize, wanted: usize) -> Self {
        Self::F1(2.0 * right as f32 / (found + wanted).max(1) as f32)
    }
}

impl fmt::Display for HeldOutScore {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::F1(score) => write!(out, "F1 {score:.2}"),
            Self::Accuracy(score) => write!(out, "accuracy {score:.2}"),
            Self::Trees { seg, full } => write!(out, "trees: Seg {seg:.1}, Full {full:.1}"),
        }
    }
}

pub(super) struct InnerFolds<'a> {
    pub learner: &'a Learner,
    pub examples: &'a Examples,
    /// The documents that may be held out. The others are always learnt from.
    pub scored: &'a BTreeSet<u32>,
    pub seed: u64,
}

impl InnerFolds<'_> {
    /// Each scored row's score of yes, from a classifier that has not seen its document.
    pub fn outcomes(&self, count: usize) -> Result<Vec<Outcome>> {
        let fold_of = self.deal(count);
        let outcomes = |fold: usize| {
            let (labels, scores) = self.predict(&fold_of, fold)?;
            Ok(scores
                .chunks(2)
                .zip(labels)
                .map(|(scores, label)| (scores[1], label == 1))
                .collect())
        };
        Ok((0..count).into_par_iter().map(outcomes).collect::<Result<Vec<Vec<_>>>>()?.concat())
    }

    /// The score on one fold. `None` if the data is too small to spare one.
    pub fn score(&self, has_background: bool) -> Option<HeldOutScore> {
        let (labels, scores) = self.predict(&self.deal(SCORING_FOLDS), 0).ok()?;
        let (mut right, mut found, mut wanted) = (0, 0, 0);
        for (scores, label) in scores.chunks(self.examples.classes.len()).zip(labels) {
            let given =
                (0..scores.len()).max_by(|one, other| scores[*one].total_cmp(&scores[*other]))?;
            found += usize::from(given != 0 || !has_background);
            if label != 0 || !has_background {
                wanted += 1;
                right += usize::from(given == label as usize);
            }
        }
        match wanted {
            0 => None,
            _ if has_background => Some(HeldOutScore::f1(right, found, wanted)),
            _ => Some(HeldOutScore::Accuracy(right as f32 / wanted as f32)),
        }
    }

    /// Each row's fold, or `None` if its document is not scored.
    fn deal(&self, count: usize) -> Vec<Option<usize>> {
        let documents = &self.examples.documents;
        let scored: Vec<u32> =
            documents.iter().copied().filter(|document| self.scored.contains(document)).collect();
        let mut dealt = folds(&scored, count, self.seed).into_iter();
        documents
            .iter()
            .map(|document| if self.scored.contains(document) { dealt.next() } else { None })
            .collect()
    }

    /// The labels of one fold's rows, and their scores for each class after learning from all other
    /// rows.
    fn predict(&self, fold_of: &[Option<usize>], fold: usize) -> Result<(Vec<u32>, Vec<f32>)> {
        let classifier = self.learner.fit(
            &self.examples.subset(|row| fold_of[row] != Some(fold)),
            self.seed,
            &|_| {},
        )?;
        let (unseen, mut scores) =
            (self.examples.subset(|row| fold_of[row] == Some(fold)), Vec::new());
        classifier.predict(&unseen.rows, &mut scores);
        Ok((unseen.labels, scores))
    }
}
