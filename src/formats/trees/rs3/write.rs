//! Writes a group for each node, so that no nucleus has two satellites and every reader finds the
//! same nodes.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::signals::{DISCOURSE_MARKER, TokenNumbers};
use super::{MULTINUC, RST, SPAN};
use crate::formats::one_line::{relation_name, unit_line};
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
            let name = encode_double_quoted_attribute(&relation_name(node)).into_owned();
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
        for (index, (node, children)) in tree.nodes.iter().zip(tree.links().children).enumerate() {
            let group = row_of(Subtree::Node(index));
            let [mut head, dependent] = node.nuclearity.head_first(children.map(row_of));
            dependents.push(dependent);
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
            let dm = DISCOURSE_MARKER;
            writeln!(
                out,
                "\t\t<sigtypes>\n\t\t\t<sig type=\"{dm}\" subtypes=\"{dm}\"/>\n\t\t</sigtypes>"
            )?;
        }
        out.push_str("\t</header>\n\t<body>\n");
        for (index, row) in self.rows.iter().enumerate() {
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

    fn write_signals(&self, out: &mut String) -> fmt::Result {
        let numbers = TokenNumbers::new(&self.tree.units);
        out.push_str("\t\t<signals>\n");
        for (node, row) in self.tree.nodes.iter().zip(&self.dependents) {
            for signal in &node.signals {
                let tokens = numbers.of(signal);
                if tokens.is_empty() {
                    continue;
                }
                let tokens = tokens.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
                let (source, dm) = (row + 1, DISCOURSE_MARKER);
                writeln!(
                    out,
                    "\t\t\t<signal source=\"{source}\" type=\"{dm}\" subtype=\"{dm}\" \
                     tokens=\"{tokens}\"/>"
                )?;
            }
        }
        out.write_str("\t\t</signals>\n")
    }
}
