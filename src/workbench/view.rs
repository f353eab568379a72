//! What the page shows of a text: the text itself, or the speech of a file that has markup.

use std::ops::Range;

use super::offsets::{Utf16, utf16_to_byte};
use crate::text::{Document, SourceFormat};

pub(super) struct View<'a> {
    document: &'a Document,
    speech: Option<String>,
    /// Where each turn starts in `speech`, in bytes.
    turn_starts: Vec<usize>,
}

/// Whether a text is hard to read as it is typed.
pub(super) fn has_markup(document: &Document) -> bool {
    !matches!(document.speech.format, SourceFormat::Plain | SourceFormat::Markdown)
}

impl<'a> View<'a> {
    pub fn new(document: &'a Document, as_typed: bool) -> Self {
        let mut view = Self { document, speech: None, turn_starts: Vec::new() };
        // The offsets of a tree's text do not refer to its file.
        if !has_markup(document) || as_typed && document.speech.format != SourceFormat::Tree {
            return view;
        }
        let mut lines = String::new();
        for turn in &document.speech.turns {
            if let Some(speaker) = &turn.speaker {
                lines.extend([speaker, ": "]);
            }
            view.turn_starts.push(lines.len());
            // A browser would count a carriage return and a line feed as one.
            lines += &document.speech.text[turn.bytes.clone()].replace(['\r', '\n'], " ");
            lines.push('\n');
        }
        Self { speech: Some(lines), ..view }
    }

    pub fn speech(&self) -> Option<&str> {
        self.speech.as_deref()
    }

    fn text(&self) -> &str {
        self.speech().unwrap_or(&self.document.source)
    }

    /// Turns bytes of the source into UTF-16 offsets of the view. It is quick when asked in text order.
    pub fn placer(&self) -> impl FnMut(Range<usize>) -> [usize; 2] {
        let mut offsets = Utf16::new(self.text());
        move |source| {
            let speech = &self.document.speech;
            if self.speech.is_none() {
                return [offsets.at(source.start), offsets.at(source.end)];
            }
            let spoken = speech.speech_range(source);
            [spoken.start, spoken.end].map(|byte| {
                let begun = speech.turns.partition_point(|turn| turn.bytes.start <= byte);
                let Some(turn) = begun.checked_sub(1) else { return 0 };
                let bytes = &speech.turns[turn].bytes;
                offsets.at(self.turn_starts[turn] + byte.min(bytes.end) - bytes.start)
            })
        }
    }

    /// The bytes of the source that these UTF-16 offsets of the view stand for.
    pub fn source_bytes(&self, offsets: [usize; 2]) -> Range<usize> {
        let [start, end] = offsets.map(|offset| utf16_to_byte(self.text(), offset));
        if self.speech.is_none() {
            return start..end.max(start);
        }
        let speech = &self.document.speech;
        let [start, end] = [start, end].map(|byte| {
            let begun = self.turn_starts.partition_point(|start| *start <= byte);
            let Some(turn) = begun.checked_sub(1) else { return 0 };
            let bytes = &speech.turns[turn].bytes;
            bytes.end.min(bytes.start + byte - self.turn_starts[turn])
        });
        speech.source_range(start..end.max(start))
    }
}
