//! The part of a text that is asked about.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::limits::EXPLAINED_TOKENS;
use crate::pack::Pack;
use crate::text::{Document, Span};

#[derive(Debug, Clone, Default)]
pub enum Target {
    #[default]
    Everything,
    /// A line, and perhaps a column in characters. Both count from 1.
    Line(usize, Option<usize>),
    /// The words in these bytes of the text.
    Bytes(Range<usize>),
    /// A node of the text's tree, by its number.
    Node(usize),
}

pub(super) struct Selection {
    pub span: Span,
    /// Whether particular words were named, so that even a plain "no" is worth explaining.
    pub is_exact: bool,
}

impl Target {
    /// The target's tokens, narrowed to the first place that has `words`.
    pub(super) fn select(
        &self,
        pack: &Pack,
        document: &Document,
        words: Option<&str>,
    ) -> Result<Selection> {
        let mut selection = match self {
            Self::Everything | Self::Node(_) => {
                Selection { span: document.whole(), is_exact: false }
            }
            Self::Bytes(bytes) => {
                Selection { span: document.span_of_source(bytes.clone()), is_exact: true }
            }
            Self::Line(line, column) => {
                let mut span =
                    document.span_of_source(line_bytes(&document.source, *line, *column)?);
                span.end = column.map_or(span.end, |_| span.end.min(span.start + 1));
                Selection { span, is_exact: column.is_some() }
            }
        };
        if selection.span.is_empty() {
            return Err(Error::Input(
                "there is no speech there: names, headings and stage directions are not read"
                    .into(),
            ));
        }
        if let Some(words) = words {
            let absent = || Error::Call(format!("the words “{words}” are not there"));
            selection = Selection {
                span: find_words(pack, document, selection.span, words).ok_or_else(absent)?,
                is_exact: true,
            };
        }
        if selection.span.len() > EXPLAINED_TOKENS && !matches!(self, Self::Node(_)) {
            return Err(Error::Call(format!(
                "that is more than the limit of {EXPLAINED_TOKENS} tokens for one explanation: \
                 name a line, a column or words"
            )));
        }
        Ok(selection)
    }
}

/// From the column to the end of the line.
fn line_bytes(source: &str, line: usize, column: Option<usize>) -> Result<Range<usize>> {
    let ends = source
        .match_indices(['\n', '\r'])
        .map(|(at, _)| at)
        .filter(|at| !source[*at..].starts_with("\r\n"));
    let starts: Vec<usize> =
        [0].into_iter().chain(ends.map(|at| at + 1).filter(|at| *at < source.len())).collect();
    let absent =
        || Error::Call(format!("there is no line {line}: the lines are 1 to {}", starts.len()));
    let start = *line.checked_sub(1).and_then(|index| starts.get(index)).ok_or_else(absent)?;
    let text = source[start..starts.get(line).copied().unwrap_or(source.len())].trim_end();
    let Some(column) = column else { return Ok(start..start + text.len()) };
    let absent = || {
        Error::Call(format!("line {line} has no column {column}: it has {}", text.chars().count()))
    };
    let (offset, _) = column
        .checked_sub(1)
        .and_then(|index| text.char_indices().nth(index))
        .ok_or_else(absent)?;
    Ok(start + offset..start + text.len())
}

/// Words are compared in their normal form, and the marks between them do not count.
fn find_words(pack: &Pack, document: &Document, within: Span, words: &str) -> Option<Span> {
    let phrase = Document::of_phrase(&pack.program.language, words);
    let has_words = phrase.word_count(phrase.whole()) > 0;
    let counted = |document: &Document, span: Span| -> Vec<(u32, u64)> {
        let tokens = span.indices().zip(document.tokens(span));
        tokens
            .filter(|(_, token)| token.is_word() == has_words)
            .map(|(index, token)| (index, token.key))
            .collect()
    };
    let (wanted, all) = (counted(&phrase, phrase.whole()), counted(document, within));
    let is_wanted =
        |run: &&[(u32, u64)]| run.iter().map(|(_, key)| key).eq(wanted.iter().map(|(_, key)| key));
    all.windows(wanted.len().max(1))
        .find(is_wanted)
        .map(|run| Span::new(run[0].0, run[run.len() - 1].0 + 1))
}

/// Text typed on one line, with each turn on a line of its own: `— Q? — A!` is two turns, and `\n`
/// is a line end.
pub fn typed_text(pack: &Pack, typed: &str) -> String {
    pack.settings.layout.with_turns_on_lines(&typed.trim().replace("\\n", "\n"))
}
