//! What opens a message in a chat or a transcript: a name, a time, or both.

use super::LayoutSettings;

/// A name and its time end within this many bytes of the line's start.
const LONGEST_OPENING: usize = 160;
/// Messengers put these invisible marks of writing direction around names and dates.
const DIRECTION_MARKS: [char; 5] = ['\u{200E}', '\u{200F}', '\u{202A}', '\u{202C}', '\u{FEFF}'];

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Opening<'a> {
    /// A messenger's own notice has a time and no name.
    pub name: Option<&'a str>,
    /// The date and time, as typed.
    pub stamp: Option<&'a str>,
    /// Whether a remark in brackets follows the name, as in a play.
    pub has_direction: bool,
    /// Whether the name stands in brackets with the speaker's details, as only a transcript has it.
    pub has_details: bool,
    /// What the line holds after all that.
    pub speech: &'a str,
}

impl Opening<'_> {
    pub fn has_date(&self) -> bool {
        self.stamp.is_some_and(|stamp| stamp.len() > "00:00:00.000".len())
    }

    /// Whether the messenger wrote this line, and no member of the chat.
    pub fn is_service(&self, line: &str, settings: &LayoutSettings) -> bool {
        let speech = self.speech;
        if self.name.is_none() {
            // With a colon it may be a message under an odd name, and with no date the rest of a
            // transcribed turn.
            return self.has_date() && !speech.contains(": ")
                || speech.starts_with("***")
                || speech.starts_with("!- ");
        }
        let is_placeholder = || {
            speech.starts_with('<') && speech.find('>') == Some(speech.len() - 1)
                || line.rfind(speech).is_some_and(|at| {
                    line[..at].ends_with(": \u{200E}") && line.starts_with(['[', '\u{200E}'])
                })
                || settings.service_messages.contains(speech.trim_end_matches('.'))
        };
        self.has_date() && is_placeholder()
    }
}

/// Reads `Ann: text`, `[12:30] Ann: text`, `<ann> text`, `Ann (12:30): text`, `[Ann, f, 50] text`,
/// and `Ann, [12:30]` above its text.
pub(super) fn opening<'a>(line: &'a str, settings: &LayoutSettings) -> Option<Opening<'a>> {
    let line = trim(line);
    if let Some(opening) = name_and_details(line) {
        return Some(opening);
    }
    // Every other form but the nickname has a colon, and few lines of prose have one so early.
    if !line.starts_with('<')
        && memchr::memchr(b':', &line.as_bytes()[..line.len().min(LONGEST_OPENING)]).is_none()
    {
        return None;
    }
    let Some((stamp, rest)) = leading_stamp(line) else {
        return named(line, settings).or_else(|| name_and_stamp(line));
    };
    let rest = trim(rest.trim_start_matches([' ', '\u{A0}', '\t', '-', '–', '—', '|', ':']));
    let notice = Opening { speech: rest, ..Opening::default() };
    Some(Opening { stamp: Some(stamp), ..named(rest, settings).unwrap_or(notice) })
}

fn trim(text: &str) -> &str {
    text.trim_matches(|mark: char| mark.is_whitespace() || DIRECTION_MARKS.contains(&mark))
}

fn named<'a>(line: &'a str, settings: &LayoutSettings) -> Option<Opening<'a>> {
    let head = &line[..line.floor_char_boundary(LONGEST_OPENING)];
    if let Some((nickname, _)) = head.strip_prefix('<').and_then(|rest| rest.split_once("> ")) {
        let speech = trim(&line[nickname.len() + "<> ".len()..]);
        return Some(Opening { name: Some(as_name(nickname)?), speech, ..Opening::default() });
    }
    let is_in_clock =
        |colon: usize| line[colon + 1..].starts_with(|next: char| next.is_ascii_digit());
    let colon = memchr::memchr_iter(b':', head.as_bytes()).find(|colon| !is_in_clock(*colon))?;
    let (label, speech) = (trim(&line[..colon]), &line[colon + 1..]);
    // Neither an address nor a smiley has a space or a word after its colon.
    if !(speech.is_empty() || speech.starts_with(char::is_whitespace) || opens_with_word(speech)) {
        return None;
    }
    let speech = trim(speech);
    if let Some(opening) = name_and_stamp(label) {
        return Some(Opening { speech, ..opening });
    }
    let bracket =
        label.char_indices().find(|(at, _)| settings.closing_bracket(&label[*at..]).is_some());
    let name = as_name(bracket.map_or(label, |(at, _)| &label[..at]))?;
    Some(Opening {
        name: Some(name),
        has_direction: bracket.is_some(),
        speech,
        ..Opening::default()
    })
}

fn opens_with_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.starts_with(['D', 'P', 'p'])
        || text.starts_with("{{")
}

/// `[Ann, f, 50] text`. The first detail is a sex, a role or an age, which tells it from a
/// reference: `[Smith, 2005]`.
fn name_and_details(line: &str) -> Option<Opening<'_>> {
    let rest = line.strip_prefix('[')?;
    let (label, _) = rest[..rest.floor_char_boundary(LONGEST_OPENING)].split_once(']')?;
    let (name, details) = label.split_once(',')?;
    let first = details.split(',').next()?.trim();
    let is_detail =
        first.starts_with(char::is_lowercase) || (1..=2).contains(&first.chars().count());
    let is_short = |part: &str| part.split_whitespace().nth(2).is_none();
    let speech = trim(rest[label.len() + 1..].trim_start_matches(':'));
    let is_label = name.starts_with(|first: char| first.is_uppercase() || first == '№')
        && is_detail
        && label.split(',').all(is_short)
        && speech.contains(char::is_alphanumeric);
    if is_label {
        Some(Opening {
            name: Some(as_name(name)?),
            has_details: true,
            speech,
            ..Opening::default()
        })
    } else {
        None
    }
}

/// A name with a time after it, and nothing else.
fn name_and_stamp(text: &str) -> Option<Opening<'_>> {
    if text.len() > LONGEST_OPENING || !text.contains(':') {
        return None;
    }
    for (at, space) in text.match_indices(char::is_whitespace) {
        if let Some((stamp, "")) = leading_stamp(&text[at + space.len()..]) {
            let name = as_name(text[..at].trim_end_matches([' ', '\u{A0}', ',', '-', '–', '—']))?;
            return Some(Opening { name: Some(name), stamp: Some(stamp), ..Opening::default() });
        }
    }
    None
}

/// The text, if it could be a name, a nickname or a telephone number.
fn as_name(text: &str) -> Option<&str> {
    let name = trim(text);
    let is_clause = name.contains([',', '!', '?', ';', ':', '«', '"', '“', '…', '='])
        || name.starts_with(['-', '–', '—', '•', '*']);
    if name.is_empty() || is_clause { None } else { Some(name) }
}

/// A clock time, perhaps with a date and in brackets, and the text after it.
fn leading_stamp(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['[', '(']).unwrap_or(text);
    if !inside.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let (mut length, mut has_clock) = (0, false);
    for (at, mark) in inside.char_indices() {
        let is_space = matches!(mark, ' ' | '\u{A0}' | '\u{202F}');
        if mark.is_ascii_digit() {
            has_clock |= inside[..at].ends_with(':');
            length = at + 1;
        } else if is_space {
            // A number that is no date, or that follows a time with no bracket to close it, belongs
            // to the name.
            let goes_on = if has_clock {
                inside.len() < text.len()
            } else {
                inside[..at].contains(['.', '/', '-'])
            };
            if !goes_on {
                break;
            }
        } else if !".,:/-T".contains(mark) {
            break;
        }
    }
    let after = inside[length..].trim_start();
    let is_half_of_day =
        |word: &str| word.eq_ignore_ascii_case("am") || word.eq_ignore_ascii_case("pm");
    if after.get(..2).is_some_and(is_half_of_day) && !after[2..].starts_with(char::is_alphanumeric)
    {
        length = inside.len() - after.len() + 2;
    }
    let (stamp, mut rest) = inside.split_at(length);
    if inside.len() < text.len() {
        rest = rest.strip_prefix([']', ')'])?;
    }
    if has_clock { Some((stamp, rest)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Option<String> {
        let Opening { name, stamp, speech, .. } = opening(line, &LayoutSettings::default())?;
        Some([name.unwrap_or_default(), stamp.unwrap_or_default(), speech].join("|"))
    }

    #[test]
    fn the_common_exports_are_read() {
        for (line, parts) in [
            ("аня_92: ну: да", "аня_92||ну: да"),
            ("Аня:привет", "Аня||привет"),
            ("12.03.2021, 14:05 - Аня К.: да", "Аня К.|12.03.2021, 14:05|да"),
            (
                "3/12/21, 2:05\u{202F}PM - +7 900 000-00-00: да",
                "+7 900 000-00-00|3/12/21, 2:05\u{202F}PM|да",
            ),
            ("\u{200E}[12.03.2021, 14:05:33] Аня: в 18:30", "Аня|12.03.2021, 14:05:33|в 18:30"),
            ("12.03.2021, 14:05\u{A0}-\u{A0}Аня:\u{A0}да", "Аня|12.03.2021, 14:05|да"),
            ("[14:05] <anya> да", "anya|14:05|да"),
            ("00:01:23 1-й гость: да", "1-й гость|00:01:23|да"),
            ("Аня (14:05): да", "Аня|14:05|да"),
            ("Аня, [12.03.2021 14:05]", "Аня|12.03.2021 14:05|"),
            ("[Игорь, муж, 50] Ну: да", "Игорь||Ну: да"),
            ("[Соб., жен]: да", "Соб.||да"),
            ("Speaker 1  0:03", "Speaker 1|0:03|"),
            ("12.03.2021, 14:05 - Аня вышла", "|12.03.2021, 14:05|Аня вышла"),
        ] {
            assert_eq!(read(line).as_deref(), Some(parts));
        }
    }

    #[test]
    fn a_colon_alone_opens_nothing() {
        for line in [
            "https://example.org",
            "жаль :(",
            "ага :D",
            "Да, вот: смотри",
            "в 18:30 приду",
            "[Иванов, 2005] Сад.",
        ] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
