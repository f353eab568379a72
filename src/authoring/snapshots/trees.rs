//! A sample's units, and its tree as one block for each node, filed under the place where the node
//! splits.

use indexmap::IndexMap;

use super::findings::credit;
use super::findings::{Draft, Finding, Section, plain, spelt_out};
use super::observe::model_cause;
use super::sample::Sample;
use crate::analysis::parser::Parse;
use crate::analysis::parser::Parser;
use crate::engine::CauseKind;
use crate::engine::Scan;
use crate::text::Segmentation;
use crate::text::{Document, Locator, Span, Tree, TreeNode};

/// Tokens shown on each side of a split, and at each end of a node.
const AROUND_SPLIT: u32 = 6;
const AT_END: u32 = 4;

pub(super) fn observe(parser: &Parser, sample: &Sample, scan: &Scan) -> Vec<Section> {
    let document = &sample.document;
    if document.core(document.whole()).is_empty() {
        return Vec::new();
    }
    let parse = parser.parse(document, None);
    let found = PlacedTree::new(document, &parse.tree, &parse.units);
    let gold = sample.tree.as_ref().map(|(tree, units)| PlacedTree::new(document, tree, units));
    vec![units(parser, &parse, scan, &found, gold.as_ref()), nodes(parser, &found, gold.as_ref())]
}

/// A tree over a document. Units are known by their words, so it does not matter which has the
/// marks between them.
struct PlacedTree<'a> {
    document: &'a Document,
    units: Vec<Span>,
    /// By the first word of the right child.
    nodes: IndexMap<u32, &'a TreeNode>,
}

impl<'a> PlacedTree<'a> {
    fn new(document: &'a Document, tree: &'a Tree, units: &Segmentation) -> Self {
        let units: Vec<Span> = units.iter().map(|unit| document.core(unit)).collect();
        let nodes = tree.nodes.iter().map(|node| (units[node.split + 1].start, node)).collect();
        Self { document, units, nodes }
    }

    fn first_words(&self) -> impl Iterator<Item = Span> {
        self.units.iter().filter(|unit| !unit.is_empty()).map(|unit| Span::token(unit.start))
    }

    /// The relation and the extent of the node that splits before a word.
    fn notes(&self, word: u32, name: impl Fn(&TreeNode) -> String) -> Vec<String> {
        let Some(node) = self.nodes.get(&word) else { return Vec::new() };
        let (first, last) = (self.units[node.first], self.units[node.last]);
        let opening =
            plain(self.document, Span::new(first.start, (first.start + AT_END).min(first.end)));
        let closing = plain(
            self.document,
            Span::new(last.end.saturating_sub(AT_END).max(last.start), last.end),
        );
        vec![name(node), format!("from “{opening}” to “{closing}”")]
    }
}

/// Marks the first word of each unit.
fn units(
    parser: &Parser,
    parse: &Parse,
    scan: &Scan,
    found: &PlacedTree,
    gold: Option<&PlacedTree>,
) -> Section {
    let document = found.document;
    let mut draft = Draft::new(document);
    for word in found.first_words() {
        draft.mark(word, None);
    }
    for word in gold.into_iter().flat_map(PlacedTree::first_words) {
        draft.gold(word, None);
    }
    for (&start, decider) in parse.units.starts().iter().zip(&parse.boundaries) {
        if let Some(rule) = decider.rule() {
            let opening = Span::new(start, (start + AT_END).min(document.whole().end));
            let word = Span::token(document.core(opening).start);
            draft.credit(word, &plain(document, word), &rule.cause());
        }
    }
    for (span, rule) in parser.unit_vetoes(scan) {
        draft.add_cause(span, &rule.cause());
    }
    draft.finish(Section::new("units", model_cause(parser.unit_spec())))
}

fn nodes(parser: &Parser, found: &PlacedTree, gold: Option<&PlacedTree>) -> Section {
    let (document, spec) = (found.document, parser.relation_spec());
    let mut section = Section::new("tree", model_cause(spec));
    let (mut locator, mut repeats) = (Locator::new(&document.source), IndexMap::new());
    let gold_name = |node: &TreeNode| {
        let (relation, nuclearity) = spec.node_class(node);
        format!("{relation} {nuclearity}")
    };
    // Every token has its place, so that a node which has gone is still set against the gold.
    for word in document.whole().indices() {
        let before = spelt_out(document, Span::new(word.saturating_sub(AROUND_SPLIT), word)).0;
        let after =
            spelt_out(document, Span::new(word, (word + AROUND_SPLIT).min(document.whole().end))).0;
        let mut place = format!("… {before} ‖ {after} …");
        place += &Section::repeat_mark(&mut repeats, &place);
        let node = found.nodes.get(&word);
        let mut notes = found.notes(word, |node| format!("{} {}", node.relation, node.nuclearity));
        if let Some(node) = node {
            notes.extend(node.rule.iter().map(|rule| credit(CauseKind::Rule, rule)));
            notes.extend(node.signals.iter().map(|signal| credit(CauseKind::Entry, &signal.entry)));
        }
        let block = |notes: Vec<String>| [place.clone()].into_iter().chain(notes).collect();
        let finding = Finding {
            line: locator.locate(document.source_bytes(Span::token(word))).line,
            lines: if node.is_some() { block(notes) } else { Vec::new() },
            gold: gold.map(|gold| block(gold.notes(word, gold_name))),
            causes: Vec::new(),
        };
        section.findings.insert(place, finding);
    }
    section
}
