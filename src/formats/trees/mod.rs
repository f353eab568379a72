//! The formats that a tree is read from and written in.

mod dis;
mod html;
pub mod jsonl;
pub mod jsonl_reader;
mod losses;
mod read;
pub mod rs3;
mod rsd;
pub mod svg;
mod terminal;
mod walk;

use crate::text::Tree;

#[cfg(test)]
mod tests;

pub use self::losses::losses;
pub use self::read::{holds_tree, is_tree_file, read_gold_tree, read_tree};
pub use self::svg::svg;

/// The formats that a tree is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum TreeFormat {
    /// An outline for the terminal
    Tree,
    /// One JSON object a document
    Jsonl,
    /// The XML of RSTTool and rstWeb
    Rs3,
    /// rs3 with connectives as signals
    Rs4,
    /// Dependencies between units, as rst2dep writes them
    Rsd,
    /// The brackets of the RST Discourse Treebank
    Dis,
    /// A page of arc diagrams
    Html,
    /// One picture: an arc diagram, or for a long text a unit a row
    Svg,
}

impl TreeFormat {
    pub(crate) const ALL: [Self; 8] = [
        Self::Tree,
        Self::Jsonl,
        Self::Rs3,
        Self::Rs4,
        Self::Rsd,
        Self::Dis,
        Self::Html,
        Self::Svg,
    ];

    /// How a tree is best read to be written in this format.
    pub(crate) fn spacing(self) -> rs3::Spacing {
        match self {
            Self::Rs3 | Self::Rs4 | Self::Rsd | Self::Dis => rs3::Spacing::AsWritten,
            _ => rs3::Spacing::Tidy,
        }
    }

    /// The extension of its files, which is also its name.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Tree => "tree",
            Self::Jsonl => "jsonl",
            Self::Rs3 => "rs3",
            Self::Rs4 => "rs4",
            Self::Rsd => "rsd",
            Self::Dis => "dis",
            Self::Html => "html",
            Self::Svg => "svg",
        }
    }
}

/// Appends a well-formed tree to `out`. `name` is the document's, for the formats that show it.
pub fn write_tree(format: TreeFormat, tree: &Tree, name: &str, out: &mut String) {
    let written = match format {
        TreeFormat::Tree => terminal::write(tree, name, out),
        TreeFormat::Jsonl => jsonl::write(tree, name, out),
        TreeFormat::Rs3 => rs3::write_rs3(tree, out),
        TreeFormat::Rs4 => rs3::write_rs4(tree, out),
        TreeFormat::Rsd => rsd::write(tree, out),
        TreeFormat::Dis => dis::write(tree, out),
        TreeFormat::Html => html::write(tree, name, out),
        TreeFormat::Svg => svg::write(tree, out),
    };
    written.expect("a String takes any text");
}
