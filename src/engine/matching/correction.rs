//! Rewrites the tags that a model gave tokens. Each correction makes one pass, so all of them
//! terminate.

use std::ops::ControlFlow;

use crate::engine::program::matcher::TARGET;
use crate::engine::program::rules::Correction;
use crate::engine::scan::Scan;
use crate::text::Span;

/// How much of one match's tail can be the next one's head. Without a bound, time would be
/// quadratic.
const SHARED_CONTEXT: u32 = 32;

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
            if !rewrites.is_empty() {
                firings.push(rewrites);
            }
            ControlFlow::Continue(resume)
        });
        for change in firings.iter().flatten() {
            scan.set_tag(change.token, change.to);
        }
        firings
    }
}
