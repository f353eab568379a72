//! The map between the speech and the file.

use std::ops::Range;

/// A piece of speech and where it was typed. The lengths differ only for an entity or an escape,
/// which maps as a whole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Origin {
    pub speech: Range<usize>,
    pub source: Range<usize>,
}

impl Origin {
    pub fn is_verbatim(&self) -> bool {
        self.speech.len() == self.source.len()
    }

    /// Where the part of this piece that lies in `bytes` of the speech was typed.
    fn source_of(&self, bytes: &Range<usize>) -> Range<usize> {
        if !self.is_verbatim() {
            return self.source.clone();
        }
        let start = self.source.start + bytes.start.saturating_sub(self.speech.start);
        start..self.source.end - self.speech.end.saturating_sub(bytes.end)
    }

    /// The position in the speech of a source byte, or this piece's nearest edge.
    fn speech_of(&self, source_byte: usize) -> usize {
        if source_byte <= self.source.start {
            self.speech.start
        } else if self.is_verbatim() {
            self.speech.end.min(self.speech.start + (source_byte - self.source.start))
        } else {
            self.speech.end
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Origins {
    /// In the order of the speech. Separators lie between them.
    pieces: Vec<Origin>,
    /// The same in the order of the file, if that differs: a file may keep each speaker's words
    /// together.
    reordered: Option<Vec<Origin>>,
}

impl Origins {
    pub fn new(pieces: Vec<Origin>) -> Self {
        if pieces.is_sorted_by_key(|piece| piece.source.start) {
            return Self { pieces, reordered: None };
        }
        let mut reordered = pieces.clone();
        reordered.sort_by_key(|piece| piece.source.start);
        Self { pieces, reordered: Some(reordered) }
    }

    fn in_file_order(&self) -> &[Origin] {
        self.reordered.as_deref().unwrap_or(&self.pieces)
    }

    pub fn source_range(&self, bytes: Range<usize>) -> Range<usize> {
        // `bytes` may start or end on a separator, which was never typed, so the range shrinks to
        // the pieces that it touches.
        let first = self.pieces.partition_point(|piece| piece.speech.end <= bytes.start);
        let start = match self.pieces.get(first) {
            Some(piece) => piece.source_of(&(bytes.start..piece.speech.end)).start,
            None => self.pieces.last().map_or(0, |piece| piece.source.end),
        };
        let begun = self.pieces.partition_point(|piece| piece.speech.start < bytes.end);
        let end = match self.pieces[..begun].last() {
            Some(piece) => piece.source_of(&(piece.speech.start..bytes.end)).end,
            None => start,
        };
        start..end.max(start)
    }

    /// Where the first speech at or after this byte of the file begins.
    pub fn speech_offset(&self, source_byte: usize) -> Option<usize> {
        let pieces = self.in_file_order();
        let next = pieces.get(pieces.partition_point(|piece| piece.source.end <= source_byte))?;
        Some(next.speech_of(source_byte))
    }

    /// Where the last speech in these bytes of the file ends.
    pub fn speech_end(&self, source_bytes: Range<usize>) -> Option<usize> {
        let pieces = self.in_file_order();
        let begun = pieces.partition_point(|piece| piece.source.start < source_bytes.end);
        let last = pieces[..begun].last()?;
        if last.source.end <= source_bytes.start {
            None
        } else {
            Some(last.speech_of(source_bytes.end))
        }
    }

    /// The map of a second reading, whose source was this map's speech and which only copied from
    /// it.
    pub fn through(&self, inner: &Origins) -> Origins {
        let mut pieces = Vec::with_capacity(inner.pieces.len());
        for copy in &inner.pieces {
            let first = self.pieces.partition_point(|piece| piece.speech.end <= copy.source.start);
            for piece in
                self.pieces[first..].iter().take_while(|piece| piece.speech.start < copy.source.end)
            {
                let speech = copy.speech_of(piece.speech.start)..copy.speech_of(piece.speech.end);
                pieces.push(Origin { speech, source: piece.source_of(&copy.source) });
            }
        }
        Origins::new(pieces)
    }
}
