//! What the readers of books and pages share: paragraphs that are collected piece by piece.

use std::ops::Range;

use crate::formats::speech::layout::{LayoutSettings, opens_with_name};
use crate::formats::xml;
use crate::text::{Block, Metadata, Speech, SpeechBuilder};

/// A line end inside a paragraph. What follows it shows whether it ends a turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineEnd {
    /// As the file was wrapped.
    Soft,
    /// As the author asked, for example by `<br>`.
    Hard,
}

pub(super) struct Paragraphs<'a> {
    pub builder: SpeechBuilder<'a>,
    pub source: &'a str,
    settings: &'a LayoutSettings,
    block: Block,
    line_end: Option<LineEnd>,
}

impl<'a> Paragraphs<'a> {
    pub fn new(source: &'a str, settings: &'a LayoutSettings) -> Self {
        Self {
            builder: SpeechBuilder::new(source),
            source,
            settings,
            block: Block::Paragraph,
            line_end: None,
        }
    }

    /// Ends the current paragraph, and says what the next is.
    pub fn begin(&mut self, block: Block) {
        self.builder.end_described_turn(None, self.block, &Metadata::default());
        (self.block, self.line_end) = (block, None);
    }

    pub fn end_line(&mut self, kind: LineEnd) {
        if self.line_end == Some(LineEnd::Hard) && kind == LineEnd::Hard {
            return self.begin(self.block);
        }
        self.line_end = Some(kind);
        self.builder.space();
    }

    /// Copies source bytes, with a space for each line break.
    pub fn text(&mut self, bytes: Range<usize>) {
        self.settle_line_end(&self.source[bytes.clone()]);
        self.builder.copy_lines(bytes);
    }

    /// As [`Self::text`], where references such as `&amp;` have not been taken out.
    pub fn text_with_references(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for offset in memchr::memchr_iter(b'&', &self.source.as_bytes()[bytes.clone()]) {
            let at = bytes.start + offset;
            if let Some((text, length)) = xml::leading_reference(&self.source[at..bytes.end]) {
                self.text(start..at);
                start = at + length;
                self.substitute(&text, at..start);
            }
        }
        self.text(start..bytes.end);
    }

    /// Adds `text` as the meaning of these source bytes.
    pub fn substitute(&mut self, text: &str, bytes: Range<usize>) {
        self.settle_line_end(text);
        self.builder.entity(text, bytes);
    }

    /// Dialogue and chat are often typed a turn a line, with no paragraph for each.
    fn settle_line_end(&mut self, next: &str) {
        let next = next.trim_start();
        if next.is_empty() {
            return;
        }
        let Some(kind) = self.line_end.take() else { return };
        let before = self.builder.current_turn();
        let first_letter = next.chars().find(|letter| letter.is_alphabetic());
        let opens_reply =
            self.settings.is_dash_led(next) && !first_letter.is_some_and(char::is_lowercase);
        let opens_sentence = !next.starts_with(char::is_lowercase) && !before.ends_with(',');
        let is_heading = matches!(self.block, Block::Heading { .. });
        if !is_heading
            && (opens_reply
                || kind == LineEnd::Hard && opens_sentence
                || opens_with_name(next, self.settings))
        {
            self.begin(self.block);
        }
    }

    pub fn finish(mut self, metadata: Metadata) -> Speech {
        self.begin(Block::Paragraph);
        let mut speech = self.builder.finish();
        speech.metadata = metadata;
        speech
    }
}
