//! Turns groups with any number of children into binary nodes, in the order of
//! `scripts/scorers/score_rst.py`.

use indexmap::IndexMap;

use super::elements::{Element, Markup};
use super::{Repair, RepairKind, SPAN};
use crate::text::{Nuclearity, TreeNode};

/// The first and last unit of a finished subtree.
type UnitRange = (usize, usize);

/// What an element offers its neighbours to join. The pieces differ only when a gap parts its
/// nuclei.
#[derive(Clone, Copy)]
struct Extent {
    left: UnitRange,
    right: UnitRange,
    element: usize,
}

pub struct Binariser<'a> {
    markup: &'a Markup,
    repairs: &'a mut Vec<Repair>,
    extents: Vec<Option<Extent>>,
    pub nodes: Vec<TreeNode>,
    /// For each element, the node that its relation became.
    pub node_of: Vec<Option<usize>>,
}

impl<'a> Binariser<'a> {
    pub fn new(markup: &'a Markup, repairs: &'a mut Vec<Repair>) -> Self {
        let count = markup.elements.len();
        Self {
            markup,
            repairs,
            extents: vec![None; count],
            nodes: Vec::new(),
            node_of: vec![None; count],
        }
    }

    /// Joins an element's own `unit`, if it has one, and its `children`, which were added before
    /// it.
    pub fn add(&mut self, element: usize, unit: Option<usize>, children: &[usize]) {
        let parent = self.element(element);
        let (mut nuclei, mut satellites) = (Vec::new(), Vec::new());
        if let Some(unit) = unit {
            nuclei.push((Extent { left: (unit, unit), right: (unit, unit), element }, SPAN));
        }
        let shared = if parent.multinuclear { self.shared_relation(children) } else { None };
        for extent in children.iter().filter_map(|&child| self.extents[child]) {
            let relation = self.element(extent.element).relation.as_str();
            let declared = self.markup.relations.get(relation).copied().unwrap_or_default();
            let is_outsider = declared.has_both_types() && shared != Some(relation);
            if relation == SPAN || declared.makes_nucleus(parent.multinuclear) && !is_outsider {
                nuclei.push((extent, relation));
            } else {
                satellites.push(extent);
            }
        }
        if nuclei.len() > 1 && !parent.multinuclear {
            self.report(
                element,
                RepairKind::MultinuclearTypedSpan,
                &format!("has {} nuclei", nuclei.len()),
            );
        }
        nuclei.sort_by_key(|(extent, _)| extent.left);
        satellites.sort_by_key(|extent| extent.left);
        let whole = match (self.join_nuclei(&nuclei), satellites.as_slice()) {
            (Some(core), _) => {
                Some(self.attach(core, &satellites, nuclei.len() == 1 && unit.is_none()))
            }
            (None, &[only]) => Some(only),
            (None, []) => {
                if parent.text.is_none() {
                    self.report(element, RepairKind::EmptyGroup, "holds no text");
                }
                None
            }
            (None, _) => {
                self.report(
                    element,
                    RepairKind::NoNucleus,
                    &format!("has only {} satellites", satellites.len()),
                );
                None
            }
        };
        self.extents[element] = whole.map(|extent| Extent { element, ..extent });
    }

    /// The relation of a multinuclear group's members: one that no satellite can have, or else the
    /// commonest.
    fn shared_relation(&self, children: &[usize]) -> Option<&'a str> {
        let mut counts: IndexMap<(bool, &str), usize> = IndexMap::new();
        for &child in children {
            let relation = self.element(child).relation.as_str();
            let declared = self.markup.relations.get(relation).copied().unwrap_or_default();
            if relation != SPAN && declared.makes_nucleus(true) {
                *counts.entry((!declared.has_both_types(), relation)).or_default() += 1;
            }
        }
        // Among equals the last is taken, and the first in the file is wanted.
        let best = counts.into_iter().rev().max_by_key(|((is_sure, _), count)| (*is_sure, *count));
        best.map(|((_, relation), _)| relation)
    }

    /// Reports each root that holds text, after the first in the text.
    pub fn report_extra_roots(&mut self, roots: &[usize]) {
        let mut extents: Vec<Extent> =
            roots.iter().filter_map(|&root| self.extents[root]).collect();
        extents.sort_by_key(|extent| extent.left);
        for extent in extents.iter().skip(1) {
            self.report(extent.element, RepairKind::ExtraRoot, "has no parent");
        }
    }

    fn join_nuclei(&mut self, nuclei: &[(Extent, &str)]) -> Option<Extent> {
        let (&(mut core, last_relation), others) = nuclei.split_last()?;
        let mut has_more_nuclei = false;
        for &(nucleus, relation) in others.iter().rev() {
            let relation = if relation == SPAN { last_relation } else { relation };
            let joined = self.join(nucleus, core, Nuclearity::NN, relation);
            if let (Some(_), Some(node)) = (joined, self.nodes.last_mut()) {
                node.has_more_nuclei = has_more_nuclei;
            }
            has_more_nuclei = joined.is_some();
            core = joined.unwrap_or(Extent { right: core.right.max(nucleus.right), ..nucleus });
        }
        Some(core)
    }

    /// Attaches satellites from the inside out. Those on the left bind tighter, except around a
    /// group's only nucleus.
    fn attach(&mut self, mut core: Extent, satellites: &[Extent], right_first: bool) -> Extent {
        let (before, after) =
            satellites.split_at(satellites.partition_point(|each| each.left < core.left));
        let (inner, outer) = after.split_at(usize::from(right_first && !after.is_empty()));
        for &satellite in inner.iter().chain(before.iter().rev()).chain(outer) {
            let relation = &self.element(satellite.element).relation;
            // The far piece of a satellite with a gap stays a tree of its own.
            let joined = if satellite.left < core.left {
                let near = Extent { left: satellite.right, ..satellite };
                self.join(near, core, Nuclearity::SN, relation)
            } else {
                let near = Extent { right: satellite.left, ..satellite };
                self.join(core, near, Nuclearity::NS, relation)
            };
            core = joined.unwrap_or(core);
        }
        core
    }

    fn join(
        &mut self,
        left: Extent,
        right: Extent,
        nuclearity: Nuclearity,
        relation: &str,
    ) -> Option<Extent> {
        let [head, dependent] = nuclearity.head_first([left.element, right.element]);
        let ((first, split), (next, last)) = (left.right, right.left);
        if split + 1 != next {
            let detail = format!("is `{relation}` between units {} and {}", split + 1, next + 1);
            self.report(dependent, RepairKind::NotAdjacent, &detail);
            return None;
        }
        self.node_of[dependent] = Some(self.nodes.len());
        if nuclearity == Nuclearity::NN {
            self.node_of[head] = Some(self.nodes.len());
        }
        let name = self.markup.names.get(relation).map_or(relation, String::as_str);
        self.nodes.push(TreeNode::new(first, split, last, nuclearity, name));
        let outer_piece =
            |outer: UnitRange, inner: UnitRange| if outer == inner { (first, last) } else { outer };
        Some(Extent {
            left: outer_piece(left.left, left.right),
            right: outer_piece(right.right, right.left),
            element: head,
        })
    }

    fn element(&self, index: usize) -> &'a Element {
        &self.markup.elements[index]
    }

    fn report(&mut self, element: usize, kind: RepairKind, what: &str) {
        let Element { line, id, .. } = self.element(element);
        self.repairs.push(Repair { line: *line, kind, detail: format!("id `{id}` {what}") });
    }
}
