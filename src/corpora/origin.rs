//! Where the sources' files are read from: a server or a folder.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Allowance, sha256};
use crate::download::{DownloadError, Downloader};
use crate::error::{CorpusError, InFile, Result};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub enum DataOrigin {
    Server {
        address: String,
        downloader: Downloader,
    },
    /// Laid out as the server is, or as the data folder is.
    Folder(PathBuf),
}

impl DataOrigin {
    /// `on_wait` is told of each pause that a server asks for.
    pub fn at(place: &str, on_wait: fn(Duration)) -> Result<Self> {
        if !place.starts_with("http://") && !place.starts_with("https://") {
            Path::new(place).read_dir().in_file(place)?;
            return Ok(Self::Folder(place.into()));
        }
        Ok(Self::Server {
            address: place.trim_end_matches('/').to_owned(),
            downloader: Downloader::new(on_wait),
        })
    }

    /// What a server gives stays in the folder `fetched`, where a later run finds it.
    pub(super) fn read(
        &self,
        path: &str,
        fetched: &Path,
        allowance: &Allowance,
    ) -> Result<Vec<u8>> {
        let (address, downloader) = match self {
            Self::Server { address, downloader } => (address, downloader),
            Self::Folder(folder) => return read_file(&folder.join(path), allowance),
        };
        let url = format!("{address}/{}", utf8_percent_encode(path, ESCAPED));
        // The path names a commit, so it is the same file on any mirror.
        let kept = fetched.join(sha256(path.as_bytes()));
        match downloader.fetch(&url, &kept, allowance.left()) {
            Ok(()) => read_file(&kept, allowance),
            Err(DownloadError::TooLarge(_)) => Err(CorpusError::TooLarge).in_file(url),
            Err(cause) => Err(CorpusError::Download { url, cause: cause.to_string() }.into()),
        }
    }
}

pub(super) fn read_file(path: &Path, allowance: &Allowance) -> Result<Vec<u8>> {
    allowance.read(File::open(path).in_file(path)?).in_file(path)
}
