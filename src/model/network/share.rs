//! The network's share in the vote of each of the parser's steps.

use smallvec::SmallVec;

use super::{Network, split_of};
use crate::engine::{Focus, Pair, Scan, Side};
use crate::learn::Split;
use crate::model::Model;
use crate::text::{Segmentation, Span};

impl Model<'_> {
    /// The network with its share, which is all where there is no learner.
    pub fn shared_network(&self) -> Option<(&Network<'_>, f32)> {
        let share = if self.trained().is_some() { self.spec.recipe.network_share } else { 1.0 };
        Some((self.network.as_deref()?, share))
    }

    /// Takes the learner's score for each class, and leaves those of the whole vote.
    #[inline]
    pub fn add_network(&self, scan: &Scan, focus: &Focus, scores: &mut [f32]) {
        let Some((_, share)) = self.shared_network() else { return };
        for (score, added) in scores.iter_mut().zip(self.network_scores(scan, focus)) {
            *score = if share == 1.0 { added } else { (1.0 - share) * *score + share * added };
        }
    }

    /// For a pair that may be joined, the score is that its whole span splits there.
    pub fn network_scores(&self, scan: &Scan, focus: &Focus) -> SmallVec<[f32; 2]> {
        let Some(network) = &self.network else { return SmallVec::new() };
        let yes = match focus {
            Focus::Pair(pair) if self.spec.task.names_relations() => {
                let own = network
                    .layers()
                    .classes(network.unit_states(scan), split_of(&scan.units, pair));
                return self
                    .network_classes
                    .iter()
                    .map(|class| class.map_or(0.0, |class| own[class]))
                    .collect();
            }
            Focus::Pair(pair) => {
                let Split { first, split, last } = split_of(&scan.units, pair);
                let all = Vec::from_iter(Split::all(first, last));
                network.layers().splits(network.unit_states(scan), &all)[split - first]
            }
            _ => network.token_states(scan).boundaries[focus.span().start as usize],
        };
        [1.0 - yes, yes].into()
    }

    /// The probability of each of these splits of one span, given that it is one of them.
    pub fn score_splits(&self, scan: &Scan, splits: &[Split]) -> Vec<f32> {
        let mut scores = vec![0.0; splits.len()];
        if let Some(trained) = self.trained() {
            let foci: Vec<Focus> =
                splits.iter().map(|split| Focus::Pair(pair_of(&scan.units, *split))).collect();
            let mut both = Vec::new();
            trained.classifier.predict(&self.rows(scan, &foci), &mut both);
            scores =
                both.chunks(2).map(|scores| scores[1].max(1e-6) / scores[0].max(1e-6)).collect();
            let total: f32 = scores.iter().sum();
            for odds in &mut scores {
                *odds /= total;
            }
        }
        if let Some((network, share)) = self.shared_network() {
            for (score, added) in
                scores.iter_mut().zip(network.layers().splits(network.unit_states(scan), splits))
            {
                *score = (1.0 - share) * *score + share * added;
            }
        }
        scores
    }
}

/// The two sides of a split. Nothing below them is built yet, so each is headed by its first unit.
pub fn pair_of(units: &Segmentation, Split { first, split, last }: Split) -> Pair {
    let side = |from: usize, to: usize| Side {
        span: Span::new(units.unit(from).start, units.unit(to).end),
        head: units.unit(from),
    };
    Pair { left: side(first, split), right: side(split + 1, last) }
}
