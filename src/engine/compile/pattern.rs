//! Patterns to instructions.

use smallvec::SmallVec;

use super::Compiler;
use crate::engine::correction::BILOU;
use crate::engine::lexicon::Selector;
use crate::engine::matcher::{GAP, Instruction, Matcher, Options, TARGET};
use crate::engine::program::NamedPattern;
use crate::engine::token_test::TokenTest;
use crate::limits::{
    AGREEMENTS, CONTEXT_TOKENS, GAP_TOKENS, PATTERN_COST, PATTERN_INSTRUCTIONS, REPEATS, RULE_NESTING,
};
use crate::syntax::{Agreement, At, Name, Pattern, PatternKind, Reference};
use crate::text::key_of;

/// What a lexicon's match is taken to span at most, where a pattern's length must be bounded.
const ENTRY_TOKENS: u32 = 12;

/// From this many options, looking the next word up is quicker than trying each.
const LONG_CHOICE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Rules,
    Lexicon,
    /// Names are BILOU tags, and `<…>` is allowed.
    Correction,
}

/// The fewest and most tokens that a pattern takes.
#[derive(Clone, Copy)]
struct Length(u32, Option<u32>);

impl Length {
    const NONE: Self = Self(0, Some(0));
    /// Stands in for a part that has an error, so that the error is reported once.
    const ONE: Self = Self(1, Some(1));

    fn then(self, next: Self) -> Self {
        Self(self.0.saturating_add(next.0), self.1.zip(next.1).map(|(one, other)| one.saturating_add(other)))
    }

    fn or(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.zip(other.1).map(|(one, other)| one.max(other)))
    }
}

struct Emitter<'c, 'a> {
    compiler: &'c mut Compiler<'a>,
    dialect: Dialect,
    matcher: Matcher,
    /// The parts that must agree, with their agreement's number.
    agreeing: Vec<(String, u8)>,
    /// The agreements of the named parts that enclose the present token.
    active: SmallVec<[u8; 4]>,
}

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
        self.expanding.extend(self.program.patterns.iter().position(|known| known.name.at == pattern.name.at));
        let matcher = self.matcher(&pattern.source, Dialect::Rules).0;
        self.expanding.clear();
        self.report_size(&matcher, pattern.source.at);
        matcher
    }

    /// A pattern that is searched for by itself.
    pub(super) fn whole_pattern(&mut self, pattern: &Pattern, dialect: Dialect) -> Matcher {
        self.spent = 0;
        let (matcher, length) = self.matcher(pattern, dialect);
        if length.0 == 0 {
            self.diagnostics.error(
                pattern.at,
                "this pattern would match where there is nothing",
                "make at least one part of it obligatory",
            );
        } else if dialect == Dialect::Lexicon && length.1.is_none() {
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

    fn matcher(&mut self, pattern: &Pattern, dialect: Dialect) -> (Matcher, Length) {
        let mut emitter = Emitter {
            compiler: self,
            dialect,
            matcher: Matcher::default(),
            agreeing: Vec::new(),
            active: SmallVec::new(),
        };
        let length = emitter.emit(pattern);
        emitter.push(Instruction::Accept);
        let matcher = emitter.matcher;
        (Matcher { longest: length.1, remembers: matcher.branches_much(), ..matcher }, length)
    }

    pub(super) fn selector(&mut self, lexicon: usize, filters: &[Name]) -> Selector {
        self.uses.lexicons.insert(lexicon);
        let entries = &self.program.lexicons[lexicon].entries;
        let labels = || entries.iter().flat_map(|entry| entry.labels()).map(|label| &label.text);
        for filter in filters.iter().filter(|filter| !labels().any(|label| *label == filter.text)) {
            self.unknown("signal, side, rank or class", filter, labels().collect::<std::collections::BTreeSet<_>>());
        }
        let chosen = entries
            .iter()
            .map(|entry| filters.iter().all(|filter| entry.labels().any(|label| label.text == filter.text)));
        Selector { lexicon, entries: (!filters.is_empty()).then(|| chosen.collect()) }
    }
}

impl Emitter<'_, '_> {
    fn here(&self) -> u32 {
        self.matcher.instructions.len() as u32
    }

    fn push(&mut self, instruction: Instruction) -> usize {
        self.compiler.spent += 1;
        self.matcher.cost = self.matcher.cost.saturating_add(1);
        self.matcher.instructions.push(instruction);
        self.matcher.instructions.len() - 1
    }

    fn token(&mut self, test: TokenTest) -> Length {
        self.push(Instruction::Token(test, self.active.clone()));
        Length::ONE
    }

    fn error(&mut self, at: At, message: impl Into<String>, hint: impl Into<String>) -> Length {
        self.compiler.diagnostics.error(at, message, hint);
        Length::ONE
    }

    fn emit(&mut self, pattern: &Pattern) -> Length {
        if self.compiler.spent > PATTERN_INSTRUCTIONS {
            return Length::ONE;
        }
        self.compiler.spent += 1;
        let at = pattern.at;
        match &pattern.kind {
            PatternKind::Phrase(text) => {
                let literals = self.compiler.phrase(text, at, self.dialect == Dialect::Lexicon);
                literals
                    .into_iter()
                    .map(|literal| self.token(TokenTest::Word(literal)))
                    .reduce(Length::then)
                    .unwrap_or(Length::ONE)
            }
            PatternKind::Test(test) => {
                let test = self.compiler.test(test, at);
                self.token(test)
            }
            PatternKind::Reference(reference) => self.reference(reference),
            PatternKind::OtherTag(name) => self.tag(name, true),
            PatternKind::Sequence(parts) => {
                for edge in [&parts[0], &parts[parts.len() - 1]]
                    .into_iter()
                    .filter(|edge| matches!(edge.kind, PatternKind::Gap(_)))
                {
                    self.error(
                        edge.at,
                        "a gap needs something on each side",
                        "leave it out; for the mark itself, write \"…\" in quotes",
                    );
                }
                parts.iter().fold(Length::NONE, |length, part| length.then(self.emit(part)))
            }
            PatternKind::Choice(options) => self.choice(options.len(), |emitter, index| emitter.emit(&options[index])),
            PatternKind::Repeat { inner, min, max } => self.repeat(inner, *min, *max, at),
            PatternKind::Gap(Some(most)) if *most > REPEATS => {
                self.error(at, format!("a gap may take at most {REPEATS} tokens"), "write a smaller number")
            }
            PatternKind::Gap(most) => self.gap(most.unwrap_or(GAP_TOKENS)),
            PatternKind::Named(name, inner) => {
                let enclosing = self.active.len();
                self.active
                    .extend(self.agreeing.iter().filter(|(part, _)| *part == name.text).map(|(_, number)| *number));
                let length = self.capture(&name.text, |emitter| emitter.emit(inner));
                self.active.truncate(enclosing);
                length
            }
            PatternKind::Target(inner) if self.dialect == Dialect::Correction => {
                self.capture(TARGET, |emitter| emitter.emit(inner))
            }
            PatternKind::Target(_) => self.error(
                at,
                "`<…>` marks what a correction rewrites",
                "for context, write `PATTERN after X before Y`",
            ),
            PatternKind::Together(one, other) => self.choice(2, |emitter, index| {
                let (first, second) = if index == 0 { (one, other) } else { (other, one) };
                emitter.emit(first).then(emitter.gap(GAP_TOKENS)).then(emitter.emit(second))
            }),
            PatternKind::Agreeing(inner, agreements) => self.agreeing(inner, agreements),
            PatternKind::Context { inner, ahead, negated } => {
                let (inner, length) = self.compiler.matcher(inner, self.dialect);
                let Some(longest) = length.1.filter(|longest| *longest <= CONTEXT_TOKENS) else {
                    return self.error(
                        at,
                        format!("a context may be at most {CONTEXT_TOKENS} tokens long"),
                        "bound the repetition, as in `{1,5}`",
                    );
                };
                self.matcher.cost = self.matcher.cost.saturating_add(inner.cost.saturating_mul(u64::from(longest) + 1));
                self.push(Instruction::Context { inner: Box::new(inner), ahead: *ahead, negated: *negated });
                Length::NONE
            }
            PatternKind::Edge { unit, end, negated } => {
                self.push(Instruction::Edge { unit: *unit, end: *end, negated: *negated });
                Length::NONE
            }
        }
    }

    fn capture(&mut self, name: &str, body: impl FnOnce(&mut Self) -> Length) -> Length {
        let slot = self.matcher.capture_names.len() as u16;
        self.matcher.capture_names.push(name.to_owned());
        self.push(Instruction::Mark(slot));
        let length = body(self);
        self.push(Instruction::Mark(slot));
        length
    }

    fn gap(&mut self, most: u32) -> Length {
        self.matcher.cost = self.matcher.cost.saturating_add(most.into());
        self.capture(GAP, |emitter| {
            emitter.push(Instruction::Gap(most));
            Length(0, Some(most))
        })
    }

    fn choice(&mut self, options: usize, mut option: impl FnMut(&mut Self, usize) -> Length) -> Length {
        let start = self.here() as usize;
        let switch = (options >= LONG_CHOICE).then(|| self.push(Instruction::Accept));
        let (mut starts, mut jumps, mut length) = (Vec::new(), Vec::new(), None::<Length>);
        for index in 0..options {
            let split = (index + 1 < options).then(|| self.push(Instruction::Accept));
            starts.push(self.here());
            let own = option(self, index);
            length = Some(length.map_or(own, |length| length.or(own)));
            if let Some(split) = split {
                jumps.push(self.push(Instruction::Accept));
                self.matcher.instructions[split] = Instruction::Split(split as u32 + 1, self.here());
            }
        }
        let end = self.here();
        jumps.into_iter().for_each(|jump| self.matcher.instructions[jump] = Instruction::Jump(end));
        if let Some(switch) = switch {
            let options = Options::new(&starts, &self.matcher.instructions);
            self.matcher.instructions[switch] = Instruction::Switch(Box::new(options));
            return length.unwrap_or(Length::ONE);
        }
        // A choice of single tokens is one test. A lexicon keeps the branches, which its index is built from.
        let code = &self.matcher.instructions[start..];
        let single = |instruction: &Instruction| matches!(instruction, Instruction::Token(_, agreements) if agreements.is_empty());
        let all_single =
            code.len() == 3 * options - 2 && code.iter().filter(|instruction| single(instruction)).count() == options;
        if all_single && length.is_some_and(|length| length.0 == 1) && self.dialect != Dialect::Lexicon {
            let tests = self
                .matcher
                .instructions
                .drain(start..)
                .filter_map(|each| if let Instruction::Token(test, _) = each { Some(test) } else { None });
            let test = TokenTest::AnyOf(tests.collect());
            return self.token(test);
        }
        length.unwrap_or(Length::ONE)
    }

    fn repeat(&mut self, inner: &Pattern, min: u32, max: Option<u32>, at: At) -> Length {
        if max.unwrap_or(min).max(min) > REPEATS {
            return self.error(
                at,
                format!("a count may be at most {REPEATS}"),
                "for any number of times, write `*` or `+`",
            );
        } else if max.is_some_and(|max| max < min.max(1)) {
            return self.error(at, "this count can never be met", "the smaller number comes first, as in `{1,3}`");
        }
        let mut length = (0..min).fold(Length::NONE, |length, _| length.then(self.emit(inner)));
        let mut splits = Vec::new();
        for _ in min..max.unwrap_or(min + 1) {
            splits.push(self.push(Instruction::Accept));
            length = length.then(Length(0, max.and(self.emit(inner).1)));
        }
        if max.is_none() {
            self.push(Instruction::Jump(splits[0] as u32));
        }
        let end = self.here();
        splits
            .into_iter()
            .for_each(|split| self.matcher.instructions[split] = Instruction::Split(split as u32 + 1, end));
        length
    }

    fn agreeing(&mut self, inner: &Pattern, agreements: &[Agreement]) -> Length {
        let tags = &self.compiler.program.language.tags;
        let (enclosing, named_before) = (self.agreeing.len(), self.matcher.capture_names.len());
        for agreement in agreements {
            let number = self.matcher.agreements.len();
            if number == AGREEMENTS {
                return self.error(
                    agreement.parts[0].at,
                    format!("a pattern may have {AGREEMENTS} agreements"),
                    "split it into several conditions",
                );
            }
            for unknown in agreement.categories.iter().filter(|name| tags.category(&name.text).is_none()) {
                self.compiler.unknown("category", unknown, tags.categories().iter().map(|category| &category.name));
            }
            self.matcher
                .agreements
                .push(agreement.categories.iter().filter_map(|name| tags.category(&name.text)).collect());
            self.agreeing.extend(agreement.parts.iter().map(|part| (part.text.clone(), number as u8)));
            self.push(Instruction::BeginAgreement(number as u8));
        }
        let length = self.emit(inner);
        self.agreeing.truncate(enclosing);
        let named: std::collections::BTreeSet<&String> =
            self.matcher.capture_names[named_before..].iter().filter(|name| *name != GAP).collect();
        for part in agreements.iter().flat_map(|agreement| &agreement.parts).filter(|part| !named.contains(&part.text))
        {
            self.compiler.unknown("named part", part, &named);
        }
        length
    }

    fn tag(&mut self, name: &Name, negated: bool) -> Length {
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

    fn reference(&mut self, reference: &Reference) -> Length {
        let (program, name) = (self.compiler.program, &reference.name);
        if let Some(lexicon) = program.lexicon_number(&name.text) {
            let selector = self.compiler.selector(lexicon, &reference.filters);
            self.push(Instruction::Entry(selector));
            return Length(1, Some(ENTRY_TOKENS));
        }
        let Some(number) = program.patterns.iter().position(|pattern| pattern.name.text == name.text) else {
            return self.unknown_reference(name);
        };
        if self.compiler.expanding.contains(&number) {
            let circle = self.compiler.expanding.iter().skip_while(|open| **open != number).chain([&number]);
            let circle: Vec<&str> = circle.map(|open| program.patterns[*open].name.text.as_str()).collect();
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
        } else if crate::syntax::nearest(&name.text, known()).is_some() || self.compiler.broken.contains(&name.text) {
            self.compiler.unknown("pattern or lexicon", name, known());
        } else {
            self.error(name.at, message, format!("for the word itself, put it in double quotes: \"{}\"", name.text));
        }
        Length::ONE
    }
}
