//! The examples as one learner sees them: its columns, its class weights, and only the classes that
//! occur.

use super::columns::Columns;
use super::learner::Job;
use super::settings::{ClassWeight, Common, names_feature};
use super::{Examples, LearnError, Rows};

pub struct Dataset<'a> {
    /// Its columns are the slots of `columns`. No value is 0.
    pub rows: Rows,
    pub columns: Columns,
    /// Indices into `classes`.
    pub labels: Vec<u32>,
    /// The caller's classes that have any weight.
    pub classes: Vec<u32>,
    pub weights: Vec<f32>,
    pub source: &'a Examples,
}

impl<'a> Dataset<'a> {
    pub fn new(common: &Common, job: Job<'a>) -> Result<Self, LearnError> {
        let source = job.examples;
        let weights = row_weights(common, source)?;
        let totals = class_totals(&source.labels, &weights, source.classes.len());
        let classes: Vec<u32> =
            (0..totals.len() as u32).filter(|&class| totals[class as usize] > 0.0).collect();
        if classes.is_empty() {
            return Err(LearnError::NoExamples);
        }
        // A row of a class that is left out has no weight, so its label does not matter.
        let labels = source
            .labels
            .iter()
            .map(|label| classes.binary_search(label).unwrap_or(0) as u32)
            .collect();
        let columns = choose_columns(common, job);
        let mut rows = Rows::default();
        for row in source.rows.iter() {
            rows.push_entries(columns.read(row).map(|(slot, value)| (slot as u32, value)));
        }
        Ok(Self { rows, columns, labels, classes, weights, source })
    }

    pub fn class_totals(&self) -> Vec<f64> {
        class_totals(&self.labels, &self.weights, self.classes.len())
    }

    /// Divides each column by its largest magnitude if `scale` is set. Returns the divisors.
    pub fn rescale(&mut self, scale: bool) -> Vec<f32> {
        if !scale {
            return vec![1.0; self.columns.len()];
        }
        let divisors = self.magnitudes();
        for (slot, value) in self.rows.entries_mut() {
            *value /= divisors[*slot as usize];
        }
        divisors
    }

    /// The largest magnitude in each column.
    pub fn magnitudes(&self) -> Vec<f32> {
        // The floor keeps a weight finite when it is divided by this.
        let mut largest = vec![1e-12; self.columns.len()];
        for &(slot, value) in self.rows.entries() {
            largest[slot as usize] = value.abs().max(largest[slot as usize]);
        }
        largest
    }
}

fn class_totals(labels: &[u32], weights: &[f32], classes: usize) -> Vec<f64> {
    let mut totals = vec![0.0; classes];
    for (&label, &weight) in labels.iter().zip(weights) {
        totals[label as usize] += f64::from(weight);
    }
    totals
}

/// Each row's own weight times that of its class.
fn row_weights(common: &Common, examples: &Examples) -> Result<Vec<f32>, LearnError> {
    let totals = class_totals(&examples.labels, &examples.weights, examples.classes.len());
    let power = if matches!(common.class_weight, Some(ClassWeight::Balanced)) {
        1.0
    } else {
        common.balance
    };
    let mut factors: Vec<f64> =
        totals.iter().map(|&total| if total > 0.0 { total.powf(-power) } else { 0.0 }).collect();
    // Balancing keeps the total weight, so the strength of a penalty keeps its meaning.
    let balanced: f64 = totals.iter().zip(&factors).map(|(total, factor)| total * factor).sum();
    let correction = totals.iter().sum::<f64>() / balanced.max(f64::MIN_POSITIVE);
    for factor in &mut factors {
        *factor *= correction;
    }
    if let Some(ClassWeight::Named(named)) = common.class_weight {
        for (name, weight) in named {
            let Some(class) = examples.classes.iter().position(|class| class == name) else {
                let classes = examples.classes.clone();
                return Err(LearnError::UnknownClass { name: name.clone(), classes });
            };
            factors[class] *= weight;
        }
    }
    let weighted = examples.labels.iter().zip(&examples.weights);
    Ok(weighted.map(|(&label, weight)| weight * factors[label as usize] as f32).collect())
}

fn choose_columns(common: &Common, job: Job) -> Columns {
    let examples = job.examples;
    let is_wanted = |feature: &String| {
        let is_among = |names: &[String]| names.iter().any(|name| names_feature(name, feature));
        (common.features.is_empty() || is_among(common.features)) && !is_among(common.without)
    };
    let wanted: Vec<bool> = examples.feature_names.iter().map(is_wanted).collect();
    let mut counts = vec![0; examples.columns()];
    for &(column, value) in examples.rows.entries() {
        counts[column as usize] += usize::from(value != 0.0);
    }
    let mut columns = Vec::new();
    for (column, &feature) in examples.column_features.iter().enumerate() {
        let is_selected = job.selected.is_none_or(|selected| selected[column]);
        if is_selected && wanted[usize::from(feature)] && counts[column] >= common.min_rows {
            columns.push(column);
        }
    }
    if let Some(limit) = common.max_columns
        && limit < columns.len()
    {
        let scores = chi_squares(examples);
        // A frequent column, such as a dimension of a word vector, may matter only along with
        // others.
        let is_rare = |column: usize| counts[column] * 2 < examples.rows.len();
        columns.sort_by(|&a, &b| is_rare(a).cmp(&is_rare(b)).then(scores[b].total_cmp(&scores[a])));
        columns.truncate(limit);
        columns.sort_unstable();
    }
    Columns::new(columns.into_iter().map(|column| column as u32).collect())
}

/// Each column's variance between classes over its whole variance. For a column of 0 and 1 this is
/// Pearson's chi-square, and it suits negative values too.
fn chi_squares(examples: &Examples) -> Vec<f64> {
    let rows = examples.rows.len() as f64;
    let sizes =
        class_totals(&examples.labels, &vec![1.0; examples.rows.len()], examples.classes.len());
    let mut sums = vec![0.0; sizes.len()];
    let mut scores = Vec::with_capacity(examples.columns());
    for column in examples.rows.transposed(examples.columns()).iter() {
        sums.fill(0.0);
        let mut squares = 0.0;
        for &(row, value) in column {
            sums[examples.labels[row as usize] as usize] += f64::from(value);
            squares += f64::from(value).powi(2);
        }
        let mean = sums.iter().sum::<f64>() / rows;
        let between: f64 = sums
            .iter()
            .zip(&sizes)
            .map(|(sum, size)| (sum - size * mean).powi(2) / size.max(1.0))
            .sum();
        scores.push(between / (squares / rows - mean * mean).max(1e-12));
    }
    scores
}
