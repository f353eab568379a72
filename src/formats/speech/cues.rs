//! The lines of speech in subtitles' cues, without tags, sounds and songs.

use std::ops::Range;

use crate::formats::speech::layout::LayoutSettings;
use crate::formats::xml;
use crate::text::{Reason, SourceFormat, Speech, SpeechBuilder, Time, Timestamp};

/// The end of a tag or a sound is looked for this far, so that many unclosed ones cost no more than
/// their text.
const LONGEST_TAG_BYTES: usize = 2000;
const NOTES: [char; 4] = ['♪', '♫', '♬', '♩'];

/// What is on screen for a while.
pub(super) struct Cue<'a> {
    pub time: Option<Time>,
    pub speaker: Option<&'a str>,
    /// Bytes of the file, with tags and line ends.
    pub text: Range<usize>,
}

/// Reads `01:02:03,450`. Hours and the fraction may be missing, and a full stop or a colon may
/// stand for the comma.
pub(super) fn timestamp(text: &str) -> Option<Timestamp> {
    let (clock, fraction) = match text.rsplit_once([',', '.']) {
        Some(parts) => parts,
        None if text.matches(':').count() == 3 => text.rsplit_once(':')?,
        None => (text, ""),
    };
    if !(1..=2).contains(&clock.matches(':').count()) {
        return None;
    }
    let mut seconds = 0;
    for part in clock.split(':') {
        seconds = seconds * 60 + u64::from(part.trim().parse::<u32>().ok()?);
    }
    let mut milliseconds = seconds * 1000;
    for (digit, worth) in fraction.trim().chars().zip([100, 10, 1]) {
        milliseconds += u64::from(digit.to_digit(10)?) * worth;
    }
    Some(Timestamp { milliseconds })
}

/// A turn for each line on screen, and for each of them the index of its cue.
pub(super) fn screen_lines(
    source: &str,
    cues: &[Cue],
    format: SourceFormat,
    settings: &LayoutSettings,
) -> (Speech, Vec<usize>) {
    let builder = SpeechBuilder::new(source);
    let mut reader = CueReader {
        source,
        format,
        settings,
        builder,
        speaker: None,
        cue: 0,
        cue_of_line: Vec::new(),
    };
    for (index, cue) in cues.iter().enumerate() {
        // A styled sign is drawn in several layers, each with the same text.
        let is_repeated = index > 0
            && cue.time.is_some()
            && cues[index - 1].time == cue.time
            && after_styles(&source[cues[index - 1].text.clone()])
                == after_styles(&source[cue.text.clone()]);
        if is_repeated {
            reader.builder.leave_out(Reason::Variant, cue.text.clone());
        } else {
            (reader.cue, reader.speaker) = (index, cue.speaker);
            reader.read(cue.text.clone());
        }
    }
    (reader.builder.finish(), reader.cue_of_line)
}

fn after_styles(text: &str) -> &str {
    if text.starts_with("{\\") { text.split_once('}').map_or(text, |(_, rest)| rest) } else { text }
}

struct CueReader<'a> {
    source: &'a str,
    format: SourceFormat,
    settings: &'a LayoutSettings,
    builder: SpeechBuilder<'a>,
    speaker: Option<&'a str>,
    cue: usize,
    cue_of_line: Vec<usize>,
}

/// Something in a cue's text that is not copied as it stands.
enum CueMarkup<'a> {
    LineEnd,
    Space,
    Style,
    /// WebVTT's `<v Name>`.
    Voice(&'a str),
    Sound,
    Entity(String),
}

impl<'a> CueReader<'a> {
    fn read(&mut self, text: Range<usize>) {
        // `at` runs ahead of `copied` over a mark that turns out to be plain text.
        let (mut copied, mut at) = (text.start, text.start);
        while let Some(offset) = self.source[at..text.end].find(|mark| self.may_open_markup(mark)) {
            let start = at + offset;
            self.builder.copy(copied..start);
            copied = start;
            let rest = &self.source[start..text.end];
            let Some((markup, length)) = self.markup(rest) else {
                // The braces of gold come in twos.
                at = if rest.starts_with("{{") {
                    start + 2
                } else {
                    self.source.ceil_char_boundary(start + 1)
                };
                continue;
            };
            (copied, at) = (start + length, start + length);
            match markup {
                CueMarkup::LineEnd => self.end_line(),
                CueMarkup::Space => self.builder.space(),
                CueMarkup::Style => {}
                CueMarkup::Voice(name) => {
                    self.end_line();
                    self.speaker = Some(name);
                }
                CueMarkup::Sound => {
                    self.builder.leave_out(Reason::Sound, start..at);
                    self.builder.omit();
                }
                CueMarkup::Entity(text) => self.builder.entity(&text, start..at),
            }
        }
        self.builder.copy(copied..text.end);
        self.end_line();
    }

    fn may_open_markup(&self, mark: char) -> bool {
        matches!(mark, '\n' | '\r' | '\\' | '<' | '{' | '&')
            || NOTES.contains(&mark)
            || self.settings.opens_direction(mark)
    }

    /// The markup that `text` opens with, and its length.
    fn markup(&self, text: &'a str) -> Option<(CueMarkup<'a>, usize)> {
        let first = text.chars().next()?;
        let rest = &text[first.len_utf8()..];
        let up_to = |closing: char| {
            rest[..rest.floor_char_boundary(LONGEST_TAG_BYTES)]
                .split_once(closing)
                .map(|(inside, _)| inside)
        };
        match first {
            '\n' | '\r' => Some((CueMarkup::LineEnd, 1)),
            _ if NOTES.contains(&first) => Some(self.song(text)),
            '\\' if rest.starts_with(['N', 'n']) => Some((CueMarkup::LineEnd, 2)),
            '\\' if rest.starts_with('h') => Some((CueMarkup::Space, 2)),
            '\\' => None,
            '&' => xml::leading_reference(text)
                .map(|(meaning, length)| (CueMarkup::Entity(meaning), length)),
            '<' => tag(up_to('>')?, text),
            '{' if rest.starts_with('{') => None,
            // Only ASS keeps comments in braces.
            '{' if self.format != SourceFormat::Ass && !rest.starts_with('\\') => None,
            '{' => Some((CueMarkup::Style, style_length(up_to('}')?, text))),
            _ => {
                let closing = self.settings.closing_bracket(text)?;
                let inside = up_to(closing)?;
                let length = first.len_utf8() + inside.len() + closing.len_utf8();
                if is_sentence(inside, first)
                    || first == '(' && !self.is_sound(inside, &text[length..])
                {
                    None
                } else {
                    Some((CueMarkup::Sound, length))
                }
            }
        }
    }

    /// A song runs from a note to the one that closes it, or else over the line that the note
    /// opens.
    fn song(&self, text: &str) -> (CueMarkup<'a>, usize) {
        let after_notes =
            |text: &str| text.trim_start_matches(|mark| mark == ' ' || NOTES.contains(&mark)).len();
        let start = text.len() - after_notes(text);
        let sung = &text[start..text.floor_char_boundary(start + LONGEST_TAG_BYTES)];
        let line = sung
            .split(['\n', '\r'])
            .next()
            .and_then(|line| line.split("\\N").next())
            .unwrap_or_default();
        let opens_line = !self.builder.current_turn().contains(char::is_alphanumeric);
        if let Some(note) = sung.find(NOTES) {
            let end = text.len() - after_notes(&text[start + note..]);
            // A note that opens a later line closes nothing.
            let closes_verse =
                opens_line && !line.is_empty() && !text[end..].starts_with(char::is_alphanumeric);
            if note < line.len() || closes_verse {
                return (CueMarkup::Sound, end);
            }
        }
        if opens_line { (CueMarkup::Sound, start + line.len()) } else { (CueMarkup::Space, start) }
    }

    /// Round brackets may also hold a whisper, or a part of the sentence around them.
    fn is_sound(&self, inside: &str, after: &str) -> bool {
        let before = self.builder.current_turn();
        let stands_apart = !before.ends_with(|last: char| last.is_alphanumeric() || last == ',')
            || after.starts_with(':');
        let is_capitals =
            inside.contains(char::is_uppercase) && !inside.contains(char::is_lowercase);
        (stands_apart || is_capitals) && !inside.contains(['!', '?'])
    }

    fn end_line(&mut self) {
        if !self.builder.current_turn().is_empty() {
            self.cue_of_line.push(self.cue);
        }
        self.builder.end_turn(self.speaker);
    }
}

/// Whether brackets hold a sentence, which someone says aside. A sound is named with no
/// punctuation, or in capitals.
fn is_sentence(inside: &str, bracket: char) -> bool {
    let inside = inside.trim();
    // Square brackets are the usual sign of a sound, so one word in them is not enough.
    if !inside.contains(char::is_lowercase)
        || bracket != '(' && !inside.contains(char::is_whitespace)
    {
        return false;
    }
    inside.ends_with(['.', '!', '?', '…'])
        || bracket == '(' && inside.starts_with(char::is_uppercase) && inside.contains(',')
}

/// What `<inside>` is, and how much of `text`, which opens with it, is not speech.
fn tag<'a>(inside: &'a str, text: &str) -> Option<(CueMarkup<'a>, usize)> {
    let length = inside.len() + "<>".len();
    let name =
        inside.trim_start_matches([' ', '/']).split([' ', '.', '/']).next().unwrap_or_default();
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic());
    if inside.contains('<') || !is_name && timestamp(inside).is_none() {
        return None;
    }
    Some(match (name, inside.split_once(' ')) {
        ("v", Some((_, speaker))) if !speaker.trim().is_empty() => {
            (CueMarkup::Voice(speaker.trim()), length)
        }
        ("br" | "BR", _) => (CueMarkup::LineEnd, length),
        // The small letters above a word end at the next tag.
        ("rt", _) if inside == "rt" => {
            (CueMarkup::Style, length + text[length..].find('<').unwrap_or(0))
        }
        _ => (CueMarkup::Style, length),
    })
}

/// The length of `{inside}`, with the drawing that follows it if it turns drawing on, as `{\p1}`
/// does.
fn style_length(inside: &str, text: &str) -> usize {
    let length = inside.len() + "{}".len();
    let draws = inside.split("\\p").skip(1).any(|rest| rest.starts_with(['1', '2', '3', '4', '5']));
    if draws { text[length..].find('{').map_or(text.len(), |next| length + next) } else { length }
}
