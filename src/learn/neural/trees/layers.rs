//! The network's layers, and the forward pass through them.

use std::ops::Range;

use rand::{Rng, RngCore};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::UnitLayout;
use super::pair::{BANDS, PairLayer, band, break_between};
use crate::learn::blob::Blob;
use crate::learn::neural::affine::{Affine, add_scaled};
use crate::learn::neural::body::MAX_WIDTH;
use crate::learn::neural::lstm::{Lstm, LstmCache};

/// A unit's length in bands, and the break before it.
const UNIT_FACTS: usize = BANDS + 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Sizes {
    /// The mean of each dimension of the vectors, and what it is then multiplied by.
    pub centres: Blob<f32>,
    pub factors: Blob<f32>,
    pub feature: usize,
    pub input: usize,
    /// Of one direction.
    pub token: usize,
    /// Of both directions. It is even.
    pub unit: usize,
    pub split: usize,
    pub relation: usize,
    pub classes: usize,
}

/// Where each layer's parameters lie. The output for the classes is the last, so another number of
/// classes moves nothing else.
pub struct Layers {
    pub from_vectors: Affine,
    pub from_features: Affine,
    pub over_tokens: BothWays,
    pub boundary_hidden: Affine,
    pub boundary_output: Affine,
    pub into_unit: Affine,
    pub over_units: BothWays,
    pub split: PairLayer,
    pub relation: PairLayer,
    pub parameters: usize,
}

impl Sizes {
    pub fn are_sound(&self) -> bool {
        let widths = [self.feature, self.input, self.token, self.unit, self.split, self.relation];
        widths.iter().all(|width| (2..=MAX_WIDTH).contains(width))
            && self.unit.is_multiple_of(2)
            && self.centres.len() == self.factors.len()
    }

    pub fn layers(&self) -> Layers {
        let end = &mut 0;
        Layers {
            from_vectors: Affine::allocate(end, self.centres.len(), self.input),
            from_features: Affine::allocate(end, self.feature, self.input),
            over_tokens: BothWays::allocate(end, self.input, self.token),
            boundary_hidden: Affine::allocate(end, 2 * self.token, self.token / 2),
            boundary_output: Affine::allocate(end, self.token / 2, 1),
            into_unit: Affine::allocate(end, 6 * self.token + UNIT_FACTS, self.unit),
            over_units: BothWays::allocate(end, self.unit, self.unit / 2),
            split: PairLayer::allocate(end, self.unit, self.split, 1),
            relation: PairLayer::allocate(end, self.unit, self.relation, self.classes),
            parameters: *end,
        }
    }

    pub fn standardised(&self, levels: &[i16]) -> Vec<f32> {
        let mut vectors = Vec::with_capacity(levels.len());
        for row in levels.chunks(self.centres.len().max(1)) {
            let terms = row.iter().zip(self.centres.iter().zip(self.factors.iter()));
            vectors.extend(
                terms.map(|(level, (centre, factor))| (f32::from(*level) - centre) * factor),
            );
        }
        vectors
    }
}

/// What the forward pass leaves for each token.
pub struct TokenPass {
    pub inputs: Vec<f32>,
    pub caches: [LstmCache; 2],
    pub states: Vec<f32>,
    pub boundary_hidden: Vec<f32>,
    pub boundary_logits: Vec<f32>,
}

/// What it leaves for each unit.
pub struct UnitPass {
    pub inputs: Vec<f32>,
    pub caches: [LstmCache; 2],
    pub states: Vec<f32>,
}

impl Layers {
    pub fn initial_parameters(&self, random: &mut impl Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.parameters];
        let dense = [
            self.from_vectors,
            self.from_features,
            self.boundary_hidden,
            self.boundary_output,
            self.into_unit,
        ];
        for affine in dense {
            affine.initialise(&mut parameters, random);
        }
        for lstm in self.over_tokens.0.iter().chain(&self.over_units.0) {
            lstm.initialise(&mut parameters, random);
        }
        self.split.initialise(&mut parameters, random);
        self.relation.initialise(&mut parameters, random);
        parameters
    }

    /// `features` has the sum of each token's embeddings.
    pub fn read_tokens(
        &self,
        parameters: &[f32],
        [vectors, features]: [&[f32]; 2],
        sequences: &[Range<usize>],
        dropout: &mut Dropout,
    ) -> TokenPass {
        let (mut inputs, mut more) = (Vec::new(), Vec::new());
        self.from_features.forward(parameters, features, &mut inputs);
        if !vectors.is_empty() {
            self.from_vectors.forward(parameters, vectors, &mut more);
            add_scaled(&mut inputs, 1.0, &more);
        }
        relu(&mut inputs);
        dropout.apply(&mut inputs);
        let (mut states, caches) = self.over_tokens.forward(parameters, &inputs, sequences);
        dropout.apply(&mut states);
        let (mut boundary_hidden, mut boundary_logits) = (Vec::new(), Vec::new());
        self.boundary_hidden.forward(parameters, &states, &mut boundary_hidden);
        relu(&mut boundary_hidden);
        self.boundary_output.forward(parameters, &boundary_hidden, &mut boundary_logits);
        TokenPass { inputs, caches, states, boundary_hidden, boundary_logits }
    }

    /// Appends what the network knows of a unit, from the states of its own tokens.
    pub fn pool(&self, states: &[f32], units: &[UnitLayout], number: usize, pooled: &mut Vec<f32>) {
        let (width, tokens) = (self.boundary_hidden.inputs, units[number].tokens.len());
        let start = pooled.len();
        pooled.resize(start + self.into_unit.inputs, 0.0);
        let own = &mut pooled[start..];
        for state in states.chunks(width) {
            add_scaled(own, 1.0 / tokens as f32, state);
        }
        own[width..2 * width].copy_from_slice(&states[..width]);
        own[2 * width..3 * width].copy_from_slice(&states[states.len() - width..]);
        own[3 * width + band(tokens.div_ceil(2))] = 1.0;
        let before = number
            .checked_sub(1)
            .map_or(2, |previous| break_between(&units[previous], &units[number]));
        own[3 * width + BANDS + before] = 1.0;
    }

    pub fn read_units(
        &self,
        parameters: &[f32],
        pooled: &[f32],
        dropout: &mut Dropout,
    ) -> UnitPass {
        let mut inputs = Vec::new();
        self.into_unit.forward(parameters, pooled, &mut inputs);
        relu(&mut inputs);
        dropout.apply(&mut inputs);
        let all = 0..pooled.len() / self.into_unit.inputs;
        let (mut states, caches) = self.over_units.forward(parameters, &inputs, &[all]);
        add_scaled(&mut states, 1.0, &inputs);
        dropout.apply(&mut states);
        UnitPass { inputs, caches, states }
    }
}

/// A bidirectional LSTM.
pub struct BothWays([Lstm; 2]);

impl BothWays {
    fn allocate(end: &mut usize, inputs: usize, width: usize) -> Self {
        Self([false, true].map(|runs_backwards| Lstm::allocate(end, inputs, width, runs_backwards)))
    }

    /// Each row's two states, side by side.
    fn forward(
        &self,
        parameters: &[f32],
        inputs: &[f32],
        sequences: &[Range<usize>],
    ) -> (Vec<f32>, [LstmCache; 2]) {
        let caches = self.0.map(|lstm| {
            let mut cache = LstmCache::default();
            lstm.forward(parameters, inputs, sequences, &mut cache);
            cache
        });
        let width = self.0[0].width();
        let mut states = Vec::with_capacity(2 * caches[0].hidden.len());
        for (forwards, backwards) in
            caches[0].hidden.chunks(width).zip(caches[1].hidden.chunks(width))
        {
            states.extend_from_slice(forwards);
            states.extend_from_slice(backwards);
        }
        (states, caches)
    }

    /// Adds to the gradient of the parameters, and returns that of the inputs.
    pub fn backward(
        &self,
        parameters: &[f32],
        (inputs, caches): (&[f32], &[LstmCache; 2]),
        sequences: &[Range<usize>],
        d_states: &[f32],
        gradient: &mut [f32],
    ) -> Vec<f32> {
        let mut d_inputs = vec![0.0; inputs.len()];
        for (direction, lstm) in self.0.iter().enumerate() {
            let own: Vec<&[f32]> =
                d_states.chunks(lstm.width()).skip(direction).step_by(2).collect();
            let d_gates =
                lstm.backward(parameters, sequences, &caches[direction], own.concat(), gradient);
            lstm.input_map().backward(parameters, inputs, &d_gates, gradient, &mut d_inputs);
        }
        d_inputs
    }
}

#[inline(always)]
pub fn relu(values: &mut [f32]) {
    for value in values {
        *value = value.max(0.0);
    }
}

/// Inverted dropout. It keeps no mask, since a value that is dropped is known by being 0.
pub struct Dropout {
    /// Of 256.
    dropped: u8,
    random: Pcg64Mcg,
}

impl Dropout {
    pub fn new(share: f64, random: Pcg64Mcg) -> Self {
        Self { dropped: (share * 256.0) as u8, random }
    }

    pub fn none() -> Self {
        Self::new(0.0, Pcg64Mcg::new(0))
    }

    fn factor(&self) -> f32 {
        256.0 / (256.0 - f32::from(self.dropped))
    }

    pub fn apply(&mut self, values: &mut [f32]) {
        if self.dropped == 0 {
            return;
        }
        let (mut draws, factor) = (vec![0; values.len()], self.factor());
        self.random.fill_bytes(&mut draws);
        for (value, draw) in values.iter_mut().zip(draws) {
            *value = if draw < self.dropped { 0.0 } else { *value * factor };
        }
    }

    /// Takes a gradient back through dropout, and through a ReLU just before it.
    pub fn backward(&self, gradient: &mut [f32], values: &[f32]) {
        let factor = self.factor();
        for (derivative, value) in gradient.iter_mut().zip(values) {
            *derivative = if *value == 0.0 { 0.0 } else { *derivative * factor };
        }
    }
}

/// A count or a length may be large, and enters by its logarithm.
#[inline(always)]
pub fn tamed(value: f32) -> f32 {
    if value.abs() <= 1.0 { value } else { value.signum() * (1.0 + value.abs().ln()) }
}
