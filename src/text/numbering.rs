//! The tokeniser's part for numbers with a full stop: ordinals, and the labels of a list's items.

use super::characters::{is_one_letter, is_roman_numeral};
use super::language::TokenRole;
use super::stops::{AfterStop, WordWithStop};
use super::tokenise::Tokeniser;
use super::word::Traits;

/// The second item of a list inside a turn is looked for this far, in bytes.
const LONGEST_ITEM: usize = 2000;

impl Tokeniser<'_> {
    /// Reads the word just pushed as an ordinal or a label, if it is one. Returns where it ends.
    pub(super) fn number_with_stop(&mut self, text: &str, word: &WordWithStop) -> Option<usize> {
        let is_label = self.is_item_label(text, word);
        if self.language.settings.ordinal_dot && self.is_ordinal(word, is_label) {
            self.tokens.pop();
            self.push_with_stop(word.bytes.clone(), TokenRole::Abbreviation);
        } else if is_label {
            // The label belongs to the sentence after it, so its stop must not end one.
            self.push(word.bytes.end - 1..word.bytes.end, TokenRole::Mark);
            self.set_trait(self.tokens.len() - 1, Traits::ENDS_SENTENCE, false);
        } else {
            return None;
        }
        if is_label {
            self.open.numbered_list = true;
            self.last_item = word.typed.parse().unwrap_or(0);
            let label = self.tokens.partition_point(|token| token.start < word.token.start);
            self.set_trait(label, Traits::STARTS_SENTENCE, word.next != AfterStop::Letter);
        }
        Some(word.bytes.end)
    }

    /// Whether the word numbers an item of a list, or a section.
    fn is_item_label(&self, text: &str, word: &WordWithStop) -> bool {
        if !word.before_word() {
            return false;
        }
        let is_part = |part: &str| {
            (1..=3).contains(&part.len()) && part.bytes().all(|digit| digit.is_ascii_digit())
        };
        let is_number = word.typed.split('.').all(is_part);
        let Some(previous) = word.previous else {
            return is_number
                || is_roman_numeral(word.typed)
                || is_one_letter(word.typed) && word.token.traits.has(Traits::LOWER_CASE);
        };
        // Inside a turn a number may as well end a sentence, so it must be the one that is due.
        let after_break =
            previous.traits.has(Traits::ENDS_SENTENCE) || self.typed(&previous) == ":";
        match word.typed.parse::<u32>() {
            Ok(1) => after_break && has_second_item(&text[word.bytes.end..]),
            Ok(number) => {
                number == self.last_item.saturating_add(1)
                    && (after_break || self.open.numbered_list)
            }
            Err(_) => is_number && previous.traits.has(Traits::ENDS_SENTENCE),
        }
    }

    fn is_ordinal(&self, word: &WordWithStop, is_label: bool) -> bool {
        let is_digits = word.typed.bytes().all(|digit| digit.is_ascii_digit() || digit == b'.');
        let is_short = is_digits && word.typed.len() <= 2 || is_roman_numeral(word.typed);
        if is_label {
            return is_short;
        }
        let lists = &self.language.abbreviations;
        let after_cue = word.previous.is_some_and(|token| {
            lists.ordinals_after.contains(&*self.vocabulary.word(token.word).normal)
        });
        if after_cue && (is_short || is_digits && word.typed.len() <= 5) {
            return matches!(word.next, AfterStop::Capital | AfterStop::Letter | AfterStop::Number);
        }
        let has_cues = !lists.ordinals_after.is_empty() || !lists.ordinals_before.is_empty();
        let before_cue =
            lists.ordinals_before.contains(&self.language.spelling.spell(word.next_word).normal);
        match word.next {
            AfterStop::Letter => is_short,
            AfterStop::Capital if before_cue => is_short || is_digits && word.typed.len() <= 3,
            AfterStop::Capital => {
                is_short
                    && (!has_cues || word.follows(Traits::OPENS.with(Traits::ABBREVIATION, true)))
            }
            _ => false,
        }
    }
}

/// Whether the text after `1.` goes on to `2.`, or to `1.1.`, with words after it.
fn has_second_item(text: &str) -> bool {
    let mut last = "";
    for word in text[..text.floor_char_boundary(LONGEST_ITEM)].split_whitespace() {
        if last == "2." || last == "1.1." {
            return true;
        }
        last = word;
    }
    false
}
