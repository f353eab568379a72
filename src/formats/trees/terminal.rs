//! A tree as an outline for the terminal.

use std::fmt::{self, Write};

use super::walk::{MAX_INDENT, Numbers, walk};
use crate::formats::one_line::one_line;
use crate::text::{Subtree, Tree, TreeNode};

pub fn write(tree: &Tree, name: &str, out: &mut String) -> fmt::Result {
    writeln!(out, "{}", printable(name))?;
    let links = tree.links();
    // For each ancestor under the root, whether its right sibling is still to come.
    let mut rails: Vec<bool> = Vec::new();
    for visit in walk(tree, &links, &links.roots, |_, _| true) {
        if let Some(attachment) = visit.attachment {
            rails.truncate(visit.depth - 1);
            out.extend(rails.iter().take(MAX_INDENT).map(|&open| if open { "│ " } else { "  " }));
            if rails.len() > MAX_INDENT {
                write!(out, "+{} ", rails.len() - MAX_INDENT)?;
            }
            out.push_str(if attachment.is_left { "├─" } else { "└─" });
            out.push_str(if attachment.is_nucleus { "N " } else { "S " });
            rails.push(attachment.is_left);
        }
        let label = match visit.subtree {
            Subtree::Unit(unit) => printable(&tree.units[unit].text),
            Subtree::Node(node) => printable(&node_label(&tree.nodes[node])),
        };
        writeln!(out, "{} {label}", Numbers(tree.span(visit.subtree)))?;
    }
    Ok(())
}

fn node_label(node: &TreeNode) -> String {
    let mut label = node.relation.clone();
    for signal in &node.signals {
        label.extend([" [", &signal.entry, "]"]);
    }
    label
}

/// XML allows some controls that a terminal would obey.
fn printable(text: &str) -> String {
    one_line(text).replace(char::is_control, "\u{fffd}")
}
