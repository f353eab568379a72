//! Counts what a lexicon's entries and exclusions do in one text.

use super::corpus::Text;
use super::record::Records;
use crate::engine::Contest;
use crate::engine::Ruling;
use crate::engine::{LexiconEntry, LexiconHit, Scan};
use crate::model::Seams;
use crate::pack::Pack;
use crate::text::Tree;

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
    /// For a lexicon that signals relations, where the gold is a tree.
    seams: Option<(&'a Tree, Seams<'a>)>,
}

impl<'a> Judge<'a> {
    pub fn new(pack: &'a Pack, text: &'a Text, lexicon: usize) -> Self {
        let signals_relations =
            pack.settings.relations.lexicon.as_ref() == Some(&pack.program.lexicons[lexicon].name);
        let mut seams = None;
        if signals_relations && let Some(gold) = &text.gold.tree {
            seams = Some((&gold.tree, Seams::of(&text.gold.document, &gold.tree, &gold.units)));
        }
        Self { pack, text, lexicon, seams }
    }

    /// `None` without gold.
    pub fn is_right(&self, hit: &LexiconHit) -> Option<bool> {
        let gold = &self.text.gold;
        if let Some((tree, seams)) = &self.seams {
            let classes =
                signalled(self.pack, &self.pack.program.lexicons[self.lexicon].entries[hit.entry]);
            let is_signalled =
                |node: usize| classes.contains(&class_of(self.pack, &tree.nodes[node].relation));
            return Some(seams.nodes_opened_by(hit.parts[0]).any(is_signalled));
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
