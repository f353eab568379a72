//! The best threshold on one column, by entropy.

use super::grown::Split;

/// The rows of a node, or of a part of it.
#[derive(Clone)]
pub struct Tally {
    pub rows: usize,
    /// The weight of each class.
    pub weights: Vec<f64>,
}

impl Tally {
    pub fn new(classes: usize) -> Self {
        Self { rows: 0, weights: vec![0.0; classes] }
    }

    pub fn add(&mut self, sample: Sample) {
        self.rows += 1;
        self.weights[sample.label as usize] += f64::from(sample.weight);
    }

    pub fn remove(&mut self, sample: Sample) {
        self.rows -= 1;
        self.weights[sample.label as usize] -= f64::from(sample.weight);
    }

    pub fn total(&self) -> f64 {
        self.weights.iter().sum()
    }

    pub fn is_pure(&self) -> bool {
        let rounding = self.total() * 1e-9;
        self.weights.iter().filter(|&&weight| weight > rounding).count() < 2
    }

    /// The entropy times the total weight.
    fn disorder(&self) -> f64 {
        let term = |weight: f64| if weight > 0.0 { weight * weight.ln() } else { 0.0 };
        term(self.total()) - self.weights.iter().map(|&weight| term(weight)).sum::<f64>()
    }
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub label: u32,
    pub weight: f32,
}

/// A value that is not 0, in a row of the node.
#[derive(Clone, Copy)]
pub struct Entry {
    pub row: u32,
    pub value: f32,
}

/// Sorts `entries`. The node's other rows hold 0 in this column.
pub fn best_split(
    slot: usize,
    entries: &mut [Entry],
    samples: &[Sample],
    node: &Tally,
    min_leaf: usize,
) -> Option<Split> {
    if entries.len() < min_leaf {
        return None;
    }
    entries.sort_unstable_by(|a, b| a.value.total_cmp(&b.value));
    let (negative, positive) = entries.split_at(entries.partition_point(|entry| entry.value < 0.0));
    let has_zeros = entries.len() < node.rows;
    let mut best: Option<(f64, f32)> = None;
    // Each side is scanned from its far end towards 0, so the rows that hold 0 are never visited.
    let mut scan = |side: &mut dyn Iterator<Item = &Entry>, beyond: Option<f32>| {
        let (mut passed, mut rest) = (Tally::new(node.weights.len()), node.clone());
        let mut side = side.peekable();
        while let Some(entry) = side.next() {
            passed.add(samples[entry.row as usize]);
            rest.remove(samples[entry.row as usize]);
            let Some(next) = side.peek().map(|next| next.value).or(beyond) else { break };
            if next != entry.value && passed.rows.min(rest.rows) >= min_leaf {
                let disorder = passed.disorder() + rest.disorder();
                if best.is_none_or(|(least, _)| disorder < least) {
                    let (low, high) = (next.min(entry.value), next.max(entry.value));
                    best = Some((disorder, low.midpoint(high).max(low.next_up())));
                }
            }
        }
    };
    if !negative.is_empty() {
        scan(
            &mut negative.iter(),
            if has_zeros { Some(0.0) } else { positive.first().map(|entry| entry.value) },
        );
    }
    scan(&mut positive.iter().rev(), has_zeros.then_some(0.0));
    best.map(|(disorder, threshold)| Split {
        slot,
        threshold,
        absent_goes_right: threshold <= 0.0,
        gain: (node.disorder() - disorder) as f32,
    })
}
