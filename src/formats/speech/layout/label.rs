//! The opening words of a line, read as if they were a speaker's name.

use unicode_normalization::char::is_combining_mark;

use super::LayoutSettings;
use crate::limits::MAX_NAME_BYTES;

/// How plain text marks italics, bold and a name supplied by the editor.
const EMPHASIS: [char; 4] = ['_', '*', '<', '>'];

#[derive(Debug, Clone, Copy)]
pub(super) struct Label<'a> {
    pub name: &'a str,
    /// The mark after the name, or after the direction that follows it.
    pub mark: Option<char>,
    pub has_direction: bool,
    /// Where in the line the turn begins.
    pub body: usize,
    /// What the line holds after the name, its direction and its mark.
    pub speech: &'a str,
}

pub(super) struct LabelReader<'a> {
    settings: &'a LayoutSettings,
    /// The bytes that may begin something that ends a name.
    stops: [bool; 256],
}

impl<'a> LabelReader<'a> {
    pub fn new(settings: &'a LayoutSettings) -> Self {
        let mut stops = [false; 256];
        let brackets = settings.direction_brackets.iter().map(|pair| &pair.0);
        for stop in settings.name_marks.iter().chain(brackets).chain(&['!', '?', ';']) {
            stops[usize::from(stop.encode_utf8(&mut [0; 4]).as_bytes()[0])] = true;
        }
        Self { settings, stops }
    }

    pub fn read<'t>(&self, line: &'t str) -> Option<Label<'t>> {
        let start = line.len() - line.trim_start_matches(EMPHASIS).len();
        if !line[start..]
            .starts_with(|first: char| first.is_uppercase() || first == '.' || is_caseless(first))
        {
            return None;
        }
        if let Some(label) = self.read_before_dash(line) {
            return Some(label);
        }
        let mut label = self.read_until_stop(line, start, start)?;
        // The full stop may be that of an initial or an abbreviation, and then the name goes on.
        while label.mark == Some('.') && !label.has_direction && !label.speech.is_empty() {
            let last_word = label.name.rsplit([' ', '.']).next().unwrap_or_default();
            let is_initial =
                last_word.chars().count() == 1 && last_word.starts_with(char::is_uppercase);
            let is_short_capitals =
                last_word.chars().count() <= 3 && last_word.chars().all(char::is_uppercase);
            let is_abbreviation = self.settings.name_abbreviations.contains(last_word);
            if !(is_short_capitals || is_abbreviation) || is_spaced(label.name) {
                break;
            }
            let Some(longer) = self.read_until_stop(line, start, label.body) else { break };
            let added = longer.name.get(label.body - start..).unwrap_or_default();
            let is_name = !added.is_empty()
                && added.split_whitespace().all(|word| !word.starts_with(char::is_lowercase));
            let is_sentence = if added.contains(char::is_lowercase) {
                !is_initial || longer.speech.is_empty() && longer.mark.is_some()
            } else {
                !is_initial && (longer.speech.is_empty() || added.chars().count() < 5)
            };
            if !is_name || is_sentence && !is_abbreviation {
                break;
            }
            label = longer;
        }
        Some(label)
    }

    /// Reads `ANN — Of course!` Any sentence may have a dash after its subject, so this takes
    /// capitals before the dash and no small letter after it.
    fn read_before_dash<'t>(&self, line: &'t str) -> Option<Label<'t>> {
        let dashes = self.settings.dialogue_dashes.as_slice();
        for (at, letter) in line.char_indices().take(MAX_NAME_BYTES / 4) {
            if dashes.contains(&letter) && line[..at].ends_with(char::is_whitespace) {
                let (name, after) = (line[..at].trim_end(), line[at..].trim_start_matches(dashes));
                let is_name = name.matches(char::is_uppercase).nth(1).is_some();
                if !is_name
                    || !after.starts_with(char::is_whitespace)
                    || after.trim_start().starts_with(char::is_lowercase)
                {
                    return None;
                }
                let speech = self.skip_direction(after.trim_start());
                return Some(Label {
                    name,
                    mark: Some(letter),
                    has_direction: false,
                    body: line.len() - after.len(),
                    speech,
                });
            }
            if !(letter.is_uppercase()
                || letter.is_numeric()
                || " -\u{A0}".contains(letter)
                || is_combining_mark(letter))
            {
                return None;
            }
        }
        None
    }

    fn read_until_stop<'t>(&self, line: &'t str, start: usize, from: usize) -> Option<Label<'t>> {
        let marks = self.settings.name_marks.as_slice();
        let is_stop = |&at: &usize| {
            self.stops[usize::from(line.as_bytes()[at])]
                && (line.as_bytes()[at].is_ascii()
                    || line[at..].starts_with(marks)
                    || self.settings.closing_bracket(&line[at..]).is_some())
        };
        let limit = start + MAX_NAME_BYTES;
        let end = match (from..line.len().min(limit)).find(is_stop) {
            Some(stop) => stop,
            None if line.len() <= limit => line.len(),
            None => return None,
        };
        let end = self.after_abbreviation(&line[end..]).map_or(end, |rest| line.len() - rest.len());
        let name = line[start..end].trim_end().trim_end_matches(EMPHASIS).trim_end_matches(',');
        let rest = &line[end..];
        let after_direction = self.skip_direction(rest);
        let has_direction = after_direction.len() < rest.len();
        let mark = after_direction.chars().next().filter(|mark| marks.contains(mark));
        let after_mark =
            after_direction[mark.map_or(0, char::len_utf8)..].trim_start_matches(EMPHASIS);
        let is_glued = after_mark.starts_with(|next: char| {
            matches!(next, '.' | ',' | '/' | ')') || next.is_alphanumeric()
        });
        if !has_direction
            && !rest.is_empty()
            && (mark.is_none()
                || is_glued && mark != Some('\t') && !after_mark.starts_with(char::is_uppercase))
        {
            return None;
        }
        // As in prose, where a bracket may follow the subject of a sentence.
        let goes_on = after_mark.starts_with(|next: char| next.is_lowercase() || next == ',');
        if has_direction && mark.is_none() && goes_on && name.contains(char::is_lowercase) {
            return None;
        }
        let body = if has_direction { end } else { line.len() - after_mark.len() };
        Some(Label {
            name,
            mark,
            has_direction,
            body,
            speech: self.skip_direction(after_mark.trim_start()),
        })
    }

    /// The text after its opening full stop, if that belongs to the name since a colon follows:
    /// `CORR.: Why?`
    fn after_abbreviation<'t>(&self, text: &'t str) -> Option<&'t str> {
        let rest = text.strip_prefix('.')?.trim_start();
        let has_colon = self.skip_direction(rest).starts_with(':');
        if has_colon && self.settings.name_marks.contains(&':') { Some(rest) } else { None }
    }

    fn skip_direction<'t>(&self, text: &'t str) -> &'t str {
        let Some(closing) = self.settings.closing_bracket(text) else { return text };
        let mut inside = text.chars();
        inside.next();
        inside.as_str().split_once(closing).map_or("", |(_, after)| after.trim_start())
    }
}

/// A digit, or a letter of a script with no capitals.
fn is_caseless(first: char) -> bool {
    !first.is_lowercase() && first.is_alphanumeric()
}

/// Whether a name is printed with a space after each letter.
pub(super) fn is_spaced(name: &str) -> bool {
    let is_letter = |word: &str| {
        word.chars().filter(|&c| c.is_alphabetic() && !is_combining_mark(c)).nth(1).is_none()
    };
    name.len() > 4
        && name.split_whitespace().all(is_letter)
        && name.split_whitespace().nth(2).is_some()
}

/// A spaced name with its letters closed up.
pub(super) fn close_up(name: &str) -> String {
    let mut closed = String::new();
    let mut spaces = 0;
    for letter in name.chars() {
        if letter.is_whitespace() {
            spaces += 1;
            continue;
        }
        if spaces > 1 || letter.is_uppercase() && closed.ends_with(char::is_lowercase) {
            closed.push(' ');
        }
        closed.push(letter);
        spaces = 0;
    }
    closed
}
