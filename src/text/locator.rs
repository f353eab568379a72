//! Lines and character offsets, counted only as far as someone asks.

use std::ops::Range;

/// A move of more bytes than this starts from a landmark, once there are any.
const LANDMARK_BYTES: usize = 2048;

/// Turns byte offsets into lines and character offsets. Quickest when asked in text order.
pub struct Locator<'a> {
    source: &'a str,
    at: Cursor,
    /// One for each [`LANDMARK_BYTES`]. They are counted at the first long move back, which most
    /// texts never make.
    landmarks: Vec<Cursor>,
}

#[derive(Clone, Copy)]
struct Cursor {
    byte: usize,
    chars: usize,
    line: usize,
}

const START: Cursor = Cursor { byte: 0, chars: 0, line: 1 };

/// Where a stretch of a decoded file lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    pub chars: Range<usize>,
}

impl<'a> Locator<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, at: START, landmarks: Vec::new() }
    }

    pub fn locate(&mut self, bytes: Range<usize>) -> Location {
        if self.landmarks.is_empty() && bytes.start + LANDMARK_BYTES < self.at.byte {
            let mut landmark = START;
            for byte in (0..=self.source.len()).step_by(LANDMARK_BYTES) {
                landmark = self.moved(landmark, self.source.floor_char_boundary(byte));
                self.landmarks.push(landmark);
            }
        }
        if !self.landmarks.is_empty() && bytes.start.abs_diff(self.at.byte) > LANDMARK_BYTES {
            self.at = self.landmarks[bytes.start / LANDMARK_BYTES];
        }
        self.at = self.moved(self.at, bytes.start);
        Location {
            line: self.at.line,
            chars: self.at.chars..self.at.chars + self.source[bytes].chars().count(),
        }
    }

    fn moved(&self, from: Cursor, byte: usize) -> Cursor {
        let between = from.byte.min(byte)..from.byte.max(byte);
        let all = self.source.as_bytes();
        let line_ends =
            memchr::memchr2_iter(b'\n', b'\r', &all[between.clone()]).map(|at| between.start + at);
        // A `\r\n` counts at its `\n` alone, so that a move may stop between the two.
        let lines = line_ends.filter(|at| !all[*at..].starts_with(b"\r\n")).count();
        let chars = self.source[between].chars().count();
        if byte >= from.byte {
            Cursor { byte, chars: from.chars + chars, line: from.line + lines }
        } else {
            Cursor { byte, chars: from.chars - chars, line: from.line - lines }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_order_gives_the_same_places() {
        let source = "я\r\n".repeat(5000);
        let mut locator = Locator::new(&source);
        for line in [4000, 3, 4999, 0, 2500, 2499] {
            let place = Location { line: line + 1, chars: 3 * line..3 * line + 1 };
            assert_eq!(locator.locate(4 * line..4 * line + 2), place);
        }
    }
}
