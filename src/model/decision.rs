//! What a model makes of one thing.

use super::spec::Spec;
use crate::engine::Cause;
use crate::engine::Rule;

#[derive(Clone, Copy)]
pub struct Decision<'p> {
    pub class: usize,
    /// Of yes, for a model that says yes or no; else of the class.
    pub score: f32,
    /// The rule that decided it, or narrowed the choice.
    pub rule: Option<&'p Rule>,
    /// That rule's place among those that force. Where decisions compete, the lower goes first.
    pub rank: usize,
}

impl Decision<'_> {
    pub(super) fn of_score(score: f32, threshold: f32) -> Self {
        Self { class: usize::from(score >= threshold), score, rule: None, rank: 0 }
    }
}

/// What a decision is owed to.
#[derive(Clone, Copy)]
pub enum Decider<'p> {
    Rule(&'p Rule),
    Model(Spec<'p>),
}

impl<'p> Decider<'p> {
    pub fn rule(self) -> Option<&'p Rule> {
        match self {
            Self::Rule(rule) => Some(rule),
            Self::Model(_) => None,
        }
    }

    pub fn cause(self) -> Cause {
        match self {
            Self::Rule(rule) => rule.cause(),
            Self::Model(spec) => spec.cause(),
        }
    }
}
