//! Lines and character offsets, counted only as far as someone asks.

use std::ops::Range;

/// Turns byte offsets into lines and character offsets. Quick when asked in text order.
pub struct Locator<'a> {
    source: &'a str,
    byte: usize,
    chars: usize,
    line: usize,
}

/// Where a stretch of a decoded file lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    pub chars: Range<usize>,
}

impl<'a> Locator<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, byte: 0, chars: 0, line: 1 }
    }

    pub fn locate(&mut self, bytes: Range<usize>) -> Location {
        let between = self.byte.min(bytes.start)..self.byte.max(bytes.start);
        let all = self.source.as_bytes();
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', &all[between.clone()]).map(|at| between.start + at);
        let lines = line_ends.filter(|at| !all[*at..].starts_with(b"\r\n")).count();
        let chars = self.source[between].chars().count();
        if bytes.start >= self.byte {
            (self.line, self.chars) = (self.line + lines, self.chars + chars);
        } else {
            (self.line, self.chars) = (self.line - lines, self.chars - chars);
        }
        self.byte = bytes.start;
        Location { line: self.line, chars: self.chars..self.chars + self.source[bytes].chars().count() }
    }
}
