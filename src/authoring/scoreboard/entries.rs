//! Counts what a lexicon's entries and exclusions do in one text.

use super::corpus::Text;
use super::record::Records;
use crate::engine::Contest;
use crate::engine::Ruling;
use crate::engine::{LexiconEntry, LexiconHit, Scan};
use crate::pack::Pack;

/// The classes of the relations that an entry signals, each once.
pub(super) fn signalled<'p>(pack: &'p Pack, entry: &'p LexiconEntry) -> Vec<&'p str> {
    let mut classes: Vec<&str> =
        entry.signals.iter().map(|signal| class_of(pack, &signal.text)).collect();
    classes.sort_unstable();
    classes.dedup();
    classes
}

fn class_of<'p>(pack: &'p Pack, relation: &'p str) -> &'p str {
    let task = pack.relations_task().map(|name| &pack.tasks[name]);
    task.map_or(relation, |task| task.relation_class(&pack.settings.relations, relation))
}

/// Says whether a text's gold bears out a lexicon's matches.
pub(super) struct Judge<'a> {
    pack: &'a Pack,
    text: &'a Text,
    lexicon: usize,
    /// For each gold unit, the relations that a connective in it could signal: as for the parser's
    /// own signals, those of the nodes that it opens a side of, or ends the left side of.
    relations_at: Option<Vec<Vec<&'a str>>>,
}

impl<'a> Judge<'a> {
    pub fn new(pack: &'a Pack, text: &'a Text, lexicon: usize) -> Self {
        let signals_relations =
            pack.settings.relations.lexicon.as_ref() == Some(&pack.program.lexicons[lexicon].name);
        let mut relations_at = None;
        if signals_relations && let Some(gold) = &text.gold.tree {
            let mut relations = vec![Vec::new(); gold.units.count()];
            for node in &gold.tree.nodes {
                for unit in [node.first, node.split, node.split + 1] {
                    let class = class_of(pack, &node.relation);
                    if !relations[unit].contains(&class) {
                        relations[unit].push(class);
                    }
                }
            }
            relations_at = Some(relations);
        }
        Self { pack, text, lexicon, relations_at }
    }

    /// `None` without gold.
    pub fn is_right(&self, hit: &LexiconHit) -> Option<bool> {
        let gold = &self.text.gold;
        if let Some((relations, tree)) = self.relations_at.as_ref().zip(gold.tree.as_ref()) {
            let unit = tree.units.number_at(hit.span().start);
            let classes =
                signalled(self.pack, &self.pack.program.lexicons[self.lexicon].entries[hit.entry]);
            return Some(relations.get(unit)?.iter().any(|relation| classes.contains(relation)));
        }
        self.text
            .is_marked
            .then(|| gold.marks.binary_search_by_key(&hit.parts[0], |mark| mark.span).is_ok())
    }
}

pub(super) fn count(
    pack: &Pack,
    text: &Text,
    scan: &Scan,
    lexicons: &[usize],
    records: &mut Records,
) {
    let document = scan.document;
    let nodes = text
        .gold
        .tree
        .iter()
        .flat_map(|gold| &gold.tree.nodes)
        .map(|node| class_of(pack, &node.relation));
    for name in nodes.chain(text.gold.marks.iter().map(|_| "")) {
        *records.findable.entry(name.to_owned()).or_default() += 1;
    }
    for &number in lexicons {
        let (entries, judge) =
            (&pack.program.lexicons[number].entries, Judge::new(pack, text, number));
        for Contest { hit, ruling } in
            pack.program.lexicons[number].contests(scan, document.whole())
        {
            let place = entries[hit.entry].at;
            match ruling {
                Ruling::Stands => {
                    records.at(place).hit(document, hit.span(), judge.is_right(&hit));
                    records.at(place).won += 1;
                }
                Ruling::Refused(_) => {}
                Ruling::Excluded(exclusion) => {
                    let own = records.at(exclusion.name.at);
                    own.hit(document, hit.span(), judge.is_right(&hit).map(|is_right| !is_right));
                    own.won += 1;
                    records.at(place).hits += 1;
                    records.at(place).lose_to(&exclusion.name.text);
                }
                Ruling::Lost(winner) => {
                    records.at(place).hits += 1;
                    records.at(place).lose_to(&entries[winner].headword.text);
                }
            }
        }
    }
}
