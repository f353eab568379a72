//! What each element of TEI means for the speech.

use crate::text::{Block, Reason};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TeiRole {
    /// Someone's turn.
    Speech,
    Speaker,
    /// A turn, unless it is inside one.
    Paragraph(Block),
    Heading,
    Division,
    /// What stands before or after the text. In prose it is read as the body is.
    Surround,
    /// What surrounds a play, or an editor's part of what surrounds prose. Only speeches in it are
    /// read.
    Matter,
    /// Set off by spaces.
    Spaced,
    /// The end of a printed line, column or page, which may fall inside a word.
    Break,
    Inline,
    /// Holds only elements, so white space in it parts no words.
    Group,
    /// Holds alternatives, of which the first is read.
    Choice {
        taken: bool,
    },
    /// Not speech, and parts the words around it.
    Aside(Reason),
    /// Not speech, and may stand inside a word.
    Hidden(Reason),
}

/// Whether a division of this `type` is the book's apparatus, where a preface or an epilogue is its
/// text.
pub(super) fn is_apparatus(kind: &str) -> bool {
    [
        "titlepage",
        "title_page",
        "contents",
        "toc",
        "index",
        "notes",
        "bibliography",
        "imprint",
        "colophon",
    ]
    .iter()
    .any(|name| name.eq_ignore_ascii_case(kind))
}

pub(super) fn role_of(name: &str) -> TeiRole {
    match name {
        "sp" | "u" => TeiRole::Speech,
        "speaker" => TeiRole::Speaker,
        "p" | "ab" | "lg" | "l" | "opener" | "closer" | "salute" | "signed" | "dateline"
        | "row" => TeiRole::Paragraph(Block::Paragraph),
        "item" => TeiRole::Paragraph(Block::FLAT_ITEM),
        "head" => TeiRole::Heading,
        "div" | "div1" | "div2" | "div3" | "div4" | "div5" | "div6" | "div7" => TeiRole::Division,
        "front" | "back" => TeiRole::Surround,
        "titlePage" => TeiRole::Matter,
        "cell" | "gap" | "space" => TeiRole::Spaced,
        "lb" | "pb" | "cb" => TeiRole::Break,
        "subst" | "mod" => TeiRole::Group,
        "choice" | "app" | "rdgGrp" => TeiRole::Choice { taken: false },
        "stage" | "set" | "view" | "camera" | "tech" | "caption" | "move" => {
            TeiRole::Aside(Reason::Direction)
        }
        "sound" | "vocal" | "kinesic" | "incident" | "pause" | "writing" => {
            TeiRole::Aside(Reason::Sound)
        }
        "note" | "figure" | "desc" | "spanGrp" => TeiRole::Aside(Reason::Note),
        "castList" => TeiRole::Aside(Reason::FrontMatter),
        "trailer" | "label" => TeiRole::Aside(Reason::Heading),
        "fw" => TeiRole::Hidden(Reason::PageNumber),
        "del" | "surplus" => TeiRole::Hidden(Reason::Variant),
        "index" | "metamark" => TeiRole::Hidden(Reason::Note),
        _ => TeiRole::Inline,
    }
}
