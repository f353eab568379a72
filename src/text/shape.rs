//! The shape of a document: its headings, sections and lists. A format may mark them, and in plain
//! text they show by their look.

mod lists;

use self::lists::{add_lists, mark_typed_items};
use super::{Block, Document, Segmentation, Span, Traits, Unit};

const HEADING_WORDS: u32 = 14;
/// One word in capitals that is shorter is an abbreviation or a placeholder.
const CAPITALS_OF_HEADING: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextPart {
    Heading,
    /// A heading with all that it governs.
    Section,
    /// A section without its heading.
    Body,
    /// The sections that follow one another under one heading, or under none.
    SisterSections,
    Item,
    /// The number, letter or bullet that is typed before an item.
    ItemLabel,
    List,
    /// The sentence that ends in a colon before a list.
    LeadIn,
    /// A list with its lead-in.
    IntroducedList,
    Sentence,
}

impl TextPart {
    pub const NAMED: [(&str, Self); 10] = [
        ("heading", Self::Heading),
        ("section", Self::Section),
        ("body", Self::Body),
        ("sister_sections", Self::SisterSections),
        ("item", Self::Item),
        ("item_label", Self::ItemLabel),
        ("list", Self::List),
        ("lead_in", Self::LeadIn),
        ("introduced_list", Self::IntroducedList),
        ("sentence", Self::Sentence),
    ];
}

/// The parts of one kind. Two of them are apart, or one holds the other.
#[derive(Default)]
struct Parts {
    /// By their starts, and an outer one before those in it.
    spans: Vec<Span>,
    /// The nearest part that holds each.
    outer: Vec<Option<usize>>,
}

impl Parts {
    fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
        let mut parts = Self::default();
        for span in spans {
            let outer = parts.holding(span.start).next();
            parts.outer.push(outer);
            parts.spans.push(span);
        }
        parts
    }

    /// The parts that hold a token, from the innermost.
    fn holding(&self, token: u32) -> impl Iterator<Item = usize> {
        let last_begun = self.spans.partition_point(|span| span.start <= token).checked_sub(1);
        std::iter::successors(last_begun, |part| self.outer[*part])
            .filter(move |part| token < self.spans[*part].end)
    }
}

/// By [`TextPart`].
pub(super) struct Shape([Parts; TextPart::NAMED.len()]);

impl Document {
    /// The parts of this kind that hold a token, from the innermost.
    pub fn parts_at(&self, kind: TextPart, token: u32) -> impl Iterator<Item = Span> {
        let parts = &self.shape.get_or_init(|| Shape::of(self)).0[kind as usize];
        parts.holding(token).map(|part| parts.spans[part])
    }

    /// Whether a span holds some of such a part but not all, and also something outside it. A part
    /// counts with the whole of the units at its edges, or no tree could leave it uncut.
    pub fn cuts(&self, span: Span, kind: TextPart, units: &Segmentation) -> bool {
        let start = |part: Span| units.enclosing(part.start).map_or(part.start, |unit| unit.start);
        let end = |part: Span| units.enclosing(part.end - 1).map_or(part.end, |unit| unit.end);
        let leaves = |part: Span| part.start < span.start && end(part) < span.end;
        let enters = |part: Span| span.end < part.end && span.start < start(part);
        self.parts_at(kind, span.start).any(leaves) || self.parts_at(kind, span.end - 1).any(enters)
    }
}

impl Shape {
    fn of(document: &Document) -> Self {
        let turns: Vec<Span> = document.units(Unit::Turn).collect();
        let mut blocks: Vec<Block> =
            turns.iter().map(|turn| document.spoken_turn(turn.start).block).collect();
        let mut found: [Vec<Span>; TextPart::NAMED.len()] = Default::default();
        let mut add = |kind: TextPart, span: Span| found[kind as usize].push(span);
        let kinds = mark_typed_items(document, &turns, &mut blocks, &mut add);
        if !blocks.iter().any(|block| matches!(block, Block::Heading { .. })) {
            mark_typed_headings(document, &turns, &mut blocks);
        }
        add_lists(document, &turns, &blocks, &kinds, &mut add);
        add_sections(&turns, &blocks, &mut add);
        found[TextPart::Sentence as usize].extend(document.units(Unit::Sentence));
        Self(found.map(Parts::new))
    }
}

fn ends_with(document: &Document, span: Span, marks: &[&str]) -> bool {
    marks.contains(&&*document.word(document.token(span.end - 1)).normal)
}

/// A short line with no closing mark is a heading if running text follows. The first line is the
/// title, which governs the other headings, unless it is numbered.
fn mark_typed_headings(document: &Document, turns: &[Span], blocks: &mut [Block]) {
    let looks_like_heading = |turn: Span| {
        let (first, last) = (document.token(turn.start), document.token(turn.end - 1));
        let (words, text) = (document.word_count(turn), &document.word(first).clean);
        let is_placeholder = words == 1
            && text.chars().count() < CAPITALS_OF_HEADING
            && !text.contains(char::is_lowercase);
        (1..=HEADING_WORDS).contains(&words)
            && !first.traits.has(Traits::LOWER_CASE.with(Traits::DASH, true))
            && (last.is_word()
                || last.traits.has(Traits::QUOTE) && document.token(turn.end - 2).is_word())
            && !last.traits.has(Traits::ABBREVIATION)
            && !is_placeholder
            && document.enclosing(Unit::Sentence, turn.start).end == turn.end
            && document.spoken_turn(turn.start).speaker.is_none()
    };
    let is_line =
        |number: usize| blocks[number] == Block::Paragraph && looks_like_heading(turns[number]);
    let lines: Vec<bool> = (0..turns.len()).map(is_line).collect();
    let Some(last_text) = lines.iter().rposition(|is_line| !is_line) else { return };
    // Each further part of a number such as `2.1` is a level lower.
    let depth_of = |number: usize| {
        let label = document.word(document.token(turns[number].start)).clean.trim_end_matches('.');
        let is_number = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok();
        label.split('.').all(is_number).then(|| label.matches('.').count().min(5) as u8)
    };
    let is_numbered_from_first = lines.first() == Some(&true)
        && depth_of(0).is_some()
        && (1..last_text).any(|number| lines[number] && depth_of(number).is_some());
    for number in (0..last_text).filter(|number| lines[*number]) {
        // A line such as `Photo: the author` is a caption.
        let has_colon =
            || turns[number].indices().any(|token| ends_with(document, Span::token(token), &[":"]));
        let has_subheading = depth_of(number).is_some() && depth_of(number + 1) > depth_of(number);
        if number == 0 && !is_numbered_from_first {
            blocks[number] = Block::Heading { level: 1 };
        } else if (!lines[number + 1] || has_subheading) && !has_colon() {
            blocks[number] = Block::Heading { level: 2 + depth_of(number).unwrap_or(0) };
        }
    }
}

/// A section runs up to the next heading of its level or a higher one.
fn add_sections(turns: &[Span], blocks: &[Block], add: &mut impl FnMut(TextPart, Span)) {
    let Some(last) = turns.last() else { return };
    let mut headings = Vec::new();
    for (turn, block) in turns.iter().zip(blocks) {
        if let Block::Heading { level } = block {
            headings.push((*turn, i16::from(*level)));
        }
    }
    // The end closes every section.
    headings.push((Span::new(last.end, last.end), -1));
    // The open sections, the outermost first, each with the start of the first of its sisters.
    let mut open: Vec<(Span, i16, u32)> = Vec::new();
    for (heading, level) in headings {
        let mut first_sister = heading.start;
        while let Some((earlier, own_level, sisters)) = open.pop_if(|(_, own, _)| *own >= level) {
            add(TextPart::Heading, earlier);
            add(TextPart::Section, Span::new(earlier.start, heading.start));
            if earlier.end < heading.start {
                add(TextPart::Body, Span::new(earlier.end, heading.start));
            }
            if own_level == level {
                first_sister = sisters;
            } else if sisters < earlier.start {
                add(TextPart::SisterSections, Span::new(sisters, heading.start));
            }
        }
        open.push((heading, level, first_sister));
    }
}
