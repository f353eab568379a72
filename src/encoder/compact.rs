//! The compact copy of an encoder. It is a cache: one that cannot be read is made again.
//!
//! The file has a row for each subword, then the [`Head`] in postcard, then its length and checksum.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::layer::Norm;
use super::linear::StoredLinear;
use super::subwords::Pieces;
use crate::learn::{Blob, largest_magnitude};

/// It is part of the file's name, so another layout gets a file of its own.
pub(super) const LAYOUT: u32 = 1;
/// A row opens with what one of its levels is worth.
const STEP_BYTES: usize = 4;

#[derive(Serialize, Deserialize)]
pub(super) struct Head {
    pub fingerprint: u64,
    pub width: usize,
    pub heads: usize,
    pub pieces: Pieces,
    pub positions: Blob<f32>,
    pub first_norm: Norm,
    pub layers: Vec<([StoredLinear; 4], [Norm; 2])>,
}

/// The subwords' embeddings. They are most of the file and a text uses few, so they stay on disk.
pub(super) struct Embeddings(Mutex<File>);

impl Embeddings {
    pub fn add_to(&self, subword: u32, state: &mut [f32]) {
        let mut row = vec![0; STEP_BYTES + state.len()];
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(u64::from(subword) * row.len() as u64))
            .and_then(|_| file.read_exact(&mut row))
            .expect("the encoder's file was whole when it was opened");
        let step = f32::from_le_bytes([row[0], row[1], row[2], row[3]]);
        for (sum, level) in state.iter_mut().zip(&row[STEP_BYTES..]) {
            *sum += step * f32::from(level.cast_signed());
        }
    }
}

pub(super) fn write_embedding(embedding: &[f32], out: &mut impl Write) -> io::Result<()> {
    let step = largest_magnitude(embedding) / 127.0;
    let levels = embedding.iter().map(|value| ((value / step).round() as i8).cast_unsigned());
    out.write_all(&step.to_le_bytes())?;
    out.write_all(&levels.collect::<Vec<u8>>())
}

pub(super) fn write_head(head: &Head, out: &mut impl Write) -> io::Result<()> {
    let bytes = postcard::to_stdvec(head).map_err(io::Error::other)?;
    out.write_all(&bytes)?;
    out.write_all(&(bytes.len() as u64).to_le_bytes())?;
    out.write_all(&xxh3_64(&bytes).to_le_bytes())
}

pub(super) fn read(path: &Path) -> Option<(Head, Embeddings)> {
    let mut file = File::open(path).ok()?;
    let mut tail = [[0; 8]; 2];
    let head_end = file.seek(SeekFrom::End(-16)).ok()?;
    file.read_exact(tail.as_flattened_mut()).ok()?;
    let [length, checksum] = tail.map(u64::from_le_bytes);
    let head_start = file.seek(SeekFrom::Start(head_end.checked_sub(length)?)).ok()?;
    let mut bytes = vec![0; length as usize];
    file.read_exact(&mut bytes).ok()?;
    if xxh3_64(&bytes) != checksum {
        return None;
    }
    let head: Head = postcard::from_bytes(&bytes).ok()?;
    let has_all_rows = head_start == (head.pieces.count() * (STEP_BYTES + head.width)) as u64;
    if has_all_rows { Some((head, Embeddings(Mutex::new(file)))) } else { None }
}
