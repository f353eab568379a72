//! The vector of each token in its context, from a pretrained encoder.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use super::{Document, Span, Token, Traits, Unit};

/// A window is filled to about this many subwords. Longer ones cost more a word, and gain little.
const USUAL_WINDOW: usize = 320;
/// A longer token, such as a web address, loses its middle.
const TOKEN_SUBWORDS: usize = 12;
/// A vector is kept as multiples of this, at two bytes a number.
const STEP: f32 = 1.0 / 512.0;

/// `encoder` in `pack.yaml`.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EncoderSettings {
    /// On Hugging Face.
    pub name: String,
    pub revision: String,
    /// By file name, for the files that are downloaded.
    pub sha256: BTreeMap<String, String>,
    /// From the pack's root. It stands in for `name`.
    pub folder: Option<String>,
    /// The layers whose states are averaged.
    pub layers: Vec<usize>,
}

impl Default for EncoderSettings {
    fn default() -> Self {
        let (name, revision) = (String::new(), "main".into());
        Self { name, revision, sha256: BTreeMap::new(), folder: None, layers: Vec::new() }
    }
}

pub trait Encoder: Send + Sync {
    /// The same for the same weights, wherever they came from.
    fn fingerprint(&self) -> u64;

    fn dimensions(&self) -> usize;

    /// The most that [`Self::states`] takes.
    fn most_subwords(&self) -> usize;

    /// Appends at least one.
    fn add_subwords(&self, word: &str, after_space: bool, out: &mut Vec<u32>);

    /// A row for each subword.
    fn states(&self, subwords: &[u32]) -> Vec<f32>;

    /// Calls `work` with each number below `count`, on the encoder's threads.
    fn side_by_side(&self, count: usize, work: &(dyn Fn(usize) + Sync));
}

/// A document's subwords, cut into windows. A window is encoded when something first asks about it.
pub(super) struct ContextVectors {
    subwords: Vec<u32>,
    /// Each token's first subword, and then their number.
    starts: Vec<usize>,
    windows: Vec<(Span, OnceLock<Vec<i16>>)>,
}

impl ContextVectors {
    fn new(document: &Document, encoder: &dyn Encoder) -> Self {
        let (mut subwords, mut starts) = (Vec::new(), vec![0]);
        let (mut previous, longest) = (None, TOKEN_SUBWORDS.min(encoder.most_subwords()));
        for token in document.tokens(document.whole()) {
            let (start, word) = (subwords.len(), document.word(token));
            let text = match &*word.clean {
                "«" | "»" => "\"",
                clean => clean,
            };
            encoder.add_subwords(text, stands_apart(previous, token), &mut subwords);
            if subwords.len() > start + longest {
                subwords.drain(start + longest - 1..subwords.len() - 1);
            }
            starts.push(subwords.len());
            previous = Some(token);
        }
        let spans = windows(document, &starts, encoder.most_subwords());
        Self {
            subwords,
            starts,
            windows: spans.into_iter().map(|span| (span, OnceLock::new())).collect(),
        }
    }

    /// A token's vector is the mean of those of its first and its last subword.
    fn encoded(&self, window: usize, encoder: &dyn Encoder) -> &[i16] {
        let (span, kept) = &self.windows[window];
        if let Some(vectors) = kept.get() {
            return vectors;
        }
        // The encoder shares its work among threads, so nothing may wait here for another's result.
        let starts = &self.starts[span.start as usize..=span.end as usize];
        let states = encoder.states(&self.subwords[starts[0]..starts[starts.len() - 1]]);
        let width = encoder.dimensions();
        let state = |subword: usize| &states[(subword - starts[0]) * width..][..width];
        let mut vectors = Vec::with_capacity(span.len() as usize * width);
        for token in starts.windows(2) {
            let ends = state(token[0]).iter().zip(state(token[1] - 1));
            vectors.extend(ends.map(|(first, last)| ((first + last) * (0.5 / STEP)) as i16));
        }
        kept.get_or_init(|| vectors)
    }
}

/// Whether the encoder sees a space before a token. It goes by the tokens and not by the typing,
/// since treebanks put spaces around their marks.
fn stands_apart(previous: Option<&Token>, token: &Token) -> bool {
    let Some(previous) = previous else { return true };
    if previous.traits.has(Traits::OPENS) || token.traits.has(Traits::CLITIC) {
        return false;
    }
    if token.is_word() || token.traits.has(Traits::OPENS.with(Traits::DASH, true)) {
        return true;
    }
    let closes = Traits::ENDS_CLAUSE.with(Traits::ENDS_SENTENCE, true).with(Traits::QUOTE, true);
    !token.traits.has(closes) && previous.end < token.start
}

/// Runs of whole sentences, about equal in subwords. Only a sentence that fits no window is cut.
fn windows(document: &Document, starts: &[usize], most: usize) -> Vec<Span> {
    let size = |start: u32, end: u32| starts[end as usize] - starts[start as usize];
    let all = size(0, document.whole().end);
    let usual = if all <= most { all } else { all.div_ceil(all.div_ceil(USUAL_WINDOW.min(most))) };
    let mut windows: Vec<Span> = Vec::new();
    for mut sentence in document.units(Unit::Sentence) {
        if let Some(last) = windows.last_mut()
            && size(last.start, last.end) < usual
            && size(last.start, sentence.end) <= most
        {
            last.end = sentence.end;
            continue;
        }
        while !sentence.is_empty() {
            let fitting = (sentence.start + 1..=sentence.end)
                .take_while(|end| size(sentence.start, *end) <= most);
            let end = fitting.last().unwrap_or(sentence.end);
            windows.push(Span::new(sentence.start, end));
            sentence.start = end;
        }
    }
    windows
}

impl Document {
    fn context(&self, encoder: &dyn Encoder) -> &ContextVectors {
        self.context_vectors.get_or_init(|| ContextVectors::new(self, encoder))
    }

    pub fn vector_in_context(
        &self,
        encoder: &dyn Encoder,
        token: u32,
    ) -> impl Iterator<Item = f32> {
        let (context, width) = (self.context(encoder), encoder.dimensions());
        let window = context.windows.partition_point(|(span, _)| span.end <= token);
        let row = (token - context.windows[window].0.start) as usize;
        let levels = &context.encoded(window, encoder)[row * width..][..width];
        levels.iter().map(|level| f32::from(*level) * STEP)
    }

    /// Encodes all of it now, on every thread.
    pub fn encode(&self, encoder: &dyn Encoder) {
        let context = self.context(encoder);
        encoder.side_by_side(context.windows.len(), &|window| {
            context.encoded(window, encoder);
        });
    }
}
