//! What a pack makes of its sample texts, set against what was accepted.
//!
//! A sample is `snapshots/LANG/samples/NAME.txt`, and its accepted output
//! `snapshots/LANG/accepted/NAME.txt`.

mod accepted;
mod change;
mod findings;
mod observe;
mod sample;
mod trees;

use std::collections::BTreeSet;
use std::io::Write;

use indexmap::IndexMap;
use rayon::prelude::*;

pub use change::{Change, Judgement};

use crate::error::{Error, InFile, Result};
use crate::formats::files::atomic::AtomicFile;
use crate::pack::Pack;
use accepted::Snapshot;
use findings::Section;
use observe::Observer;
use sample::Sample;

/// One sample's output now, and as it was accepted.
struct Versions {
    name: String,
    current: Vec<Section>,
    accepted: Snapshot,
}

fn folder(pack: &Pack, name: &str) -> String {
    format!("snapshots/{}/{name}", pack.files.language)
}

fn names_in(pack: &Pack, name: &str) -> BTreeSet<String> {
    let paths = pack.files.entries(&folder(pack, name));
    paths
        .iter()
        .filter_map(|path| Some(path.rsplit('/').next()?.strip_suffix(".txt")?.to_owned()))
        .collect()
}

/// The names of the pack's samples.
pub fn samples(pack: &Pack) -> BTreeSet<String> {
    names_in(pack, "samples")
}

/// Of every sample, and of every accepted file whose sample has gone.
fn versions(pack: &Pack) -> Result<Vec<Versions>> {
    let (samples, accepted) = (samples(pack), names_in(pack, "accepted"));
    let names: Vec<&String> = samples.union(&accepted).collect();
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let observer = Observer::open(pack)?;
    let read = |name: &String| {
        let (sample, path) =
            (format!("{}/{name}", folder(pack, "samples")), accepted_path(pack, name));
        let current = samples.contains(name).then(|| {
            Sample::read(&observer.reader, &sample).map(|sample| observer.observe(&sample))
        });
        let accepted = accepted
            .contains(name)
            .then(|| accepted::read(&pack.files.read_text(&path)?).in_file(&path));
        Ok(Versions {
            name: name.clone(),
            current: current.transpose()?.unwrap_or_default(),
            accepted: accepted.transpose()?.unwrap_or_default(),
        })
    };
    names.into_par_iter().map(read).collect::<Vec<_>>().into_iter().collect()
}

fn accepted_path(pack: &Pack, name: &str) -> String {
    format!("{}/{name}.txt", folder(pack, "accepted"))
}

/// Every difference between the pack's output for its samples and the accepted output. Changes no
/// file.
pub fn compare(pack: &Pack) -> Result<Vec<Change>> {
    Ok(versions(pack)?.iter().flat_map(|versions| versions.changes(pack)).collect())
}

/// Makes the changes with these ids part of the accepted output. If any id is not that of a present
/// change, or any file cannot be drafted, nothing is written.
pub fn accept<S: AsRef<str>>(pack: &Pack, ids: &[S]) -> Result<()> {
    if pack.files.root.is_none() {
        return Err(Error::Call(
            "the built-in pack cannot change. Make a copy with `ritor new FOLDER`".into(),
        ));
    }
    let mut wanted: BTreeSet<&str> = ids.iter().map(AsRef::as_ref).collect();
    let (mut drafts, mut orphans) = (Vec::new(), Vec::new());
    for versions in versions(pack)? {
        let mut taken = versions.changes(pack);
        taken.retain(|change| wanted.remove(change.id.as_str()));
        if taken.is_empty() {
            continue;
        }
        let path = pack.files.on_disk(&accepted_path(pack, &versions.name));
        let snapshot = versions.with(&taken);
        if versions.current.is_empty() && snapshot.is_empty() {
            orphans.push(path);
        } else {
            let mut draft = AtomicFile::create(&path).in_file(&path)?;
            draft
                .write_all(accepted::write(&snapshot).as_bytes())
                .and_then(|()| draft.flush())
                .in_file(&path)?;
            drafts.push((draft, path));
        }
    }
    if let Some(id) = wanted.first() {
        return Err(Error::Input(format!(
            "the change {id} is no longer there, so nothing was accepted: test again"
        )));
    }
    for (draft, path) in drafts {
        draft.commit().in_file(path)?;
    }
    for path in orphans {
        std::fs::remove_file(&path).in_file(path)?;
    }
    Ok(())
}

impl Versions {
    /// The accepted output after these changes, in the order of the current output.
    fn with(&self, changes: &[Change]) -> Snapshot {
        let mut merged = self.accepted.clone();
        for change in changes {
            merged
                .entry(change.section.clone())
                .or_default()
                .insert(change.sentence.clone(), change.after.clone());
        }
        let mut ordered = Snapshot::new();
        for section in &self.current {
            let places = section.findings.keys().map(|sentence| (sentence.clone(), Vec::new()));
            ordered.insert(section.name.clone(), places.collect::<IndexMap<_, _>>());
        }
        for (name, blocks) in merged {
            ordered.entry(name).or_default().extend(blocks);
        }
        for blocks in ordered.values_mut() {
            blocks.retain(|_, lines| !lines.is_empty());
        }
        ordered.retain(|_, blocks| !blocks.is_empty());
        ordered
    }
}
