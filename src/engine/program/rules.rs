//! Features, deciding rules and corrections.

use super::expression::{Expr, Statistic};
use super::matcher::Matcher;
use crate::syntax::{Example, Name, Subject, Verdict};

pub struct FeatureGroup {
    pub name: Name,
    pub subject: Subject,
    pub features: Vec<Feature>,
}

pub struct Feature {
    /// `group.feature`
    pub name: Name,
    /// The feature and the patterns that it uses, in a form that layout and comments do not change.
    pub definition: String,
    /// One for each combination of its places: a key, the places in words, and the expression.
    pub parts: Vec<(u64, String, Expr)>,
    pub counted: Vec<Statistic>,
    pub lexicons: Vec<usize>,
    pub needs_vectors: bool,
    pub needs_encoder: bool,
    pub needs_corpus: bool,
    pub needs_list: bool,
    /// Whether it reads the tags given so far, which makes tagging go token by token.
    pub reads_labels: bool,
    /// The tasks whose scores it reads.
    pub stacked_on: Vec<Name>,
}

impl Feature {
    /// Whether it is a vector of each of its places, and nothing else.
    pub fn is_vector(&self) -> bool {
        self.parts.iter().all(|(.., expression)| expression.vector_kind().is_some())
    }
}

/// A rule that forces or forbids a label.
pub struct Rule {
    pub name: Name,
    pub subject: Subject,
    pub verdict: Verdict<Expr>,
    /// The models that it is only for.
    pub scope: Vec<Name>,
    pub condition: Option<Expr>,
    pub examples: Vec<Example>,
}

/// Outside a span; its beginning, inside and last token; and a span of one token.
pub const BILOU: [&str; 5] = ["O", "B", "I", "L", "U"];

#[derive(Debug, Clone)]
pub struct Correction {
    pub name: Name,
    pub examples: Vec<Example>,
    pub matcher: Matcher,
    /// The key of each target's new tag. The last serves any targets left.
    pub tags: Vec<u64>,
}
