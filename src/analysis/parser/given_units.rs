//! Text that is already cut into units: one a line, with a blank line between paragraphs.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::formats::speech::conllu::{Conllu, is_conllu};
use crate::model::Reader;
use crate::text::Segmentation;
use crate::text::{Document, Speech};

/// The document and its units. CoNLL-U gives them in its last column.
pub fn read_units(reader: &Reader, source: String) -> Result<(Document, Segmentation)> {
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
