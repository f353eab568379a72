//! What in a pack's files brought a result about.

use std::fmt;

use serde::{Serialize, Serializer};

use super::program::NamedPattern;
use super::program::lexicon::{Exclusion, Lexicon, LexiconEntry};
use super::program::rules::{Correction, Feature, Rule};
use crate::syntax::{At, Name, Position, Sources};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CauseKind {
    Rule,
    Exclusion,
    Correction,
    Pattern,
    Feature,
    Entry,
    Lexicon,
    Model,
}

impl CauseKind {
    const ALL: [Self; 8] = [
        Self::Rule,
        Self::Exclusion,
        Self::Correction,
        Self::Pattern,
        Self::Feature,
        Self::Entry,
        Self::Lexicon,
        Self::Model,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rule => "rule",
            Self::Exclusion => "exclusion",
            Self::Correction => "correction",
            Self::Pattern => "pattern",
            Self::Feature => "feature",
            Self::Entry => "entry",
            Self::Lexicon => "lexicon",
            Self::Model => "model",
        }
    }
}

impl fmt::Display for CauseKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Serialize for CauseKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cause {
    pub kind: CauseKind,
    pub name: String,
    pub at: At,
}

/// A cause as it is shown, with its file and line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Citation {
    pub kind: CauseKind,
    pub name: String,
    /// `None` for the cause of an earlier result, if the pack no longer has it.
    #[serde(flatten)]
    pub position: Option<Position>,
}

impl Cause {
    fn new(kind: CauseKind, name: &Name) -> Self {
        Self { kind, name: name.text.clone(), at: name.at }
    }

    pub fn cited(&self, sources: &Sources) -> Citation {
        Citation {
            kind: self.kind,
            name: self.name.clone(),
            position: Some(sources.position(self.at)),
        }
    }
}

impl Citation {
    /// Where it is written, for people to read.
    pub fn place(&self) -> String {
        match &self.position {
            Some(position) => position.to_string(),
            None => "no longer in the pack".into(),
        }
    }
}

impl Rule {
    pub fn cause(&self) -> Cause {
        Cause::new(CauseKind::Rule, &self.name)
    }
}

impl Exclusion {
    pub fn cause(&self) -> Cause {
        Cause::new(CauseKind::Exclusion, &self.name)
    }
}

impl Correction {
    pub fn cause(&self) -> Cause {
        Cause::new(CauseKind::Correction, &self.name)
    }
}

impl NamedPattern {
    pub fn cause(&self) -> Cause {
        Cause::new(CauseKind::Pattern, &self.name)
    }
}

impl Feature {
    pub fn cause(&self) -> Cause {
        Cause::new(CauseKind::Feature, &self.name)
    }
}

impl Lexicon {
    pub fn cause(&self) -> Cause {
        Cause { kind: CauseKind::Lexicon, name: self.name.clone(), at: self.at }
    }
}

impl LexiconEntry {
    pub fn cause(&self) -> Cause {
        Cause { kind: CauseKind::Entry, name: self.headword.text.clone(), at: self.at }
    }
}
