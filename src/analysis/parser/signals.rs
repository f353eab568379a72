//! Gives each node the connective that signals its relation.

use super::Parser;
use crate::engine::Scan;
use crate::text::{Signal, Tree};

impl Parser<'_> {
    /// `unit_bytes` says where each unit's text starts in the speech.
    pub(super) fn mark_signals(&self, scan: &Scan, unit_bytes: &[usize], tree: &mut Tree) {
        let Some(connectives) = &self.connectives else { return };
        let spec = self.relation_spec();
        let found = connectives
            .signals(scan, tree, |signal, node| spec.relation_class(signal) == node.relation);
        for (node, hit) in tree.nodes.iter_mut().zip(found) {
            let Some(hit) = hit else { continue };
            let mut parts = Vec::new();
            for part in &hit.parts {
                let unit = scan.units.number_at(part.start);
                let bytes = scan.document.speech_bytes(*part);
                let end = (bytes.end - unit_bytes[unit]).min(tree.units[unit].text.len());
                parts.push((unit, bytes.start - unit_bytes[unit]..end));
            }
            let entry = connectives.lexicon.entries[hit.entry].headword.text.clone();
            node.signals.push(Signal { entry, parts });
        }
    }
}
