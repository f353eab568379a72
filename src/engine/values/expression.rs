//! Asks an expression whether it holds, for a number, or for its symbols.

use super::items::NO_SYMBOL;
use super::items::{Items, NOTHING};
use super::place::read_windows;
use super::sameness::{agree, are_same};
use super::similarity::Vector;
use super::similarity::{cosine, mean_vector, of_symbols};
use crate::engine::context::Context;
use crate::engine::focus::Spot;
use crate::engine::program::expression::{Attribute, Expr, Gives, Kind, Place, Symbols};
use crate::engine::program::matcher::Matcher;
use crate::engine::statistics::text_key;
use crate::syntax::{Check, Field, Gauge, Measure, Operator};
use crate::syntax::{Compared, Standing};
use crate::text::{SourceFormat, Span, Unit, key_of};

impl Expr {
    #[inline]
    pub fn holds(&self, context: &Context) -> bool {
        match &self.kind {
            Kind::Compare(inner, comparator, bound) => {
                inner.number(context).is_some_and(|value| comparator.holds(value, *bound))
            }
            Kind::Or(_) | Kind::And(_) | Kind::Not(_) => self.holds_by_parts(context),
            _ => self.number(context).is_some_and(|value| value != 0.0),
        }
    }

    fn holds_by_parts(&self, context: &Context) -> bool {
        match &self.kind {
            Kind::Or(options) => options.iter().any(|option| option.holds(context)),
            Kind::And(demands) => demands.iter().all(|demand| demand.holds(context)),
            Kind::Not(inner) => !inner.holds(context),
            _ => self.holds(context),
        }
    }

    /// `None` if the place is absent. A condition counts 1 or 0, and symbols count how many there
    /// are.
    #[inline(always)]
    pub fn number(&self, context: &Context) -> Option<f32> {
        match (context.recall, self.slot) {
            (Some(recall), Some(slot)) => recall.number(slot, || self.work_out_number(context)),
            _ => self.work_out_number(context),
        }
    }

    /// The commonest probes are kept apart from the rest, whose large frame would slow every call.
    #[inline]
    fn work_out_number(&self, context: &Context) -> Option<f32> {
        match &self.kind {
            Kind::Gauge(place, Gauge::NumberOf(Unit::Word)) => {
                Some(context.scan.document.word_count(place.locate(context)?.span) as f32)
            }
            Kind::Check(place, check, matcher) => {
                Some(f32::from(passes(place, *check, matcher, context)))
            }
            _ => self.work_out_any_number(context),
        }
    }

    #[inline(never)]
    fn work_out_any_number(&self, context: &Context) -> Option<f32> {
        let scan = context.scan;
        let own_words = || text_key(scan.document, context.focus.span());
        Some(match &self.kind {
            Kind::Count(place, matcher) => {
                matcher.with_spans(scan, place.locate(context)?.span, <[Span]>::len) as f32
            }
            Kind::Gauge(place, gauge) => measure(*gauge, place.locate(context)?, context)? as f32,
            Kind::Arithmetic(operator, operands) => {
                match (operator, operands[0].number(context)?, operands[1].number(context)?) {
                    (Operator::Minus, one, other) => one - other,
                    (Operator::Per, one, other) => (other != 0.0).then(|| one / other)?,
                }
            }
            Kind::Similarity(measure, symbols, places) => {
                let [one, other] =
                    [places[0].locate(context)?.span, places[1].locate(context)?.span];
                similarity(*measure, symbols, [one, other], context)
            }
            Kind::CorpusCount => context.statistics?.unit_count(own_words()) as f32,
            Kind::CorpusShare(statistic) => {
                context.statistics?.unit_share(own_words(), *statistic)?
            }
            Kind::ListCount => context.statistics?.list_count(own_words()) as f32,
            Kind::Or(_) | Kind::And(_) | Kind::Not(_) | Kind::Compare(..) => {
                f32::from(self.holds_by_parts(context))
            }
            Kind::Check(..) => self.work_out_number(context)?,
            Kind::Same(symbols, places) => f32::from(
                both(places, context)
                    .is_some_and(|spans| are_same(symbols.as_ref(), spans, context)),
            ),
            Kind::Agree(places, categories) => {
                f32::from(both(places, context).is_some_and(|spans| agree(scan, spans, categories)))
            }
            Kind::Symbols(
                place,
                Symbols { attribute: Attribute::Lexicon(selector, Field::Headword), .. },
            ) => f32::from(
                place
                    .locate(context)
                    .is_some_and(|spot| selector.entry_of(context, spot.span).is_some()),
            ),
            Kind::Symbols(..)
            | Kind::Band(_)
            | Kind::Cross(_)
            | Kind::Vector(..)
            | Kind::Scores(_) => {
                let mut items = Items::default();
                self.emit(context, &mut items);
                items.items.iter().filter(|item| item.key != NOTHING).count() as f32
            }
        })
    }

    /// The key of a condition, or of an expression that gives [`Gives::OneSymbol`]. `room` is left as it was.
    #[inline]
    pub fn symbol_key(&self, context: &Context, room: &mut Items) -> u64 {
        let Kind::Cross(factors) = &self.kind else { return self.factor_key(context, room) };
        let mut key = factors[0].factor_key(context, room);
        for factor in &factors[1..] {
            key = Items::crossed_key(key, factor.factor_key(context, room));
        }
        key
    }

    #[inline(always)]
    fn factor_key(&self, context: &Context, room: &mut Items) -> u64 {
        match &self.kind {
            Kind::Symbols(place, symbols) => match (context.recall, self.slot) {
                (Some(recall), Some(slot)) => {
                    recall.symbol(slot, || whole_key(place, symbols, context, room))
                }
                _ => whole_key(place, symbols, context, room),
            },
            Kind::Band(inner) => {
                inner.number(context).map_or(NOTHING, |value| band(value).to_bits().into())
            }
            Kind::Cross(_) => self.inner_cross_key(context, room),
            _ => self.holds(context).into(),
        }
    }

    #[inline(never)]
    fn inner_cross_key(&self, context: &Context, room: &mut Items) -> u64 {
        self.symbol_key(context, room)
    }

    /// Appends the feature's values.
    pub fn emit(&self, context: &Context, out: &mut Items) {
        if self.gives == Gives::OneSymbol && out.names.is_none() {
            let key = self.symbol_key(context, out);
            return out.symbol(key, String::new);
        }
        match &self.kind {
            Kind::Symbols(place, symbols) => {
                symbols.emit(context, place.locate(context).map(|spot| spot.span), out)
            }
            Kind::Band(inner) => match inner.number(context).map(band) {
                Some(band) => out.symbol(band.to_bits().into(), || band.to_string()),
                None => out.symbol(NOTHING, || NO_SYMBOL.into()),
            },
            Kind::Cross(factors) => cross(factors, context, out),
            Kind::Vector(..) => self.emit_vector(context, out),
            Kind::Scores(task) => {
                for (class, score) in context
                    .scores
                    .iter()
                    .filter(|scores| scores.task == task)
                    .flat_map(|scores| &scores.classes)
                {
                    out.number(key_of(class), *score, || (*class).to_owned());
                }
            }
            _ => out.number(0, self.number(context).unwrap_or(0.0), String::new),
        }
    }

    #[inline(never)]
    fn emit_vector(&self, context: &Context, out: &mut Items) {
        for (dimension, value) in (1..).zip(self.vector(context).unwrap_or_default()) {
            out.number(dimension, value, || format!("dimension {dimension}"));
        }
    }

    /// `None` if this is no plain vector, or its place is absent.
    pub fn vector(&self, context: &Context) -> Option<Vector> {
        let Kind::Vector(place, kind) = &self.kind else { return None };
        Some(mean_vector(context.scan, place.locate(context)?.span, *kind))
    }

    /// The names of the feature's symbols.
    pub fn symbol_names(&self, context: &Context) -> Vec<String> {
        let mut items = Items::with_names();
        self.emit(context, &mut items);
        let named = items.names.into_iter().flatten().zip(items.items);
        named.filter(|(_, item)| item.key != NOTHING).map(|(name, _)| name.text).collect()
    }
}

/// The whole of a place is always one symbol.
#[inline(never)]
fn whole_key(place: &Place, symbols: &Symbols, context: &Context, room: &mut Items) -> u64 {
    symbols.emit(context, place.locate(context).map(|spot| spot.span), room);
    room.items.pop().map_or(NOTHING, |item| item.key)
}

#[inline(never)]
fn passes(place: &Place, check: Check, matcher: &Matcher, context: &Context) -> bool {
    place.locate_for(check, context).is_some_and(|span| matcher.passes(context.scan, check, span))
}

#[inline(never)]
fn similarity(
    measure: Measure,
    compared: &Compared<Symbols>,
    [one, other]: [Span; 2],
    context: &Context,
) -> f32 {
    let symbols = match compared {
        Compared::Symbols(symbols) => symbols,
        Compared::Vectors(kind) => {
            let [one, other] = [one, other].map(|span| mean_vector(context.scan, span, *kind));
            return cosine(&one, &other);
        }
    };
    let mut items = Items { items: Vec::with_capacity(64), names: None };
    symbols.emit(context, Some(one), &mut items);
    let first = items.items.len();
    symbols.emit(context, Some(other), &mut items);
    of_symbols(measure, items.items.split_at(first).into())
}

/// Two places, if neither is absent or empty.
fn both(places: &[Place; 2], context: &Context) -> Option<[Span; 2]> {
    let spans = [places[0].locate(context)?.span, places[1].locate(context)?.span];
    (!spans[0].is_empty() && !spans[1].is_empty()).then_some(spans)
}

/// The lower end of the band that holds a number: fifths below 1, whole numbers to 4, then two
/// bands a doubling.
fn band(value: f32) -> f32 {
    let size = value.abs();
    let lower = if size < 1.0 {
        (size * 5.0).floor() / 5.0
    } else if size < 4.0 {
        size.floor()
    } else {
        // Keeps the exponent and the first bit after it.
        f32::from_bits(size.to_bits() & 0xffc0_0000)
    };
    if value < 0.0 && lower > 0.0 { -lower } else { lower }
}

/// Each symbol of each factor with each of the others'. A condition gives `yes` or `no`.
fn cross(factors: &[Expr], context: &Context, out: &mut Items) {
    let from = out.items.len();
    for (index, factor) in factors.iter().enumerate() {
        let middle = out.items.len();
        if factor.is_condition() {
            let holds = factor.holds(context);
            out.symbol(holds.into(), || if holds { "yes" } else { "no" }.into());
        } else {
            factor.emit(context, out);
        }
        if index > 0 {
            out.cross(from, middle);
        }
        if out.items.len() == from {
            return;
        }
    }
}

fn measure(gauge: Gauge, spot: Spot, context: &Context) -> Option<u32> {
    let (document, span, own) = (context.scan.document, spot.span, context.focus.span());
    let count = |unit, span: Span| match unit {
        Unit::Word => document.word_count(span),
        _ if span.is_empty() => 0,
        _ => document.index_of(unit, span.end - 1) - document.index_of(unit, span.start) + 1,
    };
    let letters = || {
        let words = read_windows(span)
            .into_iter()
            .flat_map(|window| document.tokens(window))
            .filter(|token| token.is_word());
        words.flat_map(|token| document.word(token).clean.chars())
    };
    // A long place is read only at its ends, so its letters are scaled up to the whole.
    let scaled = |letters: usize| {
        (letters as u64 * u64::from(span.len())
            / read_windows(span).iter().map(|read| u64::from(read.len())).sum::<u64>().max(1))
            as u32
    };
    Some(match gauge {
        Gauge::Exists => u32::from(!span.is_empty()),
        Gauge::InNarration => {
            u32::from(!span.is_empty() && document.voice(span.start).is_narrated())
        }
        Gauge::InSubtitles => u32::from(matches!(
            document.speech.format,
            SourceFormat::Srt | SourceFormat::WebVtt | SourceFormat::Ass
        )),
        Gauge::Part(..) if span.is_empty() => 0,
        Gauge::Part(standing, kind) => u32::from(match standing {
            Standing::In => document.parts_at(kind, span.start).any(|part| span.end <= part.end),
            Standing::Opens => {
                document.parts_at(kind, span.start).any(|part| span.start == part.start)
            }
            Standing::Cuts => document.cuts(span, kind, &context.scan.units),
        }),
        Gauge::NumberOf(unit) => count(unit, span),
        Gauge::DiscourseUnits => context.scan.units.count_starting_in(span) as u32,
        Gauge::Letters => scaled(letters().count()),
        Gauge::Capitals => scaled(letters().filter(|letter| letter.is_uppercase()).count()),
        Gauge::Distance => {
            1 + span.start.saturating_sub(own.end).max(own.start.saturating_sub(span.end))
        }
        Gauge::Position { .. } if span.is_empty() => return None,
        Gauge::Position { within, from_end } => {
            let beyond = if from_end {
                Span::new(span.end, document.enclosing(within, span.end - 1).end)
            } else {
                Span::new(document.enclosing(within, span.start).start, span.start)
            };
            1 + count(spot.unit.filter(|unit| *unit != Unit::Token).unwrap_or(Unit::Word), beyond)
        }
    })
}
