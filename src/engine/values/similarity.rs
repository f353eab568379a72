//! How alike two places are.

use smallvec::SmallVec;

use super::items::Item;
use super::place::read_windows;
use crate::engine::scan::Scan;
use crate::limits::READ_TOKENS;
use crate::syntax::Measure;
use crate::syntax::VectorKind;
use crate::text::{Span, Vectors, mix};

const BLEU_ORDER: usize = 4;

pub type Vector = SmallVec<[f32; 128]>;

/// The mean vector of the place's words that have one.
pub fn mean_vector(scan: &Scan, span: Span, kind: VectorKind) -> Vector {
    if kind == VectorKind::InContext {
        return mean_in_context(scan, span);
    }
    let of_lemma = kind == VectorKind::Lemma;
    let (language, document) = (&scan.program.language, scan.document);
    let mut sum: Vector =
        smallvec::smallvec![0.0; language.vectors.get().map_or(0, Vectors::dimensions)];
    let words = read_windows(span)
        .into_iter()
        .flat_map(|window| document.tokens(window))
        .filter(|token| token.is_word());
    let mut count = 0.0_f32;
    for row in words.filter_map(|token| language.vector(document.word(token), of_lemma)) {
        for (total, byte) in sum.iter_mut().zip(row) {
            *total += Vectors::value(*byte);
        }
        count += 1.0;
    }
    for total in &mut sum {
        *total /= count.max(1.0);
    }
    sum
}

/// The encoder has a vector for marks too.
fn mean_in_context(scan: &Scan, span: Span) -> Vector {
    let Some(encoder) = scan.program.language.encoder.get() else { return Vector::new() };
    let mut mean: Vector = smallvec::smallvec![0.0; encoder.dimensions()];
    let share = 1.0 / span.len().clamp(1, READ_TOKENS) as f32;
    for token in read_windows(span).into_iter().flat_map(Span::indices) {
        for (sum, value) in mean.iter_mut().zip(scan.document.vector_in_context(&**encoder, token))
        {
            *sum += share * value;
        }
    }
    mean
}

pub fn cosine(one: &[f32], other: &[f32]) -> f32 {
    let dot = |one: &[f32], other: &[f32]| {
        one.iter().zip(other).map(|(one, other)| one * other).sum::<f32>()
    };
    ratio(dot(one, other), (dot(one, one) * dot(other, other)).sqrt())
}

fn ratio(part: f32, whole: f32) -> f32 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Each distinct n-gram's weight on the two sides.
fn ngram_weights(sides: [&[Item]; 2], order: usize) -> SmallVec<[(u64, [f32; 2]); 64]> {
    let mut all: SmallVec<[(u64, [f32; 2]); 64]> = SmallVec::new();
    for (side, items) in sides.into_iter().enumerate() {
        all.extend(items.windows(order).map(|gram| {
            let mut weights = [0.0; 2];
            weights[side] = gram[0].value;
            (gram.iter().fold(0, |key, item| mix(key, item.key)), weights)
        }));
    }
    all.sort_unstable_by_key(|(key, _)| *key);
    all.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        if same {
            kept.1 = [kept.1[0] + later.1[0], kept.1[1] + later.1[1]];
        }
        same
    });
    all
}

pub fn of_symbols(measure: Measure, sides: [&[Item]; 2]) -> f32 {
    let single = ngram_weights(sides, 1);
    let sum =
        |term: fn([f32; 2]) -> f32| single.iter().map(|(_, weights)| term(*weights)).sum::<f32>();
    let shared = |[one, other]: [f32; 2]| f32::from(one > 0.0 && other > 0.0);
    match measure {
        Measure::Overlap => sum(shared),
        Measure::Jaccard => ratio(sum(shared), single.len() as f32),
        Measure::Cosine => ratio(
            sum(|[one, other]| one * other),
            (sum(|[one, _]| one * one) * sum(|[_, other]| other * other)).sqrt(),
        ),
        Measure::Bleu if sum(shared) == 0.0 => 0.0,
        Measure::Bleu => bleu(sides),
    }
}

/// Of the second side against the first, with one added to the counts so that short units do not
/// score zero.
fn bleu(sides: [&[Item]; 2]) -> f32 {
    let log_precision = |order| {
        let matched: f32 =
            ngram_weights(sides, order).iter().map(|(_, [one, other])| one.min(*other)).sum();
        ((matched + 1.0) / (sides[1].windows(order).len() as f32 + 1.0)).ln()
    };
    let brevity = (1.0 - sides[0].len() as f32 / sides[1].len() as f32).min(0.0);
    (brevity + (1..=BLEU_ORDER).map(log_precision).sum::<f32>() / BLEU_ORDER as f32).exp()
}
