//! Word vectors, a byte a dimension, in a layout that is used where it lies.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::key::key_of;
use super::spelling::Spelling;
use crate::limits::{VECTOR_DIMENSIONS, VECTOR_WORDS};

/// Then the counts of words and dimensions, the sorted keys, and the rows.
const MAGIC: &[u8; 16] = b"ritor vectors 1\n";
const HEADER: usize = MAGIC.len() + 8;
/// A unit vector's components are stored as signed bytes, times this and the root of the dimension
/// count.
const SPREAD: f32 = 32.0;

/// Those of Universal Dependencies, of Mystem and of the Penn Treebank.
const PARTS_OF_SPEECH: &str = "ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X \
    A ADVPRO ANUM APRO COM PR S SPRO V UNKN CC CD DT IN JJ JJR JJS MD NN NNP NNPS NNS PRP RB UH VB VBD VBG VBN VBP VBZ";

const GZIP: &[u8] = b"\x1f\x8b";
const FASTTEXT_MODEL: &[u8] = &793_712_314_u32.to_le_bytes();
/// How the archives start that are not read.
const ARCHIVES: [(&[u8], &str); 4] =
    [(b"PK\x03\x04", "zip"), (b"BZh", "bzip2"), (b"\xfd7zXZ", "xz"), (b"\x28\xb5\x2f\xfd", "zstd")];

#[derive(Debug, thiserror::Error)]
pub enum VectorError {
    #[error("it is cut short or damaged")]
    Damaged,
    #[error(
        "its first line should give the number of words and of dimensions, as word2vec and fastText (.vec) files do"
    )]
    NoHeader,
    #[error("it has {0} dimensions, and the limit is {VECTOR_DIMENSIONS}")]
    TooWide(usize),
    #[error("word {0} is not followed by {1} numbers")]
    BadRow(usize, usize),
    #[error("it is packed with {0}; unpack it first")]
    Packed(&'static str),
    #[error(
        "it is a fastText binary model, which holds no plain vectors; use the .vec file of the same name"
    )]
    FastTextModel,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub struct Vectors {
    bytes: Cow<'static, [u8]>,
    words: usize,
    dimensions: usize,
}

impl Vectors {
    /// Opens ritor's own format.
    pub fn open(bytes: Cow<'static, [u8]>) -> Result<Self, VectorError> {
        let counts = bytes.strip_prefix(MAGIC).map(|rest| rest.as_chunks::<4>().0);
        let Some([words, dimensions, ..]) = counts else { return Err(VectorError::Damaged) };
        let (words, dimensions) =
            (u32::from_le_bytes(*words) as usize, u32::from_le_bytes(*dimensions) as usize);
        if dimensions > VECTOR_DIMENSIONS || bytes.len() != HEADER + words * (8 + dimensions) {
            return Err(VectorError::Damaged);
        }
        Ok(Self { bytes, words, dimensions })
    }

    /// Reads word2vec's text or binary format, gzipped or not. Such files list the commonest words
    /// first, and those are kept.
    pub fn read_word2vec(
        mut file: impl BufRead,
        binary: bool,
        spelling: &Spelling,
    ) -> Result<Self, VectorError> {
        if !file.fill_buf()?.starts_with(GZIP) {
            return Self::read_unpacked(file, binary, spelling);
        }
        // The name ends in `.gz`, so the content has to tell: text has no control characters but
        // white space.
        let mut unpacked = MultiGzDecoder::new(file);
        let mut start = Vec::new();
        unpacked.by_ref().take(4096).read_to_end(&mut start)?;
        let binary = binary
            || start.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        Self::read_unpacked(BufReader::new(start.as_slice().chain(unpacked)), binary, spelling)
    }

    fn read_unpacked(
        mut file: impl BufRead,
        binary: bool,
        spelling: &Spelling,
    ) -> Result<Self, VectorError> {
        let start = file.fill_buf()?;
        if start.starts_with(FASTTEXT_MODEL) {
            return Err(VectorError::FastTextModel);
        }
        if let Some((_, archive)) = ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(VectorError::Packed(archive));
        }
        let mut line = Vec::new();
        let mut next = |file: &mut dyn BufRead, end: u8| {
            line.clear();
            file.take(1 << 20)
                .read_until(end, &mut line)
                .map(|_| String::from_utf8_lossy(&line).into_owned())
        };
        let header = next(&mut file, b'\n')?;
        let counts: Result<Vec<usize>, _> =
            header.trim_start_matches('\u{feff}').split_whitespace().map(str::parse).collect();
        let Ok(&[words, dimensions @ (1..)]) = counts.as_deref() else {
            return Err(VectorError::NoHeader);
        };
        if dimensions > VECTOR_DIMENSIONS {
            return Err(VectorError::TooWide(dimensions));
        }
        let mut rows: BTreeMap<u64, Vec<u8>> = BTreeMap::new();
        for index in 1..=words.min(VECTOR_WORDS) {
            let word = next(&mut file, b' ')?;
            let values: Option<Vec<f32>> = if binary {
                let mut raw = vec![0; 4 * dimensions];
                file.read_exact(&mut raw)
                    .ok()
                    .map(|()| raw.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
            } else {
                next(&mut file, b'\n')?.split_whitespace().map(|value| value.parse().ok()).collect()
            };
            let values = values
                .filter(|values| values.len() == dimensions)
                .ok_or(VectorError::BadRow(index, dimensions))?;
            let word = without_part_of_speech(word.trim());
            rows.entry(key_of(&spelling.spell(word).normal)).or_insert_with(|| quantise(&values));
        }
        let counts = [rows.len() as u32, dimensions as u32].map(u32::to_le_bytes);
        let mut bytes = [MAGIC, counts.as_flattened()].concat();
        bytes.extend(rows.keys().flat_map(|key| key.to_le_bytes()));
        bytes.extend(rows.values().flatten());
        Self::open(bytes.into())
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// Tells one set of vectors from another, from a sample of its bytes.
    pub fn fingerprint(&self) -> u64 {
        let tail = &self.bytes[self.bytes.len().saturating_sub(1 << 16)..];
        xxhash_rust::xxh3::xxh3_64_with_seed(tail, self.bytes.len() as u64)
    }

    /// A stored component, on a scale where the usual size is a quarter.
    #[inline]
    pub fn value(byte: u8) -> f32 {
        f32::from(byte as i8) / (4.0 * SPREAD)
    }

    pub(super) fn row_of(&self, key: u64) -> Option<u32> {
        let keys = self.bytes[HEADER..HEADER + 8 * self.words].as_chunks().0;
        keys.binary_search_by_key(&key, |stored| u64::from_le_bytes(*stored))
            .ok()
            .map(|row| row as u32)
    }

    pub(super) fn row(&self, row: u32) -> &[u8] {
        &self.bytes[HEADER + 8 * self.words + row as usize * self.dimensions..][..self.dimensions]
    }
}

/// Some collections append the part of speech, `word_NOUN`, and others join phrases so, `new_york`
/// and `Windows_XP`.
fn without_part_of_speech(word: &str) -> &str {
    match word.rsplit_once('_') {
        Some((plain, tag)) if PARTS_OF_SPEECH.split(' ').any(|known| known == tag) => plain,
        _ => word,
    }
}

fn quantise(values: &[f32]) -> Vec<u8> {
    let length =
        values.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    let scale = SPREAD * (values.len() as f32).sqrt() / length;
    values.iter().map(|value| (value * scale).round() as i8 as u8).collect()
}
