//! Scores for the training rows from models that did not see them.

use rayon::prelude::*;

use crate::learn::examples::sequence_ranges;
use crate::learn::learner::Job;
use crate::learn::{LearnError, Learner, Row, folds};

pub fn default_folds() -> usize {
    3
}

/// The probabilities of each row in turn. The folds depend on the job's seed alone, so learners can
/// be compared.
pub fn held_out_scores(
    learner: &Learner,
    fold_count: usize,
    job: Job,
) -> Result<Vec<f32>, LearnError> {
    let examples = job.examples;
    let classes = examples.classes.len();
    let fold_of = folds(&examples.documents, fold_count, job.seed);
    let train = |fold: usize| {
        // A lone row has no others to learn from.
        let rest = examples.subset(|row| fold_of[row] != fold || fold_of.len() == 1);
        let progress = |name: &str| (job.progress)(&format!("{name}, fold {}", fold + 1));
        learner.train(Job { examples: &rest, progress: &progress, ..job })
    };
    let results: Vec<_> = (0..fold_count.min(fold_of.len())).into_par_iter().map(train).collect();
    let classifiers = results.into_iter().collect::<Result<Vec<_>, _>>()?;
    let rows: Vec<Row> = examples.rows.iter().collect();
    let mut scores = vec![0.0; rows.len() * classes];
    // A recurrent model reads a batch as one sequence, so no batch may span two.
    for sequence in sequence_ranges(&examples.sequences) {
        let mut start = sequence.start;
        for run in fold_of[sequence].chunk_by(|a, b| a == b) {
            let end = start + run.len();
            classifiers[run[0]]
                .score(&rows[start..end], &mut scores[start * classes..end * classes]);
            start = end;
        }
    }
    Ok(scores)
}
