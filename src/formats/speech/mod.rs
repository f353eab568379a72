//! From a file to its speech: one reader a format, and [`detect`] to choose among them.

pub(super) mod archive;
mod ass;
pub mod braces;
pub mod conllu;
mod cues;
mod delimited;
mod detect;
mod docx;
mod elan;
mod epub;
mod fb2;
mod header;
mod html;
mod html_tags;
mod json_lines;
pub mod layout;
mod markdown;
mod markdown_lookalikes;
mod paragraphs;
mod rows;
mod source;
mod srt;
mod subtitles;
mod table_header;
mod tei;
mod tei_header;
mod tei_roles;
pub mod tei_text;
#[cfg(test)]
mod tests;

pub use detect::{detect, may_hold_rows};
pub use json_lines::{document_of_line, opens_stream};
pub use rows::{RowDocument, documents_of_rows};
pub use source::{Container, Source};

use super::ReadError;
use super::speech::layout::{Layout, LayoutSettings};
use crate::text::{SourceFormat, Speech};

/// Finds the turns of a decoded file of this format. `layout` matters only where the format does
/// not mark turns. CoNLL-U and trees give more than speech, so [`Reader`](crate::model::Reader) reads them.
pub fn read_speech(
    source: &str,
    format: SourceFormat,
    settings: &LayoutSettings,
    layout: Layout,
) -> Result<Speech, ReadError> {
    let mut speech = match format {
        SourceFormat::Plain => layout::read_plain(source, settings, layout),
        SourceFormat::Conllu | SourceFormat::Tree => {
            return Err(ReadError::unsupported(format.name(), "read it as a document"));
        }
        SourceFormat::Tei => tei::read(source, settings, layout)?,
        SourceFormat::Fb2 => {
            layout::read_paragraphs(fb2::read(source, settings)?, settings, layout)
        }
        SourceFormat::Html => {
            layout::read_paragraphs(html::read(source, settings), settings, layout)
        }
        SourceFormat::Markdown => {
            layout::read_paragraphs(markdown::read(source, settings), settings, layout)
        }
        SourceFormat::Srt | SourceFormat::WebVtt => {
            subtitles::read(source, &srt::cues(source, format), format, settings)
        }
        SourceFormat::Ass => subtitles::read(source, &ass::cues(source)?, format, settings),
        SourceFormat::Elan => elan::read(source, settings)?,
        SourceFormat::Table | SourceFormat::JsonLines => {
            rows::read(source, format, settings, layout)?
        }
    };
    speech.format = format;
    Ok(speech)
}
