//! The colour codes in a text that was saved from a terminal.

use std::ops::Range;

use crate::text::{Speech, SpeechBuilder};

const ESCAPE: u8 = 0x1B;

/// The text without its codes, as one turn, if it has any.
pub(super) fn without_codes(source: &str) -> Option<Speech> {
    let mut codes = memchr::memchr_iter(ESCAPE, source.as_bytes())
        .filter_map(|at| code_at(source, at))
        .peekable();
    codes.peek()?;
    let mut builder = SpeechBuilder::new(source);
    let mut start = 0;
    for code in codes.chain(std::iter::once(source.len()..source.len())) {
        if start < code.start {
            builder.substitute(&source[start..code.start], start..code.start);
        }
        start = code.end;
    }
    Some(builder.finish())
}

/// The bytes of a code such as `ESC[1;31m`, or of the `ESC(B` that some programs reset colours
/// with.
fn code_at(source: &str, at: usize) -> Option<Range<usize>> {
    let rest = &source[at + 1..];
    let after = match rest.strip_prefix('[') {
        Some(numbers) => numbers
            .trim_start_matches(|mark: char| mark.is_ascii_digit() || ";:?".contains(mark))
            .strip_prefix(|last: char| last.is_ascii_alphabetic())?,
        None => rest.strip_prefix("(B")?,
    };
    Some(at..source.len() - after.len())
}
