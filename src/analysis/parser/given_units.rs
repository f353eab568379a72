//! Text that is already cut into units: one a line, with a blank line between paragraphs.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::formats::speech::conllu::{Conllu, is_conllu};
use crate::formats::speech::layout::Layout;
use crate::formats::speech::{Source, detect};
use crate::formats::trees::read_gold_tree;
use crate::model::Reader;
use crate::text::Segmentation;
use crate::text::SourceFormat;
use crate::text::SourceKind;
use crate::text::{Document, Speech};

/// A text as prose, or with the units that it gives if it `is_cut`.
pub fn read_for_parsing(
    reader: &Reader,
    source: Source,
    is_cut: bool,
) -> Result<(Document, Option<Segmentation>)> {
    if !is_cut {
        return Ok((reader.read_source(source, Layout::Prose)?, None));
    }
    let (document, units) = read_units(reader, source.text)?;
    Ok((document, Some(units)))
}

/// The document and its units. CoNLL-U gives them in its last column.
fn read_units(reader: &Reader, source: String) -> Result<(Document, Segmentation)> {
    // A unit may well open with `#`, which makes a text look like Markdown.
    let format = detect(&source, &reader.pack.settings.layout)?;
    if format == SourceFormat::Tree {
        return Ok(reader.read_tree(&read_gold_tree(&source)?.tree));
    }
    if format.kind() == SourceKind::Markup && format != SourceFormat::Markdown {
        return Err(Error::Input(format!(
            "`--edus` takes plain text, a tree or CoNLL-U, and this is {}",
            format.name()
        )));
    }
    if is_conllu(&source) {
        let file = Conllu::parse(&source)?;
        let unmarked = || {
            Error::Input(
                "no word has `Seg=B-seg` in its last column, so the file gives no units".into(),
            )
        };
        let starts = file.unit_starts().ok_or_else(unmarked)?;
        let document = reader.tagged(file.document(&reader.pack.program.language));
        let units = Segmentation::new(starts, &document);
        return Ok((document, units));
    }
    let (mut units, mut paragraphs): (Vec<Range<usize>>, Vec<Range<usize>>) = Default::default();
    let (mut start, mut after_blank) = (0, true);
    let line_end = if source.contains('\n') { '\n' } else { '\r' };
    for line in source.split_inclusive(line_end) {
        let (bytes, is_blank) = (start..start + line.trim_end().len(), line.trim().is_empty());
        match paragraphs.last_mut() {
            _ if is_blank => {}
            Some(paragraph) if !after_blank => paragraph.end = bytes.end,
            _ => paragraphs.push(bytes.clone()),
        }
        if !is_blank {
            units.push(bytes);
        }
        start += line.len();
        after_blank = is_blank;
    }
    let speech = Speech::from_ranges(&source, paragraphs);
    let mut document = reader.read_speech(source, speech);
    let mut starts = Vec::new();
    for bytes in units {
        let span = document.span_of_source(bytes.clone());
        if !span.is_empty() {
            // A joiner or a direction mark at the start of the line is in no token, and would go to
            // the unit before.
            document.widen_token(span.start, document.speech.speech_offset(bytes.start));
            starts.push(span.start);
        }
    }
    let units = Segmentation::new(starts, &document);
    Ok((document, units))
}
