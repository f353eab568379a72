//! A decoded text, with what is known of it from outside.

use crate::text::{Block, Metadata, Speech};

/// The text that offsets refer to. Everything else is what a packed file or a table's row says
/// about it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Source {
    pub text: String,
    pub container: Option<Container>,
    /// The other cells of the row that the text was in.
    pub metadata: Metadata,
    /// The names of a workbook's sheets that are not part of its table.
    pub unread_sheets: Vec<String>,
    /// The byte at which each paragraph of a Word document starts, and what it is. Ascending.
    pub(super) blocks: Vec<(usize, Block)>,
}

/// A packed file that a text was taken out of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Docx,
    Epub,
    Workbook,
}

impl Container {
    pub fn name(self) -> &'static str {
        match self {
            Self::Docx => "Word",
            Self::Epub => "EPUB",
            Self::Workbook => "workbook",
        }
    }
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Source {
    /// Adds what the text alone does not show to the speech that was read from it.
    pub fn describe(&self, speech: &mut Speech) {
        speech.metadata = self.metadata.or(&speech.metadata);
        if self.blocks.is_empty() {
            return;
        }
        for turn in 0..speech.turns.len() {
            let start = speech.source_range(speech.turns[turn].bytes.clone()).start;
            let begun = self.blocks.partition_point(|(block_start, _)| *block_start <= start);
            if let Some((_, block)) = self.blocks[..begun].last() {
                speech.turns[turn].block = *block;
            }
        }
    }
}
