//! A text cut into tokens and units, which remembers where each came from.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::characters::is_unspaced;
use super::exchange::Links;
use super::key::mix;
use super::language::Language;
use super::speech::{SourceKind, Speech, SpokenTurn};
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
    pub(super) links: OnceLock<Vec<Links>>,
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
                sentence.iter().for_each(|token| tokeniser.given(token.clone()));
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
        let (mut units, mut spoken_turns) = (Units::default(), Vec::new());
        for (index, turn) in speech.turns.iter().enumerate() {
            read_turn(&mut tokeniser, &mut units, turn.bytes.clone());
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
        }
    }

    /// Settles the reading of each token that has one in `readings`.
    pub fn settle_readings(&mut self, readings: impl IntoIterator<Item = Option<Reading>>) {
        for (token, reading) in self.tokens.iter_mut().zip(readings) {
            let Some(reading) = reading else { continue };
            let identity = [reading.lemma_key, reading.tags as u64, (reading.tags >> 64) as u64]
                .into_iter()
                .fold(mix(1, token.word.into()), mix);
            token.word = self
                .vocabulary
                .intern(identity, || self.vocabulary.word(token.word).read_as(vec![reading]))
                .number;
        }
        self.is_tagged = true;
    }

    /// Gives each token the tags that a tagger chose, with the lemma that goes with them.
    pub fn settle_tags(&mut self, language: &Language, tags: impl IntoIterator<Item = Tags>) {
        for (token, tags) in self.tokens.iter_mut().zip(tags) {
            let identity =
                [tags as u64, (tags >> 64) as u64].into_iter().fold(mix(2, token.word.into()), mix);
            let word = self.vocabulary.word(token.word);
            token.word = self
                .vocabulary
                .intern(identity, || word.read_as(language.readings_as(word, tags)))
                .number;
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
        let (tokens, before, up_to_end) =
            (self.tokens(span), self.words_before(span.start), self.words_before(span.end));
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

    /// The span as the file has it, except that markup is left out.
    pub fn typed(&self, span: Span) -> Cow<'_, str> {
        let typed = &self.source[self.source_bytes(span)];
        match self.speech.kind() {
            SourceKind::Markup
                if !typed.split_whitespace().eq(self.spoken(span).split_whitespace()) =>
            {
                self.spoken(span)
            }
            SourceKind::Columns => self.spoken(span),
            _ => Cow::Borrowed(typed),
        }
    }

    /// The span's speech on one line, without stage directions.
    pub fn spoken(&self, span: Span) -> Cow<'_, str> {
        on_one_line(&self.speech.text[self.speech_bytes(span)])
    }

    /// The normal forms of the span's tokens, spaced as words and marks usually are.
    pub fn normal_text(&self, span: Span) -> String {
        let mut text = String::new();
        let (mut space_due, mut in_unspaced) = (false, false);
        for token in self.tokens(span) {
            let word = self.word(token);
            let was_unspaced = in_unspaced;
            in_unspaced =
                if token.is_word() { word.normal.starts_with(is_unspaced) } else { was_unspaced };
            space_due &= !(was_unspaced && in_unspaced);
            if token.traits.has(Traits::CLITIC) {
                text.extend(word.clean.starts_with('-').then_some('-'));
            } else if space_due
                && token.traits.has(Traits::WORD.with(Traits::OPENS, true).with(Traits::DASH, true))
            {
                text.push(' ');
            }
            text.push_str(&word.normal);
            space_due = !token.traits.has(Traits::OPENS);
        }
        text
    }
}

/// `text` with each run of white space as one space.
pub fn on_one_line(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr3(b'\n', b'\r', b'\t', bytes).is_none()
        && !bytes.windows(2).any(|pair| pair == b"  ")
    {
        return Cow::Borrowed(text);
    }
    let mut line = String::with_capacity(text.len());
    for word in text.split_ascii_whitespace() {
        line.extend((!line.is_empty()).then_some(' '));
        line.push_str(word);
    }
    Cow::Owned(line)
}
