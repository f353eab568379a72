//! What can be wrong with a file: errors stop the reader, repairs do not.

use std::fmt;

/// Why a file holds no usable analysis. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error("line {line}: the XML is broken: {reason}")]
    Xml { line: usize, reason: String },
    #[error("line {line}: the id `{id}` is used twice")]
    DuplicateId { line: usize, id: String },
    #[error("line {line}: the parent `{parent}` of id `{id}` does not exist")]
    MissingParent { line: usize, id: String, parent: String },
    #[error("line {line}: the parents of id `{id}` form a cycle")]
    Cycle { line: usize, id: String },
    #[error("line {line}: the brackets are broken: {reason}")]
    Brackets { line: usize, reason: String },
    #[error("this JSON is no usable tree: {0}")]
    Json(String),
    #[error("it is no RST tree in rs3, rs4, dis or ritor's JSON Lines")]
    NoTree,
    #[error("the file has no <segment> with text, so it holds no RST tree")]
    NoText,
}

/// Something that the reader mended or skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub line: usize,
    pub kind: RepairKind,
    pub detail: String,
}

impl fmt::Display for Repair {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}: {}", self.line, self.kind, self.detail)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum RepairKind {
    HtmlEntity,
    BareAmpersand,
    EmptySegment,
    EmptyGroup,
    MultinuclearTypedSpan,
    NoNucleus,
    NotAdjacent,
    ExtraRoot,
    SecondaryEdge,
    SkippedSignal,
}

impl fmt::Display for RepairKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::HtmlEntity => "HTML entity decoded",
            Self::BareAmpersand => "bare ampersand kept as text",
            Self::EmptySegment => "empty segment dropped",
            Self::EmptyGroup => "empty group dropped",
            Self::MultinuclearTypedSpan => "span read as multinuclear",
            Self::NoNucleus => "group without a nucleus skipped",
            Self::NotAdjacent => "node over non-adjacent units skipped",
            Self::ExtraRoot => "unattached tree kept apart",
            Self::SecondaryEdge => "secondary edge skipped",
            Self::SkippedSignal => "signal skipped",
        })
    }
}
