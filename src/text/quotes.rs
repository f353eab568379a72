//! The tokeniser's part for quotation marks. Languages disagree on which one opens, so the spacing
//! tells.

use std::ops::Range;

use super::characters::is_unspaced;
use super::tokenise::Tokeniser;

/// How far ahead a single quote's partner is looked for, in bytes.
const PARTNER_BYTES: usize = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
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
            Side::Opening => {
                let starts_speech = text[bytes.end..].starts_with(char::is_uppercase)
                    && !text[bytes.start..].starts_with('’');
                starts_speech
                    || !self.open.single_quote
                        && matches!(partner, Some(Side::AfterWord | Side::Closing))
            }
            Side::AfterWord => self.open.single_quote && partner != Some(Side::Closing),
            Side::Closing => true,
        };
        if is_quote {
            self.open.single_quote = side == Side::Opening;
            self.replace_by_quote(side == Side::Opening);
        }
    }

    fn next_single_quote(&self, text: &str, from: usize) -> Option<Side> {
        let ahead = &text[from..text.floor_char_boundary(from + PARTNER_BYTES)];
        let marks = &self.language.settings.single_quotes;
        let mut quotes =
            ahead.match_indices(|mark: char| !mark.is_alphanumeric() && marks.contains(mark));
        quotes.find_map(|(at, quote)| side_of(text, from + at..from + at + quote.len()))
    }

    fn replace_by_quote(&mut self, opens: bool) {
        let quote = self.stand_in(&self.language.quotes[usize::from(!opens)]);
        if let Some(token) = self.tokens.last_mut() {
            (token.word, token.key, token.traits) = (quote.number, quote.key, quote.traits);
        }
    }
}

/// `None` inside a word, and between spaces.
fn side_of(text: &str, bytes: Range<usize>) -> Option<Side> {
    let before = text[..bytes.start].chars().next_back().unwrap_or(' ');
    let after = text[bytes.end..].chars().next().unwrap_or(' ');
    if before.is_whitespace() || "([".contains(before) {
        (!after.is_whitespace()).then_some(Side::Opening)
    } else if after.is_alphanumeric() {
        (!before.is_alphanumeric()).then_some(Side::Opening)
    } else if before.is_alphanumeric() {
        Some(Side::AfterWord)
    } else {
        Some(Side::Closing)
    }
}
