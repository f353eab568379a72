//! How a file was read, for a user who wants to see what was searched and what was not.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use crate::formats::speech::Container;
use crate::text::{Block, Document, Locator, Metadata, Reason, Voice, on_one_line};

#[derive(Serialize)]
pub struct Reading<'a> {
    pub file: &'a str,
    pub format: &'static str,
    pub layout: &'static str,
    pub metadata: &'a Metadata,
    /// The words of speech.
    pub words: u32,
    pub turns: Vec<Turn<'a>>,
    /// In the order of the file.
    pub left_out: Vec<LeftOut<'a>>,
}

/// Where something is in the decoded file. Offsets count characters.
#[derive(Serialize)]
pub struct Place {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

#[derive(Serialize)]
pub struct Turn<'a> {
    #[serde(flatten)]
    pub place: Place,
    pub speaker: Option<&'a str>,
    pub voice: &'static str,
    pub block: &'static str,
    /// Of a heading.
    pub level: Option<u8>,
    pub time: Option<String>,
    pub time_end: Option<String>,
    pub metadata: &'a Metadata,
    pub text: &'a str,
}

#[derive(Serialize)]
pub struct LeftOut<'a> {
    #[serde(flatten)]
    pub place: Place,
    #[serde(serialize_with = "by_name")]
    pub reason: Reason,
    pub text: Cow<'a, str>,
}

fn by_name<S: serde::Serializer>(reason: &Reason, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(reason.name())
}

impl<'a> Reading<'a> {
    pub fn of(file: &'a str, container: Option<Container>, document: &'a Document) -> Self {
        let (speech, mut locator) = (&document.speech, Locator::new(&document.source));
        let mut place = |bytes: Range<usize>| {
            let found = locator.locate(bytes);
            Place { line: found.line, start: found.chars.start, end: found.chars.end }
        };
        let mut turns = Vec::new();
        for turn in &speech.turns {
            let time = speech.time_of(turn.bytes.clone());
            let (block, level) = match turn.block {
                Block::Paragraph => ("paragraph", None),
                Block::Heading { level } => ("heading", Some(level)),
                Block::ListItem { .. } => ("item", None),
            };
            turns.push(Turn {
                place: place(speech.source_range(turn.bytes.clone())),
                speaker: turn.speaker.as_deref(),
                voice: voice_name(turn.voice),
                block,
                level,
                time: time.map(|time| time.start.to_string()),
                time_end: time.map(|time| time.end.to_string()),
                metadata: &turn.metadata,
                text: &speech.text[turn.bytes.clone()],
            });
        }
        let mut omissions: Vec<_> = speech.left_out.iter().collect();
        omissions.sort_by_key(|omission| omission.source.start);
        let mut left_out = Vec::new();
        for omission in omissions {
            let text = on_one_line(document.source[omission.source.clone()].trim());
            left_out.push(LeftOut {
                place: place(omission.source.clone()),
                reason: omission.reason,
                text,
            });
        }
        Self {
            file,
            format: container.map_or(speech.format.name(), Container::name),
            layout: speech.layout.name(),
            metadata: &speech.metadata,
            words: document.word_count(document.whole()),
            turns,
            left_out,
        }
    }
}

fn voice_name(voice: Voice) -> &'static str {
    match voice {
        Voice::Speech => "speech",
        Voice::Resumed => "resumed",
        Voice::Remark => "remark",
        Voice::Narration => "narration",
    }
}

/// The percentage of the text that was left out, if it is over a third. Speakers' names do not
/// count.
pub fn notable_loss(document: &Document) -> Option<usize> {
    // The indents of a file are no part of its text.
    let size = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let omissions =
        || document.speech.left_out.iter().filter(|omission| omission.reason != Reason::Name);
    // Most texts are nowhere near it, which their lengths show at once.
    if omissions().map(|omission| omission.source.len()).sum::<usize>() * 3
        < document.speech.text.len()
    {
        return None;
    }
    let lost: usize =
        omissions().map(|omission| size(&document.source[omission.source.clone()])).sum();
    let all = lost + size(&document.speech.text);
    if lost * 3 > all { Some(lost * 100 / all) } else { None }
}
