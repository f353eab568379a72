//! The probability that a node is right: in its span, its nuclearity and its relation.

use super::Parse;
use crate::learn::Classifier;
use crate::model::NODE_EVIDENCE;

impl Parse<'_> {
    /// What the three steps made of a node, as numbers for its calibration.
    pub fn evidence(&self, number: usize) -> [f32; NODE_EVIDENCE] {
        let (node, join) = (&self.tree.nodes[number], &self.joins[number]);
        // A given unit is sure, and so is the end of the text.
        let start = |unit: usize| self.boundary_scores.get(unit).copied().unwrap_or(1.0);
        let edges = start(node.first) * start(node.last + 1);
        let seams = start(node.first + 1).min(start(node.split + 1));
        let scores = [join.relation_score, join.span_score, edges, seams]
            .map(|score| score.clamp(0.02, 1.0));
        let all = scores.iter().product::<f32>().min(0.995);
        let [relation, span, edges, seams] = scores.map(f32::ln);
        let size = ((node.last - node.first) as f32).ln().min(4.0);
        [
            relation,
            span,
            edges,
            seams,
            -(1.0 - all).ln(),
            size,
            f32::from(join.decider.rule().is_some()),
        ]
    }

    pub(super) fn calibrate(&mut self, calibration: &Classifier) {
        for number in 0..self.tree.nodes.len() {
            let mut scores = [0.0; 2];
            calibration.predict_row(&Vec::from_iter((0..).zip(self.evidence(number))), &mut scores);
            self.tree.nodes[number].score = Some(scores[1]);
        }
    }
}
