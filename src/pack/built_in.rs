//! The files of the packs that are inside the library. Without the feature `built-in` there are
//! none.

use std::path::PathBuf;

#[cfg(feature = "built-in")]
use include_dir::{Dir, include_dir};

#[cfg(feature = "built-in")]
static FOLDERS: [(&str, Dir); 6] = [
    ("rules", include_dir!("$CARGO_MANIFEST_DIR/rules")),
    ("lexicons", include_dir!("$CARGO_MANIFEST_DIR/lexicons")),
    ("models", include_dir!("$CARGO_MANIFEST_DIR/models")),
    ("labels", include_dir!("$CARGO_MANIFEST_DIR/labels")),
    ("snapshots", include_dir!("$CARGO_MANIFEST_DIR/snapshots")),
    ("templates", include_dir!("$CARGO_MANIFEST_DIR/templates")),
];

/// The top folder that a path lies in, and the rest of the path.
#[cfg(feature = "built-in")]
fn top_folder(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    FOLDERS.iter().find(|(name, _)| *name == top).map(|(_, folder)| (folder, rest))
}

#[cfg(feature = "built-in")]
pub(super) fn file(path: &str) -> Option<&'static [u8]> {
    let (folder, rest) = top_folder(path)?;
    Some(folder.get_file(rest)?.contents())
}

/// The files and folders directly in a folder.
#[cfg(feature = "built-in")]
pub(super) fn entries(path: &str) -> Option<Vec<PathBuf>> {
    let (top, rest) = top_folder(path)?;
    let folder = if rest.is_empty() { top } else { top.get_dir(rest)? };
    Some(folder.entries().iter().map(|entry| entry.path().to_owned()).collect())
}

#[cfg(not(feature = "built-in"))]
pub(super) fn file(_: &str) -> Option<&'static [u8]> {
    None
}

#[cfg(not(feature = "built-in"))]
pub(super) fn entries(_: &str) -> Option<Vec<PathBuf>> {
    None
}
