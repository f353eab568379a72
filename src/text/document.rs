//! A text cut into tokens and units, which remembers where each came from.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::context::ContextVectors;
use super::exchange::TurnLinks;
use super::key::mix;
use super::language::Language;
use super::shape::Shape;
use super::speech::{Speech, SpokenTurn};
use super::tags::Tags;
use super::tokenise::Tokeniser;
use super::units::{Span, Unit, Units};
use super::vocabulary::Vocabulary;
use super::word::{Reading, Traits, Word};

#[derive(Debug, Clone, Copy)]
pub struct Token {
    /// Bytes in the document's speech.
    pub start: u32,
    pub end: u32,
    /// The key of the normal form.
    pub key: u64,
    pub traits: Traits,
    pub(super) word: u32,
    pub(super) clause: u32,
    pub(super) words_before: u32,
}

impl Token {
    #[inline]
    pub fn is_word(&self) -> bool {
        self.traits.has(Traits::WORD)
    }
}

pub struct Document {
    /// The decoded file.
    pub source: String,
    pub speech: Speech,
    /// Whether each token's reading is settled, by the file or by a tagger.
    pub is_tagged: bool,
    tokens: Vec<Token>,
    vocabulary: Arc<Vocabulary>,
    units: Units,
    /// For each turn, its place in the speech, which may also have turns without a token.
    spoken_turns: Vec<u32>,
    pub(super) links: OnceLock<Vec<TurnLinks>>,
    pub(super) shape: OnceLock<Shape>,
    pub(super) context_vectors: OnceLock<ContextVectors>,
}

impl Document {
    pub fn new(language: &Language, source: String, speech: Speech) -> Self {
        Self::build(language, source, speech, |tokeniser, units, bytes| {
            let start = tokeniser.tokens.len();
            tokeniser.turn(bytes);
            if tokeniser.tokens.len() > start {
                units.begin_turn(start);
                units.cut(&mut tokeniser.tokens, start, false);
            }
        })
    }

    /// One turn of plain text.
    pub fn of_phrase(language: &Language, text: &str) -> Self {
        Self::new(language, text.to_owned(), Speech::whole(text))
    }

    /// A document whose tokens are given, in order, as bytes of the speech. Unless they
    /// come in true sentences, each run is cut further at its marks.
    pub fn of_tokens(
        language: &Language,
        source: String,
        speech: Speech,
        sentences: &[Vec<Range<usize>>],
        are_sentences: bool,
    ) -> Self {
        let mut sentences = sentences.iter().filter(|sentence| !sentence.is_empty()).peekable();
        Self::build(language, source, speech, |tokeniser, units, bytes| {
            let turn_start = tokeniser.tokens.len();
            tokeniser.begin_turn();
            while let Some(sentence) = sentences.next_if(|sentence| sentence[0].start < bytes.end) {
                let start = tokeniser.tokens.len();
                if start == turn_start {
                    units.begin_turn(start);
                }
                for token in sentence {
                    tokeniser.given(token.clone());
                }
                units.cut(&mut tokeniser.tokens, start, are_sentences);
            }
        })
    }

    fn build(
        language: &Language,
        source: String,
        speech: Speech,
        mut read_turn: impl FnMut(&mut Tokeniser, &mut Units, Range<usize>),
    ) -> Self {
        let mut tokeniser = Tokeniser::new(language, &speech.text);
        let mut units = Units::default();
        let mut spoken_turns = Vec::new();
        for (index, turn) in speech.turns.iter().enumerate() {
            read_turn(&mut tokeniser, &mut units, turn.bytes.clone());
            // A turn without a token begins no unit, and so adds nothing here.
            spoken_turns.resize(units.turn_starts.len(), index as u32);
        }
        let Tokeniser { tokens, vocabulary, .. } = tokeniser;
        units.finish(tokens.len());
        Self {
            source,
            speech,
            is_tagged: false,
            tokens,
            vocabulary,
            units,
            spoken_turns,
            links: OnceLock::new(),
            shape: OnceLock::new(),
            context_vectors: OnceLock::new(),
        }
    }

    /// Without what has been worked out on demand.
    pub fn copy(&self) -> Self {
        Self {
            source: self.source.clone(),
            speech: self.speech.clone(),
            is_tagged: self.is_tagged,
            tokens: self.tokens.clone(),
            vocabulary: Arc::clone(&self.vocabulary),
            units: self.units.clone(),
            spoken_turns: self.spoken_turns.clone(),
            links: OnceLock::new(),
            shape: OnceLock::new(),
            context_vectors: OnceLock::new(),
        }
    }

    /// Settles the reading of each token that has one in `readings`.
    pub fn settle_readings(&mut self, readings: impl IntoIterator<Item = Option<Reading>>) {
        for (token, reading) in self.tokens.iter_mut().zip(readings) {
            let Some(reading) = reading else { continue };
            let tags = reading.tags;
            // A settled word is a word type of its own. The 1 keeps its identity apart from those
            // that `settle_tags` makes.
            let identity = mix(mix(1, token.word.into()), reading.lemma_key);
            let describe = || self.vocabulary.word(token.word).read_as(vec![reading]);
            token.word = self.vocabulary.intern(mix_tags(identity, tags), describe).number;
        }
        self.is_tagged = true;
    }

    /// Gives each token the tags that a tagger chose, with the lemma that goes with them.
    pub fn settle_tags(&mut self, language: &Language, tags: impl IntoIterator<Item = Tags>) {
        for (token, tags) in self.tokens.iter_mut().zip(tags) {
            let identity = mix_tags(mix(2, token.word.into()), tags);
            let word = self.vocabulary.word(token.word);
            let describe = || word.read_as(language.readings_as(word, tags));
            token.word = self.vocabulary.intern(identity, describe).number;
        }
        self.is_tagged = true;
    }

    /// Makes a token start at this earlier byte of the speech, or at the first after it that is no
    /// space.
    pub fn widen_token(&mut self, index: u32, start: usize) {
        let token = &mut self.tokens[index as usize];
        let before = self.speech.text.get(start..token.start as usize).unwrap_or_default();
        token.start -= before.trim_start().len() as u32;
    }

    pub fn whole(&self) -> Span {
        Span::new(0, self.tokens.len() as u32)
    }

    #[inline]
    pub fn token(&self, index: u32) -> &Token {
        &self.tokens[index as usize]
    }

    #[inline]
    pub fn tokens(&self, span: Span) -> &[Token] {
        &self.tokens[span.start as usize..span.end as usize]
    }

    #[inline]
    pub fn word(&self, token: &Token) -> &Word {
        self.vocabulary.word(token.word)
    }

    /// How many words come before the token at `index`, which may be one past the last.
    #[inline]
    pub fn words_before(&self, index: u32) -> u32 {
        self.tokens.get(index as usize).map_or(self.units.words, |token| token.words_before)
    }

    #[inline]
    pub fn word_count(&self, span: Span) -> u32 {
        self.words_before(span.end) - self.words_before(span.start)
    }

    /// The number of the unit that holds a token. For punctuation, `Word` gives the next word's.
    #[inline]
    pub fn index_of(&self, unit: Unit, token: u32) -> u32 {
        let sentence = || self.units.sentence_of_clause[self.token(token).clause as usize];
        match unit {
            Unit::Token => token,
            Unit::Word => self.words_before(token),
            Unit::Clause => self.token(token).clause,
            Unit::Sentence => sentence(),
            Unit::Turn => self.units.turn_of_sentence[sentence() as usize],
            Unit::Document => 0,
        }
    }

    /// The unit that holds a token.
    #[inline]
    pub fn enclosing(&self, unit: Unit, token: u32) -> Span {
        let starts = match unit {
            Unit::Token | Unit::Word => return Span::token(token),
            Unit::Document => return self.whole(),
            Unit::Clause => &self.units.clause_starts,
            Unit::Sentence => &self.units.sentence_starts,
            Unit::Turn => &self.units.turn_starts,
        };
        let index = self.index_of(unit, token) as usize;
        Span::new(starts[index], starts[index + 1])
    }

    /// The whole sentences that a span, which is not empty, reaches into.
    pub fn sentences_around(&self, span: Span) -> Span {
        Span::new(
            self.enclosing(Unit::Sentence, span.start).start,
            self.enclosing(Unit::Sentence, span.end - 1).end,
        )
    }

    /// The units that overlap `within`, in order.
    pub fn units_in(&self, unit: Unit, within: Span) -> impl Iterator<Item = Span> {
        let from = move |start: u32| (start < within.end).then(|| self.enclosing(unit, start));
        let all = std::iter::successors(from(within.start), move |last| from(last.end));
        all.filter(move |span| unit != Unit::Word || self.token(span.start).is_word())
    }

    pub fn units(&self, unit: Unit) -> impl Iterator<Item = Span> {
        self.units_in(unit, self.whole())
    }

    /// `span` without the punctuation at its edges; empty, at its start, if it has no word.
    #[inline]
    pub fn core(&self, span: Span) -> Span {
        let tokens = self.tokens(span);
        let before = self.words_before(span.start);
        let up_to_end = self.words_before(span.end);
        if before == up_to_end {
            return Span::new(span.start, span.start);
        }
        // A run of marks may be very long, and every clause may ask about it.
        let after_first = if tokens[0].is_word() {
            1
        } else {
            tokens.partition_point(|token| token.words_before == before)
        };
        let after_last = match tokens {
            [.., last] if last.is_word() => tokens.len(),
            [.., last, _] if last.is_word() => tokens.len() - 1,
            _ => tokens.partition_point(|token| token.words_before < up_to_end),
        };
        Span::new(span.start + after_first as u32 - 1, span.start + after_last as u32)
    }

    /// What the file says about the turn that holds a token.
    pub fn spoken_turn(&self, token: u32) -> &SpokenTurn {
        self.numbered_turn(self.index_of(Unit::Turn, token))
    }

    pub fn speaker(&self, token: u32) -> Option<&str> {
        self.spoken_turn(token).speaker.as_deref()
    }

    pub(super) fn turn_count(&self) -> u32 {
        self.spoken_turns.len() as u32
    }

    pub(super) fn turn(&self, number: u32) -> Span {
        Span::new(
            self.units.turn_starts[number as usize],
            self.units.turn_starts[number as usize + 1],
        )
    }

    #[inline]
    pub(super) fn numbered_turn(&self, number: u32) -> &SpokenTurn {
        &self.speech.turns[self.spoken_turns[number as usize] as usize]
    }

    /// The bytes of the speech that a span covers.
    pub fn speech_bytes(&self, span: Span) -> Range<usize> {
        match self.tokens(span) {
            [] => 0..0,
            tokens => tokens[0].start as usize..tokens[tokens.len() - 1].end as usize,
        }
    }

    /// The bytes of the decoded file that a span covers.
    pub fn source_bytes(&self, span: Span) -> Range<usize> {
        self.speech.source_range(self.speech_bytes(span))
    }

    /// The tokens that lie in, or reach into, these bytes of the speech.
    pub fn span_of(&self, bytes: Range<usize>) -> Span {
        let start = self.tokens.partition_point(|token| token.end as usize <= bytes.start);
        let end = self.tokens.partition_point(|token| (token.start as usize) < bytes.end);
        Span::new(start as u32, end.max(start) as u32)
    }

    /// The tokens that lie in, or reach into, these bytes of the decoded file.
    pub fn span_of_source(&self, bytes: Range<usize>) -> Span {
        self.span_of(self.speech.speech_range(bytes))
    }
}

fn mix_tags(key: u64, tags: Tags) -> u64 {
    mix(mix(key, tags as u64), (tags >> 64) as u64)
}
