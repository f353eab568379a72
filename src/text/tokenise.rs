//! The language-neutral tokeniser, steered by the pack's settings.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::abbreviations::Kind;
use super::characters::{CharClass, Classes};
use super::document::Token;
use super::key::{key_of, mix};
use super::language::{Language, Role};
use super::marks::Open;
use super::vocabulary::{Interned, Vocabulary};
use super::word::{Traits, Word};
use crate::limits::WORD_BYTES;

pub(super) struct Tokeniser<'a> {
    pub language: &'a Language,
    pub text: &'a str,
    pub classes: Classes,
    /// A document repeats its words, so most lookups stop here and take no lock.
    seen: FxHashMap<u64, Interned>,
    pub open: Open,
    /// The first token of the turn.
    turn_start: usize,
    pub tokens: Vec<Token>,
    pub vocabulary: Arc<Vocabulary>,
}

impl<'a> Tokeniser<'a> {
    pub fn new(language: &'a Language, text: &'a str) -> Self {
        let seen = FxHashMap::with_capacity_and_hasher((text.len() / 32).min(7000), Default::default());
        let tokens = Vec::with_capacity(text.len() / 7);
        Self {
            language,
            text,
            classes: Classes::new(),
            seen,
            open: Open::default(),
            turn_start: 0,
            tokens,
            vocabulary: language.vocabulary(),
        }
    }

    pub fn begin_turn(&mut self) {
        self.open = Open::default();
        self.turn_start = self.tokens.len();
    }

    pub fn turn_so_far(&self) -> &[Token] {
        &self.tokens[self.turn_start..]
    }

    pub fn turn(&mut self, bytes: Range<usize>) {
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
    }

    /// Takes `bytes` as one token, as a file that is already tokenised asks.
    pub fn given(&mut self, bytes: Range<usize>) {
        let typed = &self.text[bytes.clone()];
        if self.pause_end(self.text, bytes.start) == Some(bytes.end) {
            self.push(bytes, Role::Pause);
        } else if !typed.contains(char::is_alphanumeric) {
            self.push_mark(self.text, bytes);
        } else if self.clitic_length(typed) == Some(typed.len()) {
            self.push(bytes, Role::Clitic);
        } else if typed.strip_suffix('.').is_some_and(|word| word.chars().all(char::is_alphanumeric)) {
            self.push_abbreviated(bytes);
        } else {
            self.push(bytes, Role::Word);
        }
    }

    /// Pushes a word with its full stop, which rules do not see.
    fn push_abbreviated(&mut self, bytes: Range<usize>) {
        self.push(bytes.start..bytes.end - 1, Role::Word);
        if let Some(token) = self.tokens.last_mut() {
            (token.end, token.traits) = (token.end + 1, token.traits.with(Traits::ABBREVIATION, true));
        }
    }

    /// One letter, with the signs attached to it.
    fn letter(&mut self, text: &str, mut bytes: Range<usize>) -> usize {
        while let (CharClass::Attached, length) = self.classes.at(text, bytes.end)
            && bytes.len() < WORD_BYTES
        {
            bytes.end += length;
        }
        self.push(bytes.clone(), Role::Word);
        bytes.end
    }

    fn word(&mut self, text: &'a str, start: usize) -> usize {
        let (end, joined) = self.word_end(text, start);
        if joined {
            self.push_with_clitics(start..end);
        } else if self.push(start..end, Role::Word).has(Traits::ABBREVIABLE) && text.as_bytes().get(end) == Some(&b'.')
        {
            return self.abbreviation(text, start..end).unwrap_or(end);
        }
        end
    }

    /// Where the word ends, and whether it has a hyphen or apostrophe inside.
    #[inline]
    pub(super) fn word_end(&self, text: &str, start: usize) -> (usize, bool) {
        let (mut at, mut joined) = (start, false);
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
                let in_number = || text[start..at].ends_with(is_digit) && text[at + length..].starts_with(is_digit);
                match &text[at..at + length] {
                    "." if is_inside_domain(text.as_bytes(), start, at) => {}
                    mark if before_letter && self.language.settings.inner_marks.contains(mark) => joined = true,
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
    pub(super) fn clitic_length(&self, word: &str) -> Option<usize> {
        self.language.settings.clitics.iter().find_map(|clitic| {
            let mut typed = word.char_indices().rev();
            let mut start = word.len();
            for wanted in clitic.chars().rev() {
                let (at, letter) = typed.next()?;
                let alike = matches!((wanted, letter), ('\'', '’') | ('-', '‐' | '‑'));
                (alike || letter.to_lowercase().eq([wanted])).then_some(())?;
                start = at;
            }
            Some(word.len() - start).filter(|length| *length > 0)
        })
    }

    fn push_with_clitics(&mut self, bytes: Range<usize>) {
        let mut cuts = vec![bytes.end];
        let mut host = &self.text[bytes.clone()];
        while let Some(length) = self.clitic_length(host).filter(|length| *length < host.len()) {
            if self.language.keep_whole.contains(&self.language.spelling.spell(host).normal) {
                break;
            }
            host = &host[..host.len() - length];
            cuts.push(bytes.start + host.len());
        }
        let stands_alone = self.clitic_length(host) == Some(host.len());
        self.push(bytes.start..bytes.start + host.len(), if stands_alone { Role::Clitic } else { Role::Word });
        for piece in cuts.windows(2).rev() {
            self.push(piece[1]..piece[0], Role::Clitic);
        }
    }

    /// Replaces the word just pushed by the abbreviation that it starts, and returns where that ends.
    fn abbreviation(&mut self, text: &'a str, bytes: Range<usize>) -> Option<usize> {
        let language = self.language;
        let word = self.vocabulary.word(self.tokens.last()?.word);
        if self.turn_so_far().len() == 1 && language.abbreviations.is_word_at_start(word) {
            return None;
        }
        let found = language.abbreviations.find(text, bytes, word, &language.spelling)?;
        let case = self.tokens.pop()?.traits;
        for (index, piece) in found.pieces.iter().enumerate() {
            self.push_abbreviated(piece.clone());
            let meaning = found.listed.and_then(|listed| listed.meanings.as_ref()).map(|words| &words[index]);
            let token = self.tokens.last_mut()?;
            if let Some(meaning) = meaning {
                (token.word, token.key) = (stand_in(&self.vocabulary, meaning).number, meaning.key);
                token.traits = token.traits.with(Traits::CAPITALISED, index == 0 && case.has(Traits::CAPITALISED));
            }
        }
        let end = found.pieces.last()?.end;
        let next = text[end..].trim_start().chars().next();
        if found.listed.is_some_and(|listed| listed.kind == Kind::Final) && next.is_none_or(char::is_uppercase) {
            self.tokens.last_mut()?.end -= 1;
            return Some(end - 1);
        }
        Some(end)
    }

    #[inline]
    pub(super) fn push(&mut self, bytes: Range<usize>, role: Role) -> Traits {
        let typed = &self.text[bytes.clone()];
        let as_typed = role.key(typed);
        let intern = || self.vocabulary.intern(as_typed, || self.language.describe(typed, role));
        let Interned { number: word, key, traits } = *self.seen.entry(as_typed).or_insert_with(intern);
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

/// A digit of any script, and not a footnote's superscript.
fn is_digit(character: char) -> bool {
    character.is_numeric() && !matches!(character, '²' | '³' | '¹' | '\u{2070}'..='\u{209f}')
}

/// A word of the pack's that rules see in place of what was typed.
pub(super) fn stand_in(vocabulary: &Vocabulary, word: &Word) -> Interned {
    vocabulary.intern(mix(word.key, key_of("stand-in")), || word.clone())
}

/// Where a web address ends, without the punctuation of the sentence around it.
fn address_end(text: &str, from: usize) -> usize {
    let rest = &text[from..text.floor_char_boundary(from + WORD_BYTES)];
    let address = rest.split(char::is_whitespace).next().unwrap_or(rest);
    from + address.trim_end_matches(|mark: char| !mark.is_alphanumeric() && mark != '/').len()
}

/// Whether the full stop at `dot` has two ASCII letters before it and two small ones after it, as in `example.org`.
fn is_inside_domain(text: &[u8], word_start: usize, dot: usize) -> bool {
    let after = text.get(dot + 1..dot + 3).is_some_and(|after| after.iter().all(u8::is_ascii_lowercase));
    after && dot >= word_start + 2 && text[dot - 2..dot].iter().all(u8::is_ascii_alphanumeric)
}
