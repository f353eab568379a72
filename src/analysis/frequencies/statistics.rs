//! How sure a rate is, and how far two rates differ.

/// The normal quantile for 95%.
const Z: f64 = 1.959_964;

/// The 95% interval of a Poisson count, by Byar's approximation.
pub(super) fn interval(count: usize) -> [f64; 2] {
    let bound =
        |count: f64, z: f64| count * (1.0 - 1.0 / (9.0 * count) + z / (3.0 * count.sqrt())).powi(3);
    let low = if count == 0 { 0.0 } else { bound(count as f64, -Z) };
    [low, bound(count as f64 + 1.0, Z)]
}

/// Rayson and Garside's G² for a word's counts in two corpora of these sizes. It is negative where
/// the first has the lower rate.
pub(super) fn log_likelihood(counts: [usize; 2], sizes: [usize; 2]) -> f64 {
    let (counts, sizes) = (counts.map(|count| count as f64), sizes.map(|size| size as f64));
    let rate = (counts[0] + counts[1]) / (sizes[0] + sizes[1]);
    let mut sum = 0.0;
    for (count, size) in counts.into_iter().zip(sizes) {
        if count > 0.0 {
            sum += 2.0 * count * (count / (size * rate)).ln();
        }
    }
    if counts[0] < sizes[0] * rate { -sum } else { sum }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_close_to_the_exact_one() {
        for (count, exact) in [(0, [0.0, 3.689]), (5, [1.623, 11.668]), (100, [81.364, 121.627])] {
            for (bound, exact) in interval(count).into_iter().zip(exact) {
                assert!((bound - exact).abs() < 0.03, "{count}: {bound}");
            }
        }
    }

    #[test]
    fn log_likelihood_has_the_sign_of_the_difference() {
        // Each corpus is expected to have 20: 2 (30 ln 1.5 + 10 ln 0.5).
        assert!((log_likelihood([30, 10], [1000, 1000]) - 10.465).abs() < 0.001);
        assert!((log_likelihood([10, 30], [1000, 1000]) + 10.465).abs() < 0.001);
        assert!(log_likelihood([10, 30], [1000, 3000]).abs() < 1e-9);
    }
}
