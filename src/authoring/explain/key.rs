//! What the figures of an explanation mean.

use super::report::Finding;

/// The terms that these findings use, each with its meaning.
pub(super) fn of(findings: &[Finding]) -> Vec<(&'static str, &'static str)> {
    let any = |has: fn(&Finding) -> bool| findings.iter().any(has);
    let mut key = Vec::new();
    if any(|finding| finding.score.is_some() || !finding.classes.is_empty()) {
        key.push(("score", "How sure the model is, from 0 to 1."));
    }
    if any(|finding| finding.threshold.is_some()) {
        key.push(("threshold", "The score from which the model says yes."));
    }
    if any(|finding| finding.gate.is_some()) {
        key.push((
            "gate",
            "A quick first model. What it scores under its floor is dismissed without the full one.",
        ));
    }
    if any(|finding| !finding.votes.is_empty()) {
        key.push(("votes", "The score of each learner in the model."));
    }
    if any(|finding| !finding.features.is_empty()) {
        key.push((
            "features",
            "How far each moves the decision, for (+) or against (-). At 0.7 it doubles the odds.",
        ));
    }
    let values = findings.iter().flat_map(|finding| &finding.features).flat_map(|own| &own.values);
    if values.into_iter().any(|value| value.contains('×')) {
        key.push(("a × b", "The values of a feature's parts, in the order of its definition."));
    }
    if any(|finding| !finding.neighbours.is_empty()) {
        key.push(("tokens nearby", "How far each neighbour moves the decision, as for features."));
    }
    key
}
