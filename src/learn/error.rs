//! Why training can fail.

#[derive(Debug, thiserror::Error)]
pub enum LearnError {
    #[error("{}", .0.join("; "))]
    Settings(Vec<String>),
    #[error("there are no examples to learn from")]
    NoExamples,
    #[error("the examples are malformed: {0}")]
    Malformed(&'static str),
    #[error("class_weight names the class `{name}`, but the classes are {}", .classes.join(", "))]
    UnknownClass { name: String, classes: Vec<String> },
    #[error("a cascade needs two classes, and this task has {0}")]
    CascadeClasses(usize),
    #[error("no example passes the cascade's gate: lower its `floor`")]
    ClosedGate,
    #[error("`select` kept no column: raise the `c` of its `by`")]
    NothingSelected,
    #[error(
        "kernel_svm takes at most {limit} rows and was given {rows}: set its `sample`, or use `svm`"
    )]
    TooManyRows { rows: usize, limit: usize },
    #[error("{learner} failed: {reason}")]
    Solver { learner: &'static str, reason: String },
}

impl From<hessboost::error::HessboostError> for LearnError {
    fn from(error: hessboost::error::HessboostError) -> Self {
        Self::Solver { learner: "boosting", reason: error.to_string() }
    }
}
