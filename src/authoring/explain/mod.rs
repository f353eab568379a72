//! The reasons for the decisions at one place in a text.

mod decision;
mod key;
mod lexicon;
mod marks;
mod named;
mod network;
mod report;
mod summary;
mod target;
mod weighing;

pub use decision::entries_behind;
pub use lexicon::words_of;
pub use report::{Clause, Explanation, Finding, Score, Trial};
pub use summary::as_pattern;
pub use target::{Target, typed_text};

use self::decision::DecisionExplainer;
use self::named::{Named, pattern_findings};
use crate::analysis::connectives::{Connectives, EVERY_MATCH};
use crate::analysis::parser::Parser;
use crate::engine::Citation;
use crate::engine::{EntryId, NamedPattern, Scan};
use crate::error::{Error, Result};
use crate::formats::speech::layout::Layout;
use crate::model::{Model, Reader, Spec};
use crate::pack::GoldKind;
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::text::Segmentation;
use crate::text::{Document, Span};

/// A longer stretch is shown by its two ends.
const SHOWN_TOKENS: u32 = 24;

#[derive(Debug, Clone, Default)]
pub struct Question<'a> {
    /// A task, `connectives`, or a lexicon. With none: the named rule's, or else the first marks
    /// and the connectives.
    pub task: Option<&'a str>,
    pub model: Option<&'a str>,
    /// A rule, exclusion, correction, pattern or lexicon entry, to report on even if it did not
    /// fire.
    pub rule: Option<&'a str>,
    pub target: Target,
    /// Narrows the target to these words.
    pub words: Option<&'a str>,
}

/// What a `--task` can name.
#[derive(Clone, Copy)]
pub enum Topic<'p> {
    Model(Spec<'p>),
    Lexicon(usize),
    Pattern(&'p NamedPattern),
}

impl<'p> Topic<'p> {
    pub fn find(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        match pack.program.lexicon_number(task) {
            _ if pack.tasks.get(task).is_some_and(|task| task.experiment) => Err(Error::Call(
                format!("`{task}` is an experiment, and stores no model: run `ritor eval {task}`"),
            )),
            _ if pack.network_task() == Some(task) => Err(Error::Call(format!(
                "`{task}` decides through the parser's steps: name one of those"
            ))),
            Some(number) if pack.connectives_task() == Some(task) && model == Some(EVERY_MATCH) => {
                Ok(Self::Lexicon(number))
            }
            _ if pack.tasks.contains_key(task) => Spec::find(pack, task, model).map(Self::Model),
            Some(number) => Ok(Self::Lexicon(number)),
            None if task == "connectives" => {
                Ok(Self::Lexicon(Connectives::lexicon_of(pack)?.number))
            }
            None => {
                let tasks = pack
                    .tasks
                    .iter()
                    .filter(|(_, task)| !task.experiment)
                    .map(|(name, _)| name.as_str());
                Err(Error::unknown("task", task, tasks.chain(["connectives"])))
            }
        }
    }

    /// The pack's first task that marks text, and its connectives. A model that only the parser has
    /// stands for relations.
    pub fn usual(pack: &'p Pack, model: Option<&str>) -> Result<Vec<Self>> {
        let first_marking = pack.marking_tasks().next().map(|(name, _)| name.as_str());
        let marks = match first_marking.map(|task| Self::find(pack, task, model)).transpose() {
            Ok(marks) => marks,
            Err(error) => {
                let relations =
                    pack.relations_task().and_then(|task| Self::find(pack, task, model).ok());
                Some(relations.ok_or(error)?)
            }
        };
        let connectives = match Connectives::lexicon_of(pack) {
            Ok(lexicon) if pack.connectives_task().is_some() => {
                Some(Self::find(pack, &lexicon.name, model.filter(|name| *name == EVERY_MATCH))?)
            }
            Ok(lexicon) => Some(Self::Lexicon(lexicon.number)),
            Err(_) => None,
        };
        Ok(marks.into_iter().chain(connectives).collect())
    }

    pub fn name(&self, pack: &'p Pack) -> &'p str {
        match self {
            Self::Model(spec) => spec.task_name,
            Self::Lexicon(number) => &pack.program.lexicons[*number].name,
            Self::Pattern(pattern) => &pattern.name.text,
        }
    }

    /// Whether it is a step of the parser, which reads every text as prose.
    pub fn is_parsing(&self) -> bool {
        matches!(self, Self::Model(spec) if spec.task.gold_kind() == GoldKind::Trees)
    }
}

pub fn explain(pack: &Pack, text: String, question: &Question) -> Result<Explanation> {
    let mut topics = match question.task {
        Some(task) => vec![Topic::find(pack, task, question.model)?],
        None if question.rule.is_some() => Vec::new(),
        None => Topic::usual(pack, question.model)?,
    };
    let lexicon = pack
        .program
        .lexicon_number(question.task.or(pack.settings.relations.lexicon.as_deref()).unwrap_or(""));
    let named = question.rule.map(|name| Named::find(pack, name, lexicon)).transpose()?;
    if let Some((named, name)) = named.as_ref().zip(question.rule) {
        topics = vec![match named {
            Named::Pattern(pattern) => Topic::Pattern(pattern),
            Named::Exclusion(lexicon, _) | Named::Entries(lexicon, _) => Topic::Lexicon(*lexicon),
            _ => Topic::Model(named.model(pack, name, question.task, question.model)?),
        }];
    }
    // A connective is first a match, which a condition or an exclusion may have stopped.
    let is_judging = |topic: &Topic| matches!(topic, Topic::Model(spec) if Some(spec.task_name) == pack.connectives_task());
    if let Some(at) = topics.iter().position(is_judging) {
        topics.insert(at, Topic::Lexicon(Connectives::lexicon_of(pack)?.number));
    }
    let layout = if topics.iter().any(Topic::is_parsing) { Layout::Prose } else { Layout::Auto };
    let document = Reader::new(pack)?.read(text, layout)?;
    let selection = question.target.select(pack, &document, question.words)?;
    let node = if let Target::Node(node) = question.target { Some(node) } else { None };
    let mut scan = Scan::new(&pack.program, &document);
    let (mut explanation, mut shown) =
        (Explanation::default(), document.sentences_around(selection.span));
    for topic in topics {
        let findings = match topic {
            Topic::Pattern(pattern) => pattern_findings(pack, &scan, pattern, selection.span),
            Topic::Lexicon(number) => {
                lexicon::findings(pack, &scan, number, selection.span, named.as_ref())
            }
            Topic::Model(spec) => {
                let model = Model::open(pack, spec.task_name, Some(spec.name))?;
                let mut parse = None;
                if topic.is_parsing() && spec.subject() == Subject::Pair {
                    parse = Some(parser_for(&spec)?.parse(&document, None));
                }
                let mut units = parse.as_ref().map(|parse| parse.units.clone()).unwrap_or_default();
                scan.units = units.clone();
                if let Some(join) = parse.as_ref().and_then(|parse| parse.joins.get(node?)) {
                    let seam = join.pair.right.span.start;
                    shown = document.sentences_around(Span::new(
                        seam.saturating_sub(1),
                        join.pair.right.span.end.min(seam + 1),
                    ));
                }
                let explainer =
                    DecisionExplainer { model: &model, scan: &scan, named: named.as_ref() };
                let mut findings = match &parse {
                    Some(parse) => explainer.nodes(parse, &selection, node),
                    None if spec.subject() == Subject::TOKEN => explainer.tokens(&selection),
                    None => explainer.units(selection.span),
                };
                if spec.task.marks_text() && spec.subject() != Subject::TOKEN {
                    marks::settle(spec, &scan, &selection, &mut findings)?;
                    // The model's finding says all that the standing match does.
                    explanation.findings.retain(|matched| {
                        let is_judged = |own: &Finding| own.span.start == matched.span.start;
                        !(matched.task == spec.task_name
                            && matched.found
                            && findings.iter().any(is_judged))
                    });
                }
                for finding in &mut findings {
                    summary::of_decision(&model, &document, finding);
                    if question.model.is_none()
                        && spec.task.models.get_index_of(spec.name) != Some(0)
                    {
                        finding.summary.insert(0, format!(
                            "The usual model does not heed that rule, so this is the model `{}`.",
                            spec.name
                        ));
                    }
                }
                if spec.task.is_segmenter() {
                    let starts_unit = |token: &u32| *token == 0 || scan.tag(*token) != Some(0);
                    units = Segmentation::new(
                        document.whole().indices().filter(starts_unit).collect(),
                        &document,
                    );
                }
                let units = units.iter().filter(|unit| unit.overlaps(shown));
                explanation.units = units.map(|unit| document.spoken(unit).into_owned()).collect();
                findings
            }
        };
        explanation.findings.extend(findings);
    }
    if selection.is_exact {
        let asked = document.core(selection.span);
        explanation.findings.sort_by_key(|finding| (finding.rank(), finding.span != asked));
    }
    for finding in &mut explanation.findings {
        finding.source = document.source_bytes(finding.span);
    }
    explanation.key = key::of(&explanation.findings);
    explanation.clauses = report::clauses(&scan, shown);
    Ok(explanation)
}

/// The parser whose steps have this model's name, or else the usual one.
pub fn parser_for<'p>(spec: &Spec<'p>) -> Result<Parser<'p>> {
    Parser::open(spec.pack, Some(spec.name)).or_else(|_| Parser::open(spec.pack, None))
}

/// A span's words on one line, without the middle of a long one.
pub fn shortened(document: &Document, span: Span) -> String {
    let half = SHOWN_TOKENS / 2;
    if span.len() <= SHOWN_TOKENS {
        return document.spoken(span).into_owned();
    }
    words_of(
        document,
        &[Span::new(span.start, span.start + half), Span::new(span.end - half, span.end)],
    )
}

pub fn cite_entries(pack: &Pack, entries: &[EntryId]) -> Vec<Citation> {
    entries.iter().map(|entry| pack.program.entry(*entry).cause().cited(&pack.sources)).collect()
}
