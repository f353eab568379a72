//! Dependencies between units, in the ten columns of rst2dep.

use std::fmt::{self, Write};

use crate::formats::one_line::{relation_name, unit_line};
use crate::text::{Nuclearity, Subtree, Tree, TreeNode};

/// The unit that stands for a subtree, and how many nodes down it lies.
#[derive(Clone, Copy)]
struct Head {
    unit: usize,
    height: usize,
}

pub fn write(tree: &Tree, out: &mut String) -> fmt::Result {
    let mut heads: Vec<Head> = Vec::with_capacity(tree.nodes.len());
    let mut attachments: Vec<Option<(Head, &TreeNode)>> = vec![None; tree.units.len()];
    for (node, children) in tree.nodes.iter().zip(tree.links().children) {
        let [head, dependent] = node.nuclearity.head_first(children.map(|child| match child {
            Subtree::Unit(unit) => Head { unit, height: 0 },
            Subtree::Node(node) => heads[node],
        }));
        attachments[dependent.unit] = Some((head, node));
        heads.push(Head { height: head.height + 1, ..head });
    }
    for (index, (unit, attachment)) in tree.units.iter().zip(attachments).enumerate() {
        write!(out, "{}\t{}\t", index + 1, unit_line(unit))?;
        if let Some((head, node)) = attachment {
            let kind = if node.nuclearity == Nuclearity::NN { 'm' } else { 'r' };
            write!(
                out,
                "{}\t_\t_\t_\t{}\t{}_{kind}",
                head.height,
                head.unit + 1,
                relation_name(node)
            )?;
        } else {
            out.push_str("0\t_\t_\t_\t0\tROOT");
        }
        out.push_str("\t_\t_\n");
    }
    Ok(())
}
