//! What can be read off the tokens of a place, as a sequence of symbols.

use super::items::Items;
use super::place::read_windows;
use crate::engine::context::Context;
use crate::engine::program::expression::Attribute;
use crate::engine::program::selector::{EntryId, Selector};
use crate::engine::scan::Scan;
use crate::syntax::Field;
use crate::text::{Span, Tags, Token, Traits, bit_positions, key_of, mix};

const NUMBER: u64 = key_of("<number>");
const SMILEY: u64 = key_of("<smiley>");

impl Attribute {
    /// Appends the place's symbols, in text order.
    #[inline]
    pub fn read(&self, context: &Context, span: Span, out: &mut Items) {
        if let Self::Lexicon(selector, field) = self {
            return read_entries(context, selector, *field, span, out);
        }
        if span.len() == 1 {
            return self.read_token(context.scan, span.start, true, out);
        }
        for window in read_windows(span) {
            for index in window.indices() {
                self.read_token(context.scan, index, index == span.start, out);
            }
        }
    }

    #[inline]
    fn read_token(&self, scan: &Scan, index: u32, is_first: bool, out: &mut Items) {
        let token = scan.document.token(index);
        let is_class = matches!(self, Self::Form | Self::Shape | Self::Tags(_) | Self::Possible(_));
        if let Self::Label = self {
            if let Some(key) = scan.tag_key(index) {
                out.symbol(key, || scan.tag_name(index));
            }
        } else if !token.is_word() {
            if is_class || matches!(self, Self::Mark) {
                read_mark(scan, token, out);
            }
        } else if is_class && token.traits.has(Traits::NUMBER) {
            out.symbol(NUMBER, || "<number>".into());
        } else {
            self.read_word(scan, token, is_first, out);
        }
    }

    #[inline(always)]
    fn read_word(&self, scan: &Scan, token: &Token, is_first: bool, out: &mut Items) {
        let normal = || &*scan.document.word(token).normal;
        let best_tags = || scan.readings(token).first().map_or(0, |best| best.tags);
        match self {
            Self::Mark | Self::Label | Self::Lexicon(..) => {}
            Self::Word | Self::Form => out.symbol(token.key, || normal().into()),
            Self::Lemma => {
                if let Some(best) = scan.readings(token).first() {
                    out.symbol(best.lemma_key, || best.lemma.to_string());
                }
            }
            Self::Letter => {
                if !is_first {
                    out.symbol(' '.into(), || " ".into());
                }
                for letter in normal().chars() {
                    out.symbol(letter.into(), || letter.into());
                }
            }
            Self::Shape => out.text(shape(scan, token)),
            Self::Prefix(length) => {
                let end = normal().char_indices().nth(*length as usize);
                out.text(&normal()[..end.map_or(normal().len(), |(at, _)| at)]);
            }
            Self::Suffix(length) => {
                let start = normal().char_indices().rev().take(*length as usize).last();
                out.text(&normal()[start.map_or(0, |(at, _)| at)..]);
            }
            Self::Tags(among) => read_tags(scan, best_tags() & among, out),
            Self::Possible(among) => {
                let possible =
                    scan.readings(token).iter().fold(0, |all, reading| all | reading.tags);
                read_tags(scan, possible & among, out);
            }
            Self::Grammeme => {
                for bit in bit_positions(best_tags()) {
                    read_tags(scan, 1 << bit, out);
                }
            }
        }
    }
}

#[inline]
fn read_mark(scan: &Scan, token: &Token, out: &mut Items) {
    if token.traits.has(Traits::SMILEY) {
        out.symbol(SMILEY, || "<smiley>".into());
    } else {
        out.symbol(token.key, || scan.document.word(token).normal.to_string());
    }
}

/// A headword is that of the place as a whole, and so is any field of the phrase being labelled.
/// Otherwise each match in the place is read.
#[inline]
fn read_entries(context: &Context, selector: &Selector, field: Field, span: Span, out: &mut Items) {
    let scan = context.scan;
    if field == Field::Headword || selector.entry_in_focus(context, span).is_some() {
        if let Some(entry) = selector.entry_of(context, span) {
            read_field(scan, (selector.lexicon, entry), field, 0, out);
        }
        return;
    }
    for window in read_windows(span) {
        for part in selector.parts_in(scan, window) {
            read_field(scan, (selector.lexicon, part.entry as usize), field, part.index, out);
        }
    }
}

/// `part` says which piece of a paired entry was met.
fn read_field(scan: &Scan, id: EntryId, field: Field, part: u32, out: &mut Items) {
    let entry = scan.program.entry(id);
    let labels = match field {
        Field::Entry | Field::Headword => std::slice::from_ref(&entry.headword),
        Field::Signal | Field::Sense => &entry.signals[..entry.signals.len().min(1)],
        Field::Signals => &entry.signals,
        Field::Side => entry.side.as_slice(),
        Field::Class => entry.class.as_slice(),
        Field::Rank => entry.rank.as_slice(),
    };
    let side = if field == Field::Sense { entry.side.as_ref() } else { None };
    let is_later_part = part > 0 && matches!(field, Field::Entry | Field::Sense);
    for label in labels {
        let mut key = label.key;
        if let Some(side) = side {
            key = mix(key, side.key);
        }
        if is_later_part {
            key = mix(key, part.into());
        }
        out.symbol(key, || {
            let side = side.map(|side| format!(" in the {}", side.text)).unwrap_or_default();
            format!("{}{side}{}", label.text, if is_later_part { " (later part)" } else { "" })
        });
        out.credit(id, matches!(field, Field::Entry | Field::Headword));
    }
}

/// Keyed by the tags' names, so that declaring one more tag changes no trained model.
#[inline]
fn read_tags(scan: &Scan, tags: Tags, out: &mut Items) {
    let key = bit_positions(tags).fold(1, |all, bit| all ^ scan.program.tag_keys[bit]);
    out.symbol(key, || {
        if tags == 0 { "–".into() } else { scan.program.language.tags.describe(tags) }
    });
}

fn shape(scan: &Scan, token: &Token) -> &'static str {
    let clean = &scan.document.word(token).clean;
    let second_is_capital = || clean.chars().nth(1).is_some_and(char::is_uppercase);
    match (token.traits.has(Traits::CAPITALISED), clean.is_ascii()) {
        _ if token.traits.has(Traits::ABBREVIATION) => "abbreviation",
        _ if token.traits.has(Traits::CLITIC) => "clitic",
        (true, true) if second_is_capital() => "CAPITALS, ASCII",
        (true, false) if second_is_capital() => "CAPITALS",
        (true, true) => "Capitalised, ASCII",
        (true, false) => "Capitalised",
        (false, true) => "lower, ASCII",
        (false, false) => "lower",
    }
}
