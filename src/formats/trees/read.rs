//! Reads a tree in whichever format its content shows.

use std::io::Read;
use std::path::Path;

use super::rs3::{Markup, ReadTree, Spacing, TreeError, tree_of};
use super::{dis, jsonl_reader};
use crate::formats::files::decode::{EncodingHint, preview};
use crate::formats::xml;

const PREVIEW_BYTES: usize = 4096;

fn start_of(source: &str) -> &str {
    source.trim_start_matches(|first: char| first.is_whitespace() || first == '\u{feff}')
}

/// Whether a text is rs3, rs4, dis or a line of our JSON. It may still be damaged.
pub fn holds_tree(source: &str) -> bool {
    let text = start_of(source);
    if text.starts_with('<') {
        return xml::root_name(text).as_deref() == Some("rst");
    }
    dis::opens_as_dis(text) || jsonl_reader::opens_as_tree(text)
}

/// Whether a file of a folder is meant as a tree, by its name or by its start.
pub fn is_tree_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    if ["rs3", "rs4", "dis"].iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return true;
    }
    let mut start = Vec::new();
    let read = |file: std::fs::File| file.take(PREVIEW_BYTES as u64).read_to_end(&mut start);
    // A file that cannot be read is kept, so that its error is reported.
    std::fs::File::open(path).and_then(read).is_err()
        || holds_tree(&preview(&start, PREVIEW_BYTES, &EncodingHint::default()))
}

/// Relations keep the names that the file has for them.
pub fn read_tree(source: &str, spacing: Spacing) -> Result<ReadTree, TreeError> {
    let (text, mut repairs) = (start_of(source), Vec::new());
    if jsonl_reader::opens_as_tree(text) {
        return Ok(ReadTree { tree: jsonl_reader::read(text)?, repairs });
    }
    let markup = if dis::opens_as_dis(text) {
        dis::markup(source)?
    } else if text.starts_with('<') {
        Markup::parse(source, &mut repairs)?
    } else {
        return Err(TreeError::NoTree);
    };
    tree_of(&markup, repairs, spacing)
}

/// For learning and scoring, where the case of a relation's name does not count.
pub fn read_gold_tree(source: &str) -> Result<ReadTree, TreeError> {
    let mut read = read_tree(source, Spacing::Tidy)?;
    for node in &mut read.tree.nodes {
        node.relation = node.relation.to_lowercase();
    }
    Ok(read)
}
