//! The cues of SRT and WebVTT files. Real ones break every rule, so only the lines with times are
//! relied on.

use super::cues::{Cue, timestamp};
use crate::formats::speech::layout::lines::{self, Line};
use crate::text::{SourceFormat, Time};

/// A line that starts a cue.
pub(super) struct Timing<'a> {
    /// `None` if it is mistyped.
    pub time: Option<Time>,
    /// Whether it has hours, minutes and seconds, or a fraction. `10:00` may be a time of day.
    pub is_exact: bool,
    /// The words that follow on the same line, as speech recognisers print them.
    speech: &'a str,
}

pub(super) fn timing(line: &str) -> Option<Timing<'_>> {
    let line = line.trim_start_matches('\u{FEFF}');
    let (times, speech) =
        line.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or((line, ""));
    if !times.starts_with(|first: char| first.is_ascii_digit()) || !times.contains(':') {
        return None;
    }
    let Some((start, rest)) = times.split_once('>') else {
        // YouTube's SBV has a comma for the arrow.
        let (start, end) = times
            .split_once(',')
            .filter(|(start, end)| start.contains('.') && end.contains('.'))?;
        let time = Time { start: timestamp(start)?, end: timestamp(end)? };
        return Some(Timing { time: Some(time), is_exact: true, speech });
    };
    let start = start.trim_end().strip_suffix(['-', '–', '—'])?.trim_end_matches(['-', ' ']);
    let is_exact = start.matches(':').count() > 1 || start.contains([',', '.']);
    let (end, mut tail) = first_word(rest);
    if !end.contains(|mark: char| mark.is_ascii_digit()) {
        tail = rest;
    }
    let speech = if line.starts_with('[') { speech } else { after_settings(tail) };
    let time = timestamp(start).zip(timestamp(end)).map(|(start, end)| Time { start, end });
    if times.contains("-->") || is_exact && time.is_some() {
        Some(Timing { time, is_exact, speech })
    } else {
        None
    }
}

/// The first word, and all that follows it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// The words after a cue's times, without settings such as `align:start` or `X1:10`.
fn after_settings(mut tail: &str) -> &str {
    loop {
        let (word, rest) = first_word(tail);
        let Some((key, value)) = word.split_once(':') else { break };
        if !word.is_ascii() || key.is_empty() || value.is_empty() {
            break;
        }
        tail = rest;
    }
    // Digits alone are the rest of a time that was typed with a space in it.
    if tail.contains(char::is_alphabetic) { tail.trim_start() } else { "" }
}

pub(super) fn cues(source: &str, format: SourceFormat) -> Vec<Cue<'_>> {
    let lines = lines::split(source);
    let timings: Vec<Option<Timing>> = lines.iter().map(|line| timing(line.text)).collect();
    let is_vtt = format == SourceFormat::WebVtt;
    let first_timing = timings.iter().position(Option::is_some).unwrap_or(0);
    let is_numbered = first_timing > 0 && is_number(&lines[first_timing - 1]);
    // What stands above the first cue is WebVTT's header. In SRT it is someone's words, with no
    // time.
    let mut cues = vec![Cue { time: None, speaker: None, text: 0..0 }];
    let mut is_speech = !is_vtt;
    for (at, line) in lines.iter().enumerate() {
        let end = line.bytes().end;
        if let Some(timing) = &timings[at] {
            cues.push(Cue {
                time: timing.time,
                speaker: None,
                text: end - timing.speech.len()..end,
            });
            is_speech = true;
            continue;
        }
        let is_cue_name = match (lines.get(at + 1), timings.get(at + 1)) {
            (Some(next), Some(Some(_))) if is_number(line) => {
                is_numbered || line.after_blank && !next.after_blank
            }
            (Some(next), Some(Some(_))) => is_vtt && line.after_blank && !next.after_blank,
            (None, _) => is_numbered && is_number(line) && line.after_blank,
            _ => false,
        };
        let first_word = line.text.split([' ', '\t']).next().unwrap_or_default();
        if is_cue_name
            || is_vtt
                && line.after_blank
                && ["NOTE", "STYLE", "REGION", "WEBVTT"].contains(&first_word)
        {
            is_speech = false;
        }
        if is_speech && let Some(cue) = cues.last_mut() {
            cue.text.end = end;
        }
    }
    cues
}

fn is_number(line: &Line) -> bool {
    line.text.trim_start_matches('\u{FEFF}').bytes().all(|digit| digit.is_ascii_digit())
}
