//! What one of two compared packs finds in a text, and why.

use std::ops::Range;
use std::path::Path;

use super::corpus::Text;
use super::entries::Judge;
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parser;
use crate::authoring::explain::{Fate, Origin, Topic, contests, entries_behind};
use crate::engine::{Focus, Lexicon, Rule, Scan};
use crate::error::{Error, Result};
use crate::evaluate::parseval::Parseval;
use crate::evaluate::{Counts, score_tree};
use crate::model::{Reader, Spec};
use crate::pack::{Learns, PARSE, Pack};
use crate::syntax::{At, Verdict};
use crate::text::{Span, Unit};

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

/// A kind, a name and a place. Its line is counted only if it is shown.
type Author<'p> = (&'static str, &'p str, At);

pub(super) struct Item<'p> {
    pub span: Span,
    /// In the text, and so the same under both packs.
    pub bytes: Range<usize>,
    pub label: String,
    pub is_right: Option<bool>,
    author: Author<'p>,
}

pub(super) struct Reading<'p> {
    pub text: Text,
    pub items: Vec<Item<'p>>,
    pub counts: Option<Counts>,
    pub parseval: Option<Parseval>,
}

fn of_rule(rule: &Rule) -> Author<'_> {
    ("rule", &rule.name.text, rule.name.at)
}

fn of_model<'p>(spec: &Spec<'p>) -> Author<'p> {
    ("model", spec.name, spec.pack.place_of_model(spec.task_name, spec.name))
}

impl<'p> Side<'p> {
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        let (topic, job) = if pack.means_parser(task) {
            let parser = Parser::open(pack, model)?;
            (Topic::Model(parser.relations.spec), Job::Trees(Box::new(parser)))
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
        let parse = pack.task_that_learns(Learns::Relations).map(|_| PARSE);
        let marking = pack.marking_tasks().map(|(name, _)| name.as_str());
        marking.chain(pack.settings.relations.lexicon.as_deref()).chain(parse).collect()
    }

    fn of_entry(lexicon: &'p Lexicon, entry: usize) -> Author<'p> {
        ("entry", &lexicon.entries[entry].headword.text, lexicon.entries[entry].at)
    }

    pub fn read(&self, path: &Path, source: &str) -> Result<Reading<'p>> {
        let (pack, text) = (self.reader.pack, Text::read(&self.reader, &self.topic, path, source)?);
        let (gold, document) = (&text.gold, &text.gold.document);
        let mut scan = Scan::new(&pack.program, document);
        let (mut items, mut parseval) = (Vec::new(), None);
        let mut add = |span: Span, label: String, is_right, author| {
            items.extend((!span.is_empty()).then(|| Item {
                span,
                bytes: document.source_bytes(span),
                label,
                is_right,
                author,
            }));
        };
        match &self.job {
            Job::Marks(marker) => {
                let model = of_model(&marker.model.spec);
                for mark in marker.marks(&scan) {
                    let is_right = (text.is_marked && gold.is_judged(mark.span))
                        .then(|| gold.has_mark(mark.span, mark.label));
                    let entry = marker
                        .lexicon
                        .and_then(|own| Some(Self::of_entry(own, marker.entry(&scan, &mark)?)));
                    let author = mark.rule.map(of_rule).or(entry).unwrap_or(model);
                    add(mark.span, marker.label(&mark).to_owned(), is_right, author);
                }
            }
            Job::Lexicon(number) => {
                let (lexicon, judge) =
                    (&pack.program.lexicons[*number], Judge::new(pack, &text, *number));
                for hit in scan.hits(*number, document.whole()) {
                    let signals: Vec<&str> = lexicon.entries[hit.entry]
                        .signals
                        .iter()
                        .map(|each| each.text.as_str())
                        .collect();
                    add(
                        hit.span(),
                        signals.join(", "),
                        judge.is_right(&hit),
                        Self::of_entry(lexicon, hit.entry),
                    );
                }
            }
            Job::Trees(parser) => {
                let starts: Vec<_> = (0..)
                    .zip(parser.boundaries.tag(&scan))
                    .filter(|(token, made)| *token == 0 || made.class != 0)
                    .collect();
                let [cutter, relater] =
                    [&parser.boundaries, &parser.relations].map(|model| of_model(&model.spec));
                for (token, decision) in &starts {
                    let is_right = gold
                        .tree
                        .as_ref()
                        .map(|gold| gold.unit_starts.binary_search(token).is_ok());
                    add(
                        Span::token(*token),
                        "boundary".into(),
                        is_right,
                        decision.rule.map_or(cutter, of_rule),
                    );
                }
                scan.unit_starts = starts.iter().map(|(token, _)| *token).collect();
                let parse = parser.analyse(document, Some(scan.unit_starts.clone()));
                for (node, join) in parse.tree.nodes.iter().zip(&parse.joins) {
                    let focus = Focus::Pair(join.pair);
                    let rule = parser
                        .relations
                        .rules()
                        .find(|rule| node.rule.as_ref() == Some(&rule.name.text));
                    let entry = rule
                        .filter(|rule| matches!(rule.verdict, Verdict::Takes(_)))
                        .and_then(|rule| {
                            parser.relations.with_context(&scan, &focus, |context| {
                                entries_behind(rule, context).first().copied()
                            })
                        });
                    let entry = entry.map(|(lexicon, entry)| {
                        Self::of_entry(&pack.program.lexicons[lexicon], entry)
                    });
                    let author = entry.or(rule.map(of_rule)).unwrap_or(relater);
                    add(
                        focus.span(),
                        format!("{} {}", node.relation, node.nuclearity),
                        None,
                        author,
                    );
                }
                parseval =
                    gold.tree.as_ref().map(|gold| score_tree(parser, &gold.tree, parse.tree));
            }
        }
        let right = items.iter().filter(|item| item.is_right == Some(true)).count();
        let is_judged =
            text.is_marked || matches!(self.job, Job::Lexicon(_)) && gold.tree.is_some();
        let wanted = gold.tree.as_ref().map_or(gold.marks.len(), |gold| gold.tree.nodes.len());
        let counts = is_judged.then_some(Counts { wanted, found: items.len(), right });
        drop(scan);
        Ok(Reading { text, items, counts, parseval })
    }

    pub fn author(&self, item: &Item) -> Origin {
        self.origin(item.author)
    }

    fn origin(&self, (kind, name, at): Author) -> Origin {
        Origin { kind, name: name.to_owned(), position: self.reader.pack.sources.position(at) }
    }

    /// What keeps this pack from finding something in these bytes, if a rule or entry does.
    pub fn obstacle(&self, scan: &Scan<'_>, bytes: Range<usize>) -> Option<Origin> {
        let span = Some(scan.document.span_of_source(bytes)).filter(|span| !span.is_empty())?;
        match &self.job {
            Job::Marks(marker) => {
                let (model, focus) = (&marker.model, *marker.model.spec.foci(scan, span).first()?);
                let mut forbidding =
                    model.rules().filter(|rule| matches!(rule.verdict, Verdict::IsNot(_)));
                let rule = model.with_context(scan, &focus, |context| {
                    forbidding.find(|rule| rule.fires(context))
                });
                rule.map(|rule| self.origin(of_rule(rule)))
            }
            Job::Lexicon(number) => {
                let all =
                    contests(scan, *number, scan.document.enclosing(Unit::Sentence, span.start));
                let (hit, fate) = all.into_iter().find(|(hit, _)| hit.span() == span)?;
                let lexicon = &self.reader.pack.program.lexicons[*number];
                Some(self.origin(match fate {
                    Fate::Excluded(exclusion) => {
                        ("exclusion", &exclusion.name.text, exclusion.name.at)
                    }
                    Fate::Lost(winner) => Self::of_entry(lexicon, winner),
                    Fate::Refused(_) | Fate::Stands => Self::of_entry(lexicon, hit.entry),
                }))
            }
            Job::Trees(_) => None,
        }
    }

    pub fn scan<'a>(&'a self, reading: &'a Reading) -> Scan<'a> {
        Scan::new(&self.reader.pack.program, &reading.text.gold.document)
    }
}
