//! Text that names no speakers.

use super::LayoutSettings;
use super::hyphens::Hyphens;
use super::lines::{self, Flow, Line};
use super::voices::with_voices;
use crate::text::{Speech, SpeechBuilder};

/// A paragraph is a turn, and only white space is dropped: a word broken at a line end is joined
/// with its hyphen.
pub(super) fn read_paragraphs(
    source: &str,
    mut lines: Vec<Line>,
    settings: &LayoutSettings,
) -> Speech {
    lines::mark_wraps(&mut lines);
    let hyphens = Hyphens::new(source, settings);
    let word_end =
        |line: &Line, next: &Line| hyphens.broken_word(line, next).map(|_| line.bytes().end);
    collect(source, &lines, word_end)
}

/// A dash-led line opens a turn, and so does any other paragraph. Speech is then told from
/// narration.
pub(super) fn read_dialogue(
    source: &str,
    mut lines: Vec<Line>,
    settings: &LayoutSettings,
) -> Speech {
    lines::mark_wraps(&mut lines);
    for at in 1..lines.len() {
        let (before, line) = (&lines[at - 1], &lines[at]);
        // A wrap may also leave a dash inside a turn, as before the narrator's words, at the start
        // of a line.
        let mut letters = line.text.chars().filter(|letter| letter.is_alphabetic());
        if settings.is_dash_led(line.text)
            && !letters.next().is_some_and(char::is_lowercase)
            && (line.flow == Flow::Unclear
                || settings.is_dash_led(before.text) && before.indent == line.indent)
        {
            lines[at].flow = Flow::Opens;
        }
    }
    let hyphens = Hyphens::new(source, settings);
    let word_end = |line: &Line, next: &Line| hyphens.broken_word_end(line, next);
    with_voices(collect(source, &lines, word_end), settings)
}

/// Copies the lines, and parts or joins them.
/// `word_end` says where a line ends if its last word runs on.
fn collect(
    source: &str,
    lines: &[Line],
    word_end: impl Fn(&Line, &Line) -> Option<usize>,
) -> Speech {
    let mut builder = SpeechBuilder::new(source);
    for (at, line) in lines.iter().enumerate() {
        let next = lines.get(at + 1).filter(|next| next.flow != Flow::Opens);
        let word_end = next.and_then(|next| word_end(line, next));
        builder.copy(line.start..word_end.unwrap_or(line.bytes().end));
        match (next, word_end) {
            (None, _) => builder.end_turn(None),
            (_, None) => builder.space(),
            (_, Some(_)) => builder.join(),
        }
    }
    builder.finish()
}
