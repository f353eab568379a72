//! Everything that a pack's rule and lexicon files compile to.

use rustc_hash::FxHashMap;

use super::correction::Correction;
use super::expression::Expr;
use super::lexicon::Lexicon;
use super::matcher::Matcher;
use super::recall::SlotCounts;
use super::scan::Context;
use super::scan::Focus;
use super::statistics::Tally;
use crate::syntax::{Example, Name, Pattern, Subject, Verdict};
use crate::text::Language;
use crate::text::Unit;

pub struct Program {
    pub language: Language,
    pub patterns: Vec<NamedPattern>,
    pub lexicons: Vec<Lexicon>,
    pub groups: Vec<FeatureGroup>,
    pub rules: Vec<Rule>,
    pub corrections: Vec<Correction>,
    pub slots: SlotCounts,
    /// The key of each tag's name, by its bit.
    pub(super) tag_keys: Vec<u64>,
    pub(super) lexicon_numbers: FxHashMap<String, usize>,
}

impl Program {
    pub fn lexicon_number(&self, name: &str) -> Option<usize> {
        self.lexicon_numbers.get(name).copied()
    }

    pub fn features(&self) -> impl Iterator<Item = &Feature> {
        self.groups.iter().flat_map(|group| &group.features)
    }

    /// The names that a recipe can choose features by: the groups', then the features' own.
    pub fn group_and_feature_names(&self) -> impl Iterator<Item = &String> {
        self.groups
            .iter()
            .map(|group| &group.name.text)
            .chain(self.features().map(|feature| &feature.name.text))
    }
}

pub struct NamedPattern {
    pub name: Name,
    pub matcher: Matcher,
    pub examples: Vec<Example>,
    /// Compiled again inside each pattern that uses it.
    pub(super) source: Pattern,
    pub(super) canonical: String,
}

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
    pub tallies: Vec<Tally>,
    pub lexicons: Vec<usize>,
    pub needs_vectors: bool,
    pub needs_corpus: bool,
    pub needs_list: bool,
    /// Whether it reads the tags given so far, which makes tagging go token by token.
    pub reads_labels: bool,
    /// The tasks whose scores it reads.
    pub stacked_on: Vec<Name>,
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

impl Rule {
    #[inline]
    pub fn fires(&self, context: &Context) -> bool {
        let Some(focus) = self.focus_in(context) else { return false };
        let Some(condition) = &self.condition else { return true };
        if focus == *context.focus {
            return condition.holds(context);
        }
        condition.holds(&Context { focus: &focus, recall: None, ..*context })
    }

    /// What the rule's condition is about. Asked about a phrase, a rule on clauses reads the clause
    /// in which the phrase ends. It forbids any phrase there, but forces only one that holds all
    /// the clause's words.
    #[inline]
    pub fn focus_in(&self, context: &Context) -> Option<Focus> {
        let (Focus::Phrase(span, _), Subject::CLAUSE) = (*context.focus, self.subject) else {
            return Some(*context.focus);
        };
        let clause = context.scan.document.enclosing(Unit::Clause, span.end - 1);
        let core = context.scan.document.core(clause);
        let is_whole = span.start <= core.start && span.end == core.end;
        (is_whole || matches!(self.verdict, Verdict::IsNot(_)))
            .then_some(Focus::Unit(Unit::Clause, clause))
    }
}
