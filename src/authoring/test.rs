//! A pack's tests: its mistakes, then its examples and its snapshots.

use std::time::SystemTime;

use super::check::check;
use super::examples::{ExampleResult, run_examples};
use super::snapshots::{Change, compare};
use crate::error::Result;
use crate::pack::{Pack, PackFiles};

pub struct TestReport {
    /// With its errors and warnings. If it has errors, nothing was run.
    pub pack: Pack,
    pub examples: Vec<ExampleResult>,
    pub changes: Vec<Change>,
}

impl TestReport {
    /// Whether all is well but for the snapshots' changes.
    pub fn is_sound(&self) -> bool {
        !self.pack.diagnostics.has_errors()
            && self.examples.iter().all(ExampleResult::is_as_expected)
    }
}

/// Runs all the tests of a pack. Changes no file.
pub fn test(files: PackFiles) -> Result<TestReport> {
    let pack = check(files)?;
    if pack.diagnostics.has_errors() {
        return Ok(TestReport { pack, examples: Vec::new(), changes: Vec::new() });
    }
    let (examples, changes) = rayon::join(|| run_examples(&pack), || compare(&pack));
    Ok(TestReport { examples, changes: changes?, pack })
}

/// The path, size and time of each file that the tests read. It differs after any save.
pub fn file_states(files: &PackFiles) -> Vec<(String, u64, Option<SystemTime>)> {
    let paths = ["rules", "lexicons", "models", "snapshots"]
        .into_iter()
        .flat_map(|folder| files.files_under(folder));
    let state = |path: String| {
        let metadata = files.on_disk(&path).metadata().ok()?;
        Some((path, metadata.len(), metadata.modified().ok()))
    };
    paths.filter_map(state).collect()
}
