//! What the server keeps between requests: above all the compiled pack, while only the text
//! changes.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::files::admit;
use super::offsets::Utf16;
use super::refusal::Answer;
use super::training::Training;
use crate::authoring::check::check_compiled;
use crate::authoring::test::file_states;
use crate::error::Error;
use crate::pack::{Pack, PackFiles};
use crate::syntax::{Diagnostic, ParseCache, Position, Severity};

/// The page's changed files, by path.
pub(super) type Unsaved = BTreeMap<String, String>;

/// Past this many, more problems would only slow the page.
const PROBLEMS_SHOWN: usize = 200;

pub(super) struct Bench {
    pub files: PackFiles,
    pub training: Mutex<Training>,
    /// Held while a file is compared and replaced.
    pub writing: Mutex<()>,
    compiled: Mutex<Option<CachedPack>>,
    parsed: Mutex<ParseCache>,
}

struct CachedPack {
    on_disk: Vec<(String, u64, Option<SystemTime>)>,
    state: PackState,
}

#[derive(Clone)]
pub(super) struct PackState {
    /// With its mistakes.
    pub latest: Arc<Pack>,
    /// The last version that compiled, which serves while a rule is half typed.
    pub runnable: Option<Arc<Pack>>,
}

#[derive(Serialize)]
pub(super) struct PageDiagnostic {
    #[serde(flatten)]
    position: Position,
    /// In UTF-16 units of its first line.
    start: usize,
    end: usize,
    severity: Severity,
    message: String,
    hint: String,
}

/// A panic in one request leaves nothing half done that another could trip on.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Bench {
    pub fn new(files: PackFiles) -> Self {
        Self {
            files,
            training: Mutex::default(),
            writing: Mutex::default(),
            compiled: Mutex::default(),
            parsed: Mutex::default(),
        }
    }

    /// The pack as some request last had it.
    pub fn last_state(&self) -> Answer<PackState> {
        let known = lock(&self.compiled).as_ref().map(|known| known.state.clone());
        known.map_or_else(|| self.state(Unsaved::new()), Ok)
    }

    /// Differs after any file of the pack has changed on disk.
    pub fn stamp(&self) -> String {
        format!("{:016x}", FxBuildHasher.hash_one(self.on_disk()))
    }

    fn on_disk(&self) -> Vec<(String, u64, Option<SystemTime>)> {
        if self.files.root.is_some() { file_states(&self.files) } else { Vec::new() }
    }

    /// The pack as it is on disk, with the page's changes laid over it.
    pub fn state(&self, unsaved: Unsaved) -> Answer<PackState> {
        for path in unsaved.keys() {
            admit(&self.files, path)?;
        }
        let mut compiled = lock(&self.compiled);
        let on_disk = self.on_disk();
        let is_current = |known: &&CachedPack| {
            known.on_disk == on_disk && known.state.latest.files.unsaved == unsaved
        };
        if let Some(known) = compiled.as_ref().filter(is_current) {
            return Ok(known.state.clone());
        }
        let files = PackFiles { unsaved, ..self.files.clone() };
        let pack = Pack::inspect_again(files, &mut lock(&self.parsed))?;
        let compiles = !pack.diagnostics.has_errors();
        let latest = Arc::new(check_compiled(pack));
        let runnable = if compiles {
            Some(Arc::clone(&latest))
        } else {
            compiled.as_ref().and_then(|known| known.state.runnable.clone())
        };
        let state = PackState { latest, runnable };
        let outdated = compiled.replace(CachedPack { on_disk, state: state.clone() });
        // Freeing a pack takes long enough for the page to notice.
        rayon::spawn(move || drop(outdated));
        Ok(state)
    }
}

impl PackState {
    pub fn compiles(&self) -> bool {
        self.runnable.as_ref().is_some_and(|runnable| Arc::ptr_eq(runnable, &self.latest))
    }

    /// The pack as it is now, unless it does not compile.
    pub fn current(&self) -> Answer<&Pack> {
        if self.compiles() { Ok(&self.latest) } else { Err(broken().into()) }
    }

    pub fn last_runnable(&self) -> Answer<&Pack> {
        self.runnable.as_deref().ok_or_else(|| broken().into())
    }

    /// Errors first.
    pub fn problems(&self) -> Vec<PageDiagnostic> {
        let (sources, mut all) = (&self.latest.sources, self.latest.diagnostics.sorted());
        all.sort_by_key(|diagnostic| diagnostic.severity);
        let problem = |diagnostic: &Diagnostic| {
            let Diagnostic { at, severity, message, hint } = diagnostic.clone();
            let text = &sources.file(at.file).text;
            let line_start = text[..at.start as usize].rfind('\n').map_or(0, |end| end + 1);
            let line = text[line_start..].split('\n').next().unwrap_or_default();
            let mut offsets = Utf16::new(line);
            let [start, end] = [at.start, at.end]
                .map(|byte| offsets.at((byte as usize - line_start).min(line.len())));
            PageDiagnostic { position: sources.position(at), start, end, severity, message, hint }
        };
        all.into_iter().take(PROBLEMS_SHOWN).map(problem).collect()
    }
}

fn broken() -> Error {
    Error::Input("the pack has errors: mend those first".into())
}
