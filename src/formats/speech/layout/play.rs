//! A play in plain text, or a transcript that names its speakers as a play does.

use std::ops::Range;

use super::LayoutSettings;
use super::directions::{Brackets, names_action};
use super::evidence::looks_like_play;
use super::hyphens::Hyphens;
use super::lines::{self, Flow, Line};
use super::names::{LabelStyle, NameShape, Names, words};
use super::pages::without_furniture;
use super::roles::{LineRole, Script};
use crate::text::{FoundLayout, Reason, Speech, SpeechBuilder};

/// A text of more bytes than this is a play only if a fair share of it is speech.
const LONGEST_FRONT_MATTER: usize = 20_000;
/// The most words of a setting such as `A garden. Evening.`, and of a report such as
/// `Enter Ann with a lamp.`
const LONGEST_SETTING: usize = 4;
const LONGEST_REPORT: usize = 12;

/// Reads the text as a play, if it names speakers and either looks like a play or is `known` to be
/// one. If nothing but its names looks so, it is read as a transcript.
pub(super) fn read(
    source: &str,
    lines: &[Line],
    settings: &LayoutSettings,
    known: bool,
) -> Option<Speech> {
    let (mut lines, furniture) = without_furniture(source, lines);
    lines::mark_wraps(&mut lines);
    let mut names = Names::collect(&lines, settings);
    if names.all.is_empty() {
        return None;
    }
    let style = names.settle_style(&lines).unwrap_or(LabelStyle {
        shape: NameShape::Marked,
        own_line: false,
        mark: Some('.'),
    });
    let brackets = Brackets::find(source, settings);
    let script =
        Script { source, lines: &lines, names: &names, style, brackets: &brackets, settings };
    let mut roles = script.roles();
    if !roles.iter().any(|role| matches!(role, LineRole::Turn { .. }))
        || !known && !looks_like_play(&script, &roles)
    {
        return None;
    }
    let is_staged = known || script.is_staged(&roles);
    if !is_staged {
        script.keep_unspoken(&mut roles);
    }
    let (hyphens, builder) = (Hyphens::new(source, settings), SpeechBuilder::new(source));
    let mut play = Play { script: &script, roles: &roles, is_staged, hyphens, builder };
    for line in furniture {
        play.builder.leave_out(Reason::PageNumber, line.bytes());
    }
    let mut speech = play.assemble();
    speech.layout = if is_staged { FoundLayout::Play } else { FoundLayout::Transcript };
    let is_mostly_speech =
        source.len() < LONGEST_FRONT_MATTER || speech.text.len() * 5 > source.len();
    if known || is_mostly_speech { Some(speech) } else { None }
}

/// A play whose speech is being put together. Ranges of lines are indexes into the script's.
struct Play<'a> {
    script: &'a Script<'a>,
    roles: &'a [LineRole],
    is_staged: bool,
    hyphens: Hyphens<'a>,
    builder: SpeechBuilder<'a>,
}

impl Play<'_> {
    fn assemble(mut self) -> Speech {
        let mut end = 0;
        for passage in
            self.roles.chunk_by(|_, next| matches!(next, LineRole::Text | LineRole::Unspoken))
        {
            let (start, line) = (end, &self.script.lines[end]);
            end += passage.len();
            match passage[0] {
                LineRole::Turn { name, body } => {
                    let name = &*self.script.names.all[name].text;
                    self.builder.leave_out(Reason::Name, line.start..line.start + body);
                    self.copy(start..end, body, Reason::Direction);
                    self.builder.end_turn(if name.is_empty() { None } else { Some(name) });
                }
                LineRole::Heading | LineRole::Closing | LineRole::CastTitle => {
                    self.builder.leave_out(Reason::Heading, line.bytes());
                    let is_cast = passage[0] == LineRole::CastTitle;
                    self.unnamed(
                        start + 1..end,
                        if is_cast { Reason::FrontMatter } else { Reason::Direction },
                    );
                }
                _ if self.is_staged => self.unnamed(start..end, Reason::FrontMatter),
                _ => self.paragraphs(start..end),
            }
        }
        self.builder.finish()
    }

    /// Text with no name above it. From the first paragraph that sounds spoken it is a monologue,
    /// since editors leave out the name of someone who is alone on stage. Before that it is
    /// narration, unless it is plainly a direction.
    fn unnamed(&mut self, lines: Range<usize>, reason: Reason) {
        if lines.is_empty() {
            return;
        }
        let Script { source, settings, brackets, .. } = self.script;
        let directions = brackets.directions(source, self.bytes(lines.clone()));
        let mut start = lines.start;
        while start < lines.end {
            // A direction may run over paragraphs.
            let goes_on = |at: &usize| {
                let line = &self.script.lines[*at];
                let next = directions.partition_point(|direction| direction.end <= line.start);
                let is_in_direction =
                    directions.get(next).is_some_and(|direction| direction.start < line.start);
                self.roles[*at] == self.roles[start]
                    && (line.flow != Flow::Opens || is_in_direction)
            };
            let end = start + 1 + (start + 1..lines.end).take_while(goes_on).count();
            let text = self.without_directions(self.bytes(start..end), &directions);
            let is_text = self.roles[start] == LineRole::Text;
            if is_text && settings.sounds_spoken(&text) {
                self.copy(start..lines.end, 0, reason);
                self.builder.end_turn(None);
                return;
            }
            let length = words(&text).count();
            if is_text
                && length > LONGEST_SETTING
                && !(length <= LONGEST_REPORT && self.script.reports_action(text.trim()))
            {
                self.copy(start..end, 0, reason);
                self.end_narration();
            } else {
                self.builder.leave_out(reason, self.bytes(start..end));
            }
            start = end;
        }
    }

    /// Text of a transcript with no name above it. Each paragraph is kept as a turn.
    fn paragraphs(&mut self, lines: Range<usize>) {
        let mut start = lines.start;
        while start < lines.end {
            let end = self.script.paragraph_end(self.roles, start);
            self.copy(start..end, 0, Reason::Direction);
            if self.script.settings.sounds_spoken(self.builder.current_turn()) {
                self.builder.end_turn(None);
            } else {
                self.end_narration();
            }
            start = end;
        }
    }

    fn end_narration(&mut self) {
        // A pack that lists no words of speech cannot tell a quiet monologue from narration.
        if self.script.settings.speech_words.is_empty() {
            self.builder.end_turn(None)
        } else {
            self.builder.end_narration()
        }
    }

    fn bytes(&self, lines: Range<usize>) -> Range<usize> {
        self.script.lines[lines.start].start..self.script.lines[lines.end - 1].bytes().end
    }

    fn without_directions(&self, bytes: Range<usize>, directions: &[Range<usize>]) -> String {
        let (mut text, mut from) = (String::new(), bytes.start);
        let first = directions.partition_point(|direction| direction.end <= bytes.start);
        for direction in
            directions[first..].iter().take_while(|direction| direction.start < bytes.end)
        {
            text += &self.script.source[from..direction.start.max(from)];
            from = direction.end.min(bytes.end);
        }
        text + &self.script.source[from..bytes.end]
    }

    /// Copies lines from byte `body` of the first, without directions. Unspoken lines are left out
    /// for this reason.
    fn copy(&mut self, range: Range<usize>, body: usize, reason: Reason) {
        let (script, builder, first) = (self.script, &mut self.builder, range.start);
        let (lines, roles) = (&script.lines[range.clone()], &self.roles[range]);
        // Some typists put a dash between the name and the speech.
        let spoken = lines[0].text[body..].trim_start();
        let undashed = spoken.trim_start_matches(script.settings.dialogue_dashes.as_slice());
        let spoken = if body > 0 && undashed.starts_with(' ') { undashed } else { spoken };
        let mut from = lines[0].bytes().end - spoken.len();
        let turn = from..lines[lines.len() - 1].bytes().end;
        let mut directions = script.brackets.directions(script.source, turn);
        if !self.is_staged {
            let in_label = script.names.labels[first]
                .is_some_and(|(label, _)| body > 0 && label.has_direction);
            directions.retain(|direction| {
                in_label && direction.start == from
                    || names_action(&script.source[direction.clone()], script.settings)
            });
        }
        let mut directions = directions.into_iter().peekable();
        for (at, line) in lines.iter().enumerate() {
            if roles[at] == LineRole::Unspoken {
                builder.leave_out(reason, line.bytes());
                continue;
            }
            let word_end =
                lines.get(at + 1).and_then(|next| self.hyphens.broken_word_end(line, next));
            let end = word_end.unwrap_or(line.bytes().end);
            from = from.max(line.start);
            while let Some(direction) = directions.next_if(|direction| direction.start < end) {
                if from < direction.start {
                    builder.copy(from..direction.start);
                }
                builder.omit();
                from = from.max(direction.end);
                builder.leave_out(Reason::Direction, direction);
            }
            if from < end {
                builder.copy(from..end);
            }
            if word_end.is_some() && from < end { builder.join() } else { builder.space() }
        }
    }
}
