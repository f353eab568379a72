//! Trees that are read from files: their nodes as a list, and one set of them against another.

mod agreement;
pub mod comparison;
pub mod nodes;
pub mod pairing;
pub mod parseval;

use crate::pack::Pack;
use crate::text::{Nuclearity, TreeNode};

/// A node's relation and nuclearity in the pack's inventory.
fn node_class(pack: &Pack, node: &TreeNode) -> (String, Nuclearity) {
    let name = node.relation.to_lowercase();
    match pack.relations_task() {
        Some(task) => pack.tasks[task].node_class(&pack.settings.relations, &name, node.nuclearity),
        None => (name, node.nuclearity),
    }
}

/// What to tell a user whose trees were read with repairs.
pub fn note_of_repairs(repairs: usize) -> Option<String> {
    let places = crate::formats::figures::counted(repairs, "place");
    (repairs > 0).then(|| {
        format!(
            "{places} in the trees had to be mended or skipped: `ritor trees convert` says which"
        )
    })
}
