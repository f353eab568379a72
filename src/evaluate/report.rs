//! The figures of an evaluation.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::engine::{BILOU, Correction};
use crate::learn::Confusion;

/// Things wanted, things found, and how many of those were right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub wanted: usize,
    pub found: usize,
    pub right: usize,
}

impl Counts {
    pub fn add(&mut self, wanted: bool, found: bool) {
        *self = *self
            + Self { wanted: wanted.into(), found: found.into(), right: (wanted && found).into() };
    }

    pub fn of_class(confusion: &Confusion, class: usize) -> Self {
        Self {
            wanted: confusion.support(class),
            found: confusion.predicted(class),
            right: confusion.count(class, class),
        }
    }

    pub fn precision(self) -> f64 {
        self.right as f64 / self.found.max(1) as f64
    }

    pub fn recall(self) -> f64 {
        self.right as f64 / self.wanted.max(1) as f64
    }

    pub fn f1(self) -> f64 {
        2.0 * self.right as f64 / (self.wanted + self.found).max(1) as f64
    }
}

impl std::ops::Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wanted: self.wanted + other.wanted,
            found: self.found + other.found,
            right: self.right + other.right,
        }
    }
}

/// What one correction did.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Effect {
    pub name: String,
    pub fired: usize,
    /// Tokens, by their old and new tag.
    pub changes: BTreeMap<String, usize>,
    /// Tokens that it made right, and tokens that were right before it.
    pub mended: usize,
    pub spoilt: usize,
}

/// BILOU tags before and after the corrections.
pub struct TagReport {
    pub before: Confusion,
    pub after: Confusion,
    pub corrections: Vec<Effect>,
}

impl TagReport {
    pub(super) fn new(corrections: &[Correction]) -> Self {
        let effect = |correction: &Correction| Effect {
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

#[derive(Default)]
pub struct Evaluation {
    /// For marks: exact spans, by label.
    pub marks: Vec<Counts>,
    /// For marks: tokens that lie in one.
    pub tokens: Counts,
    pub tags: Option<TagReport>,
    /// For other tasks: each fold's counts by right class and given class.
    folds: Vec<BTreeMap<(String, String), usize>>,
}

impl Evaluation {
    pub(super) fn add_fold(&mut self, answers: impl Iterator<Item = (String, String)>) {
        let mut fold = BTreeMap::new();
        for answer in answers {
            *fold.entry(answer).or_default() += 1;
        }
        self.folds.push(fold);
    }

    /// Exact spans over all labels.
    pub fn all_marks(&self) -> Counts {
        self.marks.iter().fold(Counts::default(), |all, counts| all + *counts)
    }

    /// Every class that was wanted or given.
    pub fn classes(&self) -> Vec<&str> {
        let names = self
            .folds
            .iter()
            .flat_map(BTreeMap::keys)
            .flat_map(|(wanted, given)| [wanted.as_str(), given.as_str()]);
        names.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn confusion_of(&self, folds: &[BTreeMap<(String, String), usize>]) -> Confusion {
        let classes = self.classes();
        let number = |name: &str| classes.partition_point(|class| *class < name);
        let mut confusion = Confusion::new(classes.len());
        for ((wanted, given), count) in folds.iter().flatten() {
            for _ in 0..*count {
                confusion.add(number(wanted), number(given));
            }
        }
        confusion
    }

    /// Over all folds, in the order of [`Evaluation::classes`].
    pub fn confusion(&self) -> Confusion {
        self.confusion_of(&self.folds)
    }

    /// The mean of the folds' macro F1, and its standard deviation.
    pub fn macro_f1(&self) -> (f64, f64) {
        let scores: Vec<f64> =
            self.folds.chunks(1).map(|fold| self.confusion_of(fold).macro_f1()).collect();
        let mean = |values: &mut dyn Iterator<Item = f64>| {
            values.sum::<f64>() / scores.len().max(1) as f64
        };
        let average = mean(&mut scores.iter().copied());
        (average, mean(&mut scores.iter().map(|score| (score - average).powi(2))).sqrt())
    }
}
