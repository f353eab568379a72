//! A parsed text.

use serde::Serialize;

use super::text::Opened;
use crate::error::InFile;
use crate::formats::figures::counted;
use crate::formats::trees::jsonl::{self, Node, Unit, restore_typed_text};
use crate::formats::trees::rs3::{ReadTree, Spacing};
use crate::formats::trees::{TreeFormat, losses, read_tree, write_tree};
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
    /// For a tree that was read: with the treebank's own tokens and paragraph marks.
    #[serde(skip)]
    as_written: Option<text::Tree>,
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
            as_written: None,
            notes: text.notes,
        }
    }

    pub(super) fn read(mut text: Opened, source: &str) -> crate::error::Result<Self> {
        let ReadTree { tree, repairs } = read_tree(source, Spacing::Tidy).in_file(&text.name)?;
        let as_written = read_tree(source, Spacing::AsWritten).in_file(&text.name)?.tree;
        if let Some(first) = repairs.first() {
            let count = counted(repairs.len(), "place");
            text.notes
                .push(format!("{}: {count} mended or skipped; the first is {first}", text.name));
        }
        Ok(Self {
            file: text.name,
            units: jsonl::units(&tree),
            nodes: jsonl::nodes(&tree),
            spoken: tree,
            as_written: Some(as_written),
            notes: text.notes,
        })
    }

    /// The tree as it was parsed, written as the command writes it.
    pub fn to(&self, format: TreeFormat) -> String {
        if format == TreeFormat::Jsonl {
            return serde_json::to_string(self).expect("a tree holds only plain data") + "\n";
        }
        let mut written = String::new();
        let as_written =
            self.as_written.as_ref().filter(|_| format.spacing() == Spacing::AsWritten);
        write_tree(format, as_written.unwrap_or(&self.spoken), &self.file, &mut written);
        written
    }

    /// For a tree that was read: what [`Self::to`] leaves out in this format, each with how many of it.
    pub fn losses(&self, format: TreeFormat) -> Vec<(&'static str, usize)> {
        self.as_written.as_ref().map(|tree| losses(tree, format)).unwrap_or_default()
    }

    /// What the user should know about the text: that much of it was left out, or that it looks
    /// like another language.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
