//! The thing being labelled, and the places around it.

use super::program::selector::EntryId;
use crate::text::Nuclearity;
use crate::text::{Span, Unit};

/// One of two neighbouring spans.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Side {
    pub span: Span,
    /// Its most nuclear discourse unit.
    pub head: Span,
}

impl From<Span> for Side {
    fn from(span: Span) -> Self {
        Self { span, head: span }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pair {
    pub left: Side,
    pub right: Side,
}

/// The thing being labelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Unit(Unit, Span),
    /// Words that need not be a unit, with the entry that they match if they are a listed phrase of
    /// the task.
    Phrase(Span, Option<EntryId>),
    Pair(Pair),
}

impl Focus {
    #[inline]
    pub fn span(&self) -> Span {
        match self {
            Self::Unit(_, span) | Self::Phrase(span, _) => *span,
            Self::Pair(pair) => Span::new(pair.left.span.start, pair.right.span.end),
        }
    }

    /// Where its mark goes. A pair is marked on its second side.
    pub fn marked_span(&self) -> Span {
        if let Self::Pair(pair) = self { pair.right.span } else { self.span() }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub span: Span,
    /// The kind of unit that the span is, if it is one.
    pub unit: Option<Unit>,
    /// The most nuclear unit of a side. Any other span is its own head.
    pub head: Span,
}

impl Spot {
    pub fn new(span: Span, unit: Option<Unit>) -> Self {
        Self { span, unit, head: span }
    }

    #[inline(always)]
    pub fn of_focus(focus: &Focus) -> Self {
        let unit = if let Focus::Unit(unit, _) = focus { Some(*unit) } else { None };
        Self::new(focus.span(), unit)
    }
}

impl Pair {
    /// The span that the two make, headed by the nucleus's head.
    pub fn joined(self, nuclearity: Nuclearity) -> Side {
        Side {
            span: Focus::Pair(self).span(),
            head: nuclearity.head_first([self.left, self.right])[0].head,
        }
    }
}
