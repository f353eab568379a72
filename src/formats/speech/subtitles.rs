//! From the lines on screen to turns: a sentence may run over cues, and a cue may hold two
//! speakers.

use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cues::{Cue, screen_lines};
use crate::formats::speech::layout::LayoutSettings;
use crate::text::{Reason, SourceFormat, Speech, SpeechBuilder};

/// No sentence runs over a longer pause. In milliseconds.
const LONGEST_PAUSE: u64 = 5000;
/// A capital after a pause of more than this starts a sentence, even where the last has no final
/// mark.
const LONGEST_PAUSE_BEFORE_CAPITAL: u64 = 1000;
const SENTENCE_MARKS: [char; 4] = ['.', '!', '?', '…'];
const QUOTES: [char; 8] = ['"', '«', '»', '“', '”', '„', '\'', '*'];

pub(super) fn read(
    source: &str,
    cues: &[Cue],
    format: SourceFormat,
    settings: &LayoutSettings,
) -> Speech {
    let (screen, cue_of_line) = screen_lines(source, cues, format, settings);
    let conventions = Conventions::of(&screen, &cue_of_line, settings);
    let mut turns = Turns {
        text: &screen.text,
        settings,
        conventions,
        builder: SpeechBuilder::new(&screen.text),
        speaker: None,
    };
    let (mut last_cue, mut last_line) = (None, "");
    for (line, &cue) in screen.turns.iter().zip(&cue_of_line) {
        let text = &screen.text[line.bytes.clone()];
        if text == last_line && turns.conventions.rolls(source) {
            turns.builder.leave_out(Reason::Variant, line.bytes.clone());
            continue;
        }
        let mut pause = None;
        if last_cue != Some(cue) {
            let times = last_cue.and_then(|last: usize| cues[last].time).zip(cues[cue].time);
            pause = Some(match times {
                Some((last, own)) => own.start.milliseconds.saturating_sub(last.end.milliseconds),
                None => 0,
            });
            turns.builder.set_time(cues[cue].time);
        }
        turns.add_line(line.bytes.clone(), line.speaker.as_deref(), pause);
        (last_cue, last_line) = (Some(cue), text);
    }
    turns.end_turn();
    let speech = turns.builder.finish();
    screen.narrowed_to(speech)
}

/// The habits of a file, which show what a missing mark or a capital means in it.
struct Conventions<'a> {
    text: &'a str,
    /// At least half of the cues end in a sentence's mark.
    is_punctuated: bool,
    /// Hardly any cue does, and hardly any opens with a capital, as in a speech recogniser's
    /// output.
    is_bare: bool,
    /// So many cues open with `Name:` that one in ordinary letters is a name too.
    names_speakers: bool,
    small_words: OnceCell<FxHashSet<&'a str>>,
    rolls: OnceCell<bool>,
}

impl<'a> Conventions<'a> {
    fn of(screen: &'a Speech, cue_of_line: &[usize], settings: &LayoutSettings) -> Self {
        let (mut cues, mut finished, mut capitalised, mut named) = (0, 0, 0, 0);
        for (at, line) in screen.turns.iter().enumerate() {
            let text = &screen.text[line.bytes.clone()];
            if at == 0 || cue_of_line[at - 1] != cue_of_line[at] {
                cues += 1;
                capitalised += usize::from(!opens_small(text));
                named += usize::from(label(text, settings).is_some());
            }
            if cue_of_line.get(at + 1) != Some(&cue_of_line[at]) {
                finished += usize::from(ends_sentence(text));
            }
        }
        Self {
            text: &screen.text,
            is_punctuated: finished * 2 >= cues,
            is_bare: finished * 10 < cues && capitalised * 10 < cues,
            names_speakers: named * 3 >= cues && named > 1,
            small_words: OnceCell::new(),
            rolls: OnceCell::new(),
        }
    }

    /// Whether the file also has this word in small letters, so that its capital marks a sentence
    /// and not a name.
    fn has_small(&self, word: &str) -> bool {
        let collect =
            || words(self.text).filter(|word| word.starts_with(char::is_lowercase)).collect();
        self.small_words.get_or_init(collect).contains(word.to_lowercase().as_str())
    }

    /// Whether each cue shows the line before it again, as automatic captions with a time for each
    /// word do.
    fn rolls(&self, source: &str) -> bool {
        *self.rolls.get_or_init(|| source.contains("><c>"))
    }
}

struct Turns<'a> {
    /// The lines on screen.
    text: &'a str,
    settings: &'a LayoutSettings,
    conventions: Conventions<'a>,
    builder: SpeechBuilder<'a>,
    speaker: Option<&'a str>,
}

impl<'a> Turns<'a> {
    /// `pause` is the time since the last cue, for the first line of a cue.
    fn add_line(&mut self, bytes: Range<usize>, speaker: Option<&'a str>, pause: Option<u64>) {
        let line = &self.text[bytes.clone()];
        let mut spoken = self.after_dash(line);
        let is_dashed = spoken.len() < line.len();
        let mut name = None;
        if let Some((label, rest)) = label(spoken, self.settings)
            && (self.conventions.names_speakers || is_capitals(label) && !is_capitals(rest))
        {
            self.builder.leave_out(Reason::Name, bytes.end - spoken.len()..bytes.end - rest.len());
            (name, spoken) = (Some(label), rest);
        }
        let speaker = name.or(speaker);
        let before = self.builder.current_turn();
        let goes_on = match pause {
            _ if speaker.is_some() && speaker != self.speaker => false,
            // The first of two speakers has a dash even in the middle of a sentence.
            Some(_) if is_dashed && !opens_small(spoken) => false,
            Some(pause) => self.runs_over(spoken, pause),
            None if is_dashed => {
                opens_small(spoken) && !ends_sentence(before) && !self.conventions.is_bare
            }
            None => true,
        };
        if !goes_on {
            self.end_turn();
            self.speaker = speaker;
        } else if is_dashed && pause.is_none() {
            // A dash inside a sentence that a line end happens to precede.
            spoken = line;
        }
        if !spoken.contains(char::is_alphanumeric) && self.builder.current_turn().is_empty() {
            return;
        }
        while let Some(dash) = self.second_speaker(spoken) {
            let start = bytes.end - spoken.len();
            self.builder.copy(start..start + dash);
            self.end_turn();
            spoken = self.after_dash(&spoken[dash..]);
        }
        self.builder.copy(bytes.end - spoken.len()..bytes.end);
        self.builder.space();
    }

    /// Whether a cue that opens with `next` goes on with the sentence before it.
    fn runs_over(&self, next: &str, pause: u64) -> bool {
        let before = self.builder.current_turn().trim_end_matches(QUOTES);
        if before.is_empty() || pause > LONGEST_PAUSE || self.conventions.is_bare {
            return false;
        }
        if before.ends_with("..") || before.ends_with('…') {
            return opens_small(next) || next.starts_with("..") || next.starts_with('…');
        }
        if ends_sentence(before) {
            return false;
        }
        if !next.trim_start_matches(QUOTES).starts_with(char::is_uppercase) {
            return true;
        }
        // A name has a capital anywhere, and so has a German noun.
        let word = words(next).next().unwrap_or_default();
        let is_open = before.ends_with(',')
            || self.conventions.is_punctuated && before.ends_with(char::is_lowercase);
        is_open
            && pause <= LONGEST_PAUSE_BEFORE_CAPITAL
            && !self.settings.not_names.contains(word)
            && !self.conventions.has_small(word)
    }

    /// Where a dash passes the word on inside a line: `- Coming? - Of course.`
    fn second_speaker(&self, line: &str) -> Option<usize> {
        let mut dashes =
            line.match_indices(self.settings.dialogue_dashes.as_slice()).map(|(at, _)| at);
        dashes.find(|&at| {
            line[..at].strip_suffix(' ').is_some_and(ends_sentence)
                && self
                    .after_dash(&line[at..])
                    .trim_start_matches(QUOTES)
                    .starts_with(char::is_uppercase)
        })
    }

    /// Captions for the deaf have `>>` where others have a dash.
    fn after_dash<'t>(&self, line: &'t str) -> &'t str {
        if self.settings.is_dash_led(line) {
            line.trim_start_matches(self.settings.dialogue_dashes.as_slice()).trim_start()
        } else {
            line.trim_start_matches(">>").trim_start()
        }
    }

    fn end_turn(&mut self) {
        self.builder.end_turn(self.speaker.take());
    }
}

/// The name in `Name: speech`, and the speech.
fn label<'a>(line: &'a str, settings: &LayoutSettings) -> Option<(&'a str, &'a str)> {
    let (name, rest) = line.split_once(':')?;
    let is_name_word =
        |word: &str| word.starts_with(char::is_uppercase) || word.starts_with(char::is_numeric);
    let is_name = name.starts_with(char::is_uppercase)
        && !name.contains([',', '!', '?'])
        && name.split_whitespace().all(is_name_word)
        && name.split_whitespace().count() <= 3
        && !settings.not_names.contains(name);
    if is_name && (rest.is_empty() || rest.starts_with(' ')) {
        Some((name.trim_end(), rest.trim_start()))
    } else {
        None
    }
}

fn is_capitals(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.matches(char::is_uppercase).nth(1).is_some()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

fn opens_small(text: &str) -> bool {
    text.chars().find(|letter| letter.is_alphanumeric()).is_some_and(char::is_lowercase)
}

fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(|mark| QUOTES.contains(&mark) || mark == ')').ends_with(SENTENCE_MARKS)
}
