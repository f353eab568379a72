//! Rewrites the tags that a model gave tokens. Each correction makes one pass, so all of them
//! terminate.

use std::ops::ControlFlow;

use super::matcher::{Matcher, TARGET};
use super::scan::Scan;
use crate::syntax::{Example, Name};
use crate::text::Span;

/// Outside a span; its beginning, inside and last token; and a span of one token.
pub const BILOU: [&str; 5] = ["O", "B", "I", "L", "U"];

/// How much of one match's tail can be the next one's head. Without a bound, time would be
/// quadratic.
const SHARED_CONTEXT: u32 = 32;

#[derive(Debug, Clone)]
pub struct Correction {
    pub name: Name,
    pub examples: Vec<Example>,
    pub(super) matcher: Matcher,
    /// The key of each target's new tag. The last serves any targets left.
    pub(super) tags: Vec<u64>,
}

/// One token's tag, changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rewrite {
    pub token: u32,
    pub from: usize,
    pub to: usize,
}

impl Correction {
    /// Finds every match in a turn, then rewrites them all. Returns the changes of each match that
    /// made any.
    pub fn apply(&self, scan: &Scan, turn: Span) -> Vec<Vec<Rewrite>> {
        let mut firings = Vec::new();
        self.matcher.each_match(scan, turn, |found| {
            let targets =
                found.captures().filter(|(name, _)| *name == TARGET).map(|(_, span)| span);
            let mut rewrites = Vec::new();
            let mut resume = found.span.end.saturating_sub(SHARED_CONTEXT);
            for (index, target) in targets.enumerate() {
                let to = scan.tag_number(self.tags[index.min(self.tags.len() - 1)]);
                let changes = target
                    .indices()
                    .filter_map(|token| Some(Rewrite { token, from: scan.tag(token)?, to: to? }));
                rewrites.extend(changes.filter(|change| change.from != change.to));
                resume = resume.max(target.end);
            }
            firings.extend(Some(rewrites).filter(|rewrites| !rewrites.is_empty()));
            ControlFlow::Continue(resume)
        });
        firings.iter().flatten().for_each(|change| scan.set_tag(change.token, change.to));
        firings
    }
}
