//! A tree as its learner hands it over.

/// The root comes first.
pub type GrownTree = Vec<GrownNode>;

pub struct GrownNode {
    /// The weight of the training rows that reach it.
    pub cover: f32,
    pub kind: GrownKind,
}

pub enum GrownKind {
    Leaf(Vec<f32>),
    Branch { split: Split, children: [usize; 2] },
}

/// A value under the threshold goes left.
#[derive(Clone, Copy)]
pub struct Split {
    pub slot: usize,
    pub threshold: f32,
    pub absent_goes_right: bool,
    pub gain: f32,
}
