//! Fetches a file over HTTP. It waits when the server asks, tries again when the connection fails,
//! and goes on from the bytes that it already has, in this run or the next.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

/// Tries in a row that bring nothing new. The pause doubles after each.
const ATTEMPTS: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
/// Times in a row that the server may ask for a pause, while it serves no other thread either.
const REFUSALS: u32 = 6;
/// A user would rather run the command again later than wait for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);
/// For a connection, for an answer, and for each piece of it. A slow download may take any time in
/// all.
const SILENCE: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error(transparent)]
    Connection(#[from] ureq::Error),
    #[error("the server refuses more requests for now")]
    Refused,
    #[error("the server asks for a pause of {} minutes", .0.as_secs().div_ceil(60))]
    LongWait(Duration),
    #[error("it is larger than the limit of {} MB", .0 >> 20)]
    TooLarge(u64),
    #[error(transparent)]
    Disk(#[from] io::Error),
}

/// Why one request did not finish the file.
enum RequestFailure {
    /// The server asks for a pause, and may say how long.
    Busy(Option<Duration>),
    Transient(ureq::Error),
    Permanent(DownloadError),
}

impl From<io::Error> for RequestFailure {
    fn from(error: io::Error) -> Self {
        Self::Permanent(DownloadError::Disk(error))
    }
}

/// One server's client. Threads share it, so that a pause holds for them all.
pub struct Downloader {
    agent: Agent,
    pace: Mutex<Pace>,
    on_wait: fn(Duration),
    on_bytes: Box<dyn Fn(u64, Option<u64>) + Send + Sync>,
}

struct Pace {
    not_before: Instant,
    files_done: u64,
}

impl Downloader {
    /// `on_wait` is told of each pause that the server asks for.
    pub fn new(on_wait: fn(Duration)) -> Self {
        let settings = Agent::config_builder()
            // A company's proxy signs with a certificate that only the system knows.
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .http_status_as_error(false)
            .timeout_connect(Some(SILENCE))
            .timeout_recv_response(Some(SILENCE))
            .timeout_per_read(Some(SILENCE));
        let pace = Mutex::new(Pace { not_before: Instant::now(), files_done: 0 });
        Self { agent: settings.build().into(), pace, on_wait, on_bytes: Box::new(|_, _| {}) }
    }

    /// `on_bytes` is told how much of a file has arrived, and its whole size if that is known.
    #[cfg(feature = "encoder")]
    pub fn telling(self, on_bytes: impl Fn(u64, Option<u64>) + Send + Sync + 'static) -> Self {
        Self { on_bytes: Box::new(on_bytes), ..self }
    }

    /// Brings `url` to `path`, unless it is there. Until it is whole, its bytes are kept in
    /// `PATH.part`.
    ///
    /// The content at `url` must never change, and the caller verifies it. Remove `path` if it is
    /// wrong.
    pub fn fetch(&self, url: &str, path: &Path, most_bytes: u64) -> Result<(), DownloadError> {
        if path.is_file() {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let partial = path.with_added_extension("part");
        let mut file = File::options().write(true).create(true).truncate(false).open(&partial)?;
        // Another run may be fetching the same file. Not every file system can lock, and then the
        // checksum tells.
        if file.lock().is_ok() && path.is_file() {
            return Ok(());
        }
        if let Err(error) = self.complete(url, &mut file, most_bytes) {
            if matches!(error, DownloadError::TooLarge(_)) || file.metadata()?.len() == 0 {
                fs::remove_file(&partial)?;
            }
            return Err(error);
        }
        file.sync_all()?;
        fs::rename(partial, path)?;
        self.pace().files_done += 1;
        Ok(())
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn complete(&self, url: &str, file: &mut File, most_bytes: u64) -> Result<(), DownloadError> {
        let (mut failures, mut refusals) = (0, 0);
        let (mut longest, mut files_done) = (file.metadata()?.len(), self.pace().files_done);
        loop {
            self.wait_for_turn()?;
            let Err(failure) = self.request(url, file, most_bytes) else { return Ok(()) };
            // While there is headway, in this file or for a quota in any other, it is worth going
            // on.
            let (length, done) = (file.metadata()?.len(), self.pace().files_done);
            if length > longest {
                (longest, failures, refusals) = (length, 0, 0);
            }
            if done > files_done {
                (files_done, refusals) = (done, 0);
            }
            match failure {
                RequestFailure::Permanent(error) => return Err(error),
                RequestFailure::Transient(error) if failures + 1 == ATTEMPTS => {
                    return Err(error.into());
                }
                RequestFailure::Transient(_) => {
                    std::thread::sleep(FIRST_PAUSE * 2u32.pow(failures));
                    failures += 1;
                }
                RequestFailure::Busy(_) if refusals == REFUSALS => {
                    return Err(DownloadError::Refused);
                }
                RequestFailure::Busy(asked) => {
                    self.pause(
                        asked.unwrap_or(Duration::from_secs(1 << refusals)).max(FIRST_PAUSE),
                    );
                    refusals += 1;
                }
            }
        }
    }

    fn pause(&self, time: Duration) {
        let (mut pace, now) = (self.pace(), Instant::now());
        if pace.not_before <= now && time <= LONGEST_WAIT {
            (self.on_wait)(time);
        }
        pace.not_before = pace.not_before.max(now + time);
    }

    fn wait_for_turn(&self) -> Result<(), DownloadError> {
        // Another thread may lengthen the pause meanwhile.
        loop {
            let left = self.pace().not_before.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Ok(());
            }
            if left > LONGEST_WAIT {
                return Err(DownloadError::LongWait(left));
            }
            std::thread::sleep(left);
        }
    }

    /// Asks for the rest of the file, and adds as much as arrives.
    fn request(&self, url: &str, file: &mut File, most_bytes: u64) -> Result<(), RequestFailure> {
        let held = file.metadata()?.len();
        let mut request = self.agent.get(url);
        if held > 0 {
            // What is held has been unpacked, so its length counts only in an answer that is not
            // packed.
            request = request
                .header("Range", format!("bytes={held}-"))
                .header("Accept-Encoding", "identity");
        }
        let response = request.call().map_err(RequestFailure::Transient)?;
        let (status, asked_pause) = (response.status().as_u16(), retry_after(&response));
        let start = match status {
            200 => 0,
            206 if header(&response, "Content-Range").starts_with(&format!("bytes {held}-")) => {
                held
            }
            // What is held does not fit the server's file.
            206 | 416 => {
                file.set_len(0)?;
                return Err(RequestFailure::Transient(ureq::Error::StatusCode(status)));
            }
            429 => return Err(RequestFailure::Busy(asked_pause)),
            403 | 503 if asked_pause.is_some() => return Err(RequestFailure::Busy(asked_pause)),
            408 | 500.. => return Err(RequestFailure::Transient(ureq::Error::StatusCode(status))),
            _ => return Err(RequestFailure::Permanent(ureq::Error::StatusCode(status).into())),
        };
        file.set_len(start)?;
        file.seek(io::SeekFrom::Start(start))?;
        let whole = response.body().content_length().map(|rest| start + rest);
        // `io::copy` would not tell a cut connection from a full disk.
        let mut body = response.into_body().into_reader();
        let mut piece = vec![0; 1 << 16];
        let mut length = start;
        loop {
            let count =
                body.read(&mut piece).map_err(|error| RequestFailure::Transient(error.into()))?;
            if count == 0 {
                return Ok(());
            }
            length += count as u64;
            if length > most_bytes {
                return Err(RequestFailure::Permanent(DownloadError::TooLarge(most_bytes)));
            }
            file.write_all(&piece[..count])?;
            (self.on_bytes)(length, whole);
        }
    }
}

fn header<'r>(response: &'r Response<Body>, name: &str) -> &'r str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default().trim()
}

/// The header gives seconds or a date. A date is taken against the server's clock, since ours may
/// be wrong.
fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let value = header(response, "Retry-After");
    if let Ok(seconds) = value.parse::<u32>() {
        return Some(Duration::from_secs(seconds.into()));
    }
    let now =
        httpdate::parse_http_date(header(response, "Date")).unwrap_or_else(|_| SystemTime::now());
    Some(httpdate::parse_http_date(value).ok()?.duration_since(now).unwrap_or_default())
}
