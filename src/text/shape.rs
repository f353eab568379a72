//! The shape of a document: its headings, sections and lists. A format may mark them, and in plain
//! text they show by their look.

use super::{Block, Document, Span, Token, Traits, Unit};

const HEADING_WORDS: u32 = 14;
/// One word in capitals that is shorter is an abbreviation or a placeholder.
const CAPITALS_OF_HEADING: usize = 5;
const BULLETS: &str = "•◦▪▫●○■□‣⁃·*✓✔➢►";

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
    List,
    /// The sentence that ends in a colon before a list.
    LeadIn,
    /// A list with its lead-in.
    IntroducedList,
    Sentence,
}

impl TextPart {
    pub const NAMED: [(&str, Self); 9] = [
        ("heading", Self::Heading),
        ("section", Self::Section),
        ("body", Self::Body),
        ("sister_sections", Self::SisterSections),
        ("item", Self::Item),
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

    /// Whether a span holds some of such a part but not all, and also something outside it.
    pub fn cuts(&self, span: Span, kind: TextPart) -> bool {
        let leaves = |part: Span| part.start < span.start && part.end < span.end;
        let enters = |part: Span| span.start < part.start && span.end < part.end;
        self.parts_at(kind, span.start).any(leaves) || self.parts_at(kind, span.end - 1).any(enters)
    }
}

impl Shape {
    fn of(document: &Document) -> Self {
        let turns: Vec<Span> = document.units(Unit::Turn).collect();
        let mut blocks: Vec<Block> =
            turns.iter().map(|turn| document.spoken_turn(turn.start).block).collect();
        let kinds = mark_typed_items(document, &turns, &mut blocks);
        if !blocks.iter().any(|block| matches!(block, Block::Heading { .. })) {
            mark_typed_headings(document, &turns, &mut blocks);
        }
        let mut found: [Vec<Span>; TextPart::NAMED.len()] = Default::default();
        let mut add = |kind: TextPart, span: Span| found[kind as usize].push(span);
        add_lists(document, &turns, &blocks, &kinds, &mut add);
        add_sections(&turns, &blocks, &mut add);
        found[TextPart::Sentence as usize].extend(document.units(Unit::Sentence));
        Self(found.map(Parts::new))
    }
}

/// What opens an item that is typed by hand.
#[derive(Clone, Copy, PartialEq)]
enum Marker {
    Number,
    Letter,
    Bullet,
    Dash,
}

fn marker(document: &Document, turn: Span) -> Option<Marker> {
    let tokens = document.tokens(turn);
    let typed = |token: &Token| &document.speech.text[token.start as usize..token.end as usize];
    let [first, second, ..] = tokens else { return None };
    let label = typed(first);
    let has_stop = label.ends_with('.') || matches!(typed(second), "." | ")");
    let label = label.trim_end_matches('.');
    if first.traits.has(Traits::DASH) {
        Some(Marker::Dash)
    } else if BULLETS.contains(label) && !label.is_empty() && second.is_word() {
        Some(Marker::Bullet)
    } else if has_stop && label.len() <= 3 && label.parse::<u32>().is_ok() {
        Some(Marker::Number)
    } else if label.chars().count() == 1 && first.is_word() && typed(second) == ")" {
        Some(Marker::Letter)
    } else {
        None
    }
}

/// Two or more paragraphs in a row with one kind of marker are a list. Returns each turn's marker.
fn mark_typed_items(
    document: &Document,
    turns: &[Span],
    blocks: &mut [Block],
) -> Vec<Option<Marker>> {
    let mut markers: Vec<_> = turns.iter().map(|turn| marker(document, *turn)).collect();
    for (marker, block) in markers.iter_mut().zip(&*blocks) {
        if *block != Block::Paragraph {
            *marker = None;
        }
    }
    // Replies open with dashes too, but with a capital, and are whole sentences.
    let is_no_reply = |turn: &Span| {
        document.token(turn.start + 1).traits.has(Traits::LOWER_CASE)
            || ends_with(document, *turn, &[";"])
    };
    let mut start = 0;
    for run in markers.chunk_by(|one, next| one == next) {
        let run_turns = &turns[start..start + run.len()];
        let is_list = match run[0] {
            Some(Marker::Dash) => {
                2 * run_turns.iter().filter(|turn| is_no_reply(turn)).count() >= run.len()
            }
            marker => marker.is_some(),
        };
        if is_list && run.len() > 1 {
            blocks[start..start + run.len()].fill(Block::ListItem);
        }
        start += run.len();
    }
    markers
}

fn ends_with(document: &Document, span: Span, marks: &[&str]) -> bool {
    marks.contains(&&*document.word(document.token(span.end - 1)).normal)
}

/// A short line with no closing mark is a heading if running text follows. The first line is the
/// title, which governs the other headings.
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
    for number in 0..last_text {
        // A line such as `Photo: the author` is a caption.
        let has_colon =
            || turns[number].indices().any(|token| ends_with(document, Span::token(token), &[":"]));
        if lines[number] && number == 0 {
            blocks[number] = Block::Heading { level: 1 };
        } else if lines[number] && !lines[number + 1] && !has_colon() {
            // Each further part of a number such as `2.1` is a level lower.
            let first = document.word(document.token(turns[number].start));
            let is_number = first.clean.starts_with(|first: char| first.is_ascii_digit());
            let depth =
                if is_number { first.clean.trim_end_matches('.').matches('.').count() } else { 0 };
            blocks[number] = Block::Heading { level: 2 + depth.min(5) as u8 };
        }
    }
}

fn add_lists(
    document: &Document,
    turns: &[Span],
    blocks: &[Block],
    markers: &[Option<Marker>],
    add: &mut impl FnMut(TextPart, Span),
) {
    let numbers: Vec<usize> = (0..turns.len()).collect();
    let is_alike = |one: &usize, next: &usize| {
        blocks[*one] == blocks[*next] && markers[*one] == markers[*next]
    };
    for run in numbers.chunk_by(is_alike).filter(|run| blocks[run[0]] == Block::ListItem) {
        for number in run {
            add(TextPart::Item, turns[*number]);
        }
        let list = Span::new(turns[run[0]].start, turns[run[run.len() - 1]].end);
        add(TextPart::List, list);
        if let Some(before) = run[0].checked_sub(1)
            && blocks[before] == Block::Paragraph
            && ends_with(document, turns[before], &[":"])
        {
            let lead_in = document.enclosing(Unit::Sentence, list.start - 1);
            add(TextPart::LeadIn, lead_in);
            add(TextPart::IntroducedList, Span::new(lead_in.start, list.end));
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
