//! Word vectors, a byte a dimension, in a layout that is used where it lies.

mod word2vec;

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::limits::VECTOR_DIMENSIONS;

/// Then the counts of words and dimensions, the sorted keys, and the rows.
const MAGIC: &[u8; 16] = b"ritor vectors 1\n";
const HEADER: usize = MAGIC.len() + 8;
/// A unit vector's components are stored as signed bytes, times this and the root of the dimension
/// count.
const SPREAD: f32 = 32.0;

#[derive(Debug, thiserror::Error)]
pub enum VectorError {
    #[error("it is cut short or damaged")]
    Damaged,
    #[error(
        "its first line should give the number of words and of dimensions, as word2vec and \
         fastText (.vec) files do"
    )]
    NoHeader,
    #[error("it has {0} dimensions, and the limit is {VECTOR_DIMENSIONS}")]
    TooWide(usize),
    #[error("word {0} is not followed by {1} numbers")]
    BadRow(usize, usize),
    #[error("it is packed with {0}; unpack it first")]
    Packed(&'static str),
    #[error(
        "it is a fastText binary model, which holds no plain vectors; use the .vec file of the \
         same name"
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
        let words = u32::from_le_bytes(*words) as usize;
        let dimensions = u32::from_le_bytes(*dimensions) as usize;
        if dimensions > VECTOR_DIMENSIONS || bytes.len() != HEADER + words * (8 + dimensions) {
            return Err(VectorError::Damaged);
        }
        Ok(Self { bytes, words, dimensions })
    }

    /// `rows` holds each word's quantised vector, by its key.
    fn from_rows(rows: &BTreeMap<u64, Vec<u8>>, dimensions: usize) -> Result<Self, VectorError> {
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

fn quantise(values: &[f32]) -> Vec<u8> {
    let length =
        values.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    // A unit vector's components are about `1 / √dimensions`, so they land near `SPREAD`. The cast
    // clips the rare one that is four times as large.
    let scale = SPREAD * (values.len() as f32).sqrt() / length;
    values.iter().map(|value| (value * scale).round() as i8 as u8).collect()
}
