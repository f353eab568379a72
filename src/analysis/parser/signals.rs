//! Gives each node the connective that signals its relation.

use super::Parser;
use crate::engine::Scan;
use crate::model::Seams;
use crate::text::{Signal, Tree};

impl Parser<'_> {
    /// A match signals a node if it opens one of its sides, its entry has the node's relation, and it works as a connective there. `unit_bytes` says where each unit's text starts in the speech.
    pub(super) fn mark_signals(&self, scan: &Scan, unit_bytes: &[usize], tree: &mut Tree) {
        let Some(connectives) = &self.connectives else { return };
        let seams = Seams::of(scan.document, tree, &scan.units);
        for hit in scan.hits(connectives.lexicon.number, scan.document.whole()) {
            let entry = &connectives.lexicon.entries[hit.entry];
            let is_signalled = |node: &usize| {
                let node = &tree.nodes[*node];
                let has_relation = entry.signals.iter().any(|signal| {
                    self.relation_spec().relation_class(&signal.text) == node.relation
                });
                has_relation && node.signals.is_empty()
            };
            let Some(node) = seams.nodes_opened_by(hit.parts[0]).find(is_signalled) else {
                continue;
            };
            if !connectives.accepts(scan, &hit) {
                continue;
            }
            let mut parts = Vec::new();
            for part in &hit.parts {
                let unit = scan.units.number_at(part.start);
                let bytes = scan.document.speech_bytes(*part);
                let end = (bytes.end - unit_bytes[unit]).min(tree.units[unit].text.len());
                parts.push((unit, bytes.start - unit_bytes[unit]..end));
            }
            tree.nodes[node].signals.push(Signal { entry: entry.headword.text.clone(), parts });
        }
    }
}
