//! The network's part in a decision.

use super::report::{Finding, Influence, PlainValue, Score};
use super::weighing::{
    CLASSES_SHOWN, FEATURES_SHOWN, SMALLEST_EFFECT, heaviest, in_words, scores_at,
};
use crate::engine::{Focus, Scan};
use crate::model::{FeatureEffect, Model};
use crate::text::Span;

/// Adds the network's vote and features to a finding that has the learner's. Each feature then counts
/// by its side's share of the vote.
pub(super) fn weigh_network(
    model: &Model,
    scan: &Scan,
    foci: &[Focus],
    own: usize,
    decided: usize,
    finding: &mut Finding,
) {
    let Some((_, share)) = model.shared_network() else { return };
    let (focus, class) = (&foci[own], if model.is_binary() { 1 } else { decided });
    let mut scores = vec![0.0; model.scored_classes];
    if let Some(trained) = model.trained() {
        scores = scores_at(&trained.classifier, &model.rows(scan, foci), own);
        if finding.votes.is_empty() {
            finding.votes.push(Score { name: "learner".into(), score: scores[class] });
        }
    }
    finding.votes.push(Score {
        name: "tree network".into(),
        score: model.network_scores(scan, focus)[class],
    });
    finding.towards = Some(model.classes[class].to_string());
    if !model.is_binary() {
        model.add_network(scan, focus, &mut scores);
        let likeliest = heaviest(scores.into_iter().zip(&model.classes).collect(), CLASSES_SHOWN);
        finding.classes = likeliest
            .into_iter()
            .map(|(score, class)| Score { name: class.to_string(), score })
            .collect();
    }

    let mut all = Vec::new();
    for learnt in finding.features.drain(..) {
        all.push(Influence { effect: (1.0 - share) * learnt.effect, ..learnt });
    }
    for effect in model.network_effects(scan, focus, class) {
        all.push(influence(model, scan, share, effect));
    }
    all.retain(|influence| influence.effect.abs() >= SMALLEST_EFFECT);
    let weighed = all.into_iter().map(|influence| (influence.effect, influence)).collect();
    finding.features =
        heaviest(weighed, FEATURES_SHOWN).into_iter().map(|(_, influence)| influence).collect();
}

fn influence(
    model: &Model,
    scan: &Scan,
    share: f32,
    FeatureEffect { feature, effect, values }: FeatureEffect,
) -> Influence {
    let (pack, mut words, mut entries) = (model.spec.pack, Vec::new(), Vec::new());
    let heaviest = values.first().map(|(token, _)| scan.document.spoken(Span::token(*token)));
    for (token, value) in values {
        let token = scan.document.spoken(Span::token(token));
        match value.filter(|value| !value.symbol.is_empty()) {
            Some(value) => {
                words.push(format!("{} at “{token}”", in_words(&value)));
                entries.extend(value.entries);
            }
            None => words.push(format!("at “{token}”")),
        }
    }
    entries.sort_unstable();
    entries.dedup();
    Influence {
        plain_value: heaviest.map(|word| PlainValue::OfWord(word.into_owned())),
        values: words,
        entries: super::cite_entries(pack, &entries),
        ..Influence::new(pack, feature, share * effect)
    }
}
