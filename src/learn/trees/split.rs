//! The best threshold on one column, by entropy.

use super::grown::Split;

/// The rows of a node, or of a part of it.
#[derive(Clone)]
pub struct ClassCounts {
    pub rows: usize,
    /// The weight of each class.
    pub weights: Vec<f64>,
}

impl ClassCounts {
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
    fn impurity(&self) -> f64 {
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
pub struct ColumnEntry {
    pub row: u32,
    pub value: f32,
}

/// Sorts `entries`. The node's other rows hold 0 in this column.
pub fn best_split(
    slot: usize,
    entries: &mut [ColumnEntry],
    samples: &[Sample],
    node: &ClassCounts,
    min_leaf: usize,
) -> Option<Split> {
    if entries.len() < min_leaf {
        return None;
    }
    entries.sort_unstable_by(|a, b| a.value.total_cmp(&b.value));
    let (negative, positive) = entries.split_at(entries.partition_point(|entry| entry.value < 0.0));
    let has_zeros = entries.len() < node.rows;
    let mut search = ThresholdSearch { samples, node, min_leaf, best: None };
    // Each side is scanned from its far end towards 0, so the rows that hold 0 are never visited.
    let zero = has_zeros.then_some(0.0);
    if !negative.is_empty() {
        search.scan(negative.iter(), zero.or(positive.first().map(|entry| entry.value)));
    }
    search.scan(positive.iter().rev(), zero);
    let (impurity, threshold) = search.best?;
    let gain = (node.impurity() - impurity) as f32;
    Some(Split { slot, threshold, absent_goes_right: threshold <= 0.0, gain })
}

struct ThresholdSearch<'a> {
    samples: &'a [Sample],
    node: &'a ClassCounts,
    min_leaf: usize,
    /// The least impurity so far, and its threshold.
    best: Option<(f64, f32)>,
}

impl ThresholdSearch<'_> {
    /// Tries a threshold after each of the entries. `beyond` is the value that follows the last.
    fn scan<'e>(&mut self, entries: impl Iterator<Item = &'e ColumnEntry>, beyond: Option<f32>) {
        let mut passed = ClassCounts::new(self.node.weights.len());
        let mut rest = self.node.clone();
        let mut entries = entries.peekable();
        while let Some(entry) = entries.next() {
            let sample = self.samples[entry.row as usize];
            passed.add(sample);
            rest.remove(sample);
            let Some(next) = entries.peek().map(|next| next.value).or(beyond) else { break };
            if next == entry.value || passed.rows.min(rest.rows) < self.min_leaf {
                continue;
            }
            let impurity = passed.impurity() + rest.impurity();
            if self.best.is_none_or(|(least, _)| impurity < least) {
                let (low, high) = (next.min(entry.value), next.max(entry.value));
                // The midpoint of adjacent floats may round to the lower, which must go left.
                self.best = Some((impurity, low.midpoint(high).max(low.next_up())));
            }
        }
    }
}
