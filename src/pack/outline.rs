//! Where each key and value of a YAML file is written, for the messages that point at them.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_saphyr::granit_parser::{Event, Marker, Parser};

use super::yaml::{byte_at, with_plain_quotes};
use crate::syntax::{At, FileId, Name, Sources};

/// The key whose value's entries count as those of the mapping around it.
const MERGE_KEY: &str = "<<";

#[derive(Default)]
struct Node {
    /// For a scalar.
    text: Option<String>,
    bytes: Range<usize>,
    is_mapping: bool,
    /// Of a mapping, each key and then its value. An alias is the number of the node that it names.
    children: Vec<usize>,
}

pub(super) struct Outline {
    file: FileId,
    /// The first is the top one.
    nodes: Vec<Node>,
}

impl Outline {
    /// A file with a mistake gives the outline of what comes before it.
    pub fn of(file: FileId, sources: &Sources) -> Self {
        let text = &sources.file(file).text;
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let mut line_starts = vec![0];
        for line in &lines {
            line_starts.push(line_starts[line_starts.len() - 1] + line.len());
        }
        let byte_of = |mark: Marker| {
            let line_start = line_starts.get(mark.line().saturating_sub(1)).copied();
            byte_at(text, line_start.unwrap_or(text.len()), mark.col())
        };

        let mut nodes: Vec<Node> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        let mut anchors: FxHashMap<usize, usize> = FxHashMap::default();
        let plain = with_plain_quotes(text);
        for (event, span) in Parser::new_from_str(&plain).map_while(Result::ok) {
            let (node, anchor) = match event {
                Event::Scalar { value, anchor_id, .. } => {
                    let bytes = byte_of(span.start)..byte_of(span.end);
                    (Node { text: Some(value.into_owned()), bytes, ..Node::default() }, anchor_id)
                }
                Event::SequenceStart { anchor_id, .. } => (Node::default(), anchor_id),
                Event::MappingStart { anchor_id, .. } => {
                    (Node { is_mapping: true, ..Node::default() }, anchor_id)
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    open.pop();
                    continue;
                }
                Event::Alias { anchor_id, .. } => {
                    if let (Some(parent), Some(named)) = (open.last(), anchors.get(&anchor_id)) {
                        nodes[*parent].children.push(*named);
                    }
                    continue;
                }
                _ => continue,
            };
            let number = nodes.len();
            anchors.insert(anchor, number);
            if let Some(parent) = open.last() {
                nodes[*parent].children.push(number);
            }
            if node.text.is_none() {
                open.push(number);
            }
            nodes.push(node);
        }
        Self { file, nodes }
    }

    /// The last word of `path`, each looked for inside the value of the one before. A word that is
    /// not there is passed over, so a setting that was left out is placed at its parent.
    pub fn find(&self, path: &[&str]) -> Name {
        let (mut inside, mut bytes) = (0, 0..0);
        for word in path {
            if let Some((scalar, value)) = self.nearest(inside, word) {
                bytes = self.nodes[scalar].bytes.clone();
                inside = value;
            }
        }
        Name {
            text: path.last().copied().unwrap_or_default().to_owned(),
            at: At::new(self.file, bytes),
        }
    }

    /// The scalar with this text that lies least deep in a node, and its value if it is a key.
    fn nearest(&self, top: usize, word: &str) -> Option<(usize, usize)> {
        let is = |node: usize, text: &str| self.nodes[node].text.as_deref() == Some(text);
        self.nodes.get(top)?;
        let (mut waiting, mut seen) = (VecDeque::from([top]), FxHashSet::default());
        while let Some(number) = waiting.pop_front() {
            let node = &self.nodes[number];
            if is(number, word) {
                return Some((number, number));
            } else if !seen.insert(number) {
                continue;
            } else if !node.is_mapping {
                waiting.extend(&node.children);
                continue;
            }
            for entry in node.children.chunks_exact(2) {
                let (key, value) = (entry[0], entry[1]);
                if is(key, word) {
                    return Some((key, value));
                } else if is(key, MERGE_KEY) {
                    waiting.push_front(value);
                } else {
                    waiting.push_back(value);
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_found_by_its_path_and_through_aliases() {
        let text = "# b: first\ntasks:\n  a: &shared {on: b, folds: “5”}\n  b:\n    \
                    <<: *shared\n    features: [x, b]\n";
        let mut sources = Sources::default();
        let outline = Outline::of(sources.add("pack.yaml", text), &sources);
        let place = |path: &[&str]| {
            let position = sources.position(outline.find(path).at);
            (position.line, position.column)
        };
        assert_eq!(place(&["tasks", "b"]), (4, 3));
        assert_eq!(place(&["tasks", "b", "b"]), (3, 19));
        assert_eq!(place(&["tasks", "b", "features", "b"]), (6, 19));
        assert_eq!(place(&["tasks", "b", "folds"]), (3, 22));
        assert_eq!(place(&["tasks", "b", "absent"]), (4, 3));
    }
}
