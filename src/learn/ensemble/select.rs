//! Column selection by a sparse linear model.

use serde::{Deserialize, Serialize};

use crate::learn::learner::{Composite, Job};
use crate::learn::linear::Penalty;
use crate::learn::{Classifier, LearnError, Learner};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Select {
    name: Option<String>,
    by: Box<Learner>,
    then: Box<Learner>,
}

impl Composite for Select {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn problems(&self, feature_names: &[String]) -> Vec<String> {
        let penalty = match &*self.by {
            Learner::Svm(svm) => svm.penalty,
            Learner::Logistic(logistic) => logistic.penalty,
            _ => Penalty::L2,
        };
        let mut problems = Vec::new();
        if penalty != Penalty::L1 {
            problems.push("`by` must be svm or logistic with `penalty: l1`".to_owned());
        }
        problems.extend(self.by.validate(feature_names));
        problems.extend(self.then.validate(feature_names));
        problems
    }

    fn train(&self, job: Job) -> Result<Classifier, LearnError> {
        let selected = self.by.train(job)?.used_columns(job.examples.columns());
        let labels = &job.examples.labels;
        if !selected.contains(&true) && labels.iter().any(|&label| label != labels[0]) {
            return Err(LearnError::NothingSelected);
        }
        self.then.train(Job { selected: Some(&selected), ..job })
    }
}
