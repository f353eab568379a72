//! The nodes of a tree file, chosen by relation, signal or pattern.

use serde_json::json;

use super::node_class;
use crate::analysis::concordance::Concordance;
use crate::analysis::connectives::Connectives;
use crate::analysis::hits::{Hit, Value};
use crate::engine::Scan;
use crate::error::{Error, Result};
use crate::formats::speech::Source;
use crate::formats::trees::read_tree;
use crate::formats::trees::rs3::{ReadTree, Spacing};
use crate::model::Reader;
use crate::pack::Pack;
use crate::text::{Document, Nuclearity, Segmentation, Span, Tree, TreeNode};

/// A longer side is shown by this many tokens from each of its ends.
const SHOWN_TOKENS: u32 = 60;

/// The names of a node's values, for counting. Its signals stand for its headword.
pub const NODE_FIELDS: [&str; 4] = ["signals", "relation", "class", "nuclearity"];
pub const NODE_COLUMNS: [&str; 11] = [
    "file",
    "line",
    "relation",
    "class",
    "nuclearity",
    "signals",
    "first",
    "split",
    "last",
    "left",
    "right",
];

/// Which nodes of a tree are wanted. What is left empty lets all through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NodeFilter {
    /// A node has one of these as its relation, or as the pack's class for that.
    pub relations: Vec<String>,
    /// A node has one of these among its signals.
    pub signals: Vec<String>,
    /// A pattern of the rule language, which must match inside `within`.
    pub pattern: Option<String>,
    /// Where the pattern is looked for.
    pub within: NodePart,
}

/// A part of a node.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum NodePart {
    /// Anywhere in the node
    #[default]
    Node,
    /// Its left side
    Left,
    /// Its right side
    Right,
    /// A side that is a nucleus
    Nucleus,
    /// The side that is a satellite
    Satellite,
    /// The two units where its sides meet
    Seam,
}

impl NodePart {
    pub(crate) const ALL: [Self; 6] =
        [Self::Node, Self::Left, Self::Right, Self::Nucleus, Self::Satellite, Self::Seam];

    pub(crate) fn name(self) -> &'static str {
        ["node", "left", "right", "nucleus", "satellite", "seam"][self as usize]
    }

    fn spans(self, node: &TreeNode, units: &Segmentation) -> Vec<Span> {
        let [left, right] = sides(node, units);
        let [nucleus, satellite] = node.nuclearity.head_first([left, right]);
        match (self, node.nuclearity) {
            (Self::Node, _) => vec![Span::new(left.start, right.end)],
            (Self::Nucleus, Nuclearity::NN) => vec![left, right],
            (Self::Satellite, Nuclearity::NN) => Vec::new(),
            (Self::Left, _) => vec![left],
            (Self::Right, _) => vec![right],
            (Self::Nucleus, _) => vec![nucleus],
            (Self::Satellite, _) => vec![satellite],
            (Self::Seam, _) => {
                vec![Span::new(units.unit(node.split).start, units.unit(node.split + 1).end)]
            }
        }
    }
}

fn sides(node: &TreeNode, units: &Segmentation) -> [Span; 2] {
    [(node.first, node.split), (node.split + 1, node.last)]
        .map(|(first, last)| Span::new(units.unit(first).start, units.unit(last).end))
}

pub struct NodeFinder<'p> {
    pack: &'p Pack,
    filter: NodeFilter,
    pattern: Option<Concordance>,
    connectives: Option<Connectives<'p>>,
}

/// A file's tree, and those of its nodes that are wanted.
pub struct Nodes {
    pub document: Document,
    pub tree: Tree,
    /// How many places the reader had to mend or skip.
    pub repairs: usize,
    units: Segmentation,
    /// In the order of their seams.
    wanted: Vec<WantedNode>,
}

struct WantedNode {
    number: usize,
    class: String,
    signals: Vec<String>,
}

impl<'p> NodeFinder<'p> {
    /// `model` is that of the connectives.
    pub fn new(pack: &'p Pack, filter: &NodeFilter, model: Option<&str>) -> Result<Self> {
        if filter.pattern.is_none() && filter.within != NodePart::Node {
            return Err(Error::Call(
                "`within` says where a pattern stands, and there is none".into(),
            ));
        }
        let pattern =
            filter.pattern.as_ref().map(|text| Concordance::new(pack, text)).transpose()?;
        let mut connectives = None;
        if pack.settings.relations.lexicon.is_some() || model.is_some() {
            connectives = Some(Connectives::without_senses(pack, model)?);
        }
        let mut filter = filter.clone();
        for name in &mut filter.relations {
            *name = name.trim().to_lowercase();
        }
        for words in &mut filter.signals {
            *words = signal_key(pack, words);
        }
        Ok(Self { pack, filter, pattern, connectives })
    }

    pub fn find(&self, reader: &Reader, source: &Source) -> Result<Nodes> {
        let ReadTree { tree, repairs } = read_tree(&source.text, Spacing::Tidy)?;
        let (mut document, units) = reader.read_tree(&tree);
        source.describe(&mut document.speech);
        let mut scan = Scan::new(&self.pack.program, &document);
        scan.units = units.clone();

        let mut wanted = Vec::new();
        for (number, signals) in self.signals(&scan, &tree).into_iter().enumerate() {
            let (node, filter) = (&tree.nodes[number], &self.filter);
            let (class, _) = node_class(self.pack, node);
            let has_relation = filter.relations.is_empty()
                || filter.relations.contains(&class)
                || filter.relations.contains(&node.relation.to_lowercase());
            let has_signal = filter.signals.is_empty()
                || signals.iter().any(|own| filter.signals.contains(&signal_key(self.pack, own)));
            let has_match = |pattern: &Concordance| {
                let parts = filter.within.spans(node, &units);
                parts.into_iter().any(|part| !pattern.matcher.find_all(&scan, part).is_empty())
            };
            if has_relation && has_signal && self.pattern.as_ref().is_none_or(has_match) {
                wanted.push(WantedNode { number, class, signals });
            }
        }
        wanted.sort_by_key(|node| tree.nodes[node.number].split);
        drop(scan);
        Ok(Nodes { document, tree, repairs: repairs.len(), units, wanted })
    }

    /// For each node: the file's own signals if it marks any, or else the pack's connective.
    fn signals(&self, scan: &Scan, tree: &Tree) -> Vec<Vec<String>> {
        let is_marked =
            |node: &TreeNode| !node.signals.is_empty() || !node.other_signals.is_empty();
        let Some(connectives) =
            self.connectives.as_ref().filter(|_| !tree.nodes.iter().any(is_marked))
        else {
            let own = |node: &TreeNode| node.signals.iter().map(|own| own.entry.clone()).collect();
            return tree.nodes.iter().map(own).collect();
        };
        let found = connectives.signals(scan, tree, |signal, node| {
            let signalled = TreeNode::new(0, 0, 0, node.nuclearity, signal);
            node_class(self.pack, &signalled).0 == node_class(self.pack, node).0
        });
        let headword = |entry: usize| connectives.lexicon.entries[entry].headword.text.clone();
        found.into_iter().map(|hit| Vec::from_iter(hit.map(|hit| headword(hit.entry)))).collect()
    }
}

/// Case, commas and the pack's variants of spelling do not count.
fn signal_key(pack: &Pack, words: &str) -> String {
    let words =
        words.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let spelling = &pack.program.language.spelling;
    words.map(|word| spelling.spell(word).normal.to_string()).collect::<Vec<_>>().join(" ")
}

impl Nodes {
    /// With the values of [`NODE_FIELDS`].
    pub fn hits(&self) -> Vec<Hit<'_>> {
        let mut hits = Vec::new();
        for WantedNode { number, class, signals } in &self.wanted {
            let node = &self.tree.nodes[*number];
            let mut values = vec![Value::List(signals.iter().map(String::as_str).collect())];
            let names = [&node.relation, class, node.nuclearity.as_str()];
            values.extend(names.map(|name| Value::Text(name.into())));
            hits.push(Hit { parts: sides(node, &self.units).into(), label: None, values });
        }
        hits
    }

    /// With the values of [`NODE_COLUMNS`].
    pub fn rows(&self, file: &str) -> Vec<Vec<serde_json::Value>> {
        let mut rows = Vec::new();
        for WantedNode { number, class, signals } in &self.wanted {
            let node = &self.tree.nodes[*number];
            let mut row = vec![json!(file), json!(self.tree.units[node.split + 1].line)];
            row.extend([
                json!(node.relation),
                json!(class),
                json!(node.nuclearity),
                json!(signals),
            ]);
            row.extend([node.first, node.split, node.last].map(|unit| json!(unit)));
            row.extend(sides(node, &self.units).map(|side| json!(self.shown(side))));
            rows.push(row);
        }
        rows
    }

    fn shown(&self, side: Span) -> String {
        if side.len() <= 2 * SHOWN_TOKENS {
            return self.document.spoken(side).into_owned();
        }
        let start = self.document.spoken(Span::new(side.start, side.start + SHOWN_TOKENS));
        let end = self.document.spoken(Span::new(side.end - SHOWN_TOKENS, side.end));
        format!("{start} […] {end}")
    }
}
