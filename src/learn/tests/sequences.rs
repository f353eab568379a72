//! The recurrent learner.

use rand::Rng;

use super::*;
use crate::learn::folds::random;

/// One long sequence of random symbols. A row's label is whether symbol 0 is two rows before it or
/// right after it.
fn symbols(count: usize, seed: u64) -> Examples {
    let mut random = random(seed, 0);
    let rows: Vec<_> = (0..count).map(|_| vec![(random.random_range(0..4), 1.0)]).collect();
    let is_zero = |index: usize| rows.get(index).is_some_and(|row| row[0].0 == 0);
    let labels: Vec<u32> =
        (0..count).map(|row| u32::from(is_zero(row.wrapping_sub(2)) || is_zero(row + 1))).collect();
    Examples { sequences: vec![0; count], ..examples(&rows, &labels, 2) }
}

#[test]
fn a_recurrent_network_reads_both_ways_and_across_its_windows() {
    let yaml = "recurrent: {width: 8, input_width: 8, window: 30, epochs: 8, rate: 0.02, \
                dropout: 0, input_dropout: 0}";
    let unseen = symbols(1200, 2);
    let predicted = predictions(&fit(yaml, &symbols(1000, 1)), &unseen.rows);
    let right =
        agreement(&predicted[2..1199], unseen.labels[2..].iter().map(|&label| label as usize));
    assert_eq!(right, 1.0);
}

#[test]
fn a_recurrent_member_s_vote_is_what_it_gives_in_the_whole_sequence() {
    let classifier = fit(
        "vote: {members: [recurrent: {width: 2, input_width: 4, epochs: 1}]}",
        &symbols(200, 1),
    );
    let rows = symbols(1700, 2).rows;
    let whole = scores(&classifier, &rows);
    for index in [0, 511, 1024, 1699] {
        assert_eq!(classifier.votes(&rows, index)[0].1, whole[2 * index..][..2]);
    }
}
