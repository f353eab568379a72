//! Lists, with their items, labels and lead-ins.

use super::{TextPart, ends_with};
use crate::text::{Block, Document, Span, Token, Traits, Unit};

const BULLETS: &str = "•◦▪▫●○■□‣⁃·*✓✔➢►";

/// What opens an item that is typed by hand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marker {
    Number,
    Letter,
    Bullet,
    Dash,
}

/// With the number of its tokens.
fn marker(document: &Document, turn: Span) -> Option<(Marker, u32)> {
    let typed = |token: &Token| &document.speech.text[token.start as usize..token.end as usize];
    let is_bracketed = typed(document.token(turn.start)) == "(";
    let [first, second, ..] = &document.tokens(turn)[usize::from(is_bracketed)..] else {
        return None;
    };
    let is_closed = typed(second) == ")" || typed(second) == "." && !is_bracketed;
    let has_stop = is_closed || typed(first).ends_with('.') && !is_bracketed;
    let length = 1 + u32::from(is_bracketed) + u32::from(is_closed);
    let label = typed(first).trim_end_matches('.');
    let is_roman = !label.is_empty() && label.chars().all(|digit| "IVXivx".contains(digit));
    let is_letter = label.chars().count() == 1 && first.is_word() && typed(second) == ")";
    if has_stop && label.len() <= 3 && label.parse::<u32>().is_ok() {
        Some((Marker::Number, length))
    } else if is_letter || has_stop && is_roman {
        Some((Marker::Letter, length))
    } else if is_bracketed {
        None
    } else if first.traits.has(Traits::DASH) {
        Some((Marker::Dash, 1))
    } else if BULLETS.contains(label) && !label.is_empty() && second.is_word() {
        Some((Marker::Bullet, 1))
    } else {
        None
    }
}

/// Two or more paragraphs in a row with one kind of marker are a list. Returns each turn's marker.
pub(super) fn mark_typed_items(
    document: &Document,
    turns: &[Span],
    blocks: &mut [Block],
    add: &mut impl FnMut(TextPart, Span),
) -> Vec<Option<Marker>> {
    let (mut markers, mut lengths) = (Vec::new(), Vec::new());
    for (turn, block) in turns.iter().zip(&*blocks) {
        let (marker, length) =
            marker(document, *turn).filter(|_| *block == Block::Paragraph).unzip();
        markers.push(marker);
        lengths.push(length.unwrap_or(0));
    }
    // Replies open with dashes too, but with a capital, and are whole sentences.
    let is_no_reply = |turn: &&Span| {
        document.token(turn.start + 1).traits.has(Traits::LOWER_CASE)
            || ends_with(document, **turn, &[";"])
    };
    let mut start = 0;
    for run in markers.chunk_by(|one, next| one == next) {
        let numbers = start..start + run.len();
        start = numbers.end;
        let is_list = match run[0] {
            Some(Marker::Dash) => {
                2 * turns[numbers.clone()].iter().filter(is_no_reply).count() >= run.len()
            }
            marker => marker.is_some(),
        };
        for number in numbers.filter(|_| is_list && run.len() > 1) {
            blocks[number] = Block::FLAT_ITEM;
            let first = turns[number].start;
            add(TextPart::ItemLabel, Span::new(first, first + lengths[number]));
        }
    }
    markers
}

/// A list that has not ended yet.
struct OpenList {
    depth: u8,
    marker: Option<Marker>,
    /// The numbers of the turns that open it and its latest item.
    first: usize,
    item: usize,
}

/// An item holds its further paragraphs, and the lists that are nested in it.
pub(super) fn add_lists(
    document: &Document,
    turns: &[Span],
    blocks: &[Block],
    markers: &[Option<Marker>],
    add: &mut impl FnMut(TextPart, Span),
) {
    let mut open: Vec<OpenList> = Vec::new();
    // The end closes every list.
    for number in 0..=turns.len() {
        let block = blocks.get(number).copied().unwrap_or_default();
        let marker = markers.get(number).copied().flatten();
        let depth = if let Block::ListItem { depth, .. } = block { depth } else { 0 };
        let since = |first: usize| Span::new(turns[first].start, turns[number - 1].end);
        let has_ended = |list: &mut OpenList| list.depth > depth || list.marker != marker;
        while let Some(OpenList { first, item, .. }) = open.pop_if(has_ended) {
            add(TextPart::Item, since(item));
            add(TextPart::List, since(first));
            if let Some(before) = first.checked_sub(1)
                && (blocks[before] == Block::Paragraph || !open.is_empty())
                && ends_with(document, turns[before], &[":"])
            {
                let lead_in = document.enclosing(Unit::Sentence, turns[before].end - 1);
                add(TextPart::LeadIn, lead_in);
                add(TextPart::IntroducedList, Span::new(lead_in.start, since(first).end));
            }
        }
        let Some(list) = open.last_mut().filter(|list| list.depth == depth) else {
            open.extend((depth > 0).then_some(OpenList {
                depth,
                marker,
                first: number,
                item: number,
            }));
            continue;
        };
        if block != blocks[list.item] || block == Block::FLAT_ITEM {
            add(TextPart::Item, since(list.item));
            list.item = number;
        }
    }
}
