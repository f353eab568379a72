//! The syntax tree of patterns.

use super::diagnostic::Diagnostics;
use super::grammar::{Node, Rule, parse};
use super::source::{At, FileId, Name, Sources};
use crate::text::Unit;

#[derive(Debug, Clone)]
pub struct Pattern {
    pub kind: PatternKind,
    pub at: At,
}

#[derive(Debug, Clone)]
pub enum PatternKind {
    Phrase(String),
    Test(Test),
    /// A named pattern or a lexicon; in a correction, a tag.
    Reference(Reference),
    /// `not O`, in a correction.
    OtherTag(Name),
    Sequence(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Repeat {
        inner: Box<Pattern>,
        min: u32,
        max: Option<u32>,
    },
    Gap(Option<u32>),
    Named(Name, Box<Pattern>),
    /// `<…>`: the part that a correction rewrites.
    Target(Box<Pattern>),
    /// `a with b`: both, in either order.
    Together(Box<Pattern>, Box<Pattern>),
    Agreeing(Box<Pattern>, Vec<Agreement>),
    /// Tested and not matched.
    Context {
        inner: Box<Pattern>,
        ahead: bool,
        negated: bool,
    },
    Edge {
        unit: Unit,
        end: bool,
        negated: bool,
    },
}

#[derive(Debug, Clone)]
pub struct Reference {
    pub name: Name,
    /// Signals, sides, classes or ranks that a lexicon's entry must have.
    pub filters: Vec<Name>,
}

#[derive(Debug, Clone)]
pub struct Agreement {
    pub parts: [Name; 2],
    pub categories: Vec<Name>,
}

/// Which of a word's readings must pass a test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Readings {
    Any,
    Best,
    Every,
}

/// `[a | b, c]`: each group must hold, and a group holds if any of its atoms does.
#[derive(Debug, Clone)]
pub struct Test {
    pub readings: Readings,
    pub groups: Vec<Vec<TestAtom>>,
}

#[derive(Debug, Clone)]
pub struct TestAtom {
    pub negated: bool,
    pub on_lemma: bool,
    pub kind: AtomKind,
    pub text: Name,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AtomKind {
    Tag,
    Text,
    Regex,
}

/// Parses a file that holds one pattern and nothing else.
pub fn parse_pattern(
    file: FileId,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<Pattern> {
    let whole = At::new(file, 0..sources.file(file).text.len());
    parse(Rule::pattern_alone, whole, sources, diagnostics)?.first().map(pattern)
}

pub(super) fn reference(node: &Node) -> Reference {
    Reference { name: node.get(Rule::name).name(), filters: node.names(Rule::label) }
}

/// Lowers any node that stands for a pattern.
pub(super) fn pattern(node: &Node) -> Pattern {
    let at = node.at();
    let boxed = |rule| Box::new(pattern(&node.get(rule)));
    let kind = match node.rule() {
        Rule::string => PatternKind::Phrase(node.unquoted().text),
        Rule::bare_phrase => PatternKind::Phrase(node.text().to_owned()),
        Rule::test => PatternKind::Test(test(node)),
        Rule::reference => PatternKind::Reference(reference(node)),
        Rule::other_tag => PatternKind::OtherTag(node.get(Rule::name).name()),
        Rule::gap => PatternKind::Gap(node.find(Rule::integer).map(|limit| limit.integer())),
        Rule::target => PatternKind::Target(boxed(Rule::choice)),
        Rule::repeat | Rule::bare_repeat => return repeat(node),
        Rule::in_context => return in_context(node),
        Rule::pattern if node.has(Rule::k_where) => PatternKind::Agreeing(
            boxed(Rule::together),
            node.all(Rule::agreement).map(|each| agreement(&each)).collect(),
        ),
        Rule::together if node.has(Rule::k_with) => {
            PatternKind::Together(boxed(Rule::in_context), Box::new(pattern(&node.last())))
        }
        // The grammar has a node for each level of precedence, even where no operator is written.
        _ if node.children().nth(1).is_none() => return pattern(&node.first()),
        Rule::choice | Rule::bare_choice => PatternKind::Choice(
            node.children()
                .filter(|child| child.rule() != Rule::bar)
                .map(|child| pattern(&child))
                .collect(),
        ),
        _ => PatternKind::Sequence(node.children().map(|child| pattern(&child)).collect()),
    };
    Pattern { kind, at }
}

fn agreement(node: &Node) -> Agreement {
    let names = node.names(Rule::name);
    Agreement { parts: [names[0].clone(), names[1].clone()], categories: names[2..].to_vec() }
}

fn in_context(node: &Node) -> Pattern {
    let core = pattern(&node.first());
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for child in node.children().skip(1) {
        let negated = child.has(Rule::k_not);
        let ahead = child.has(Rule::k_before) || child.has(Rule::k_end);
        let kind = match child.find(Rule::unit) {
            Some(unit) => PatternKind::Edge { unit: unit.unit(), end: ahead, negated },
            None => PatternKind::Context {
                inner: Box::new(pattern(&child.get(Rule::choice))),
                ahead,
                negated,
            },
        };
        let context = Pattern { kind, at: child.at() };
        if ahead {
            after.push(context);
        } else {
            before.push(context);
        }
    }
    if before.is_empty() && after.is_empty() {
        return core;
    }
    before.push(core);
    before.append(&mut after);
    Pattern { kind: PatternKind::Sequence(before), at: node.at() }
}

fn repeat(node: &Node) -> Pattern {
    let at = node.at();
    let is_mark =
        |rule| matches!(rule, Rule::name | Rule::colon | Rule::open_round | Rule::at_sign);
    let mut whole = pattern(
        &node.children().find(|child| !is_mark(child.rule())).unwrap_or_else(|| node.first()),
    );
    if let Some(repetition) = node.find(Rule::repetition) {
        let (min, max) = repetition_bounds(repetition.text());
        whole = Pattern { kind: PatternKind::Repeat { inner: Box::new(whole), min, max }, at };
    }
    match node.find(Rule::name) {
        Some(name) => Pattern { kind: PatternKind::Named(name.name(), Box::new(whole)), at },
        None => whole,
    }
}

/// The least and the most repeats that `?`, `*`, `+` or `{min,max}` allows.
fn repetition_bounds(text: &str) -> (u32, Option<u32>) {
    let count = |digits: &str| match digits.trim() {
        "" => None,
        // One too large to hold is past every limit anyway.
        digits => Some(digits.parse().unwrap_or(u32::MAX)),
    };
    match text.trim_matches(['{', '}']) {
        "?" => (0, Some(1)),
        "*" => (0, None),
        "+" => (1, None),
        bounds => {
            let (min, max) = bounds.split_once(',').unwrap_or((bounds, bounds));
            (count(min).unwrap_or(0), count(max))
        }
    }
}

fn test(node: &Node) -> Test {
    let readings = if node.has(Rule::k_best) {
        Readings::Best
    } else if node.has(Rule::k_every) {
        Readings::Every
    } else {
        Readings::Any
    };
    let atoms = |group: Node| group.all(Rule::test_atom).map(test_atom).collect();
    Test { readings, groups: node.all(Rule::test_any).map(atoms).collect() }
}

fn test_atom(node: Node) -> TestAtom {
    let value = node.last();
    let (kind, text) = match value.rule() {
        Rule::string => (AtomKind::Text, value.unquoted()),
        Rule::regex => (AtomKind::Regex, value.unquoted()),
        _ => (AtomKind::Tag, value.name()),
    };
    TestAtom { negated: node.has(Rule::k_not), on_lemma: node.has(Rule::k_lemma), kind, text }
}
