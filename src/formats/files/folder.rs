//! The files that a user means by a folder.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// Every file under `root`, or `root` itself, in the order of their names.
pub fn files_under(root: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry));
    entries.filter_map(|entry| match entry {
        Ok(entry) => {
            // A pipe or a device is read only if the user names it.
            let kind = entry.file_type();
            let is_named = entry.depth() == 0 && !kind.is_dir();
            if kind.is_file() || is_named { Some(Ok(entry.into_path())) } else { None }
        }
        Err(error) if error.depth() == 0 => error.into_io_error().map(Err),
        Err(error) => Some(Err(error.into())),
    })
}

/// What systems and editors leave in folders.
fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&&*name)
}
