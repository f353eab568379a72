//! What a pattern finds in a place.

use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use smallvec::SmallVec;

use super::captures::Match;
use super::search::Search;
use crate::engine::program::matcher::{Instruction, Matcher};
use crate::engine::program::token_test::TokenTest;
use crate::engine::scan::Scan;
use crate::limits::{READ_TOKENS, SENTENCE_TOKENS};
use crate::syntax::Check;
use crate::text::{Span, Unit};

impl Matcher {
    /// The matches that do not overlap, longest first at each position. None crosses a turn.
    pub fn find_all(&self, scan: &Scan, within: Span) -> Vec<Match<'_>> {
        let mut found = Vec::new();
        for turn in scan.document.units_in(Unit::Turn, within) {
            self.each_match(
                scan,
                Span::new(turn.start.max(within.start), turn.end.min(within.end)),
                |each| {
                    let end = each.span.end;
                    found.push(each);
                    ControlFlow::Continue(end)
                },
            );
        }
        found
    }

    /// The test of a pattern that is one token and nothing else, which most patterns in features
    /// are.
    #[inline]
    fn only_test(&self) -> Option<&TokenTest> {
        match self.instructions.as_slice() {
            [Instruction::Token(test, _), Instruction::Accept] => Some(test),
            _ => None,
        }
    }

    /// Whether a place lacks every word of which a match would need one.
    #[inline]
    fn cannot_match_in(&self, scan: &Scan, place: Span) -> bool {
        self.needed_words.as_ref().is_some_and(|needed| {
            !scan.document.tokens(place).iter().any(|token| needed.may_be(token))
        })
    }

    /// Whether a token passes the pattern's only test.
    #[inline]
    fn takes(&self, test: &TokenTest, scan: &Scan, token: u32) -> bool {
        self.needed_words.as_ref().is_none_or(|needed| needed.may_be(scan.document.token(token)))
            && test.matches(scan, token)
    }

    /// The spans of [`Self::find_all`].
    pub fn all_spans(&self, scan: &Scan, within: Span) -> Vec<Span> {
        match self.only_test() {
            Some(test) => within
                .indices()
                .filter(|token| self.takes(test, scan, *token))
                .map(Span::token)
                .collect(),
            None => self.find_all(scan, within).iter().map(|found| found.span).collect(),
        }
    }

    /// The first match in a place, or the last.
    #[inline]
    pub fn outermost(&self, scan: &Scan, within: Span, last: bool) -> Option<Span> {
        let test = if within.len() <= READ_TOKENS { self.only_test() } else { None };
        let Some(test) = test else {
            return self.with_spans(scan, within, |spans| {
                if last { spans.last() } else { spans.first() }.copied()
            });
        };
        let mut matches = within.indices().filter(|token| self.takes(test, scan, *token));
        if last { matches.next_back() } else { matches.next() }.map(Span::token)
    }

    /// Hands the spans of the matches in a place to `read`. A long place is answered from one
    /// search of the whole document, since every clause of a turn may ask about that turn.
    pub fn with_spans<T>(&self, scan: &Scan, within: Span, read: impl FnOnce(&[Span]) -> T) -> T {
        if within.len() > READ_TOKENS {
            let all = scan.matches_in_document(self);
            if within == scan.document.whole() {
                return read(&all);
            }
            let inside = all.partition_point(|span| span.start < within.start)
                ..all.partition_point(|span| span.end <= within.end);
            // A match that runs over the place's edge may hide one inside it.
            let runs_over = |index: usize| all.get(index).is_some_and(|span| span.overlaps(within));
            let is_whole = !runs_over(inside.start.wrapping_sub(1)) && !runs_over(inside.end);
            if is_whole || !inside.is_empty() && within.len() as usize > SENTENCE_TOKENS {
                return read(&all[inside.start..inside.end.max(inside.start)]);
            }
        }
        let half = SENTENCE_TOKENS as u32 / 2;
        let stretches = if within.len() <= 2 * half {
            [within, Span::default()]
        } else {
            [Span::new(within.start, within.start + half), Span::new(within.end - half, within.end)]
        };
        let mut spans: SmallVec<[Span; 8]> = SmallVec::new();
        for stretch in stretches {
            if let Some(test) = self.only_test() {
                spans.extend(
                    stretch
                        .indices()
                        .filter(|token| self.takes(test, scan, *token))
                        .map(Span::token),
                );
                continue;
            }
            if self.cannot_match_in(scan, stretch) {
                continue;
            }
            self.each_match(scan, stretch, |each| {
                spans.push(each.span);
                ControlFlow::Continue(each.span.end)
            });
        }
        read(&spans)
    }

    #[inline]
    pub fn passes(&self, scan: &Scan, check: Check, place: Span) -> bool {
        if check == Check::Contains && place.len() > READ_TOKENS {
            return self.outermost(scan, place, false).is_some();
        }
        let Some(test) = self.only_test() else {
            if place.len() <= READ_TOKENS && self.cannot_match_in(scan, place) {
                return false;
            }
            return self.search_place(scan, check, place).0;
        };
        if check == Check::Contains {
            return place.indices().any(|token| self.takes(test, scan, token));
        }
        let (starts, end) = self.bounds(check, place, scan.core_or_marks(place));
        (starts.start.max(end.saturating_sub(1))..starts.end)
            .any(|token| self.takes(test, scan, token))
    }

    /// Where a match may start for the check to pass, and how far it must reach. Marks at a place's
    /// edges may be left out.
    #[inline]
    fn bounds(&self, check: Check, place: Span, core: Span) -> (Range<u32>, u32) {
        // A run of marks at an edge may be of any length, and each of many neighbours may ask about
        // it.
        let most_marks = SENTENCE_TOKENS as u32;
        let at_start = place.start..(core.start + 1).min(place.end).min(place.start + most_marks);
        let near_end = core.end.max(place.end.saturating_sub(most_marks));
        match check {
            Check::Contains => (place.indices(), 0),
            Check::StartsWith => (at_start, 0),
            Check::Matches => (at_start, core.end),
            Check::EndsWith => {
                (near_end.saturating_sub(self.reach()).max(place.start)..place.end, core.end)
            }
        }
    }

    /// Whether the check passes, and the furthest token that it came to.
    pub fn search_place(&self, scan: &Scan, check: Check, place: Span) -> (bool, u32) {
        let core = scan.core_or_marks(place);
        if check == Check::Matches && core.len() > self.reach() {
            return (false, core.start + self.reach());
        }
        let (mut starts, end) = self.bounds(check, place, core);
        let mut search =
            Search::new(self, scan, place.end.min(starts.end.saturating_add(self.reach())));
        search.furthest =
            if check == Check::EndsWith { place.end.saturating_sub(1) } else { core.start };
        (starts.any(|start| search.reaches(start, end)), search.furthest)
    }

    /// The pieces of the longest match from `start`. Most entries are plain phrases, which need no
    /// search.
    #[inline]
    pub fn pieces_from(&self, scan: &Scan, start: u32, limit: u32) -> Option<SmallVec<[Span; 2]>> {
        for (token, instruction) in (start..).zip(&self.instructions) {
            match instruction {
                Instruction::Accept => return Some(smallvec::smallvec![Span::new(start, token)]),
                Instruction::Token(test, _) if token >= limit || !test.matches(scan, token) => {
                    return None;
                }
                Instruction::Token(..) => {}
                _ => break,
            }
        }
        Search::new(self, scan, limit).longest_from(start).map(|found| found.pieces())
    }
}

impl<'a> Scan<'a> {
    pub fn matches_in_document(&self, matcher: &Matcher) -> Rc<[Span]> {
        let address = std::ptr::from_ref(matcher).addr();
        if let Some(known) = self.whole_searches.borrow().get(&address) {
            return Rc::clone(known);
        }
        let spans: Rc<[Span]> = matcher.all_spans(self, self.document.whole()).into();
        self.whole_searches.borrow_mut().insert(address, Rc::clone(&spans));
        spans
    }
}
