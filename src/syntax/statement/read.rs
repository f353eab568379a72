//! Cuts a rule file into statements and parses each alone, so that one mistake hides no other.

use super::{
    CorrectionDefinition, Example, ExclusionDefinition, FeatureDefinition, GroupDefinition,
    PatternDefinition, ReadingDefinition, RuleDefinition, Slot, Statements, Subject, Variation,
    Verdict,
};
use crate::syntax::cache::ParseCache;
use crate::syntax::diagnostic::Diagnostics;
use crate::syntax::expression::expression;
use crate::syntax::grammar::{Node, Rule, parse};
use crate::syntax::lines::{Line, extent, lines, runs};
use crate::syntax::pattern::pattern;
use crate::syntax::source::{At, FileId, Name, Sources};

pub const LISTS: [&str; 4] = ["features", "readings", "lemmas", "variants"];
const STATEMENTS: [&str; 11] = [
    "pattern", "rule", "features", "exclude", "correct", "variants", "readings", "lemmas", "tags",
    "import", "only",
];
/// Words that can only continue a statement, even where its indent is lost.
const CONTINUATIONS: [&str; 7] = ["if", "and", "or", "where", "example", "counter", "failing"];

pub fn continues_statement(_: &Line, line: &Line) -> bool {
    line.indent > 0 || CONTINUATIONS.contains(&line.first_word())
}

/// The grammar's rule for the items under a list's heading, and where each is.
pub fn list_items(run: &[Line]) -> (Rule, impl Iterator<Item = At>) {
    let (rule, may_wrap) = match run[0].first_word() {
        "features" => (Rule::feature_line, true),
        "readings" | "lemmas" => (Rule::reading_line, false),
        _ => (Rule::variant_line, false),
    };
    let wraps = move |_: &Line, line: &Line| {
        may_wrap && !line.text[line.first_word().len()..].trim_start().starts_with('=')
    };
    (rule, runs(&run[1..], wraps).map(extent))
}

pub fn parse_rules(
    file: FileId,
    sources: &Sources,
    cache: Option<&mut ParseCache>,
    diagnostics: &mut Diagnostics,
) -> Statements {
    let (text, reports) = (&sources.file(file).text, diagnostics.reports());
    if let Some(known) = cache.as_ref().and_then(|cache| cache.recall_rules(file, text)) {
        return known;
    }
    let mut statements = Statements::default();
    statements.parse_file(file, sources, diagnostics);
    if let Some(cache) = cache
        && diagnostics.reports() == reports
    {
        cache.remember_rules(file, text, &statements);
    }
    statements
}

impl Statements {
    fn parse_file(&mut self, file: FileId, sources: &Sources, diagnostics: &mut Diagnostics) {
        let lines = lines(file, &sources.file(file).text);
        let mut file_scope = Vec::new();
        for run in runs(&lines, continues_statement) {
            let keyword = run[0].first_word();
            let is_parsed = if LISTS.contains(&keyword) {
                self.parse_list(run, sources, diagnostics)
            } else if !STATEMENTS.contains(&keyword) {
                report_unknown_statement(&run[0], diagnostics);
                false
            } else if let Some(nodes) = parse(Rule::statement, extent(run), sources, diagnostics) {
                for node in &nodes {
                    self.add(node, &mut file_scope);
                }
                true
            } else {
                false
            };
            if !is_parsed {
                let name =
                    run[0].text.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty()).nth(1);
                self.broken.extend(name.map(str::to_owned));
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
                let lexicon = node.names(Rule::name).swap_remove(1);
                let condition = expression(&node.get(Rule::guard));
                self.exclusions.push(ExclusionDefinition {
                    name: name(),
                    lexicon,
                    condition,
                    examples,
                });
            }
            Rule::correction => {
                self.corrections.push(CorrectionDefinition {
                    name: name(),
                    pattern: pattern(&node.get(Rule::pattern)),
                    tags: node.names(Rule::label),
                    examples,
                });
            }
            _ => {
                let said = node.get(Rule::verdict);
                let verdict = match said.find(Rule::crossed) {
                    Some(source) => Verdict::Takes(expression(&source)),
                    None if said.has(Rule::k_not) => Verdict::IsNot(said.names(Rule::label)),
                    None => Verdict::Is(said.names(Rule::label)),
                };
                let scope = node
                    .find(Rule::scope)
                    .map_or_else(|| file_scope.clone(), |scope| scope.names(Rule::name));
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

    /// A heading with one item a line under it. Returns whether the heading parsed.
    fn parse_list(
        &mut self,
        run: &[Line],
        sources: &Sources,
        diagnostics: &mut Diagnostics,
    ) -> bool {
        let heading = parse(Rule::list_heading, run[0].at, sources, diagnostics)
            .and_then(|mut nodes| nodes.pop());
        let (rule, items) = list_items(run);
        let items: Vec<Node> =
            items.filter_map(|item| parse(rule, item, sources, diagnostics)).flatten().collect();
        // The items are parsed even under a broken heading, so that their mistakes are shown too.
        let Some(heading) = heading else { return false };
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
            Rule::reading_line => {
                for item in &items {
                    if item.rule() == Rule::twin_reading {
                        self.twin_readings.push(
                            item.all(Rule::tag_list).map(|list| list.names(Rule::label)).collect(),
                        );
                    } else if heading.has(Rule::k_lemmas) {
                        self.lemmas.extend(readings(item));
                    } else {
                        self.readings.extend(readings(item));
                    }
                }
            }
            _ => {
                let lexicon = heading.get(Rule::name).name();
                self.variants.push((lexicon, items.iter().map(variation).collect()));
            }
        }
        true
    }
}

fn report_unknown_statement(line: &Line, diagnostics: &mut Diagnostics) {
    if line.text.starts_with(['/', '%', ';', '-']) {
        let comment = line.text.trim_start_matches(['/', '%', ';', '-', '*', ' ']);
        diagnostics.error(line.at, "a comment starts with `#`", format!("write: # {comment}"));
    } else {
        let word = line.text.split_whitespace().next().unwrap_or_default();
        let name = Name { text: word.to_owned(), at: line.at.part(0..word.len()) };
        diagnostics.unknown("statement", &name, STATEMENTS);
    }
}

fn subject(node: &Node) -> Subject {
    match node.find(Rule::unit) {
        Some(unit) => Subject::Unit(unit.unit()),
        None if node.has(Rule::k_phrase) => Subject::Phrase,
        None => Subject::Pair,
    }
}

pub fn example(node: &Node) -> Example {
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
    forms
        .into_iter()
        .map(|form| ReadingDefinition { form, lemma: lemma.clone(), tags: tags.clone() })
        .collect()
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
