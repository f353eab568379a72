//! The tokeniser's part for punctuation: quotes, pauses and smileys, which their neighbours decide.

use std::ops::Range;

use super::characters::{CharClass, is_regional_indicator, is_roman_numeral, is_unspaced};
use super::language::Role;
use super::smileys::next_bracket;
use super::tokenise::{Tokeniser, stand_in};
use super::word::Traits;
use crate::limits::WORD_BYTES;

/// What the marks of a turn have begun so far.
#[derive(Default)]
pub(super) struct Open {
    quotes: usize,
    brackets: usize,
    /// Whether an item has been labelled as in `1)`.
    list: bool,
}

impl<'a> Tokeniser<'a> {
    /// Pushes the mark that starts with `first`, and returns where it ends.
    pub(super) fn mark(&mut self, text: &'a str, first: Range<usize>) -> usize {
        if self.language.may_be_special[usize::from(text.as_bytes()[first.start])]
            && let Some((end, role)) = self.special_mark(text, first.clone())
        {
            self.push(first.start..end, role);
            return end;
        }
        let mark = &text[first.clone()];
        let repeats = matches!(mark, "." | "!" | "?" | "-" | "…" | "*" | "_" | "=");
        let mut end = first.end;
        if mark.starts_with(is_regional_indicator) && text[end..].starts_with(is_regional_indicator) {
            end += mark.len();
        }
        while end - first.start < WORD_BYTES {
            match self.classes.at(text, end) {
                (CharClass::Attached, length) => end += length,
                (CharClass::Other, length) if text[..end].ends_with('\u{200d}') => end += length,
                (_, length) if repeats && text[end..].starts_with(mark) => end += length,
                _ => break,
            }
        }
        self.push_mark(text, first.start..end);
        end
    }

    /// The end and the role of a clitic, a pause or a smiley that starts with this mark.
    fn special_mark(&mut self, text: &str, first: Range<usize>) -> Option<(usize, Role)> {
        let mark = &text[first.clone()];
        if matches!(mark, "'" | "’") {
            // A tokenised corpus writes the clitic apart from its host.
            let end = self.word_end(text, first.end).0;
            if self.clitic_length(&text[first.start..end]) == Some(end - first.start) {
                return Some((end, Role::Clitic));
            }
        }
        if let Some(end) = self.pause_end(text, first.start) {
            return Some((end, Role::Pause));
        }
        let smiley_end = match mark {
            "(" => self.opening_bracket(text, first.start),
            ")" => self.closing_bracket(text, first.start),
            _ => self.face_end(text, first.start),
        };
        smiley_end.map(|end| (end, Role::Smiley))
    }

    /// A pause of one character needs a space after it, which `and/or` lacks, and is no fraction's bar.
    pub(super) fn pause_end(&self, text: &str, start: usize) -> Option<usize> {
        let pauses = self.language.settings.pauses.keys();
        let pause = pauses.filter(|pause| text[start..].starts_with(*pause)).max_by_key(|pause| pause.len())?;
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
        let (end, rest) = (start + length, &text[start + length..]);
        if face.ends_with(')') {
            // In `(a joke :))` the last bracket closes the first.
            let also_closes = self.open.brackets > 0 && length > face.len() && next_bracket(rest) != Some(')');
            return Some(end - usize::from(also_closes));
        }
        let runs_on = if face.ends_with('(') {
            self.classes.at(text, end).0 != CharClass::Space && next_bracket(rest) == Some(')')
        } else {
            rest.starts_with(char::is_alphanumeric)
                || rest.strip_prefix(['.', ',']).is_some_and(|decimals| decimals.starts_with(char::is_numeric))
        };
        if runs_on { None } else { Some(end) }
    }

    /// Where the sad smiley at `start` ends. `None` for a true bracket.
    fn opening_bracket(&mut self, text: &str, start: usize) -> Option<usize> {
        let end = self.bracket_run_end(text, start);
        let follows = self.classes.at(text, end).0;
        let is_sad = match follows {
            _ if !self.language.smileys.brackets => false,
            CharClass::Letter | CharClass::Unspaced => false,
            CharClass::Space if end - start > 1 => true,
            _ => match next_bracket(&text[end..]) {
                None => true,
                Some('(') => follows == CharClass::Space && text[..start].ends_with(char::is_alphabetic),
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
            self.open.list = true;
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
        let is_number = typed.len() <= 5 && typed.chars().all(|digit| digit.is_ascii_digit() || digit == '.');
        let is_label = label.is_word() && (is_number || typed.chars().count() == 1 || is_roman_numeral(typed));
        let after_word = earlier.last().is_some_and(|token| token.is_word());
        is_label && (!after_word || self.open.list || typed == "1")
    }

    pub(super) fn push_mark(&mut self, text: &str, bytes: Range<usize>) {
        if !self.push(bytes.clone(), Role::Mark).has(Traits::QUOTE) {
            return;
        }
        // Languages disagree on which quote opens, and typewriters have one: the spacing tells.
        let before = text[..bytes.start].chars().next_back();
        let after = text[bytes.end..].chars().next();
        let opens = match (
            before.is_none_or(|left| left.is_whitespace() || "([".contains(left)),
            after.is_some_and(char::is_alphanumeric),
        ) {
            _ if text[bytes.clone()].starts_with(['「', '『']) => true,
            _ if text[bytes.clone()].starts_with(['」', '』']) => false,
            _ if before.into_iter().chain(after).any(is_unspaced) => self.open.quotes == 0,
            (_, true) if !before.is_some_and(char::is_alphanumeric) => true,
            (true, _) => self.open.quotes == 0,
            (false, _) => false,
        };
        self.open.quotes = if opens { self.open.quotes + 1 } else { self.open.quotes.saturating_sub(1) };
        let quote = stand_in(&self.vocabulary, &self.language.quotes[usize::from(!opens)]);
        if let Some(token) = self.tokens.last_mut() {
            (token.word, token.key, token.traits) = (quote.number, quote.key, quote.traits);
        }
    }
}
