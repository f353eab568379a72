//! Builds texts with `{{marks}}` from sources that keep the two apart.

use super::Files;
use super::manifest::{Marked, Part};
use crate::error::{CorpusError, InFile, Result};
use crate::formats::files::decode::decode;
use crate::formats::speech::braces;
use crate::formats::speech::conllu::Conllu;
use crate::pack::{DEFAULT_LANGUAGE, PackFiles};

/// Puts the marks of the table on the texts. A text of another length is not the one that they fit.
pub(super) fn placed(mut files: Files, marked: &Marked) -> Result<Files> {
    let table = PackFiles::built_in(DEFAULT_LANGUAGE)?.read_text(&marked.positions)?;
    for (name, bytes) in &mut files {
        let text = decode(bytes).in_file(name)?;
        let letters: Vec<(usize, char)> =
            text.char_indices().filter(|(_, letter)| !letter.is_whitespace()).collect();
        let row = table.lines().find_map(|line| line.strip_prefix(&format!("{name}\t")));
        let numbers: Vec<usize> =
            row.unwrap_or_default().split_whitespace().flat_map(str::parse).collect();
        if numbers.first() != Some(&letters.len()) {
            return Err(CorpusError::Lacking(name.clone()).into());
        }
        let mut marks = Vec::new();
        for [start, end] in numbers[1..].as_chunks().0 {
            let (last, letter) = letters[end - 1];
            marks.push((letters[*start].0..last + letter.len_utf8(), None));
        }
        *bytes = braces::write(&text, marks).into_bytes();
    }
    Ok(files)
}

pub(super) fn of_conllu(source: &str, part: &Part) -> Result<Files> {
    let mut files = Files::new();
    for document in Conllu::parse(source)?.documents() {
        let document = Conllu::parse(document)?;
        let name = part.file_name(document.name().unwrap_or_default());
        if part.holds(&name) {
            let (text, connectives) = document.text_with_connectives();
            let marks = connectives.into_iter().map(|bytes| (bytes, None));
            files.insert(name, braces::write(&(text + "\n"), marks).into_bytes());
        }
    }
    Ok(files)
}
