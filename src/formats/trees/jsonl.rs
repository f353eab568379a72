//! A tree as one JSON object on one line. Nodes are a flat list, so no reader meets a nesting
//! limit.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use crate::text::{self, Document as Text, Nuclearity, SourceKind, Tree};

/// An elementary discourse unit.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Unit {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The offset of its first character in the text.
    pub start: usize,
    /// The offset of the character after its last.
    pub end: usize,
    /// Its words as they are typed, without markup.
    pub text: String,
    /// Whether a paragraph starts with it.
    pub opens_paragraph: bool,
}

/// A relation between the units `first..=split` and `split + 1..=last`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// The index of the first unit of its left side.
    pub first: usize,
    /// The index of the last unit of its left side.
    pub split: usize,
    /// The index of the last unit of its right side.
    pub last: usize,
    /// Which of its sides are nuclei.
    pub nuclearity: Nuclearity,
    /// A relation of the pack's inventory.
    pub relation: String,
    /// The probability that it is right, in its span, its nuclearity and its relation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f32>,
    /// The name of the rule that decided the relation, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The connectives that signal the relation.
    #[serde(default)]
    pub signals: Vec<Signal>,
    /// The signals of a treebank that are no connectives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_signals: Vec<OtherSignal>,
    /// Whether its right side is the rest of its own nuclei, where a treebank has more than two.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more_nuclei: bool,
}

/// A signal of rs4 that is no connective, such as a tense or a colon.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OtherSignal {
    /// Such as `graphical`.
    #[serde(rename = "type")]
    pub kind: String,
    /// Such as `colon`.
    pub subtype: String,
    /// None if it is not in the words, as a layout is not.
    pub parts: Vec<SignalPart>,
}

/// A connective that signals a node's relation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Signal {
    /// Its headword in the lexicon.
    pub entry: String,
    /// More than one for a paired connective.
    pub parts: Vec<SignalPart>,
}

/// An unbroken piece of a [`Signal`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SignalPart {
    /// The index of the unit that holds it.
    pub unit: usize,
    /// The offset of its first character in the text.
    pub start: usize,
    /// The offset of the character after its last.
    pub end: usize,
    /// Its words as they are typed.
    pub text: String,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    units: Vec<Unit>,
    nodes: Vec<Node>,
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
    let line = Line { file, units: units(tree), nodes: nodes(tree) };
    writeln!(out, "{}", serde_json::to_string(&line).map_err(|_| fmt::Error)?)
}

pub fn units(tree: &Tree) -> Vec<Unit> {
    let unit = |unit: &text::TreeUnit| Unit {
        line: unit.line,
        start: unit.chars.start,
        end: unit.chars.end,
        text: unit.text.clone(),
        opens_paragraph: unit.opens_paragraph,
    };
    tree.units.iter().map(unit).collect()
}

pub fn nodes(tree: &Tree) -> Vec<Node> {
    let signal = |signal: &text::Signal| Signal {
        entry: signal.entry.clone(),
        parts: parts(tree, &signal.parts),
    };
    let other = |signal: &text::OtherSignal| OtherSignal {
        kind: signal.kind.clone(),
        subtype: signal.subtype.clone(),
        parts: parts(tree, &signal.parts),
    };
    let node = |node: &text::TreeNode| Node {
        first: node.first,
        split: node.split,
        last: node.last,
        nuclearity: node.nuclearity,
        relation: node.relation.clone(),
        score: node.score,
        rule: node.rule.clone(),
        signals: node.signals.iter().map(signal).collect(),
        other_signals: node.other_signals.iter().map(other).collect(),
        more_nuclei: node.has_more_nuclei,
    };
    tree.nodes.iter().map(node).collect()
}

fn parts(tree: &Tree, places: &[(usize, std::ops::Range<usize>)]) -> Vec<SignalPart> {
    let mut parts = Vec::new();
    for (unit, bytes) in places {
        let Some(whole) = tree.units.get(*unit) else { continue };
        let Some(text) = whole.text.get(bytes.clone()) else { continue };
        let start = whole.chars.start + whole.text[..bytes.start].chars().count();
        parts.push(SignalPart {
            unit: *unit,
            start,
            end: start + text.chars().count(),
            text: text.to_owned(),
        });
    }
    parts
}
