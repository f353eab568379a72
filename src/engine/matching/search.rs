//! Runs a matcher by depth-first backtracking.
//!
//! An *attempt* looks for matches from one start token. It follows one [`Thread`] at a time and
//! stacks the alternatives, the preferred one on top. Of the longest matches, the first found wins.
//!
//! A pattern with many paths (`Matcher::remembers`) consults the [`Memo`] wherever a thread starts
//! or splits, which keeps an attempt linear in the text. One with few is cheaper to run without.
//!
//! A context, which looks ahead or behind, is a search of its own that a thread starts. The two
//! call each other, so they share this file.

use std::ops::{ControlFlow, Range};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::captures::{Match, Trail};
use super::memo::{Memo, State, Visit};
use crate::engine::program::matcher::{Agreement, Instruction, Matcher};
use crate::engine::program::token_test::TokenTest;
use crate::engine::scan::Scan;
use crate::limits::{AGREEMENTS, SENTENCE_TOKENS};
use crate::text::{Span, Tags, Unit};

/// An agreement state: for each agreement, the values still possible, as tags or as the key of a
/// word or lemma. Each token that takes part narrows it, and a thread forks for each reading that
/// leaves something open.
type AgreementState = [Tags; AGREEMENTS];

const ALL_OPEN: AgreementState = [Tags::MAX; AGREEMENTS];

/// How many instructions are looked at to tell whether a match can start.
const STEPS_AHEAD: u32 = 32;

/// One way through the pattern, paused: all that is needed to take it up after backtracking.
///
/// The search keeps one trail and one memo path for all threads. The stack is last in, first out,
/// so what a waiting thread had of each is still a prefix of it, and a length restores it.
#[derive(Clone, Copy)]
struct Thread {
    /// The next instruction.
    at: u32,
    /// The next token to take.
    token: u32,
    /// An index into `Search::states`.
    agreement: u32,
    /// How long the search's trail was when it branched off.
    trail: u32,
    /// How long the memo's path was when it branched off.
    depth: u32,
    /// Set while it waits just after a gap that may take more tokens.
    gap: Option<OpenGap>,
}

/// A gap takes as few tokens as let the rest match, so it widens by one only after all ways on from
/// its present width have failed.
#[derive(Clone, Copy)]
struct OpenGap {
    /// The last token at which the rest of the pattern may start.
    last: u32,
    /// `Search::matches` when the gap opened. Whatever has run since then came from a narrower
    /// width, so a higher count means that one has matched.
    matches_before: u32,
}

/// What one attempt looks for.
enum Goal<'a> {
    Longest,
    /// Any match that ends at this token or later.
    Reach(u32),
    /// The agreement states of all such matches.
    States(u32, &'a mut Vec<AgreementState>),
}

pub struct Search<'m, 's> {
    matcher: &'m Matcher,
    scan: &'s Scan<'s>,
    /// No token from this one on may be taken.
    limit: u32,
    threads: SmallVec<[Thread; 8]>,
    /// Of the running thread.
    trail: Trail,
    /// Numbered, so that threads and the memo hold an index. The first allows everything, and is
    /// added only when needed, since most patterns have no agreement.
    states: IndexSet<AgreementState, FxBuildHasher>,
    memo: Memo,
    /// How many ways to match this attempt has found, those that join an earlier way included.
    matches: u32,
    /// The last token that a test failed on.
    pub furthest: u32,
}

impl<'m, 's> Search<'m, 's> {
    #[inline]
    pub fn new(matcher: &'m Matcher, scan: &'s Scan<'s>, limit: u32) -> Self {
        let (threads, trail, states, memo) = Default::default();
        Self { matcher, scan, limit, threads, trail, states, memo, matches: 0, furthest: 0 }
    }

    #[inline]
    fn cannot_start(&self, start: u32) -> bool {
        match &self.matcher.instructions[0] {
            Instruction::Token(test, _) => start >= self.limit || !test.matches(self.scan, start),
            _ => !self.may_go_on(0, start, &mut { STEPS_AHEAD }),
        }
    }

    /// Whether any way on from an instruction may take this token. Most cannot, which spares them a
    /// search.
    fn may_go_on(&self, at: u32, token: u32, steps: &mut u32) -> bool {
        if *steps == 0 {
            return true;
        }
        *steps -= 1;
        match &self.matcher.instructions[at as usize] {
            Instruction::Token(test, _) => token < self.limit && test.matches(self.scan, token),
            Instruction::Switch(options) => options
                .open_in_any_order(self.word_at(token))
                .any(|at| self.may_go_on(at, token, steps)),
            Instruction::Split(first, second) => {
                self.may_go_on(*first, token, steps) || self.may_go_on(*second, token, steps)
            }
            Instruction::Jump(to) => self.may_go_on(*to, token, steps),
            Instruction::Mark(_) => self.may_go_on(at + 1, token, steps),
            _ => true,
        }
    }

    #[inline]
    fn word_at(&self, token: u32) -> Option<u64> {
        (token < self.limit).then(|| self.scan.document.token(token).key)
    }

    #[inline]
    pub fn longest_from(&mut self, start: u32) -> Option<Match<'m>> {
        if self.cannot_start(start) { None } else { self.run(start, 0, Goal::Longest) }
    }

    /// Whether a match from `start` ends at `end` or later.
    #[inline]
    pub fn reaches(&mut self, start: u32, end: u32) -> bool {
        !self.cannot_start(start) && self.run(start, 0, Goal::Reach(end)).is_some()
    }

    fn run(&mut self, start: u32, agreement: u32, mut goal: Goal) -> Option<Match<'m>> {
        self.memo.begin_attempt();
        self.threads.clear();
        self.threads.push(Thread { at: 0, token: start, agreement, trail: 0, depth: 0, gap: None });
        let mut best: Option<Match> = None;
        self.matches = 0;
        while let Some(mut thread) = self.threads.pop() {
            self.trail.truncate(thread.trail as usize);
            self.memo.back_to(thread.depth);
            if let Some(gap) = thread.gap.take() {
                if gap.matches_before < self.matches {
                    continue;
                }
                if thread.token < gap.last {
                    self.threads.push(Thread { token: thread.token + 1, gap: Some(gap), ..thread });
                }
            }
            let Some(Thread { token: end, agreement, .. }) = self.follow(thread) else { continue };
            match &mut goal {
                Goal::Reach(least) | Goal::States(least, _) if end < *least => continue,
                Goal::States(_, states) => states.push(self.states[agreement as usize]),
                _ => {}
            }
            self.count_match();
            if best.as_ref().is_none_or(|best| end > best.span.end) {
                best = Some(Match {
                    span: Span::new(start, end),
                    matcher: self.matcher,
                    trail: self.trail.clone(),
                });
            }
            if matches!(goal, Goal::Reach(_)) {
                break;
            }
        }
        self.memo.end_attempt(best.as_ref().map(|best| best.span.end));
        best
    }

    /// Follows one thread until it fails or accepts, leaving its alternatives on the stack.
    fn follow(&mut self, mut thread: Thread) -> Option<Thread> {
        let (matcher, document) = (self.matcher, self.scan.document);
        if !self.is_new(thread) {
            return None;
        }
        loop {
            let instruction = &matcher.instructions[thread.at as usize];
            thread.at += 1;
            thread.trail = self.trail.len() as u32;
            thread.depth = self.memo.depth();
            self.furthest = self.furthest.max(thread.token);
            match instruction {
                Instruction::Accept => return Some(thread),
                Instruction::Token(test, agreements) => {
                    if thread.token >= self.limit || !test.matches(self.scan, thread.token) {
                        return None;
                    }
                    thread.token += 1;
                    if !agreements.is_empty() {
                        for state in self.states_after(test, agreements, thread).into_iter().rev() {
                            let agreement = self.states.insert_full(state).0 as u32;
                            self.threads.push(Thread { agreement, ..thread });
                        }
                        return None;
                    }
                }
                Instruction::Entry(selector) => {
                    if thread.token >= self.limit {
                        return None;
                    }
                    thread.token = selector
                        .end_of_part_at(self.scan, thread.token)
                        .filter(|end| *end <= self.limit)?;
                }
                Instruction::Gap(most) => {
                    let sentence = document.enclosing(Unit::Sentence, thread.token.checked_sub(1)?);
                    let last = (thread.token + most).min(sentence.end - 1).min(self.limit);
                    if thread.token <= last {
                        let gap = OpenGap { last, matches_before: self.matches };
                        self.threads.push(Thread { gap: Some(gap), ..thread });
                    }
                    return None;
                }
                Instruction::Split(first, second) => {
                    self.threads.push(Thread { at: *second, ..thread });
                    thread.at = *first;
                    if !self.is_new(thread) {
                        return None;
                    }
                }
                Instruction::Switch(options) => {
                    let starts = options.open_to(self.word_at(thread.token));
                    self.threads.extend(starts.into_iter().rev().map(|at| Thread { at, ..thread }));
                    return None;
                }
                Instruction::Jump(to) => thread.at = *to,
                Instruction::Mark(slot) => self.trail.push((*slot, thread.token)),
                Instruction::BeginAgreement(number) if thread.agreement != 0 => {
                    let mut state = self.states[thread.agreement as usize];
                    state[usize::from(*number)] = Tags::MAX;
                    thread.agreement = self.states.insert_full(state).0 as u32;
                }
                Instruction::BeginAgreement(_) => {}
                Instruction::Context { inner, ahead, agrees: true, .. } => {
                    let before = self.state(thread.agreement);
                    for state in inner.states_beside(self.scan, thread.token, *ahead, before) {
                        let agreement = self.states.insert_full(state).0 as u32;
                        self.threads.push(Thread { agreement, ..thread });
                    }
                    return None;
                }
                Instruction::Context { inner, ahead, negated, .. } => {
                    if inner.is_beside(self.scan, thread.token, *ahead) == *negated {
                        return None;
                    }
                }
                Instruction::Edge { unit, end, negated } => {
                    if is_edge(self.scan, thread.token, *unit, *end) == *negated {
                        return None;
                    }
                }
            }
        }
    }

    /// Whether a thread is worth following. One that joins a way that has matched is not, but it
    /// counts as a match, so that the gaps before it stop widening as they would without the memo.
    #[inline]
    fn is_new(&mut self, thread: Thread) -> bool {
        if !self.matcher.remembers {
            return true;
        }
        let visit = self.memo.visit(State {
            at: thread.at,
            token: thread.token,
            agreement: thread.agreement,
        });
        if visit == Visit::Matched {
            self.count_match();
        }
        visit == Visit::New
    }

    #[inline]
    fn count_match(&mut self) {
        self.matches += 1;
        self.memo.mark_path();
    }

    /// The agreement state with this number.
    fn state(&mut self, number: u32) -> AgreementState {
        self.states.insert(ALL_OPEN);
        self.states[number as usize]
    }

    /// The states after the token that a thread has just taken: one for each of its readings that
    /// agrees.
    fn states_after(
        &mut self,
        test: &TokenTest,
        agreements: &[u8],
        thread: Thread,
    ) -> SmallVec<[AgreementState; 4]> {
        let (index, before) = (thread.token - 1, self.state(thread.agreement));
        let token = self.scan.document.token(index);
        let mut states: SmallVec<[(AgreementState, Tags); 4]> =
            test.passing_tags(self.scan, index).into_iter().map(|tags| (before, tags)).collect();
        for number in agreements.iter().map(|number| usize::from(*number)) {
            let keys: SmallVec<[u64; 4]> = match &self.matcher.agreements[number] {
                Agreement::Categories(categories) => {
                    states.retain(|(state, tags)| narrow(&mut state[number], categories, *tags));
                    continue;
                }
                Agreement::Word => smallvec::smallvec![token.key],
                Agreement::Lemma => {
                    self.scan.readings(token).iter().map(|reading| reading.lemma_key).collect()
                }
            };
            for (mut state, tags) in std::mem::take(&mut states) {
                let open = state[number];
                for key in keys
                    .iter()
                    .map(|key| Tags::from(*key))
                    .filter(|key| open == Tags::MAX || open == *key)
                {
                    state[number] = key;
                    if !states.contains(&(state, tags)) {
                        states.push((state, tags));
                    }
                }
            }
        }
        states.into_iter().map(|(state, _)| state).collect()
    }
}

/// Leaves open only what a word with these tags allows, and tells whether it agrees. It does in a
/// category that it lacks.
fn narrow(open: &mut Tags, categories: &[Tags], tags: Tags) -> bool {
    for category in categories.iter().filter(|category| tags & **category != 0) {
        *open &= tags | !category;
        if *open & category == 0 {
            return false;
        }
    }
    true
}

/// Whether only punctuation lies between a position and the start or end of its unit.
fn is_edge(scan: &Scan, position: u32, unit: Unit, end: bool) -> bool {
    let document = scan.document;
    let between = if end {
        let Some(last) = position.checked_sub(1) else { return false };
        Span::new(position, document.enclosing(unit, last).end)
    } else if position < document.whole().end {
        Span::new(document.enclosing(unit, position).start, position)
    } else {
        return false;
    };
    document.word_count(between) == 0
}

impl Matcher {
    /// Where a match that touches a position may start, and the token that it must stop at. It
    /// stays inside the turn of the match that asks.
    fn bounds_beside(&self, scan: &Scan, position: u32, ahead: bool) -> (Range<u32>, u32) {
        let document = scan.document;
        if ahead && position > 0 {
            (position..position + 1, document.enclosing(Unit::Turn, position - 1).end)
        } else if !ahead && position < document.whole().end {
            let turn = document.enclosing(Unit::Turn, position);
            (position.saturating_sub(self.reach()).max(turn.start)..position, position)
        } else {
            (0..0, 0)
        }
    }

    /// Whether a match starts or ends at a position.
    fn is_beside(&self, scan: &Scan, position: u32, ahead: bool) -> bool {
        let (starts, limit) = self.bounds_beside(scan, position, ahead);
        let mut search = Search::new(self, scan, limit);
        starts.rev().any(|start| search.reaches(start, position))
    }

    /// What each match that starts or ends at a position leaves open of the agreements that were
    /// open `before` it.
    fn states_beside(
        &self,
        scan: &Scan,
        position: u32,
        ahead: bool,
        before: AgreementState,
    ) -> Vec<AgreementState> {
        let (starts, limit) = self.bounds_beside(scan, position, ahead);
        let mut states = Vec::new();
        for start in starts {
            let mut search = Search::new(self, scan, limit);
            search.states.insert(ALL_OPEN);
            let agreement = search.states.insert_full(before).0 as u32;
            search.run(start, agreement, Goal::States(position, &mut states));
        }
        states.sort_unstable();
        states.dedup();
        states
    }

    /// How far a test at the edge of a place looks into it.
    pub fn reach(&self) -> u32 {
        self.longest.unwrap_or(SENTENCE_TOKENS as u32)
    }

    /// Visits the longest match at each position in turn. `visit` says where to go on from.
    pub fn each_match<'m>(
        &'m self,
        scan: &Scan,
        within: Span,
        mut visit: impl FnMut(Match<'m>) -> ControlFlow<(), u32>,
    ) {
        let mut search = Search::new(self, scan, within.end);
        let mut start = within.start;
        while start < within.end {
            search.memo.forget_before(start);
            start = match search.longest_from(start).map(&mut visit) {
                Some(ControlFlow::Break(())) => return,
                Some(ControlFlow::Continue(next)) => next.max(start + 1),
                None => start + 1,
            };
        }
    }
}
