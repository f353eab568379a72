//! The statements of a rule file.

use std::fmt;

use serde::Deserialize;

use super::diagnostic::Diagnostics;
use super::expression::{Expression, expression};
use super::grammar::{Node, Rule, parse};
use super::lines::{Line, extent, lines, runs};
use super::pattern::{Pattern, pattern};
use super::source::{At, FileId, Name, Sources};
use crate::text::Unit;

pub(super) const LISTS: [&str; 3] = ["features", "readings", "variants"];
const STATEMENTS: [&str; 10] =
    ["pattern", "rule", "features", "exclude", "correct", "variants", "readings", "tags", "import", "only"];
/// Words that can only continue a statement, even where its indent is lost.
const CONTINUATIONS: [&str; 7] = ["if", "and", "or", "where", "example", "counter", "failing"];

/// What a rule, a feature or a model is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Token,
    Word,
    Clause,
    Sentence,
    #[serde(alias = "paragraph")]
    Turn,
    Document,
    Pair,
}

impl Subject {
    pub fn unit(self) -> Option<Unit> {
        [Unit::Token, Unit::Word, Unit::Clause, Unit::Sentence, Unit::Turn, Unit::Document].get(self as usize).copied()
    }
}

impl From<Unit> for Subject {
    fn from(unit: Unit) -> Self {
        [Self::Token, Self::Word, Self::Clause, Self::Sentence, Self::Turn, Self::Document][unit as usize]
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Debug, Clone)]
pub struct Example {
    pub text: Name,
    pub is_counter: bool,
    pub known_failure: bool,
    /// What a correction makes of `text`.
    pub result: Option<String>,
}

#[derive(Debug, Clone)]
pub struct PatternDefinition {
    pub name: Name,
    pub pattern: Pattern,
    pub canonical: String,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub enum Verdict<E> {
    Is(Vec<Name>),
    IsNot(Vec<Name>),
    /// The label is the feature's first symbol.
    Takes(E),
}

#[derive(Debug, Clone)]
pub struct RuleDefinition {
    pub name: Name,
    pub subject: Subject,
    pub verdict: Verdict<Expression>,
    /// The models that the rule is only for.
    pub scope: Vec<Name>,
    pub condition: Option<Expression>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct ExclusionDefinition {
    pub name: Name,
    pub lexicon: Name,
    pub condition: Expression,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct CorrectionDefinition {
    pub name: Name,
    pub pattern: Pattern,
    pub tags: Vec<Name>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone)]
pub struct FeatureDefinition {
    pub name: Name,
    pub expression: Expression,
    pub canonical: String,
}

#[derive(Debug, Clone)]
pub struct GroupDefinition {
    pub name: Name,
    pub subject: Subject,
    pub features: Vec<FeatureDefinition>,
}

#[derive(Debug, Clone)]
pub struct ReadingDefinition {
    pub form: Name,
    pub lemma: Option<Name>,
    pub tags: Vec<Vec<Name>>,
}

/// Where an optional word of a variant may stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Start,
    Inside,
    End,
}

#[derive(Debug, Clone)]
pub enum Variation {
    Optional(Slot, Vec<Name>),
    Swap { variant: Name, usual: Name },
}

/// The statements of any number of rule files, by kind and in order.
#[derive(Debug, Clone, Default)]
pub struct Statements {
    pub imports: Vec<Name>,
    pub tags: Vec<(Name, Vec<Name>)>,
    pub readings: Vec<ReadingDefinition>,
    pub patterns: Vec<PatternDefinition>,
    pub rules: Vec<RuleDefinition>,
    pub exclusions: Vec<ExclusionDefinition>,
    pub corrections: Vec<CorrectionDefinition>,
    pub groups: Vec<GroupDefinition>,
    pub variants: Vec<(Name, Vec<Variation>)>,
    /// Names whose definitions did not parse: using them is no second mistake.
    pub broken: Vec<String>,
}

pub(super) fn continues_statement(_: &Line, line: &Line) -> bool {
    line.indent > 0 || CONTINUATIONS.contains(&line.first_word())
}

/// The grammar's rule for the items under a list's heading, and where each is.
pub(super) fn list_items(run: &[Line]) -> (Rule, impl Iterator<Item = At>) {
    let (rule, may_wrap) = match run[0].first_word() {
        "features" => (Rule::feature_line, true),
        "readings" => (Rule::reading_line, false),
        _ => (Rule::variant_line, false),
    };
    let wraps =
        move |_: &Line, line: &Line| may_wrap && !line.text[line.first_word().len()..].trim_start().starts_with('=');
    (rule, runs(&run[1..], wraps).map(extent))
}

impl Statements {
    pub fn parse_file(&mut self, file: FileId, sources: &Sources, diagnostics: &mut Diagnostics) {
        let lines = lines(file, &sources.file(file).text);
        let mut file_scope = Vec::new();
        for run in runs(&lines, continues_statement) {
            let keyword = run[0].first_word();
            let parsed = match keyword {
                _ if LISTS.contains(&keyword) => self.list(run, sources, diagnostics),
                _ if STATEMENTS.contains(&keyword) => parse(Rule::statement, extent(run), sources, diagnostics)
                    .map(|nodes| nodes.iter().for_each(|node| self.add(node, &mut file_scope))),
                "" if run[0].text.starts_with(['/', '%', ';', '-']) => {
                    let comment = run[0].text.trim_start_matches(['/', '%', ';', '-', '*', ' ']);
                    diagnostics.error(run[0].at, "a comment starts with `#`", format!("write: # {comment}"));
                    None
                }
                _ => {
                    let word = run[0].text.split_whitespace().next().unwrap_or_default();
                    let at = At { end: run[0].at.start + word.len() as u32, ..run[0].at };
                    diagnostics.unknown("statement", &Name { text: word.to_owned(), at }, STATEMENTS);
                    None
                }
            };
            if parsed.is_none() {
                self.broken.extend(
                    run[0].text.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty()).nth(1).map(str::to_owned),
                );
            }
        }
    }

    fn add(&mut self, node: &Node, file_scope: &mut Vec<Name>) {
        let name = || node.get(Rule::name).name();
        let examples = node.all(Rule::example).map(|each| example(&each)).collect();
        match node.rule() {
            Rule::import => self.imports.push(node.get(Rule::path).name()),
            Rule::tags => self.tags.push((name(), node.names(Rule::label))),
            Rule::file_scope => *file_scope = node.first().names(Rule::name),
            Rule::pattern_definition => {
                let body = node.get(Rule::pattern);
                self.patterns.push(PatternDefinition {
                    name: name(),
                    pattern: pattern(&body),
                    canonical: body.canonical(),
                    examples,
                });
            }
            Rule::exclusion => {
                let (lexicon, condition) = (node.names(Rule::name).swap_remove(1), expression(&node.get(Rule::guard)));
                self.exclusions.push(ExclusionDefinition { name: name(), lexicon, condition, examples });
            }
            Rule::correction => {
                let (pattern, tags) = (pattern(&node.get(Rule::pattern)), node.names(Rule::label));
                self.corrections.push(CorrectionDefinition { name: name(), pattern, tags, examples });
            }
            _ => {
                let said = node.get(Rule::verdict);
                let verdict = match said.find(Rule::crossed) {
                    Some(source) => Verdict::Takes(expression(&source)),
                    None if said.has(Rule::k_not) => Verdict::IsNot(said.names(Rule::label)),
                    None => Verdict::Is(said.names(Rule::label)),
                };
                let scope = node.find(Rule::scope).map_or_else(|| file_scope.clone(), |scope| scope.names(Rule::name));
                let condition = node.find(Rule::guard).map(|guard| expression(&guard));
                self.rules.push(RuleDefinition {
                    name: name(),
                    subject: subject(node),
                    verdict,
                    scope,
                    condition,
                    examples,
                });
            }
        }
    }

    /// A heading with one item a line under it.
    fn list(&mut self, run: &[Line], sources: &Sources, diagnostics: &mut Diagnostics) -> Option<()> {
        let heading = parse(Rule::list_heading, run[0].at, sources, diagnostics).and_then(|mut nodes| nodes.pop());
        let (rule, items) = list_items(run);
        let items: Vec<Node> = items.filter_map(|item| parse(rule, item, sources, diagnostics)).flatten().collect();
        let heading = heading?;
        if run.len() == 1 {
            diagnostics.error(
                heading.at(),
                "nothing is listed under this heading",
                "indent the lines that belong to it",
            );
        }
        match rule {
            Rule::feature_line => {
                let features = items.iter().map(feature).collect();
                self.groups.push(GroupDefinition {
                    name: heading.get(Rule::name).name(),
                    subject: subject(&heading),
                    features,
                });
            }
            Rule::reading_line => self.readings.extend(items.iter().flat_map(readings)),
            _ => self.variants.push((heading.get(Rule::name).name(), items.iter().map(variation).collect())),
        }
        Some(())
    }
}

fn subject(node: &Node) -> Subject {
    node.find(Rule::unit).map_or(Subject::Pair, |unit| unit.unit().into())
}

pub(super) fn example(node: &Node) -> Example {
    Example {
        text: node.get(Rule::string).unquoted(),
        is_counter: node.has(Rule::k_counter),
        known_failure: node.has(Rule::known_failure),
        result: node.all(Rule::string).nth(1).map(|result| result.unquoted().text),
    }
}

fn feature(node: &Node) -> FeatureDefinition {
    let body = node.get(Rule::expression);
    FeatureDefinition {
        name: node.get(Rule::any_name).name(),
        expression: expression(&body),
        canonical: body.canonical(),
    }
}

/// One for each form of the line.
fn readings(node: &Node) -> Vec<ReadingDefinition> {
    let tags: Vec<_> = node.all(Rule::tag_list).map(|list| list.names(Rule::label)).collect();
    let mut forms = node.names(Rule::form);
    let lemma = if node.has(Rule::arrow) { forms.pop() } else { None };
    forms.into_iter().map(|form| ReadingDefinition { form, lemma: lemma.clone(), tags: tags.clone() }).collect()
}

fn variation(node: &Node) -> Variation {
    let words: Vec<Name> = node.all(Rule::string).map(|word| word.unquoted()).collect();
    match node.rule() {
        Rule::swap => Variation::Swap { variant: words[0].clone(), usual: words[1].clone() },
        _ if node.has(Rule::k_start) => Variation::Optional(Slot::Start, words),
        _ if node.has(Rule::k_end) => Variation::Optional(Slot::End, words),
        _ => Variation::Optional(Slot::Inside, words),
    }
}
