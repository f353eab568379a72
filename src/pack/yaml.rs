//! Reads a YAML file of a pack, within the limits, and places its mistake.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::de::DeserializeOwned;
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{
    DefaultMessageFormatter, Error as YamlError, ExternalMessageSource, MessageFormatter,
};

use crate::limits::{YAML_DEPTH, YAML_ITEMS};
use crate::syntax::{At, Diagnostics, FileId, Name, Sources};

/// A string in plain quotes, which stays as it is, or one in a word processor's.
static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r#""(?:\\.|[^"\\\n])*"|(?-u:\B)'[^'\n]*'|"#,
        r#"([:\[{,-] *|\n *)(?:[“„”]([^“”"\n]*)[”“]|[‘’]([^‘’'\n]*)’)"#
    ))
    .expect("the pattern is valid")
});

/// One character for one, so that no column moves.
pub(super) fn with_plain_quotes(text: &str) -> Cow<'_, str> {
    if ![" “", "[“", "{“", " „", "[„", " ”", " ‘", "[‘", " ’", "\n“"]
        .iter()
        .any(|opening| text.contains(opening))
    {
        return text.into();
    }
    QUOTED.replace_all(text, |found: &Captures| match (found.get(2), found.get(3)) {
        (Some(inside), _) => format!("{}\"{}\"", &found[1], inside.as_str()),
        (_, Some(inside)) => format!("{}'{}'", &found[1], inside.as_str()),
        _ => found[0].to_owned(),
    })
}

pub(crate) fn read<T: DeserializeOwned>(
    file: FileId,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<T> {
    let text = &sources.file(file).text;
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: YAML_DEPTH,
            max_events: YAML_ITEMS,
            enforce_alias_anchor_ratio: false
        },
    };
    let read = serde_saphyr::from_str_with_options(&with_plain_quotes(text), options);
    read.map_err(|error| report(&error, file, text, diagnostics)).ok()
}

/// The byte of the character in this column of a line, which counts from 0.
fn byte_at(text: &str, line_start: usize, column: usize) -> usize {
    text[line_start..].char_indices().nth(column).map_or(text.len(), |(at, _)| line_start + at)
}

fn report(error: &YamlError, file: FileId, text: &str, diagnostics: &mut Diagnostics) {
    let (line, column) = error.location().map_or((0, 0), |at| {
        ((at.line() as usize).saturating_sub(1), (at.column() as usize).saturating_sub(1))
    });
    let line_start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let start = byte_at(text, line_start, column);
    let length =
        text[start..].find(|mark: char| mark.is_whitespace() || ":,]}".contains(mark)).unwrap_or(0);
    let at = At::new(file, start..start + length);
    let error = error.without_snippet().original_error();
    let (kind, name, known) = match error {
        YamlError::SerdeUnknownField { field, expected, .. } => ("setting", field, expected),
        YamlError::SerdeUnknownVariant { variant, expected, .. } => ("choice", variant, expected),
        _ => return report_shape(error, at, line_start, text, diagnostics),
    };
    diagnostics.unknown(kind, &Name { text: name.clone(), at }, known);
}

/// A mistake in indents, brackets or the kind of a value.
fn report_shape(
    error: &YamlError,
    at: At,
    line_start: usize,
    text: &str,
    diagnostics: &mut Diagnostics,
) {
    let (file, start) = (at.file, at.bytes().start);
    let whole_line = text[line_start..].lines().next().unwrap_or_default();
    let value = text[start..]
        .lines()
        .next()
        .unwrap_or_default()
        .split(" #")
        .next()
        .unwrap_or_default()
        .trim();
    let key =
        whole_line.trim_start().split_once(':').filter(|(key, _)| !key.contains([' ', '"', '\'']));
    if is_past_limits(error) {
        let message = format!(
            "a YAML file may nest {YAML_DEPTH} deep, and hold {YAML_ITEMS} items with its aliases \
             written out"
        );
        diagnostics.error(at, message, "move some of its tasks to another file");
    } else if whole_line.trim_start_matches(' ').starts_with('\t') {
        diagnostics.error(
            at,
            "YAML cannot be indented with tabs",
            "indent with spaces, two for each level",
        );
    } else if let Some((key, rest)) =
        key.filter(|(_, rest)| rest.starts_with(|next: char| !next.is_whitespace()))
    {
        diagnostics.error(at, "a space must follow the colon", format!("write: {key}: {rest}"));
    } else if matches!(error, YamlError::Unexpected { expected: "sequence start", .. }) {
        diagnostics.error(
            at,
            "this setting takes a list",
            format!("put it in square brackets: [{value}]"),
        );
    } else if let Some(open) = unclosed_list(text, start) {
        diagnostics.error(
            At::new(file, open..open + 1),
            "this `[` is never closed",
            "add a `]` after its last item",
        );
    } else if lacks_key(error) {
        let hint = "settings of one level start in one column: line it up with the others";
        diagnostics.error(at, "this line's indent fits none of the lines above", hint);
    } else {
        let hint = "check this line's indent, colon, brackets and quotes; docs/packs.md lists the \
                    settings";
        diagnostics.error(at, DefaultMessageFormatter.format_message(error), hint);
    }
}

fn is_past_limits(error: &YamlError) -> bool {
    matches!(
        error,
        YamlError::Budget { .. }
            | YamlError::AliasReplayLimitExceeded { .. }
            | YamlError::AliasExpansionLimitExceeded { .. }
            | YamlError::AliasReplayStackDepthExceeded { .. }
    ) || matches!(syntax_mistake(error), Some(ErrorKind::RecursionLimitExceeded))
}

fn lacks_key(error: &YamlError) -> bool {
    matches!(syntax_mistake(error), Some(ErrorKind::ExpectedBlockMappingKey))
}

fn syntax_mistake(error: &YamlError) -> Option<ErrorKind> {
    let YamlError::ExternalMessage { source, .. } = error else { return None };
    let ExternalMessageSource::Parser(mistake) = &**source else { return None };
    Some(mistake.kind().clone())
}

/// The last `[` before the error, if no `]` follows it before the next `[`.
fn unclosed_list(text: &str, error: usize) -> Option<usize> {
    let open = text[..error].rfind('[').filter(|open| text[..*open].ends_with(": "))?;
    (text[open + 1..].chars().find(|mark| "[]".contains(*mark)) != Some(']')).then_some(open)
}
