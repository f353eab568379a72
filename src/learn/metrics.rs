//! Scores of predicted classes against gold ones.

/// Counts of gold against predicted classes. A ratio with nothing to count is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confusion {
    classes: usize,
    counts: Vec<usize>,
}

impl Confusion {
    pub fn new(classes: usize) -> Self {
        Self { classes, counts: vec![0; classes * classes] }
    }

    pub fn add(&mut self, gold: usize, predicted: usize) {
        self.counts[gold * self.classes + predicted] += 1;
    }

    pub fn count(&self, gold: usize, predicted: usize) -> usize {
        self.counts[gold * self.classes + predicted]
    }

    /// How often the class is the gold one.
    pub fn support(&self, class: usize) -> usize {
        (0..self.classes).map(|predicted| self.count(class, predicted)).sum()
    }

    /// How often the class is predicted.
    pub fn predicted(&self, class: usize) -> usize {
        (0..self.classes).map(|gold| self.count(gold, class)).sum()
    }

    pub fn f1(&self, class: usize) -> f64 {
        ratio(2 * self.count(class, class), self.support(class) + self.predicted(class))
    }

    /// The mean F1 of the classes that are gold or predicted at least once.
    pub fn macro_f1(&self) -> f64 {
        let seen =
            (0..self.classes).filter(|&class| self.support(class) + self.predicted(class) > 0);
        seen.clone().fold(0.0, |sum, class| sum + self.f1(class)) / seen.count().max(1) as f64
    }

    pub fn accuracy(&self) -> f64 {
        ratio(
            (0..self.classes).map(|class| self.count(class, class)).sum(),
            self.counts.iter().sum(),
        )
    }
}

fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_that_never_occurs_is_left_out_of_the_mean() {
        let mut confusion = Confusion::new(3);
        for (gold, predicted) in [(0, 0), (0, 0), (0, 1), (1, 1)] {
            confusion.add(gold, predicted);
        }
        assert_eq!((confusion.predicted(1), confusion.support(1), confusion.support(0)), (2, 1, 3));
        assert_eq!((confusion.f1(0), confusion.f1(2), confusion.accuracy()), (0.8, 0.0, 0.75));
        assert_eq!(confusion.macro_f1(), (0.8 + 2.0 / 3.0) / 2.0);
    }
}
