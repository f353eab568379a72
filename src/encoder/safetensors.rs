//! Reads tensors out of a safetensors file, which may be far larger than the memory they need.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use half::{bf16, f16};
use serde::Deserialize;
use xxhash_rust::xxh3::Xxh3;

use crate::error::{Error, Result};

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Tensor {
    dtype: String,
    shape: Vec<usize>,
    data_offsets: [u64; 2],
}

pub(super) struct Tensors {
    file: File,
    /// The byte at which the header ends.
    start: u64,
    /// By name, without the name of the architecture before it.
    tensors: BTreeMap<String, Tensor>,
    /// Of all that has been read.
    pub digest: Xxh3,
}

impl Tensors {
    pub fn open(path: &Path) -> Result<Self> {
        let damaged = || Error::Input("this is not a whole safetensors file".into());
        let mut file = File::open(path)?;
        let (size, mut length) = (file.metadata()?.len(), [0; 8]);
        file.read_exact(&mut length).map_err(|_| damaged())?;
        let length = u64::from_le_bytes(length);
        let header = std::io::BufReader::new((&file).take(length));
        let listed: BTreeMap<String, Tensor> =
            serde_json::from_reader(header).map_err(|_| damaged())?;
        let start = length.checked_add(8).filter(|start| *start <= size).ok_or_else(damaged)?;
        let mut tensors = BTreeMap::new();
        for (name, tensor) in listed {
            if tensor.data_offsets[1] > size - start {
                return Err(damaged());
            }
            let own = name.find("embeddings.").or(name.find("encoder.")).unwrap_or(0);
            // Early checkpoints have other names for the two parameters of a normalisation.
            let name = name[own..].replace(".gamma", ".weight").replace(".beta", ".bias");
            tensors.insert(name, tensor);
        }
        Ok(Self { file, start, tensors, digest: Xxh3::new() })
    }

    /// The rows of a matrix, or the numbers of a vector.
    pub fn length(&self, name: &str) -> usize {
        self.tensors.get(name).and_then(|tensor| tensor.shape.first().copied()).unwrap_or(0)
    }

    pub fn whole(&mut self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        self.rows(name, shape, 0..shape[0])
    }

    pub fn rows(&mut self, name: &str, shape: &[usize], rows: Range<usize>) -> Result<Vec<f32>> {
        let unfit = || Error::Input(format!("it has no tensor `{name}` of the shape {shape:?}"));
        let tensor = self.tensors.get(name).ok_or_else(unfit)?;
        let size = match tensor.dtype.as_str() {
            "F32" => 4,
            "F16" | "BF16" => 2,
            other => return Err(Error::Input(format!("`{name}` is in {other}, not in floats"))),
        };
        let bytes_of = |shape: &[usize]| {
            shape.iter().try_fold(size, |all: usize, length| all.checked_mul(*length))
        };
        let [start, end] = tensor.data_offsets;
        let is_whole =
            bytes_of(shape).is_some_and(|all| end.checked_sub(start) == Some(all as u64));
        if tensor.shape != shape || shape.contains(&0) || !is_whole || rows.end > shape[0] {
            return Err(unfit());
        }
        let row_bytes = bytes_of(&shape[1..]).ok_or_else(unfit)?;
        let mut bytes = vec![0; rows.len() * row_bytes];
        self.file.seek(SeekFrom::Start(self.start + start + (rows.start * row_bytes) as u64))?;
        self.file.read_exact(&mut bytes)?;
        self.digest.update(&bytes);
        let halves = bytes.as_chunks::<2>().0.iter().copied();
        Ok(match tensor.dtype.as_str() {
            "F16" => halves.map(|pair| f16::from_le_bytes(pair).to_f32()).collect(),
            "BF16" => halves.map(|pair| bf16::from_le_bytes(pair).to_f32()).collect(),
            _ => bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
        })
    }
}
