//! The tokeniser's part for full stops that may end no sentence: abbreviations, initials, ordinals
//! and list numbers.

use std::ops::Range;

use super::abbreviations::{Abbreviation, Kind, is_full_stop, piece_at};
use super::characters::{CharClass, is_one_letter, is_roman_numeral};
use super::document::Token;
use super::language::Role;
use super::notes::note_end;
use super::tokenise::Tokeniser;
use super::word::Traits;

/// No word that decides about a full stop is longer, in bytes.
const LOOK_AHEAD: usize = 64;

/// The second item of a list inside a turn is looked for this far, in bytes.
const LONGEST_ITEM: usize = 2000;

/// What comes after a full stop, past any quotation marks and notes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Nothing,
    /// One of the pack's `sentence_openers`, with a capital.
    Opener,
    Capital,
    /// A small letter, or one that has no case.
    Letter,
    Number,
    Mark,
}

/// A word with a full stop after it, and their neighbours.
struct Stopped<'a> {
    /// The word and the stop.
    bytes: Range<usize>,
    /// The word alone.
    typed: &'a str,
    token: Token,
    previous: Option<Token>,
    next: Next,
    next_word: &'a str,
}

impl Stopped<'_> {
    fn follows(&self, traits: Traits) -> bool {
        self.previous.is_some_and(|previous| previous.traits.has(traits))
    }

    fn before_word(&self) -> bool {
        matches!(self.next, Next::Opener | Next::Capital | Next::Letter)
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

impl<'a> Tokeniser<'a> {
    /// Reads the word just pushed, which lies at `bytes`, again with its full stop. Returns where
    /// the reading ends.
    pub(super) fn word_with_stop(&mut self, text: &'a str, bytes: Range<usize>) -> Option<usize> {
        let (&token, earlier) = self.turn_so_far().split_last()?;
        let language = self.language;
        let normal = &*self.vocabulary.word(token.word).normal;
        if !is_full_stop(text, bytes.end)
            || earlier.is_empty() && language.abbreviations.words_at_start.contains(normal)
        {
            return None;
        }
        let (next, next_word) = self.next_after(text, bytes.end + 1);
        let (typed, previous) = (&text[bytes.clone()], earlier.last().copied());
        let word =
            Stopped { bytes: bytes.start..bytes.end + 1, typed, token, previous, next, next_word };

        if let Some((listed, pieces)) =
            language.abbreviations.find(text, word.bytes.clone(), normal, &language.spelling)
            && !self.are_rather_initials(text, &word, listed, &pieces)
        {
            if pieces.len() == 1 && self.is_rather_last_word(&word, listed.kind) {
                return None;
            }
            return Some(self.push_abbreviation(text, &pieces, listed.kind, Some(listed)));
        }
        if self.is_initial(text, &word) {
            self.tokens.pop();
            self.push_with_stop(word.bytes.clone(), Role::Initial);
            return Some(
                self.end_after(word.bytes.end, matches!(word.next, Next::Opener | Next::Nothing)),
            );
        }
        if let Some(pieces) = self.unlisted_pieces(text, &word) {
            return Some(self.push_abbreviation(text, &pieces, Kind::Doubtful, None));
        }
        let is_label = self.is_item_label(text, &word);
        if language.settings.ordinal_dot && self.is_ordinal(&word, is_label) {
            self.tokens.pop();
            self.push_with_stop(word.bytes.clone(), Role::Abbreviation);
        } else if is_label {
            self.push(bytes.end..word.bytes.end, Role::Mark);
            self.set_trait(self.tokens.len() - 1, Traits::ENDS_SENTENCE, false);
        } else {
            return None;
        }
        if is_label {
            self.open.numbered_list = true;
            self.last_item = word.typed.parse().unwrap_or(0);
            let label = self.tokens.partition_point(|token| token.start < word.token.start);
            self.set_trait(label, Traits::STARTS_SENTENCE, word.next != Next::Letter);
        }
        Some(word.bytes.end)
    }

    /// Pushes a word with its full stop, which rules do not see.
    pub(super) fn push_with_stop(&mut self, bytes: Range<usize>, role: Role) {
        self.push(bytes.start..bytes.end - 1, role);
        if let Some(token) = self.tokens.last_mut() {
            token.end += 1;
        }
    }

    /// Replaces the word just pushed by the pieces, and returns where they end.
    fn push_abbreviation(
        &mut self,
        text: &'a str,
        pieces: &[Range<usize>],
        kind: Kind,
        listed: Option<&Abbreviation>,
    ) -> usize {
        let is_capitalised =
            self.tokens.pop().is_some_and(|first| first.traits.has(Traits::CAPITALISED));
        for (index, piece) in pieces.iter().enumerate() {
            self.push_with_stop(piece.clone(), Role::Abbreviation);
            if let Some(meanings) = listed.and_then(|listed| listed.meanings.as_ref()) {
                let meaning = self.stand_in(&meanings[index]);
                let Some(token) = self.tokens.last_mut() else { continue };
                (token.word, token.key) = (meaning.number, meaning.key);
                token.traits = token.traits.with(Traits::CAPITALISED, index == 0 && is_capitalised);
            }
        }
        let end = pieces[pieces.len() - 1].end;
        let ends_sentence = match kind {
            Kind::NeverFinal | Kind::BeforeNumber => false,
            Kind::Final => {
                matches!(self.next_after(text, end).0, Next::Nothing | Next::Opener | Next::Capital)
            }
            Kind::Doubtful => self.next_after(text, end).0 == Next::Opener,
        };
        self.end_after(end, ends_sentence)
    }

    /// A full stop that also ends the sentence is taken from the last token, to be read as a mark.
    fn end_after(&mut self, end: usize, ends_sentence: bool) -> usize {
        match self.tokens.last_mut() {
            Some(token) if ends_sentence => {
                token.end -= 1;
                end - 1
            }
            _ => end,
        }
    }

    fn next_after(&self, text: &'a str, mut at: usize) -> (Next, &'a str) {
        if let Some(end) = note_end(text, at) {
            at = end;
        }
        let ahead = &text[at..text.floor_char_boundary(at + LOOK_AHEAD)];
        let ahead = ahead.trim_start_matches(|mark: char| {
            mark.is_whitespace() || self.language.quote_marks.contains(mark)
        });
        let mut length = self.classes.skip_letters(ahead.as_bytes(), 0);
        while let (class, width) = self.classes.at(ahead, length)
            && (matches!(class, CharClass::Letter | CharClass::Attached)
                || ahead[length..].starts_with('-'))
        {
            length += width;
        }
        let (word, rest) = ahead.split_at(length);
        let next = match ahead.chars().next() {
            None => Next::Nothing,
            Some(first) if first.is_uppercase() => {
                let is_initial = is_one_letter(word) && rest.starts_with('.');
                let is_opener = self
                    .language
                    .abbreviations
                    .openers
                    .contains(&self.language.spelling.spell(word).normal);
                // In capitals it is rather an acronym: `the U.S. IT industry`.
                let in_capitals = !is_one_letter(word) && !word.contains(char::is_lowercase);
                if is_opener && !is_initial && !in_capitals { Next::Opener } else { Next::Capital }
            }
            Some(first) if first.is_alphabetic() => Next::Letter,
            Some(first) if first.is_numeric() => Next::Number,
            Some(_) => Next::Mark,
        };
        (next, word)
    }

    fn is_initial(&self, text: &str, word: &Stopped) -> bool {
        if !is_one_letter(word.typed) || !word.token.traits.has(Traits::CAPITALISED) {
            return false;
        }
        let rest = text[word.bytes.end..].trim_start();
        let before_initial = word.next == Next::Capital
            && is_one_letter(word.next_word)
            && rest.strip_prefix(word.next_word).is_some_and(|after| after.starts_with('.'));
        if word.follows(Traits::INITIAL) || before_initial {
            return true;
        }
        let stands_as_one = match word.next {
            Next::Capital | Next::Letter => rest.starts_with(char::is_alphabetic),
            _ => rest.starts_with([',', ';', ')']),
        };
        stands_as_one && !self.language.settings.not_initials.contains(word.typed)
    }

    /// A name's initials may spell an abbreviation. Their capitals give them away, except in a text
    /// of capitals.
    fn are_rather_initials(
        &self,
        text: &'a str,
        word: &Stopped,
        listed: &Abbreviation,
        pieces: &[Range<usize>],
    ) -> bool {
        let [first, .., last] = pieces else {
            let is_capital_letter =
                is_one_letter(word.typed) && word.token.traits.has(Traits::CAPITALISED);
            let after_name =
                is_capital_letter && word.follows(Traits::CAPITALISED) && word.next != Next::Number;
            return after_name || self.is_initial(text, word) && !word.follows(Traits::NUMBER);
        };
        let is_capital = |piece: &Range<usize>| {
            let letters = &text[piece.start..piece.end - 1];
            is_one_letter(letters) && letters.starts_with(char::is_uppercase)
        };
        let next_word = self.next_after(text, last.end).1;
        let among_capitals = next_word.chars().nth(1).is_some_and(char::is_uppercase);
        let is_spaced = text[first.end..].starts_with(char::is_whitespace);
        pieces.iter().all(is_capital)
            && (is_spaced || !listed.in_capitals)
            && !among_capitals
            && !word.follows(Traits::NUMBER)
    }

    /// A doubtful abbreviation that is also a word is that word, where a sentence ends with it.
    fn is_rather_last_word(&self, word: &Stopped, kind: Kind) -> bool {
        let plain = self.vocabulary.word(word.token.word);
        kind == Kind::Doubtful
            && matches!(word.next, Next::Opener | Next::Nothing)
            && !word.follows(Traits::NUMBER)
            && !is_one_letter(word.typed)
            && self.language.morphology.is_ordinary_word(&plain.clean, &plain.normal)
    }

    /// An abbreviation that the pack does not list: letters and stops in turn, or a stump before a
    /// number or a name.
    fn unlisted_pieces(&self, text: &str, word: &Stopped) -> Option<Vec<Range<usize>>> {
        let mut pieces = vec![word.bytes.clone()];
        if is_one_letter(word.typed) {
            while let Some(piece) = piece_at(text, pieces[pieces.len() - 1].end)
                && is_one_letter(&text[piece.start..piece.end - 1])
            {
                pieces.push(piece);
            }
        }
        // After a number it is rather a unit, and these often end a sentence.
        let is_stump = word.token.traits.has(Traits::STUMP)
            && word.previous.is_some()
            && !word.follows(Traits::NUMBER);
        let before_name =
            || word.next == Next::Capital && self.language.morphology.is_name(word.next_word);
        (pieces.len() > 1 || is_stump && (word.next == Next::Number || before_name()))
            .then_some(pieces)
    }

    /// Whether the word numbers an item of a list, or a section.
    fn is_item_label(&self, text: &str, word: &Stopped) -> bool {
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

    fn is_ordinal(&self, word: &Stopped, is_label: bool) -> bool {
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
            return matches!(word.next, Next::Capital | Next::Letter | Next::Number);
        }
        let has_cues = !lists.ordinals_after.is_empty() || !lists.ordinals_before.is_empty();
        let before_cue =
            lists.ordinals_before.contains(&self.language.spelling.spell(word.next_word).normal);
        match word.next {
            Next::Letter => is_short,
            Next::Capital if before_cue => is_short || is_digits && word.typed.len() <= 3,
            Next::Capital => {
                is_short
                    && (!has_cues || word.follows(Traits::OPENS.with(Traits::ABBREVIATION, true)))
            }
            _ => false,
        }
    }
}
