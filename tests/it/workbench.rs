//! The workbench's server, started on a pack of the test's own and spoken to over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::common::Folder;
use crate::explain::{RULES, toy_pack};

const PATH: &str = "rules/xx/toy.rules";

struct Server {
    child: Child,
    host: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Server {
    fn start(folder: &Folder) -> Self {
        let mut child = folder
            .command(&["serve", "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, host: line.split('/').nth(2).unwrap_or_default().to_owned() }
    }

    /// The status, the headers and the body.
    fn send(&self, head: &str, body: &str) -> (u16, String, String) {
        let (mut stream, mut response) = (TcpStream::connect(&self.host).unwrap(), String::new());
        stream.write_all(format!("{head}\r\nConnection: close\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        let (headers, body) = response.split_once("\r\n\r\n").unwrap();
        (headers[9..12].parse().unwrap(), headers.to_owned(), body.to_owned())
    }

    fn head(&self, name: &str, length: usize) -> String {
        let host = &self.host;
        format!(
            "POST /api/{name} HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/json\r\n\
             Content-Length: {length}"
        )
    }

    fn post(&self, name: &str, request: Value) -> (u16, String) {
        let body = request.to_string();
        let (status, _, body) = self.send(
            &format!("{}\r\nOrigin: http://{}", self.head(name, body.len()), self.host),
            &body,
        );
        (status, body)
    }

    #[track_caller]
    fn ask(&self, name: &str, request: Value) -> Value {
        let (status, body) = self.post(name, request);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    fn version(&self, path: &str) -> Value {
        self.ask("open", json!({"path": path}))["version"].clone()
    }
}

#[test]
fn only_its_own_page_is_answered() {
    let folder = toy_pack();
    let server = Server::start(&folder);
    let (host, port) = (&server.host, server.host.strip_prefix("127.0.0.1:").unwrap());
    let page = |headers: &str| server.send(&format!("GET / HTTP/1.1\r\n{headers}"), "");
    let (status, headers, _) = page(&format!("Host: localhost:{port}\r\nSec-Fetch-Site: none"));
    assert!(
        status == 200 && headers.contains("default-src 'none'; script-src 'self';"),
        "{headers}"
    );
    for headers in [
        format!("Host: other.test:{port}"),
        format!("Host: localhost.other.test:{port}"),
        "Host: 127.0.0.1".into(),
        "Accept: */*".into(),
        format!("Host: {host}\r\nSec-Fetch-Site: cross-site"),
        format!("Host: {host}\r\nSec-Fetch-Site: same-site"),
    ] {
        assert_eq!(page(&headers).0, 403, "{headers}");
    }
    for origin in [
        "",
        "\r\nOrigin: null",
        "\r\nOrigin: http://other.test",
        &format!("\r\nOrigin: http://{host}0"),
    ] {
        assert_eq!(server.send(&(server.head("pack", 2) + origin), "{}").0, 403, "{origin}");
    }
    assert_eq!(server.send(&format!("GET /../Cargo.toml HTTP/1.1\r\nHost: {host}"), "").0, 404);
}

#[test]
fn too_much_is_refused_with_the_limit() {
    let folder = toy_pack();
    let server = Server::start(&folder);
    let (status, _, body) = server
        .send(&format!("{}\r\nOrigin: http://{}", server.head("save", 9 << 20), server.host), "");
    assert!(status == 413 && body.contains("8 MB"), "{body}");
    let (status, body) = server.post("analyse", json!({"text": "a".repeat(2 << 20)}));
    assert!(status == 413 && body.contains("1 MB"), "{body}");
}

#[test]
fn only_the_packs_own_files_are_touched() {
    let (folder, outside) = (toy_pack(), Folder::new());
    outside.write("private.rules", "# private");
    let private = outside.path("private.rules").display().to_string();
    let mut paths =
        vec![&private, "rules/../x.rules", "rules/xx/../../../x.rules", "rules/xx/..\\x.rules"];
    paths.extend([
        "data/gold/a.txt",
        "rules/xx/run.sh",
        "rules/xx/.hidden.rules",
        "models/xx/a.model",
        "lexicons/yy/a.lex",
        "",
    ]);
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(&private, folder.path("rules/xx/link.rules")).unwrap();
        symlink(outside.path("absent.rules"), folder.path("rules/xx/dangling.rules")).unwrap();
        symlink(outside.path(""), folder.path("rules/linked")).unwrap();
        paths.extend([
            "rules/xx/link.rules",
            "rules/xx/dangling.rules",
            "rules/linked/private.rules",
            "rules/linked/new.rules",
        ]);
    }
    let server = Server::start(&folder);
    for path in paths {
        let request = json!({"path": path, "text": "x", "unsaved": {path: "x"}});
        assert_eq!(
            ["open", "save", "analyse"].map(|name| server.post(name, request.clone()).0),
            [403; 3],
            "{path}"
        );
    }
    assert_eq!(outside.read("private.rules"), "# private");
    assert_eq!(outside.path("").read_dir().unwrap().count(), 1);
    let listed =
        json!(["rules/xx/pack.yaml", PATH, "lexicons/xx/answers.lex", "lexicons/xx/toy.lex"]);
    assert_eq!(server.ask("pack", json!({}))["files"], listed);
}

#[test]
fn a_save_keeps_line_ends_and_never_overwrites_a_change_on_disk() {
    let folder = toy_pack();
    let server = Server::start(folder.write(PATH, "\u{feff}# one\r\n"));
    let opened = server.ask("open", json!({"path": PATH}));
    assert_eq!(opened["text"], "# one\n");
    let saved = server
        .ask("save", json!({"path": PATH, "text": "# one\n# two\n", "version": opened["version"]}));
    assert_eq!(folder.read(PATH), "\u{feff}# one\r\n# two\r\n");
    assert_eq!(saved["version"], server.version(PATH));
    folder.write(PATH, "# theirs\n");
    for version in [&saved["version"], &Value::Null] {
        assert_eq!(
            server.post("save", json!({"path": PATH, "text": "# mine\n", "version": version})).0,
            409
        );
    }
    assert_eq!(folder.read(PATH), "# theirs\n");
    server.ask("save", json!({"path": "snapshots/xx/samples/new.txt", "text": "Yes.\n"}));
    assert_eq!(folder.read("snapshots/xx/samples/new.txt"), "Yes.\n");
}

#[test]
fn unsaved_text_and_changes_on_disk_act_at_once() {
    let folder = toy_pack();
    let server = Server::start(&folder);
    let analyse =
        |unsaved: Value| server.ask("analyse", json!({"text": "😀 Yes!", "unsaved": unsaved}));
    assert_eq!(analyse(json!({}))["found"]["marks"][0]["parts"], json!([[3, 6]]));
    let broken = analyse(json!({PATH: RULES.replace("\"zebra\"", "\"😀\" | zebra")}));
    let problem = &broken["problems"][0];
    assert_eq!(
        json!([problem["file"], problem["line"], problem["start"], problem["end"]]),
        json!([PATH, 9, 23, 28])
    );
    assert_eq!(
        (&broken["compiles"], &broken["found"]["marks"][0]["label"]),
        (&json!(false), &json!("reply"))
    );
    let quiet = RULES.replace("zebra", "yes");
    assert_eq!(analyse(json!({PATH: quiet}))["found"]["marks"], json!([]));
    assert_eq!(folder.read(PATH), RULES);
    assert_ne!(analyse(json!({}))["found"]["marks"], json!([]));
    folder.write(PATH, quiet);
    assert_eq!(analyse(json!({}))["found"]["marks"], json!([]));
}

#[test]
fn training_reports_its_steps_and_mends_the_pack() {
    let folder = toy_pack();
    let server = Server::start(&folder);
    let problems = || server.ask("analyse", json!({}))["problems"].to_string();
    assert!(problems().contains("has not been trained"));
    server.ask("train", json!({"task": "replies", "model": "learnt"}));
    let mut polls = std::iter::repeat_with(|| server.ask("training", json!({})));
    let ended = polls.find(|training| training["running"] == false).unwrap();
    assert!(
        ended["error"].is_null()
            && ended["steps"].to_string().contains("wrote models/xx/replies.learnt.model"),
        "{ended}"
    );
    assert!(!problems().contains("has not been trained"));

    // The server has the model in memory, and still sees that its file has gone bad.
    let path = folder.path("models/xx/replies.learnt.model");
    let mut bytes = std::fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(&path, bytes).unwrap();
    assert!(problems().contains("is damaged"));
}

#[test]
fn the_built_in_pack_is_read_only_and_says_how_to_get_another() {
    let folder = Folder::new();
    let (server, path) = (Server::start(&folder), "rules/ru/pack.yaml");
    let request = json!({
        "path": path,
        "version": server.version(path),
        "ids": [],
        "task": "formulae",
        "model": "default",
    });
    for name in ["save", "accept", "train"] {
        let (status, body) = server.post(name, request.clone());
        assert!(status == 403 && body.contains("ritor new"), "{name}: {body}");
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
    let taken =
        folder.run(&["serve", "--port", server.host.rsplit(':').next().unwrap()]).failure(1);
    assert!(taken.contains("Choose another `--port`"), "{taken}");
}

#[test]
fn a_second_training_shows_the_score_of_the_first() {
    let folder = toy_pack();
    let score = |server: &Server| server.ask("models", json!({}))[0]["score"].clone();
    let (server, call) = (Server::start(&folder), ["train", "replies", "--model", "learnt"]);
    assert_eq!(server.ask("models", json!({}))[0]["staleness"], "has not been trained");
    folder.run(&call).success();
    assert_eq!(score(&server), "F1 1.00");
    folder.write(PATH, RULES.replace("each word", "length").replace("each answers", "length"));
    folder.run(&call).success();
    assert!(score(&server).as_str().unwrap().starts_with("F1 0."));
    folder.run(&[&call[..], &["--undo"]].concat()).success();
    assert_eq!(score(&server), "F1 1.00");
}

/// A file's text once the server's insertion is made in it.
fn with_insertion(folder: &Folder, insertion: &Value) -> (String, String) {
    let file = insertion["file"].as_str().unwrap().to_owned();
    let text = std::fs::read_to_string(folder.path(&file)).unwrap_or_default();
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let at = insertion["line"].as_u64().unwrap() as usize - 1;
    lines.insert(at, insertion["text"].as_str().unwrap());
    (file, lines.concat())
}

#[test]
fn what_is_pointed_at_becomes_an_entry_or_a_counter_example_that_the_tests_run() {
    let folder = toy_pack();
    let server = Server::start(&folder);
    let verdicts = |name: &str, request: Value| {
        let (file, text) = with_insertion(&folder, &server.ask(name, request));
        let report = server.ask("test", json!({"unsaved": {file: &text}}));
        let failed = report["failed"].as_array().unwrap().iter();
        let failed =
            failed.map(|own| format!("{} {}", own["example"]["owner"], own["example"]["verdict"]));
        assert_eq!(report["examples"], 1, "{text}");
        (failed.collect::<String>().replace('"', ""), text)
    };
    let text = "We {{left \"early\\\", Hence the delay.";
    let add = json!({"text": text, "at": [20, 25], "task": "links", "signal": "cause"});
    let (failed, lexicon) = verdicts("add", add);
    assert!(failed.is_empty() && lexicon.contains("  hence  "), "{failed}: {lexicon}");
    let new_heading = json!({"text": text, "at": [20, 25], "task": "links", "signal": "detail"});
    assert!(verdicts("add", new_heading).1.contains("\nlinks signalling detail\n  hence"));
    let wrong = |text: &str, task: &str| json!({"text": text, "at": [0, 2], "task": task});
    assert_eq!(verdicts("object", wrong("Since it rained.", "links")).0, "since noisy");
    assert_eq!(verdicts("object", wrong("Go away!", "replies")).0, "shouted noisy");
    let listed = json!({"text": "Because.", "at": [0, 3], "task": "links", "signal": "cause"});
    assert!(server.post("add", listed).1.contains("listed already"));
}

#[test]
fn what_only_a_model_has_marked_gets_a_rule_that_forbids_it() {
    let folder = toy_pack();
    folder.run(&["train", "replies", "--model", "learnt"]).success();
    let server = Server::start(&folder);
    let mut request = json!({
        "text": "Of course.",
        "at": [0, 2],
        "task": "replies",
        "model": "learnt",
        "models": {"replies": "learnt"},
    });
    assert_ne!(server.ask("analyse", request.clone())["found"]["marks"], json!([]));
    let (file, text) = with_insertion(&folder, &server.ask("object", request.clone()));
    request["unsaved"] = json!({file: text});
    assert_eq!(server.ask("analyse", request)["found"]["marks"], json!([]));
}

#[test]
fn a_file_with_markup_is_shown_and_asked_about_as_its_speech() {
    let folder = toy_pack();
    let server = Server::start(&folder);
    let text = "<TEI><text><body><sp><speaker>Zoë</speaker><p>😀 Coming &amp; going?</p></sp>\
                <sp><speaker>Al</speaker><p>Of <hi>course</hi>.</p></sp></body></text></TEI>";
    let found = &server.ask("analyse", json!({"text": text}))["found"];
    assert_eq!(found["speech"], "Zoë: 😀 Coming & going?\nAl: Of course.\n");
    assert_eq!(found["marks"][0]["parts"], json!([[28, 37]]));
    let asked = server.ask("explain", json!({"text": text, "at": [32, 33], "task": "replies"}));
    assert_eq!(asked["findings"][0]["at"], json!([28, 37]));
}

#[test]
fn nothing_is_accepted_while_an_example_fails_and_a_samples_braces_are_checked() {
    let folder = toy_pack();
    let server =
        Server::start(folder.write("rules/xx/more.rules", "pattern a = \"a\"\n  example \"b\"\n"));
    let (status, body) = server.post("accept", json!({"ids": []}));
    assert!(status == 409 && body.contains("an example that fails"), "{body}");
    let unsaved = json!({"snapshots/xx/samples/a.txt": "Yes.\n{{No.\n"});
    let problems = &server.ask("analyse", json!({"unsaved": unsaved}))["problems"];
    let of_sample = |own: &&Value| own["file"] == "snapshots/xx/samples/a.txt";
    assert_eq!(problems.as_array().unwrap().iter().find(of_sample).unwrap()["line"], 2);
}
