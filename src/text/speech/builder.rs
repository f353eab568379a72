//! How readers put speech together.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::origins::{Origin, Origins};
use super::{
    Block, Metadata, Omission, Reason, SourceFormat, Speech, SpokenTurn, Time, Timed, Voice,
};

/// Collects speech piece by piece, and decides where spaces go.
pub(crate) struct SpeechBuilder<'a> {
    source: &'a str,
    speech: Speech,
    origins: Vec<Origin>,
    /// Where the current turn starts in the text, once it has any.
    turn_start: Option<usize>,
    spacing: Spacing,
    after_omission: bool,
}

/// What stands between the last piece and the next.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Nothing,
    Space,
    /// A space, unless closing punctuation comes at once.
    Omission,
    /// Nothing, even if white space comes.
    Joined,
}

impl<'a> SpeechBuilder<'a> {
    pub fn new(source: &'a str) -> Self {
        let speech = Speech { text: String::with_capacity(source.len()), ..Speech::default() };
        Self {
            source,
            speech,
            origins: Vec::new(),
            turn_start: None,
            spacing: Spacing::Nothing,
            after_omission: false,
        }
    }

    pub fn for_columns(source: &'a str) -> Self {
        Self {
            speech: Speech { format: SourceFormat::Conllu, ..Speech::default() },
            ..Self::new(source)
        }
    }

    /// Copies source bytes that hold no line break. White space at either end counts as one space.
    pub fn copy(&mut self, bytes: Range<usize>) {
        let typed = &self.source[bytes.clone()];
        let mut rest = typed.trim_start();
        if rest.len() < typed.len() {
            self.space();
        }
        if self.after_omission && starts_with_lone_mark(rest) {
            if self.turn_start.is_none()
                || self.speech.text.ends_with(['.', ',', ':', ';', '!', '?', '…'])
            {
                // The mark closes the direction, not the speech.
                rest = rest[1..].trim_start();
                self.spacing = Spacing::Space;
                self.after_omission = false;
            } else {
                self.spacing = Spacing::Nothing;
            }
        }
        let piece = rest.trim_end();
        if !piece.is_empty() {
            let start = bytes.end - rest.len();
            self.substitute(piece, start..start + piece.len());
        }
        if piece.len() < rest.len() {
            self.space();
        }
    }

    /// Copies source bytes, with one space for each line break and the indent around it.
    pub fn copy_lines(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for offset in memchr::memchr2_iter(b'\n', b'\r', &self.source.as_bytes()[bytes.clone()]) {
            self.copy(start..bytes.start + offset);
            self.space();
            start = bytes.start + offset + 1;
        }
        self.copy(start..bytes.end);
    }

    /// Adds `piece` as the meaning of these source bytes.
    pub fn substitute(&mut self, piece: &str, source: Range<usize>) {
        let text = &mut self.speech.text;
        if self.turn_start.is_none() {
            if !text.is_empty() {
                text.push('\n');
            }
            self.turn_start = Some(text.len());
        } else if self.spacing == Spacing::Space
            || self.spacing == Spacing::Omission
                && !piece.starts_with(['.', '!', '?', '…', '»', '”', ')'])
        {
            text.push(' ');
        }
        self.origins.push(Origin { speech: text.len()..text.len() + piece.len(), source });
        text.push_str(piece);
        self.spacing = Spacing::Nothing;
        self.after_omission = false;
    }

    /// Adds what a reference or an escape stands for, which may be white space.
    pub fn entity(&mut self, text: &str, source: Range<usize>) {
        if text.trim().is_empty() { self.space() } else { self.substitute(text, source) }
    }

    /// The bytes of speech so far.
    pub fn length(&self) -> usize {
        self.speech.text.len()
    }

    /// What has been said in the current turn.
    pub fn current_turn(&self) -> &str {
        &self.speech.text[self.turn_start.unwrap_or(self.length())..]
    }

    /// Takes back the last character of the current turn, which must not be its only one.
    pub fn drop_last_character(&mut self) {
        let Some(origin) = self.origins.last_mut() else { return };
        let width = self.speech.text.chars().next_back().map_or(0, char::len_utf8);
        if origin.is_verbatim() && origin.speech.len() > width {
            origin.speech.end -= width;
            origin.source.end -= width;
            self.speech.text.pop();
        } else if origin.speech.len() == width {
            self.origins.pop();
            self.speech.text.pop();
        }
    }

    /// Says when the speech that follows is said.
    pub fn set_time(&mut self, time: Option<Time>) {
        self.speech.timed.push(Timed { start: self.length(), time });
    }

    /// Records that these source bytes are not speech, so that the user can see what was not
    /// searched.
    pub fn leave_out(&mut self, reason: Reason, source: Range<usize>) {
        if self.source[source.clone()].contains(char::is_alphanumeric) {
            self.speech.left_out.push(Omission { reason, source });
        }
    }

    pub fn space(&mut self) {
        if self.spacing != Spacing::Joined {
            self.spacing = Spacing::Space;
        }
    }

    /// Makes the next piece continue the last word.
    pub fn join(&mut self) {
        self.spacing = Spacing::Joined;
    }

    /// Notes that a direction or a note was left out here.
    pub fn omit(&mut self) {
        self.spacing = Spacing::Omission;
        self.after_omission = true;
    }

    /// Closes the current turn, if anything was said in it.
    pub fn end_turn(&mut self, speaker: Option<&str>) {
        self.end_described_turn(speaker, Block::Paragraph, &Metadata::default());
    }

    /// As [`Self::end_turn`], for formats that say more about a turn.
    pub fn end_described_turn(&mut self, speaker: Option<&str>, block: Block, metadata: &Metadata) {
        if let Some(start) = self.turn_start.take() {
            self.speech.turns.push(SpokenTurn {
                speaker: speaker.map(|name| without_stress(name).into_owned()),
                voice: Voice::Speech,
                block,
                metadata: metadata.clone(),
                bytes: start..self.speech.text.len(),
            });
        }
        self.after_omission = false;
    }

    /// Closes the current turn as a paragraph of narration.
    pub fn end_narration(&mut self) {
        let before = self.speech.turns.len();
        self.end_turn(None);
        if let Some(turn) = self.speech.turns.get_mut(before) {
            turn.voice = Voice::Narration;
        }
    }

    pub fn finish(mut self) -> Speech {
        self.end_turn(None);
        Speech { origins: Origins::new(self.origins), ..self.speech }
    }
}

/// A name without its stress marks, which editors put on some mentions only. An accented letter
/// such as `é` stays.
pub(crate) fn without_stress(name: &str) -> Cow<'_, str> {
    const STRESS_MARKS: [char; 2] = ['\u{300}', '\u{301}'];
    if !name.contains(STRESS_MARKS) {
        return name.into();
    }
    let mut plain = String::new();
    for letter in name.chars() {
        let is_accent = plain.ends_with(|before: char| before.is_ascii_alphabetic());
        if is_accent || !STRESS_MARKS.contains(&letter) {
            plain.push(letter);
        }
    }
    plain.nfc().collect::<String>().into()
}

fn starts_with_lone_mark(text: &str) -> bool {
    text.starts_with(['.', ',', ':', ';']) && !text.starts_with("..")
}
