//! One document's pass through the network and back.

use std::ops::Range;

use super::layers::{Dropout, Layers};
use super::pair::PairStep;
use super::{Split, UnitLayout};
use crate::learn::link::{sigmoid, softmax};
use crate::learn::neural::affine::add_scaled;

/// Smaller errors are taken as 0: they teach nothing, and would turn into slow subnormal numbers.
const LEAST_ERROR: f32 = 1e-7;

/// The answers whose loss is summed.
#[derive(Default)]
pub struct Targets {
    /// A token, and whether a unit starts there.
    pub boundaries: Vec<(usize, bool)>,
    pub splits: Vec<Split>,
    pub classes: Vec<(Split, usize)>,
    /// Whether the loss is the log-odds against an answer. Unlike the cross-entropy, it has a gradient
    /// even where the network is sure.
    pub by_odds: bool,
}

impl Targets {
    /// Turns the logits of some alternatives into their gradient.
    fn to_gradient(&self, logits: &mut [f32], right: usize) {
        if self.by_odds {
            logits[right] = f32::MIN;
        }
        softmax(logits);
        logits[right] -= 1.0;
        for error in logits {
            *error = if error.abs() < LEAST_ERROR { 0.0 } else { *error };
        }
    }
}

pub struct Pass<'a> {
    pub layers: &'a Layers,
    pub parameters: &'a [f32],
    pub vectors: &'a [f32],
    /// The sum of each token's embeddings.
    pub features: &'a [f32],
    pub sequences: &'a [Range<usize>],
    pub units: &'a [UnitLayout],
    pub targets: &'a Targets,
}

/// For each token.
pub struct InputGradient {
    pub d_features: Vec<f32>,
    /// Of the first layer's sums, which the vectors add to.
    pub d_sums: Vec<f32>,
}

impl Pass<'_> {
    /// Adds to the gradient of the parameters.
    pub fn run(&self, dropout: &mut Dropout, gradient: &mut [f32]) -> InputGradient {
        let Self { layers, parameters, sequences, .. } = *self;
        let tokens =
            layers.read_tokens(parameters, [self.vectors, self.features], sequences, dropout);
        let mut d_states = vec![0.0; tokens.states.len()];

        let mut d_logits = vec![0.0; tokens.boundary_logits.len()];
        for (token, starts_unit) in &self.targets.boundaries {
            let error = match self.targets.by_odds {
                true => f32::from(!starts_unit) - f32::from(*starts_unit),
                false => sigmoid(tokens.boundary_logits[*token]) - f32::from(*starts_unit),
            };
            d_logits[*token] = if error.abs() < LEAST_ERROR { 0.0 } else { error };
        }
        let (hidden, mut d_hidden) =
            (&tokens.boundary_hidden, vec![0.0; tokens.boundary_hidden.len()]);
        layers.boundary_output.backward(parameters, hidden, &d_logits, gradient, &mut d_hidden);
        Dropout::none().backward(&mut d_hidden, hidden);
        layers.boundary_hidden.backward(
            parameters,
            &tokens.states,
            &d_hidden,
            gradient,
            &mut d_states,
        );
        if !self.targets.splits.is_empty() || !self.targets.classes.is_empty() {
            self.through_units(&tokens.states, &mut d_states, dropout, gradient);
        }

        dropout.backward(&mut d_states, &tokens.states);
        let read = (&tokens.inputs[..], &tokens.caches);
        let mut d_sums =
            layers.over_tokens.backward(parameters, read, sequences, &d_states, gradient);
        dropout.backward(&mut d_sums, &tokens.inputs);
        if !self.vectors.is_empty() {
            layers.from_vectors.add_gradient(self.vectors, &d_sums, gradient);
        }
        let mut d_features = vec![0.0; self.features.len()];
        layers.from_features.backward(
            parameters,
            self.features,
            &d_sums,
            gradient,
            &mut d_features,
        );
        InputGradient { d_features, d_sums }
    }

    /// From the tokens' states to the splits and classes, and back to `d_tokens`.
    fn through_units(
        &self,
        tokens: &[f32],
        d_tokens: &mut [f32],
        dropout: &mut Dropout,
        gradient: &mut [f32],
    ) {
        let Self { layers, parameters, units, targets, .. } = *self;
        let width = layers.boundary_hidden.inputs;
        let own = |unit: &UnitLayout| unit.tokens.start * width..unit.tokens.end * width;
        let mut pooled = Vec::new();
        for (number, unit) in units.iter().enumerate() {
            layers.pool(&tokens[own(unit)], units, number, &mut pooled);
        }
        let pass = layers.read_units(parameters, &pooled, dropout);
        let (states, mut d_states) = (&pass.states[..], vec![0.0; pass.states.len()]);

        // A span of two units has only one split.
        let choices = || targets.splits.iter().filter(|node| node.last > node.first + 1);
        let splits: Vec<Split> =
            choices().flat_map(|node| Split::all(node.first, node.last)).collect();
        let step = PairStep { parameters, gradient, units, states, d_states: &mut d_states };
        layers.split.learn(step, &splits, dropout, |mut logits| {
            for node in choices() {
                let (own, rest) = logits.split_at_mut(node.last - node.first);
                targets.to_gradient(own, node.split - node.first);
                logits = rest;
            }
        });
        let nodes: Vec<Split> = targets.classes.iter().map(|(node, _)| *node).collect();
        let step = PairStep { parameters, gradient, units, states, d_states: &mut d_states };
        layers.relation.learn(step, &nodes, dropout, |logits| {
            for (own, (_, class)) in
                logits.chunks_mut(layers.relation.output.outputs).zip(&targets.classes)
            {
                targets.to_gradient(own, *class);
            }
        });

        dropout.backward(&mut d_states, states);
        let (read, all) = ((&pass.inputs[..], &pass.caches), 0..units.len());
        let mut d_inputs =
            layers.over_units.backward(parameters, read, &[all], &d_states, gradient);
        add_scaled(&mut d_inputs, 1.0, &d_states);
        dropout.backward(&mut d_inputs, &pass.inputs);
        let mut d_pooled = vec![0.0; pooled.len()];
        layers.into_unit.backward(parameters, &pooled, &d_inputs, gradient, &mut d_pooled);
        for (unit, d_pooled) in units.iter().zip(d_pooled.chunks(layers.into_unit.inputs)) {
            let d_own = &mut d_tokens[own(unit)];
            for d_token in d_own.chunks_mut(width) {
                add_scaled(d_token, 1.0 / unit.tokens.len() as f32, d_pooled);
            }
            let last = d_own.len() - width;
            add_scaled(&mut d_own[..width], 1.0, &d_pooled[width..]);
            add_scaled(&mut d_own[last..], 1.0, &d_pooled[2 * width..]);
        }
    }
}
