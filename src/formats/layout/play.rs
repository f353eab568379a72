//! A play in plain text.

use super::LayoutSettings;
use super::directions::Brackets;
use super::hyphens::Hyphens;
use super::lines::{self, Flow, Line};
use super::names::{Names, Shape, Style};
use super::roles::{Role, Script};
use crate::text::{Speech, SpeechBuilder};

/// A text of more bytes than this is a play only if a fair share of it is speech.
const LONGEST_FRONT_MATTER: usize = 20_000;

/// Reads the text as a play, if it names speakers and either looks like a play or is `known` to be one.
pub(super) fn read(source: &str, lines: &[Line], settings: &LayoutSettings, known: bool) -> Option<Speech> {
    let mut lines = without_page_numbers(lines);
    lines::mark_wraps(&mut lines);
    let mut names = Names::collect(&lines, settings);
    let style = names.settle_style(&lines).unwrap_or(Style { shape: Shape::Marked, own_line: false, mark: Some('.') });
    let brackets = Brackets::find(source, settings);
    let script = Script { source, lines: &lines, names: &names, style, brackets: &brackets, settings };
    let roles = script.roles();
    if !roles.iter().any(|role| matches!(role, Role::Turn { .. })) || !known && !looks_like_play(&script, &roles) {
        return None;
    }
    let speech = assemble(&script, &roles);
    let is_mostly_speech = source.len() < LONGEST_FRONT_MATTER || speech.text.len() * 5 > source.len();
    (known || is_mostly_speech).then_some(speech)
}

/// Drops page numbers and rows of asterisks.
fn without_page_numbers<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_furniture = |line: &Line| line.text.chars().all(|c| c.is_ascii_digit() || " -–—*_=[]<>".contains(c));
    lines.iter().filter(|line| !is_furniture(line)).cloned().collect()
}

fn looks_like_play(script: &Script, roles: &[Role]) -> bool {
    let (mut turns, mut recurring, mut unmistakable, mut unlabelled, mut dash_led) = (0, 0, 0, 0, 0);
    let (mut speech_is_due, mut has_lead) = (false, false);
    for ((line, role), labelled) in script.lines.iter().zip(roles).zip(&script.names.labels) {
        let was_due = std::mem::take(&mut speech_is_due);
        if let (Role::Turn { name, .. }, Some((label, _))) = (role, labelled) {
            let name = &script.names.all[*name];
            let opens_sentence = !label.speech.is_empty() && !label.speech.starts_with(char::is_lowercase);
            let is_proper =
                || name.text.split(' ').next_back().is_some_and(|word| !word.starts_with(char::is_lowercase));
            speech_is_due = label.speech.is_empty();
            turns += 1;
            has_lead |= name.turns > 2;
            recurring += usize::from(name.turns > 1);
            unmistakable += usize::from(match name.shape {
                Shape::Plain => {
                    opens_sentence
                        && label.mark.is_some()
                        && (label.mark != Some('.') || label.has_direction)
                        && is_proper()
                }
                _ => !label.speech.is_empty() || label.has_direction,
            });
        } else if *role == Role::Text && line.flow == Flow::Opens && !was_due {
            unlabelled += usize::from(script.settings.closing_bracket(line.text).is_none());
            dash_led += usize::from(script.settings.is_dash_led(line.text));
        }
    }
    let Style { shape, mark, .. } = script.style;
    let is_distinct = shape == Shape::Marked || mark.is_some_and(|mark| mark != '.');
    // Verse has many lines to a turn. But a book names each chapter twice, if it has a table of contents.
    let paragraphs_per_turn = match has_lead {
        true if is_distinct || unmistakable > 0 => 40,
        true => 10,
        false => 4,
    };
    let is_long_play = recurring >= 4 && recurring * paragraphs_per_turn >= unlabelled && recurring > dash_led;
    let is_excerpt = unmistakable > 0 && unmistakable * 3 >= unlabelled && turns > dash_led;
    let is_all_turns = turns >= 2 && unlabelled == 0 && (is_distinct || recurring > 0 && recurring < turns);
    let is_sketch = recurring >= 2 && turns > unlabelled && roles.contains(&Role::CastTitle);
    is_long_play || is_sketch || is_excerpt || is_all_turns
}

fn assemble(script: &Script, roles: &[Role]) -> Speech {
    let hyphens = Hyphens::new(script.source, script.settings);
    let mut builder = SpeechBuilder::new(script.source);
    let mut start = 0;
    for passage in roles.chunk_by(|_, next| matches!(next, Role::Text | Role::Unspoken)) {
        let lines = &script.lines[start..start + passage.len()];
        start += passage.len();
        let (first, body, speaker) = match passage[0] {
            Role::Turn { name, body } => (0, body, Some(&*script.names.all[name].text).filter(|name| !name.is_empty())),
            Role::Heading | Role::Text => match monologue_start(script, lines, passage) {
                Some(first) => (first, 0, None),
                None => continue,
            },
            Role::CastTitle | Role::Closing | Role::Unspoken => continue,
        };
        copy_turn(script, &lines[first..], &passage[first..], body, &hyphens, &mut builder);
        builder.end_turn(speaker);
    }
    builder.finish()
}

/// Text with no name above it sets the scene, until a paragraph asks or exclaims: editors leave out the name of
/// a character who is alone on stage.
fn monologue_start(script: &Script, lines: &[Line], roles: &[Role]) -> Option<usize> {
    let directions = script.brackets.directions(script.source, lines[0].start..lines.last()?.bytes().end);
    let is_spoken = |byte: usize| {
        let next = directions.partition_point(|direction| direction.end <= byte);
        directions.get(next).is_none_or(|direction| byte < direction.start)
    };
    let exclaims = |line: &Line| line.text.match_indices(['!', '?']).any(|(at, _)| is_spoken(line.start + at));
    let found = (0..lines.len()).find(|&at| roles[at] == Role::Text && exclaims(&lines[at]))?;
    let opens = |&at: &usize| {
        at == 0 || roles[at - 1] != Role::Text || lines[at].flow == Flow::Opens && is_spoken(lines[at].start - 1)
    };
    (0..=found).rev().find(opens)
}

/// Copies the lines of one turn from byte `body` of the first, without directions.
fn copy_turn(
    script: &Script,
    lines: &[Line],
    roles: &[Role],
    body: usize,
    hyphens: &Hyphens,
    builder: &mut SpeechBuilder,
) {
    // Some typists put a dash between the name and the speech.
    let spoken = lines[0].text[body..].trim_start();
    let undashed = spoken.trim_start_matches(script.settings.dialogue_dashes.as_slice());
    let mut from = lines[0].bytes().end - if body > 0 && undashed.starts_with(' ') { undashed } else { spoken }.len();
    let turn = from..lines[lines.len() - 1].bytes().end;
    let mut directions = script.brackets.directions(script.source, turn).into_iter().peekable();
    for (at, line) in lines.iter().enumerate().filter(|&(at, _)| roles[at] != Role::Unspoken) {
        let word_end = lines.get(at + 1).and_then(|next| hyphens.broken_word_end(line, next));
        let end = word_end.unwrap_or(line.bytes().end);
        from = from.max(line.start);
        while let Some(direction) = directions.next_if(|direction| direction.start < end) {
            if from < direction.start {
                builder.copy(from..direction.start);
            }
            builder.omit();
            from = from.max(direction.end);
        }
        if from < end {
            builder.copy(from..end);
        }
        if word_end.is_some() && from < end { builder.join() } else { builder.space() }
    }
}
