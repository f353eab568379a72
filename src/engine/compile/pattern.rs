//! Compiles a whole pattern, and checks its length and size.

use std::collections::BTreeSet;

use super::Compiler;
use crate::engine::program::NamedPattern;
use crate::engine::program::matcher::Matcher;
use crate::engine::program::selector::Selector;
use crate::limits::{PATTERN_COST, PATTERN_INSTRUCTIONS};
use crate::syntax::{At, Name, Pattern};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Rules,
    Lexicon,
    /// Names are BILOU tags, and `<…>` is allowed.
    Correction,
}

/// The ranks and sides, which the grammar knows.
const FIXED_LABELS: [&str; 5] = ["primary", "secondary", "satellite", "nucleus", "nuclei"];

impl Compiler<'_> {
    pub(super) fn named_pattern(&mut self, pattern: &NamedPattern) -> Matcher {
        if self.program.lexicon_number(&pattern.name.text).is_some() {
            self.diagnostics.error(
                pattern.name.at,
                format!("a lexicon is already called `{}`", pattern.name.text),
                "rename the pattern",
            );
        }
        self.spent = 0;
        self.expanding.extend(self.pattern_numbers.get(pattern.name.text.as_str()));
        let matcher = self.matcher(&pattern.source, Dialect::Rules).0;
        self.expanding.clear();
        self.report_size(&matcher, pattern.source.at);
        matcher
    }

    /// A pattern that is searched for by itself.
    pub(super) fn whole_pattern(&mut self, pattern: &Pattern, dialect: Dialect) -> Matcher {
        self.spent = 0;
        let (matcher, length) = self.matcher(pattern, dialect);
        if length.fewest == 0 {
            self.diagnostics.error(
                pattern.at,
                "this pattern would match where there is nothing",
                "make at least one part of it obligatory",
            );
        } else if dialect == Dialect::Lexicon && length.most.is_none() {
            self.diagnostics.error(
                pattern.at,
                "an entry cannot be of any length",
                "bound the repetition, as in `{1,3}`, or use a gap: `...`",
            );
        }
        self.report_size(&matcher, pattern.at);
        matcher
    }

    fn report_size(&mut self, matcher: &Matcher, at: At) {
        if self.spent > PATTERN_INSTRUCTIONS || matcher.cost > PATTERN_COST {
            self.diagnostics.error(
                at,
                "this pattern is too large to match quickly",
                "use smaller repeats and contexts, or move its phrases to a lexicon",
            );
        }
    }

    pub(super) fn selector(&mut self, lexicon: usize, filters: &[Name]) -> Selector {
        self.uses.lexicons.insert(lexicon);
        let entries = &self.program.lexicons[lexicon].entries;
        let labels = || entries.iter().flat_map(|entry| entry.labels()).map(|label| &label.text);
        for filter in filters.iter().filter(|filter| !labels().any(|label| *label == filter.text)) {
            // A shared rule may ask for what a small lexicon lacks, and then matches nothing.
            let is_shared = self.sources.file(filter.at.file).path.starts_with("rules/common/");
            if !is_shared && !FIXED_LABELS.contains(&filter.text.as_str()) {
                self.unknown(
                    "signal, side, rank or class",
                    filter,
                    labels().collect::<BTreeSet<_>>(),
                );
            }
        }
        let chosen = entries.iter().map(|entry| {
            filters.iter().all(|filter| entry.labels().any(|label| label.text == filter.text))
        });
        Selector { lexicon, entries: (!filters.is_empty()).then(|| chosen.collect()) }
    }
}
