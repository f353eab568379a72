//! Writes out a pattern as a matcher's instructions.

mod agreement;
mod branches;
mod length;
mod needed_words;
mod references;

use smallvec::SmallVec;

use self::length::Length;
use super::Compiler;
use super::pattern::Dialect;
use crate::engine::program::matcher::{GAP, Instruction, Matcher, TARGET};
use crate::engine::program::needed_words::NeededWords;
use crate::engine::program::token_test::TokenTest;
use crate::limits::{GAP_TOKENS, PATTERN_INSTRUCTIONS, REPEATS};
use crate::syntax::{At, Pattern, PatternKind};

struct Emitter<'c, 'a> {
    compiler: &'c mut Compiler<'a>,
    dialect: Dialect,
    matcher: Matcher,
    /// The parts that must agree, with their agreement's number.
    agreeing: Vec<(String, u8)>,
    /// The agreements of the named parts that enclose the present token.
    active: SmallVec<[u8; 4]>,
    /// The named parts of its contexts.
    named_in_contexts: Vec<String>,
}

impl Compiler<'_> {
    pub(super) fn matcher(&mut self, pattern: &Pattern, dialect: Dialect) -> (Matcher, Length) {
        Emitter::new(self, dialect).finish(pattern)
    }
}

impl<'c, 'a> Emitter<'c, 'a> {
    fn new(compiler: &'c mut Compiler<'a>, dialect: Dialect) -> Self {
        let (matcher, agreeing, active, named_in_contexts) = Default::default();
        Self { compiler, dialect, matcher, agreeing, active, named_in_contexts }
    }

    fn finish(mut self, pattern: &Pattern) -> (Matcher, Length) {
        let length = self.emit(pattern);
        self.push(Instruction::Accept);
        let matcher = self.matcher;
        let needed_words = NeededWords::of(&matcher.instructions);
        (
            Matcher {
                longest: length.most,
                remembers: matcher.branches_much(),
                needed_words,
                ..matcher
            },
            length,
        )
    }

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
                let edges = [&parts[0], &parts[parts.len() - 1]];
                for edge in
                    edges.into_iter().filter(|edge| matches!(edge.kind, PatternKind::Gap(_)))
                {
                    self.error(
                        edge.at,
                        "a gap needs something on each side",
                        "leave it out; for the mark itself, write \"…\" in quotes",
                    );
                }
                parts.iter().fold(Length::NONE, |length, part| length.then(self.emit(part)))
            }
            PatternKind::Choice(options) => {
                self.choice(options.len(), |emitter, index| emitter.emit(&options[index]))
            }
            PatternKind::Repeat { inner, min, max } => self.repeat(inner, *min, *max, at),
            PatternKind::Gap(Some(most)) if *most > REPEATS => self.error(
                at,
                format!("a gap may take at most {REPEATS} tokens"),
                "write a smaller number",
            ),
            PatternKind::Gap(most) => self.gap(most.unwrap_or(GAP_TOKENS)),
            PatternKind::Named(name, inner) => {
                let enclosing = self.active.len();
                self.active.extend(
                    self.agreeing
                        .iter()
                        .filter(|(part, _)| *part == name.text)
                        .map(|(_, number)| *number),
                );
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
                self.context(inner, *ahead, *negated, at)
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
            Length::between(0, most)
        })
    }
}
