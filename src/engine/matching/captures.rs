//! A match, and what its named parts and gaps took.

use smallvec::SmallVec;

use crate::engine::program::matcher::{GAP, Matcher};
use crate::text::Span;

/// The slot and position of each `Mark` passed, in order. Captures nest, so a mark closes the
/// innermost open capture if that has its slot, and otherwise opens one.
pub(super) type Trail = SmallVec<[(u16, u32); 4]>;

#[derive(Debug, Clone)]
pub struct Match<'m> {
    pub span: Span,
    pub(super) matcher: &'m Matcher,
    pub(super) trail: Trail,
}

impl<'m> Match<'m> {
    pub fn captures(&self) -> impl Iterator<Item = (&'m str, Span)> {
        let mut open = Trail::new();
        self.trail.iter().filter_map(move |&(slot, at)| match open.last() {
            Some(&(innermost, start)) if innermost == slot => {
                open.pop();
                let name = self.matcher.capture_names[usize::from(slot)].as_str();
                Some((name, Span::new(start, at)))
            }
            _ => {
                open.push((slot, at));
                None
            }
        })
    }

    /// What each named part took.
    pub fn named_parts(&self) -> impl Iterator<Item = (&'m str, Span)> {
        self.captures().filter(|(name, _)| *name != GAP)
    }

    /// The match without its gaps.
    pub fn pieces(&self) -> SmallVec<[Span; 2]> {
        let mut start = self.span.start;
        let gaps = self.captures().filter(|(name, _)| *name == GAP).map(|(_, gap)| gap);
        let ends = gaps.chain([Span::new(self.span.end, self.span.end)]);
        ends.map(|gap| Span::new(std::mem::replace(&mut start, gap.end), gap.start))
            .filter(|piece| !piece.is_empty())
            .collect()
    }
}
