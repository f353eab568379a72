//! Writes a group for each node, so that no nucleus has two satellites and every reader finds the
//! same nodes. Only the nodes that a treebank had as one share a group.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::signals::{DISCOURSE_MARKER, TokenNumbers};
use super::{MULTINUC, RST, SPAN};
use crate::formats::one_line::{one_line, relation_name, unit_line};
use crate::text::{Nuclearity, Subtree, Tree};

pub fn write_rs3(tree: &Tree, out: &mut String) -> fmt::Result {
    Rs3Body::new(tree).write(false, out)
}

/// As [`write_rs3`], with connectives as signals.
pub fn write_rs4(tree: &Tree, out: &mut String) -> fmt::Result {
    Rs3Body::new(tree).write(true, out)
}

/// A segment or group. Its id is its index plus one; units come first, then nodes, then wrappers.
#[derive(Clone, Copy, Default)]
struct BodyElement {
    multinuclear: bool,
    parent: Option<usize>,
    /// The node whose relation names the link to the parent; `None` for a span link.
    relation: Option<usize>,
    /// It is an inner node, whose nuclei hang from the group above.
    is_left_out: bool,
}

struct Rs3Body<'a> {
    tree: &'a Tree,
    rows: Vec<BodyElement>,
    /// For each node, its relation's name, ready for an attribute.
    names: Vec<String>,
    /// For each node, the row that carries its signals.
    dependents: Vec<usize>,
    header: BTreeSet<(String, &'static str)>,
}

impl<'a> Rs3Body<'a> {
    fn new(tree: &'a Tree) -> Self {
        let mut names = Vec::with_capacity(tree.nodes.len());
        let mut header = BTreeSet::new();
        for node in &tree.nodes {
            let name = attribute(&relation_name(node));
            header.insert((
                name.clone(),
                if node.nuclearity == Nuclearity::NN { MULTINUC } else { RST },
            ));
            names.push(name);
        }
        // Editors want a relation of each type. One named after its type stands in.
        for kind in [MULTINUC, RST] {
            if !header.iter().any(|declared| declared.1 == kind) {
                header.insert((kind.to_owned(), kind));
            }
        }

        let row_of = |subtree| match subtree {
            Subtree::Unit(unit) => unit,
            Subtree::Node(node) => tree.units.len() + node,
        };
        let mut rows = vec![BodyElement::default(); tree.units.len() + tree.nodes.len()];
        let mut dependents = Vec::with_capacity(tree.nodes.len());
        let links = tree.links();
        let is_inner = tree.inner_nodes(&links);
        let mut groups = Vec::from_iter(tree.units.len()..rows.len());
        for (index, [_, right]) in links.children.iter().enumerate().rev() {
            if let Subtree::Node(right) = *right
                && is_inner[right]
            {
                groups[right] = groups[index];
                rows[tree.units.len() + right].is_left_out = true;
            }
        }
        for (index, (node, children)) in tree.nodes.iter().zip(&links.children).enumerate() {
            let group = groups[index];
            let [mut head, dependent] = node.nuclearity.head_first(children.map(row_of));
            dependents.push(match children[1] {
                Subtree::Node(right) if is_inner[right] => row_of(links.children[right][0]),
                _ => dependent,
            });
            rows[dependent].relation = Some(index);
            if node.nuclearity == Nuclearity::NN {
                rows[group].multinuclear = true;
                rows[head].relation = Some(index);
                rows[dependent].parent = Some(group);
            } else {
                // Under a multinuclear group, a name of both types would read as one more nucleus.
                if rows[head].multinuclear && header.contains(&(names[index].clone(), MULTINUC)) {
                    rows[head].parent = Some(rows.len());
                    head = rows.len();
                    rows.push(BodyElement::default());
                }
                rows[dependent].parent = Some(head);
            }
            rows[head].parent = Some(group);
        }
        Self { tree, rows, names, dependents, header }
    }

    fn write(&self, with_signals: bool, out: &mut String) -> fmt::Result {
        out.push_str("<rst>\n\t<header>\n\t\t<relations>\n");
        for (name, kind) in &self.header {
            writeln!(out, "\t\t\t<rel name=\"{name}\" type=\"{kind}\"/>")?;
        }
        out.push_str("\t\t</relations>\n");
        if with_signals {
            self.write_signal_types(out)?;
        }
        out.push_str("\t</header>\n\t<body>\n");
        for (index, row) in self.rows.iter().enumerate().filter(|(_, row)| !row.is_left_out) {
            let unit = self.tree.units.get(index);
            let id = index + 1;
            match unit {
                Some(_) => write!(out, "\t\t<segment id=\"{id}\"")?,
                None => write!(
                    out,
                    "\t\t<group id=\"{id}\" type=\"{}\"",
                    if row.multinuclear { MULTINUC } else { SPAN }
                )?,
            }
            if let Some(parent) = row.parent {
                let name = row.relation.map_or(SPAN, |node| &self.names[node]);
                write!(out, " parent=\"{}\" relname=\"{name}\"", parent + 1)?;
            }
            match unit {
                Some(unit) => writeln!(out, ">{}</segment>", encode_text(&unit_line(unit)))?,
                None => out.push_str("/>\n"),
            }
        }
        if with_signals {
            self.write_signals(out)?;
        }
        out.write_str("\t</body>\n</rst>\n")
    }

    fn write_signal_types(&self, out: &mut String) -> fmt::Result {
        let mut types = BTreeMap::from([(DISCOURSE_MARKER, BTreeSet::from([DISCOURSE_MARKER]))]);
        for signal in self.tree.nodes.iter().flat_map(|node| &node.other_signals) {
            types.entry(&signal.kind).or_default().insert(&signal.subtype);
        }
        out.push_str("\t\t<sigtypes>\n");
        for (kind, subtypes) in types {
            let (kind, subtypes) =
                (attribute(kind), attribute(&Vec::from_iter(subtypes).join(";")));
            writeln!(out, "\t\t\t<sig type=\"{kind}\" subtypes=\"{subtypes}\"/>")?;
        }
        out.write_str("\t\t</sigtypes>\n")
    }

    fn write_signals(&self, out: &mut String) -> fmt::Result {
        let numbers = TokenNumbers::new(&self.tree.units);
        out.push_str("\t\t<signals>\n");
        for (node, row) in self.tree.nodes.iter().zip(&self.dependents) {
            let mut signals = Vec::new();
            for signal in &node.signals {
                signals.push(([DISCOURSE_MARKER; 2], numbers.of(&signal.parts)));
            }
            signals.retain(|(_, tokens)| !tokens.is_empty());
            for signal in &node.other_signals {
                signals.push(([&signal.kind, &signal.subtype], numbers.of(&signal.parts)));
            }
            for (names, tokens) in signals {
                let tokens = tokens.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
                let (source, [kind, subtype]) = (row + 1, names.map(attribute));
                writeln!(
                    out,
                    "\t\t\t<signal source=\"{source}\" type=\"{kind}\" subtype=\"{subtype}\" \
                     tokens=\"{tokens}\"/>"
                )?;
            }
        }
        out.write_str("\t\t</signals>\n")
    }
}

fn attribute(text: &str) -> String {
    encode_double_quoted_attribute(&one_line(text)).into_owned()
}
