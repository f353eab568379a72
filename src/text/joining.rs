//! The tokeniser's part for words that go on after a mark: addresses, marked endings and powers.
//!
//! These are rare, so the loop over letters does not look for them. The mark takes back the tokens
//! before it.

use std::ops::Range;

use super::language::TokenRole;
use super::tokenise::Tokeniser;
use crate::limits::WORD_BYTES;

/// The longest name before the `@` of an e-mail address, in bytes.
const MAILBOX_BYTES: usize = 64;

impl Tokeniser<'_> {
    /// Joins the mark at `mark` to the word before it, if they are one word, and returns where that
    /// ends.
    pub(super) fn join_to_word(&mut self, text: &str, mark: Range<usize>) -> Option<usize> {
        let host = *self.turn_so_far().last()?;
        if !host.is_word() || host.end as usize != mark.start {
            return None;
        }
        let mut start = host.start as usize;
        let end = match &text[mark.clone()] {
            "@" => {
                start = self.mailbox_start(mark.start)?;
                domain_end(text, mark.end)?
            }
            "/" if is_domain(self.typed(&host)) => address_end(text, mark.start),
            "²" | "³" if self.is_unit_or_variable(self.typed(&host)) => mark.end,
            _ => self.marked_ending_end(text, self.typed(&host), mark.start)?,
        };
        if end - start > WORD_BYTES || end <= mark.start {
            return None;
        }
        let kept = self.tokens.partition_point(|token| (token.start as usize) < start);
        self.tokens.truncate(kept);
        self.push(start..end, TokenRole::Word);
        Some(end)
    }

    /// The first of the words that run without a space up to the `@`.
    fn mailbox_start(&self, at_sign: usize) -> Option<usize> {
        let mut start = None;
        let mut edge = at_sign;
        for token in self.turn_so_far().iter().rev() {
            let fits = token.is_word() || matches!(self.typed(token), "." | "+" | "-" | "_" | "%");
            if !fits || token.end as usize != edge || at_sign - token.start as usize > MAILBOX_BYTES
            {
                break;
            }
            edge = token.start as usize;
            if token.is_word() {
                start = Some(edge);
            }
        }
        start
    }

    /// After any other word, a raised digit is a footnote's.
    fn is_unit_or_variable(&self, host: &str) -> bool {
        let spelt = self.language.spelling.spell(host);
        host.len() == 1
            || host.chars().count() <= 2
                && !self.language.morphology.is_ordinary_word(&spelt.clean, &spelt.normal)
    }

    /// Where a word ends that goes on at `at` with one of the pack's ending marks and endings:
    /// `Lehrer:innen`.
    fn marked_ending_end(&self, text: &str, host: &str, at: usize) -> Option<usize> {
        let settings = &self.language.settings;
        let marks = settings.ending_marks.iter().filter(|mark| text[at..].starts_with(*mark));
        let start = at + marks.map(String::len).max()?;
        let has_ending = settings.ending_marks.iter().any(|mark| host.contains(mark));
        if has_ending
            || !host.ends_with(char::is_lowercase)
            || !text[start..].starts_with(char::is_alphabetic)
        {
            return None;
        }
        let end = self.word_end(text, start).0;
        let typed = text[start..end].split('-').next()?;
        let fits = |ending: &String| match ending.strip_suffix('*') {
            Some(beginning) => typed.starts_with(beginning),
            None => typed == ending,
        };
        settings.marked_endings.iter().any(fits).then_some(end)
    }
}

/// Where a web address ends, without the punctuation of the sentence around it.
pub(super) fn address_end(text: &str, from: usize) -> usize {
    let rest = &text[from..text.floor_char_boundary(from + WORD_BYTES)];
    let address = rest.split(char::is_whitespace).next().unwrap_or(rest);
    from + address.trim_end_matches(|mark: char| !mark.is_alphanumeric() && mark != '/').len()
}

fn domain_end(text: &str, from: usize) -> Option<usize> {
    let rest = &text[from..text.floor_char_boundary(from + WORD_BYTES)];
    let name =
        rest.split(|mark: char| !mark.is_alphanumeric() && !matches!(mark, '.' | '-')).next()?;
    let name = name.split("..").next()?.trim_end_matches(['.', '-']);
    if is_domain(name) { Some(from + name.len()) } else { None }
}

fn is_domain(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, last)| last.chars().count() >= 2 && last.chars().all(char::is_alphabetic))
}

/// Whether the full stop at `dot` has two ASCII letters before it and two small ones after it, as
/// in `example.org`.
pub(super) fn is_inside_domain(text: &[u8], word_start: usize, dot: usize) -> bool {
    let after =
        text.get(dot + 1..dot + 3).is_some_and(|after| after.iter().all(u8::is_ascii_lowercase));
    after && dot >= word_start + 2 && text[dot - 2..dot].iter().all(u8::is_ascii_alphanumeric)
}
