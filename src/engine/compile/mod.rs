//! From syntax trees to a program, reporting every mistake on the way.

mod emit;
mod expression;
mod language;
mod lexicon;
mod pattern;
mod phrase;
mod place;
mod regexes;
mod statement;
mod symbols;

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::regexes::Regexes;
use crate::engine::program::expression::Statistic;
use crate::engine::program::matcher::Matcher;
use crate::engine::program::slot::SlotCounts;
use crate::engine::program::token_test::Literal;
use crate::engine::program::{NamedPattern, Program};
use crate::syntax::{Diagnostics, Move, Name, Pattern, Section, Sources, Statements};
use crate::text::{AnalyserName, SpellingSettings, TokenSettings, key_of};

/// What a program is made from.
pub struct Build {
    pub spelling: SpellingSettings,
    pub tokens: TokenSettings,
    pub analyser: Option<AnalyserName>,
    pub statements: Statements,
    pub sections: Vec<Section>,
    /// Whether to make the checks that need the dictionary, too.
    pub thorough: bool,
}

/// Compiles what can be compiled. The program must not be run if there are errors.
pub fn compile(build: Build, sources: &Sources, diagnostics: &mut Diagnostics) -> Program {
    let Build { spelling, tokens, analyser, mut statements, mut sections, thorough } = build;
    let language = language::language(spelling, tokens, analyser, &statements, diagnostics);
    let tag_keys = language.tags.names().iter().map(|name| key_of(name)).collect();
    let spellings = lexicon::merge_repeats(&mut sections, &language.spelling, sources);
    let (lexicons, lexicon_numbers) = lexicon::outline(&sections, spellings);
    report_duplicates(
        "pattern",
        statements.patterns.iter().map(|pattern| &pattern.name),
        sources,
        diagnostics,
    );
    let patterns =
        std::mem::take(&mut statements.patterns).into_iter().map(|pattern| NamedPattern {
            name: pattern.name,
            matcher: Matcher::default(),
            examples: pattern.examples,
            source: pattern.pattern,
            canonical: pattern.canonical,
        });
    let (groups, rules, corrections) = Default::default();
    let mut program = Program {
        language,
        patterns: patterns.collect(),
        lexicons,
        groups,
        rules,
        corrections,
        slots: SlotCounts::default(),
        tag_keys,
        lexicon_numbers,
        tag_lists: std::mem::take(&mut statements.tags),
    };

    let mut compiler = Compiler {
        broken: statements.broken.clone(),
        thorough,
        ..Compiler::new(&program, sources, diagnostics)
    };
    let matchers: Vec<Matcher> =
        program.patterns.iter().map(|pattern| compiler.named_pattern(pattern)).collect();
    let lexicons = compiler.lexicons(&sections, &statements);
    let groups = compiler.groups(&statements.groups);
    let rules = compiler.rules(&statements.rules);
    let corrections = compiler.corrections(&statements.corrections);
    let slots = SlotCounts { places: compiler.places.len(), probes: compiler.probes.len() };

    for (pattern, matcher) in program.patterns.iter_mut().zip(matchers) {
        pattern.matcher = matcher;
    }
    for (outline, compiled) in program.lexicons.iter_mut().zip(lexicons) {
        compiled.fill(outline);
    }
    Program { groups, rules, corrections, slots, ..program }
}

/// Compiles one more pattern against a finished program, as a concordance needs.
pub fn compile_pattern(
    program: &Program,
    pattern: &Pattern,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Matcher {
    Compiler { thorough: true, ..Compiler::new(program, sources, diagnostics) }
        .whole_pattern(pattern, pattern::Dialect::Rules)
}

/// What the thing being compiled depends on.
#[derive(Default)]
struct Uses {
    patterns: BTreeSet<usize>,
    lexicons: BTreeSet<usize>,
    counted: Vec<Statistic>,
    vectors: bool,
    encoder: bool,
    corpus: bool,
    list: bool,
    labels: bool,
    scores: Vec<Name>,
}

struct Compiler<'a> {
    /// Its language, its patterns' sources and its lexicons' labels are ready.
    program: &'a Program,
    sources: &'a Sources,
    diagnostics: &'a mut Diagnostics,
    broken: BTreeSet<String>,
    /// Of two patterns with one name, the first.
    pattern_numbers: FxHashMap<&'a str, usize>,
    thorough: bool,
    uses: Uses,
    /// The named patterns being expanded, to catch one that uses itself.
    expanding: Vec<usize>,
    /// Instructions made for the current pattern, its contexts included.
    spent: usize,
    regexes: Regexes,
    /// The tokens of the phrases met so far that gave no cause for a message.
    phrases: FxHashMap<String, Vec<Literal>>,
    /// The places that are made of moves alone, by their slots.
    places: IndexSet<Vec<Move>, FxBuildHasher>,
    /// Each probe as it is written, with which of its places it reads, by its slot.
    probes: IndexSet<(String, usize), FxBuildHasher>,
}

impl<'a> Compiler<'a> {
    fn new(program: &'a Program, sources: &'a Sources, diagnostics: &'a mut Diagnostics) -> Self {
        let patterns = program.patterns.iter().enumerate().rev();
        Self {
            program,
            sources,
            diagnostics,
            broken: BTreeSet::new(),
            pattern_numbers: patterns
                .map(|(number, pattern)| (pattern.name.text.as_str(), number))
                .collect(),
            thorough: false,
            uses: Uses::default(),
            expanding: Vec::new(),
            spent: 0,
            regexes: Regexes::default(),
            phrases: FxHashMap::default(),
            places: IndexSet::default(),
            probes: IndexSet::default(),
        }
    }

    fn unknown<S: AsRef<str>>(
        &mut self,
        kind: &str,
        name: &Name,
        known: impl IntoIterator<Item = S>,
    ) {
        if !self.broken.contains(&name.text) {
            self.diagnostics.unknown(kind, name, known);
        }
    }

    fn lexicon_named(&mut self, name: &Name) -> Option<usize> {
        let number = self.program.lexicon_number(&name.text);
        if number.is_none() {
            self.unknown(
                "lexicon",
                name,
                self.program.lexicons.iter().map(|lexicon| &lexicon.name),
            );
        }
        number
    }
}

fn report_duplicates<'n>(
    kind: &str,
    names: impl IntoIterator<Item = &'n Name>,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) {
    let mut seen = FxHashMap::default();
    for name in names {
        let first = *seen.entry(&name.text).or_insert(name.at);
        if first != name.at {
            let hint = format!("the first is at {}; rename or remove one", sources.position(first));
            diagnostics.error(
                name.at,
                format!("there are two {kind}s called `{}`", name.text),
                hint,
            );
        }
    }
}
