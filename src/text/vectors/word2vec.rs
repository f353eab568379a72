//! Reads vectors in word2vec's formats, which fastText's `.vec` files share.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::{VectorError, Vectors, quantise};
use crate::limits::{VECTOR_DIMENSIONS, VECTOR_WORDS};
use crate::text::key::key_of;
use crate::text::spelling::Spelling;

/// Those of Universal Dependencies, of Mystem and of the Penn Treebank.
const PARTS_OF_SPEECH: &str = "\
    ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X \
    A ADVPRO ANUM APRO COM PR S SPRO V UNKN \
    CC CD DT IN JJ JJR JJS MD NN NNP NNPS NNS PRP RB UH VB VBD VBG VBN VBP VBZ";

const GZIP: &[u8] = b"\x1f\x8b";
const FASTTEXT_MODEL: &[u8] = &793_712_314_u32.to_le_bytes();
/// How the archives start that are not read.
const ARCHIVES: [(&[u8], &str); 4] =
    [(b"PK\x03\x04", "zip"), (b"BZh", "bzip2"), (b"\xfd7zXZ", "xz"), (b"\x28\xb5\x2f\xfd", "zstd")];

impl Vectors {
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
        let mut buffer = Vec::new();
        let header = read_field(&mut file, b'\n', &mut buffer)?;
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
            let word = read_field(&mut file, b' ', &mut buffer)?;
            let values = if binary {
                read_floats(&mut file, dimensions)
            } else {
                let line = read_field(&mut file, b'\n', &mut buffer)?;
                line.split_whitespace().map(|value| value.parse().ok()).collect()
            };
            let values = values
                .filter(|values| values.len() == dimensions)
                .ok_or(VectorError::BadRow(index, dimensions))?;
            let word = without_part_of_speech(word.trim());
            rows.entry(key_of(&spelling.spell(word).normal)).or_insert_with(|| quantise(&values));
        }
        Self::from_rows(&rows, dimensions)
    }
}

/// The text up to and including `end`. The limit keeps a file without one out of memory.
fn read_field(file: &mut impl BufRead, end: u8, buffer: &mut Vec<u8>) -> io::Result<String> {
    buffer.clear();
    file.take(1 << 20).read_until(end, buffer)?;
    Ok(String::from_utf8_lossy(buffer).into_owned())
}

fn read_floats(file: &mut impl Read, count: usize) -> Option<Vec<f32>> {
    let mut bytes = vec![0; 4 * count];
    file.read_exact(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}

/// Some collections append the part of speech, `word_NOUN`, and others join phrases so, `new_york`
/// and `Windows_XP`.
fn without_part_of_speech(word: &str) -> &str {
    match word.rsplit_once('_') {
        Some((plain, tag)) if PARTS_OF_SPEECH.split(' ').any(|known| known == tag) => plain,
        _ => word,
    }
}
