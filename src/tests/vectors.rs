//! Files of word vectors.

use std::io::Write;

use super::common::project;
use crate::text::{Spelling, Vectors};

fn vectors(file: &[u8], binary: bool) -> Result<Vec<u8>, String> {
    let read = Vectors::read_word2vec(file, binary, &Spelling::new(Default::default()));
    read.map(|vectors| vectors.as_bytes().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn a_phrase_does_not_take_its_first_words_vector() {
    let listed =
        vectors(&std::fs::read(project("tests/cases/words/vec-phrase.txt")).unwrap(), false)
            .unwrap();
    assert_eq!(
        listed,
        vectors(b"3 2\nold_ADJ 0 1\nnew_ADJ 0 1\nnew_york_PROPN 1 0\n", false).unwrap()
    );
    assert_ne!(listed, vectors(b"2 2\nnew 1 0\nold 0 1\n", false).unwrap());
}

#[test]
fn packed_vectors_are_read_or_named() {
    let text = b"1 2\nnew 0 1\n";
    let binary = [&b"1 2\nnew "[..], &0_f32.to_le_bytes(), &1_f32.to_le_bytes()].concat();
    for file in [&text[..], &binary] {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(file).unwrap();
        assert_eq!(
            vectors(&packed.finish().unwrap(), false).unwrap(),
            vectors(text, false).unwrap()
        );
    }
    assert!(
        vectors(b"\xba\x16\x4f\x2f\x0c\0\0\0", true).unwrap_err().contains("fastText binary model")
    );
    assert!(vectors(b"PK\x03\x04", false).unwrap_err().contains("zip"));
}
