//! A parsed text.

use serde::Serialize;

use super::text::Opened;
use crate::formats::trees::jsonl::{self, Node, Unit, restore_typed_text};
use crate::formats::trees::{TreeFormat, write_tree};
use crate::text::{self, Document};

/// A binary RST tree over a whole text. It serialises as a line of `--format jsonl`.
#[derive(Debug, Clone, Serialize)]
pub struct Tree {
    /// The name of its [`Text`](crate::Text).
    pub file: String,
    /// In text order.
    pub units: Vec<Unit>,
    /// Children come before their parents, so the root is the last. A text of one unit has none.
    pub nodes: Vec<Node>,
    /// With the units' speech, which is what the treebanks' formats and the pictures hold.
    #[serde(skip)]
    spoken: text::Tree,
    #[serde(skip)]
    notes: Vec<String>,
}

impl Tree {
    pub(super) fn new(text: Opened, document: &Document, spoken: text::Tree) -> Self {
        let mut typed = spoken.clone();
        restore_typed_text(&mut typed, document);
        for unit in &mut typed.units {
            unit.chars = text.skipped + unit.chars.start..text.skipped + unit.chars.end;
        }
        Self {
            file: text.name,
            units: jsonl::units(&typed),
            nodes: jsonl::nodes(&typed),
            spoken,
            notes: text.notes,
        }
    }

    /// The tree as it was parsed, written as the command writes it.
    pub fn to(&self, format: TreeFormat) -> String {
        if format == TreeFormat::Jsonl {
            return serde_json::to_string(self).expect("a tree holds only plain data") + "\n";
        }
        let mut written = String::new();
        write_tree(format, &self.spoken, &self.file, &mut written);
        written
    }

    /// What the user should know about the text: that much of it was left out, or that it looks
    /// like another language.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
