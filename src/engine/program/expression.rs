//! A compiled condition or feature, with the places and symbols that it reads.

use super::matcher::Matcher;
use super::needed_words::NeededWords;
use super::selector::Selector;
use super::slot::Slot;
use crate::syntax::{
    At, Check, Comparator, Field, Gauge, Measure, Operator, Selection, Step, Weight,
};
use crate::syntax::{Compared, VectorKind};
use crate::text::Tags;

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: Kind,
    pub at: At,
    /// Only a probe has one. What is built from probes costs little.
    pub slot: Option<Slot>,
    pub gives: Gives,
}

/// What an expression gives as a feature. Most give one value, which needs no list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gives {
    Number,
    OneSymbol,
    Many,
}

#[derive(Debug, Clone)]
pub enum Kind {
    Or(Vec<Expr>),
    And(Vec<Expr>),
    Not(Box<Expr>),
    Compare(Box<Expr>, Comparator, f32),
    Check(Place, Check, Matcher),
    Count(Place, Matcher),
    Gauge(Place, Gauge),
    Arithmetic(Operator, Box<[Expr; 2]>),
    Similarity(Measure, Compared<Symbols>, [Place; 2]),
    /// Of the speaker, if no symbols are given.
    Same(Option<Symbols>, [Place; 2]),
    /// With the tags of each category.
    Agree([Place; 2], Vec<Tags>),
    CorpusCount,
    CorpusShare(u64),
    ListCount,
    Symbols(Place, Symbols),
    Band(Box<Expr>),
    Cross(Vec<Expr>),
    Vector(Place, VectorKind),
    /// Of the task with this name.
    Scores(String),
}

impl Expr {
    pub fn new(kind: Kind, at: At) -> Self {
        let is_one = |factor: &Self| factor.is_condition() || factor.gives == Gives::OneSymbol;
        let gives = match &kind {
            Kind::Symbols(
                _,
                Symbols { selection: Selection::Whole, weight: Weight::Presence, .. },
            )
            | Kind::Band(_) => Gives::OneSymbol,
            Kind::Cross(factors) if factors.iter().all(is_one) => Gives::OneSymbol,
            Kind::Symbols(..) | Kind::Cross(_) | Kind::Vector(..) | Kind::Scores(_) => Gives::Many,
            _ => Gives::Number,
        };
        Self { kind, at, slot: None, gives }
    }

    /// Words of which the thing being labelled must have one for this to hold, if that is so.
    pub fn needed_words(&self) -> Option<NeededWords> {
        match &self.kind {
            Kind::Check(place, _, matcher) if place.steps.is_empty() => matcher.needed_words,
            Kind::And(demands) => demands.iter().find_map(Self::needed_words),
            Kind::Or(options) => options.iter().try_fold(NeededWords::default(), |all, option| {
                Some(all.or(option.needed_words()?))
            }),
            _ => None,
        }
    }

    pub fn is_condition(&self) -> bool {
        matches!(
            self.kind,
            Kind::Or(_)
                | Kind::And(_)
                | Kind::Not(_)
                | Kind::Compare(..)
                | Kind::Check(..)
                | Kind::Same(..)
                | Kind::Agree(..)
                | Kind::Gauge(
                    _,
                    Gauge::Exists | Gauge::InNarration | Gauge::InSubtitles | Gauge::Part(..)
                )
        )
    }

    /// The parts of a combination, or else itself.
    pub fn factors(&self) -> &[Self] {
        if let Kind::Cross(parts) = &self.kind { parts } else { std::slice::from_ref(self) }
    }

    /// Whether it gives words, tags or entries.
    pub fn is_symbols(&self) -> bool {
        matches!(self.kind, Kind::Symbols(..))
    }

    /// Whether it only says how a lexicon lists the thing being labelled.
    pub fn is_about_entry(&self) -> bool {
        match &self.kind {
            Kind::Compare(compared, ..) => compared.is_about_entry(),
            Kind::Symbols(place, Symbols { attribute: Attribute::Lexicon(..), selection, .. }) => {
                place.steps.is_empty() && matches!(selection, Selection::Whole)
            }
            _ => false,
        }
    }

    /// Whether it counts something in the text.
    pub fn is_count(&self) -> bool {
        matches!(self.kind, Kind::Count(..) | Kind::Gauge(..)) && !self.is_condition()
    }

    pub fn vector_kind(&self) -> Option<VectorKind> {
        if let Kind::Vector(_, kind) = self.kind { Some(kind) } else { None }
    }

    /// The patterns that this tries on the whole of the thing being labelled.
    pub fn whole_patterns(&self) -> Vec<&Matcher> {
        match &self.kind {
            Kind::Check(place, Check::Matches, matcher) if place.steps.is_empty() => vec![matcher],
            Kind::Or(parts) | Kind::And(parts) => {
                parts.iter().flat_map(Self::whole_patterns).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Steps in the order they are taken. None means the thing being labelled.
#[derive(Debug, Clone, Default)]
pub struct Place {
    pub steps: Vec<Step<Matcher>>,
    pub slot: Option<Slot>,
}

#[derive(Debug, Clone)]
pub enum Attribute {
    Word,
    Lemma,
    /// Words and marks alike, with every number as one symbol.
    Form,
    Mark,
    Letter,
    Shape,
    Prefix(u32),
    Suffix(u32),
    /// The best reading's tags among these, as one symbol. A mark stands for itself.
    Tags(Tags),
    /// The same over all readings.
    Possible(Tags),
    /// Each tag of the best reading.
    Grammeme,
    /// The tag that a model gave the token.
    Label,
    Lexicon(Selector, Field),
}

#[derive(Debug, Clone)]
pub struct Symbols {
    pub attribute: Attribute,
    pub selection: Selection,
    pub weight: Weight,
    /// Under which the statistics hold this attribute's frequencies.
    pub statistic: u64,
}

/// Something that a feature needs counted.
#[derive(Debug, Clone)]
pub struct Statistic {
    pub key: u64,
    pub kind: StatisticKind,
}

#[derive(Debug, Clone)]
pub enum StatisticKind {
    /// Units by their words: all of them, or those that meet a condition.
    Units(Option<Expr>),
    /// Sentences by the symbols in them.
    Symbols(Attribute),
}
