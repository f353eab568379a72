//! Against what transformers gives for two tiny encoders. `scripts/encoder_fixtures.py` writes them.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Transformer, convert};
use crate::text::Encoder;

#[derive(Deserialize)]
struct Reference {
    text: String,
    layers: Vec<usize>,
    subwords: Vec<u32>,
    states: Vec<f32>,
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/encoders").join(name)
}

#[test]
fn subwords_and_states_are_those_of_transformers() {
    for name in ["xlm-r", "bert"] {
        let reference = std::fs::read(fixture(name).join("reference.json")).unwrap();
        let Reference { text, layers, subwords, states } =
            serde_json::from_slice(&reference).unwrap();
        let folder = tempfile::tempdir().unwrap();
        convert::convert(&fixture(name), 2, &folder.path().join("copy")).unwrap();
        let encoder = Transformer::open(&folder.path().join("copy"), &layers).unwrap();
        let mut own = Vec::new();
        encoder.add_subwords(&text, true, &mut own);
        assert_eq!(own, subwords, "{name}");
        let own = encoder.states(&subwords);
        assert_eq!(own.len(), states.len());
        let error: f32 = own.iter().zip(&states).map(|(own, wanted)| (own - wanted).powi(2)).sum();
        let whole: f32 = states.iter().map(|wanted| wanted * wanted).sum();
        assert!(error < 0.001 * whole, "{name}: {error} of {whole}");
    }
}

#[test]
fn a_damaged_copy_is_not_opened_and_a_damaged_source_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy");
    convert::convert(&fixture("bert"), 1, &copy).unwrap();
    let whole = std::fs::read(&copy).unwrap();
    for damaged in [&whole[..whole.len() / 2], &whole[36..], &[]] {
        std::fs::write(&copy, damaged).unwrap();
        assert!(Transformer::open(&copy, &[1]).is_none());
    }
    let refusal = convert::convert(&fixture("bert"), 4, &copy).unwrap_err().to_string();
    assert!(refusal.contains("it has 3 layers"), "{refusal}");
    for name in ["config.json", "tokenizer.json", "model.safetensors"] {
        let bytes = std::fs::read(fixture("bert").join(name)).unwrap();
        let kept = if name == "model.safetensors" { bytes.len() - 9 } else { bytes.len() };
        std::fs::write(folder.path().join(name), &bytes[..kept]).unwrap();
    }
    let refusal = convert::convert(folder.path(), 1, &copy).unwrap_err().to_string();
    assert!(refusal.contains("not a whole safetensors file"), "{refusal}");
}
