//! Writes the brackets, a node on each line.

use std::fmt::{self, Write};

use crate::formats::one_line::{relation_name, unit_line};
use crate::formats::trees::walk::{MAX_INDENT, walk};
use crate::text::{Nuclearity, Subtree, Tree};

pub fn write(tree: &Tree, out: &mut String) -> fmt::Result {
    let links = tree.links();
    let is_inner = tree.inner_nodes(&links);
    let (mut open, mut depths) = (0, vec![0; tree.nodes.len()]);
    for visit in walk(tree, &links, &links.roots, |_, _| true) {
        let depth = visit.attachment.map_or(0, |attachment| depths[attachment.node] + 1);
        if let Subtree::Node(node) = visit.subtree {
            // An inner node has no brackets, so its children stand beside its sister.
            depths[node] = depth - usize::from(is_inner[node]);
            if is_inner[node] {
                continue;
            }
        }
        close(depth..open, out);
        open = depth;
        indent(depth, out);
        let role = visit.attachment.map_or("Root", |attachment| {
            if attachment.is_nucleus { "Nucleus" } else { "Satellite" }
        });
        match tree.span(visit.subtree) {
            (first, last) if first == last => write!(out, "( {role} (leaf {})", first + 1)?,
            (first, last) => write!(out, "( {role} (span {} {})", first + 1, last + 1)?,
        }
        if let Some(attachment) = visit.attachment {
            let node = &tree.nodes[attachment.node];
            if attachment.is_nucleus && node.nuclearity != Nuclearity::NN {
                out.push_str(" (rel2par span)");
            } else {
                write!(out, " (rel2par {})", relation_name(node).replace([' ', '(', ')'], "-"))?;
            }
        }
        if let Subtree::Unit(unit) = visit.subtree {
            // The format has no escape for its own delimiter.
            write!(out, " (text _!{}_!) )", unit_line(&tree.units[unit]).replace("_!", "_ !"))?;
        } else {
            open += 1;
        }
        out.push('\n');
    }
    close(0..open, out);
    Ok(())
}

fn indent(depth: usize, out: &mut String) {
    out.extend(std::iter::repeat_n("  ", depth.min(MAX_INDENT)));
}

fn close(depths: std::ops::Range<usize>, out: &mut String) {
    for depth in depths.rev() {
        indent(depth, out);
        out.push_str(")\n");
    }
}
