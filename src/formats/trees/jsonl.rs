//! A tree as one JSON object on one line. Nodes are a flat list, so no reader meets a nesting
//! limit.

use std::fmt::{self, Write};
use std::ops::Range;

use serde::Serialize;

use crate::text::{Document as Text, Nuclearity, SourceKind, Tree, TreeNode, TreeUnit};

#[derive(Serialize)]
struct Document<'a> {
    file: &'a str,
    units: Vec<Unit<'a>>,
    nodes: Vec<Node<'a>>,
}

#[derive(Serialize)]
struct Unit<'a> {
    line: usize,
    start: usize,
    end: usize,
    text: &'a str,
    opens_paragraph: bool,
}

#[derive(Serialize)]
struct Node<'a> {
    first: usize,
    split: usize,
    last: usize,
    nuclearity: Nuclearity,
    relation: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a str>,
    signals: Vec<Signal<'a>>,
}

#[derive(Serialize)]
struct Signal<'a> {
    entry: &'a str,
    parts: Vec<Part<'a>>,
}

#[derive(Serialize)]
struct Part<'a> {
    unit: usize,
    start: usize,
    end: usize,
    text: &'a str,
}

/// Gives the units of a plain text their own line breaks and indents back, so that offsets slice
/// the file to `text`.
pub fn restore_typed_text(tree: &mut Tree, text: &Text) {
    let (source, speech) = (&text.source, &text.speech);
    if speech.kind() != SourceKind::Plain {
        return;
    }
    let (mut starts, mut byte, mut passed) = (Vec::with_capacity(tree.units.len()), 0, 0);
    let mut byte_of = |character: usize| {
        byte += source[byte..]
            .chars()
            .take(character.saturating_sub(passed))
            .map(char::len_utf8)
            .sum::<usize>();
        passed = passed.max(character);
        byte
    };
    for unit in &mut tree.units {
        let typed = byte_of(unit.chars.start)..byte_of(unit.chars.end);
        starts.push(typed.start);
        unit.text = source[typed].to_owned();
    }
    for (unit, bytes) in tree
        .nodes
        .iter_mut()
        .flat_map(|node| &mut node.signals)
        .flat_map(|signal| &mut signal.parts)
    {
        let (start, spoken) = (starts[*unit], speech.speech_offset(starts[*unit]));
        let typed = speech.source_range(spoken + bytes.start..spoken + bytes.end);
        *bytes = typed.start.saturating_sub(start)..typed.end.saturating_sub(start);
    }
}

pub fn write(tree: &Tree, file: &str, out: &mut String) -> fmt::Result {
    let units = tree.units.iter().map(unit).collect();
    let nodes = tree.nodes.iter().map(|each| node(tree, each)).collect();
    writeln!(
        out,
        "{}",
        serde_json::to_string(&Document { file, units, nodes }).map_err(|_| fmt::Error)?
    )
}

fn unit(unit: &TreeUnit) -> Unit<'_> {
    let TreeUnit { text, opens_paragraph, line, chars } = unit;
    Unit {
        line: *line,
        start: chars.start,
        end: chars.end,
        text,
        opens_paragraph: *opens_paragraph,
    }
}

fn node<'a>(tree: &'a Tree, node: &'a TreeNode) -> Node<'a> {
    let &TreeNode { first, split, last, nuclearity, score, .. } = node;
    let signals = node.signals.iter().map(|signal| Signal {
        entry: &signal.entry,
        parts: signal.parts.iter().filter_map(|(unit, bytes)| part(tree, *unit, bytes)).collect(),
    });
    let (relation, rule) = (&node.relation, node.rule.as_deref());
    Node { first, split, last, nuclearity, relation, score, rule, signals: signals.collect() }
}

fn part<'a>(tree: &'a Tree, unit: usize, bytes: &Range<usize>) -> Option<Part<'a>> {
    let whole = tree.units.get(unit)?;
    let text = whole.text.get(bytes.clone())?;
    let start = whole.chars.start + whole.text[..bytes.start].chars().count();
    Some(Part { unit, start, end: start + text.chars().count(), text })
}
