//! How a file was read: its format, its layout, and what was left out.

use std::ops::Range;

/// What a decoded text is. A workbook has become a table by then, an EPUB book HTML, and a Word
/// document plain text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SourceFormat {
    #[default]
    Plain,
    Conllu,
    Tei,
    Fb2,
    Html,
    Markdown,
    Srt,
    WebVtt,
    Ass,
    Elan,
    Table,
    JsonLines,
    /// The text is then that of its units, and no longer the file's.
    Tree,
}

/// What a file may hold between two words of speech.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SourceKind {
    Plain,
    /// Tags, entities, escapes or timestamps.
    Markup,
    /// The other cells of a table with a word a line.
    Columns,
}

impl SourceFormat {
    pub const ALL: [Self; 13] = [
        Self::Plain,
        Self::Conllu,
        Self::Tei,
        Self::Fb2,
        Self::Html,
        Self::Markdown,
        Self::Srt,
        Self::WebVtt,
        Self::Ass,
        Self::Elan,
        Self::Table,
        Self::JsonLines,
        Self::Tree,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain text",
            Self::Conllu => "CoNLL-U",
            Self::Tei => "TEI",
            Self::Fb2 => "FB2",
            Self::Html => "HTML",
            Self::Markdown => "Markdown",
            Self::Srt => "SRT",
            Self::WebVtt => "WebVTT",
            Self::Ass => "ASS",
            Self::Elan => "ELAN",
            Self::Table => "CSV",
            Self::JsonLines => "JSON Lines",
            Self::Tree => "RST tree",
        }
    }

    /// For a copy of the file with braces in it.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Plain | Self::Conllu | Self::Tree => "txt",
            Self::Tei => "xml",
            Self::Fb2 => "fb2",
            Self::Html => "html",
            Self::Markdown => "md",
            Self::Srt => "srt",
            Self::WebVtt => "vtt",
            Self::Ass => "ass",
            Self::Elan => "eaf",
            Self::Table => "csv",
            Self::JsonLines => "jsonl",
        }
    }

    pub fn kind(self) -> SourceKind {
        match self {
            Self::Plain | Self::Tree => SourceKind::Plain,
            Self::Conllu => SourceKind::Columns,
            _ => SourceKind::Markup,
        }
    }
}

/// How the text was divided into turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum FoundLayout {
    /// The format itself marks them.
    #[default]
    Given,
    Play,
    Transcript,
    Chat,
    Dialogue,
    Prose,
}

impl FoundLayout {
    pub fn name(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Play => "play",
            Self::Transcript => "transcript",
            Self::Chat => "chat",
            Self::Dialogue => "dialogue",
            Self::Prose => "prose",
        }
    }
}

/// Some words of the file that are not speech.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Omission {
    pub reason: Reason,
    /// Bytes of the decoded file.
    pub source: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// A speaker's name, with a message's date and time.
    Name,
    Direction,
    Heading,
    /// A title page, a cast list, or what an editor put before or after the text.
    FrontMatter,
    PageNumber,
    Sound,
    Note,
    /// A deletion, a variant reading or a repeated subtitle.
    Variant,
    Code,
    /// A page's menus, controls and hidden parts.
    Navigation,
    /// A tier of ELAN that holds glosses or translations.
    Tier,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Direction => "direction",
            Self::Heading => "heading",
            Self::FrontMatter => "front matter",
            Self::PageNumber => "page number",
            Self::Sound => "sound",
            Self::Note => "note",
            Self::Variant => "variant",
            Self::Code => "code",
            Self::Navigation => "navigation",
            Self::Tier => "other tier",
        }
    }
}
