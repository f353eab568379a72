//! A sample's units, and its tree as one block for each node, filed under the place where the node
//! splits.

use indexmap::IndexMap;

use super::findings::{Author, Draft, Finding, Section, plain, spelt_out};
use super::observe::{add_forbidding_rules, model_author};
use super::sample::Sample;
use crate::analysis::parser::Parser;
use crate::engine::Scan;
use crate::text::{Document, Locator, Span, Tree, TreeNode};

/// Tokens shown on each side of a split, and at each end of a node.
const AROUND_SPLIT: u32 = 6;
const AT_END: u32 = 4;

pub(super) fn observe(parser: &Parser, sample: &Sample, scan: &Scan) -> Vec<Section> {
    let document = &sample.document;
    if document.core(document.whole()).is_empty() {
        return Vec::new();
    }
    let parse = parser.analyse(document, None);
    let found = Laid::new(document, &parse.tree, &parse.unit_starts);
    let gold = sample.tree.as_ref().map(|(tree, starts)| Laid::new(document, tree, starts));
    vec![units(parser, scan, &found, gold.as_ref()), nodes(parser, &found, gold.as_ref())]
}

/// A tree over a document. Units are known by their words, so it does not matter which has the
/// marks between them.
struct Laid<'a> {
    document: &'a Document,
    units: Vec<Span>,
    /// By the first word of the right child.
    nodes: IndexMap<u32, &'a TreeNode>,
}

impl<'a> Laid<'a> {
    fn new(document: &'a Document, tree: &'a Tree, starts: &[u32]) -> Self {
        let ends = starts.iter().skip(1).copied().chain([document.whole().end]);
        let units: Vec<Span> = starts
            .iter()
            .zip(ends)
            .map(|(start, end)| document.core(Span::new(*start, end)))
            .collect();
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
fn units(parser: &Parser, scan: &Scan, found: &Laid, gold: Option<&Laid>) -> Section {
    let (document, model) = (found.document, &parser.boundaries);
    let mut draft = Draft::new(document);
    found.first_words().for_each(|word| draft.mark(word, None));
    gold.into_iter().flat_map(Laid::first_words).for_each(|word| draft.gold(word, None));
    for (token, decision) in (0..).zip(model.tag(scan)) {
        let rest = Span::new(token, (token + AT_END).min(document.whole().end));
        let word = Span::token(document.core(rest).start);
        if let Some(rule) = decision.rule.filter(|_| decision.class != 0) {
            draft.credit(word, &plain(document, word), &Author::new("rule", &rule.name));
        }
    }
    add_forbidding_rules(model, scan, &mut draft);
    draft.finish(Section::new("units", model_author(model.spec)))
}

fn nodes(parser: &Parser, found: &Laid, gold: Option<&Laid>) -> Section {
    let (document, spec) = (found.document, parser.relations.spec);
    let (program, relations) = (&spec.pack.program, &spec.pack.settings.relations);
    let mut section = Section::new("tree", model_author(spec));
    let (mut locator, mut repeats) = (Locator::new(&document.source), IndexMap::new());
    let gold_name = |node: &TreeNode| {
        let (relation, nuclearity) =
            spec.task.node_class(relations, &node.relation, node.nuclearity);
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
        let rule = node.and_then(|node| {
            program.rules.iter().find(|rule| node.rule.as_ref() == Some(&rule.name.text))
        });
        notes.extend(rule.map(|rule| Author::new("rule", &rule.name).credit()));
        let signals = node.into_iter().flat_map(|node| &node.signals);
        notes.extend(signals.map(|signal| {
            Author { kind: "entry", name: signal.entry.clone(), at: Default::default() }.credit()
        }));
        let block = |notes: Vec<String>| [place.clone()].into_iter().chain(notes).collect();
        let finding = Finding {
            line: locator.locate(document.source_bytes(Span::token(word))).line,
            lines: if node.is_some() { block(notes) } else { Vec::new() },
            gold: gold.map(|gold| block(gold.notes(word, gold_name))),
            authors: Vec::new(),
        };
        section.findings.insert(place, finding);
    }
    section
}
