//! Tells how a text is laid out, and finds the speech in it.

mod chat;
mod colours;
mod directions;
mod evidence;
mod front_matter;
pub(super) mod hyphens;
mod label;
pub(super) mod lines;
mod message;
mod names;
mod pages;
mod play;
mod prose;
mod roles;
mod settings;
mod staging;
#[cfg(test)]
mod tests;
mod voices;

pub use settings::LayoutSettings;
pub use voices::with_voices;

use self::chat::{Chat, Likeness};
use self::lines::{Flow, Line};
use crate::text::{FoundLayout, Speech};

/// How plain text is divided into turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Layout {
    /// Tell from the text
    #[default]
    Auto,
    /// Turns open with a speaker's name; names and stage directions are not speech
    Play,
    /// Each line is a turn, as in `Name: text`; only names and times are not speech
    Chat,
    /// Speech follows a dash or stands in quotation marks, and the rest is narration
    Dialogue,
    /// A paragraph is a turn, and only white space is dropped
    Prose,
}

impl Layout {
    pub(crate) const ALL: [Self; 5] =
        [Self::Auto, Self::Play, Self::Chat, Self::Dialogue, Self::Prose];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Play => "play",
            Self::Chat => "chat",
            Self::Dialogue => "dialogue",
            Self::Prose => "prose",
        }
    }
}

/// Finds the turns of a text that has no markup.
pub fn read_plain(source: &str, settings: &LayoutSettings, layout: Layout) -> Speech {
    let Some(plain) = colours::without_codes(source) else {
        return read_lines(source, settings, layout);
    };
    let speech = read_lines(&plain.text, settings, layout);
    plain.narrowed_to(speech)
}

fn read_lines(source: &str, settings: &LayoutSettings, layout: Layout) -> Speech {
    let lines = lines::split(source);
    if layout == Layout::Prose {
        return laid_out(prose::read_paragraphs(source, lines, settings), FoundLayout::Prose);
    }
    match read_named(source, &lines, settings, layout) {
        Some(speech) => speech,
        None => laid_out(prose::read_dialogue(source, lines, settings), FoundLayout::Dialogue),
    }
}

/// Finds the turns among the paragraphs that a format has marked. A book or a page may hold a play
/// or a chat too.
pub(super) fn read_paragraphs(
    paragraphs: Speech,
    settings: &LayoutSettings,
    layout: Layout,
) -> Speech {
    if layout == Layout::Prose {
        return laid_out(paragraphs, FoundLayout::Prose);
    }
    let mut lines = Vec::with_capacity(paragraphs.turns.len());
    for turn in &paragraphs.turns {
        let text = &paragraphs.text[turn.bytes.clone()];
        lines.push(Line {
            text,
            start: turn.bytes.start,
            indent: 0,
            after_blank: true,
            flow: Flow::Opens,
        });
    }
    match read_named(&paragraphs.text, &lines, settings, layout) {
        Some(speech) => paragraphs.narrowed_to(speech),
        None => laid_out(with_voices(paragraphs, settings), FoundLayout::Dialogue),
    }
}

/// Whether a line opens with something like a speaker's name: `Ann: …` or `ANN. …`.
pub(super) fn opens_with_name(line: &str, settings: &LayoutSettings) -> bool {
    let is_short = |name: &str| name.split_whitespace().nth(2).is_none();
    if message::opening(line, settings).and_then(|opening| opening.name).is_some_and(is_short) {
        return true;
    }
    let label = label::LabelReader::new(settings).read(line);
    label.is_some_and(|label| {
        label.name.chars().nth(2).is_some() && !label.name.contains(char::is_lowercase)
    })
}

/// The turns of a play, a transcript or a chat, if the text is one.
fn read_named(
    source: &str,
    lines: &[Line],
    settings: &LayoutSettings,
    layout: Layout,
) -> Option<Speech> {
    let play = |is_known| play::read(source, lines, settings, is_known);
    match layout {
        Layout::Dialogue | Layout::Prose => return None,
        Layout::Play => return play(true),
        Layout::Auto | Layout::Chat => {}
    }
    let chat = Chat::new(source, lines, settings);
    let read_chat = || Some(laid_out(chat.read(), FoundLayout::Chat));
    if layout == Layout::Chat {
        return read_chat();
    }
    if !chat.has_names() {
        return play(false);
    }
    match chat.likeness() {
        Likeness::Sure => read_chat(),
        Likeness::OrPlay => play(false).or_else(read_chat),
        Likeness::None => play(false),
    }
}

fn laid_out(mut speech: Speech, layout: FoundLayout) -> Speech {
    speech.layout = layout;
    speech
}
