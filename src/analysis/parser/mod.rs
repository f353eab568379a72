//! From text to an RST tree: units, then joins from the bottom up, each with its nuclearity and
//! relation.

mod given_units;
mod joining;
mod signals;

pub use given_units::read_units;
pub use joining::Join;

use super::connectives::Connectives;
use super::hits::{Finder, conllu_layer};
use crate::engine::Scan;
use crate::error::{Error, Result};
use crate::formats::speech::conllu::{self, Layer};
use crate::limits::TREE_TOKENS;
use crate::model::Model;
use crate::pack::{Learns, Pack};
use crate::text::{Document, Locator, Tree, TreeUnit, Unit};

pub struct Parser<'p> {
    pub pack: &'p Pack,
    pub boundaries: Model<'p>,
    pub joins: Model<'p>,
    pub relations: Model<'p>,
}

/// A tree, with what it was decided from.
pub struct Parse {
    pub tree: Tree,
    /// The first token of each unit.
    pub unit_starts: Vec<u32>,
    /// The pair that each node joins.
    pub joins: Vec<Join>,
}

impl<'p> Parser<'p> {
    /// Each step takes its model of this name, or its first.
    pub fn open(pack: &'p Pack, model: Option<&str>) -> Result<Self> {
        let open = |learns: Learns, name: &str| {
            let lacking =
                || Error::Call(format!("the pack cannot parse: it has no task that learns {name}"));
            Model::open(pack, pack.task_that_learns(learns).ok_or_else(lacking)?, model)
        };
        let relations = open(Learns::Relations, "relations")?;
        if !relations.classes[0].contains(' ') && relations.stacked.is_empty() {
            return Err(Error::Call("the model of relations gives no nuclearity: set `with_nuclearity: true`, or stack a task that learns it".into()));
        }
        Ok(Self {
            pack,
            boundaries: open(Learns::Boundaries, "boundaries")?,
            joins: open(Learns::Joins, "joins")?,
            relations,
        })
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

    /// The first token of each discourse unit.
    pub fn units(&self, scan: &Scan) -> Vec<u32> {
        let decisions = (0..).zip(self.boundaries.tag(scan));
        decisions
            .filter(|(token, decision)| *token == 0 || decision.class != 0)
            .map(|(token, _)| token)
            .collect()
    }

    /// The document as CoNLL-U, with the starts of its units and its connectives. No tree is built.
    pub fn to_conllu(
        &self,
        document: &Document,
        name: &str,
        unit_starts: Option<Vec<u32>>,
    ) -> Result<String> {
        let scan = Scan::new(&self.pack.program, document);
        let mut layers =
            vec![Layer::of_units(document, &unit_starts.unwrap_or_else(|| self.units(&scan)))];
        let connectives = self
            .pack
            .settings
            .relations
            .lexicon
            .as_ref()
            .map(|_| Connectives::open(self.pack))
            .transpose()?;
        layers.extend(
            connectives.as_ref().map(|finder| conllu_layer(finder, document, &finder.hits(&scan))),
        );
        Ok(conllu::write(&self.pack.program.language, document, name, &layers)?)
    }

    /// One tree over the whole document.
    pub fn parse(&self, document: &Document) -> Tree {
        self.analyse(document, None).tree
    }

    /// Parses over the given units, or else finds them first.
    pub fn analyse(&self, document: &Document, unit_starts: Option<Vec<u32>>) -> Parse {
        let mut scan = Scan::new(&self.pack.program, document);
        scan.unit_starts = unit_starts.unwrap_or_else(|| self.units(&scan));
        let (nodes, joins) = self.join_all(&scan).into_iter().unzip();
        let (units, unit_bytes) =
            tree_units(document, &scan.unit_starts).into_iter().unzip::<_, _, _, Vec<_>>();
        let mut tree = Tree { units, nodes };
        self.mark_signals(&scan, &unit_bytes, &mut tree);
        Parse { tree, unit_starts: scan.unit_starts, joins }
    }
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
