//! Turns, sentences and clauses, each of which tiles the tokens.

use std::ops::Range;

use serde::Deserialize;

use super::document::Token;
use super::word::Traits;
use crate::limits::SENTENCE_TOKENS;

/// A stretch of tokens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    pub fn token(index: u32) -> Self {
        Self::new(index, index + 1)
    }

    pub fn len(self) -> u32 {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn indices(self) -> Range<u32> {
        self.start..self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

/// The kinds of stretch that text is cut into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Token,
    /// A token that is not punctuation.
    Word,
    Clause,
    Sentence,
    #[serde(alias = "paragraph")]
    Turn,
    Document,
}

/// Where each unit starts. Once finished, each list of starts ends with the number of tokens.
#[derive(Debug, Clone, Default)]
pub(super) struct Units {
    pub clause_starts: Vec<u32>,
    pub sentence_starts: Vec<u32>,
    pub turn_starts: Vec<u32>,
    pub sentence_of_clause: Vec<u32>,
    pub turn_of_sentence: Vec<u32>,
    pub words: u32,
}

impl Units {
    pub fn begin_turn(&mut self, start: usize) {
        self.turn_starts.push(start as u32);
    }

    /// Cuts the tokens from `start` on into clauses, and into sentences unless they are given as
    /// one.
    pub fn cut(&mut self, tokens: &mut [Token], start: usize, one_sentence: bool) {
        self.begin_sentence(start);
        let mut next_boundary: Option<Boundary> = None;
        for at in start..tokens.len() {
            let sentence_length =
                at - self.sentence_starts.last().map_or(0, |start| *start as usize);
            let boundary = next_boundary.take_if(|boundary| boundary.token == at);
            if sentence_length >= SENTENCE_TOKENS {
                self.begin_sentence(at);
            } else if let Some(boundary) = boundary {
                if boundary.starts_sentence && !one_sentence {
                    self.begin_sentence(at);
                } else {
                    self.begin_clause(at);
                }
            }
            tokens[at].clause = self.clause_starts.len() as u32 - 1;
            tokens[at].words_before = self.words;
            if tokens[at].is_word() {
                self.words += 1;
                next_boundary = boundary_after(tokens, at);
            }
        }
    }

    pub fn finish(&mut self, tokens: usize) {
        for starts in [&mut self.clause_starts, &mut self.sentence_starts, &mut self.turn_starts] {
            starts.push(tokens as u32);
        }
    }

    fn begin_sentence(&mut self, start: usize) {
        self.sentence_starts.push(start as u32);
        self.turn_of_sentence.push(self.turn_starts.len() as u32 - 1);
        self.begin_clause(start);
    }

    fn begin_clause(&mut self, start: usize) {
        self.clause_starts.push(start as u32);
        self.sentence_of_clause.push(self.sentence_starts.len() as u32 - 1);
    }
}

/// The first token of a clause.
struct Boundary {
    token: usize,
    starts_sentence: bool,
}

/// Where the marks between this word and the next start a clause. Marks after the last word start
/// none, so a boundary always has a word after it.
#[inline]
fn boundary_after(tokens: &[Token], word: usize) -> Option<Boundary> {
    let rest = &tokens[word + 1..];
    let marks = &rest[..rest.iter().position(Token::is_word)?];
    if rest[marks.len()].traits.has(Traits::STARTS_SENTENCE) {
        return Some(Boundary { token: word + 1 + marks.len(), starts_sentence: true });
    }
    if !marks.iter().any(|mark| mark.traits.has(Traits::ENDS_CLAUSE)) {
        return None;
    }
    let stop = sentence_stop(marks, rest[marks.len()].traits);
    // An opening mark goes with what follows. So does a dash after a stop, which opens speech.
    let leading =
        if stop.is_some() { Traits::OPENS.with(Traits::DASH, true) } else { Traits::OPENS };
    let from = stop.unwrap_or(0);
    let opener = marks[from..]
        .iter()
        .position(|mark| mark.traits.has(leading))
        .map_or(marks.len(), |at| from + at);
    Some(Boundary { token: word + 1 + opener, starts_sentence: stop.is_some() })
}

/// Which of the marks between two words ends the sentence, if one does.
#[inline]
fn sentence_stop(marks: &[Token], next_word: Traits) -> Option<usize> {
    let last = |traits| marks.iter().rposition(|mark| mark.traits.has(traits));
    if next_word.has(Traits::LOWER_CASE) {
        return last(Traits::ALWAYS_FINAL);
    }
    if let Some(stop) = last(Traits::ENDS_SENTENCE) {
        return Some(stop);
    }
    // A smiley stands for a full stop, unless the writer went on with a comma or a number.
    let smiley = last(Traits::SMILEY)?;
    let goes_on = marks[smiley + 1..]
        .iter()
        .any(|mark| mark.traits.has(Traits::ENDS_CLAUSE) && !mark.traits.has(Traits::OPENS));
    if goes_on || next_word.has(Traits::NUMBER) { None } else { Some(smiley) }
}
