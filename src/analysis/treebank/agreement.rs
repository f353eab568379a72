//! How often two annotators gave each pair of answers.

use std::collections::BTreeMap;

pub(super) struct Agreement<T>(pub BTreeMap<[T; 2], usize>);

impl<T> Default for Agreement<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Ord> Agreement<T> {
    pub fn add(&mut self, answers: [T; 2], count: usize) {
        *self.0.entry(answers).or_default() += count;
    }

    /// Cohen's kappa. It has no value where nothing was judged, or both always gave one same answer.
    pub fn kappa(&self) -> Option<f64> {
        let (mut margins, mut agreed, mut all) = (BTreeMap::<&T, [f64; 2]>::new(), 0.0, 0.0);
        for ([one, other], count) in &self.0 {
            let count = *count as f64;
            margins.entry(one).or_default()[0] += count;
            margins.entry(other).or_default()[1] += count;
            agreed += if one == other { count } else { 0.0 };
            all += count;
        }
        let by_chance = margins.values().map(|[one, other]| one * other).sum::<f64>() / all;
        (by_chance < all).then(|| (agreed - by_chance) / (all - by_chance))
    }
}

impl Agreement<bool> {
    /// Each has chosen some of `all` things, and `both` are chosen by both.
    pub fn add_choices(&mut self, [one, other]: [usize; 2], both: usize, all: usize) {
        self.add([true, true], both);
        self.add([true, false], one - both);
        self.add([false, true], other - both);
        self.add([false, false], (all + both).saturating_sub(one + other));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kappa_discounts_chance() {
        let mut agreement = Agreement::default();
        assert_eq!(agreement.kappa(), None);
        // They agree on 35 of 50, and would on 25 by chance.
        agreement.add_choices([25, 30], 20, 50);
        assert_eq!(agreement.kappa(), Some(0.4));
    }
}
