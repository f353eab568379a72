//! Who answers whom: the links between a document's turns, with the narrator's words passed over.

use std::ops::Range;

use super::document::Document;
use super::speech::Voice;
use super::units::{Span, Unit};

/// The turns that one turn is linked to, by their numbers.
#[derive(Debug, Clone, Default)]
pub(super) struct TurnLinks {
    /// The first turn of its reply, which the narrator may have cut into several.
    reply: u32,
    previous: Option<u32>,
    next: Option<u32>,
    /// The last reply of another speaker.
    stimulus: Option<Range<u32>>,
}

impl Document {
    /// Whose words a token is among.
    #[inline]
    pub fn voice(&self, token: u32) -> Voice {
        self.numbered_turn(self.index_of(Unit::Turn, token)).voice
    }

    /// The turn before the one that holds a token. From speech, that is the speech before this
    /// reply.
    pub fn previous_turn(&self, token: u32) -> Option<Span> {
        Some(self.turn(self.links_at(token).previous?))
    }

    /// The turn after the one that holds a token. From speech, that is the start of the next reply.
    pub fn next_turn(&self, token: u32) -> Option<Span> {
        Some(self.turn(self.links_at(token).next?))
    }

    /// The words that a token's turn answers: another speaker's last reply, in the pieces that the
    /// narrator left.
    pub fn stimulus(&self, token: u32) -> impl DoubleEndedIterator<Item = Span> {
        let turns = self.links_at(token).stimulus.clone().unwrap_or_default();
        turns
            .filter(|turn| !self.numbered_turn(*turn).voice.is_narrated())
            .map(|turn| self.turn(turn))
    }

    /// The narrator's words that report a token's turn. For narration, that is itself.
    pub fn narration(&self, token: u32) -> Option<Span> {
        let own = self.index_of(Unit::Turn, token);
        let is_narrated =
            |turn: u32| turn < self.turn_count() && self.numbered_turn(turn).voice.is_narrated();
        if is_narrated(own) {
            return Some(self.turn(own));
        }
        if own > 0 && is_narrated(own - 1) {
            let introduces =
                self.speech.text[self.numbered_turn(own - 1).bytes.clone()].ends_with(':');
            if introduces || self.shares_paragraph_with_next(own - 1) {
                return Some(self.turn(own - 1));
            }
        }
        if is_narrated(own + 1) && self.shares_paragraph_with_next(own) {
            return Some(self.turn(own + 1));
        }
        None
    }

    fn shares_paragraph_with_next(&self, turn: u32) -> bool {
        let between = self.numbered_turn(turn).bytes.end..self.numbered_turn(turn + 1).bytes.start;
        !self.speech.text[between].contains('\n')
    }

    /// Whether one person is known to say both tokens: by name, or since they are in one reply.
    pub fn has_same_speaker(&self, one: u32, other: u32) -> bool {
        let is_named_alike =
            self.speaker(one).is_some() && self.speaker(one) == self.speaker(other);
        is_named_alike || self.links_at(one).reply == self.links_at(other).reply
    }

    fn links_at(&self, token: u32) -> &TurnLinks {
        &self.links.get_or_init(|| self.link_turns())[self.index_of(Unit::Turn, token) as usize]
    }

    fn link_turns(&self) -> Vec<TurnLinks> {
        let count = self.turn_count();
        let mut all: Vec<TurnLinks> = Vec::with_capacity(count as usize);
        let mut last_spoken: Option<u32> = None;
        for turn in 0..count {
            let own = self.numbered_turn(turn);
            let mut links = TurnLinks { reply: turn, ..TurnLinks::default() };
            if own.voice.is_narrated() {
                links.previous = turn.checked_sub(1);
            } else if let Some(last) = last_spoken.replace(turn) {
                let earlier = &all[last as usize];
                if own.voice == Voice::Resumed {
                    links = earlier.clone();
                } else if own.speaker.is_some() && own.speaker == self.numbered_turn(last).speaker {
                    // A speaker who goes on is still answering the same words.
                    links.previous = Some(last);
                    links.stimulus = earlier.stimulus.clone();
                } else {
                    links.previous = Some(last);
                    links.stimulus = Some(earlier.reply..last + 1);
                }
            }
            all.push(links);
        }
        let mut next_reply = None;
        for turn in (0..count).rev() {
            let voice = self.numbered_turn(turn).voice;
            all[turn as usize].next = if voice.is_narrated() {
                (turn + 1 < count).then_some(turn + 1)
            } else {
                next_reply
            };
            if voice == Voice::Speech {
                next_reply = Some(turn);
            }
        }
        all
    }
}
