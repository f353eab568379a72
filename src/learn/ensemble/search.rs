//! A random search for a learner's settings, inside the training rows.

use std::collections::BTreeMap;

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::held_out::{default_folds, held_out_scores};
use crate::learn::folds::random;
use crate::learn::learner::{Composite, Job};
use crate::learn::settings::out_of_range;
use crate::learn::{Classifier, Confusion, LearnError, Learner, best_class};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    name: Option<String>,
    learner: Box<Learner>,
    #[serde(default = "default_trials")]
    trials: usize,
    #[serde(default = "default_folds")]
    folds: usize,
    /// The lowest and highest value of a setting.
    #[serde(default)]
    ranges: BTreeMap<String, [f64; 2]>,
    #[serde(default)]
    choices: BTreeMap<String, Vec<Value>>,
}

fn default_trials() -> usize {
    10
}

/// A value for each setting that is searched.
type Trial<'a> = Vec<(&'a String, Value)>;

impl Search {
    fn draw(&self, random: &mut impl Rng) -> Trial<'_> {
        let mut trial = Trial::new();
        for (setting, &[low, high]) in &self.ranges {
            let share: f64 = random.random();
            // Rates and penalties matter by their order of magnitude, so the draw is log-uniform
            // where the range allows it.
            let value =
                if low > 0.0 { low * (high / low).powf(share) } else { low + (high - low) * share };
            let three_digits = format!("{value:.2e}").parse().unwrap_or(value).clamp(low, high);
            trial.push((setting, self.number(setting, three_digits)));
        }
        for (setting, values) in &self.choices {
            if let Some(value) = values.choose(random) {
                trial.push((setting, value.clone()));
            }
        }
        trial
    }

    /// The value, rounded if the setting takes whole numbers only.
    fn number(&self, setting: &String, value: f64) -> Value {
        if self.apply(&[(setting, value.into())]).is_ok() {
            value.into()
        } else {
            (value.round() as i64).into()
        }
    }

    fn apply(&self, trial: &[(&String, Value)]) -> Result<Learner, serde_json::Error> {
        // Going through JSON lets a setting be named as the user writes it, for any learner.
        let mut learner = serde_json::to_value(&self.learner)?;
        for settings in learner.as_object_mut().into_iter().flat_map(|kind| kind.values_mut()) {
            for (setting, value) in trial {
                settings[setting.as_str()] = value.clone();
            }
        }
        serde_json::from_value(learner)
    }

    fn checked(
        &self,
        trial: &[(&String, Value)],
        feature_names: &[String],
    ) -> Result<Learner, Vec<String>> {
        let learner =
            self.apply(trial).map_err(|error| vec![format!("{}: {error}", describe(trial))])?;
        let problems = learner.validate(feature_names);
        if problems.is_empty() { Ok(learner) } else { Err(problems) }
    }

    /// What is wrong with each end of a range and each choice, tried alone.
    fn value_problems(&self, feature_names: &[String]) -> Vec<String> {
        let mut changes = Trial::new();
        for (setting, ends) in &self.ranges {
            changes.extend(ends.map(|end| (setting, self.number(setting, end))));
        }
        for (setting, values) in &self.choices {
            changes.extend(values.iter().map(|value| (setting, value.clone())));
        }
        let mut problems = Vec::new();
        for change in changes {
            if let Err(found) = self.checked(&[change], feature_names) {
                problems.extend(found);
            }
        }
        problems
    }
}

fn describe(trial: &[(&String, Value)]) -> String {
    trial
        .iter()
        .map(|(setting, value)| format!("{setting} = {value}"))
        .collect::<Vec<_>>()
        .join(", ")
}

impl Composite for Search {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn problems(&self, feature_names: &[String]) -> Vec<String> {
        let mut problems = self.learner.validate(feature_names);
        if problems.is_empty() {
            problems = self.value_problems(feature_names);
        }
        problems.extend(out_of_range("trials", &self.trials, 1.0, 1000.0));
        problems.extend(out_of_range("folds", &self.folds, 2.0, 100.0));
        for (setting, ends) in &self.ranges {
            if !ends.is_sorted() {
                problems.push(format!("the range of `{setting}` must give its lower end first"));
            }
        }
        for (setting, values) in &self.choices {
            if values.is_empty() {
                problems.push(format!("`{setting}` needs at least one choice"));
            }
        }
        if self.ranges.is_empty() && self.choices.is_empty() {
            problems.push("give `ranges` or `choices` to search in".into());
        }
        problems
    }

    fn train(&self, job: Job) -> Result<Classifier, LearnError> {
        let examples = job.examples;
        let classes = examples.classes.len();
        let mut tried = Vec::new();
        let mut best_f1 = -1.0;
        let mut best_settings = String::new();
        let mut best_learner = (*self.learner).clone();
        for index in 0..self.trials {
            let trial = self.draw(&mut random(job.seed, index));
            if tried.contains(&trial) {
                continue;
            }
            let learner =
                self.checked(&trial, &examples.feature_names).map_err(LearnError::Settings)?;
            (job.progress)(&format!("trying {}", describe(&trial)));
            let scores = held_out_scores(&learner, self.folds, Job { progress: &|_| (), ..job })?;
            let mut confusion = Confusion::new(classes);
            for (&gold, scores) in examples.labels.iter().zip(scores.chunks(classes)) {
                confusion.add(gold as usize, best_class(scores));
            }
            let f1 = confusion.macro_f1();
            if f1 > best_f1 {
                best_f1 = f1;
                best_settings = describe(&trial);
                best_learner = learner;
            }
            tried.push(trial);
        }
        let progress = |name: &str| (job.progress)(&format!("{name} with {best_settings}"));
        best_learner.train(Job { progress: &progress, ..job })
    }
}
