//! The text of a span: as typed, as spoken, or as rules see it.

use std::borrow::Cow;

use super::characters::is_unspaced;
use super::document::Document;
use super::speech::SourceKind;
use super::units::Span;
use super::word::Traits;

impl Document {
    /// The span as the file has it, except that markup is left out.
    pub fn typed(&self, span: Span) -> Cow<'_, str> {
        let typed = &self.source[self.source_bytes(span)];
        match self.speech.kind() {
            SourceKind::Markup
                if !typed.split_whitespace().eq(self.spoken(span).split_whitespace()) =>
            {
                self.spoken(span)
            }
            SourceKind::Columns => self.spoken(span),
            _ => Cow::Borrowed(typed),
        }
    }

    /// The span's speech on one line, without stage directions.
    pub fn spoken(&self, span: Span) -> Cow<'_, str> {
        on_one_line(&self.speech.text[self.speech_bytes(span)])
    }

    /// The normal forms of the span's tokens, spaced as words and marks usually are.
    pub fn normal_text(&self, span: Span) -> String {
        let mut text = String::new();
        let mut space_due = false;
        let mut in_unspaced = false;
        for token in self.tokens(span) {
            let word = self.word(token);
            let was_unspaced = in_unspaced;
            // A mark has no script of its own, so it counts with the word before it.
            if token.is_word() {
                in_unspaced = word.normal.starts_with(is_unspaced);
            }
            if was_unspaced && in_unspaced {
                space_due = false;
            }
            if token.traits.has(Traits::CLITIC) {
                if word.clean.starts_with('-') {
                    text.push('-');
                }
            } else if space_due
                && token.traits.has(Traits::WORD.with(Traits::OPENS, true).with(Traits::DASH, true))
            {
                text.push(' ');
            }
            text.push_str(&word.normal);
            space_due = !token.traits.has(Traits::OPENS);
        }
        text
    }
}

/// `text` with each run of white space as one space.
pub fn on_one_line(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr3(b'\n', b'\r', b'\t', bytes).is_none()
        && !bytes.windows(2).any(|pair| pair == b"  ")
    {
        return Cow::Borrowed(text);
    }
    let mut line = String::with_capacity(text.len());
    for word in text.split_ascii_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    Cow::Owned(line)
}
