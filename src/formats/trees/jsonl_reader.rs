//! Reads a tree back from the line of JSON that it was written as.

use std::ops::Range;

use serde::Deserialize;

use super::jsonl::{Node, SignalPart, Unit};
use super::rs3::TreeError;
use crate::text::{OtherSignal, Signal, Tree, TreeNode, TreeUnit};

/// A line's first key comes within this many bytes of its start, and a file's name is no longer.
const KEYS_WITHIN: usize = 4096;

#[derive(Deserialize)]
struct Line {
    units: Vec<Unit>,
    nodes: Vec<Node>,
}

/// Whether it is an object with a list of objects under `units` or `nodes`, and no text of its own.
pub fn opens_as_tree(text: &str) -> bool {
    if !text.starts_with('{') {
        return false;
    }
    let start = &text[..text.floor_char_boundary(KEYS_WITHIN)];
    let opens_list = |key: &str| {
        let Some((before, after)) = start.split_once(key) else { return false };
        let mut marks = after.chars().filter(|mark| !mark.is_whitespace());
        !before.contains("\"text\"") && ":[{".chars().all(|mark| marks.next() == Some(mark))
    };
    opens_list("\"units\"") || opens_list("\"nodes\"")
}

/// What the line calls its document.
pub fn name_in(line: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        file: String,
    }
    serde_json::from_str::<Named>(line).ok().map(|named| named.file)
}

pub fn read(text: &str) -> Result<Tree, TreeError> {
    let mut lines = serde_json::Deserializer::from_str(text).into_iter::<Line>();
    let line = lines.next().ok_or(TreeError::NoTree)?;
    let line = line.map_err(|error| TreeError::Json(error.to_string()))?;
    if lines.next().is_some() {
        return Err(TreeError::Json("it holds several, and one is read here".into()));
    }
    let mut tree = Tree::default();
    for Unit { line, start, end, text, opens_paragraph } in line.units {
        tree.units.push(TreeUnit { text, opens_paragraph, line, chars: start..end });
    }
    for node in line.nodes {
        let mut own =
            TreeNode::new(node.first, node.split, node.last, node.nuclearity, node.relation);
        (own.score, own.rule, own.has_more_nuclei) = (node.score, node.rule, node.more_nuclei);
        for signal in node.signals {
            own.signals.push(Signal { entry: signal.entry, parts: placed(&tree, &signal.parts)? });
        }
        for signal in node.other_signals {
            let (kind, subtype, parts) = (signal.kind, signal.subtype, &signal.parts);
            own.other_signals.push(OtherSignal { kind, subtype, parts: placed(&tree, parts)? });
        }
        tree.nodes.push(own);
    }
    if tree.units.is_empty() {
        return Err(TreeError::Json("it has no units".into()));
    } else if !tree.is_well_formed() {
        let rule = "each node must join two neighbours, and come after its children";
        return Err(TreeError::Json(rule.into()));
    }
    Ok(tree)
}

fn placed(tree: &Tree, parts: &[SignalPart]) -> Result<Vec<(usize, Range<usize>)>, TreeError> {
    let place = |part: &SignalPart| {
        let unit = tree.units.get(part.unit)?;
        let (start, _) = unit.text.char_indices().nth(part.start.checked_sub(unit.chars.start)?)?;
        let is_there = unit.text[start..].starts_with(&part.text);
        is_there.then_some((part.unit, start..start + part.text.len()))
    };
    let lost = |part: &SignalPart| {
        TreeError::Json(format!("the signal {:?} is not where its offsets say", part.text))
    };
    parts.iter().map(|part| place(part).ok_or_else(|| lost(part))).collect()
}
