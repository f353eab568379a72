//! Tells how a text is laid out, and finds the speech in it.

mod directions;
mod hyphens;
mod label;
mod lines;
mod names;
mod play;
mod prose;
mod roles;
mod settings;
#[cfg(test)]
mod tests;
mod voices;

pub use settings::LayoutSettings;
pub use voices::with_voices;

use super::decode::SAVE_AS_TEXT;
use super::{ReadError, tei, xml};
use crate::text::Speech;

/// How plain text is divided into turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// Tell from the text
    #[default]
    Auto,
    /// Turns open with a speaker's name; names and stage directions are not speech
    Play,
    /// Speech follows a dash or stands in quotation marks, and the rest is narration
    Dialogue,
    /// A paragraph is a turn, and only white space is dropped
    Prose,
}

/// Finds the turns of a decoded file. TEI is recognised under any layout; other markup is refused.
pub fn read_speech(source: &str, settings: &LayoutSettings, layout: Layout) -> Result<Speech, ReadError> {
    match xml::root_name(source).as_deref() {
        Some("TEI" | "TEI.2" | "teiCorpus") => return tei::read(source),
        Some("FictionBook") => return Err(ReadError::unsupported("an FB2 book", SAVE_AS_TEXT)),
        Some("html" | "HTML") => return Err(ReadError::unsupported("an HTML page", SAVE_AS_TEXT)),
        Some(root) => {
            let format = format!("XML with the root <{root}>");
            return Err(ReadError::unsupported(format, "convert it to TEI or plain text"));
        }
        None if source.starts_with("<?xml") => return tei::read(source),
        None => {}
    }
    let lines = lines::split(source);
    Ok(match layout {
        Layout::Prose => prose::read_paragraphs(source, lines, settings),
        Layout::Dialogue => prose::read_dialogue(source, lines, settings),
        Layout::Auto | Layout::Play => play::read(source, &lines, settings, layout == Layout::Play)
            .unwrap_or_else(|| prose::read_dialogue(source, lines, settings)),
    })
}
