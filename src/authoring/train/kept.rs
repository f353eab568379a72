//! Keeps the model that training replaces, so that it can be brought back.

use std::path::PathBuf;

use super::refusals::refuse_built_in;
use crate::error::{InFile, Result};
use crate::formats::files::atomic::write_atomically;
use crate::model::Spec;

/// Swaps a model with the one that it replaced, and tells whether there was one.
pub fn undo(spec: Spec) -> Result<bool> {
    refuse_built_in(&spec)?;
    let kept = kept_path(&spec);
    if !kept.is_file() {
        return Ok(false);
    }
    replace(&spec, &std::fs::read(&kept).in_file(&kept)?)?;
    Ok(true)
}

/// Where the model that was last replaced is kept.
pub fn kept_path(spec: &Spec) -> PathBuf {
    spec.pack.files.on_disk(&format!(".replaced/{}", spec.path()))
}

/// Stores a model, and tells whether it took the place of another.
pub(super) fn replace(spec: &Spec, bytes: &[u8]) -> Result<bool> {
    let (path, kept) = (spec.pack.files.on_disk(&spec.path()), kept_path(spec));
    let earlier = if path.is_file() { Some(std::fs::read(&path).in_file(&path)?) } else { None };
    let earlier = earlier.filter(|earlier| earlier != bytes);
    if let Some(earlier) = &earlier {
        write_atomically(&kept, earlier).in_file(&kept)?;
    }
    write_atomically(&path, bytes).in_file(&path)?;
    Ok(earlier.is_some())
}
