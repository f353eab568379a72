//! One of the answers that a model can give.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::Nuclearity;

/// The label of whatever has no other.
pub const BACKGROUND: &str = "none";

/// One or more labels that hold together: a relation and its nuclearity, a BILOU tag and its label,
/// or a word's tags. Rules name a class by any of them. Files have them with spaces between.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Class {
    written: String,
    labels: Vec<String>,
}

impl Class {
    pub fn new<S: AsRef<str>>(labels: impl IntoIterator<Item = S>) -> Self {
        let labels: Vec<String> =
            labels.into_iter().map(|label| label.as_ref().to_owned()).collect();
        Self { written: labels.join(" "), labels }
    }

    pub fn of(label: &str) -> Self {
        Self::new([label])
    }

    pub fn background() -> Self {
        Self::of(BACKGROUND)
    }

    pub fn of_relation(relation: &str, nuclearity: Nuclearity) -> Self {
        Self::new([relation, nuclearity.as_str()])
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().map(String::as_str)
    }

    pub fn has(&self, label: &str) -> bool {
        self.labels().any(|own| own == label)
    }

    pub fn is_background(&self) -> bool {
        self.written == BACKGROUND
    }

    /// For a class of a tree's nodes: its relation.
    pub fn relation(&self) -> &str {
        &self.labels[0]
    }

    /// For a class of a tree's nodes: its nuclearity, if it has one.
    pub fn nuclearity(&self) -> Option<Nuclearity> {
        self.labels.last()?.parse().ok()
    }

    pub fn as_str(&self) -> &str {
        &self.written
    }
}

impl From<String> for Class {
    fn from(written: String) -> Self {
        Self::new(written.split(' '))
    }
}

impl From<Class> for String {
    fn from(class: Class) -> Self {
        class.written
    }
}

impl AsRef<str> for Class {
    fn as_ref(&self) -> &str {
        &self.written
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.written)
    }
}
