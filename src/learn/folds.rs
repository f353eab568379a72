//! Seeded splits that keep documents whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

/// The fold of each row, below `k`. Folds are about equal in rows, and a document stays in one
/// fold. With fewer documents than folds, the rows are cut into `k` runs instead.
pub fn folds(documents: &[u32], k: usize, seed: u64) -> Vec<usize> {
    let k = k.clamp(1, documents.len().max(1));
    let mut sizes = BTreeMap::<u32, usize>::new();
    for &document in documents {
        *sizes.entry(document).or_default() += 1;
    }
    if sizes.len() < k {
        return (0..documents.len()).map(|row| row * k / documents.len()).collect();
    }
    let mut order: Vec<(u32, usize)> = sizes.into_iter().collect();
    order.shuffle(&mut random(seed, 0));
    // Large documents go first, so that small ones even the folds out. The seed orders those of a
    // like size.
    order.sort_by_key(|&(_, size)| Reverse(size.ilog2()));
    let mut loads = vec![0; k];
    let mut fold_of = BTreeMap::new();
    for (document, size) in order {
        let lightest = (0..k).min_by_key(|&fold| loads[fold]).unwrap_or(0);
        loads[lightest] += size;
        fold_of.insert(document, lightest);
    }
    documents.iter().map(|document| fold_of[document]).collect()
}

/// A seed of its own for each parallel piece of work, so that the thread count cannot matter.
pub(super) fn child_seed(seed: u64, piece: usize) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(&(piece as u64).to_le_bytes(), seed)
}

pub(super) fn random(seed: u64, piece: usize) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(child_seed(seed, piece))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn documents_stay_whole_and_folds_are_even() {
        let documents: Vec<u32> =
            (1..=20).flat_map(|document| vec![document; document as usize]).collect();
        let assigned = folds(&documents, 3, 7);
        assert!(
            (1..documents.len())
                .all(|row| documents[row] != documents[row - 1]
                    || assigned[row] == assigned[row - 1])
        );
        for fold in 0..3 {
            assert!(assigned.iter().filter(|&&other| other == fold).count().abs_diff(70) <= 3);
        }
        assert_ne!(assigned, folds(&documents, 3, 8));
    }

    #[test]
    fn too_few_documents_are_cut_into_runs() {
        assert_eq!(folds(&[5; 6], 3, 0), [0, 0, 1, 1, 2, 2]);
        assert_eq!(folds(&[5; 2], 9, 0), [0, 1]);
        assert!(folds(&[], 0, 0).is_empty());
    }
}
