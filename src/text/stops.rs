//! The tokeniser's part for full stops that may end no sentence. Abbreviations and initials are
//! here, and ordinals and list numbers in `numbering`.

use std::ops::Range;

use super::abbreviations::{Abbreviation, AbbreviationKind, is_full_stop, piece_at};
use super::characters::{CharClass, is_one_letter};
use super::document::Token;
use super::language::TokenRole;
use super::notes::note_end;
use super::tokenise::Tokeniser;
use super::word::Traits;

/// No word that decides about a full stop is longer, in bytes.
const LOOK_AHEAD: usize = 64;

/// What comes after a full stop, past any quotation marks and notes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterStop {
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
pub(super) struct WordWithStop<'a> {
    /// The word and the stop.
    pub bytes: Range<usize>,
    /// The word alone.
    pub typed: &'a str,
    pub token: Token,
    pub previous: Option<Token>,
    pub next: AfterStop,
    pub next_word: &'a str,
}

impl WordWithStop<'_> {
    pub fn follows(&self, traits: Traits) -> bool {
        self.previous.is_some_and(|previous| previous.traits.has(traits))
    }

    pub fn before_word(&self) -> bool {
        matches!(self.next, AfterStop::Opener | AfterStop::Capital | AfterStop::Letter)
    }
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
        let typed = &text[bytes.clone()];
        let previous = earlier.last().copied();
        let word = WordWithStop {
            bytes: bytes.start..bytes.end + 1,
            typed,
            token,
            previous,
            next,
            next_word,
        };

        // The surest reading goes first: what the pack lists, then what is guessed from shape.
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
            self.push_with_stop(word.bytes.clone(), TokenRole::Initial);
            let ends_sentence = matches!(word.next, AfterStop::Opener | AfterStop::Nothing);
            return Some(self.end_after(word.bytes.end, ends_sentence));
        }
        if let Some(pieces) = self.unlisted_pieces(text, &word) {
            return Some(self.push_abbreviation(text, &pieces, AbbreviationKind::Doubtful, None));
        }
        self.number_with_stop(text, &word)
    }

    /// Pushes a word with its full stop, which rules do not see.
    pub(super) fn push_with_stop(&mut self, bytes: Range<usize>, role: TokenRole) {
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
        kind: AbbreviationKind,
        listed: Option<&Abbreviation>,
    ) -> usize {
        let is_capitalised =
            self.tokens.pop().is_some_and(|first| first.traits.has(Traits::CAPITALISED));
        for (index, piece) in pieces.iter().enumerate() {
            self.push_with_stop(piece.clone(), TokenRole::Abbreviation);
            if let Some(meanings) = listed.and_then(|listed| listed.meanings.as_ref()) {
                let meaning = self.stand_in(&meanings[index]);
                let Some(token) = self.tokens.last_mut() else { continue };
                token.word = meaning.number;
                token.key = meaning.key;
                token.traits = token.traits.with(Traits::CAPITALISED, index == 0 && is_capitalised);
            }
        }
        let end = pieces[pieces.len() - 1].end;
        let ends_sentence = match kind {
            AbbreviationKind::NeverFinal | AbbreviationKind::BeforeNumber => false,
            AbbreviationKind::Final => {
                matches!(
                    self.next_after(text, end).0,
                    AfterStop::Nothing | AfterStop::Opener | AfterStop::Capital
                )
            }
            AbbreviationKind::Doubtful => self.next_after(text, end).0 == AfterStop::Opener,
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

    fn next_after(&self, text: &'a str, mut at: usize) -> (AfterStop, &'a str) {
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
            None => AfterStop::Nothing,
            Some(first) if first.is_uppercase() => {
                let is_initial = is_one_letter(word) && rest.starts_with('.');
                let normal = self.language.spelling.spell(word).normal;
                let is_opener = self.language.abbreviations.openers.contains(&normal);
                // In capitals it is rather an acronym: `the U.S. IT industry`.
                let in_capitals = !is_one_letter(word) && !word.contains(char::is_lowercase);
                if is_opener && !is_initial && !in_capitals {
                    AfterStop::Opener
                } else {
                    AfterStop::Capital
                }
            }
            Some(first) if first.is_alphabetic() => AfterStop::Letter,
            Some(first) if first.is_numeric() => AfterStop::Number,
            Some(_) => AfterStop::Mark,
        };
        (next, word)
    }

    fn is_initial(&self, text: &str, word: &WordWithStop) -> bool {
        if !is_one_letter(word.typed) || !word.token.traits.has(Traits::CAPITALISED) {
            return false;
        }
        let rest = text[word.bytes.end..].trim_start();
        let before_initial = word.next == AfterStop::Capital
            && is_one_letter(word.next_word)
            && rest.strip_prefix(word.next_word).is_some_and(|after| after.starts_with('.'));
        if word.follows(Traits::INITIAL) || before_initial {
            return true;
        }
        let stands_as_one = match word.next {
            AfterStop::Capital | AfterStop::Letter => rest.starts_with(char::is_alphabetic),
            _ => rest.starts_with([',', ';', ')']),
        };
        stands_as_one && !self.language.settings.not_initials.contains(word.typed)
    }

    /// A name's initials may spell an abbreviation. Their capitals give them away, except in a text
    /// of capitals.
    fn are_rather_initials(
        &self,
        text: &'a str,
        word: &WordWithStop,
        listed: &Abbreviation,
        pieces: &[Range<usize>],
    ) -> bool {
        let [first, .., last] = pieces else {
            let is_capital_letter =
                is_one_letter(word.typed) && word.token.traits.has(Traits::CAPITALISED);
            let after_name = is_capital_letter
                && word.follows(Traits::CAPITALISED)
                && word.next != AfterStop::Number;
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
    fn is_rather_last_word(&self, word: &WordWithStop, kind: AbbreviationKind) -> bool {
        let plain = self.vocabulary.word(word.token.word);
        kind == AbbreviationKind::Doubtful
            && matches!(word.next, AfterStop::Opener | AfterStop::Nothing)
            && !word.follows(Traits::NUMBER)
            && !is_one_letter(word.typed)
            && self.language.morphology.is_ordinary_word(&plain.clean, &plain.normal)
    }

    /// An abbreviation that the pack does not list: letters and stops in turn, or a stump before a
    /// number or a name.
    fn unlisted_pieces(&self, text: &str, word: &WordWithStop) -> Option<Vec<Range<usize>>> {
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
            || word.next == AfterStop::Capital && self.language.morphology.is_name(word.next_word);
        let is_abbreviation =
            pieces.len() > 1 || is_stump && (word.next == AfterStop::Number || before_name());
        is_abbreviation.then_some(pieces)
    }
}
