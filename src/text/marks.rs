//! The tokeniser's part for punctuation: runs of a mark, and the pauses and smileys that their
//! neighbours decide.

use std::ops::Range;

use super::characters::{CharClass, is_regional_indicator, is_roman_numeral, is_superscript};
use super::language::TokenRole;
use super::smileys::next_bracket;
use super::tokenise::Tokeniser;
use super::word::Traits;
use crate::limits::WORD_BYTES;

impl<'a> Tokeniser<'a> {
    /// Pushes the mark that starts with `first`, and returns where it ends.
    pub(super) fn mark(&mut self, text: &'a str, first: Range<usize>) -> usize {
        let mark = &text[first.clone()];
        if mark.starts_with(|first| self.language.special_marks.contains(first))
            && let Some(end) = self.special_mark(text, first.clone())
        {
            return end;
        }
        // Most marks stand before a space, and then nothing can continue them.
        if text.as_bytes().get(first.end) == Some(&b' ') {
            self.push_mark(text, first.clone());
            return first.end;
        }
        let repeats = matches!(mark, "." | "!" | "?" | "-" | "…" | "*" | "_" | "=");
        let mut end = first.end;
        if mark.starts_with(is_regional_indicator) && text[end..].starts_with(is_regional_indicator)
        {
            end += mark.len();
        }
        while end - first.start < WORD_BYTES {
            let (class, length) = self.classes.at(text, end);
            let rest = &text[end..];
            // A zero-width joiner binds emoji into one, and raised digits make one number.
            let goes_on = class == CharClass::Attached
                || repeats && rest.starts_with(mark)
                || class == CharClass::Other
                    && (text[..end].ends_with('\u{200d}')
                        || mark.starts_with(is_superscript) && rest.starts_with(is_superscript));
            if !goes_on {
                break;
            }
            end += length;
        }
        self.push_mark(text, first.start..end);
        end
    }

    /// Pushes what starts with this mark and returns where it ends, unless it is a plain mark.
    fn special_mark(&mut self, text: &str, first: Range<usize>) -> Option<usize> {
        let start = first.start;
        let mark = &text[first.clone()];
        if matches!(mark, "'" | "’") {
            // A tokenised corpus writes the clitic apart from its host.
            let end = self.word_end(text, first.end).0;
            if self.clitic_length(&text[start..end]) == Some(end - start) {
                self.push(start..end, TokenRole::Clitic);
                return Some(end);
            }
        }
        if let Some(end) = self.pause_end(text, start) {
            self.push(start..end, TokenRole::Pause);
            return Some(end);
        }
        if let Some(end) = self.join_to_word(text, first.clone()) {
            return Some(end);
        }
        let smiley_end = match mark {
            "[" => {
                self.defer_stop_past_note(text);
                return None;
            }
            "]" => {
                self.push(first.clone(), TokenRole::Mark);
                self.close_note();
                return Some(first.end);
            }
            "(" => self.opening_bracket(text, start)?,
            ")" => self.closing_bracket(text, start)?,
            _ => self.face_end(text, start)?,
        };
        self.push(start..smiley_end, TokenRole::Smiley);
        Some(smiley_end)
    }

    /// A pause of one character needs a space after it, which `and/or` lacks, and is no fraction's
    /// bar.
    pub(super) fn pause_end(&self, text: &str, start: usize) -> Option<usize> {
        let pauses = self.language.settings.pauses.keys();
        let pause = pauses
            .filter(|pause| text[start..].starts_with(*pause))
            .max_by_key(|pause| pause.len())?;
        let end = start + pause.len();
        let is_spaced = self.classes.at(text, end).0 == CharClass::Space;
        let in_fraction = || {
            text[..start].trim_end().ends_with(char::is_numeric)
                && text[end..].trim_start().starts_with(char::is_numeric)
        };
        match pause.chars().count() {
            0 => None,
            1 if !is_spaced || in_fraction() => None,
            _ => Some(end),
        }
    }

    fn face_end(&self, text: &str, start: usize) -> Option<usize> {
        let (face, length) = self.language.smileys.face_at(&text[start..])?;
        let end = start + length;
        let rest = &text[end..];
        if face.ends_with(')') {
            // In `(a joke :))` the last bracket closes the first.
            let also_closes =
                self.open.brackets > 0 && length > face.len() && next_bracket(rest) != Some(')');
            return Some(end - usize::from(also_closes));
        }
        let runs_on = if face.ends_with('(') {
            self.classes.at(text, end).0 != CharClass::Space && next_bracket(rest) == Some(')')
        } else {
            rest.starts_with(char::is_alphanumeric)
                || rest
                    .strip_prefix(['.', ','])
                    .is_some_and(|decimals| decimals.starts_with(char::is_numeric))
        };
        if runs_on { None } else { Some(end) }
    }

    /// Where the sad smiley at `start` ends. `None` for a true bracket.
    fn opening_bracket(&mut self, text: &str, start: usize) -> Option<usize> {
        let end = self.bracket_run_end(text, start);
        let follows = self.classes.at(text, end).0;
        let is_sad = self.language.smileys.brackets
            && match follows {
                CharClass::Letter | CharClass::Unspaced => false,
                CharClass::Space if end - start > 1 => true,
                _ => match next_bracket(&text[end..]) {
                    None => true,
                    Some('(') => {
                        follows == CharClass::Space && text[..start].ends_with(char::is_alphabetic)
                    }
                    Some(_) => false,
                },
            };
        if is_sad {
            return Some(end);
        }
        self.open.brackets += 1;
        None
    }

    /// Where the glad smiley at `start` ends. `None` for a true bracket.
    fn closing_bracket(&mut self, text: &str, start: usize) -> Option<usize> {
        if self.open.brackets > 0 {
            self.open.brackets -= 1;
            return None;
        }
        let end = self.bracket_run_end(text, start);
        if end - start == 1 && end < text.len() && self.follows_item_label(start) {
            self.open.bracketed_list = true;
            return None;
        }
        self.language.smileys.brackets.then_some(end)
    }

    fn bracket_run_end(&self, text: &str, start: usize) -> usize {
        start + self.language.smileys.face_at(&text[start..]).map_or(1, |(_, length)| length)
    }

    /// Whether the bracket at `start` is that of `1)` or `b)` in a list.
    fn follows_item_label(&self, start: usize) -> bool {
        let [earlier @ .., label] = self.turn_so_far() else { return false };
        let typed = &self.text[label.start as usize..start];
        let is_number =
            typed.len() <= 5 && typed.chars().all(|digit| digit.is_ascii_digit() || digit == '.');
        let is_label =
            label.is_word() && (is_number || typed.chars().count() == 1 || is_roman_numeral(typed));
        let after_word = earlier.last().is_some_and(|token| token.is_word());
        is_label && (!after_word || self.open.bracketed_list || typed == "1")
    }

    pub(super) fn push_mark(&mut self, text: &str, bytes: Range<usize>) {
        let traits = self.push(bytes.clone(), TokenRole::Mark);
        if traits.has(Traits::QUOTE) {
            self.read_quote(text, bytes);
        } else if traits.has(Traits::SINGLE_QUOTE) {
            self.read_single_quote(text, bytes);
        }
    }
}
