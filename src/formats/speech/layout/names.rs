//! Decides which of the words that open lines are speakers' names, from how the whole text uses
//! them.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::char::is_combining_mark;

use super::LayoutSettings;
use super::label::{Label, LabelReader, close_up, is_spaced};
use super::lines::{Flow, Line};
use crate::text::without_stress;

const LONGEST_PLAIN_NAME_WORDS: usize = 7;

/// What the opening words of a line look like.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum NameShape {
    /// In capitals or spaced letters, as speech seldom is.
    Marked,
    /// Like the start of any sentence.
    Plain,
    /// Nothing before the mark: a turn with no speaker.
    Empty,
    Heading,
    CastTitle,
    Closing,
    Other,
}

/// The way in which a play prints its names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LabelStyle {
    pub shape: NameShape,
    pub own_line: bool,
    pub mark: Option<char>,
}

pub(super) struct Name<'a> {
    pub text: Cow<'a, str>,
    pub shape: NameShape,
    pub words: usize,
    /// How many lines it opens in the play's style.
    pub turns: usize,
}

impl Name<'_> {
    /// Whether it opens so many lines that it needs no other evidence.
    pub fn is_regular(&self) -> bool {
        self.turns >= 4 && self.is_short(4)
    }

    pub fn first_word(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    fn is_short(&self, words: usize) -> bool {
        self.words <= words && !self.text.contains(',')
    }
}

/// The opening words of every line of a text.
pub(super) struct Names<'a> {
    pub all: Vec<Name<'a>>,
    pub ids: FxHashMap<Cow<'a, str>, usize>,
    /// For each line, its label and the index of its name.
    pub labels: Vec<Option<(Label<'a>, usize)>>,
}

impl<'a> Names<'a> {
    pub fn collect(lines: &[Line<'a>], settings: &LayoutSettings) -> Self {
        let reader = LabelReader::new(settings);
        let (mut all, mut ids) = (Vec::new(), FxHashMap::<Cow<str>, usize>::default());
        let mut intern = |label: Label<'a>| {
            if let Some(&id) = ids.get(label.name) {
                return (label, id);
            }
            let name = evened(label.name);
            let id = *ids.entry(name.clone()).or_insert_with(|| {
                all.push(describe(name, settings));
                all.len() - 1
            });
            (label, id)
        };
        let labels = lines.iter().map(|line| reader.read(line.text).map(&mut intern)).collect();
        Self { all, ids, labels }
    }

    /// Finds the style that the recurring names share, and counts each name's turns in it.
    pub fn settle_style(&mut self, lines: &[Line]) -> Option<LabelStyle> {
        let mut uses: FxHashMap<(usize, LabelStyle), usize> = FxHashMap::default();
        let mut speech_is_due = false;
        for (line, labelled) in lines.iter().zip(&self.labels) {
            let was_due = std::mem::take(&mut speech_is_due) && !line.after_blank;
            let Some((label, id)) = labelled else { continue };
            let shape = self.all[*id].shape;
            if shape == NameShape::Marked || shape == NameShape::Plain && line.flow != Flow::RunsOn
            {
                let style =
                    LabelStyle { shape, own_line: label.speech.is_empty(), mark: label.mark };
                let count = uses.entry((*id, style)).or_default();
                if !was_due || *count > 1 || shape == NameShape::Marked || !style.own_line {
                    *count += 1;
                    speech_is_due =
                        style.own_line && !label.has_direction && self.all[*id].is_short(3);
                }
            }
        }
        let mut support: FxHashMap<LabelStyle, usize> = FxHashMap::default();
        for (&(_, style), &count) in uses.iter().filter(|entry| *entry.1 > 0) {
            // One recurrence outweighs many names that come once.
            let first_use =
                2 * usize::from(style.shape == NameShape::Marked) + usize::from(!style.own_line);
            *support.entry(style).or_default() += first_use + 50 * (count - 1);
        }
        let (style, _) =
            support.into_iter().max_by_key(|&(style, support)| (support, Reverse(style)))?;
        for ((id, used), count) in uses {
            // Where speech follows the name, a bare sentence on its own line is no evidence.
            let is_printed_alike = used.mark == style.mark && used.own_line == style.own_line;
            if used.shape == style.shape && (is_printed_alike || style.shape == NameShape::Marked) {
                self.all[id].turns += count;
            }
        }
        Some(style)
    }

    /// Which names are speakers. `described` gives the cast list and the directions.
    pub fn speakers(
        &self,
        lines: &[Line],
        style: LabelStyle,
        settings: &LayoutSettings,
        described: impl FnOnce() -> Vec<&'a str>,
    ) -> Vec<bool> {
        if style.shape == NameShape::Marked {
            return self.all.iter().map(|name| name.shape == NameShape::Marked).collect();
        }
        let reader = LabelReader::new(settings);
        // Words that also open someone's speech are a common reply, such as `Yes.`, and no name.
        let mut times_spoken = vec![0; self.all.len()];
        let mut unlabelled = 0;
        let mut speech_is_due = false;
        for (line, labelled) in lines.iter().zip(&self.labels) {
            let was_due = std::mem::take(&mut speech_is_due);
            match labelled {
                Some((label, id)) if self.all[*id].is_regular() => {
                    speech_is_due = label.speech.is_empty();
                    let spoken =
                        reader.read(label.speech).and_then(|sentence| self.ids.get(sentence.name));
                    if let Some(&id) = spoken {
                        times_spoken[id] += 1;
                    }
                }
                Some((_, id)) if was_due && style.own_line => times_spoken[*id] += 1,
                Some((_, id))
                    if self.all[*id].turns > 0 || self.all[*id].shape == NameShape::Heading => {}
                _ => {
                    let could_be_labelled =
                        line.flow == Flow::Opens && (line.after_blank || !style.own_line);
                    unlabelled += usize::from(
                        could_be_labelled && line.text.starts_with(char::is_alphabetic),
                    );
                }
            }
        }
        // Where nearly every paragraph has a label, what looks like one is one.
        let rare = self
            .all
            .iter()
            .filter(|name| name.turns > 0 && !name.is_regular() && name.is_short(3))
            .count();
        let has_blanks = lines.iter().filter(|line| line.after_blank).count() * 20 > lines.len();
        let is_tidy = unlabelled <= 2 * rare && (has_blanks || !style.own_line || lines.len() < 50);

        let mut mentions = described();
        mentions.extend(self.all.iter().filter(|name| name.is_regular()).map(|name| &*name.text));
        let mentioned: FxHashSet<&str> = mentions.into_iter().flat_map(words).collect();
        let mentioned: FxHashSet<String> = mentioned.into_iter().map(str::to_lowercase).collect();
        let is_described = |name: &Name| {
            let is_mentioned = |word: &str| mentioned.contains(&word.to_lowercase());
            let first = name.text.split_whitespace().next().unwrap_or_default();
            first.starts_with(char::is_numeric)
                || settings.speaker_words.contains(first)
                    && name.is_short(if style.own_line { 3 } else { 4 })
                || words(&name.text).all(is_mentioned)
                    && words(&name.text).any(|word| word.chars().count() > 2)
        };
        let is_speaker = |(name, &spoken): (&Name, &usize)| match name.shape {
            NameShape::Marked => name.turns > 0 || name.text.chars().count() > 3,
            NameShape::Plain if name.turns == 0 => {
                name.is_short(3) && spoken == 0 && !style.own_line && is_described(name)
            }
            NameShape::Plain if name.is_regular() => spoken < name.turns,
            NameShape::Plain => {
                spoken <= name.turns && is_described(name)
                    || spoken == 0 && name.turns >= 2 && name.is_short(2) && !style.own_line
                    || spoken == 0
                        && (is_tidy && (style.own_line || name.is_short(4))
                            || style.mark == Some(':') && name.is_short(1))
            }
            _ => false,
        };
        self.all.iter().zip(&times_spoken).map(is_speaker).collect()
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !is_letter(c)).filter(|word| !word.is_empty())
}

/// Asks about case first, which is several times as fast as asking about the alphabet.
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || !c.is_ascii()
            && (c.is_lowercase() || c.is_uppercase() || c.is_alphabetic() || is_combining_mark(c))
}

/// Without the no-break spaces and stress marks that a text has on some mentions of a name only.
fn evened(name: &str) -> Cow<'_, str> {
    let name = without_stress(name);
    if name.contains('\u{A0}') { name.replace('\u{A0}', " ").into() } else { name }
}

fn describe<'a>(typed: Cow<'a, str>, settings: &LayoutSettings) -> Name<'a> {
    let is_spaced = is_spaced(&typed);
    let text = if is_spaced { close_up(&typed).into() } else { typed };
    let words = text.split_ascii_whitespace().count();
    let shape = shape(&text, words, is_spaced, settings);
    Name { text, shape, words, turns: 0 }
}

fn shape(text: &str, words: usize, is_spaced: bool, settings: &LayoutSettings) -> NameShape {
    let mut parts = text.split_whitespace();
    let Some(first) = parts.next() else { return NameShape::Empty };
    let second = parts.next().unwrap_or_default();
    let is_numeral = |word: &str| {
        word.starts_with(char::is_numeric)
            || !word.is_empty() && word.chars().all(|digit| "IVX".contains(digit))
    };
    if settings.cast_titles.contains(text) {
        return NameShape::CastTitle;
    } else if settings.closing_words.contains(text) {
        return NameShape::Closing;
    } else if settings.headings.contains(first)
        && (words <= 2 || is_numeral(second) || !text.contains(char::is_lowercase))
        || words == 2
            && settings.headings.contains(second)
            && (!second.starts_with(char::is_lowercase)
                || is_numeral(first)
                || settings.speaker_words.contains(first))
        || words == 1 && is_numeral(first) && !first.contains('-')
    {
        return NameShape::Heading;
    }
    let (mut upper, mut other) = (0, 0);
    for c in text.chars() {
        if c.is_uppercase() {
            upper += 1;
        } else if is_letter(c) {
            other += 1;
        } else if !(c.is_whitespace() || c.is_numeric() || "-‐'’.,&/№\u{AD}".contains(c)) {
            return NameShape::Other;
        }
    }
    if is_spaced && upper + other > 2 || upper > other.max(usize::from(!is_numeral(first))) {
        NameShape::Marked
    } else if upper + other == 0
        || words > LONGEST_PLAIN_NAME_WORDS
        || settings.opens_no_name(first)
    {
        NameShape::Other
    } else {
        NameShape::Plain
    }
}
