//! Gives each node the connectives that signal its relation.

use super::Parser;
use crate::engine::{LexiconHit, Scan};
use crate::text::{Signal, Span, Tree};

impl Parser<'_> {
    /// A connective signals the lowest node with its relation that has it in the first unit of a
    /// side, or just before the split. `unit_bytes` says where each unit's text starts in the
    /// speech.
    pub(super) fn mark_signals(&self, scan: &Scan, unit_bytes: &[usize], tree: &mut Tree) {
        let (relations, program) = (&self.pack.settings.relations, &self.pack.program);
        let Some(lexicon) =
            relations.lexicon.as_ref().and_then(|name| program.lexicon_number(name))
        else {
            return;
        };
        let unit_of = |token: u32| scan.units.number_at(token);
        let mut unclaimed: Vec<Vec<LexiconHit>> = vec![Vec::new(); tree.units.len()];
        for hit in scan.hits(lexicon, scan.document.whole()) {
            unclaimed[unit_of(hit.span().start)].push(hit);
        }
        let Tree { units, nodes } = tree;
        let in_unit = |part: &Span| {
            let (unit, bytes) = (unit_of(part.start), scan.document.speech_bytes(*part));
            (
                unit,
                bytes.start - unit_bytes[unit]
                    ..(bytes.end - unit_bytes[unit]).min(units[unit].text.len()),
            )
        };
        for node in nodes {
            let entry = |hit: &LexiconHit| &program.lexicons[lexicon].entries[hit.entry];
            let class = |signal: &str| {
                self.relations.spec.task.relation_class(relations, signal) == node.relation
            };
            let signals =
                |hit: &LexiconHit| entry(hit).signals.iter().any(|signal| class(&signal.text));
            let mut places = [node.split + 1, node.first, node.split].into_iter();
            let found = places.find_map(|unit| {
                unclaimed[unit].iter().position(signals).map(|index| unclaimed[unit].remove(index))
            });
            node.signals.extend(found.map(|hit| Signal {
                entry: entry(&hit).headword.text.clone(),
                parts: hit.parts.iter().map(in_unit).collect(),
            }));
        }
    }
}
