//! Brings the public corpora and lays them out as the recipes expect.

mod make;
mod manifest;
mod marks;
mod origin;

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

pub use manifest::{Manifest, Part, Source};
pub use origin::DataOrigin;
use sha2::{Digest, Sha256};

use self::manifest::Make;
use crate::error::{CorpusError, Error, InFile, Result};
use crate::formats::files::atomic::ManyFiles;
use crate::formats::files::folder::files_under;
use crate::limits::MAX_UNPACKED_BYTES;

/// A part's files by name. They reach their folder only once they are verified.
type Files = BTreeMap<String, Vec<u8>>;

/// In the data folder: the downloads of the parts that are not yet in place. Training passes over
/// hidden folders.
const FETCHED: &str = ".fetched";

pub struct Fetcher {
    origin: DataOrigin,
    folder: PathBuf,
    replace: bool,
    /// Its checksum and its bytes.
    last_pinned: (String, Vec<u8>),
}

pub struct FileCounts {
    pub files: usize,
    /// Those that were missing or were replaced.
    pub written: usize,
}

impl Fetcher {
    /// Fills `folder`. With `replace`, files that were changed there are overwritten.
    pub fn new(origin: DataOrigin, folder: PathBuf, replace: bool) -> Self {
        Self { origin, folder, replace, last_pinned: Default::default() }
    }

    /// Brings one part, unless it is there already. `on_file` is called for each named file that
    /// arrives.
    pub fn bring(
        &mut self,
        source: &Source,
        part: &Part,
        on_file: &(dyn Fn() + Sync),
    ) -> Result<FileCounts> {
        let brought = self.lay_out(source, part, on_file);
        // Downloads are kept for the next run, unless they are in place or some of them are wrong.
        if brought.as_ref().err().is_none_or(is_wrong_content) {
            let _ = fs::remove_dir_all(self.fetched(part));
        }
        // These succeed only where nothing is kept.
        let _ = fs::remove_dir(self.fetched(part));
        let _ = fs::remove_dir(self.folder.join(FETCHED));
        brought
    }

    fn fetched(&self, part: &Part) -> PathBuf {
        self.folder
            .join(FETCHED)
            .join(&sha256(part.sha256.as_ref().unwrap_or(&part.folder).as_bytes())[..16])
    }

    fn lay_out(
        &mut self,
        source: &Source,
        part: &Part,
        on_file: &(dyn Fn() + Sync),
    ) -> Result<FileCounts> {
        let present = read_part(&self.folder, part)?;
        // With no checksum, a change shows only beside a fresh copy.
        let is_known = part.sha256.is_some() || !self.replace;
        if is_known && verify_part(&present, part).is_ok() {
            return Ok(FileCounts { files: present.len(), written: 0 });
        }
        let mut files = match self.laid_out_copy(part)? {
            Some(files) => files,
            None => self.make(source, part, on_file)?,
        };
        verify_part(&files, part).in_file(&part.folder)?;
        let (count, target) = (files.len(), self.folder.join(&part.folder));
        files.retain(|name, bytes| present.get(name) != Some(bytes));
        if !self.replace
            && let Some(changed) = files.keys().find(|name| present.contains_key(*name))
        {
            return Err(CorpusError::Changed).in_file(target.join(changed));
        }
        write(&files, &target).in_file(&target)?;
        Ok(FileCounts { files: count, written: files.len() })
    }

    fn laid_out_copy(&self, part: &Part) -> Result<Option<Files>> {
        let DataOrigin::Folder(folder) = &self.origin else { return Ok(None) };
        let files = read_part(folder, part)?;
        let can_be_rebuilt =
            matches!(part.make, Make::Gold(_)) && verify_part(&files, part).is_err();
        if files.is_empty() || can_be_rebuilt { Ok(None) } else { Ok(Some(files)) }
    }

    /// Files that a recipe would read beside this part's, and that no source gave.
    pub fn unlisted_files(&self, manifest: &Manifest, part: &Part) -> Vec<PathBuf> {
        let is_known = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            manifest.parts().any(|(_, other)| other.folder == part.folder && other.holds(&name))
        };
        let folder = self.folder.join(&part.folder);
        files_under(&folder)
            .flatten()
            .filter(|path| path.parent() == Some(&folder) && !is_known(path))
            .collect()
    }
}

fn is_wrong_content(error: &Error) -> bool {
    match error {
        Error::InFile { cause, .. } => is_wrong_content(cause),
        error => {
            matches!(
                error,
                Error::Corpus(
                    CorpusError::Checksum { .. } | CorpusError::TooLarge | CorpusError::Lacking(_)
                )
            )
        }
    }
}

/// The bytes that one part may still take, so that neither a server nor an archive can fill the
/// memory.
struct Allowance(AtomicU64);

impl Default for Allowance {
    fn default() -> Self {
        Self(MAX_UNPACKED_BYTES.into())
    }
}

impl Allowance {
    fn left(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    fn spend(&self, bytes: Vec<u8>) -> Result<Vec<u8>, CorpusError> {
        let less = |left: u64| left.checked_sub(bytes.len() as u64);
        self.0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, less)
            .map_err(|_| CorpusError::TooLarge)?;
        Ok(bytes)
    }

    fn read(&self, reader: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        reader.take(self.left() + 1).read_to_end(&mut bytes)?;
        Ok(self.spend(bytes)?)
    }
}

/// As many of a part's files as a data folder has.
fn read_part(data: &Path, part: &Part) -> Result<Files> {
    let mut files = Files::new();
    let Ok(entries) = data.join(&part.folder).read_dir() else { return Ok(files) };
    let allowance = Allowance::default();
    for entry in entries.flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && part.holds(&name)
        {
            files.insert(name, origin::read_file(&entry.path(), &allowance)?);
        }
    }
    Ok(files)
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

fn verify(found: String, wanted: &str) -> Result<(), CorpusError> {
    if found.eq_ignore_ascii_case(wanted) {
        Ok(())
    } else {
        Err(CorpusError::Checksum { found, wanted: wanted.into() })
    }
}

fn verify_part(files: &Files, part: &Part) -> Result<(), CorpusError> {
    let Some(wanted) = &part.sha256 else {
        return match part.names.iter().find(|stem| !files.contains_key(&part.file_name(stem))) {
            Some(stem) => Err(CorpusError::Lacking(stem.clone())),
            None => Ok(()),
        };
    };
    let mut listing = String::new();
    for (name, bytes) in files {
        listing += &format!("{}  {name}\n", sha256(bytes));
    }
    verify(sha256(listing.as_bytes()), wanted)
}

/// A new folder appears in one step. An existing one gets its files only after all of them are on
/// the disk.
fn write(files: &Files, target: &Path) -> std::io::Result<()> {
    let beside = if target.is_dir() { target } else { target.parent().unwrap_or(target) };
    fs::create_dir_all(beside)?;
    let scratch = tempfile::tempdir_in(beside)?;
    // Unlike the temporary folder itself, this one has ordinary permissions.
    let draft = scratch.path().join("draft");
    fs::create_dir(&draft)?;
    let mut drafts = ManyFiles::default();
    for (name, bytes) in files {
        drafts.write(draft.join(name), bytes.clone())?;
    }
    drafts.finish()?;
    if beside != target {
        return fs::rename(draft, target);
    }
    for name in files.keys() {
        fs::rename(draft.join(name), target.join(name))?;
    }
    Ok(())
}
