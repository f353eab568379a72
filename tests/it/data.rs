//! `ritor data`, against a server on loopback and against folders.

use std::io::{Cursor, Write};

use sha2::{Digest, Sha256};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::common::Folder;
use crate::downloads::{Answer, Server};
use crate::support::Run;

const PLAY: &str = "<TEI><body><sp><speaker>Анна.</speaker><p>Ты поедешь с нами в город?</p></sp>\
    <sp><speaker>Пётр</speaker><stage>(встаёт).</stage><p>Ещё бы! Я давно готов.</p></sp></body>\
    </TEI>";
const LIST: &str = "document;left context;formula;;word;count\r\n\
    Пьеса;Ты поедешь с нами в город? \t ;ещё бы;;да;9\r\n\
    Другая;Идём. \t ;ну;;нет;7\r\n;;;;вот;5\r\n";
const LAID_OUT: [(&str, &str); 5] = [
    ("plays/scene.xml", PLAY),
    (
        "list/list.csv",
        "\u{feff}document;left context;formula\nПьеса;Ты поедешь с нами в город? \t ;ещё бы\n",
    ),
    (
        "list/gold/scene.txt",
        "АННА. Ты поедешь с нами в город?\nПЁТР (встаёт). {{Ещё бы}}! Я давно готов.\n",
    ),
    ("rst/train/train.a.rs3", "first"),
    ("rst/test/test.b.rs3", "second"),
];

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// A pack whose manifest has each kind of part, and a `mirror` folder with the sources.
fn pack() -> Folder {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("trees/train.a.rs3", "first"),
        ("trees/test.b.rs3", "second"),
        ("trees/dev.c.rs3", "third"),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let zip = zip.finish().unwrap().into_inner();
    let [plays, list, gold, train, test] = LAID_OUT.map(|(path, text)| {
        sha256(format!("{}  {}\n", sha256(text), path.rsplit('/').next().unwrap()))
    });
    let (whole_list, archive) = (sha256(LIST), sha256(&zip));
    let manifest = format!(
        "address: mirror
sources:
- title: Plays
  licence: CC0
  repository: a/plays
  commit: c1
  parts:
  - {{folder: plays, sha256: {plays}, make: {{files: tei files}}, extension: xml, names: [scene]}}
  - folder: list
    sha256: {list}
    extension: csv
    names: [list]
    make:
      table: {{path: l.csv, sha256: {whole_list}, separator: ';', columns: [document, left \
      context, formula], rows_of: [Пьеса]}}
  - folder: list/gold
    sha256: {gold}
    extension: txt
    make: {{gold: {{language: ru, task: formulae, list: list/list.csv, plays: plays, texts: \
    {{scene: {{document: Пьеса}}}}}}}}
- title: Trees
  licence: CC BY-NC-SA 4.0
  repository: b/trees
  commit: c2
  parts:
  - {{folder: rst/train, sha256: {train}, extension: rs3, starting: train., make: &zip {{archive: \
  {{path: t.zip, sha256: {archive}, folders: [trees]}}}}}}
  - {{folder: rst/test, sha256: {test}, extension: rs3, starting: test., make: *zip}}
"
    );
    let folder = Folder::new();
    folder.write("rules/xx/pack.yaml", "name: Test\n").write("rules/common/data.yaml", manifest);
    folder
        .write("mirror/a/plays/c1/tei files/scene.xml", PLAY)
        .write("mirror/a/plays/c1/l.csv", LIST);
    folder.write("mirror/b/trees/c2/t.zip", zip);
    folder
}

pub fn get(folder: &Folder, arguments: &[&str]) -> Run {
    let output = folder
        .command(&[&["data", "get"], arguments].concat())
        .env("NO_PROXY", "127.0.0.1")
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), stdout, stderr }
}

#[track_caller]
pub fn assert_holds(folder: &Folder, data: &str, files: &[(&str, &str)]) {
    for (path, text) in files {
        assert_eq!(folder.read(&format!("{data}/{path}")), *text);
    }
    let entries = walkdir::WalkDir::new(folder.path(data)).into_iter().flatten();
    let kept = entries.filter(|entry| {
        entry.file_type().is_file() || entry.file_name().to_string_lossy().starts_with('.')
    });
    assert_eq!(kept.count(), files.len());
}

#[test]
fn it_shows_licences_lays_the_data_out_and_asks_for_each_file_once() {
    let folder = pack();
    let server = Server::start(&folder, |_| Answer::Whole);
    let address = &server.address;
    let messages = get(&folder, &["--from", address]).failure(0);
    assert!(
        messages.contains("licence: CC BY-NC-SA 4.0")
            && messages.contains("plays: 1 verified, 1 written")
    );
    assert_holds(&folder, "data", &LAID_OUT);
    assert!(get(&folder, &["--from", address]).failure(0).contains("plays: 1 verified, 0 written"));
    assert_eq!(
        server.asked(),
        ["a/plays/c1/tei files/scene.xml", "a/plays/c1/l.csv", "b/trees/c2/t.zip"]
    );
}

#[test]
fn a_wrong_or_missing_source_does_not_stop_the_others() {
    let folder = pack();
    folder.write("mirror/a/plays/c1/tei files/scene.xml", "<TEI/>");
    std::fs::remove_file(folder.path("mirror/a/plays/c1/l.csv")).unwrap();
    let messages =
        get(&folder, &["--from", &Server::start(&folder, |_| Answer::Whole).address]).failure(1);
    for expected in
        ["plays: this is not the pinned version", "l.csv: http status: 404", "3 of 5 parts failed"]
    {
        assert!(messages.contains(expected), "{messages}");
    }
    assert_holds(&folder, "data", &LAID_OUT[3..]);
}

#[test]
fn an_archive_is_verified_before_it_is_opened() {
    let folder = pack();
    folder.write("mirror/b/trees/c2/t.zip", "another");
    assert!(get(&folder, &["rst"]).failure(1).contains("t.zip: this is not the pinned version"));
}

#[test]
fn a_mirror_or_a_laid_out_copy_serves_and_is_verified() {
    let folder = pack();
    get(&folder, &["--from", "mirror", "--out", "copy"]).success();
    std::fs::remove_dir_all(folder.path("copy/list/gold")).unwrap();
    get(&folder, &["--from", "copy"]).success();
    assert_holds(&folder, "data", &LAID_OUT);
    folder.write("copy/rst/test/test.b.rs3", "edited");
    assert!(
        get(&folder, &["--from", "copy", "--out", "third"])
            .failure(1)
            .contains("rst/test: this is not the pinned")
    );
    assert_holds(&folder, "third", &LAID_OUT[..4]);
}

#[test]
fn edits_and_added_files_are_kept() {
    let folder = pack();
    get(&folder, &[]).success();
    folder.write("data/list/gold/scene.txt", "edited").write("data/list/gold/mine.txt", "mine");
    let messages = get(&folder, &[]).failure(1);
    assert!(
        messages.contains("scene.txt: it has been changed") && messages.contains("mine.txt"),
        "{messages}"
    );
    assert_eq!(folder.read("data/list/gold/scene.txt"), "edited");
    get(&folder, &["--replace"]).success();
    assert_holds(&folder, "data", &[&LAID_OUT[..], &[("list/gold/mine.txt", "mine")]].concat());
}

#[test]
fn wrong_calls_and_manifests_are_explained() {
    let folder = pack();
    assert!(get(&folder, &["play"]).failure(2).contains("Did you mean `plays`?"));
    assert!(get(&folder, &["--from", "nowhere"]).failure(1).contains("nowhere: "));
    let manifest =
        folder.read("rules/common/data.yaml").replace("folder: plays", "folder: ../plays");
    folder.write("rules/common/data.yaml", manifest);
    assert!(get(&folder, &[]).failure(1).contains("`..` in `../plays` is not the name"));
}

#[test]
fn the_built_in_list_names_licences() {
    let list = Folder::new().run(&["data", "list"]).success();
    assert!(list.contains("(non-commercial)\n  folders: rst/ru/train, rst/ru/test\n"), "{list}");
}

#[test]
fn connectives_are_built_from_conllu() {
    let word = |id, form, misc| format!("{id}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n");
    let source = [
        "# newdoc id = a\n".to_owned(),
        word(1, "Rain", "Conn=O"),
        "\n# newpar\n".into(),
        word(1, "Even", "Conn=B-conn"),
        word(2, "so", "Conn=I-conn|SpaceAfter=No"),
        word(3, ",", "Conn=O"),
        word(4, "go", "Conn=O"),
        "\n# newdoc id = b\n".into(),
        word(1, "Other", "Conn=O"),
    ];
    let manifest = |names: &str| {
        format!(
            "address: mirror\nsources:\n- {{title: T, licence: L, repository: a/b, commit: c, \
             parts: [{{folder: en, extension: txt, names: [{names}], make: {{connectives: all}}}}]}}\n"
        )
    };
    let folder = Folder::new();
    folder.write("rules/xx/pack.yaml", "name: Test\n").write("mirror/a/b/c/all", source.concat());
    folder.write("rules/common/data.yaml", manifest("a, absent"));
    assert!(get(&folder, &[]).failure(1).contains("`absent` is missing"));
    folder.write("rules/common/data.yaml", manifest("a"));
    get(&folder, &[]).success();
    assert_holds(&folder, "data", &[("en/a.txt", "Rain\n\n{{Even so}}, go\n")]);
}
