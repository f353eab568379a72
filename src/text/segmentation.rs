//! A text's elementary discourse units.

use super::document::Document;
use super::units::Span;

/// Discourse units, each of which runs up to the next. The default has none, as before a text is
/// cut.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Segmentation {
    starts: Vec<u32>,
    /// The number of tokens in the document.
    end: u32,
}

impl Segmentation {
    /// `starts` holds the first token of each unit, in order.
    pub fn new(starts: Vec<u32>, document: &Document) -> Self {
        Self { starts, end: document.whole().end }
    }

    pub fn starts(&self) -> &[u32] {
        &self.starts
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn unit(&self, number: usize) -> Span {
        Span::new(self.starts[number], self.starts.get(number + 1).copied().unwrap_or(self.end))
    }

    pub fn iter(&self) -> impl Iterator<Item = Span> {
        (0..self.count()).map(|number| self.unit(number))
    }

    pub fn starts_at(&self, token: u32) -> bool {
        self.starts.binary_search(&token).is_ok()
    }

    /// The number of the unit that holds a token. What comes before the first unit counts as its
    /// part.
    pub fn number_at(&self, token: u32) -> usize {
        self.starts.partition_point(|start| *start <= token).saturating_sub(1)
    }

    pub fn enclosing(&self, token: u32) -> Option<Span> {
        if *self.starts.first()? > token {
            return None;
        }
        Some(self.unit(self.number_at(token)))
    }

    pub fn count_starting_in(&self, span: Span) -> usize {
        let before = |token: u32| self.starts.partition_point(|start| *start < token);
        before(span.end) - before(span.start)
    }
}
