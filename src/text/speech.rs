//! The spoken text of a file, with a map back to the file.

use std::ops::Range;

/// What is said in a file, without names, stage directions or markup.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Speech {
    /// The turns as typed, separated by `\n`.
    pub text: String,
    pub turns: Vec<SpokenTurn>,
    /// Ascending both in `text` and in the source. Separators lie between them.
    origins: Vec<Origin>,
    kind: SourceKind,
}

/// What a file may hold between two words of speech.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SourceKind {
    #[default]
    Plain,
    /// Tags and entities.
    Xml,
    /// The other cells of a table with a word a line.
    Columns,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpokenTurn {
    pub speaker: Option<String>,
    pub voice: Voice,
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

/// A piece of speech and where it was typed. The lengths differ only for an entity, which maps as a whole.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Origin {
    speech: Range<usize>,
    source: Range<usize>,
}

impl Origin {
    fn is_verbatim(&self) -> bool {
        self.speech.len() == self.source.len()
    }
}

impl Speech {
    /// One turn that is `text`, byte for byte.
    pub fn whole(text: &str) -> Speech {
        let all = 0..text.len();
        Speech {
            text: text.to_owned(),
            turns: vec![SpokenTurn { speaker: None, voice: Voice::Speech, bytes: all.clone() }],
            origins: vec![Origin { speech: all.clone(), source: all }],
            kind: SourceKind::Plain,
        }
    }

    /// One turn for each of the ascending byte ranges of `source`, trimmed, with a space for each line break.
    pub fn from_ranges(source: &str, turns: impl IntoIterator<Item = Range<usize>>) -> Speech {
        let mut builder = SpeechBuilder::new(source);
        for turn in turns {
            builder.copy_lines(turn);
            builder.end_turn(None);
        }
        builder.finish()
    }

    /// The bytes of the decoded file that hold these bytes of `text`, and whatever stands between them.
    pub fn source_range(&self, bytes: Range<usize>) -> Range<usize> {
        let first = self.origins.partition_point(|origin| origin.speech.end <= bytes.start);
        let start = match self.origins.get(first) {
            Some(origin) if origin.is_verbatim() => {
                origin.source.start + bytes.start.saturating_sub(origin.speech.start)
            }
            Some(origin) => origin.source.start,
            None => self.origins.last().map_or(0, |origin| origin.source.end),
        };
        let begun = self.origins.partition_point(|origin| origin.speech.start < bytes.end);
        let end = match self.origins[..begun].last() {
            Some(origin) if origin.is_verbatim() => origin.source.end - origin.speech.end.saturating_sub(bytes.end),
            Some(origin) => origin.source.end,
            None => start,
        };
        start..end.max(start)
    }

    /// The nearest position in `text` at or after this byte of the decoded file.
    pub fn speech_offset(&self, source_byte: usize) -> usize {
        match self.origins.get(self.origins.partition_point(|origin| origin.source.end <= source_byte)) {
            Some(origin) if source_byte <= origin.source.start => origin.speech.start,
            Some(origin) if origin.is_verbatim() => origin.speech.start + (source_byte - origin.source.start),
            Some(origin) => origin.speech.end,
            None => self.text.len(),
        }
    }

    /// Whether the file is XML, so that a source range may hold tags and entities.
    pub fn is_markup(&self) -> bool {
        self.kind == SourceKind::Xml
    }

    pub fn kind(&self) -> SourceKind {
        self.kind
    }
}

/// Collects speech piece by piece, in file order, and decides where spaces go.
pub(crate) struct SpeechBuilder<'a> {
    source: &'a str,
    speech: Speech,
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
        Self { source, speech, turn_start: None, spacing: Spacing::Nothing, after_omission: false }
    }

    pub fn for_markup(source: &'a str) -> Self {
        let mut builder = Self::new(source);
        builder.speech.kind = SourceKind::Xml;
        builder
    }

    pub fn for_columns(source: &'a str) -> Self {
        Self { speech: Speech { kind: SourceKind::Columns, ..Speech::default() }, ..Self::new(source) }
    }

    /// Copies source bytes that hold no line break. White space at either end counts as one space.
    pub fn copy(&mut self, bytes: Range<usize>) {
        let typed = &self.source[bytes.clone()];
        let mut rest = typed.trim_start();
        if rest.len() < typed.len() {
            self.space();
        }
        if self.after_omission && starts_with_lone_mark(rest) {
            if self.turn_start.is_none() || self.speech.text.ends_with(['.', ',', ':', ';', '!', '?', '…']) {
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
            || self.spacing == Spacing::Omission && !piece.starts_with(['.', '!', '?', '…', '»', '”', ')'])
        {
            text.push(' ');
        }
        self.speech.origins.push(Origin { speech: text.len()..text.len() + piece.len(), source });
        text.push_str(piece);
        self.spacing = Spacing::Nothing;
        self.after_omission = false;
    }

    /// The bytes of speech so far.
    pub fn length(&self) -> usize {
        self.speech.text.len()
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
        if let Some(start) = self.turn_start.take() {
            let bytes = start..self.speech.text.len();
            self.speech.turns.push(SpokenTurn { speaker: speaker.map(str::to_owned), voice: Voice::Speech, bytes });
        }
        self.after_omission = false;
    }

    pub fn finish(mut self) -> Speech {
        self.end_turn(None);
        self.speech
    }
}

fn starts_with_lone_mark(text: &str) -> bool {
    text.starts_with(['.', ',', ':', ';']) && !text.starts_with("..")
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
        assert_eq!((speech.text.as_str(), speech.source_range(1..4), speech.speech_offset(3)), (" a\nb ", 1..4, 3));
        assert_eq!(Speech::whole("").source_range(0..0), 0..0);
    }
}
