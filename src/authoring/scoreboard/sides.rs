//! What one of two compared packs finds in a text, and why.

use std::ops::Range;
use std::path::Path;

use super::corpus::Text;
use super::entries::Judge;
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parse;
use crate::analysis::parser::Parser;
use crate::analysis::treebank::parseval::Parseval;
use crate::authoring::explain::{Topic, entries_behind};
use crate::engine::Cause;
use crate::engine::Citation;
use crate::engine::Context;
use crate::engine::{Focus, Scan};
use crate::error::{Error, Result};
use crate::evaluate::{Counts, score_tree};
use crate::model::Reader;
use crate::pack::Class;
use crate::pack::{PARSE, Pack};
use crate::syntax::Verdict;
use crate::text::Span;

enum Job<'p> {
    Marks(Box<Marker<'p>>),
    Lexicon(usize),
    Trees(Box<Parser<'p>>),
}

pub(super) struct Side<'p> {
    reader: Reader<'p>,
    topic: Topic<'p>,
    job: Job<'p>,
}

pub(super) struct Item {
    pub span: Span,
    /// In the text, and so the same under both packs.
    pub bytes: Range<usize>,
    pub label: String,
    pub is_right: Option<bool>,
    pub cause: Cause,
}

pub(super) struct Reading {
    pub text: Text,
    pub items: Vec<Item>,
    pub counts: Option<Counts>,
    pub parseval: Option<Parseval>,
}

impl<'p> Side<'p> {
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        let (topic, job) = if pack.means_parser(task) {
            let parser = Parser::open(pack, model)?;
            (Topic::Model(parser.relation_spec()), Job::Trees(Box::new(parser)))
        } else {
            match Topic::find(pack, task, model)? {
                topic @ Topic::Lexicon(number) => (topic, Job::Lexicon(number)),
                topic if topic.is_parsing() => {
                    return Err(Error::Call(format!(
                        "`{task}` is a step of the parser: compare with --task {PARSE}"
                    )));
                }
                topic => (topic, Job::Marks(Box::new(Marker::open(pack, task, model)?))),
            }
        };
        Ok(Self { reader: Reader::new(pack)?, topic, job })
    }

    /// The tasks that are compared unless one is named.
    pub fn usual_tasks(pack: &'p Pack) -> Vec<&'p str> {
        let parse = pack.relations_task().map(|_| PARSE);
        let marking = pack.marking_tasks().map(|(name, _)| name.as_str());
        marking.chain(pack.settings.relations.lexicon.as_deref()).chain(parse).collect()
    }

    pub fn read(&self, path: &Path, source: &str) -> Result<Reading> {
        let text = Text::read(&self.reader, &self.topic, path, source)?;
        let gold = &text.gold;
        let (mut items, parseval) = match &self.job {
            Job::Marks(marker) => (marks(marker, &text), None),
            Job::Lexicon(number) => (matches(self.reader.pack, *number, &text), None),
            Job::Trees(parser) => {
                let parse = parser.parse(&gold.document, None);
                let items = decisions(parser.pack, &parse, &text);
                (items, gold.tree.as_ref().map(|gold| score_tree(parser, &gold.tree, parse.tree)))
            }
        };
        items.retain(|item| !item.span.is_empty());
        let right = items.iter().filter(|item| item.is_right == Some(true)).count();
        let is_judged =
            text.is_marked || matches!(self.job, Job::Lexicon(_)) && gold.tree.is_some();
        let wanted = gold.tree.as_ref().map_or(gold.marks.len(), |gold| gold.tree.nodes.len());
        let counts = is_judged.then_some(Counts { wanted, found: items.len(), right });
        Ok(Reading { text, items, counts, parseval })
    }

    pub fn cite(&self, cause: &Cause) -> Citation {
        cause.cited(&self.reader.pack.sources)
    }

    /// What keeps this pack from finding something in these bytes, if a rule or entry does.
    pub fn obstacle(&self, scan: &Scan<'_>, bytes: Range<usize>) -> Option<Citation> {
        let span = scan.document.span_of_source(bytes);
        if span.is_empty() {
            return None;
        }
        let cause = match &self.job {
            Job::Marks(marker) => marker.model.vetoes(scan, span).first()?.1.cause(),
            Job::Lexicon(number) => {
                let lexicon = &self.reader.pack.program.lexicons[*number];
                let contests = lexicon.contests(scan, span);
                lexicon.decider_of(contests.iter().find(|contest| contest.hit.span() == span)?)
            }
            Job::Trees(_) => return None,
        };
        Some(self.cite(&cause))
    }

    pub fn scan<'a>(&'a self, reading: &'a Reading) -> Scan<'a> {
        Scan::new(&self.reader.pack.program, &reading.text.gold.document)
    }
}

impl Item {
    fn new(text: &Text, span: Span, label: String, is_right: Option<bool>, cause: Cause) -> Self {
        Self { span, bytes: text.gold.document.source_bytes(span), label, is_right, cause }
    }
}

fn marks(marker: &Marker, text: &Text) -> Vec<Item> {
    let gold = &text.gold;
    let scan = Scan::new(&marker.model.spec.pack.program, &gold.document);
    let mut items = Vec::new();
    for mark in marker.marks(&scan) {
        let is_judged = text.is_marked && gold.is_judged(mark.span);
        let is_right = is_judged.then(|| gold.has_mark(mark.span, mark.label));
        let cause = match (mark.rule, marker.lexicon, marker.entry(&scan, &mark)) {
            (None, Some(lexicon), Some(entry)) => lexicon.entries[entry].cause(),
            (rule, ..) => marker.model.decider(rule).cause(),
        };
        items.push(Item::new(text, mark.span, marker.label(&mark).to_owned(), is_right, cause));
    }
    items
}

fn matches(pack: &Pack, lexicon: usize, text: &Text) -> Vec<Item> {
    let scan = Scan::new(&pack.program, &text.gold.document);
    let judge = Judge::new(pack, text, lexicon);
    let mut items = Vec::new();
    for hit in scan.hits(lexicon, scan.document.whole()) {
        let entry = pack.program.entry((lexicon, hit.entry));
        let signals: Vec<&str> = entry.signals.iter().map(|signal| signal.text.as_str()).collect();
        items.push(Item::new(
            text,
            hit.span(),
            signals.join(", "),
            judge.is_right(&hit),
            entry.cause(),
        ));
    }
    items
}

/// The start of each unit, and each node.
fn decisions(pack: &Pack, parse: &Parse, text: &Text) -> Vec<Item> {
    let mut items = Vec::new();
    for (&start, decider) in parse.units.starts().iter().zip(&parse.boundaries) {
        let is_right = text.gold.tree.as_ref().map(|gold| gold.units.starts_at(start));
        items.push(Item::new(
            text,
            Span::token(start),
            "boundary".into(),
            is_right,
            decider.cause(),
        ));
    }
    let mut scan = Scan::new(&pack.program, &text.gold.document);
    scan.units = parse.units.clone();
    for (node, join) in parse.tree.nodes.iter().zip(&parse.joins) {
        let focus = Focus::Pair(join.pair);
        let mut cause = join.decider.cause();
        // A rule that takes its label from an entry only passes it on.
        if let Some(rule) = join.decider.rule()
            && matches!(rule.verdict, Verdict::Takes(_))
            && let Some(entry) = entries_behind(rule, &Context::new(&scan, &focus)).first()
        {
            cause = pack.program.entry(*entry).cause();
        }
        let label = Class::of_relation(&node.relation, node.nuclearity).to_string();
        items.push(Item::new(text, focus.span(), label, None, cause));
    }
    items
}
