//! Walking trees without branching on the data.
//!
//! A row is scattered into cells, two for each column. While the column is absent, one holds NaN,
//! which is at least no threshold, and the other infinity. So a node says where absent values go by
//! which cell it tests. Cell 0 is always NaN, and a leaf tests it and goes "left" to itself.

use std::cell::RefCell;

use crate::learn::Row;
use crate::learn::columns::Columns;

const ABSENT: [f32; 2] = [f32::NAN, f32::INFINITY];
/// Trees walked side by side, so that their loads overlap.
const LANES: usize = 8;

pub fn cell(slot: usize, absent_goes_right: bool) -> usize {
    2 * (slot + 1) + usize::from(absent_goes_right)
}

pub fn slot_of_cell(cell: u32) -> usize {
    cell as usize / 2 - 1
}

#[inline]
pub fn with_cells(columns: &Columns, row: Row, work: impl FnOnce(&[f32])) {
    thread_local!(static CELLS: RefCell<Vec<[f32; 2]>> = const { RefCell::new(Vec::new()) });
    CELLS.with_borrow_mut(|pairs| {
        pairs.resize(pairs.len().max(columns.len() + 1), ABSENT);
        for (slot, value) in columns.read(row) {
            pairs[slot + 1] = [value; 2];
        }
        work(pairs.as_flattened());
        // Undoing only this row's cells keeps the cost to its length, however many columns exist.
        for (slot, _) in columns.read(row) {
            pairs[slot + 1] = ABSENT;
        }
    });
}

#[derive(Clone, Debug)]
pub struct LinkedNode {
    pub cell: u32,
    threshold: f32,
    /// The right child follows the left.
    pub left: u32,
    /// Its number among the leaves, or among the branches.
    pub rank: u32,
}

impl LinkedNode {
    pub fn is_leaf(&self) -> bool {
        self.cell == 0
    }

    #[inline(always)]
    pub fn next(&self, cells: &[f32]) -> u32 {
        self.left + u32::from(cells[self.cell as usize] >= self.threshold)
    }
}

#[derive(Clone, Debug)]
pub struct LinkedTrees {
    pub nodes: Vec<LinkedNode>,
    pub roots: Vec<u32>,
}

impl LinkedTrees {
    /// Links nodes that are given level by level. Gives nothing if they do not make whole trees
    /// over `slots` columns.
    pub fn new(cells: &[u32], thresholds: &[f32], slots: usize) -> Option<Self> {
        let mut nodes = Vec::with_capacity(cells.len());
        let mut roots = Vec::new();
        // The first node that is no branch's child so far. Reaching it means that a tree is whole.
        let mut unclaimed = 0_u32;
        let mut branches = 0;
        for (index, &tested) in (0..u32::try_from(cells.len()).ok()?).zip(cells) {
            if index == unclaimed {
                roots.push(index);
                unclaimed += 1;
            }
            if tested == 0 {
                nodes.push(LinkedNode {
                    cell: 0,
                    threshold: 0.0,
                    left: index,
                    rank: index - branches,
                });
            } else if (cell(0, false)..cell(slots, false)).contains(&(tested as usize)) {
                let threshold = *thresholds.get(branches as usize)?;
                nodes.push(LinkedNode { cell: tested, threshold, left: unclaimed, rank: branches });
                unclaimed = unclaimed.checked_add(2)?;
                branches += 1;
            } else {
                return None;
            }
        }
        (unclaimed as usize == nodes.len()).then_some(Self { nodes, roots })
    }

    /// Gives `visit` the rank of the leaf that each tree in turn leads to.
    #[inline(always)]
    pub fn for_each_leaf(&self, cells: &[f32], mut visit: impl FnMut(usize)) {
        let nodes = self.nodes.as_slice();
        for roots in self.roots.chunks(LANES) {
            // Spare lanes repeat a tree, so that the loop below has a fixed length.
            let mut current: [u32; LANES] = roots
                .try_into()
                .unwrap_or_else(|_| std::array::from_fn(|lane| roots[lane % roots.len()]));
            loop {
                let mut unfinished = 0;
                for node in &mut current {
                    // Two levels for each test of the end: a leaf leads to itself, so no harm.
                    let between = nodes[*node as usize].next(cells);
                    *node = nodes[between as usize].next(cells);
                    unfinished |= nodes[*node as usize].cell;
                }
                if unfinished == 0 {
                    break;
                }
            }
            for &node in &current[..roots.len()] {
                visit(nodes[node as usize].rank as usize);
            }
        }
    }
}
