//! Text that names no speakers.

use std::ops::Range;

use super::LayoutSettings;
use super::hyphens::Hyphens;
use super::lines::{self, Flow, Line};
use crate::text::{Speech, SpeechBuilder};

/// A paragraph is a turn, and only white space is dropped: a word broken at a line end is joined with its hyphen.
pub(super) fn read_paragraphs(source: &str, mut lines: Vec<Line>, settings: &LayoutSettings) -> Speech {
    lines::mark_wraps(&mut lines);
    let hyphens = Hyphens::new(source, settings);
    let word_end = |line: &Line, next: &Line| hyphens.broken_word(line, next).map(|_| line.bytes().end);
    collect(source, &lines, word_end, |builder, line, end| builder.copy(line.start..end))
}

/// A dash-led line opens a turn, and so does any other paragraph. The narrator's words are turns of their own,
/// so that speech reads as it does in a play and no word is lost.
pub(super) fn read_dialogue(source: &str, mut lines: Vec<Line>, settings: &LayoutSettings) -> Speech {
    lines::mark_wraps(&mut lines);
    for at in 1..lines.len() {
        let (before, line) = (&lines[at - 1], &lines[at]);
        // A wrap may also leave a dash inside a turn, as before the narrator's words, at the start of a line.
        let mut letters = line.text.chars().filter(|letter| letter.is_alphabetic());
        if settings.is_dash_led(line.text)
            && !letters.next().is_some_and(char::is_lowercase)
            && (line.flow == Flow::Unclear || settings.is_dash_led(before.text) && before.indent == line.indent)
        {
            lines[at].flow = Flow::Opens;
        }
    }
    let (hyphens, mut is_spoken) = (Hyphens::new(source, settings), false);
    let copy = |builder: &mut SpeechBuilder, line: &Line, end: usize| {
        let opens = line.flow == Flow::Opens;
        if opens {
            is_spoken = settings.is_dash_led(line.text);
        }
        if is_spoken {
            copy_voices(builder, source, line.start..end, settings, opens)
        } else {
            builder.copy(line.start..end)
        }
    };
    collect(source, &lines, |line, next| hyphens.broken_word_end(line, next), copy)
}

/// Lets `copy` add each line up to the given source byte, and parts or joins the lines.
/// `word_end` says where a line ends if its last word runs on.
fn collect(
    source: &str,
    lines: &[Line],
    word_end: impl Fn(&Line, &Line) -> Option<usize>,
    mut copy: impl FnMut(&mut SpeechBuilder, &Line, usize),
) -> Speech {
    let mut builder = SpeechBuilder::new(source);
    for (at, line) in lines.iter().enumerate() {
        let next = lines.get(at + 1).filter(|next| next.flow != Flow::Opens);
        let word_end = next.and_then(|next| word_end(line, next));
        copy(&mut builder, line, word_end.unwrap_or(line.bytes().end));
        match (next, word_end) {
            (None, _) => builder.end_turn(None),
            (_, None) => builder.space(),
            (_, Some(_)) => builder.join(),
        }
    }
    builder.finish()
}

/// Copies `bytes` of a dash-led paragraph. A dash that opens it or follows a mark passes the word on, and is left out.
fn copy_voices(builder: &mut SpeechBuilder, source: &str, bytes: Range<usize>, settings: &LayoutSettings, opens: bool) {
    let dashes = settings.dialogue_dashes.as_slice();
    let mut from = bytes.start;
    for (at, _) in source[bytes.clone()].match_indices(dashes).map(|(at, dash)| (bytes.start + at, dash)) {
        if at < from {
            continue;
        }
        let (before, dashed) = (&source[..at], &source[at..bytes.end]);
        let after = dashed.trim_start_matches(dashes);
        // As in an abbreviation with a hyphen after its full stop.
        let is_hyphen = dashed.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        let follows_mark = !is_hyphen && before.trim_end().ends_with([',', '.', '!', '?', '…', ':']);
        if opens && at == bytes.start || follows_mark && settings.is_dash_led(dashed) {
            builder.copy(from..at);
            builder.end_turn(None);
            from = bytes.end - after.len();
        }
    }
    builder.copy(from..bytes.end);
}
