//! A pretrained transformer of the BERT or XLM-R family: subwords in, their states out.
//!
//! Its files are converted once into a compact copy with 8-bit weights, which later runs open.

mod compact;
mod convert;
#[cfg(feature = "download")]
mod fetch;
mod kept_states;
mod layer;
mod linear;
mod safetensors;
mod source;
mod subwords;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::compact::{Embeddings, Head};
use self::kept_states::KeptStates;
use self::layer::{Norm, Projection, run_layer};
use self::linear::Linear;
use self::source::Source;
use self::subwords::Subwords;
use crate::error::{Error, InFile, Result};
use crate::text::{Encoder, EncoderSettings};

/// No window is longer, whatever the transformer allows, since attention grows with its square.
const MOST_POSITIONS: usize = 512;

type PathAndLayers = (PathBuf, Vec<usize>);

struct Transformer {
    fingerprint: u64,
    width: usize,
    heads: usize,
    subwords: Subwords,
    words: Embeddings,
    /// A row for each position, with the embedding of the first text type added.
    positions: Vec<f32>,
    first_norm: Norm,
    layers: Vec<([Linear; 4], [Norm; 2])>,
    /// The layers whose states are averaged. The embeddings are layer 0.
    read: Vec<usize>,
    kept_states: Option<KeptStates>,
}

/// Opens the encoder, which is first downloaded and converted if need be. `folder` is where it lies,
/// if the settings name a folder.
pub fn open(settings: &EncoderSettings, folder: Option<PathBuf>) -> Result<Arc<dyn Encoder>> {
    /// A workbench reopens its pack at every key.
    static OPENED: Mutex<BTreeMap<PathAndLayers, Arc<Transformer>>> = Mutex::new(BTreeMap::new());
    let source = Source::new(settings, folder)?;
    let key = (source.compact_path()?, settings.layers.clone());
    let lock = || OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = lock().get(&key) {
        return Ok(known.clone());
    }
    let transformer = match Transformer::open(&key.0, &settings.layers) {
        Some(transformer) => transformer,
        None => make(&source, &key.0, &settings.layers)?,
    };
    Ok(lock().entry(key).or_insert(Arc::new(transformer)).clone())
}

fn make(source: &Source, path: &Path, layers: &[usize]) -> Result<Transformer> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).in_file(folder)?;
    // Of several processes that start together, one does the work.
    let lock = std::fs::File::create(path.with_extension("lock")).in_file(folder)?;
    if lock.lock().is_ok()
        && let Some(transformer) = Transformer::open(path, layers)
    {
        return Ok(transformer);
    }
    let files = source.bring()?;
    on_threads(|| convert::convert(&files, source.depth(), path))?;
    source.drop_downloads();
    let unreadable = || Error::Input("it was written, and cannot be read back".into());
    Transformer::open(path, layers).ok_or_else(|| unreadable().in_file(path))
}

/// Runs `work` where it can share itself among threads. A forked process has lost its parent's, and
/// would wait for them for ever, so each process gets a pool of its own.
fn on_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    if rayon::current_thread_index().is_some() {
        return work();
    }
    let mut known = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    let pool = match *known {
        Some((process, pool)) if process == std::process::id() => pool,
        _ => {
            let pool = ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
            Box::leak(Box::new(pool.expect("the system has threads to give")))
        }
    };
    *known = Some((std::process::id(), pool));
    drop(known);
    pool.install(work)
}

impl Transformer {
    /// `None` if the compact copy is missing or damaged.
    fn open(path: &Path, read: &[usize]) -> Option<Self> {
        let (head, words) = compact::read(path)?;
        let Head { fingerprint, width, heads, pieces, positions, first_norm, layers } = head;
        let layers = layers.into_iter().map(|(linears, norms)| (linears.map(Linear::new), norms));
        Some(Self {
            fingerprint,
            width,
            heads,
            subwords: Subwords::new(pieces),
            words,
            positions: positions.0,
            first_norm,
            layers: layers.collect(),
            read: read.to_vec(),
            kept_states: KeptStates::asked_for(fingerprint, read),
        })
    }

    fn run(&self, subwords: &[u32]) -> Vec<f32> {
        let framed = self.subwords.framed(subwords);
        let mut states = self.positions[..framed.len() * self.width].to_vec();
        for (state, subword) in states.chunks_mut(self.width).zip(framed) {
            self.words.add_to(subword, state);
        }
        self.first_norm.apply(&mut states);
        let mut mean = vec![0.0; subwords.len() * self.width];
        for depth in 0..=self.layers.len() {
            if self.read.contains(&depth) {
                // The first state is that of the opening mark.
                for (sum, value) in mean.iter_mut().zip(&states[self.width..]) {
                    *sum += value / self.read.len() as f32;
                }
            }
            if let Some((linears, norms)) = self.layers.get(depth) {
                let project =
                    |which: Projection, input: &[f32]| linears[which as usize].apply(input);
                run_layer(&mut states, self.heads, norms, project);
            }
        }
        mean
    }
}

impl Encoder for Transformer {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn dimensions(&self) -> usize {
        self.width
    }

    fn most_subwords(&self) -> usize {
        self.positions.len() / self.width - 2
    }

    fn add_subwords(&self, word: &str, after_space: bool, out: &mut Vec<u32>) {
        self.subwords.add(word, after_space, out);
    }

    fn side_by_side(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        on_threads(|| (0..count).into_par_iter().for_each(work));
    }

    fn states(&self, subwords: &[u32]) -> Vec<f32> {
        // Each product would enter the pool of threads by itself, which costs more than a small one.
        let run = || on_threads(|| self.run(subwords));
        match &self.kept_states {
            Some(kept) => kept.get_or_add(subwords, subwords.len() * self.width, run),
            None => run(),
        }
    }
}
