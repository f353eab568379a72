//! The tokeniser's part for footnote marks, which stay with the sentence before them.

use std::ops::Range;

use super::language::TokenRole;
use super::tokenise::Tokeniser;
use super::word::Traits;

/// The longest note in square brackets, in bytes: `[citation needed]`.
const NOTE_BYTES: usize = 80;

/// Where the note in square brackets ends that follows `at`. After a space, only numbers make a
/// note.
pub(super) fn note_end(text: &str, at: usize) -> Option<usize> {
    let ahead = &text[at..text.floor_char_boundary(at + NOTE_BYTES)];
    let inside = ahead.strip_prefix('[').or_else(|| ahead.strip_prefix(" ["))?;
    let (note, rest) = inside.split_once(']')?;
    let is_numbers = note.contains(char::is_numeric) && !note.contains(char::is_alphabetic);
    let is_note = !note.contains('[') && (is_numbers || ahead.starts_with('['));
    is_note.then_some(at + ahead.len() - rest.len())
}

impl Tokeniser<'_> {
    /// At a `[`: if it opens a note after a sentence's stop, the sentence ends at its `]` instead.
    pub(super) fn defer_stop_past_note(&mut self, text: &str) {
        let turn = self.turn_so_far();
        // In a list of sources, each number opens its own sentence.
        if turn.first().is_some_and(|first| self.typed(first) == "[") {
            return;
        }
        let (Some(last), Some(stop)) = (turn.last(), self.stop_just_before(self.tokens.len()))
        else {
            return;
        };
        if note_end(text, last.end as usize).is_none() {
            return;
        }
        // `?!` is two stops.
        for mark in (0..=stop).rev() {
            if !self.tokens[mark].traits.has(Traits::ENDS_SENTENCE) {
                break;
            }
            self.set_trait(mark, Traits::ENDS_SENTENCE, false);
        }
        self.open.note = true;
    }

    /// At a `]` that has been pushed.
    pub(super) fn close_note(&mut self) {
        if std::mem::take(&mut self.open.note) {
            self.set_trait(self.tokens.len() - 1, Traits::ENDS_SENTENCE, true);
        }
    }

    /// The token that ends a sentence just before the token at `index`, perhaps with a closing
    /// quote between.
    fn stop_just_before(&self, index: usize) -> Option<usize> {
        let mut at = index.checked_sub(1)?;
        if self.tokens[at].traits.has(Traits::QUOTE) && !self.tokens[at].traits.has(Traits::OPENS) {
            at = at.checked_sub(1)?;
        }
        let is_stop = at >= self.turn_start && self.tokens[at].traits.has(Traits::ENDS_SENTENCE);
        is_stop.then_some(at)
    }

    /// Reads the number just pushed as a mark, if it is a footnote's that has lost its raising:
    /// `in spring.3 It`.
    pub(super) fn read_flat_note(&mut self, text: &str, bytes: Range<usize>) {
        let (before, after) = text.split_at(bytes.start);
        if bytes.len() > 3 || before.ends_with(char::is_whitespace) {
            return;
        }
        let Some(stop) = self.stop_just_before(self.tokens.len() - 1) else { return };
        let after_word = text[..self.tokens[stop].start as usize].ends_with(char::is_lowercase);
        let rest = &after[bytes.len()..];
        let before_sentence = rest.is_empty()
            || rest.strip_prefix(' ').is_some_and(|next| next.starts_with(char::is_uppercase));
        if after_word
            && before_sentence
            && text[bytes.clone()].bytes().all(|digit| digit.is_ascii_digit())
        {
            self.tokens.pop();
            self.push(bytes, TokenRole::Mark);
        }
    }
}
