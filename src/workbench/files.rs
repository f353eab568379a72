//! The only files that the workbench reads and writes for its page.

use std::path::{Component, Path};

use axum::http::StatusCode;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_128;

use super::refusal::{Answer, Refusal};
use crate::error::InFile;
use crate::formats::files::atomic::AtomicFile;
use crate::formats::files::decode::decode;
use crate::pack::PackFiles;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Serialize)]
pub(super) struct Opened {
    /// With line feeds only.
    text: String,
    /// What a save must quote, to show that it knows the file as it is on disk.
    version: String,
}

/// Whether a path names one of this language's rule, settings, lexicon or sample files, or a shared
/// rule file.
fn is_editable(files: &PackFiles, path: &str) -> bool {
    let is_plain = |name: &str| {
        !name.starts_with(['.', '~', '#'])
            && !name.is_empty()
            && !name.contains(|mark: char| mark.is_control() || "\\:".contains(mark))
    };
    let (parts, own) = (path.split('/').collect::<Vec<_>>(), files.language.as_str());
    if !parts.iter().all(|part| is_plain(part)) {
        return false;
    }
    match (&parts[..], path.rsplit_once('.').map(|(_, extension)| extension)) {
        (["rules", folder, _], Some("rules")) => {
            *folder == own || !files.exists(&format!("rules/{folder}/pack.yaml"))
        }
        (["rules", folder, _], Some("yaml")) | (["lexicons", folder, _], Some("lex")) => {
            *folder == own
        }
        (["snapshots", folder, "samples", _], Some("txt")) => *folder == own,
        _ => false,
    }
}

/// Refuses a path that leaves the pack's folder, by its own steps or through a symbolic link.
pub(super) fn keep_inside(files: &PackFiles, path: &str) -> Answer<()> {
    let Some(root) = &files.root else { return Ok(()) };
    let (real_root, full) = (root.canonicalize().in_file(root)?, root.join(path));
    let existing = full.ancestors().find(|part| part.symlink_metadata().is_ok());
    let is_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        && existing
            .and_then(|part| part.canonicalize().ok())
            .is_some_and(|real| real.starts_with(&real_root));
    if !is_inside {
        return Err(Refusal::forbidden(format!("{path} leads out of the pack's folder")));
    }
    Ok(())
}

pub(super) fn admit(files: &PackFiles, path: &str) -> Answer<()> {
    if !is_editable(files, path) {
        return Err(Refusal::forbidden(format!(
            "{path} is not a file that the workbench edits: those are rules/{0}/NAME.rules, \
             rules/{0}/NAME.yaml, lexicons/{0}/NAME.lex and snapshots/{0}/samples/NAME.txt",
            files.language
        )));
    }
    keep_inside(files, path)
}

pub(super) fn require_writable(files: &PackFiles) -> Answer<()> {
    if files.root.is_none() {
        return Err(Refusal::forbidden(
            "the built-in pack is read-only: run `ritor new my-pack`, \
             then `ritor serve --pack my-pack`",
        ));
    }
    Ok(())
}

pub(super) fn list(files: &PackFiles) -> Vec<String> {
    let folders = ["rules".into(), "lexicons".into(), format!("snapshots/{}", files.language)];
    folders
        .iter()
        .flat_map(|folder| files.files_under(folder))
        .filter(|path| admit(files, path).is_ok())
        .collect()
}

fn version(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

pub(super) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn open(files: &PackFiles, path: &str) -> Answer<Opened> {
    admit(files, path)?;
    if !files.exists(path) {
        return Err(Refusal::new(StatusCode::NOT_FOUND, format!("{path} is not on disk")));
    }
    let bytes = files.read(path)?;
    Ok(Opened { text: with_line_feeds(&decode(&bytes).in_file(path)?), version: version(&bytes) })
}

/// Writes UTF-8 with the file's own line ends, unless the file is no longer at `known`, which is
/// `None` for a new one. Returns the new version.
pub(super) fn save(
    files: &PackFiles,
    path: &str,
    text: &str,
    known: Option<&str>,
) -> Answer<String> {
    require_writable(files)?;
    admit(files, path)?;
    let unchanged = || {
        let bytes = if files.exists(path) { Some(files.read(path)?) } else { None };
        if bytes.as_deref().map(version).as_deref() != known {
            return Err(Refusal::conflict(format!(
                "{path} has changed on disk, so it was not saved"
            )));
        }
        Ok(bytes.unwrap_or_default())
    };
    let old = unchanged()?;
    let old_text = decode(&old).in_file(path)?;
    let line_end = match old_text.find(['\r', '\n']).map(|at| &old_text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let mark = if old.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let bytes = [mark, &with_line_feeds(text).replace('\n', line_end)].concat().into_bytes();
    // What could not be opened again is not written.
    decode(&bytes).in_file(path)?;
    let mut draft = AtomicFile::create(&files.on_disk(path)).in_file(path)?;
    std::io::Write::write_all(&mut draft, &bytes).in_file(path)?;
    // Once more, so that only the rename lies between the look and the save.
    unchanged()?;
    draft.commit().in_file(path)?;
    Ok(version(&bytes))
}
