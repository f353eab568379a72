//! Which features of which tokens moved the network towards an answer.

use super::{split_of, unit_layouts};
use crate::engine::{Context, Feature, Focus, Scan};
use crate::learn::{Question, Split};
use crate::model::extractor::named_values;
use crate::model::tagging::sequences;
use crate::model::{Model, NamedValue};
use crate::text::{Span, Unit};

/// The network reads this many tokens around the thing that is explained, and then up to the ends of
/// their paragraphs.
const CONTEXT_TOKENS: u32 = 60;
const VALUES_SHOWN: usize = 3;

pub struct FeatureEffect<'p> {
    pub feature: &'p Feature,
    /// On the log-odds, over all tokens.
    pub effect: f32,
    /// The tokens that push hardest the same way, each with its value unless that is a vector.
    pub values: Vec<(u32, Option<NamedValue<'p>>)>,
}

impl<'p> Model<'p> {
    /// What each of the network's features does for a class. Nothing if there is no network.
    pub fn network_effects(
        &self,
        scan: &Scan,
        focus: &Focus,
        class: usize,
    ) -> Vec<FeatureEffect<'p>> {
        let Some(network) = &self.network else { return Vec::new() };
        let mut units = unit_layouts(scan.document, &scan.units);
        let own = focus.span();
        let near = Span::new(own.start.saturating_sub(CONTEXT_TOKENS), own.end + CONTEXT_TOKENS);
        let mut read = sequences(scan);
        read.retain(|sequence| sequence.overlaps(near));
        let (start, end) = (read[0].start as usize, read[read.len() - 1].end as usize);
        let skipped = units.partition_point(|unit| unit.tokens.start < start);
        units.retain(|unit| start <= unit.tokens.start && unit.tokens.end <= end);
        for unit in &mut units {
            unit.tokens = unit.tokens.start - start..unit.tokens.end - start;
        }
        let question = match focus {
            Focus::Pair(pair) => {
                let Split { first, split, last } = split_of(&scan.units, pair);
                let node =
                    Split { first: first - skipped, split: split - skipped, last: last - skipped };
                match self.network_classes[class] {
                    _ if self.spec.task.builds_trees() => Question::Split(node),
                    Some(class) => Question::Class(node, class),
                    None => return Vec::new(),
                }
            }
            _ => Question::Boundary(own.start as usize - start),
        };
        let all =
            network.layers().contributions(&network.inputs.passage(scan, &read), &units, question);

        let (features, mut effects) = (network.spec.features(), Vec::new());
        for (learnt, columns) in network.trained().feature_columns() {
            let Some(feature) =
                features.iter().copied().find(|feature| feature.name.text == learnt.name)
            else {
                continue;
            };
            // The vectors go in as one, and are shown under the first of them.
            let has_vectors =
                network.inputs.vectors.first().is_some_and(|first| std::ptr::eq(*first, feature));
            let is_own = |column: Option<u32>| {
                column.map_or(has_vectors, |column| columns.contains(&(column as usize)))
            };
            let mut own: Vec<_> = all.iter().filter(|one| is_own(one.column)).collect();
            let effect: f32 = own.iter().map(|one| one.effect).sum();
            own.sort_by(|one, other| (other.effect * effect).total_cmp(&(one.effect * effect)));
            let mut values = Vec::new();
            for one in own.into_iter().take(VALUES_SHOWN).filter(|one| one.effect * effect > 0.0) {
                let token = (start + one.token) as u32;
                let focus = Focus::Unit(Unit::Token, Span::token(token));
                let named =
                    named_values(&[feature], Some(network.trained()), &Context::new(scan, &focus));
                values.push((
                    token,
                    named
                        .into_iter()
                        .find(|value| one.column.is_some() && value.column == one.column),
                ));
            }
            effects.push(FeatureEffect { feature, effect, values });
        }
        effects
    }
}
