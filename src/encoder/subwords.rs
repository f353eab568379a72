//! Cuts words into an encoder's subwords, by the vocabulary of its `tokenizer.json`.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use xxhash_rust::xxh3::xxh3_64;

/// Opens a word in the vocabulary of a unigram model.
const WORD_MARK: char = '▁';
/// The log-probability of a letter that the vocabulary lacks, which is below that of any piece.
const UNKNOWN_SCORE: f32 = -30.0;
/// WordPiece takes a longer word for unknown.
const LONGEST_WORD: usize = 100;

#[derive(Serialize, Deserialize)]
enum Method {
    /// The likeliest cut, as in XLM-R.
    Unigram,
    /// The longest piece first, as in BERT.
    WordPiece { lower_case: bool, without_accents: bool, inner_prefix: String },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Pieces {
    method: Method,
    /// The hash of each piece's text, its number and its log-probability.
    pieces: Vec<(u64, u32, f32)>,
    /// In bytes.
    longest: usize,
    unknown: u32,
    /// The marks that open and close a window.
    frame: [u32; 2],
}

#[derive(Deserialize)]
struct TokenizerFile {
    model: TokenizerModel,
    normalizer: Value,
}

#[derive(Deserialize)]
struct TokenizerModel {
    vocab: Vocabulary,
    continuing_subword_prefix: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Vocabulary {
    Scored(Vec<(String, f32)>),
    Numbered(std::collections::BTreeMap<String, u32>),
}

impl Pieces {
    pub fn read(json: &[u8]) -> Result<Self, String> {
        let TokenizerFile { model, normalizer } =
            serde_json::from_slice(json).map_err(|error| error.to_string())?;
        let unsupported = || "its subwords are neither BERT's nor XLM-R's".to_owned();
        let (method, all, marks): (_, Vec<(String, u32, f32)>, _) = match model.vocab {
            Vocabulary::Scored(pieces) => {
                let all = pieces.into_iter().zip(0..).map(|((text, score), id)| (text, id, score));
                (Method::Unigram, all.collect(), ["<unk>", "<s>", "</s>"])
            }
            Vocabulary::Numbered(pieces) => {
                let lower_case = normalizer["lowercase"].as_bool().unwrap_or(false);
                let method = Method::WordPiece {
                    lower_case,
                    without_accents: normalizer["strip_accents"].as_bool().unwrap_or(lower_case),
                    inner_prefix: model.continuing_subword_prefix.ok_or_else(unsupported)?,
                };
                let all = pieces.into_iter().map(|(text, id)| (text, id, 0.0));
                (method, all.collect(), ["[UNK]", "[CLS]", "[SEP]"])
            }
        };
        let id_of = |mark| Some(all.iter().find(|(text, ..)| text == mark)?.1);
        let [Some(unknown), Some(opening), Some(closing)] = marks.map(id_of) else {
            return Err(unsupported());
        };
        // A text that spells a mark is not that mark.
        let plain = all.iter().filter(|(text, ..)| !marks.contains(&text.as_str()));
        Ok(Self {
            method,
            pieces: plain
                .map(|(text, id, score)| (xxh3_64(text.as_bytes()), *id, *score))
                .collect(),
            longest: all.iter().map(|(text, ..)| text.len()).max().unwrap_or(0),
            unknown,
            frame: [opening, closing],
        })
    }

    /// One more than the highest number of a piece.
    pub fn count(&self) -> usize {
        let ids = self.pieces.iter().map(|(_, id, _)| id).chain(&self.frame);
        *ids.fold(&self.unknown, Ord::max) as usize + 1
    }
}

pub(super) struct Subwords {
    settings: Pieces,
    by_text: FxHashMap<u64, (u32, f32)>,
}

impl Subwords {
    pub fn new(settings: Pieces) -> Self {
        let by_text =
            settings.pieces.iter().map(|(key, id, score)| (*key, (*id, *score))).collect();
        Self { settings, by_text }
    }

    pub fn into_pieces(self) -> Pieces {
        self.settings
    }

    pub fn framed(&self, subwords: &[u32]) -> Vec<u32> {
        let [opening, closing] = self.settings.frame;
        [&[opening], subwords, &[closing]].concat()
    }

    /// Appends at least one subword.
    pub fn add(&self, text: &str, after_space: bool, out: &mut Vec<u32>) {
        let before = out.len();
        match &self.settings.method {
            Method::Unigram => {
                let text: String = text.nfkc().collect();
                for (number, word) in text.split_whitespace().enumerate() {
                    if after_space || number > 0 {
                        self.add_likeliest(&format!("{WORD_MARK}{word}"), out);
                    } else {
                        self.add_likeliest(word, out);
                    }
                }
            }
            Method::WordPiece { lower_case, without_accents, inner_prefix } => {
                let mut text = if *lower_case { text.to_lowercase() } else { text.to_owned() };
                if *without_accents {
                    text = text.nfd().filter(|letter| !is_combining_mark(*letter)).collect();
                }
                for word in words_and_marks(&text) {
                    match self.longest_first(word, inner_prefix) {
                        Some(pieces) => out.extend(pieces),
                        None => out.push(self.settings.unknown),
                    }
                }
            }
        }
        if out.len() == before {
            out.push(self.settings.unknown);
        }
    }

    fn piece(&self, text: &str) -> Option<(u32, f32)> {
        self.by_text.get(&xxh3_64(text.as_bytes())).copied()
    }

    /// The Viterbi algorithm.
    fn add_likeliest(&self, word: &str, out: &mut Vec<u32>) {
        let unknown = self.settings.unknown;
        // By the byte at which it ends: the best cut's score, its last piece, and where that starts.
        let mut best = vec![(f32::NEG_INFINITY, unknown, 0); word.len() + 1];
        best[0].0 = 0.0;
        for (start, _) in word.char_indices() {
            for (offset, letter) in word[start..].char_indices() {
                let end = start + offset + letter.len_utf8();
                let piece = match self.piece(&word[start..end]) {
                    None if offset == 0 => Some((unknown, UNKNOWN_SCORE)),
                    piece => piece,
                };
                if let Some((id, score)) = piece
                    && best[start].0 + score > best[end].0
                {
                    best[end] = (best[start].0 + score, id, start);
                }
                if end - start >= self.settings.longest {
                    break;
                }
            }
        }
        let (first, mut end) = (out.len(), word.len());
        while end > 0 {
            let (_, id, start) = best[end];
            // A run of unknown letters is one piece.
            if id != unknown || out[first..].last() != Some(&unknown) {
                out.push(id);
            }
            end = start;
        }
        out[first..].reverse();
    }

    fn longest_first(&self, word: &str, inner_prefix: &str) -> Option<Vec<u32>> {
        if word.chars().count() > LONGEST_WORD {
            return None;
        }
        let (mut pieces, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            let prefix = if pieces.is_empty() { "" } else { inner_prefix };
            let mut ends = (1..=rest.len()).rev().filter(|end| rest.is_char_boundary(*end));
            let (end, (id, _)) = ends
                .find_map(|end| Some((end, self.piece(&format!("{prefix}{}", &rest[..end]))?)))?;
            pieces.push(id);
            rest = &rest[end..];
        }
        Some(pieces)
    }
}

/// BERT takes each mark for a word of its own.
fn words_and_marks(text: &str) -> Vec<&str> {
    let is_mark = |letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter);
    let mut words = Vec::new();
    let mut start = 0;
    for (at, mark) in text.match_indices(is_mark) {
        words.extend([&text[start..at], mark.trim()]);
        start = at + mark.len();
    }
    words.push(&text[start..]);
    words.retain(|word| !word.is_empty());
    words
}
