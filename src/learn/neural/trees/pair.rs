//! A layer that scores two neighbouring spans of units.
//!
//! Its hidden state is a sum over the four edge units, the two sides' means and some facts of size.
//! Each unit is projected once and the means come from running sums, so a split costs the same
//! however long its sides are.

use rand::Rng;

use super::layers::{Dropout, relu};
use super::{Split, UnitLayout};
use crate::learn::neural::affine::{Affine, add_scaled};
use crate::learn::simd::vectorised;

/// A unit's projection has a part for each of the four edges, and then for each side's mean.
const PARTS: usize = 6;
const MEANS: usize = 4;
pub const BANDS: usize = 8;
/// Eight sizes in bands, the breaks at the three ends, and the seam against the sides' own breaks.
const FACTS: usize = 8 * BANDS + 2 * 4 * 3 * 4;

#[derive(Clone, Copy)]
pub struct PairLayer {
    projection: Affine,
    /// A line for each fact.
    facts: Affine,
    pub output: Affine,
}

pub fn band(size: usize) -> usize {
    [1, 2, 3, 4, 6, 10, 20].partition_point(|most| *most < size)
}

/// The widest break between the starts of two units: none, a sentence's or a paragraph's.
pub fn break_between(one: &UnitLayout, other: &UnitLayout) -> usize {
    usize::from(one.sentence != other.sentence) + usize::from(one.paragraph != other.paragraph)
}

/// The lines of [`PairLayer::facts`] that hold of a split.
fn facts(units: &[UnitLayout], Split { first, split, last }: Split) -> [usize; 10] {
    let mut facts = [0; 10];
    let mut inner_breaks = 0;
    for (side, (from, to)) in [(first, split), (split + 1, last)].into_iter().enumerate() {
        let (one, other) = (&units[from], &units[to]);
        let sizes = [
            to + 1 - from,
            (other.sentence + 1 - one.sentence) as usize,
            (other.paragraph + 1 - one.paragraph) as usize,
            (other.tokens.end - one.tokens.start).div_ceil(3),
        ];
        for (fact, size) in (4 * side..).zip(sizes) {
            facts[fact] = fact * BANDS + band(size);
        }
        inner_breaks = 4 * inner_breaks + if from == to { 3 } else { break_between(one, other) };
    }
    let before = |unit: usize| match (unit.checked_sub(1), units.get(unit)) {
        (Some(previous), Some(own)) => break_between(&units[previous], own),
        _ => 3,
    };
    let seam = before(split + 1);
    facts[8] = 8 * BANDS + 16 * seam + 4 * before(first) + before(last + 1);
    facts[9] = 8 * BANDS + 48 + 16 * seam + inner_breaks;
    facts
}

/// The unit, the part and the factor of each term of a split's hidden state.
fn terms(Split { first, split, last }: Split) -> [(usize, usize, f32); 8] {
    let (left, right) = (1.0 / (split + 1 - first) as f32, 1.0 / (last - split) as f32);
    let before_left = if first == 0 { (0, MEANS, 0.0) } else { (first - 1, MEANS, -left) };
    [
        (first, 0, 1.0),
        (split, 1, 1.0),
        (split + 1, 2, 1.0),
        (last, 3, 1.0),
        (split, MEANS, left),
        before_left,
        (last, MEANS + 1, right),
        (split, MEANS + 1, -right),
    ]
}

impl PairLayer {
    pub fn allocate(end: &mut usize, inputs: usize, width: usize, outputs: usize) -> Self {
        Self {
            projection: Affine::allocate(end, inputs, PARTS * width),
            facts: Affine::allocate(end, FACTS, width),
            output: Affine::allocate(end, width, outputs),
        }
    }

    pub fn initialise(&self, parameters: &mut [f32], random: &mut impl Rng) {
        for affine in [self.projection, self.facts, self.output] {
            affine.initialise(parameters, random);
        }
    }

    /// Each unit's projection. The parts for the means are sums over the units so far.
    pub fn project(&self, parameters: &[f32], states: &[f32]) -> Vec<f32> {
        let (mut projected, row) = (Vec::new(), self.projection.outputs);
        self.projection.forward(parameters, states, &mut projected);
        let means = MEANS * self.facts.outputs;
        for start in (row..projected.len()).step_by(row) {
            let (before, own) = projected.split_at_mut(start);
            add_scaled(&mut own[means..row], 1.0, &before[start - row + means..]);
        }
        projected
    }

    /// A row for each split, after the activation.
    pub fn hidden(
        &self,
        parameters: &[f32],
        projected: &[f32],
        units: &[UnitLayout],
        splits: &[Split],
    ) -> Vec<f32> {
        let (width, table) = (self.facts.outputs, &parameters[self.facts.weights()]);
        let mut hidden = vec![0.0; splits.len() * width];
        vectorised(
            #[inline(always)]
            || {
                for (sums, split) in hidden.chunks_mut(width).zip(splits) {
                    for (unit, part, factor) in terms(*split) {
                        add_scaled(
                            sums,
                            factor,
                            &projected[(unit * PARTS + part) * width..][..width],
                        );
                    }
                    for fact in facts(units, *split) {
                        add_scaled(sums, 1.0, &table[fact * width..][..width]);
                    }
                }
                relu(&mut hidden);
            },
        );
        hidden
    }

    /// Runs the layer on these splits, and back again. `to_gradient` turns the outputs into their
    /// gradient. Adds to the gradients of the parameters and of the units' states.
    pub fn learn(
        &self,
        step: PairStep,
        splits: &[Split],
        dropout: &mut Dropout,
        to_gradient: impl FnOnce(&mut [f32]),
    ) {
        let PairStep { parameters, gradient, units, states, d_states } = step;
        if splits.is_empty() {
            return;
        }
        let (width, projected) = (self.facts.outputs, self.project(parameters, states));
        let mut hidden = self.hidden(parameters, &projected, units, splits);
        dropout.apply(&mut hidden);
        let mut outputs = Vec::new();
        self.output.forward(parameters, &hidden, &mut outputs);
        to_gradient(&mut outputs);

        let mut d_hidden = vec![0.0; hidden.len()];
        self.output.backward(parameters, &hidden, &outputs, gradient, &mut d_hidden);
        dropout.backward(&mut d_hidden, &hidden);
        let mut d_projected = vec![0.0; projected.len()];
        let d_table = &mut gradient[self.facts.weights()];
        for (d_sums, split) in d_hidden.chunks(width).zip(splits) {
            for (unit, part, factor) in terms(*split) {
                add_scaled(
                    &mut d_projected[(unit * PARTS + part) * width..][..width],
                    factor,
                    d_sums,
                );
            }
            for fact in facts(units, *split) {
                add_scaled(&mut d_table[fact * width..][..width], 1.0, d_sums);
            }
        }
        // A unit is in the running sums of all the units after it.
        let (row, means) = (PARTS * width, MEANS * width);
        for start in (row..d_projected.len()).step_by(row).rev() {
            let (before, own) = d_projected.split_at_mut(start);
            add_scaled(&mut before[start - row + means..], 1.0, &own[means..row]);
        }
        self.projection.backward(parameters, states, &d_projected, gradient, d_states);
    }
}

pub struct PairStep<'a> {
    pub parameters: &'a [f32],
    pub gradient: &'a mut [f32],
    pub units: &'a [UnitLayout],
    pub states: &'a [f32],
    pub d_states: &'a mut [f32],
}
