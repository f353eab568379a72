//! Lexicons: first their labels, which patterns choose entries by, then their patterns and rules.

use regex::{Captures, Regex};
use std::collections::BTreeSet;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::pattern::Dialect;
use super::{Compiler, Uses, report_duplicates};
use crate::engine::program::expression::Expr;
use crate::engine::program::lexicon::{Exclusion, Label, Lexicon, LexiconEntry};
use crate::engine::program::matcher::{Instruction, Matcher};
use crate::engine::program::token_test::TokenTest;
use crate::engine::program::variants::{OptionalWord, Swap, Variants};
use crate::limits::RULE_NESTING;
use crate::syntax::{
    At, AtomKind, Entry, Name, Pattern, PatternKind, Section, Sources, Statements, TestAtom,
    Variation,
};
use crate::text::Spelling;
use crate::text::{key_of, lower_case, mix};

const MOST_SPELLINGS: usize = 32;

/// An entry that is listed again with another signal is one entry with both. A repeat that adds
/// nothing stays, to be reported.
/// Gives the spellings of the entries that are left, in their order.
pub(super) fn merge_repeats(
    sections: &mut [Section],
    spelling: &Spelling,
    sources: &Sources,
) -> Vec<Vec<String>> {
    let mut all_spellings = Vec::new();
    // Each spelling's first entry with no condition: its section, and its place there.
    let mut firsts: FxHashMap<u64, (usize, usize)> = FxHashMap::default();
    for number in 0..sections.len() {
        for entry in std::mem::take(&mut sections[number].entries) {
            let spellings = spellings(&entry.pattern, sources);
            if entry.condition.is_some() {
                all_spellings.push(spellings);
                sections[number].entries.push(entry);
                continue;
            }
            let lexicon = key_of(&sections[number].lexicon.text);
            let key = |typed: &str| mix(lexicon, key_of(&spelling.fold(&lower_case(typed))));
            // A spelling shows a test such as `[lemma "go"]` as a plain word, which is another
            // entry.
            let written = sources.text(entry.pattern.at);
            let keys: Vec<u64> = if written.contains('[') {
                vec![key(written)]
            } else {
                spellings.iter().map(|typed| key(typed)).collect()
            };
            let first = firsts
                .get(&keys[0])
                .copied()
                .filter(|first| keys.iter().all(|key| firsts.get(key) == Some(first)));
            if let Some((section, place)) = first
                && sections[section].side == sections[number].side
            {
                let known = || {
                    sections[section].signals.iter().chain(&sections[section].entries[place].also)
                };
                let signals = sections[number].signals.iter().chain(&entry.also);
                let new: Vec<Name> = signals
                    .filter(|signal| !known().any(|known| known.text == signal.text))
                    .cloned()
                    .collect();
                if !new.is_empty() {
                    let first = &mut sections[section].entries[place];
                    for mut example in entry.examples {
                        example.result.get_or_insert_with(|| new[0].text.clone());
                        first.examples.push(example);
                    }
                    first.also.extend(new);
                    continue;
                }
            }
            for key in keys {
                firsts.entry(key).or_insert((number, sections[number].entries.len()));
            }
            all_spellings.push(spellings);
            sections[number].entries.push(entry);
        }
    }
    all_spellings
}

/// The lexicons with everything but their matchers and conditions, and their numbers by name.
/// `spellings` has one item for each entry, as [`merge_repeats`] gives them.
pub(super) fn outline(
    sections: &[Section],
    spellings: Vec<Vec<String>>,
) -> (Vec<Lexicon>, FxHashMap<String, usize>) {
    let mut lexicons: Vec<Lexicon> = Vec::new();
    let (mut numbers, mut spellings) = (FxHashMap::default(), spellings.into_iter());
    for section in sections {
        let number = *numbers.entry(section.lexicon.text.clone()).or_insert(lexicons.len());
        lexicons.extend((number == lexicons.len()).then(|| Lexicon::new(&section.lexicon, number)));
        lexicons[number].entries.extend(section.entries.iter().zip(&mut spellings).map(
            |(entry, spellings)| {
                LexiconEntry {
                    at: entry.pattern.at,
                    // Models know an entry by the key, which its slots are part of.
                    headword: Label {
                        text: without_slots(&spellings[0]),
                        key: key_of(&spellings[0]),
                    },
                    spellings,
                    signals: section
                        .signals
                        .iter()
                        .chain(&entry.also)
                        .map(|signal| Label::new(&signal.text))
                        .collect(),
                    side: section.side.as_deref().map(Label::new),
                    rank: entry.rank.as_deref().map(Label::new),
                    class: entry.class.as_ref().map(|class| Label::new(&class.text)),
                    examples: entry.examples.clone(),
                    matcher: Matcher::default(),
                    condition: None,
                }
            },
        ));
    }
    (lexicons, numbers)
}

/// A spelling as people read it: a lemma stands for its word, and dots for any other test or pattern.
fn without_slots(spelling: &str) -> String {
    static SLOT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r#"\[(?:[^\]"]*lemma "([^"]*)")?(?:/[^/]*/|[^\]])*\][?*+]?|@\w+(?:\([^)]*\))?[?*+]?"#,
        )
        .expect("the expression is valid")
    });
    if !spelling.contains(['[', '@']) {
        return spelling.to_owned();
    }
    let word = |slot: &Captures| slot.get(1).map_or("…", |lemma| lemma.as_str()).to_owned();
    SLOT.replace_all(spelling, word).into_owned()
}

/// The ways to write a pattern. The first has its optional words, and not its optional marks.
fn spellings(pattern: &Pattern, sources: &Sources) -> Vec<String> {
    // Models know an entry by its headword, so a word processor's marks must not change that.
    let as_written = || sources.text(pattern.at).replace('…', "...").replace(['“', '”', '„'], "\"");
    let mut all = match &pattern.kind {
        PatternKind::Phrase(text) => vec![text.clone()],
        PatternKind::Choice(options) => {
            options.iter().flat_map(|option| spellings(option, sources)).collect()
        }
        PatternKind::Sequence(parts) => parts.iter().fold(vec![String::new()], |starts, part| {
            let ends = spellings(part, sources);
            let join = |start: &str, end: &str| {
                let space = if start.is_empty() || end.is_empty() || end.starts_with(',') {
                    ""
                } else {
                    " "
                };
                [start, space, end].concat()
            };
            starts
                .iter()
                .flat_map(|start| ends.iter().map(move |end| join(start, end)))
                .take(MOST_SPELLINGS)
                .collect()
        }),
        PatternKind::Repeat { inner, min: 0, max: Some(1) } => {
            let mut present = spellings(inner, sources);
            let is_word = present[0].starts_with(char::is_alphanumeric);
            present.insert(if is_word { present.len() } else { 0 }, String::new());
            present
        }
        PatternKind::Test(test) => {
            let is_word = |atom: &TestAtom| atom.kind == AtomKind::Text && !atom.negated;
            match test.groups.iter().find(|group| group.iter().all(is_word)) {
                Some(words) => words.iter().map(|word| word.text.text.clone()).collect(),
                None => vec![as_written()],
            }
        }
        _ => vec![as_written()],
    };
    all.truncate(MOST_SPELLINGS);
    all
}

#[derive(Default)]
pub(super) struct Compiled {
    entries: Vec<(Matcher, Option<Expr>)>,
    exclusions: Vec<Exclusion>,
    variants: Variants,
    /// The lexicons that this one needs matched first, each with a place that says so.
    needs: Vec<(usize, At)>,
    /// Where each spelling first stands without a condition.
    taken: FxHashMap<u64, At>,
}

impl Compiled {
    pub fn fill(self, lexicon: &mut Lexicon) {
        lexicon.exclusions = self.exclusions;
        lexicon.variants = self.variants;
        for (number, (matcher, condition)) in self.entries.into_iter().enumerate() {
            lexicon.entries[number].matcher = matcher;
            lexicon.entries[number].condition = condition;
            lexicon.index(number as u32);
        }
    }
}

impl Compiler<'_> {
    pub(super) fn lexicons(
        &mut self,
        sections: &[Section],
        statements: &Statements,
    ) -> Vec<Compiled> {
        let mut all: Vec<Compiled> =
            self.program.lexicons.iter().map(|_| Compiled::default()).collect();
        self.uses = Uses::default();
        for section in sections {
            let Some(number) = self.lexicon_named(&section.lexicon) else { continue };
            for entry in &section.entries {
                self.entry(entry, &mut all[number]);
            }
        }
        report_duplicates(
            "exclusion",
            statements.exclusions.iter().map(|exclusion| &exclusion.name),
            self.sources,
            self.diagnostics,
        );
        for exclusion in &statements.exclusions {
            let condition = self.condition(&exclusion.condition, None);
            let needs = std::mem::take(&mut self.uses.lexicons);
            let Some(number) = self.lexicon_named(&exclusion.lexicon) else { continue };
            all[number]
                .needs
                .extend(needs.into_iter().map(|needed| (needed, exclusion.condition.at)));
            all[number].exclusions.push(Exclusion {
                name: exclusion.name.clone(),
                needed_words: condition.needed_words(),
                condition,
                examples: exclusion.examples.clone(),
            });
        }
        for (lexicon, variations) in &statements.variants {
            let Some(number) = self.lexicon_named(lexicon) else { continue };
            for variation in variations {
                self.variation(variation, &mut all[number].variants);
            }
        }
        self.report_circles(&all);
        all
    }

    fn entry(&mut self, entry: &Entry, lexicon: &mut Compiled) {
        let at = entry.pattern.at;
        let matcher = self.whole_pattern(&entry.pattern, Dialect::Lexicon);
        let condition = entry.condition.as_ref().map(|condition| self.condition(condition, None));
        lexicon
            .needs
            .extend(std::mem::take(&mut self.uses.lexicons).into_iter().map(|needed| (needed, at)));
        let step_key = |step: &&Instruction| match step {
            Instruction::Token(TokenTest::Word(literal), _) => {
                literal.key ^ u64::from(literal.kept_apart)
            }
            _ => key_of(self.sources.text(at)),
        };
        let spellings: Vec<u64> = matcher
            .paths()
            .iter()
            .flatten()
            .map(|path| path.iter().map(step_key).fold(0, mix))
            .collect();
        if condition.is_some() {
            // It comes before an entry with no condition, wherever that is listed.
        } else if let Some(first) = spellings
            .iter()
            .map(|spelling| lexicon.taken.get(spelling))
            .collect::<Option<Vec<_>>>()
            .and_then(|mut all| all.pop())
        {
            let hint = format!(
                "the first is at {}; give this one another signal, or an `if`",
                self.sources.position(*first)
            );
            self.diagnostics.error(
                at,
                "this entry is already in the lexicon, so it would never be chosen",
                hint,
            );
        } else {
            for spelling in spellings {
                lexicon.taken.entry(spelling).or_insert(at);
            }
        }
        lexicon.entries.push((matcher, condition));
    }

    fn variation(&mut self, variation: &Variation, variants: &mut Variants) {
        match variation {
            Variation::Optional(slot, words) => {
                for word in words {
                    if let Some(read) = self.one_word(word) {
                        variants.add_optional(
                            read.key,
                            OptionalWord {
                                slot: *slot,
                                clitic: read.clitic,
                                text: word.text.clone(),
                            },
                        );
                    }
                }
            }
            Variation::Swap { variant, usual } => {
                if let (Some(one), Some(other)) = (self.one_word(variant), self.one_word(usual)) {
                    variants.add_swap(
                        one.key,
                        Swap {
                            usual_key: other.key,
                            variant: variant.text.clone(),
                            usual: usual.text.clone(),
                        },
                    );
                }
            }
        }
    }

    /// Takes away, round by round, the lexicons that need no other. Any that stay wait on
    /// themselves.
    fn report_circles(&mut self, all: &[Compiled]) {
        let mut waiting: BTreeSet<usize> = (0..all.len()).collect();
        let blocker = |waiting: &BTreeSet<usize>, number: usize| {
            all[number].needs.iter().find(|(needed, _)| waiting.contains(needed)).copied()
        };
        for _ in 0..RULE_NESTING {
            waiting = waiting
                .iter()
                .copied()
                .filter(|number| blocker(&waiting, *number).is_some())
                .collect();
        }
        for (number, (needed, at)) in
            waiting.iter().filter_map(|number| Some((*number, blocker(&waiting, *number)?)))
        {
            let [own, needed] = [number, needed].map(|number| &self.program.lexicons[number].name);
            let message = format!(
                "`{own}` cannot be matched until `{needed}` is, and that goes round in a circle"
            );
            self.diagnostics.error(
                at,
                message,
                "write the words out here, or move them to a pattern",
            );
        }
    }
}
