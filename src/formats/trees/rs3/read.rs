//! From a file's elements to a tree.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::binarise::Binariser;
use super::elements::{Element, Markup};
use super::signals::SignalReader;
use super::{Repair, RepairKind, TreeError};
use crate::formats::one_line::one_line;
use crate::text::spacing::{counted_chars, split_at_paragraph_marks, tidy};
use crate::text::{Tree, TreeUnit};

#[derive(Clone, Debug, PartialEq)]
pub struct ReadTree {
    pub tree: Tree,
    /// In the order of their lines.
    pub repairs: Vec<Repair>,
}

/// What becomes of the text of a file's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// It reads as ordinary text does.
    Tidy,
    /// It keeps the treebank's tokens and paragraph marks.
    AsWritten,
}

/// Every tree of a file. Nodes come in post-order.
pub fn tree_of(
    markup: &Markup,
    mut repairs: Vec<Repair>,
    spacing: Spacing,
) -> Result<ReadTree, TreeError> {
    let index_of = index_by_id(&markup.elements)?;
    let (units, unit_of) = read_units(&markup.elements, spacing, &mut repairs);
    if units.is_empty() {
        return Err(TreeError::NoText);
    }
    let hierarchy = Hierarchy::new(&markup.elements, &index_of)?;

    let mut binariser = Binariser::new(markup, &mut repairs);
    for &element in hierarchy.top_down.iter().rev() {
        binariser.add(element, unit_of[element], &hierarchy.children[element]);
    }
    binariser.report_extra_roots(&hierarchy.top_down[..hierarchy.root_count]);
    let Binariser { mut nodes, node_of, .. } = binariser;

    if !markup.signals.is_empty() {
        let reader = SignalReader::new(&markup.elements, &unit_of, &units, spacing);
        for element in &markup.signals {
            let node = index_of.get(element.source.as_str()).and_then(|&source| node_of[source]);
            let attached = match node {
                Some(node) => reader.attach(element, &mut nodes[node]),
                None => Err("belongs to no node"),
            };
            if let Err(reason) = attached {
                repairs.push(Repair {
                    line: element.line,
                    kind: RepairKind::SkippedSignal,
                    detail: format!(
                        "the `{}` signal of id `{}` {reason}",
                        element.kind, element.source
                    ),
                });
            }
        }
    }
    nodes.sort_by_key(|node| (node.last, Reverse(node.first)));
    repairs.sort_by_key(|repair| repair.line);
    let mut tree = Tree { units, nodes };
    tree.locate_units_in_plain_text();
    Ok(ReadTree { tree, repairs })
}

fn index_by_id(elements: &[Element]) -> Result<FxHashMap<&str, usize>, TreeError> {
    let mut index_of = FxHashMap::default();
    for (index, element) in elements.iter().enumerate() {
        if index_of.insert(element.id.as_str(), index).is_some() {
            return Err(TreeError::DuplicateId { line: element.line, id: element.id.clone() });
        }
    }
    Ok(index_of)
}

/// The units in file order, and the unit of each element that is one.
fn read_units(
    elements: &[Element],
    spacing: Spacing,
    repairs: &mut Vec<Repair>,
) -> (Vec<TreeUnit>, Vec<Option<usize>>) {
    let mut units = Vec::new();
    let mut unit_of = vec![None; elements.len()];
    let mut paragraph_due = true;
    for (element, unit) in elements.iter().zip(&mut unit_of) {
        let Some(written) = &element.text else { continue };
        let length = counted_chars(written).count();
        if length == 0 {
            let detail = format!("id `{}`", element.id);
            repairs.push(Repair { line: element.line, kind: RepairKind::EmptySegment, detail });
            continue;
        }
        let parts: Vec<&str> = split_at_paragraph_marks(written).collect();
        let mut opens_paragraph = std::mem::take(&mut paragraph_due);
        let mut offset = 0;
        // A mark inside a unit moves to the nearer of its ends.
        for part in &parts[..parts.len() - 1] {
            offset += counted_chars(part).count();
            if 2 * offset <= length {
                opens_paragraph = true;
            } else {
                paragraph_due = true;
            }
        }
        *unit = Some(units.len());
        units.push(TreeUnit {
            text: match spacing {
                Spacing::Tidy => tidy(&parts.join(" ")),
                Spacing::AsWritten => one_line(written),
            },
            opens_paragraph,
            line: element.line,
            chars: 0..0,
        });
    }
    (units, unit_of)
}

struct Hierarchy {
    children: Vec<Vec<usize>>,
    /// The roots, and then every other element after its parent.
    top_down: Vec<usize>,
    root_count: usize,
}

impl Hierarchy {
    fn new(elements: &[Element], index_of: &FxHashMap<&str, usize>) -> Result<Self, TreeError> {
        let mut children = vec![Vec::new(); elements.len()];
        let mut top_down = Vec::with_capacity(elements.len());
        for (index, Element { line, id, parent, .. }) in elements.iter().enumerate() {
            if parent.is_empty() {
                top_down.push(index);
            } else if let Some(&parent) = index_of.get(parent.as_str()) {
                children[parent].push(index);
            } else {
                return Err(TreeError::MissingParent {
                    line: *line,
                    id: id.clone(),
                    parent: parent.clone(),
                });
            }
        }
        let root_count = top_down.len();
        let mut seen = vec![false; elements.len()];
        let mut next = 0;
        while let Some(&element) = top_down.get(next) {
            seen[element] = true;
            top_down.extend(&children[element]);
            next += 1;
        }
        let Some(mut stray) = seen.iter().position(|seen| !seen) else {
            return Ok(Self { children, top_down, root_count });
        };
        // An element that no root reaches may only hang from the cycle: climb into it.
        while !seen[stray] {
            seen[stray] = true;
            stray = index_of[elements[stray].parent.as_str()];
        }
        Err(TreeError::Cycle { line: elements[stray].line, id: elements[stray].id.clone() })
    }
}
