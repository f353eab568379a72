//! A matrix of weights at one byte each.

use serde::{Deserialize, Serialize};

use super::blob::Blob;

/// Each line has a step of its own, so lines of very different sizes keep their precision.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Quantised {
    width: usize,
    steps: Blob<f32>,
    levels: Blob<i8>,
}

impl Quantised {
    pub fn new(weights: &[f32], width: usize) -> Self {
        let mut steps = Vec::with_capacity(weights.len() / width);
        let mut levels = Vec::with_capacity(weights.len());
        for line in weights.chunks(width) {
            // The largest weight lands on ±127. A line of zeros gives NaN, which casts to 0.
            let step = largest_magnitude(line) / 127.0;
            steps.push(step);
            levels.extend(line.iter().map(|weight| (weight / step).round() as i8));
        }
        Self { width, steps: Blob(steps), levels: Blob(levels) }
    }

    pub fn has_shape(&self, lines: usize, width: usize) -> bool {
        (self.steps.len(), self.width) == (lines, width)
            && lines.checked_mul(width) == Some(self.levels.len())
            && all_finite(&self.steps)
    }

    /// All of them, line by line.
    pub fn weights(&self) -> Vec<f32> {
        let mut weights = Vec::with_capacity(self.levels.len());
        for line in 0..self.steps.len() {
            weights.extend(self.line(line));
        }
        weights
    }

    pub fn line(&self, line: usize) -> impl Iterator<Item = f32> {
        self.levels[line * self.width..][..self.width]
            .iter()
            .map(move |&level| f32::from(level) * self.steps[line])
    }

    /// Adds each of the given lines, times its factor, to `sums`.
    #[inline(always)]
    pub fn add_lines(&self, lines: impl Iterator<Item = (usize, f32)>, sums: &mut [f32]) {
        if let [sum] = sums {
            *sum += lines
                .map(|(line, factor)| factor * self.steps[line] * f32::from(self.levels[line]))
                .sum::<f32>();
        } else if let Ok(sums) = <&mut [f32; 48]>::try_from(&mut *sums) {
            self.add_in_registers(lines, sums);
        } else if let Ok(sums) = <&mut [f32; 64]>::try_from(&mut *sums) {
            self.add_in_registers(lines, sums);
        } else {
            self.add_each(lines, sums);
        }
    }

    /// For the usual widths of networks: a copy of known length stays out of memory.
    #[inline(always)]
    fn add_in_registers<const WIDTH: usize>(
        &self,
        lines: impl Iterator<Item = (usize, f32)>,
        sums: &mut [f32; WIDTH],
    ) {
        let mut held = *sums;
        self.add_each(lines, &mut held);
        *sums = held;
    }

    #[inline(always)]
    fn add_each(&self, lines: impl Iterator<Item = (usize, f32)>, sums: &mut [f32]) {
        let width = sums.len();
        for (line, factor) in lines {
            let factor = factor * self.steps[line];
            for (sum, &level) in sums.iter_mut().zip(&self.levels[line * width..][..width]) {
                *sum += factor * f32::from(level);
            }
        }
    }
}

pub fn largest_magnitude(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |largest, value| value.abs().max(largest))
}

pub fn all_finite(values: &[f32]) -> bool {
    // With no early exit, the loop vectorises.
    values.iter().fold(true, |all, value| all & value.is_finite())
}
