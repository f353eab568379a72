//! Chats and transcripts: a turn a line, where brackets are speech and full stops may be missing.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::LayoutSettings;
use super::directions::names_action;
use super::evidence::is_figure;
use super::lines::Line;
use super::message::{Opening, opening};
use crate::text::{Block, Field, Metadata, Reason, Speech, SpeechBuilder, without_stress};

/// A line of this many characters that breaks off before a small letter was wrapped.
const SHORTEST_WRAPPED_LINE: usize = 50;

/// How sure it is that a text is a chat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    None,
    /// Names open its lines, but it has a play's punctuation, with brackets or other lines.
    OrPlay,
    Sure,
}

/// How many lines are of each kind.
#[derive(Default)]
struct ChatEvidence {
    named: usize,
    unnamed: usize,
    /// Named lines with a time, and those of them with a date too.
    stamped: usize,
    dated: usize,
    /// Those whose name opens with a small letter.
    nicknamed: usize,
    /// Those whose name has the speaker's details.
    detailed: usize,
    /// Those with a bracket after the name, and those with an action in brackets anywhere.
    directed: usize,
    acted: usize,
    /// Those that look like a field and its value.
    figures: usize,
    /// Lines that end a message with no final mark, or that hold a smiley.
    unfinished: usize,
}

pub(super) struct Chat<'a> {
    source: &'a str,
    lines: &'a [Line<'a>],
    settings: &'a LayoutSettings,
    /// For each line, what opens it, if it starts a message.
    openings: Vec<Option<Opening<'a>>>,
    /// How many messages are by someone who sends another.
    recurring: usize,
}

impl<'a> Chat<'a> {
    pub fn new(source: &'a str, lines: &'a [Line<'a>], settings: &'a LayoutSettings) -> Self {
        let mut openings: Vec<_> = lines.iter().map(|line| opening(line.text, settings)).collect();
        let mut uses: FxHashMap<Cow<str>, usize> = FxHashMap::default();
        let (mut named, mut stamped) = (0, 0);
        for opening in openings.iter().flatten() {
            let Some(name) = opening.name else { continue };
            *uses.entry(without_stress(name)).or_default() += 1;
            named += 1;
            stamped += usize::from(opening.stamp.is_some());
        }
        let has_stamps = stamped * 2 > named;
        let is_small = |name: &str| name.starts_with(char::is_lowercase);
        let has_nicknames = uses.iter().any(|(name, count)| *count > 1 && is_small(name));
        let none_recurs = uses.len() == named;
        let mut recurring = 0;
        for slot in &mut openings {
            let Some(opening) = *slot else { continue };
            let name = opening.name.unwrap_or_default();
            let recurs = uses.get(&*without_stress(name)).is_some_and(|count| *count > 1);
            let words = name.split_whitespace().count();
            let opens_message = if has_stamps {
                // In such a log, a line with no time goes on with the message above.
                opening.stamp.is_some()
                    && words <= 8
                    && (recurs || !is_small(name) || !opening.speech.is_empty())
            } else if recurs || opening.has_details {
                words <= 4
            } else {
                // A name that comes once may be the start of a sentence, so it must look like the
                // others.
                let first = name.split(' ').next().unwrap_or_default();
                let is_proper = name.split_whitespace().all(|word| !is_small(word));
                (is_proper && words <= 3 || words == 1 && (has_nicknames || none_recurs))
                    && name.contains(char::is_alphabetic)
                    && !settings.opens_no_name(first)
            };
            if opens_message {
                recurring += usize::from(recurs);
            } else {
                *slot = None;
            }
        }
        Self { source, lines, settings, openings, recurring }
    }

    pub fn has_names(&self) -> bool {
        self.openings.iter().flatten().any(|opening| opening.name.is_some())
    }

    pub fn likeness(&self) -> Likeness {
        let counts = self.count();
        let ChatEvidence { named, unnamed, .. } = counts;
        let has_stamps = counts.stamped * 2 > named;
        let is_mostly_named = if has_stamps { unnamed <= named * 4 } else { unnamed * 2 <= named };
        let are_speakers = self.recurring * 2 >= named
            || unnamed == 0 && (counts.figures == 0 || has_stamps)
            || counts.dated == named
            || counts.detailed == named;
        if named < 2 && counts.stamped + counts.detailed == 0 || !is_mostly_named || !are_speakers {
            return Likeness::None;
        }
        let is_unpunctuated = counts.unfinished * 5 >= named;
        // With no other lines and hardly a direction, nothing speaks for a play.
        let is_bare = named == self.lines.len() && counts.acted * 20 < named;
        if has_stamps
            || (counts.nicknamed + counts.detailed) * 4 >= named
            || counts.directed == 0 && (is_unpunctuated || is_bare)
        {
            Likeness::Sure
        } else {
            Likeness::OrPlay
        }
    }

    fn count(&self) -> ChatEvidence {
        let mut counts = ChatEvidence::default();
        for (at, line) in self.lines.iter().enumerate() {
            if let Some(
                opening @ Opening { name: Some(name), stamp, has_direction, has_details, speech },
            ) = self.openings[at]
            {
                counts.figures += usize::from(is_figure(speech));
                counts.named += 1;
                counts.stamped += usize::from(stamp.is_some());
                counts.dated += usize::from(opening.has_date());
                counts.detailed += usize::from(has_details);
                counts.nicknamed += usize::from(name.starts_with(char::is_lowercase));
                counts.directed += usize::from(has_direction);
                counts.acted += usize::from(self.has_action(speech));
            } else if !self.follows_bare_name(at) && !self.is_wrapped(at) {
                counts.unnamed += 1;
            }
            let ends_message =
                counts.named > 0 && self.openings.get(at + 1).is_none_or(Option::is_some);
            if ends_message && (!line.ends_sentence() || has_lone_bracket(line.text)) {
                counts.unfinished += 1;
            }
        }
        counts
    }

    fn has_action(&self, text: &str) -> bool {
        memchr::memchr2_iter(b'(', b'[', text.as_bytes()).any(|at| {
            let inside = text[at + 1..].split(['(', '[', ')', ']']).next().unwrap_or_default();
            names_action(inside, self.settings)
        })
    }

    fn follows_bare_name(&self, at: usize) -> bool {
        at > 0 && self.openings[at - 1].is_some_and(|opening| opening.speech.is_empty())
    }

    /// Whether the line goes on with a sentence that a hard wrap broke off.
    fn is_wrapped(&self, at: usize) -> bool {
        if at == 0 || at == self.lines.len() {
            return false;
        }
        let (before, line) = (&self.lines[at - 1], &self.lines[at]);
        self.openings[at].is_none()
            && !line.after_blank
            && line.text.starts_with(char::is_lowercase)
            && !before.ends_sentence()
            && before.text.chars().nth(SHORTEST_WRAPPED_LINE).is_some()
    }

    /// A line with no name is one more turn of the last speaker. Only names, times and service
    /// lines are left out.
    pub fn read(&self) -> Speech {
        let mut builder = SpeechBuilder::new(self.source);
        let (mut speaker, mut metadata) = (None, Metadata::default());
        for (at, line) in self.lines.iter().enumerate() {
            let mut spoken = line.bytes();
            if let Some(opening) = self.openings[at] {
                speaker = opening.name;
                metadata = opening
                    .stamp
                    .map(|stamp| Metadata::new([Field::text("time", stamp)]))
                    .unwrap_or_default();
                // The speech is the end of the line, but for invisible marks after it.
                spoken.start += line.text.rfind(opening.speech).unwrap_or(0);
                builder.leave_out(Reason::Name, line.start..spoken.start);
                if opening.is_service(line.text, self.settings) {
                    builder.leave_out(Reason::Note, spoken);
                    continue;
                }
            }
            builder.copy(spoken);
            if self.is_wrapped(at + 1) {
                builder.space();
            } else {
                builder.end_described_turn(speaker, Block::Paragraph, &metadata);
            }
        }
        builder.finish()
    }
}

/// Whether the brackets do not pair off, as where one is a smiley.
fn has_lone_bracket(text: &str) -> bool {
    let count = |bracket| memchr::memchr_iter(bracket, text.as_bytes()).count();
    count(b'(') != count(b')')
}
