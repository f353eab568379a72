//! Runs a matcher by backtracking that never visits a state twice, so in time linear in the text.

use std::ops::ControlFlow;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::matcher::{GAP, Instruction, Matcher};
use super::scan::Scan;
use crate::limits::{AGREEMENTS, READ_TOKENS, SENTENCE_TOKENS};
use crate::syntax::Check;
use crate::text::{Span, Tags, Unit};

#[derive(Debug, Clone)]
pub struct Match<'m> {
    pub span: Span,
    matcher: &'m Matcher,
    /// Slot and position of each mark passed.
    trail: SmallVec<[(u16, u32); 4]>,
}

impl<'m> Match<'m> {
    pub(super) fn captures(&self) -> impl Iterator<Item = (&'m str, Span)> {
        let mut open: SmallVec<[(u16, u32); 4]> = SmallVec::new();
        self.trail.iter().filter_map(move |&(slot, at)| {
            match open.last().is_some_and(|last| last.0 == slot).then(|| open.pop()).flatten() {
                Some((_, start)) => {
                    Some((self.matcher.capture_names[usize::from(slot)].as_str(), Span::new(start, at)))
                }
                None => {
                    open.push((slot, at));
                    None
                }
            }
        })
    }

    /// What each named part took.
    pub fn named_parts(&self) -> impl Iterator<Item = (&'m str, Span)> {
        self.captures().filter(|(name, _)| *name != GAP)
    }

    /// The match without its gaps.
    pub fn pieces(&self) -> SmallVec<[Span; 2]> {
        let mut start = self.span.start;
        let gaps = self.captures().filter(|(name, _)| *name == GAP).map(|(_, gap)| gap);
        let ends = gaps.chain([Span::new(self.span.end, self.span.end)]);
        ends.map(|gap| Span::new(std::mem::replace(&mut start, gap.end), gap.start))
            .filter(|piece| !piece.is_empty())
            .collect()
    }
}

#[derive(Clone, Copy)]
struct Thread {
    at: u32,
    token: u32,
    /// Which of the search's agreement states; 0 is the one that allows everything.
    agreement: u32,
    trail: u32,
    /// When widening a gap: the last token it may reach, and how many matches there were when it opened.
    gap: Option<(u32, u32)>,
}

pub(super) struct Search<'m, 's> {
    matcher: &'m Matcher,
    scan: &'s Scan<'s>,
    limit: u32,
    threads: SmallVec<[Thread; 8]>,
    trail: SmallVec<[(u16, u32); 4]>,
    /// For each agreement, the values still possible.
    states: IndexSet<[Tags; AGREEMENTS], FxBuildHasher>,
    /// The attempt in which each state was visited.
    visited: FxHashMap<(u32, u32, u32), u32>,
    attempt: u32,
    /// A state up to here may have led to a match, so a later attempt visits it again.
    matched_to: Option<u32>,
    /// The last token that a test failed on.
    pub furthest: u32,
}

impl<'m, 's> Search<'m, 's> {
    #[inline]
    pub fn new(matcher: &'m Matcher, scan: &'s Scan<'s>, limit: u32) -> Self {
        let (threads, trail, states, visited) = Default::default();
        Self { matcher, scan, limit, threads, trail, states, visited, attempt: 0, matched_to: None, furthest: 0 }
    }

    #[inline]
    fn cannot_start(&self, start: u32) -> bool {
        matches!(&self.matcher.instructions[0], Instruction::Token(test, _) if start >= self.limit || !test.matches(self.scan, start))
    }

    #[inline]
    pub fn longest_from(&mut self, start: u32) -> Option<Match<'m>> {
        if self.cannot_start(start) { None } else { self.run(start, None) }
    }

    /// Whether a match from `start` ends at `end` or later.
    #[inline]
    pub fn reaches(&mut self, start: u32, end: u32) -> bool {
        !self.cannot_start(start) && self.run(start, Some(end)).is_some()
    }

    fn run(&mut self, start: u32, enough: Option<u32>) -> Option<Match<'m>> {
        self.attempt += 1;
        self.threads.clear();
        self.threads.push(Thread { at: 0, token: start, agreement: 0, trail: 0, gap: None });
        let mut best: Option<Match> = None;
        let mut matches = 0;
        while let Some(mut thread) = self.threads.pop() {
            self.trail.truncate(thread.trail as usize);
            match thread.gap.take() {
                Some((_, before)) if before < matches => continue,
                Some((last, _)) if thread.token < last => {
                    self.threads.push(Thread { token: thread.token + 1, gap: Some((last, matches)), ..thread })
                }
                _ => {}
            }
            let Some(end) = self.follow(thread, matches).filter(|end| enough.is_none_or(|enough| *end >= enough))
            else {
                continue;
            };
            matches += 1;
            if best.as_ref().is_none_or(|best| end > best.span.end) {
                best = Some(Match { span: Span::new(start, end), matcher: self.matcher, trail: self.trail.clone() });
            }
            if enough.is_some() {
                break;
            }
        }
        self.matched_to = self.matched_to.max(best.as_ref().map(|best| best.span.end));
        best
    }

    /// Follows one thread until it fails or accepts, leaving its alternatives on the stack.
    fn follow(&mut self, mut thread: Thread, matches: u32) -> Option<u32> {
        let (matcher, document) = (self.matcher, self.scan.document);
        if !self.is_new(thread) {
            return None;
        }
        loop {
            let instruction = &matcher.instructions[thread.at as usize];
            thread.at += 1;
            thread.trail = self.trail.len() as u32;
            self.furthest = self.furthest.max(thread.token);
            match instruction {
                Instruction::Accept => return Some(thread.token),
                Instruction::Token(test, agreements) => {
                    (thread.token < self.limit && test.matches(self.scan, thread.token)).then_some(())?;
                    thread.token += 1;
                    if !agreements.is_empty() {
                        for tags in test.passing_tags(self.scan, thread.token - 1).into_iter().rev() {
                            let narrowed = self.narrow(thread.agreement, agreements, tags);
                            self.threads.extend(narrowed.map(|agreement| Thread { agreement, ..thread }));
                        }
                        return None;
                    }
                }
                Instruction::Entry(selector) => {
                    (thread.token < self.limit).then_some(())?;
                    thread.token = selector.end_of_part_at(self.scan, thread.token).filter(|end| *end <= self.limit)?;
                }
                Instruction::Gap(most) => {
                    let sentence = document.enclosing(Unit::Sentence, thread.token.checked_sub(1)?);
                    let last = (thread.token + most).min(sentence.end - 1).min(self.limit);
                    self.threads
                        .extend((thread.token <= last).then_some(Thread { gap: Some((last, matches)), ..thread }));
                    return None;
                }
                Instruction::Split(first, second) => {
                    self.threads.push(Thread { at: *second, ..thread });
                    thread.at = *first;
                    self.is_new(thread).then_some(())?;
                }
                Instruction::Jump(to) => thread.at = *to,
                Instruction::Mark(slot) => self.trail.push((*slot, thread.token)),
                Instruction::BeginAgreement(number) if thread.agreement != 0 => {
                    let mut state = self.states[thread.agreement as usize];
                    state[usize::from(*number)] = Tags::MAX;
                    thread.agreement = self.states.insert_full(state).0 as u32;
                }
                Instruction::BeginAgreement(_) => {}
                Instruction::Context { inner, ahead, negated } => {
                    (inner.is_beside(self.scan, thread.token, *ahead) != *negated).then_some(())?
                }
                Instruction::Edge { unit, end, negated } => {
                    (is_edge(self.scan, thread.token, *unit, *end) != *negated).then_some(())?
                }
            }
        }
    }

    #[inline]
    fn is_new(&mut self, thread: Thread) -> bool {
        !self.matcher.remembers
            || self
                .visited
                .insert((thread.at, thread.token, thread.agreement), self.attempt)
                .is_none_or(|attempt| attempt != self.attempt && self.matched_to.is_some_and(|end| thread.token <= end))
    }

    /// The state after a word with these tags, unless it disagrees. A word that lacks a category agrees in it.
    fn narrow(&mut self, from: u32, agreements: &[u8], tags: Tags) -> Option<u32> {
        self.states.insert([Tags::MAX; AGREEMENTS]);
        let mut state = self.states[from as usize];
        for number in agreements.iter().map(|number| usize::from(*number)) {
            for category in self.matcher.agreements[number].iter().filter(|category| tags & **category != 0) {
                state[number] &= tags | !category;
                (state[number] & category != 0).then_some(())?;
            }
        }
        Some(self.states.insert_full(state).0 as u32)
    }
}

/// Whether only punctuation lies between a position and the start or end of its unit.
fn is_edge(scan: &Scan, position: u32, unit: Unit, end: bool) -> bool {
    let document = scan.document;
    let between = match end {
        true => position.checked_sub(1).map(|last| Span::new(position, document.enclosing(unit, last).end)),
        false => {
            (position < document.whole().end).then(|| Span::new(document.enclosing(unit, position).start, position))
        }
    };
    between.is_some_and(|between| document.word_count(between) == 0)
}

impl Matcher {
    /// Whether a match starts or ends at a position, inside the turn of the match that asks.
    fn is_beside(&self, scan: &Scan, position: u32, ahead: bool) -> bool {
        let own =
            if ahead { position.checked_sub(1) } else { Some(position).filter(|at| *at < scan.document.whole().end) };
        let Some(turn) = own.map(|own| scan.document.enclosing(Unit::Turn, own)) else { return false };
        if ahead {
            return Search::new(self, scan, turn.end).reaches(position, position);
        }
        let mut search = Search::new(self, scan, position);
        (position.saturating_sub(self.reach()).max(turn.start)..position)
            .rev()
            .any(|start| search.reaches(start, position))
    }

    /// How far a test at the edge of a place looks into it.
    fn reach(&self) -> u32 {
        self.longest.unwrap_or(SENTENCE_TOKENS as u32)
    }

    /// Visits the longest match at each position in turn. `visit` says where to go on from.
    pub(super) fn each_match<'m>(
        &'m self,
        scan: &Scan,
        within: Span,
        mut visit: impl FnMut(Match<'m>) -> ControlFlow<(), u32>,
    ) {
        let mut search = Search::new(self, scan, within.end);
        let mut start = within.start;
        while start < within.end {
            start = match search.longest_from(start).map(&mut visit) {
                Some(ControlFlow::Break(())) => return,
                Some(ControlFlow::Continue(next)) => next.max(start + 1),
                None => start + 1,
            };
        }
    }

    /// The matches that do not overlap, longest first at each position. None crosses a turn.
    pub fn find_all(&self, scan: &Scan, within: Span) -> Vec<Match<'_>> {
        let mut found = Vec::new();
        for turn in scan.document.units_in(Unit::Turn, within) {
            self.each_match(scan, Span::new(turn.start.max(within.start), turn.end.min(within.end)), |each| {
                let end = each.span.end;
                found.push(each);
                ControlFlow::Continue(end)
            });
        }
        found
    }

    /// Hands the spans of the matches in a place to `read`. A long place is answered from one search of the whole
    /// document, since every clause of a turn may ask about that turn.
    pub(super) fn with_spans<T>(&self, scan: &Scan, within: Span, read: impl FnOnce(&[Span]) -> T) -> T {
        if within.len() > READ_TOKENS {
            let all = scan.matches_in_document(self);
            let from = all.partition_point(|span| span.start < within.start);
            return read(&all[from..all.partition_point(|span| span.end <= within.end).max(from)]);
        }
        let mut spans: SmallVec<[Span; 8]> = SmallVec::new();
        self.each_match(scan, within, |each| {
            spans.push(each.span);
            ControlFlow::Continue(each.span.end)
        });
        read(&spans)
    }

    #[inline]
    pub(super) fn passes(&self, scan: &Scan, check: Check, place: Span) -> bool {
        if check == Check::Contains && place.len() > READ_TOKENS {
            return self.with_spans(scan, place, |spans| !spans.is_empty());
        }
        self.search_place(scan, check, place).0
    }

    /// Whether the check passes, and the furthest token that it came to. Marks at a place's edges may be left out.
    pub(super) fn search_place(&self, scan: &Scan, check: Check, place: Span) -> (bool, u32) {
        let core = Some(scan.document.core(place)).filter(|core| !core.is_empty()).unwrap_or(place);
        let at_start = place.start..(core.start + 1).min(place.end);
        let (mut starts, end) = match check {
            Check::Contains => (place.indices(), 0),
            Check::StartsWith => (at_start, 0),
            Check::Matches if core.len() > self.reach() => return (false, core.start + self.reach()),
            Check::Matches => (at_start, core.end),
            Check::EndsWith => (core.end.saturating_sub(self.reach()).max(place.start)..place.end, core.end),
        };
        let mut search = Search::new(self, scan, place.end.min(starts.end.saturating_add(self.reach())));
        search.furthest = if check == Check::EndsWith { place.end.saturating_sub(1) } else { core.start };
        (starts.any(|start| search.reaches(start, end)), search.furthest)
    }
}
