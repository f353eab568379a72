//! The language-neutral tokeniser, steered by the pack's settings.
//!
//! This file has the loop over plain words. Whatever depends on its neighbours is in `marks`,
//! `quotes`, `stops`, `numbering`, `notes`, `joining` and `lookalikes`, which the loop enters only
//! when a table or a word's traits say so.

use std::ops::Range;
use std::sync::Arc;

use super::characters::{CharClass, CharClassTable, is_one_letter};
use super::document::Token;
use super::joining::{address_end, is_inside_domain};
use super::key::{key_of, mix};
use super::language::{Language, TokenRole};
use super::vocabulary::{Interned, RecentWords, Vocabulary};
use super::word::{Traits, Word};
use crate::limits::WORD_BYTES;

/// What a turn has begun so far.
#[derive(Default)]
pub(super) struct TurnState {
    pub quotes: usize,
    pub single_quote: bool,
    pub brackets: usize,
    /// Whether a footnote's `]` is due, which will end the sentence.
    pub note: bool,
    /// Whether an item has been labelled as in `1)`, or as in `1.`
    pub bracketed_list: bool,
    pub numbered_list: bool,
    /// Whether a word may have to be read in other letters when the turn ends.
    pub lookalikes: bool,
}

pub(super) struct Tokeniser<'a> {
    pub language: &'a Language,
    pub text: &'a str,
    pub classes: CharClassTable,
    recent: RecentWords,
    pub open: TurnState,
    /// The first token of the turn.
    pub turn_start: usize,
    /// The number of the last item of a list, which may run over many turns.
    pub last_item: u32,
    pub tokens: Vec<Token>,
    pub vocabulary: Arc<Vocabulary>,
}

impl<'a> Tokeniser<'a> {
    pub fn new(language: &'a Language, text: &'a str) -> Self {
        let tokens = Vec::with_capacity(text.len() / 7);
        Self {
            language,
            text,
            classes: CharClassTable::new(),
            recent: RecentWords::take(),
            open: TurnState::default(),
            turn_start: 0,
            last_item: 0,
            tokens,
            vocabulary: language.vocabulary(),
        }
    }

    pub fn begin_turn(&mut self) {
        self.open = TurnState::default();
        self.turn_start = self.tokens.len();
    }

    pub fn turn_so_far(&self) -> &[Token] {
        &self.tokens[self.turn_start..]
    }

    pub fn turn(&mut self, bytes: Range<usize>) {
        // Cut at the end alone: nothing looks past the turn, and offsets stay the speech's.
        let text = &self.text[..bytes.end];
        self.begin_turn();
        let mut at = bytes.start;
        while at < bytes.end {
            at = match self.classes.at(text, at) {
                (CharClass::Letter, _) => self.word(text, at),
                (CharClass::Unspaced, length) => self.letter(text, at..at + length),
                (CharClass::Other, length) => self.mark(text, at..at + length),
                (_, length) => at + length,
            };
        }
        if self.open.lookalikes {
            self.mend_lookalikes();
        }
    }

    /// Takes `bytes` as one token, as a file that is already tokenised asks.
    pub fn given(&mut self, bytes: Range<usize>) {
        let typed = &self.text[bytes.clone()];
        if self.pause_end(self.text, bytes.start) == Some(bytes.end) {
            self.push(bytes, TokenRole::Pause);
        } else if !typed.contains(char::is_alphanumeric) {
            self.push_mark(self.text, bytes);
        } else if self.clitic_length(typed) == Some(typed.len()) {
            self.push(bytes, TokenRole::Clitic);
        } else if typed
            .strip_suffix('.')
            .is_some_and(|word| word.chars().all(char::is_alphanumeric))
        {
            let is_initial =
                is_one_letter(&typed[..typed.len() - 1]) && typed.starts_with(char::is_uppercase);
            self.push_with_stop(
                bytes,
                if is_initial { TokenRole::Initial } else { TokenRole::Abbreviation },
            );
        } else {
            self.push(bytes, TokenRole::Word);
        }
    }

    /// One letter, with the signs attached to it.
    fn letter(&mut self, text: &str, mut bytes: Range<usize>) -> usize {
        while let (CharClass::Attached, length) = self.classes.at(text, bytes.end)
            && bytes.len() < WORD_BYTES
        {
            bytes.end += length;
        }
        self.push(bytes.clone(), TokenRole::Word);
        bytes.end
    }

    fn word(&mut self, text: &'a str, start: usize) -> usize {
        let (end, joined) = self.word_end(text, start);
        if joined {
            self.push_with_clitics(start..end);
            return end;
        }
        let traits = self.push(start..end, TokenRole::Word);
        if traits.has(Traits::ABBREVIABLE.with(Traits::LOOKALIKE, true)) {
            return self.read_in_context(text, start..end, traits);
        }
        end
    }

    /// Looks again at a word just pushed, which its neighbours may change. Returns where it ends.
    fn read_in_context(&mut self, text: &'a str, bytes: Range<usize>, traits: Traits) -> usize {
        self.open.lookalikes |= traits.has(Traits::LOOKALIKE);
        if text.as_bytes().get(bytes.end) == Some(&b'.') {
            return self.word_with_stop(text, bytes.clone()).unwrap_or(bytes.end);
        }
        if traits.has(Traits::NUMBER) {
            self.read_flat_note(text, bytes.clone());
        }
        bytes.end
    }

    /// Where the word ends, and whether it has a hyphen or apostrophe inside.
    #[inline(always)]
    pub fn word_end(&self, text: &str, start: usize) -> (usize, bool) {
        let longest = &text.as_bytes()[..text.len().min(start + WORD_BYTES)];
        let at = self.classes.skip_letters(longest, start);
        if longest.get(at) == Some(&b' ') {
            (at, false)
        } else {
            self.word_end_from(text, start, at)
        }
    }

    fn word_end_from(&self, text: &str, start: usize, mut at: usize) -> (usize, bool) {
        let mut joined = false;
        while at - start < WORD_BYTES {
            let (class, length) = self.classes.at(text, at);
            if matches!(class, CharClass::Space | CharClass::Unspaced) {
                break;
            }
            if class == CharClass::Other {
                let before_letter = self.classes.at(text, at + length).0 == CharClass::Letter;
                if !before_letter && !text[at..].starts_with(':') {
                    break;
                }
                let in_number = || {
                    text[start..at].ends_with(char::is_numeric)
                        && text[at + length..].starts_with(char::is_numeric)
                };
                match &text[at..at + length] {
                    "." if &text[start..at] == "www" => return (address_end(text, at), false),
                    "." if is_inside_domain(text.as_bytes(), start, at) => {}
                    mark if before_letter && self.language.settings.inner_marks.contains(mark) => {
                        joined = true
                    }
                    "." | "," | ":" if before_letter && in_number() => {}
                    ":" if text[at..].starts_with("://") => return (address_end(text, at), false),
                    _ => break,
                }
            }
            at += length;
        }
        (at, joined)
    }

    /// The bytes that a clitic takes at the end of `word`.
    pub fn clitic_length(&self, word: &str) -> Option<usize> {
        self.language.settings.clitics.iter().find_map(|clitic| length_at_end(word, clitic))
    }

    fn push_with_clitics(&mut self, bytes: Range<usize>) {
        let mut cuts = vec![bytes.end];
        let mut host = &self.text[bytes.clone()];
        while let Some(length) = self.clitic_length(host)
            && length < host.len()
        {
            if self.language.keep_whole.contains(&self.language.spelling.spell(host).normal) {
                break;
            }
            host = &host[..host.len() - length];
            cuts.push(bytes.start + host.len());
        }
        let stands_alone = self.clitic_length(host) == Some(host.len());
        self.push(
            bytes.start..bytes.start + host.len(),
            if stands_alone { TokenRole::Clitic } else { TokenRole::Word },
        );
        // The cuts were made from the end of the word, so they descend.
        for piece in cuts.windows(2).rev() {
            self.push(piece[1]..piece[0], TokenRole::Clitic);
        }
    }

    pub fn typed(&self, token: &Token) -> &'a str {
        &self.text[token.start as usize..token.end as usize]
    }

    pub fn set_trait(&mut self, token: usize, traits: Traits, present: bool) {
        self.tokens[token].traits = self.tokens[token].traits.with(traits, present);
    }

    /// A word of the pack's that rules see in place of what was typed.
    pub fn stand_in(&self, word: &Word) -> Interned {
        self.vocabulary.intern(mix(word.key, key_of("stand-in")), || word.clone())
    }

    #[inline]
    pub fn push(&mut self, bytes: Range<usize>, role: TokenRole) -> Traits {
        let typed = &self.text[bytes.clone()];
        let describe = || self.language.describe(typed, role);
        let Interned { number: word, key, traits } =
            self.recent.intern(&self.vocabulary, role.key(typed), describe);
        self.tokens.push(Token {
            start: bytes.start as u32,
            end: bytes.end as u32,
            key,
            traits,
            word,
            clause: 0,
            words_before: 0,
        });
        traits
    }
}

/// The bytes that `clitic` takes at the end of `word`, in any case and with any apostrophe or
/// hyphen.
fn length_at_end(word: &str, clitic: &str) -> Option<usize> {
    let mut typed = word.char_indices().rev();
    let mut start = word.len();
    for wanted in clitic.chars().rev() {
        let (at, letter) = typed.next()?;
        let alike = matches!((wanted, letter), ('\'', '’') | ('-', '‐' | '‑'));
        if !alike && !letter.to_lowercase().eq([wanted]) {
            return None;
        }
        start = at;
    }
    if start < word.len() { Some(word.len() - start) } else { None }
}
