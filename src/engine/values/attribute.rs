//! What can be read off the tokens of a place, as a sequence of symbols.

use super::items::Items;
use super::place::read_windows;
use crate::engine::context::Context;
use crate::engine::program::expression::Attribute;
use crate::engine::program::lexicon::LexiconEntry;
use crate::engine::scan::Scan;
use crate::syntax::Field;
use crate::text::{Span, Tags, Token, Traits, bit_positions, key_of, mix};

const NUMBER: u64 = key_of("<number>");

const SMILEY: u64 = key_of("<smiley>");

impl Attribute {
    /// Appends the place's symbols, in text order.
    #[inline]
    pub fn read(&self, context: &Context, span: Span, out: &mut Items) {
        let scan = context.scan;
        if let Self::Lexicon(selector, field) = self
            && (*field == Field::Headword || selector.entry_in_focus(context, span).is_some())
        {
            if let Some(entry) = selector.entry_of(context, span) {
                read_field(&scan.program.lexicons[selector.lexicon].entries[entry], *field, 0, out);
            }
            return;
        }
        for window in read_windows(span).into_iter().filter(|window| !window.is_empty()) {
            match self {
                Self::Lexicon(selector, field) => {
                    selector.parts_in(scan, window).for_each(|part| {
                        read_field(
                            &scan.program.lexicons[selector.lexicon].entries[part.entry as usize],
                            *field,
                            part.index,
                            out,
                        );
                    })
                }
                _ => window
                    .indices()
                    .for_each(|index| self.read_token(scan, index, index == span.start, out)),
            }
        }
    }

    #[inline]
    fn read_token(&self, scan: &Scan, index: u32, is_first: bool, out: &mut Items) {
        let token = scan.document.token(index);
        let normal = || &*scan.document.word(token).normal;
        let best = || scan.readings(token).first();
        match self {
            Self::Label => scan
                .tag_key(index)
                .into_iter()
                .for_each(|key| out.symbol(key, || scan.tag_name(index))),
            Self::Form | Self::Mark | Self::Shape | Self::Tags(_) | Self::Possible(_)
                if !token.is_word() =>
            {
                if token.traits.has(Traits::SMILEY) {
                    out.symbol(SMILEY, || "<smiley>".into())
                } else {
                    out.symbol(token.key, || normal().into())
                }
            }
            _ if !token.is_word() => {}
            Self::Mark | Self::Lexicon(..) => {}
            Self::Form | Self::Shape | Self::Tags(_) | Self::Possible(_)
                if token.traits.has(Traits::NUMBER) =>
            {
                out.symbol(NUMBER, || "<number>".into())
            }
            Self::Word | Self::Form => out.symbol(token.key, || normal().into()),
            Self::Lemma => best()
                .into_iter()
                .for_each(|best| out.symbol(best.lemma_key, || best.lemma.to_string())),
            Self::Letter => (!is_first)
                .then_some(' ')
                .into_iter()
                .chain(normal().chars())
                .for_each(|letter| out.symbol(letter.into(), || letter.into())),
            Self::Shape => out.text(shape(scan, token)),
            Self::Prefix(length) => out.text(
                &normal()[..normal()
                    .char_indices()
                    .nth(*length as usize)
                    .map_or(normal().len(), |(at, _)| at)],
            ),
            Self::Suffix(length) => out.text(
                &normal()[normal()
                    .char_indices()
                    .rev()
                    .take(*length as usize)
                    .last()
                    .map_or(0, |(at, _)| at)..],
            ),
            Self::Tags(among) => read_tags(scan, best().map_or(0, |best| best.tags) & among, out),
            Self::Possible(among) => read_tags(
                scan,
                scan.readings(token).iter().fold(0, |all, reading| all | reading.tags) & among,
                out,
            ),
            Self::Grammeme => bit_positions(best().map_or(0, |best| best.tags))
                .for_each(|bit| read_tags(scan, 1 << bit, out)),
        }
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

fn read_field(entry: &LexiconEntry, field: Field, part: u32, out: &mut Items) {
    let labels = match field {
        Field::Entry | Field::Headword => std::slice::from_ref(&entry.headword),
        Field::Signal | Field::Sense => &entry.signals[..entry.signals.len().min(1)],
        Field::Signals => &entry.signals,
        Field::Side => entry.side.as_slice(),
        Field::Class => entry.class.as_slice(),
        Field::Rank => entry.rank.as_slice(),
    };
    let side = entry.side.as_ref().filter(|_| field == Field::Sense);
    let part = if matches!(field, Field::Entry | Field::Sense) { part } else { 0 };
    for label in labels {
        let key = side
            .map(|side| side.key)
            .into_iter()
            .chain((part > 0).then_some(part.into()))
            .fold(label.key, mix);
        out.symbol(key, || {
            let side = side.map(|side| format!(" in the {}", side.text)).unwrap_or_default();
            format!("{}{side}{}", label.text, if part > 0 { " (later part)" } else { "" })
        });
    }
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
