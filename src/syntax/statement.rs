//! The statements of a rule file.

mod read;

use std::fmt;

use serde::Deserialize;

pub use self::read::parse_rules;
pub(super) use self::read::{LISTS, continues_statement, example, list_items};
use super::expression::Expression;
use super::pattern::Pattern;
use super::source::Name;
use crate::text::Unit;

/// What a rule, a feature or a model is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(from = "SubjectName")]
pub enum Subject {
    Unit(Unit),
    /// A match of the task's lexicon, or another stretch that may be one of its kind.
    Phrase,
    Pair,
}

impl Subject {
    pub const TOKEN: Self = Self::Unit(Unit::Token);
    pub const CLAUSE: Self = Self::Unit(Unit::Clause);

    pub fn unit(self) -> Option<Unit> {
        match self {
            Self::Unit(unit) => Some(unit),
            Self::Phrase | Self::Pair => None,
        }
    }

    /// Whether a rule on this binds a model that labels `labelled`. A phrase heeds the rules on its
    /// clause.
    pub fn binds(self, labelled: Self) -> bool {
        self == labelled || self == Self::CLAUSE && labelled == Self::Phrase
    }
}

/// A subject as a recipe spells it.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum SubjectName {
    Token,
    Word,
    Phrase,
    Clause,
    Sentence,
    #[serde(alias = "paragraph")]
    Turn,
    Document,
    Pair,
}

impl From<SubjectName> for Subject {
    fn from(name: SubjectName) -> Self {
        match name {
            SubjectName::Token => Self::TOKEN,
            SubjectName::Word => Self::Unit(Unit::Word),
            SubjectName::Phrase => Self::Phrase,
            SubjectName::Clause => Self::CLAUSE,
            SubjectName::Sentence => Self::Unit(Unit::Sentence),
            SubjectName::Turn => Self::Unit(Unit::Turn),
            SubjectName::Document => Self::Unit(Unit::Document),
            SubjectName::Pair => Self::Pair,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::Unit(unit) => format!("{unit:?}"),
            other => format!("{other:?}"),
        };
        out.write_str(&name.to_lowercase())
    }
}

#[derive(Debug, Clone)]
pub struct Example {
    pub text: Name,
    pub is_counter: bool,
    pub known_failure: bool,
    /// What a correction makes of `text`, the label that a rule takes, or what an entry signals
    /// there.
    pub result: Option<String>,
}

#[derive(Debug, Clone)]
pub struct PatternDefinition {
    pub name: Name,
    pub pattern: Pattern,
    pub canonical: String,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub enum Verdict<E> {
    Is(Vec<Name>),
    IsNot(Vec<Name>),
    /// The label is the feature's first symbol.
    Takes(E),
}

#[derive(Debug, Clone)]
pub struct RuleDefinition {
    pub name: Name,
    pub subject: Subject,
    pub verdict: Verdict<Expression>,
    /// The models that the rule is only for.
    pub scope: Vec<Name>,
    pub condition: Option<Expression>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct ExclusionDefinition {
    pub name: Name,
    pub lexicon: Name,
    pub condition: Expression,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct CorrectionDefinition {
    pub name: Name,
    pub pattern: Pattern,
    pub tags: Vec<Name>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct FeatureDefinition {
    pub name: Name,
    pub expression: Expression,
    pub canonical: String,
}

#[derive(Debug, Clone)]
pub struct GroupDefinition {
    pub name: Name,
    pub subject: Subject,
    pub features: Vec<FeatureDefinition>,
}

#[derive(Debug, Clone)]
pub struct ReadingDefinition {
    pub form: Name,
    pub lemma: Option<Name>,
    pub tags: Vec<Vec<Name>>,
}

/// Where an optional word of a variant may stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Start,
    Inside,
    End,
}

#[derive(Debug, Clone)]
pub enum Variation {
    Optional(Slot, Vec<Name>),
    Swap { variant: Name, usual: Name },
}

/// The statements of any number of rule files, by kind and in order.
#[derive(Debug, Clone, Default)]
pub struct Statements {
    pub imports: Vec<Name>,
    pub tags: Vec<(Name, Vec<Name>)>,
    pub readings: Vec<ReadingDefinition>,
    /// The two lists of tags of each `[a] -> [b]`.
    pub twin_readings: Vec<Vec<Vec<Name>>>,
    pub lemmas: Vec<ReadingDefinition>,
    pub patterns: Vec<PatternDefinition>,
    pub rules: Vec<RuleDefinition>,
    pub exclusions: Vec<ExclusionDefinition>,
    pub corrections: Vec<CorrectionDefinition>,
    pub groups: Vec<GroupDefinition>,
    pub variants: Vec<(Name, Vec<Variation>)>,
    /// Names whose definitions did not parse: using them is no second mistake.
    pub broken: std::collections::BTreeSet<String>,
}

impl Statements {
    /// Adds those of a later file.
    pub fn append(&mut self, later: Self) {
        let Self {
            imports,
            tags,
            readings,
            twin_readings,
            lemmas,
            patterns,
            rules,
            exclusions,
            corrections,
            groups,
            variants,
            broken,
        } = later;
        self.imports.extend(imports);
        self.tags.extend(tags);
        self.readings.extend(readings);
        self.twin_readings.extend(twin_readings);
        self.lemmas.extend(lemmas);
        self.patterns.extend(patterns);
        self.rules.extend(rules);
        self.exclusions.extend(exclusions);
        self.corrections.extend(corrections);
        self.groups.extend(groups);
        self.variants.extend(variants);
        self.broken.extend(broken);
    }
}
