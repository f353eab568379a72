//! What to look for, and how.

use std::path::PathBuf;
use std::str::FromStr;

use super::error::Error;
use crate::analysis::treebank::nodes::{NodeFilter, NodePart};
use crate::error::Error as Inner;
use crate::formats::speech::layout::Layout;
use crate::formats::trees::TreeFormat;

/// What [`Analyser::search`](crate::Analyser::search) looks for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Query {
    /// Discourse formulae.
    Formulae,
    /// Connectives, with the relations that they signal.
    Connectives,
    /// The marks of the pack's task with this name.
    Task(String),
    /// Every match of a pattern of the rule language.
    Pattern(String),
    /// The nodes of a tree file. They can be counted, and [`Analyser::nodes`](crate::Analyser::nodes) lists them.
    Nodes(NodeFilter),
}

/// The choices that the command line has as options. One that would have no effect is refused.
///
/// ```
/// let mut options = ritor::Options::default();
/// options.model = Some("lexicon".into());
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// One of the task's models, in place of its first.
    pub model: Option<String>,
    /// One of the model's named thresholds, such as `recall`.
    pub prefer: Option<String>,
    /// The least score of a hit, from 0 to 1, in place of the model's own threshold.
    pub threshold: Option<f32>,
    /// How plain text is laid out. A parser reads it as prose.
    pub layout: Layout,
    /// For a parser: the text is already cut, with a unit on each line and a blank line between
    /// paragraphs.
    pub edus: bool,
    /// For counting: the fields, each of which `:WIDTH` may follow to put numbers in bins.
    pub by: Vec<String>,
    /// For counting: each headword is counted by itself.
    pub unique: bool,
    /// A table with a column `file`, whose other columns become the fields of those texts.
    pub metadata: Option<PathBuf>,
}

impl Options {
    /// Refuses any option that is set and is not among `used`.
    pub(super) fn allow_only(&self, used: &[&str]) -> Result<(), Inner> {
        let given = [
            ("model", self.model.is_some()),
            ("prefer", self.prefer.is_some()),
            ("threshold", self.threshold.is_some()),
            ("layout", self.layout != Layout::Auto),
            ("edus", self.edus),
            ("by", !self.by.is_empty()),
            ("unique", self.unique),
            ("metadata", self.metadata.is_some()),
        ];
        for (name, is_given) in given {
            if is_given && !used.contains(&name) {
                return Err(Inner::Call(format!("`{name}` has no effect here")));
            }
        }
        if self.prefer.is_some() && self.threshold.is_some() {
            return Err(Inner::Call(
                "`prefer` and `threshold` both set the threshold: give one".into(),
            ));
        }
        Ok(())
    }
}

fn named<T: Copy>(
    kind: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Error> {
    let unknown = || Error::of(Inner::unknown(kind, name, all.iter().copied().map(name_of)));
    all.iter().copied().find(|each| name_of(*each) == name).ok_or_else(unknown)
}

impl FromStr for TreeFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named("format", name, &Self::ALL, Self::extension)
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named("layout", name, &Self::ALL, Self::name)
    }
}

impl FromStr for NodePart {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        named("part of a node", name, &Self::ALL, Self::name)
    }
}
