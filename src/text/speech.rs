//! The spoken text of a file, with a map back to the file.

mod builder;
mod metadata;
mod origins;
mod provenance;

use std::ops::Range;

pub(crate) use builder::{SpeechBuilder, without_stress};
pub use metadata::{Field, FieldValue, Metadata, Time, Timestamp};
use origins::{Origin, Origins};
pub use provenance::{FoundLayout, Omission, Reason, SourceFormat, SourceKind};

/// What is said in a file, without names, stage directions or markup.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Speech {
    /// The turns as typed, separated by `\n`.
    pub text: String,
    pub turns: Vec<SpokenTurn>,
    /// What the file says about the whole text, such as its author.
    pub metadata: Metadata,
    pub format: SourceFormat,
    pub layout: FoundLayout,
    /// The words of the file that are not speech. Tags and timestamps are not listed.
    pub left_out: Vec<Omission>,
    /// In the order of `text`.
    timed: Vec<Timed>,
    origins: Origins,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SpokenTurn {
    pub speaker: Option<String>,
    pub voice: Voice,
    pub block: Block,
    /// What the file says about this turn, such as its row's other cells or its speaker's sex.
    pub metadata: Metadata,
    /// The turn's place in [`Speech::text`].
    pub bytes: Range<usize>,
}

/// Whose words a stretch of a text is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Voice {
    /// A speaker's, who takes the floor here.
    #[default]
    Speech,
    /// The same speaker's, who goes on after the narrator's words.
    Resumed,
    /// The narrator's, in the paragraph of someone's speech: `he said`.
    Remark,
    /// The narrator's, in a paragraph of their own.
    Narration,
}

impl Voice {
    pub fn is_narrated(self) -> bool {
        matches!(self, Self::Remark | Self::Narration)
    }
}

/// A turn's part in the structure of its text, where the format marks one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Block {
    #[default]
    Paragraph,
    /// A title has level 0, and a chapter level 1.
    Heading { level: u8 },
    /// An outermost list has depth 1. The paragraphs of one item share its `number`.
    ListItem { depth: u8, number: usize },
}

impl Block {
    /// A whole item, of a list that holds no other.
    pub const FLAT_ITEM: Self = Self::ListItem { depth: 1, number: 0 };

    /// An item of a list that stands in this block. `number` is above 0, and no other item has it.
    pub fn item_inside(self, number: usize) -> Self {
        let outer = if let Self::ListItem { depth, .. } = self { depth } else { 0 };
        Self::ListItem { depth: outer.saturating_add(1), number }
    }
}

/// The time of the speech from byte `start` up to the next such record.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Timed {
    start: usize,
    time: Option<Time>,
}

impl Speech {
    /// One turn that is `text`, byte for byte.
    pub fn whole(text: &str) -> Speech {
        let all = 0..text.len();
        Speech {
            text: text.to_owned(),
            turns: vec![SpokenTurn { bytes: all.clone(), ..SpokenTurn::default() }],
            origins: Origins::new(vec![Origin { speech: all.clone(), source: all }]),
            ..Speech::default()
        }
    }

    /// One turn for each of the ascending byte ranges of `source`, trimmed, with a space for each
    /// line break.
    pub fn from_ranges(source: &str, turns: impl IntoIterator<Item = Range<usize>>) -> Speech {
        let mut builder = SpeechBuilder::new(source);
        for turn in turns {
            builder.copy_lines(turn);
            builder.end_turn(None);
        }
        builder.finish()
    }

    /// The bytes of the decoded file that hold these bytes of `text`, and whatever stands between
    /// them.
    pub fn source_range(&self, bytes: Range<usize>) -> Range<usize> {
        self.origins.source_range(bytes)
    }

    /// The position in `text` of the first speech at or after this byte of the decoded file.
    pub fn speech_offset(&self, source_byte: usize) -> usize {
        self.origins.speech_offset(source_byte).unwrap_or(self.text.len())
    }

    /// The bytes of `text` that were typed in these bytes of the decoded file.
    pub fn speech_range(&self, source_bytes: Range<usize>) -> Range<usize> {
        let start = self.speech_offset(source_bytes.start);
        let end = self.origins.speech_end(source_bytes).unwrap_or(start);
        start..end.max(start)
    }

    /// When these bytes of `text` are said: from the start of their first cue to the end of their
    /// last.
    pub fn time_of(&self, bytes: Range<usize>) -> Option<Time> {
        let time_at = |byte: usize| {
            let begun = self.timed.partition_point(|timed| timed.start <= byte);
            self.timed[..begun].last()?.time
        };
        let first = time_at(bytes.start)?;
        let last = time_at(bytes.end.saturating_sub(1).max(bytes.start)).unwrap_or(first);
        Some(Time { start: first.start, end: last.end })
    }

    /// Whether a source range may hold tags, escapes or timestamps.
    pub fn is_markup(&self) -> bool {
        self.kind() == SourceKind::Markup
    }

    pub fn kind(&self) -> SourceKind {
        self.format.kind()
    }

    /// Takes `inner`, which was read from this speech's `text`, and makes it point into this
    /// speech's file.
    pub(crate) fn narrowed_to(self, mut inner: Speech) -> Speech {
        for omission in &mut inner.left_out {
            omission.source = self.source_range(omission.source.clone());
        }
        inner.origins = self.origins.through(&inner.origins);
        inner.left_out.extend(self.left_out);
        Speech { metadata: self.metadata, format: self.format, ..inner }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_map_both_ways() {
        let source = "# one\r\n  two\n\n# \n# three";
        let speech = Speech::from_ranges(source, [1..13, 15..17, 18..24]);
        assert_eq!(speech.text, "one two\nthree");
        assert_eq!(speech.turns.len(), 2);
        assert_eq!(&source[speech.source_range(1..6)], "ne\r\n  tw");
        assert_eq!(&source[speech.source_range(3..8)], "two");
        assert!(speech.source_range(3..4).is_empty());
        assert_eq!([0, 3, 6, 20, 99].map(|byte| speech.speech_offset(byte)), [0, 1, 4, 9, 13]);
    }

    #[test]
    fn a_whole_text_maps_to_itself() {
        let speech = Speech::whole(" a\nb ");
        assert_eq!(
            (speech.text.as_str(), speech.source_range(1..4), speech.speech_offset(3)),
            (" a\nb ", 1..4, 3)
        );
        assert_eq!(Speech::whole("").source_range(0..0), 0..0);
    }

    #[test]
    fn speech_may_come_in_another_order_than_the_file() {
        let source = "late, early";
        let speech = Speech::from_ranges(source, [6..11, 0..4]);
        assert_eq!(speech.text, "early\nlate");
        assert_eq!([speech.source_range(0..5), speech.source_range(6..10)], [6..11, 0..4]);
        assert_eq!([speech.speech_range(0..5), speech.speech_range(5..11)], [6..10, 0..5]);
        assert!(speech.speech_range(4..6).is_empty());
    }

    #[test]
    fn a_second_reading_points_into_the_file() {
        let source = "# A: one\n  two";
        let outer = Speech::from_ranges(source, [1..source.len(), 0..0]);
        let inner = Speech::from_ranges(&outer.text, [3..outer.text.len(), 0..0]);
        let speech = outer.narrowed_to(inner);
        assert_eq!(
            (speech.text.as_str(), &source[speech.source_range(1..6)]),
            ("one two", "ne\n  tw")
        );
    }
}
