//! The syntax tree of conditions and features, which are one language.

mod build;

pub(super) use self::build::expression;
use super::pattern::{Pattern, Reference};
use super::source::{At, Name};
use crate::text::TextPart;
use crate::text::Unit;

#[derive(Debug, Clone)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub at: At,
}

#[derive(Debug, Clone)]
pub enum ExpressionKind {
    Or(Vec<Expression>),
    And(Vec<Expression>),
    Not(Box<Expression>),
    Compare(Box<Expression>, Comparator, f32),
    /// `a by b`
    Cross(Vec<Expression>),
    Arithmetic(Operator, Box<Expression>, Box<Expression>),
    Band(Box<Expression>),
    /// Something read off each of the places; no place means the thing being labelled.
    Probe(Probe, Vec<Place>),
    Similarity {
        measure: Measure,
        tfidf: bool,
        of: Compared<Attribute>,
        places: [Place; 2],
    },
    /// Whether two places have the same symbols or, if no attribute is given, the same speaker.
    Same(Option<Attribute>, [Place; 2]),
    /// Whether the words of two places agree in these categories.
    Agree([Place; 2], Vec<Name>),
    CorpusCount,
    CorpusShare(Box<Expression>),
    ListCount,
    Scores(Name),
}

#[derive(Debug, Clone)]
pub enum Probe {
    Check(Check, Pattern),
    Count(Pattern),
    Gauge(Gauge),
    Vector(VectorKind),
    /// How a place stands to a part of the text, such as a list.
    Part(Standing, Name),
    Symbols(Attribute, Selection, Weight),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Contains,
    StartsWith,
    EndsWith,
    Matches,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VectorKind {
    Word,
    Lemma,
    /// A word's, as the encoder sees it where it stands.
    InContext,
}

/// What two places are compared by. `S` is symbols, parsed or compiled.
#[derive(Debug, Clone)]
pub enum Compared<S> {
    Symbols(S),
    Vectors(VectorKind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    In,
    Opens,
    Cuts,
}

/// A number that needs no pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gauge {
    Exists,
    InNarration,
    InSubtitles,
    Part(Standing, TextPart),
    NumberOf(Unit),
    DiscourseUnits,
    Letters,
    Capitals,
    Position { within: Unit, from_end: bool },
    Distance,
}

/// Which symbols of a place make a feature.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    /// All of them, as one.
    Whole,
    Grams(i32, i32),
    Opening(i32, i32),
    Closing(i32, i32),
    AtStart,
    AtEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Presence,
    Count,
    Share,
    Tfidf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparator {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
}

impl Comparator {
    #[inline]
    pub fn holds(self, value: f32, bound: f32) -> bool {
        match self {
            Self::Less => value < bound,
            Self::AtMost => value <= bound,
            Self::Equal => value == bound,
            Self::Unequal => value != bound,
            Self::AtLeast => value >= bound,
            Self::More => value > bound,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Per,
    Minus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Jaccard,
    Cosine,
    Bleu,
    Overlap,
}

#[derive(Debug, Clone)]
pub enum Attribute {
    /// A built-in attribute, a category or a lexicon.
    Named(Reference),
    Field(Field, Reference),
    Prefix(u32),
    Suffix(u32),
    Possible(Name),
}

/// What is read off a lexicon's entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Entry,
    Signal,
    Signals,
    /// The main signal with its side.
    Sense,
    Side,
    Class,
    Rank,
    Headword,
}

#[derive(Debug, Clone)]
pub struct Place {
    /// As written, so the last is taken first.
    pub steps: Vec<Step<Pattern>>,
    pub text: String,
    pub at: At,
}

/// One move from a place to another. `P` is a pattern, parsed or compiled.
#[derive(Debug, Clone)]
pub enum Step<P> {
    Move(Move),
    /// The first or last match.
    Match {
        pattern: P,
        last: bool,
    },
    /// `tokens -2..2`: a place for each.
    Tokens(i32, i32),
}

/// What a move goes by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stride {
    Unit(Unit),
    DiscourseUnit,
}

impl Stride {
    pub fn unit(self) -> Option<Unit> {
        match self {
            Self::Unit(unit) => Some(unit),
            Self::DiscourseUnit => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    This,
    Left,
    Right,
    Head,
    Stimulus,
    Narration,
    Enclosing(Unit),
    Beside { stride: Stride, next: bool },
    Edge { stride: Stride, count: u32, last: bool },
    SoFar(Unit),
    Rest(Unit),
    Token(i32),
}
