//! Phrases that open a unit of one relation far more often than chance, and that the lexicon lacks.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::connectives::Connectives;
use crate::authoring::train::Data;
use crate::engine::Scan;
use crate::error::{Error, Result};
use crate::formats::lexicons::lex::{WrittenEntry, pattern_of_phrase};
use crate::model::{Gold, Spec};
use crate::pack::Pack;
use crate::text::{Document, Nuclearity, Span, Traits, Unit, mix};

const LONGEST_PHRASE: u32 = 4;
/// A phrase of one or two documents is their topic, or their author's habit.
const FEWEST_DOCUMENTS: usize = 3;
/// An entry matches anywhere, so at least one in this many of all its uses must open the relation's
/// unit.
const USES_TO_A_SIGNAL: usize = 4;
/// G² at p = 0.05.
const SIGNIFICANT: f64 = 3.84;

pub struct Wanted {
    /// How many suggestions to give.
    pub top: usize,
    /// How often a phrase must go with its relation.
    pub min_count: usize,
}

/// A relation, and the side of it that the phrase opens.
type RelationSide = (String, &'static str);

#[derive(Default)]
struct Phrase<'g> {
    text: String,
    /// The keys of the shorter phrases that it starts with.
    beginnings: Vec<u64>,
    uses: usize,
    classes: BTreeMap<RelationSide, (usize, FxHashSet<&'g str>)>,
}

/// The best suggestions for the lexicon of relations, grouped by heading, each with its rank and
/// counts as a note.
pub fn suggest(pack: &Pack, data: &Data, wanted: &Wanted) -> Result<Vec<WrittenEntry>> {
    let lexicon = Connectives::lexicon_of(pack)?.number;
    let no_task = || Error::Call("the pack has no task that `learns: relations`".into());
    let spec = Spec::find(pack, pack.relations_task().ok_or_else(no_task)?, None)?;
    let golds = data.load(&spec)?;
    let known: Vec<Vec<bool>> = golds
        .par_iter()
        .map(|gold| known_tokens(lexicon, &Scan::new(&pack.program, &gold.document)))
        .collect();
    let mut phrases: FxHashMap<u64, Phrase> = FxHashMap::default();
    let mut sides: BTreeMap<RelationSide, usize> = BTreeMap::new();
    for (gold, known) in golds.iter().zip(&known) {
        for (start, class) in openings(&spec, gold) {
            let mut beginnings = Vec::new();
            for (key, span) in phrases_at(&gold.document, start)
                .take_while(|(_, span)| !known[span.end as usize - 1])
            {
                let phrase = phrases.entry(key).or_insert_with(|| Phrase {
                    text: gold.document.normal_text(span),
                    beginnings: beginnings.clone(),
                    ..Phrase::default()
                });
                let (count, documents) = phrase.classes.entry(class.clone()).or_default();
                *count += 1;
                documents.insert(&gold.document_name);
                beginnings.push(key);
            }
            *sides.entry(class).or_default() += 1;
        }
    }
    for document in golds.iter().map(|gold| &gold.document) {
        for (key, _) in document.whole().indices().flat_map(|start| phrases_at(document, start)) {
            phrases.entry(key).and_modify(|phrase| phrase.uses += 1);
        }
    }
    let documents = golds.iter().map(|gold| &gold.document_name).collect::<FxHashSet<_>>().len();
    Ok(rank(&phrases, &sides, documents.min(FEWEST_DOCUMENTS), wanted))
}

fn known_tokens(lexicon: usize, scan: &Scan) -> Vec<bool> {
    let mut known = vec![false; scan.document.whole().len() as usize];
    for part in scan.hits(lexicon, scan.document.whole()).flat_map(|hit| hit.parts) {
        known[part.start as usize..part.end as usize].fill(true);
    }
    known
}

/// The first word of each side of each relation. A left side counts only inside a sentence: further
/// off, its first word speaks of what comes before it.
fn openings(spec: &Spec, gold: &Gold) -> Vec<(u32, RelationSide)> {
    let (document, relations) = (&gold.document, &spec.pack.settings.relations);
    let mut openings = Vec::new();
    let Some(tree) = &gold.tree else { return openings };
    for (node, pair) in tree.tree.nodes.iter().zip(tree.pairs()) {
        let (relation, nuclearity) = spec.node_class(node);
        let [left, right] = [pair.left, pair.right]
            .map(|side| side.span.indices().find(|token| document.token(*token).is_word()));
        let (Some(left), Some(right)) = (left, right) else { continue };
        if !relations.names().any(|name| *name == relation) {
            continue;
        }
        let sides = match nuclearity {
            Nuclearity::NN => ["nuclei"; 2],
            _ => nuclearity.head_first(["nucleus", "satellite"]),
        };
        if document.index_of(Unit::Sentence, left) == document.index_of(Unit::Sentence, right) {
            openings.push((left, (relation.clone(), sides[0])));
        }
        openings.push((right, (relation, sides[1])));
    }
    // Nested nodes of one relation may start at the same word.
    openings.sort();
    openings.dedup();
    openings
}

/// The runs of words that start at a token, shortest first, each with its key.
fn phrases_at(document: &Document, start: u32) -> impl Iterator<Item = (u64, Span)> {
    let tokens =
        document.tokens(Span::new(start, (start + LONGEST_PHRASE).min(document.whole().end)));
    let words =
        tokens.iter().take_while(|token| token.is_word() && !token.traits.has(Traits::NUMBER));
    words.zip(start + 1..).scan(0, move |key, (token, end)| {
        *key = mix(*key, token.key);
        Some((*key, Span::new(start, end)))
    })
}

/// A phrase with the class that it predicts best.
struct Suggestion<'a> {
    /// Dunning's G².
    score: f64,
    key: u64,
    phrase: &'a Phrase<'a>,
    class: &'a RelationSide,
    count: usize,
    documents: usize,
}

fn rank(
    phrases: &FxHashMap<u64, Phrase>,
    sides: &BTreeMap<RelationSide, usize>,
    fewest_documents: usize,
    wanted: &Wanted,
) -> Vec<WrittenEntry> {
    // Sides are compared with their like, so that what opens any nucleus is not taken for a
    // relation's sign.
    let mut totals: BTreeMap<&str, usize> = BTreeMap::new();
    for ((_, side), count) in sides {
        *totals.entry(side).or_default() += count;
    }
    let mut ranked = Vec::new();
    for (&key, phrase) in phrases {
        let mut best: Option<Suggestion> = None;
        for (class, &(count, ref documents)) in &phrase.classes {
            let documents = documents.len();
            let is_frequent = count >= wanted.min_count
                && documents >= fewest_documents
                && count * USES_TO_A_SIGNAL >= phrase.uses;
            if !is_frequent {
                continue;
            }
            let side = class.1;
            let score = log_likelihood(count, phrase.openings_of(side), sides[class], totals[side]);
            if score >= SIGNIFICANT && best.as_ref().is_none_or(|best| score >= best.score) {
                best = Some(Suggestion { score, key, phrase, class, count, documents });
            }
        }
        if let Some(best) = best {
            ranked.push(best);
        }
    }
    // Of two that always go together, the longer says more.
    ranked.sort_by(|one, other| {
        other.score.total_cmp(&one.score).then_with(|| other.phrase.text.cmp(&one.phrase.text))
    });
    drop_overlapping(&mut ranked);
    let mut groups: indexmap::IndexMap<&RelationSide, Vec<WrittenEntry>> =
        indexmap::IndexMap::new();
    for (suggestion, place) in ranked.into_iter().zip(1..=wanted.top) {
        groups.entry(suggestion.class).or_default().push(suggestion.to_entry(place));
    }
    groups.into_values().flatten().collect()
}

/// Drops each phrase that begins a better one of its class, or that begins with one.
fn drop_overlapping(ranked: &mut Vec<Suggestion>) {
    let (mut chosen, mut beginnings) = (FxHashSet::default(), FxHashSet::default());
    ranked.retain(|&Suggestion { key, phrase, class, .. }| {
        let is_covered = beginnings.contains(&(key, class))
            || phrase.beginnings.iter().any(|shorter| chosen.contains(&(*shorter, class)));
        if !is_covered {
            chosen.insert((key, class));
            beginnings.extend(phrase.beginnings.iter().map(|shorter| (*shorter, class)));
        }
        !is_covered
    });
}

impl Phrase<'_> {
    /// How often it opens this side of any relation.
    fn openings_of(&self, side: &str) -> usize {
        let of_side = self.classes.iter().filter(|(class, _)| class.1 == side);
        of_side.map(|(_, (count, _))| count).sum()
    }
}

impl Suggestion<'_> {
    fn to_entry(&self, place: usize) -> WrittenEntry {
        let Self { score, phrase, class: (relation, side), count, documents, .. } = self;
        let uses = phrase.uses;
        WrittenEntry {
            pattern: pattern_of_phrase(&phrase.text),
            signals: vec![relation.clone()],
            side: (*side).to_owned(),
            rank: "secondary".into(),
            note: format!("{place}: G² {score:.0}, {count} of {uses} uses, {documents} documents"),
            ..WrittenEntry::default()
        }
    }
}

/// Dunning's G² for two things that occur `one` and `other` times in `all`; 0 unless they attract
/// each other.
fn log_likelihood(together: usize, one: usize, other: usize, all: usize) -> f64 {
    let [together, one, other, all] = [together, one, other, all].map(|count| count as f64);
    let cell = |seen: f64, row: f64, column: f64| {
        if seen > 0.0 { seen * (seen * all / row / column).ln() } else { 0.0 }
    };
    let sum = cell(together, one, other)
        + cell(one - together, one, all - other)
        + cell(other - together, all - one, other)
        + cell(all - one - other + together, all - one, all - other);
    if together * all > one * other { 2.0 * sum } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_attraction_scores() {
        assert!((log_likelihood(10, 10, 10, 20) - 40.0 * 2f64.ln()).abs() < 1e-9);
        assert_eq!([log_likelihood(5, 10, 10, 20), log_likelihood(1, 10, 10, 20)], [0.0; 2]);
    }
}
