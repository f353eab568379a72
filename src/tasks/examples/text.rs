//! An example's text: its turns and its marks.

use std::ops::Range;

use super::Malformed;
use crate::engine::{Context, Expr, Scan};
use crate::formats::braces::{self, BraceError, Marked};
use crate::model::Reader;
use crate::pack::Pack;
use crate::syntax::Example;
use crate::text::{Document, Span, Speech};

const DASHES: [char; 5] = ['—', '–', '―', '−', '-'];

/// The turns of a short typed text. Each line starts one. In a line that opens with a dash, so does each
/// dash that stands alone after the end of a sentence.
pub fn turns_of(text: &str) -> Speech {
    let mut turns: Vec<Range<usize>> = Vec::new();
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let is_dialogue = line.trim_start().starts_with(DASHES);
        let mut start = line_start;
        for (at, dashes) in line.match_indices(DASHES).filter(|_| is_dialogue) {
            let (before, end) = (&text[start..line_start + at], line_start + at + dashes.len());
            let follows_stop = before.ends_with(char::is_whitespace)
                && !before.trim_end().ends_with(|last: char| last.is_alphanumeric() || last == ',')
                && text[end..].starts_with(|next: char| next.is_whitespace() || DASHES.contains(&next));
            if follows_stop || before.trim_end().is_empty() {
                turns.push(start..line_start + at);
                start = end;
            }
        }
        line_start += line.len();
        turns.push(start..line_start);
    }
    Speech::from_ranges(text, turns.into_iter().filter(|turn| !text[turn.clone()].trim().is_empty()))
}

pub(super) fn read_marks(example: &Example) -> Result<Marked, Malformed> {
    let marked = braces::read(&example.text.text).map_err(|error| match error {
        BraceError::Unclosed(_) => Malformed("a `{{` in this example is never closed".into(), "end the mark with `}}`"),
        BraceError::Unopened(_) => {
            Malformed("a `}}` in this example closes nothing".into(), "start the mark with `{{`")
        }
    })?;
    if marked.text.trim().is_empty() {
        return Err(Malformed("this example is empty".into(), "put a sentence between the quotes"));
    } else if marked.marks.iter().any(|mark| marked.text[mark.bytes.clone()].trim().is_empty()) {
        return Err(Malformed("a mark in this example is empty".into(), "put the braces around words: {{like this}}"));
    } else if marked.marks.is_empty() && marked.text.contains('{') && marked.text.contains('}') {
        return Err(Malformed("single braces mark nothing".into(), "double them: {{like this}}"));
    }
    Ok(marked)
}

pub(super) struct MarkedText<'a> {
    pub pack: &'a Pack,
    pub example: &'a Example,
    pub document: Document,
    /// None is empty.
    pub marks: Vec<Span>,
}

impl<'a> MarkedText<'a> {
    pub fn read(example: &'a Example, reader: &Reader<'a>) -> Result<Self, Malformed> {
        let Marked { text, marks } = read_marks(example)?;
        let speech = turns_of(&text);
        let document = reader.read_speech(text, speech);
        let marks: Vec<Span> = marks.into_iter().map(|mark| document.span_of_source(mark.bytes)).collect();
        if marks.iter().any(|mark| mark.is_empty()) {
            return Err(Malformed("a mark holds no speech".into(), "a dash that opens a turn is not a token"));
        }
        Ok(Self { pack: reader.pack, example, document, marks })
    }

    pub fn scan(&self) -> Scan<'_> {
        Scan::new(&self.pack.program, &self.document)
    }

    /// Without the punctuation at its edges, unless that is all there is.
    pub fn trimmed(&self, span: Span) -> Span {
        Some(self.document.core(span)).filter(|core| !core.is_empty()).unwrap_or(span)
    }

    /// Whether a span touches a mark. With no marks, the whole example is meant.
    pub fn concerns(&self, span: Span) -> bool {
        self.marks.is_empty() || self.marks.iter().any(|mark| self.trimmed(*mark).overlaps(span))
    }

    pub fn quote(&self, parts: &[Span]) -> String {
        format!("“{}”", parts.iter().map(|part| self.document.spoken(*part)).collect::<Vec<_>>().join(" … "))
    }

    /// The first part of a condition that fails, with its place and what was found instead.
    pub fn failure(&self, condition: &Expr, context: &Context) -> Option<String> {
        let (failure, sources) = (condition.failure(context)?, &self.pack.sources);
        let written = sources.text(failure.at).split_whitespace().collect::<Vec<_>>().join(" ");
        Some(format!("`{written}` ({}) fails: {}", sources.position(failure.at), failure.reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns(text: &str) -> Vec<String> {
        let speech = turns_of(text);
        speech.turns.iter().map(|turn| speech.text[turn.bytes.clone()].to_owned()).collect()
    }

    #[test]
    fn dashes_and_line_breaks_start_turns() {
        assert_eq!(turns("— Who? — Me!"), ["Who?", "Me!"]);
        assert_eq!(turns("-- Who? -- Me, - he said - so-so."), ["Who?", "Me, - he said - so-so."]);
        assert_eq!(turns("Who? — Me.\nYou?"), ["Who? — Me.", "You?"]);
        assert!(turns("— —\n").is_empty());
    }
}
