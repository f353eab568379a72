//! Whether a text is a play. Reading prose as one would lose words, so when in doubt it is not.

use super::label::Label;
use super::lines::{Flow, Line};
use super::names::{LabelStyle, Name, NameShape, words};
use super::roles::{LineRole, Script};

/// A paragraph of more bytes than this is no line of verse.
const LONGEST_VERSE_BYTES: usize = 200;

/// Where no name recurs, turns that average more bytes than this are the sections of an article.
const LONGEST_LONE_TURN_BYTES: usize = 300;

/// In letters.
const LONGEST_CLIPPED_WORD: usize = 3;

/// What the lines of a text show.
#[derive(Default)]
struct PlayEvidence {
    turns: usize,
    /// Turns by someone who has another.
    recurring: usize,
    /// Turns whose label no sentence of prose would open with.
    unmistakable: usize,
    /// Turns with a direction after the name.
    directed: usize,
    /// Turns whose direction opens with a small letter, as the name of a news agency does not.
    acted: usize,
    /// Turns that ask or exclaim on their first line.
    lively: usize,
    /// Turns whose label ends in an abbreviation such as `P.S.`, or has a colon and then a number.
    fields: usize,
    /// Turns in which nothing is said.
    silent: usize,
    /// Paragraphs with no name, those of them above the first turn, and those that open with a
    /// dash.
    unlabelled: usize,
    above: usize,
    dash_led: usize,
    /// The unlabelled paragraphs that are too long for verse, and their bytes.
    long: usize,
    long_bytes: usize,
    /// The speakers with two turns or more, and the most turns that one has.
    speakers: usize,
    most_turns: usize,
}

pub(super) fn looks_like_play(script: &Script, roles: &[LineRole]) -> bool {
    let counts = PlayEvidence::of(script, roles);
    let PlayEvidence { turns, recurring, unmistakable, unlabelled, dash_led, .. } = counts;
    let LabelStyle { shape, mark, .. } = script.style;
    let has_cast = roles.contains(&LineRole::CastTitle);
    // An article may quote an interview, or open several paragraphs with one label.
    let has_long_paragraphs =
        counts.long > 1 && counts.long * 4 > turns && counts.long_bytes * 8 > script.source.len();
    // Its subheadings and short sentences may pass for names, but few of them recur.
    let has_new_names = shape == NameShape::Plain && turns >= 6 && recurring * 2 < turns;
    // Labels that never recur may be a byline, a postscript, or fields such as a price and a date.
    let has_fields = recurring == 0
        && counts.directed == 0
        && (counts.fields > 0 || script.source.len() > turns * LONGEST_LONE_TURN_BYTES);
    // One label that comes a few times below a text flags its updates or warnings.
    let has_flags = counts.above > 0
        && counts.directed == 0
        && counts.most_turns == turns
        && (2..=4).contains(&turns);
    let is_article = has_long_paragraphs || has_new_names || has_fields || has_flags;
    // A list of terms has a dash after each, and no term twice. A news item has one after its
    // dateline.
    let is_glossary = mark.is_some_and(|mark| !script.settings.name_marks.contains(&mark))
        && recurring == 0
        && (counts.lively == 0 || turns == 1 && script.source.contains(['(', '[']));
    if is_article && !has_cast && counts.directed < 2 || is_glossary || counts.silent * 2 > turns {
        return false;
    }
    let is_distinct = shape == NameShape::Marked || mark.is_some_and(|mark| mark != '.');
    // Verse has many lines to a turn. But a book names each chapter twice, if it has a table of
    // contents.
    let paragraphs_per_turn = match counts.most_turns {
        0..=2 => 4,
        _ if is_distinct || unmistakable > 0 => 40,
        _ => 10,
    };
    let is_long_play = recurring >= 4
        && (counts.speakers > 1 || counts.directed > 0 || turns >= unlabelled)
        && recurring * paragraphs_per_turn >= unlabelled
        && recurring > dash_led;
    // One label, or a few that close a text, are a byline or a postscript.
    let is_exchange = turns >= 2
        && (recurring > 0 || counts.above == 0 || counts.lively > 0 && turns > unlabelled);
    let is_excerpt = unmistakable > 0
        && unmistakable * 3 >= unlabelled
        && turns > dash_led
        && (unlabelled == 0 || counts.directed > 0 || is_exchange);
    let is_all_turns =
        turns >= 2 && unlabelled == 0 && (is_distinct || recurring > 0 && recurring < turns);
    let is_sketch = recurring >= 2 && turns > unlabelled && has_cast;
    (is_long_play || is_sketch || is_excerpt || is_all_turns) && !is_digest(script, roles, &counts)
}

/// Whether the labels are the datelines of news items: there are many of them, and hardly anyone
/// talks.
fn is_digest(script: &Script, roles: &[LineRole], counts: &PlayEvidence) -> bool {
    let Script { style, settings, .. } = script;
    let names = counts.speakers + counts.turns - counts.recurring.min(counts.turns);
    let has_many_labels = counts.turns >= 2 && (counts.recurring == 0 || names >= 3);
    if !has_many_labels || style.own_line || style.mark == Some(':') || counts.acted > 0 {
        return false;
    }
    let mut talking = 0;
    for (role, labelled) in roles.iter().zip(&script.names.labels) {
        match (role, labelled) {
            (LineRole::CastTitle | LineRole::Heading | LineRole::Closing, _) => return false,
            (LineRole::Turn { .. }, Some((label, _))) => {
                // An item may go on to quote someone.
                let opening =
                    label.speech.split(['.', ':', '«', '"', '“', '„']).next().unwrap_or_default();
                let is_reply =
                    words(opening).next().is_none_or(|word| settings.not_names.contains(word))
                        || words(label.speech).nth(1).is_none();
                if is_reply || label.speech.contains(['!', '?']) || settings.sounds_spoken(opening)
                {
                    talking += 1;
                }
            }
            _ => {}
        }
        if talking * 4 >= counts.turns {
            return false;
        }
    }
    true
}

/// Whether no sentence of prose would open with this label.
fn is_unmistakable(label: &Label, name: &Name) -> bool {
    if name.shape != NameShape::Plain {
        return !label.speech.is_empty() || label.has_direction;
    }
    let opens_sentence = !label.speech.is_empty() && !label.speech.starts_with(char::is_lowercase);
    let has_own_mark = label.mark.is_some() && (label.mark != Some('.') || label.has_direction);
    let last_word = name.text.split(' ').next_back().unwrap_or_default();
    opens_sentence && has_own_mark && !last_word.starts_with(char::is_lowercase)
}

/// Whether capitals are followed by a clipped word, whose full stop is no label's: `NASA, ESA etc.`
fn ends_in_abbreviation(label: &Label, name: &Name) -> bool {
    let last_word = name.text.split(' ').next_back().unwrap_or_default();
    name.shape == NameShape::Marked
        && label.mark == Some('.')
        && last_word.chars().count() <= LONGEST_CLIPPED_WORD
        && last_word.chars().all(char::is_lowercase)
}

/// Whether the words after a label are the value of a field: they open with a number, and do not
/// ask or exclaim.
pub(super) fn is_figure(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains(['!', '?'])
}

impl PlayEvidence {
    fn of(script: &Script, roles: &[LineRole]) -> Self {
        let mut counts = Self::default();
        let mut turns_by_name = vec![0; script.names.all.len()];
        let mut speech_is_due = false;
        for (at, (line, role)) in script.lines.iter().zip(roles).enumerate() {
            let was_due = std::mem::take(&mut speech_is_due);
            if let (LineRole::Turn { name: id, .. }, Some((label, _))) =
                (role, &script.names.labels[at])
            {
                speech_is_due = label.speech.is_empty();
                turns_by_name[*id] += 1;
                let text_follows = roles.get(at + 1) == Some(&LineRole::Text);
                counts.add_turn(line, label, &script.names.all[*id], text_follows);
            } else if *role == LineRole::Text && line.flow == Flow::Opens && !was_due {
                counts.dash_led += usize::from(script.settings.is_dash_led(line.text));
                if script.settings.closing_bracket(line.text).is_some() {
                    continue;
                }
                counts.unlabelled += 1;
                counts.above += usize::from(counts.turns == 0);
                let bytes =
                    script.lines[script.paragraph_end(roles, at) - 1].bytes().end - line.start;
                if bytes > LONGEST_VERSE_BYTES {
                    counts.long += 1;
                    counts.long_bytes += bytes;
                }
            }
        }
        counts.speakers = turns_by_name.iter().filter(|turns| **turns > 1).count();
        counts.most_turns = turns_by_name.into_iter().max().unwrap_or(0);
        counts
    }

    fn add_turn(&mut self, line: &Line, label: &Label, name: &Name, text_follows: bool) {
        let has_speech = !label.speech.is_empty();
        let is_abbreviation =
            name.text.contains('.') && name.text.split_terminator('.').all(|part| part.len() == 1);
        let is_field = is_abbreviation
            || ends_in_abbreviation(label, name)
            || label.mark == Some(':') && is_figure(label.speech);
        let is_directed = label.has_direction
            && label.mark.is_some()
            && (name.shape == NameShape::Marked || name.turns > 1);
        let is_acted = label.has_direction
            && line.text[label.body..].chars().nth(1).is_some_and(char::is_lowercase);
        let is_lively = memchr::memchr2(b'!', b'?', label.speech.as_bytes()).is_some();
        self.turns += 1;
        self.fields += usize::from(is_field);
        self.silent += usize::from(!has_speech && !label.has_direction && !text_follows);
        self.recurring += usize::from(name.turns > 1);
        self.directed += usize::from(is_directed);
        self.acted += usize::from(is_acted);
        self.lively += usize::from(is_lively);
        self.unmistakable += usize::from(is_unmistakable(label, name));
    }
}
