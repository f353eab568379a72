//! The files of a pack, and places in them.

use std::fmt;
use std::ops::Range;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// Bytes of one file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct At {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl At {
    pub fn new(file: FileId, bytes: Range<usize>) -> Self {
        Self { file, start: bytes.start as u32, end: bytes.end as u32 }
    }

    /// The place of these bytes, which count from this place's start.
    pub(super) fn part(self, bytes: Range<usize>) -> Self {
        let start = self.start as usize;
        Self::new(self.file, start + bytes.start..start + bytes.end)
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A word of a pack's file, with its place.
#[derive(Debug, Clone)]
pub struct Name {
    pub text: String,
    pub at: At,
}

#[derive(Debug, Clone)]
pub struct Source {
    /// From the pack's root, with `/` between folders.
    pub path: String,
    pub text: String,
    line_starts: Vec<u32>,
}

/// A place as people cite it. Lines and columns count from 1, and columns count characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Position {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Sources(Vec<Source>);

impl Sources {
    /// Adds a file, with what editors vary unseen made plain: line ends, no-break spaces and
    /// decomposed letters.
    pub fn add(&mut self, path: &str, text: &str) -> FileId {
        let mut text = text.to_owned();
        for (varied, plain) in [("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " "), ("\u{202f}", " ")] {
            if text.contains(varied) {
                text = text.replace(varied, plain);
            }
        }
        // Combining accents start with one of these bytes.
        if memchr::memchr2(0xcc, 0xcd, text.as_bytes()).is_some() {
            text = text.nfc().collect();
        }
        let line_starts = [0]
            .into_iter()
            .chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end as u32 + 1))
            .collect();
        self.0.push(Source { path: path.to_owned(), text, line_starts });
        FileId(self.0.len() as u32 - 1)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|source| source.path.as_str())
    }

    pub fn file(&self, id: FileId) -> &Source {
        &self.0[id.0 as usize]
    }

    pub fn text(&self, at: At) -> &str {
        &self.file(at.file).text[at.bytes()]
    }

    /// What the `##` lines directly above a place say, on one line.
    pub fn description(&self, at: At) -> Option<String> {
        let before = &self.file(at.file).text[..at.start as usize];
        let above = before.rsplit('\n').skip(1);
        let mut lines: Vec<&str> =
            above.map_while(|line| line.trim().strip_prefix("##")).map(str::trim).collect();
        lines.reverse();
        Some(lines.join(" ")).filter(|words| words.contains(char::is_alphanumeric))
    }

    pub fn position(&self, at: At) -> Position {
        let source = self.file(at.file);
        let line = source.line_starts.partition_point(|start| *start <= at.start);
        let before = &source.text[source.line_starts[line - 1] as usize..at.start as usize];
        Position { file: source.path.clone(), line, column: before.chars().count() + 1 }
    }
}
