//! The members of a vote or a stack.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::learn::folds::child_seed;
use crate::learn::learner::Job;
use crate::learn::{Classifier, LearnError, Learner};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// The shares of all members sum to 1.
    pub share: f32,
    pub classifier: Classifier,
}

/// A name that repeats is numbered from its second use.
pub fn member_names(members: &[Learner]) -> Vec<String> {
    let mut names = indexmap::IndexSet::new();
    for name in members.iter().map(Learner::name) {
        let mut unique = name.to_owned();
        let mut number = 1;
        while !names.insert(unique) {
            number += 1;
            unique = format!("{name} {number}");
        }
    }
    names.into_iter().collect()
}

pub fn member_problems(members: &[Learner], feature_names: &[String]) -> Vec<String> {
    if members.is_empty() {
        return vec!["`members` needs at least one learner".to_owned()];
    }
    members.iter().flat_map(|member| member.validate(feature_names)).collect()
}

/// With no `weights`, the members are equal.
pub fn train_members(
    members: &[Learner],
    weights: &[f64],
    job: Job,
) -> Result<Vec<Member>, LearnError> {
    for member in members {
        member.check_size(job.examples.rows.len())?;
    }
    let total: f64 = weights.iter().sum();
    let train = |(index, name): (usize, String)| {
        let classifier = members[index].train(Job { seed: child_seed(job.seed, index), ..job })?;
        let share =
            weights.get(index).map_or(1.0 / members.len() as f64, |weight| weight / total) as f32;
        Ok(Member { name, share, classifier })
    };
    // All results are gathered first, so that which error is reported does not depend on the
    // threads.
    let results: Vec<_> = member_names(members).into_par_iter().enumerate().map(train).collect();
    results.into_iter().collect()
}

pub fn are_sound(members: &[Member], columns: usize, classes: usize) -> bool {
    let is_sound = |member: &Member| {
        (0.0..=1.0).contains(&member.share) && member.classifier.is_sound(columns, classes)
    };
    !members.is_empty() && members.iter().all(is_sound)
}

pub fn shares(members: &[Member]) -> Vec<(f32, &Classifier)> {
    members.iter().map(|member| (member.share, &member.classifier)).collect()
}
