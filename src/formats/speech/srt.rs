//! The cues of SRT and WebVTT files. Real ones break every rule, so only the lines with times are relied on.

use super::cues::{Cue, timestamp};
use crate::formats::layout::lines::{self, Line};
use crate::text::{SourceFormat, Time};

/// A line that starts a cue.
pub(super) struct Timing<'a> {
    /// `None` if it is mistyped.
    pub time: Option<Time>,
    /// What follows on the same line, where times are in brackets, as speech recognisers print them.
    speech: &'a str,
}

pub(super) fn timing(line: &str) -> Option<Timing<'_>> {
    let line = line.trim_start_matches('\u{FEFF}');
    let (times, speech) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or((line, ""));
    if !times.starts_with(|first: char| first.is_ascii_digit()) || !times.contains(':') {
        return None;
    }
    let Some((start, rest)) = times.split_once('>') else {
        // YouTube's SBV has a comma for the arrow.
        let (start, end) = times.split_once(',').filter(|(start, end)| start.contains('.') && end.contains('.'))?;
        return Some(Timing { time: Some(Time { start: timestamp(start)?, end: timestamp(end)? }), speech });
    };
    let start = start.trim_end().strip_suffix(['-', '–', '—'])?.trim_end_matches(['-', ' ']);
    // A position may follow the end.
    let end = rest.split_whitespace().next().unwrap_or_default();
    match (timestamp(start), timestamp(end)) {
        (Some(start), Some(end)) => Some(Timing { time: Some(Time { start, end }), speech }),
        _ if times.contains("-->") => Some(Timing { time: None, speech }),
        _ => None,
    }
}

pub(super) fn cues(source: &str, format: SourceFormat) -> Vec<Cue<'_>> {
    let lines = lines::split(source);
    let timings: Vec<Option<Timing>> = lines.iter().map(|line| timing(line.text)).collect();
    let is_vtt = format == SourceFormat::WebVtt;
    let first_timing = timings.iter().position(Option::is_some).unwrap_or(0);
    let is_numbered = first_timing > 0 && is_number(&lines[first_timing - 1]);
    // What stands above the first cue is WebVTT's header. In SRT it is someone's words, with no time.
    let mut cues = vec![Cue { time: None, speaker: None, text: 0..0 }];
    let mut is_speech = !is_vtt;
    for (at, line) in lines.iter().enumerate() {
        let end = line.bytes().end;
        if let Some(timing) = &timings[at] {
            cues.push(Cue { time: timing.time, speaker: None, text: end - timing.speech.len()..end });
            is_speech = true;
            continue;
        }
        let is_cue_name = match (lines.get(at + 1), timings.get(at + 1)) {
            (Some(next), Some(Some(_))) if is_number(line) => is_numbered || line.after_blank && !next.after_blank,
            (Some(next), Some(Some(_))) => is_vtt && line.after_blank && !next.after_blank,
            (None, _) => is_numbered && is_number(line) && line.after_blank,
            _ => false,
        };
        let first_word = line.text.split([' ', '\t']).next().unwrap_or_default();
        if is_cue_name || is_vtt && line.after_blank && ["NOTE", "STYLE", "REGION", "WEBVTT"].contains(&first_word) {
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
