//! What a condition or feature is asked in.

use super::focus::Focus;
use super::recall::Recall;
use super::scan::Scan;
use super::statistics::Statistics;

/// Everything that a condition or feature can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub scan: &'a Scan<'a>,
    pub focus: &'a Focus,
    pub statistics: Option<&'a Statistics>,
    pub scores: &'a [TaskScores<'a>],
    /// It must have begun a round for this focus.
    pub recall: Option<&'a Recall>,
}

/// The scores that another task's model gives the thing being labelled.
pub struct TaskScores<'a> {
    pub task: &'a str,
    /// Each class, with its score.
    pub classes: Vec<(&'a str, f32)>,
}

impl<'a> Context<'a> {
    pub fn new(scan: &'a Scan<'a>, focus: &'a Focus) -> Self {
        Self { scan, focus, statistics: None, scores: &[], recall: None }
    }
}
