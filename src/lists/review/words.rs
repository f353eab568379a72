//! A text as a plain row of words, which editions that differ in hyphens and punctuation share.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::text::{Document, Language, Span, key_of, mix};

/// The key of each word, or of each piece of a hyphenated one, with its token.
pub(super) fn pieces(document: &Document) -> impl Iterator<Item = (u64, u32)> {
    let words =
        document.tokens(document.whole()).iter().zip(0..).filter(|(token, _)| token.is_word());
    words.flat_map(|(token, index)| {
        let parts = document.word(token).normal.split(['-', ' ']).filter(|part| !part.is_empty());
        parts.map(move |part| (key_of(part), index))
    })
}

pub(super) fn keys_of(language: &Language, text: &str) -> Vec<u64> {
    pieces(&Document::of_phrase(language, text)).map(|(key, _)| key).collect()
}

pub(super) fn key_of_run(keys: &[u64]) -> u64 {
    keys.iter().copied().fold(0, mix)
}

/// A document's words, indexed singly and in pairs.
pub(super) struct WordIndex {
    pub keys: Vec<u64>,
    tokens: Vec<u32>,
    starts: FxHashMap<u64, Vec<usize>>,
}

impl WordIndex {
    pub fn new(document: &Document) -> Self {
        let (keys, tokens): (Vec<u64>, Vec<u32>) = pieces(document).unzip();
        let mut starts: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
        for (start, run) in keys.windows(1).enumerate().chain(keys.windows(2).enumerate()) {
            starts.entry(key_of_run(run)).or_default().push(start);
        }
        Self { keys, tokens, starts }
    }

    /// Where the first two words of `run` occur, in order.
    pub fn starts_of(&self, run: &[u64]) -> &[usize] {
        self.starts.get(&key_of_run(&run[..run.len().min(2)])).map_or(&[], Vec::as_slice)
    }

    /// The tokens that are exactly `run`, if it stands at `start`.
    pub fn span_at(&self, start: usize, run: &[u64]) -> Option<Span> {
        let end = start + run.len();
        let is_edge = |at: usize| at == 0 || self.tokens.get(at) != Some(&self.tokens[at - 1]);
        (self.keys[start..].starts_with(run) && is_edge(start) && is_edge(end))
            .then(|| Span::new(self.tokens[start], self.tokens[end - 1] + 1))
    }

    pub fn within(&self, span: Span) -> Range<usize> {
        let at = |token: u32| self.tokens.partition_point(|own| *own < token);
        at(span.start)..at(span.end)
    }
}
