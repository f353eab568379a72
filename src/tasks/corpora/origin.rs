//! Where the sources' files are read from: a server or a folder.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Allowance;
use crate::error::{CorpusError, InFile, Result};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
const ATTEMPTS: u32 = 3;
const PAUSE: Duration = Duration::from_millis(200);
const ANSWER_TIME: Duration = Duration::from_secs(30);
const DOWNLOAD_TIME: Duration = Duration::from_secs(900);

pub enum Origin {
    Server {
        address: String,
        agent: ureq::Agent,
    },
    /// Laid out as the server is, or as the data folder is.
    Folder(PathBuf),
}

impl Origin {
    pub fn at(place: &str) -> Result<Self> {
        if !place.starts_with("http://") && !place.starts_with("https://") {
            Path::new(place).read_dir().in_file(place)?;
            return Ok(Self::Folder(place.into()));
        }
        let settings = ureq::Agent::config_builder()
            .timeout_connect(Some(ANSWER_TIME))
            .timeout_recv_response(Some(ANSWER_TIME))
            .timeout_recv_body(Some(DOWNLOAD_TIME));
        Ok(Self::Server { address: place.trim_end_matches('/').to_owned(), agent: settings.build().into() })
    }

    pub(super) fn read(&self, path: &str, allowance: &Allowance) -> Result<Vec<u8>> {
        let (address, agent) = match self {
            Self::Server { address, agent } => (address, agent),
            Self::Folder(folder) => return read_file(&folder.join(path), allowance),
        };
        let url = format!("{address}/{}", utf8_percent_encode(path, ESCAPED));
        let download = || -> Result<Vec<u8>, ureq::Error> {
            let (body, mut bytes) = (agent.get(&url).call()?.into_body(), Vec::new());
            body.into_reader().take(allowance.left() + 1).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        let mut attempt = 1;
        loop {
            match download() {
                Ok(bytes) => return allowance.spend(bytes).in_file(&url),
                Err(cause) if attempt == ATTEMPTS || matches!(cause, ureq::Error::StatusCode(400..500)) => {
                    return Err(CorpusError::Download { url, cause: cause.to_string() }.into());
                }
                Err(_) => std::thread::sleep(PAUSE * attempt),
            }
            attempt += 1;
        }
    }
}

pub(super) fn read_file(path: &Path, allowance: &Allowance) -> Result<Vec<u8>> {
    allowance.read(File::open(path).in_file(path)?).in_file(path)
}
