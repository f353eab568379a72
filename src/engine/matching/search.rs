//! Runs a matcher by backtracking that never visits a state twice, so in time linear in the text.

use std::ops::{ControlFlow, Range};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::memo::{Memo, State, Visit};
use crate::engine::program::matcher::{Agreement, GAP, Instruction, Matcher};
use crate::engine::program::token_test::TokenTest;
use crate::engine::scan::Scan;
use crate::limits::{AGREEMENTS, SENTENCE_TOKENS};
use crate::text::{Span, Tags, Unit};

#[derive(Debug, Clone)]
pub struct Match<'m> {
    pub span: Span,
    matcher: &'m Matcher,
    /// Slot and position of each mark passed.
    trail: SmallVec<[(u16, u32); 4]>,
}

impl<'m> Match<'m> {
    pub fn captures(&self) -> impl Iterator<Item = (&'m str, Span)> {
        let mut open: SmallVec<[(u16, u32); 4]> = SmallVec::new();
        self.trail.iter().filter_map(move |&(slot, at)| {
            match open.last().is_some_and(|last| last.0 == slot).then(|| open.pop()).flatten() {
                Some((_, start)) => Some((
                    self.matcher.capture_names[usize::from(slot)].as_str(),
                    Span::new(start, at),
                )),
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

/// For each agreement, the values still possible: tags, or the key of a word or lemma.
type Open = [Tags; AGREEMENTS];

const ALL_OPEN: Open = [Tags::MAX; AGREEMENTS];

/// How many instructions are looked at to tell whether a match can start.
const STEPS_AHEAD: u32 = 32;

#[derive(Clone, Copy)]
struct Thread {
    at: u32,
    token: u32,
    /// Which of the search's agreement states; 0 is the one that allows everything.
    agreement: u32,
    trail: u32,
    /// How long the memo's path was when it branched off.
    depth: u32,
    /// When widening a gap: the last token it may reach, and how many matches there were when it
    /// opened.
    gap: Option<(u32, u32)>,
}

/// What one attempt looks for.
enum Goal<'a> {
    Longest,
    /// Any match that ends at this token or later.
    Reach(u32),
    /// The agreement states of all such matches.
    States(u32, &'a mut Vec<Open>),
}

pub struct Search<'m, 's> {
    matcher: &'m Matcher,
    scan: &'s Scan<'s>,
    limit: u32,
    threads: SmallVec<[Thread; 8]>,
    trail: SmallVec<[(u16, u32); 4]>,
    states: IndexSet<Open, FxBuildHasher>,
    memo: Memo,
    /// How many ways to match this attempt has found.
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
            let matches = self.matches;
            match thread.gap.take() {
                Some((_, before)) if before < matches => continue,
                Some((last, _)) if thread.token < last => self.threads.push(Thread {
                    token: thread.token + 1,
                    gap: Some((last, matches)),
                    ..thread
                }),
                _ => {}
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
            (thread.trail, thread.depth) = (self.trail.len() as u32, self.memo.depth());
            self.furthest = self.furthest.max(thread.token);
            match instruction {
                Instruction::Accept => return Some(thread),
                Instruction::Token(test, agreements) => {
                    (thread.token < self.limit && test.matches(self.scan, thread.token))
                        .then_some(())?;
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
                    (thread.token < self.limit).then_some(())?;
                    thread.token = selector
                        .end_of_part_at(self.scan, thread.token)
                        .filter(|end| *end <= self.limit)?;
                }
                Instruction::Gap(most) => {
                    let sentence = document.enclosing(Unit::Sentence, thread.token.checked_sub(1)?);
                    let last = (thread.token + most).min(sentence.end - 1).min(self.limit);
                    self.threads.extend(
                        (thread.token <= last)
                            .then_some(Thread { gap: Some((last, self.matches)), ..thread }),
                    );
                    return None;
                }
                Instruction::Split(first, second) => {
                    self.threads.push(Thread { at: *second, ..thread });
                    thread.at = *first;
                    self.is_new(thread).then_some(())?;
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
    fn state(&mut self, number: u32) -> Open {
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
    ) -> SmallVec<[Open; 4]> {
        let (index, before) = (thread.token - 1, self.state(thread.agreement));
        let token = self.scan.document.token(index);
        let mut states: SmallVec<[(Open, Tags); 4]> =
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
    let between = match end {
        true => position
            .checked_sub(1)
            .map(|last| Span::new(position, document.enclosing(unit, last).end)),
        false => (position < document.whole().end)
            .then(|| Span::new(document.enclosing(unit, position).start, position)),
    };
    between.is_some_and(|between| document.word_count(between) == 0)
}

impl Matcher {
    /// Where a match that touches a position may start, and the token that it must stop at. It
    /// stays inside the turn of the match that asks.
    fn bounds_beside(&self, scan: &Scan, position: u32, ahead: bool) -> (Range<u32>, u32) {
        let document = scan.document;
        if ahead && position > 0 {
            (position..position + 1, document.enclosing(Unit::Turn, position - 1).end)
        } else if !ahead && position < document.whole().end {
            (
                position
                    .saturating_sub(self.reach())
                    .max(document.enclosing(Unit::Turn, position).start)..position,
                position,
            )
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
    fn states_beside(&self, scan: &Scan, position: u32, ahead: bool, before: Open) -> Vec<Open> {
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
