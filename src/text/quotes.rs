//! The tokeniser's part for quotation marks. Languages disagree on which one opens, so the spacing
//! tells.

use std::ops::Range;

use super::characters::is_unspaced;
use super::tokenise::Tokeniser;

/// How far ahead a single quote's partner is looked for, in bytes.
const PARTNER_BYTES: usize = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
enum QuoteSide {
    Opening,
    /// After a letter, where an apostrophe may stand too.
    AfterWord,
    Closing,
}

impl Tokeniser<'_> {
    /// Makes the mark just pushed, which lies at `bytes`, an opening or a closing quote.
    pub(super) fn read_quote(&mut self, text: &str, bytes: Range<usize>) {
        let before = text[..bytes.start].chars().next_back();
        let after = text[bytes.end..].chars().next();
        let mark = &text[bytes];
        let after_space = before.is_none_or(|left| left.is_whitespace() || "([".contains(left));
        let opens = if mark.starts_with(['「', '『']) {
            true
        } else if mark.starts_with(['」', '』']) {
            false
        } else if before.is_some_and(is_unspaced) || after.is_some_and(is_unspaced) {
            // With no spaces to go by, quotes take turns.
            self.open.quotes == 0
        } else if after.is_some_and(char::is_alphanumeric)
            && !before.is_some_and(char::is_alphanumeric)
        {
            true
        } else {
            after_space && self.open.quotes == 0
        };
        self.open.quotes =
            if opens { self.open.quotes + 1 } else { self.open.quotes.saturating_sub(1) };
        self.replace_by_quote(opens);
    }

    /// The same for a single quote, unless it is the apostrophe of `’tis` or `the boys’`.
    pub(super) fn read_single_quote(&mut self, text: &str, bytes: Range<usize>) {
        let Some(side) = side_of(text, bytes.clone()) else { return };
        let partner = self.next_single_quote(text, bytes.end);
        let is_quote = match side {
            // A speech of several paragraphs closes only in the last.
            QuoteSide::Opening => {
                let starts_speech = text[bytes.end..].starts_with(char::is_uppercase)
                    && !text[bytes.start..].starts_with('’');
                starts_speech
                    || !self.open.single_quote
                        && matches!(partner, Some(QuoteSide::AfterWord | QuoteSide::Closing))
            }
            QuoteSide::AfterWord => self.open.single_quote && partner != Some(QuoteSide::Closing),
            QuoteSide::Closing => true,
        };
        if is_quote {
            self.open.single_quote = side == QuoteSide::Opening;
            self.replace_by_quote(side == QuoteSide::Opening);
        }
    }

    fn next_single_quote(&self, text: &str, from: usize) -> Option<QuoteSide> {
        let ahead = &text[from..text.floor_char_boundary(from + PARTNER_BYTES)];
        let marks = &self.language.settings.single_quotes;
        let mut quotes =
            ahead.match_indices(|mark: char| !mark.is_alphanumeric() && marks.contains(mark));
        quotes.find_map(|(at, quote)| side_of(text, from + at..from + at + quote.len()))
    }

    fn replace_by_quote(&mut self, opens: bool) {
        let quote = self.stand_in(&self.language.quotes[usize::from(!opens)]);
        if let Some(token) = self.tokens.last_mut() {
            token.word = quote.number;
            token.key = quote.key;
            token.traits = quote.traits;
        }
    }
}

/// `None` inside a word, and between spaces.
fn side_of(text: &str, bytes: Range<usize>) -> Option<QuoteSide> {
    let before = text[..bytes.start].chars().next_back().unwrap_or(' ');
    let after = text[bytes.end..].chars().next().unwrap_or(' ');
    if before.is_whitespace() || "([".contains(before) {
        if after.is_whitespace() { None } else { Some(QuoteSide::Opening) }
    } else if after.is_alphanumeric() {
        if before.is_alphanumeric() { None } else { Some(QuoteSide::Opening) }
    } else if before.is_alphanumeric() {
        Some(QuoteSide::AfterWord)
    } else {
        Some(QuoteSide::Closing)
    }
}
