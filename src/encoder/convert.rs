//! Turns a Hugging Face model's files into a compact copy.

use std::io::Write;
use std::path::Path;

use serde::Deserialize;

use super::MOST_POSITIONS;
use super::compact::{Head, write_embedding, write_head};
use super::layer::{Norm, Projection, run_layer};
use super::linear::{Linear, StoredLinear};
use super::safetensors::Tensors;
use super::source::{CONFIG, TOKENIZER, WEIGHTS};
use super::subwords::{Pieces, Subwords};
use crate::error::{Error, InFile, Result};
use crate::formats::files::atomic::AtomicFile;
use crate::learn::Blob;

/// Shows which columns of the states are wide. They are much the same in any text.
const SAMPLE: &str = include_str!("sample.txt");
const WORDS: &str = "embeddings.word_embeddings.weight";
const ROWS_AT_ONCE: usize = 4096;

#[derive(Deserialize)]
struct Config {
    model_type: String,
    hidden_act: String,
    hidden_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    max_position_embeddings: usize,
    #[serde(default = "usual_epsilon")]
    layer_norm_eps: f32,
    position_embedding_type: Option<String>,
    pad_token_id: Option<usize>,
}

fn usual_epsilon() -> f32 {
    1e-12
}

impl Config {
    fn read(path: &Path, depth: usize) -> Result<Self> {
        let unsupported = |cause: String| {
            Error::Input(format!("this is no encoder of the BERT or XLM-R family: {cause}"))
        };
        let config: Self = serde_json::from_slice(&std::fs::read(path)?)
            .map_err(|error| unsupported(error.to_string()))?;
        if !["bert", "xlm-roberta", "camembert"].contains(&config.model_type.as_str()) {
            return Err(unsupported(format!("its type is `{}`", config.model_type)));
        }
        if config.hidden_act != "gelu"
            || config.position_embedding_type.as_ref().is_some_and(|kind| kind != "absolute")
            || config.hidden_size.checked_rem(config.num_attention_heads) != Some(0)
            || config.max_position_embeddings < config.first_position() + 8
        {
            return Err(unsupported("its layers are of another kind".into()));
        }
        if depth > config.num_hidden_layers {
            let layers = config.num_hidden_layers;
            return Err(Error::Input(format!(
                "it has {layers} layers, and the pack reads layer {depth}"
            )));
        }
        Ok(config)
    }

    /// RoBERTa counts positions from after its padding.
    fn first_position(&self) -> usize {
        if self.model_type == "bert" { 0 } else { self.pad_token_id.unwrap_or(1) + 1 }
    }
}

/// Writes the first `depth` layers of the model in `folder` to `target`, in one step.
pub(super) fn convert(folder: &Path, depth: usize, target: &Path) -> Result<()> {
    let [config, tokenizer, weights] = [CONFIG, TOKENIZER, WEIGHTS].map(|name| folder.join(name));
    let config = Config::read(&config, depth).in_file(config)?;
    let vocabulary = std::fs::read(&tokenizer).in_file(&tokenizer)?;
    let pieces = Pieces::read(&vocabulary).map_err(Error::Input).in_file(&tokenizer)?;
    let mut converter = Converter { tensors: Tensors::open(&weights).in_file(&weights)?, config };
    let mut draft = AtomicFile::create(target).in_file(target)?;
    converter.write(pieces, depth, &mut draft).in_file(&weights)?;
    draft.commit().in_file(target)
}

struct Converter {
    tensors: Tensors,
    config: Config,
}

impl Converter {
    fn write(&mut self, pieces: Pieces, depth: usize, out: &mut impl Write) -> Result<()> {
        let width = self.config.hidden_size;
        let shape = [self.tensors.length(WORDS), width];
        for start in (0..pieces.count()).step_by(ROWS_AT_ONCE) {
            let rows = start..pieces.count().min(start + ROWS_AT_ONCE);
            for embedding in self.tensors.rows(WORDS, &shape, rows)?.chunks(width) {
                write_embedding(embedding, out)?;
            }
        }
        let (positions, first_norm) = (self.positions()?, self.norm("embeddings")?);
        let mut weights = Vec::new();
        for number in 0..depth {
            weights.push(self.layer_weights(number)?);
        }
        // It is taken before the sample's rows are read, so the sample is no part of it.
        let fingerprint = self.tensors.digest.digest();

        let subwords = Subwords::new(pieces);
        let mut sample = Vec::new();
        subwords.add(SAMPLE, true, &mut sample);
        sample.truncate(positions.len() / width - 2);
        let mut states = Vec::new();
        for subword in subwords.framed(&sample) {
            states.extend(self.tensors.rows(
                WORDS,
                &shape,
                subword as usize..subword as usize + 1,
            )?);
        }
        for (state, position) in states.iter_mut().zip(&positions) {
            *state += position;
        }
        first_norm.apply(&mut states);
        let heads = self.config.num_attention_heads;
        let layers = weights.into_iter().map(|layer| layer.quantise(&mut states, heads)).collect();
        let (pieces, positions) = (subwords.into_pieces(), Blob(positions));
        Ok(write_head(
            &Head { fingerprint, width, heads, pieces, positions, first_norm, layers },
            out,
        )?)
    }

    fn positions(&mut self) -> Result<Vec<f32>> {
        let Config { hidden_size: width, max_position_embeddings: all, .. } = self.config;
        let first = self.config.first_position();
        let rows = first..all.min(first + MOST_POSITIONS);
        let mut positions =
            self.tensors.rows("embeddings.position_embeddings.weight", &[all, width], rows)?;
        let name = "embeddings.token_type_embeddings.weight";
        let first_type = self.tensors.rows(name, &[self.tensors.length(name), width], 0..1)?;
        for (position, added) in positions.iter_mut().zip(first_type.iter().cycle()) {
            *position += added;
        }
        Ok(positions)
    }

    fn norm(&mut self, name: &str) -> Result<Norm> {
        let shape = [self.config.hidden_size];
        Ok(Norm {
            scales: Blob(self.tensors.whole(&format!("{name}.LayerNorm.weight"), &shape)?),
            biases: Blob(self.tensors.whole(&format!("{name}.LayerNorm.bias"), &shape)?),
            epsilon: self.config.layer_norm_eps,
        })
    }

    fn layer_weights(&mut self, number: usize) -> Result<LayerWeights> {
        let Config { hidden_size: width, intermediate_size: inner, .. } = self.config;
        let layer = format!("encoder.layer.{number}");
        let parts = [
            (Projection::IntoAttention, "attention.self.query", [width, width]),
            (Projection::IntoAttention, "attention.self.key", [width, width]),
            (Projection::IntoAttention, "attention.self.value", [width, width]),
            (Projection::OutOfAttention, "attention.output.dense", [width, width]),
            (Projection::Up, "intermediate.dense", [inner, width]),
            (Projection::Down, "output.dense", [width, inner]),
        ];
        let mut maps: [(Vec<f32>, Vec<f32>); 4] = Default::default();
        for (which, name, shape) in parts {
            let (weights, biases) = &mut maps[which as usize];
            weights.extend(self.tensors.whole(&format!("{layer}.{name}.weight"), &shape)?);
            biases.extend(self.tensors.whole(&format!("{layer}.{name}.bias"), &shape[..1])?);
        }
        let norms = [
            self.norm(&format!("{layer}.attention.output"))?,
            self.norm(&format!("{layer}.output"))?,
        ];
        Ok(LayerWeights { maps, norms })
    }
}

struct LayerWeights {
    /// The weights and the biases of each projection.
    maps: [(Vec<f32>, Vec<f32>); 4],
    norms: [Norm; 2],
}

impl LayerWeights {
    /// Takes the sample's states through the layer, and fits each projection to what reaches it.
    fn quantise(mut self, states: &mut [f32], heads: usize) -> ([StoredLinear; 4], [Norm; 2]) {
        let mut linears = Vec::new();
        run_layer(states, heads, &self.norms, |which, input| {
            let (weights, biases) = std::mem::take(&mut self.maps[which as usize]);
            let linear = StoredLinear::new(weights, biases, input);
            linears.push(linear.clone());
            Linear::new(linear).apply(input)
        });
        (std::array::from_fn(|which| linears[which].clone()), self.norms)
    }
}
