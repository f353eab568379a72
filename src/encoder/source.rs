//! Where an encoder's files come from, and where its compact copy is kept.

use std::env;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::compact::LAYOUT;
use crate::error::{Error, InFile, Result};
use crate::text::{EncoderSettings, key_of};

pub(super) const CONFIG: &str = "config.json";
pub(super) const TOKENIZER: &str = "tokenizer.json";
pub(super) const WEIGHTS: &str = "model.safetensors";
/// The small ones first, so that a wrong name shows before a long wait.
pub(super) const FILES: [&str; 3] = [CONFIG, TOKENIZER, WEIGHTS];

pub(super) struct Source<'a> {
    settings: &'a EncoderSettings,
    folder: Option<PathBuf>,
    /// Hugging Face's own folder.
    home: PathBuf,
}

pub(super) fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl<'a> Source<'a> {
    pub fn new(settings: &'a EncoderSettings, folder: Option<PathBuf>) -> Result<Self> {
        let cache = variable("XDG_CACHE_HOME").map(PathBuf::from);
        let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
        let home = variable("HF_HOME").map(PathBuf::from);
        match home.or(cache.map(|cache| cache.join("huggingface"))) {
            Some(home) => Ok(Self { settings, folder, home }),
            None => Err(Error::Call("set HF_HOME to a folder for the encoder".into())),
        }
    }

    pub fn depth(&self) -> usize {
        self.settings.layers.iter().copied().max().unwrap_or(0)
    }

    pub fn compact_path(&self) -> Result<PathBuf> {
        let name = match &self.folder {
            None => self.name_in_files(),
            // A folder's files may be replaced, and then they get another copy.
            Some(folder) => {
                let mut state = format!("{:?}", folder.canonicalize().in_file(folder)?);
                for path in FILES.map(|name| folder.join(name)) {
                    let file = path.metadata().in_file(&path)?;
                    state += &format!(" {} {:?}", file.len(), file.modified().ok());
                }
                format!("folder-{:016x}", key_of(&state))
            }
        };
        Ok(self
            .home
            .join("ritor")
            .join(format!("{name}.{}-layers.v{LAYOUT}.encoder", self.depth())))
    }

    fn name_in_files(&self) -> String {
        let both = format!("{}/{}", self.settings.name, self.settings.revision);
        both.replace(['/', '\\', ':'], "--")
    }

    fn downloads(&self) -> PathBuf {
        self.home.join("ritor").join(self.name_in_files())
    }

    /// A folder that has the three files.
    pub fn bring(&self) -> Result<PathBuf> {
        if let Some(folder) = self.folder.clone().or_else(|| self.in_hub_cache()) {
            for file in FILES {
                if !is_pinned_version(self.settings, &folder, file)? {
                    let problem = "it is not the pinned version: pack.yaml has another SHA-256";
                    return Err(Error::Input(problem.into()).in_file(folder.join(file)));
                }
            }
            return Ok(folder);
        }
        let name = &self.settings.name;
        let is_on = |value: String| ["1", "on", "yes", "true"].contains(&&*value.to_lowercase());
        if variable("HF_HUB_OFFLINE").is_some_and(is_on) {
            return Err(Error::Input(format!(
                "this model reads the encoder {name}, which has not been downloaded, and \
                 HF_HUB_OFFLINE is set"
            )));
        }
        fetch(self.settings, &self.downloads())?;
        Ok(self.downloads())
    }

    /// Where Hugging Face's own tools have put it, if they have.
    fn in_hub_cache(&self) -> Option<PathBuf> {
        let EncoderSettings { name, revision, .. } = self.settings;
        let hub = variable("HF_HUB_CACHE").map_or_else(|| self.home.join("hub"), PathBuf::from);
        let model = hub.join(format!("models--{}", name.replace('/', "--")));
        let commit = std::fs::read_to_string(model.join("refs").join(revision));
        let folder = model.join("snapshots").join(commit.as_deref().unwrap_or(revision).trim());
        if FILES.iter().all(|name| folder.join(name).is_file()) { Some(folder) } else { None }
    }

    /// The compact copy stands in for them from now on.
    pub fn drop_downloads(&self) {
        if self.folder.is_none() {
            let _ = std::fs::remove_dir_all(self.downloads());
        }
    }
}

/// Any version will do of a file whose checksum the pack does not give.
pub(super) fn is_pinned_version(
    settings: &EncoderSettings,
    folder: &Path,
    file: &str,
) -> Result<bool> {
    let Some(wanted) = settings.sha256.get(file) else { return Ok(true) };
    let (path, mut digest) = (folder.join(file), Sha256::new());
    std::io::copy(&mut std::fs::File::open(&path).in_file(&path)?, &mut digest).in_file(&path)?;
    Ok(format!("{:x}", digest.finalize()).eq_ignore_ascii_case(wanted))
}

#[cfg(feature = "download")]
use super::fetch::fetch;

#[cfg(not(feature = "download"))]
fn fetch(settings: &EncoderSettings, _: &Path) -> Result<()> {
    Err(Error::Input(format!(
        "the encoder {} has not been downloaded, and this build lacks the feature `download`",
        settings.name
    )))
}
