//! From text to an RST tree: units, then the nodes over them, each with its nuclearity and relation.

mod confidence;
mod given_units;
mod joining;
mod signals;
mod splitting;

pub use given_units::read_for_parsing;

use super::connectives::Connectives;
use super::hits::{Finder, conllu_layer};
use crate::engine::{Pair, Rule, Scan};
use crate::error::{Error, Result};
use crate::formats::speech::conllu::{self, Layer};
use crate::limits::TREE_TOKENS;
use crate::model::{Decider, Decision, Model, Spec};
use crate::pack::Pack;
use crate::text::{Document, Locator, Segmentation, Span, Tree, TreeUnit, Unit};

/// How it arrives at a tree is its own affair. Whatever shows or scores a parse reads the
/// [`Parse`].
pub struct Parser<'p> {
    pub pack: &'p Pack,
    boundaries: Model<'p>,
    joins: Model<'p>,
    relations: Model<'p>,
    connectives: Option<Connectives<'p>>,
}

/// A tree, with its decisions.
pub struct Parse<'p> {
    pub tree: Tree,
    pub units: Segmentation,
    /// What made each unit start. Empty if the units were given.
    pub boundaries: Vec<Decider<'p>>,
    /// The probability of each of those starts.
    boundary_scores: Vec<f32>,
    /// One for each node.
    pub joins: Vec<Join<'p>>,
}

#[derive(Clone, Copy)]
pub struct Join<'p> {
    pub pair: Pair,
    /// What gave the node its relation.
    pub decider: Decider<'p>,
    /// The probability that its span is a node, and then of its relation.
    pub span_score: f32,
    relation_score: f32,
}

impl<'p> Parser<'p> {
    /// Each step takes its model of this name, or its first.
    pub fn open(pack: &'p Pack, model: Option<&str>) -> Result<Self> {
        let open = |task: Option<&str>, learns: &str| match task {
            Some(task) => Model::open(pack, task, model),
            None => Err(Error::Call(format!(
                "the pack cannot parse: it has no task that learns {learns}"
            ))),
        };
        let relations = open(pack.relations_task(), "relations")?;
        Self::of_steps([
            open(pack.boundaries_task(), "boundaries")?,
            open(pack.joins_task(), "joins")?,
            relations,
        ])
    }

    pub fn of_steps([boundaries, joins, relations]: [Model<'p>; 3]) -> Result<Self> {
        let pack = relations.spec.pack;
        if relations.classes[0].nuclearity().is_none() && relations.stacked.is_empty() {
            return Err(Error::Call(
                "the model of relations gives no nuclearity: set `with_nuclearity: true`, or \
                 stack a task that learns it"
                    .into(),
            ));
        }

        let mut connectives = None;
        if pack.settings.relations.lexicon.is_some() {
            connectives = Some(Connectives::without_senses(pack, None)?);
        }
        Ok(Self { pack, boundaries, joins, relations, connectives })
    }

    /// Whether a pack has all the tasks that a parser needs.
    pub fn is_in(pack: &Pack) -> bool {
        [pack.boundaries_task(), pack.joins_task(), pack.relations_task()]
            .iter()
            .all(Option::is_some)
    }

    /// The recipe by which it finds units.
    pub fn unit_spec(&self) -> Spec<'p> {
        self.boundaries.spec
    }

    /// The recipe by which it names relations, and whose classes its trees are in.
    pub fn relation_spec(&self) -> Spec<'p> {
        self.relations.spec
    }

    /// Refuses a document that cannot have a tree, or whose tree would be past the limit.
    pub fn admit(document: &Document) -> Result<()> {
        match document.whole().len() {
            0 => Err(Error::Input("there is no text to parse".into())),
            1..=TREE_TOKENS => Ok(()),
            tokens => Err(Error::Input(format!(
                "it has {tokens} tokens, and the limit for one tree is {TREE_TOKENS}; split it"
            ))),
        }
    }

    /// The discourse units, and the decision that made each start.
    fn segment(&self, scan: &Scan) -> (Segmentation, Vec<Decision<'p>>) {
        let (mut starts, mut decisions) = (Vec::new(), Vec::new());
        for (token, decision) in (0..).zip(self.boundaries.tag(scan)) {
            if decision.class != 0 {
                starts.push(token);
                decisions.push(decision);
            } else if token == 0 {
                starts.push(token);
                decisions.push(Decision { score: 1.0, rule: None, ..decision });
            }
        }
        drop_wordless_units(scan.document, &mut starts, &mut decisions);
        (Segmentation::new(starts, scan.document), decisions)
    }

    /// The tokens at which a rule forbids a unit to start.
    pub fn unit_vetoes(&self, scan: &Scan) -> Vec<(Span, &'p Rule)> {
        // Rules may read the tags that earlier tokens were given.
        self.boundaries.tag(scan);
        self.boundaries.vetoes(scan, scan.document.whole())
    }

    /// The document as CoNLL-U, with the starts of its units and its connectives. No tree is built.
    pub fn to_conllu(
        &self,
        document: &Document,
        name: &str,
        units: Option<Segmentation>,
    ) -> Result<String> {
        let scan = Scan::new(&self.pack.program, document);
        let units = units.unwrap_or_else(|| self.segment(&scan).0);
        let mut layers = vec![Layer::of_units(document, units.starts())];
        if let Some(connectives) = &self.connectives {
            layers.push(conllu_layer(connectives, document, &connectives.places(&scan)));
        }
        Ok(conllu::write(&self.pack.program.language, document, name, &layers)?)
    }

    /// One tree over the whole document. Its units are found first, unless they are given.
    pub fn parse(&self, document: &Document, units: Option<Segmentation>) -> Parse<'p> {
        let mut scan = Scan::new(&self.pack.program, document);
        let (units, starts) = match units {
            Some(given) => (given, Vec::new()),
            None => self.segment(&scan),
        };
        scan.units = units;
        let (nodes, joins) = self.join_all(&scan).into_iter().unzip();
        let (units, unit_bytes): (_, Vec<usize>) =
            tree_units(document, scan.units.starts()).into_iter().unzip();
        let mut tree = Tree { units, nodes };
        self.mark_signals(&scan, &unit_bytes, &mut tree);
        let boundaries = starts.iter().map(|start| self.boundaries.decider(start.rule)).collect();
        let boundary_scores = starts.iter().map(|start| start.score).collect();
        let mut parse = Parse { tree, units: scan.units, boundaries, boundary_scores, joins };
        if let Some(calibration) = self.relations.node_calibration() {
            parse.calibrate(calibration);
        }
        parse
    }
}

/// A model may cut a dash or a bracket off on both sides. It then joins the words after it in its
/// paragraph, or else those before it. A start that a rule has set stays.
fn drop_wordless_units(document: &Document, starts: &mut Vec<u32>, decisions: &mut Vec<Decision>) {
    let units = Segmentation::new(std::mem::take(starts), document);
    let mut is_kept = vec![true; units.count()];
    let may_go = |number: usize| {
        number < units.count() && decisions[number].rule.is_none() && {
            let start = units.unit(number).start;
            document.enclosing(Unit::Turn, start).start < start
        }
    };
    for (number, unit) in units.iter().enumerate() {
        if document.word_count(unit) == 0
            && let Some(dropped) = [number + 1, number].into_iter().find(|own| may_go(*own))
        {
            is_kept[dropped] = false;
        }
    }
    let kept = (0..units.count()).filter(|number| is_kept[*number]);
    (*starts, *decisions) =
        kept.map(|number| (units.unit(number).start, decisions[number])).unzip();
}

/// Each unit, and where its text starts in the speech. A unit runs up to the next, so no character
/// is lost.
fn tree_units(document: &Document, starts: &[u32]) -> Vec<(TreeUnit, usize)> {
    let speech = &document.speech;
    let byte_of =
        |unit: usize| match starts.get(unit).filter(|start| **start < document.whole().end) {
            Some(_) if unit == 0 => 0,
            Some(start) => document.token(*start).start as usize,
            None => speech.text.len(),
        };
    let mut locator = Locator::new(&document.source);
    let unit = |(index, start): (usize, &u32)| {
        let whole = &speech.text[byte_of(index)..byte_of(index + 1)];
        let (text, from) = (whole.trim(), byte_of(index + 1) - whole.trim_start().len());
        let place = locator.locate(speech.source_range(from..from + text.len()));
        let opens_paragraph =
            *start < document.whole().end && document.enclosing(Unit::Turn, *start).start == *start;
        (
            TreeUnit {
                text: text.to_owned(),
                opens_paragraph,
                line: place.line,
                chars: place.chars,
            },
            from,
        )
    };
    starts.iter().enumerate().map(unit).collect()
}
