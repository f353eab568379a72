//! Where in its text each row is: at its offsets if the text there still fits, else where its
//! context fits best.

use std::collections::BTreeMap;

use super::rows::Row;
use super::words::WordIndex;
use super::{RowProblem, RowProblemKind};
use crate::text::{Document, Span, Unit};

/// The words of context compared on each side.
const WINDOW: usize = 24;
/// The most places weighed for a row's words, and for each pair of words in its context.
const PLACES: usize = 64;
const PLACES_OF_PAIR: usize = 8;

const SHARED_WORD: i32 = 10;
/// Small, since a context often has names and stage directions that are not speech.
const WORD_ONLY_IN_CONTEXT: i32 = -1;
const WORD_ONLY_IN_TEXT: i32 = -6;
const CLAUSE_EDGE: i32 = 8;
const SAME_OFFSETS: i32 = 3 * SHARED_WORD;
/// A context that fits less well than this, and than half of what it could, is taken for chance.
const CONVINCING: i32 = 3 * SHARED_WORD;

#[derive(Debug, Clone, Copy)]
struct Candidate {
    span: Span,
    fit: i32,
}

struct IndexedText<'a> {
    document: &'a Document,
    words: WordIndex,
    /// The byte at which each character starts.
    bytes: Vec<u32>,
}

/// The placed rows in text order, of which no two overlap, and the others.
pub(super) fn place_rows<'r>(
    document: &Document,
    rows: &[&'r Row],
) -> (Vec<(Span, &'r Row)>, Vec<RowProblem>) {
    let has_offsets = rows.iter().any(|row| row.chars.is_some());
    let starts = document.source.char_indices().map(|(at, _)| at).chain([document.source.len()]);
    let bytes = if has_offsets { starts.map(|at| at as u32).collect() } else { Vec::new() };
    let text = IndexedText { document, words: WordIndex::new(document), bytes };
    // The table may have been sorted, and even stale offsets still tell the order.
    let mut rows = rows.to_vec();
    rows.sort_by_key(|row| row.chars.as_ref().map_or(usize::MAX, |chars| chars.start));
    let places: Vec<Vec<Candidate>> = rows.iter().map(|row| text.places(row)).collect();
    let ordered = best_in_order(&places);
    let mut taken: BTreeMap<u32, (Span, &Row)> = ordered
        .iter()
        .zip(&rows)
        .filter_map(|(span, row)| span.map(|span| (span.start, (span, *row))))
        .collect();
    // For each row, where the next row that was placed in order starts.
    let mut following = vec![document.whole().end; rows.len() + 1];
    for at in (0..rows.len()).rev() {
        following[at] = ordered[at].map_or(following[at + 1], |span| span.start);
    }
    let (mut problems, mut reached) = (Vec::new(), 0);
    for (at, row) in rows.iter().enumerate() {
        if let Some(span) = ordered[at] {
            reached = span.end;
            continue;
        }
        let mut spans: Vec<Span> = places[at].iter().map(|place| place.span).collect();
        if spans.is_empty() && row.chars.is_none() {
            let is_alike =
                |later: &usize| ordered[*later].is_none() && rows[*later].words == row.words;
            let alike = (at..rows.len()).take(PLACES).take_while(is_alike).count();
            spans.extend(text.by_order_alone(row, alike, Span::new(reached, following[at])));
            reached = spans.first().map_or(reached, |span| span.end);
        }
        let holder = |span: Span| {
            taken
                .range(..span.end)
                .next_back()
                .map(|(_, held)| *held)
                .filter(|held| held.0.overlaps(span))
        };
        let repeats = |(span, other): (Span, &Row)| {
            span == spans[0]
                && row.chars.is_some()
                && (&row.chars, row.verdict) == (&other.chars, other.verdict)
        };
        let free = spans.iter().find(|span| holder(**span).is_none());
        let holder_of_best = spans.first().and_then(|span| holder(*span));
        match (free, holder_of_best) {
            (Some(span), _) => {
                taken.insert(span.start, (*span, row));
            }
            (None, Some(held)) if repeats(held) => {}
            (None, Some((_, other))) => {
                problems.push(row.problem(RowProblemKind::Taken(other.line)))
            }
            (None, None) if text.occurs(row) => {
                problems.push(row.problem(RowProblemKind::NoContext))
            }
            (None, None) => problems.push(row.problem(RowProblemKind::Absent)),
        }
    }
    (taken.into_values().collect(), problems)
}

impl IndexedText<'_> {
    /// The places that fit nearly as well as the best, best first. The order of the rows chooses
    /// among them.
    fn places(&self, row: &Row) -> Vec<Candidate> {
        let perfect =
            SHARED_WORD * (row.before.len().min(WINDOW) + row.after.len().min(WINDOW)) as i32;
        let named = self.at_offsets(row);
        if let Some(start) = named.filter(|start| self.context_fit(row, *start) == perfect) {
            return match self.span(row, start) {
                Some(span) => vec![Candidate { span, fit: perfect + SAME_OFFSETS }],
                None => Vec::new(),
            };
        }
        let weigh = |start: usize| {
            let span = self.span(row, start)?;
            let fit =
                self.context_fit(row, start) + if named == Some(start) { SAME_OFFSETS } else { 0 };
            let is_convincing = fit >= (perfect / 2).clamp(1, CONVINCING);
            is_convincing
                .then(|| Candidate { span, fit: fit + CLAUSE_EDGE * self.clause_edges(span) })
        };
        let mut starts = self.likely_starts(row);
        starts.extend(named);
        starts.sort_unstable();
        starts.dedup();
        let mut places: Vec<Candidate> = starts.into_iter().filter_map(weigh).collect();
        places.sort_by_key(|place| -place.fit);
        let best = places.first().map_or(0, |place| place.fit);
        places.retain(|place| place.fit * 4 >= best * 3);
        places
    }

    /// The row's words as tokens of one turn.
    fn span(&self, row: &Row, start: usize) -> Option<Span> {
        let is_in_one_turn =
            |span: &Span| self.document.enclosing(Unit::Turn, span.start).end >= span.end;
        self.words.span_at(start, &row.words).filter(is_in_one_turn)
    }

    fn occurs(&self, row: &Row) -> bool {
        let starts = self.words.starts_of(&row.words);
        starts.len() > PLACES || starts.iter().any(|start| self.span(row, *start).is_some())
    }

    fn at_offsets(&self, row: &Row) -> Option<usize> {
        let chars = row.chars.as_ref()?;
        let bytes = *self.bytes.get(chars.start)? as usize..*self.bytes.get(chars.end)? as usize;
        let words = self.words.within(self.document.span_of_source(bytes));
        (self.words.keys[words.clone()] == row.words).then_some(words.start)
    }

    /// Every start of a rare phrase; of a common one, those near a pair of words from its context.
    fn likely_starts(&self, row: &Row) -> Vec<usize> {
        let all = self.words.starts_of(&row.words);
        if all.len() <= PLACES {
            return all.to_vec();
        }
        let before = &row.before[row.before.len().saturating_sub(WINDOW)..];
        let around = [
            before,
            &row.words[..row.words.len().min(WINDOW)],
            &row.after[..row.after.len().min(WINDOW)],
        ];
        let around = around.concat();
        let pairs = around.windows(2).map(|pair| self.words.starts_of(pair));
        let anchors = pairs.filter(|starts| starts.len() <= PLACES_OF_PAIR).flatten();
        let from = |word: usize| all.partition_point(|start| *start < word);
        anchors
            .flat_map(|at| &all[from(at.saturating_sub(WINDOW))..from(at + WINDOW)])
            .copied()
            .collect()
    }

    fn context_fit(&self, row: &Row, start: usize) -> i32 {
        let (before, rest) = self.words.keys.split_at(start);
        align(row.before.iter().rev(), before.iter().rev())
            + align(row.after.iter(), rest[row.words.len()..].iter())
    }

    fn clause_edges(&self, span: Span) -> i32 {
        let clause = |token| self.document.core(self.document.enclosing(Unit::Clause, token));
        i32::from(clause(span.start).start == span.start)
            + i32::from(clause(span.end - 1).end == span.end)
    }

    /// For the first of `alike` rows whose context is of no help: a clause with its words between
    /// the rows around them, if there are no more such clauses than rows. A context that is not
    /// speech stands before a turn, so an opening clause is preferred.
    fn by_order_alone(&self, row: &Row, alike: usize, between: Span) -> Option<Span> {
        let (all, words) = (self.words.starts_of(&row.words), self.words.within(between));
        let from = |word: usize| all.partition_point(|start| *start < word);
        let starts = &all[from(words.start)..from(words.end)];
        if starts.len() > PLACES {
            return None;
        }
        let spans = starts.iter().filter_map(|start| self.span(row, *start));
        let clauses: Vec<Span> =
            spans.filter(|span| span.end <= between.end && self.clause_edges(*span) == 2).collect();
        let opens_turn = |span: &Span| {
            let turn = self.document.enclosing(Unit::Turn, span.start);
            self.document.word_count(Span::new(turn.start, span.start)) == 0
        };
        let opening: Vec<Span> = clauses.iter().copied().filter(opens_turn).collect();
        [clauses, opening].iter().find(|spans| spans.len() <= alike)?.first().copied()
    }
}

/// The best score of an alignment that starts where both start, and stops anywhere.
fn align<'a>(
    context: impl Iterator<Item = &'a u64>,
    text: impl Iterator<Item = &'a u64> + Clone,
) -> i32 {
    let mut scores: [i32; WINDOW + 1] =
        std::array::from_fn(|skipped| skipped as i32 * WORD_ONLY_IN_TEXT);
    let mut best = 0;
    for word in context.take(WINDOW) {
        let mut diagonal = scores[0];
        scores[0] += WORD_ONLY_IN_CONTEXT;
        for (at, other) in (1..=WINDOW).zip(text.clone()) {
            let skipping =
                (scores[at] + WORD_ONLY_IN_CONTEXT).max(scores[at - 1] + WORD_ONLY_IN_TEXT);
            let score = if word == other { skipping.max(diagonal + SHARED_WORD) } else { skipping };
            diagonal = std::mem::replace(&mut scores[at], score);
            best = best.max(score);
        }
    }
    best
}

/// At most one place for each row, rising with the rows, with the greatest total fit.
fn best_in_order(places: &[Vec<Candidate>]) -> Vec<Option<Span>> {
    struct ChainLink {
        row: usize,
        span: Span,
        total: i64,
        previous: Option<usize>,
    }
    let mut links: Vec<ChainLink> = Vec::new();
    // The best chain that ends by each token. Totals rise with the token.
    let mut chains: BTreeMap<u32, usize> = BTreeMap::new();
    for (row, places) in places.iter().enumerate() {
        // A row's links join the chains only once all are made, so that none follows another.
        let first = links.len();
        for place in places {
            let previous = chains.range(..=place.span.start).next_back().map(|(_, link)| *link);
            let total = previous.map_or(0, |link| links[link].total) + i64::from(place.fit);
            links.push(ChainLink { row, span: place.span, total, previous });
        }
        for (number, link) in links.iter().enumerate().skip(first) {
            let rival = chains.range(..=link.span.end).next_back();
            if rival.is_some_and(|(_, other)| links[*other].total >= link.total) {
                continue;
            }
            let beaten = chains
                .range(link.span.end..)
                .take_while(|(_, other)| links[**other].total <= link.total);
            for end in beaten.map(|(end, _)| *end).collect::<Vec<_>>() {
                chains.remove(&end);
            }
            chains.insert(link.span.end, number);
        }
    }
    let mut chosen = vec![None; places.len()];
    let mut last = chains.values().next_back().copied();
    while let Some(number) = last {
        let link = &links[number];
        chosen[link.row] = Some(link.span);
        last = link.previous;
    }
    chosen
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_name_in_the_context_costs_less_than_a_word_between_it_and_the_place() {
        assert_eq!(align([1, 2, 3].iter(), [1, 2, 3, 4].iter()), 30);
        assert_eq!(align([9, 1, 2, 3].iter(), [1, 2, 3].iter()), 29);
        assert_eq!(align([1, 2, 3].iter(), [9, 1, 2, 3].iter()), 24);
        assert_eq!(align([1, 2].iter(), [3, 4].iter()), 0);
    }

    fn by_trying_all(places: &[Vec<Candidate>], from: u32) -> i32 {
        let Some((first, rest)) = places.split_first() else { return 0 };
        let allowed = first.iter().filter(|place| place.span.start >= from);
        allowed
            .map(|place| place.fit + by_trying_all(rest, place.span.end))
            .fold(by_trying_all(rest, from), i32::max)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn the_chosen_places_rise_and_fit_best(
            rows in prop::collection::vec(
                prop::collection::btree_map(0..12u32, (1..3u32, 1..9i32), 0..4),
                0..6,
            )
        ) {
            let place = |(start, (length, fit)): (u32, (u32, i32))| {
                Candidate { span: Span::new(start, start + length), fit }
            };
            let places: Vec<Vec<Candidate>> =
                rows.into_iter().map(|row| row.into_iter().map(place).collect()).collect();
            let chosen: Vec<&Candidate> = best_in_order(&places)
                .into_iter()
                .zip(&places)
                .filter_map(|(span, places)| places.iter().find(|place| Some(place.span) == span))
                .collect();
            prop_assert!(chosen.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
            let total: i32 = chosen.iter().map(|place| place.fit).sum();
            prop_assert_eq!(total, by_trying_all(&places, 0));
        }
    }
}
