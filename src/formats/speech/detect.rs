//! The one place that decides what a file is. Only its content counts.

use serde::de::IgnoredAny;

use super::{archive, ass, json_lines, markdown, srt, table_header};
use crate::formats::files::decode::preview;
use crate::formats::rels::is_rels;
use crate::formats::speech::conllu::is_conllu;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::trees::holds_tree;
use crate::formats::{ReadError, xml};
use crate::text::SourceFormat;

/// A format shows within this many bytes, and within this many lines that are not blank.
const PREVIEW_BYTES: usize = 8 << 10;
const PREVIEW_LINES: usize = 12;

/// Tags with which a piece of a page may open.
const HTML_TAGS: [&str; 22] = [
    "!doctype html",
    "html",
    "head",
    "body",
    "meta",
    "title",
    "link",
    "style",
    "script",
    "main",
    "header",
    "article",
    "section",
    "div",
    "p",
    "h1",
    "h2",
    "h3",
    "ul",
    "ol",
    "table",
    "blockquote",
];

/// The format of a decoded text. One that has a structure which no reader knows is refused, with
/// advice.
pub fn detect(source: &str, settings: &LayoutSettings) -> Result<SourceFormat, ReadError> {
    let text =
        source.trim_start_matches(|first: char| first.is_whitespace() || first == '\u{FEFF}');
    if is_conllu(source) {
        return Ok(SourceFormat::Conllu);
    }
    if holds_tree(text) {
        return Ok(SourceFormat::Tree);
    }
    if text.starts_with('<')
        && let Some(format) = detect_markup(text)?
    {
        return Ok(format);
    }
    let lines = first_lines(text);
    refuse_known(&lines)?;
    if json_lines::is_json_lines(&lines) {
        return Ok(SourceFormat::JsonLines);
    }
    if is_json(text) {
        let advice = "convert it to JSON Lines with a `text` and perhaps a `speaker` on each line, \
            for example by `jq -c '.[]'`, or for a Telegram export by `jq -c '.messages[] | \
            {speaker: .from, time: .date, text: (.text_entities | map(.text) | add)}'`";
        return Err(ReadError::unsupported("JSON", advice));
    }
    if let Some(format) = detect_subtitles(text, &lines) {
        return Ok(format);
    }
    // A table takes more than one line, and most rows that are documents have no more.
    let may_be_table =
        lines.len() > 1 || source.ends_with(['\n', '\r']) || text.len() > PREVIEW_BYTES;
    if may_be_table && table_header::find_header(source, settings).is_some() {
        return Ok(SourceFormat::Table);
    }
    if markdown::is_markdown(text) {
        return Ok(SourceFormat::Markdown);
    }
    if may_be_table {
        table_header::refuse_other_table(text, settings)?;
    }
    Ok(SourceFormat::Plain)
}

/// Whether a file may be a table or JSON Lines, and so several documents. It looks only at the
/// start, and is quick.
pub fn may_hold_rows(bytes: &[u8], settings: &LayoutSettings) -> bool {
    if archive::is_packed(bytes) {
        return archive::may_be_workbook(bytes);
    }
    let start = preview(bytes, PREVIEW_BYTES, &settings.country_domain);
    first_lines(&start)
        .iter()
        .any(|line| line.starts_with('{') || table_header::separator_of(line, settings).is_some())
}

/// The first lines that are not blank, trimmed. The last may be cut short.
fn first_lines(text: &str) -> Vec<&str> {
    let start = &text[..text.floor_char_boundary(PREVIEW_BYTES)];
    start
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take(PREVIEW_LINES)
        .collect()
}

fn detect_markup(text: &str) -> Result<Option<SourceFormat>, ReadError> {
    let root = xml::root_name(text);
    let format = match root.as_deref() {
        Some("TEI" | "TEI.2" | "teiCorpus") => SourceFormat::Tei,
        Some("FictionBook") => SourceFormat::Fb2,
        Some("ANNOTATION_DOCUMENT") => SourceFormat::Elan,
        Some("html" | "HTML") => SourceFormat::Html,
        _ if opens_as_html(text) => {
            // Markdown may open with a tag too.
            let is_whole_page = text.starts_with("<!") && !text.starts_with("<!--");
            if !is_whole_page && markdown::is_markdown(text) {
                SourceFormat::Markdown
            } else {
                SourceFormat::Html
            }
        }
        Some(root) => {
            return Err(ReadError::unsupported(
                format!("XML with the root <{root}>"),
                "convert it to TEI or plain text",
            ));
        }
        // It is cut short or malformed, and the reader will say where.
        None if text.starts_with("<?xml") => SourceFormat::Tei,
        None => return Ok(None),
    };
    Ok(Some(format))
}

fn opens_as_html(mut text: &str) -> bool {
    while let Some((_, rest)) =
        text.strip_prefix("<!--").and_then(|comment| comment.split_once("-->"))
    {
        text = rest.trim_start();
    }
    let Some(tag) = text.strip_prefix('<') else { return false };
    // An article about a tag may open with it too, but it closes none.
    if !tag.starts_with('!')
        && !tag.starts_with("p>")
        && !text.trim_end().ends_with('>')
        && !text.contains("</")
    {
        return false;
    }
    HTML_TAGS.iter().any(|name| {
        tag.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
            && tag[name.len()..].starts_with(|next: char| next == '>' || next.is_whitespace())
    })
}

/// Refuses the formats that their first lines give away.
fn refuse_known(lines: &[&str]) -> Result<(), ReadError> {
    let Some(first) = lines.first() else { return Ok(()) };

    let is_frame_range = |line: &&str| {
        line.starts_with('{')
            && line.split_once("}{").is_some_and(|(frame, _)| frame[1..].parse::<u32>().is_ok())
    };
    let (format, advice) = if first.starts_with("File type = \"ooTextFile") {
        (
            "a Praat TextGrid",
            "import it into ELAN and save it as .eaf, or export a table with a `text` column",
        )
    } else if first.starts_with('@')
        && lines.iter().any(|line| *line == "@Begin" || *line == "@UTF8")
    {
        (
            "a CHAT transcript",
            "convert it to ELAN with CLAN's `chat2elan`, or to lines of `Name: text`",
        )
    } else if is_rels(first) {
        (
            "a DISRPT .rels file",
            "give the .conllu or .tok file of the same corpus instead, or run a task that learns `pairs`",
        )
    } else if lines.iter().all(is_frame_range) {
        ("a MicroDVD subtitle file", "convert it to SRT, for example with ffmpeg")
    } else {
        return Ok(());
    };
    Err(ReadError::unsupported(format, advice))
}

/// Also true of JSON that is cut short, if it opens as a list of objects or as an object.
fn is_json(text: &str) -> bool {
    let in_list = text.strip_prefix('[').map(str::trim_start);
    if in_list
        .unwrap_or(text)
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"'))
    {
        return true;
    }
    in_list.is_some() && text.contains('"') && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn detect_subtitles(text: &str, lines: &[&str]) -> Option<SourceFormat> {
    let is_ass_section = |line: &&str| {
        ["[script info]", "[events]"].iter().any(|name| line.eq_ignore_ascii_case(name))
    };
    if lines.first()?.starts_with("WEBVTT") {
        Some(SourceFormat::WebVtt)
    } else if lines.iter().take(3).any(is_ass_section)
        && text.split(['\n', '\r']).any(ass::has_fields)
    {
        Some(SourceFormat::Ass)
    } else {
        // A credit or a title may stand above the first cue, but a text that merely quotes one is
        // no subtitle file.
        let is_timing = |line: &&&str| {
            srt::timing(line).is_some_and(|timing| timing.time.is_some() && timing.is_exact)
        };
        let opens_with_cue = lines.iter().take(2).any(|line| is_timing(&line));
        if opens_with_cue || lines.iter().filter(is_timing).count() > 1 {
            Some(SourceFormat::Srt)
        } else {
            None
        }
    }
}
