//! `ritor data get` against a server on loopback that has a quota, cuts connections, or signs its
//! own certificate.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use percent_encoding::percent_decode_str;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::common::{Folder, project};
use crate::data::{assert_holds, get, sha256};

const FILES: [(&str, &str); 4] = [
    ("texts/a.txt", "The first text."),
    ("texts/b.txt", "The second text."),
    ("texts/c.txt", "The third text."),
    ("texts/Ах, да!.txt", "The fourth text."),
];
/// A certificate for 127.0.0.1 that signs itself, and its key. They serve this test alone.
const CERTIFICATE: &str = "tests/fixtures/loopback.pem";

#[derive(Clone, Copy)]
pub enum Answer {
    Whole,
    /// The connection ends after this many bytes of the body.
    Cut(usize),
    /// The whole file, whatever range was asked for.
    FromTheStart,
    /// A status and headers, with no file.
    Refusal(&'static str),
}

/// Serves a folder's `mirror`.
pub struct Server {
    pub address: String,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// `answer` is given each request's number, from 0.
    pub fn start(folder: &Folder, answer: impl FnMut(usize) -> Answer + Send + 'static) -> Self {
        Self::listen(folder, None, answer)
    }

    fn listen(
        folder: &Folder,
        tls: Option<Arc<ServerConfig>>,
        mut answer: impl FnMut(usize) -> Answer + Send + 'static,
    ) -> Self {
        let (listener, mirror) = (TcpListener::bind("127.0.0.1:0").unwrap(), folder.path("mirror"));
        let address = format!(
            "{}://{}/",
            if tls.is_some() { "https" } else { "http" },
            listener.local_addr().unwrap()
        );
        let asked = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&asked);
        std::thread::spawn(move || {
            for (number, stream) in listener.incoming().flatten().enumerate() {
                // A client may hang up at any point, as it does on a certificate that it does not
                // trust.
                let _ = match tls.clone().map(|tls| ServerConnection::new(tls).unwrap()) {
                    Some(session) => {
                        respond(StreamOwned::new(session, stream), &mirror, answer(number), &log)
                    }
                    None => respond(stream, &mirror, answer(number), &log),
                };
            }
        });
        Self { address, asked }
    }

    /// Each path that was asked for, with the byte to start from if there was one.
    pub fn asked(&self) -> Vec<String> {
        self.asked.lock().unwrap().clone()
    }
}

fn respond(
    mut stream: impl Read + Write,
    mirror: &Path,
    answer: Answer,
    log: &Mutex<Vec<String>>,
) -> io::Result<()> {
    let lines = BufReader::new(&mut stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(target) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let path = percent_decode_str(&target[1..]).decode_utf8_lossy().into_owned();
    let range = head
        .iter()
        .find_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok());
    log.lock()
        .unwrap()
        .push(range.map_or(path.clone(), |start: usize| format!("{path} from {start}")));
    let (status, body) = match (answer, std::fs::read(mirror.join(path)), range) {
        (Answer::Refusal(status), ..) => (status.to_owned(), Vec::new()),
        (_, Err(_), _) => ("404 -".into(), Vec::new()),
        (Answer::FromTheStart, Ok(file), _) | (_, Ok(file), None) => ("200 -".into(), file),
        (_, Ok(file), Some(start)) => (
            format!("206 -\r\nContent-Range: bytes {start}-{}/{}", file.len() - 1, file.len()),
            file[start..].to_vec(),
        ),
    };
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    let sent = if let Answer::Cut(bytes) = answer { bytes.min(body.len()) } else { body.len() };
    stream.write_all(&body[..sent])?;
    stream.flush()
}

/// A pack whose manifest has one part of four files, and their mirror.
fn pack() -> Folder {
    let (folder, mut listing) = (Folder::new(), String::new());
    for (path, text) in FILES {
        folder.write(&format!("mirror/o/r/c/{path}"), text);
        listing += &format!("{}  {}\n", sha256(text), &path["texts/".len()..]);
    }
    let part = format!(
        "{{folder: texts, sha256: '{}', make: {{files: texts}}, extension: txt, names: [a, b, c, \
         'Ах, да!']}}",
        sha256(listing)
    );
    let source =
        format!("{{title: Texts, licence: CC0, repository: o/r, commit: c, parts: [{part}]}}");
    folder.write("rules/xx/pack.yaml", "name: Test\n");
    folder.write("rules/common/data.yaml", format!("address: mirror\nsources: [{source}]\n"));
    folder
}

fn in_order(server: &Server) -> [&str; 4] {
    ["--from", &server.address, "--threads", "1"]
}

/// Checks all the cases at once, since they spend their time waiting.
fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| check(case));
        }
    });
}

#[test]
fn a_quota_is_waited_out() {
    let seconds = "429 -\r\nRetry-After: 1";
    let date = "503 -\r\nDate: Sat, 01 Jan 2000 00:00:00 GMT\r\n\
        Retry-After: Sat, 01 Jan 2000 00:00:01 GMT";
    let cases = [(seconds, "1"), (date, "1"), ("429 -", "1"), (seconds, "4")];
    side_by_side(cases, |(refusal, threads)| {
        let (folder, mut closed_until, mut served) = (pack(), None, 0);
        // Two files are served, and then none until a second after the first refusal.
        let server = Server::start(&folder, move |_| {
            let now = Instant::now();
            if served == 2 && now < *closed_until.get_or_insert(now + Duration::from_secs(1)) {
                return Answer::Refusal(refusal);
            }
            served += 1;
            Answer::Whole
        });
        let messages = get(&folder, &["--from", &server.address, "--threads", threads]).failure(0);
        assert!(messages.contains("waiting 1 s"), "{messages}");
        assert_holds(&folder, "data", &FILES);
        // No thread asks again before the time is up.
        assert!(
            server.asked().len() <= FILES.len() + threads.parse::<usize>().unwrap(),
            "{:?}",
            server.asked()
        );
    });
}

#[test]
fn a_run_that_gives_up_keeps_what_it_has_fetched() {
    for (refusal, cause) in [
        ("429 -\r\nRetry-After: 3600", "a pause of 60 minutes"),
        ("429 -\r\nRetry-After: 0", "refuses more"),
    ] {
        let folder = pack();
        let server = Server::start(&folder, move |number| match number {
            0 | 1 => Answer::Whole,
            2 => Answer::Cut(4),
            _ => Answer::Refusal(refusal),
        });
        assert!(get(&folder, &in_order(&server)).failure(1).contains(cause));
        assert!(!folder.path("data/texts").exists());
        let server = Server::start(&folder, |_| Answer::Whole);
        get(&folder, &in_order(&server)).success();
        assert_eq!(server.asked(), ["o/r/c/texts/c.txt from 4", "o/r/c/texts/Ах, да!.txt"]);
        assert_holds(&folder, "data", &FILES);
    }
}

#[test]
fn a_cut_download_goes_on_for_as_long_as_it_gains() {
    let folder = pack();
    let server = Server::start(&folder, |number| match number {
        0..7 => Answer::Cut(2),
        7 => Answer::FromTheStart,
        8 => Answer::Refusal("502 -"),
        9 => Answer::Cut(2),
        10 => Answer::Refusal("416 -"),
        _ => Answer::Whole,
    });
    get(&folder, &in_order(&server)).success();
    assert_eq!(server.asked()[7], "o/r/c/texts/a.txt from 14");
    assert_holds(&folder, "data", &FILES);
}

#[test]
fn a_connection_that_brings_nothing_is_given_up() {
    let folder = pack();
    let server = Server::start(&folder, |_| Answer::Cut(0));
    assert!(get(&folder, &in_order(&server)).failure(1).contains("cannot download"));
    assert_holds(&folder, "data", &[]);
}

#[test]
fn a_wrong_download_is_not_kept_for_the_next_run() {
    let folder = pack();
    let server = Server::start(&folder, |_| Answer::Whole);
    folder.write("mirror/o/r/c/texts/a.txt", "Please log in.");
    assert!(get(&folder, &in_order(&server)).failure(1).contains("not the pinned version"));
    folder.write("mirror/o/r/c/texts/a.txt", FILES[0].1);
    get(&folder, &in_order(&server)).success();
    assert_holds(&folder, "data", &FILES);
}

/// Other systems keep their certificates in a store that a test should not touch.
#[cfg(target_os = "linux")]
#[test]
fn the_systems_certificates_are_trusted_and_no_others() {
    let (folder, pem) = (pack(), project(CERTIFICATE));
    let (certificate, key) =
        (CertificateDer::from_pem_file(&pem).unwrap(), PrivateKeyDer::from_pem_file(&pem).unwrap());
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let tls = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap();
    let tls = tls.with_no_client_auth().with_single_cert(vec![certificate], key).unwrap();
    let server = Server::listen(&folder, Some(Arc::new(tls)), |_| Answer::Whole);
    get(&folder, &in_order(&server)).failure(1);
    assert_eq!(server.asked(), Vec::<String>::new());
    let mut command = folder.command(&["data", "get", "--from", &server.address]);
    let output = command.env("NO_PROXY", "127.0.0.1").env("SSL_CERT_FILE", pem).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_holds(&folder, "data", &FILES);
}
