//! Where a pack's files are: in a folder, or in the binary.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::built_in;

use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::decode;
use crate::limits::PACK_FILE_BYTES;

pub const DEFAULT_LANGUAGE: &str = "ru";
const FOLDER_DEPTH: usize = 8;

/// Paths are from the pack's root, with `/` between folders.
#[derive(Debug, Clone)]
pub struct PackFiles {
    /// `None` for a built-in pack.
    pub root: Option<PathBuf>,
    pub language: String,
    /// Text to read in place of these files', such as an editor's unsaved changes.
    pub unsaved: BTreeMap<String, String>,
}

/// Tells whether a large file has changed, without reading it all.
#[derive(PartialEq, Eq)]
pub struct FileStamp {
    start: Vec<u8>,
    length: u64,
    modified: Option<SystemTime>,
}

impl PackFiles {
    pub fn built_in(language: &str) -> Result<Self> {
        Self::at(None).speaking(Some(language))
    }

    /// The pack in `folder`; else the one that the current folder holds or lies in; else the
    /// built-in one.
    pub fn locate(folder: Option<&Path>, language: Option<&str>) -> Result<Self> {
        let files = Self::find(folder)?;
        match language {
            Some(language) if folder.is_none() && !files.languages().contains(language) => {
                Self::built_in(language)
            }
            _ => files.speaking(language),
        }
    }

    /// Like [`locate`](Self::locate), for the files that a pack's languages share. No language is
    /// chosen.
    pub fn find(folder: Option<&Path>) -> Result<Self> {
        if let Some(folder) = folder {
            let files = Self::at(Some(folder.to_owned()));
            if files.languages().is_empty() {
                return Err(Error::Call(format!(
                    "{} is not a pack: it has no rules/LANGUAGE/pack.yaml. `ritor new` writes one",
                    folder.display()
                )));
            }
            return Ok(files);
        }
        // The root stays relative, so that the paths in messages are short.
        let depth = std::env::current_dir().map_or(1, |here| here.ancestors().count());
        for levels_up in 0..depth {
            let root = if levels_up == 0 {
                ".".into()
            } else {
                std::iter::repeat_n("..", levels_up).collect()
            };
            let files = Self::at(Some(root));
            if !files.languages().is_empty() {
                return Ok(files);
            }
        }
        Ok(Self::at(None))
    }

    fn at(root: Option<PathBuf>) -> Self {
        Self { root, language: String::new(), unsaved: BTreeMap::new() }
    }

    fn speaking(self, language: Option<&str>) -> Result<Self> {
        let known = self.languages();
        let only = if known.len() == 1 { known.first() } else { None };
        let language = language.or(only.map(String::as_str)).unwrap_or(DEFAULT_LANGUAGE);
        if !known.contains(language) {
            let unknown = Error::unknown("pack for the language", language, &known);
            let others = "`--lang mul` parses any language, and `ritor new` starts a pack for one";
            return Err(match self.root {
                None => Error::Call(format!("{unknown}\n{others}")),
                Some(_) => unknown,
            });
        }
        Ok(Self { language: language.to_owned(), ..self })
    }

    pub fn languages(&self) -> BTreeSet<String> {
        let folders = self
            .entries("rules")
            .into_iter()
            .filter(|folder| self.exists(&format!("{folder}/pack.yaml")));
        folders.map(|folder| folder["rules/".len()..].to_owned()).collect()
    }

    /// The files in a folder and in those under it, sorted.
    pub fn files_under(&self, folder: &str) -> BTreeSet<String> {
        let (mut files, mut paths) = (BTreeSet::new(), self.entries(folder));
        // A bound on depth, since links may form a loop.
        for _ in 0..FOLDER_DEPTH {
            let (found, folders): (BTreeSet<String>, _) =
                paths.into_iter().partition(|path| self.exists(path));
            files.extend(found);
            paths = folders.iter().flat_map(|folder| self.entries(folder)).collect();
        }
        files
    }

    /// The files and folders directly in a folder, sorted, without hidden files and editors' lock
    /// files. The root is `""`.
    pub fn entries(&self, folder: &str) -> BTreeSet<String> {
        let paths: Vec<PathBuf> = match &self.root {
            Some(root) => root
                .join(folder)
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .collect(),
            None => built_in::entries(folder).unwrap_or_default(),
        };
        let names = paths
            .iter()
            .filter_map(|path| path.file_name()?.to_str())
            .filter(|name| !name.starts_with(['.', '~', '#']));
        let unsaved = self
            .unsaved
            .keys()
            .filter(|path| path.rsplit_once('/').is_some_and(|(parent, _)| parent == folder));
        let path = |name: &str| {
            if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
        };
        names.map(path).chain(unsaved.cloned()).collect()
    }

    pub fn exists(&self, path: &str) -> bool {
        match &self.root {
            Some(root) => self.unsaved.contains_key(path) || root.join(path).is_file(),
            None => self.read(path).is_ok(),
        }
    }

    pub fn read(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        if let Some(text) = self.unsaved.get(path) {
            return Ok(text.clone().into_bytes().into());
        }

        match &self.root {
            Some(root) => std::fs::read(root.join(path)).map(Cow::Owned).in_file(path),
            None => built_in::file(path).map(Cow::Borrowed).ok_or_else(|| {
                Error::Input("the built-in pack has no such file".into()).in_file(path)
            }),
        }
    }

    /// `start` is how many of the file's first bytes the stamp holds.
    pub fn stamp(&self, path: &str, start: usize) -> Result<FileStamp> {
        let Some(root) = self.root.as_ref().filter(|_| !self.unsaved.contains_key(path)) else {
            let bytes = self.read(path)?;
            let start = bytes[..start.min(bytes.len())].to_vec();
            return Ok(FileStamp { start, length: bytes.len() as u64, modified: None });
        };
        let (file, mut bytes) = (std::fs::File::open(root.join(path)).in_file(path)?, Vec::new());
        let metadata = file.metadata().in_file(path)?;
        file.take(start as u64).read_to_end(&mut bytes).in_file(path)?;
        Ok(FileStamp { start: bytes, length: metadata.len(), modified: metadata.modified().ok() })
    }

    pub fn read_text(&self, path: &str) -> Result<String> {
        let bytes = self.read(path)?;
        if bytes.len() > PACK_FILE_BYTES {
            return Err(Error::Input(format!(
                "it is larger than the limit of {} MB",
                PACK_FILE_BYTES >> 20
            ))
            .in_file(path));
        }
        decode(&bytes).in_file(path)
    }

    /// Where a path of the pack is on disk. For a built-in pack, that is under the current folder.
    pub fn on_disk(&self, path: &str) -> PathBuf {
        self.root
            .as_deref()
            .filter(|root| *root != Path::new("."))
            .map_or_else(|| path.into(), |root| root.join(path))
    }

    /// The options that make a command use this pack, each with a space before it.
    pub fn options(&self) -> String {
        let root = self
            .root
            .as_ref()
            .filter(|root| *root != Path::new("."))
            .map(|root| root.display().to_string());
        let root = root.map(|root| {
            if root.contains(' ') {
                format!(" --pack \"{root}\"")
            } else {
                format!(" --pack {root}")
            }
        });
        let language = (self.language != DEFAULT_LANGUAGE && self.languages().len() > 1)
            .then(|| format!(" --lang {}", self.language));
        root.into_iter().chain(language).collect()
    }
}
