//! Names in a pattern: of lexicons, of other patterns and of a correction's tags.

use super::{Emitter, Length};
use crate::engine::compile::pattern::Dialect;
use crate::engine::program::matcher::Instruction;
use crate::engine::program::rules::BILOU;
use crate::engine::program::token_test::TokenTest;
use crate::limits::RULE_NESTING;
use crate::syntax::{Name, Reference};
use crate::text::key_of;

/// What a lexicon's match is taken to span at most, where a pattern's length must be bounded.
const ENTRY_TOKENS: u32 = 12;

impl Emitter<'_, '_> {
    pub(super) fn tag(&mut self, name: &Name, negated: bool) -> Length {
        match self.dialect {
            Dialect::Correction if BILOU.contains(&name.text.as_str()) => {}
            Dialect::Correction => self.compiler.unknown("tag", name, BILOU),
            _ => {
                return self.error(
                    name.at,
                    "`not` cannot stand before a pattern",
                    "write `[not TAG]` for a token, or `not contains …` for a condition",
                );
            }
        }
        self.token(TokenTest::Tagged { key: key_of(&name.text), negated })
    }

    pub(super) fn reference(&mut self, reference: &Reference) -> Length {
        let (program, name) = (self.compiler.program, &reference.name);
        if let Some(lexicon) = program.lexicon_number(&name.text) {
            let selector = self.compiler.selector(lexicon, &reference.filters);
            self.push(Instruction::Entry(selector));
            return Length::between(1, ENTRY_TOKENS);
        }
        let Some(number) = self.compiler.pattern_numbers.get(name.text.as_str()).copied() else {
            return self.unknown_reference(name);
        };
        if self.compiler.expanding.contains(&number) {
            let circle =
                self.compiler.expanding.iter().skip_while(|open| **open != number).chain([&number]);
            let circle: Vec<&str> =
                circle.map(|open| program.patterns[*open].name.text.as_str()).collect();
            return self.error(
                name.at,
                format!("a pattern cannot use itself: {}", circle.join(" → ")),
                "to repeat a part, put `+` or `*` after it",
            );
        } else if self.compiler.expanding.len() >= RULE_NESTING {
            return self.error(
                name.at,
                format!("patterns may use one another {RULE_NESTING} deep"),
                "write some of them out",
            );
        } else if let Some(filter) = reference.filters.first() {
            return self.error(
                filter.at,
                "only a lexicon's entries can be chosen like this",
                "put a space before the bracket",
            );
        }
        self.compiler.uses.patterns.insert(number);
        self.compiler.expanding.push(number);
        let length = self.emit(&program.patterns[number].source);
        self.compiler.expanding.pop();
        length
    }

    fn unknown_reference(&mut self, name: &Name) -> Length {
        if self.dialect == Dialect::Correction {
            return self.tag(name, false);
        }
        let program = self.compiler.program;
        let known = || {
            program
                .patterns
                .iter()
                .map(|pattern| pattern.name.text.as_str())
                .chain(program.lexicons.iter().map(|lexicon| lexicon.name.as_str()))
        };
        let message = format!("there is no pattern or lexicon `{}`", name.text);
        if program.language.tags.tag(&name.text).is_some() {
            self.error(name.at, message, format!("a tag goes in square brackets: [{}]", name.text));
        } else if self.compiler.broken.contains(&name.text)
            || !self.compiler.diagnostics.may_compare_names()
            || self.compiler.diagnostics.nearest(&name.text, known()).is_some()
        {
            self.compiler.unknown("pattern or lexicon", name, known());
        } else {
            self.error(
                name.at,
                message,
                format!("for the word itself, put it in double quotes: \"{}\"", name.text),
            );
        }
        Length::ONE
    }
}
