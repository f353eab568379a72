//! Where results go, in what order, and with what exit code.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::common::tiny::{DIALOGUE, PROSE};
use crate::common::{Folder, tiny};
use crate::support::MARKED;

const LINE: &[u8] = "{\"id\": \"one\", \"text\": \"Ещё бы!\"}\n".as_bytes();

fn start(folder: &Folder, arguments: &[&str]) -> Child {
    folder
        .command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn names_in(folder: &Folder, path: &str) -> Vec<String> {
    let mut names: Vec<_> = folder
        .path(path)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn each_format_looks_as_it_did() {
    let folder = tiny::folder();
    let commands = [
        "formulae talk.txt --model baseline",
        "formulae talk.txt --model baseline --format jsonl",
        "formulae talk.txt --model baseline --format csv",
        "connectives prose.txt",
        "connectives prose.txt --format jsonl",
        "connectives prose.txt --format braces",
        "find who:[NPRO]did:[VERB] prose.txt --format jsonl",
        "parse prose.txt",
    ];
    let run = |command: &str| {
        format!(
            "$ ritor {command}\n{}",
            folder.run(&command.split(' ').collect::<Vec<_>>()).success()
        )
    };
    insta::with_settings!({snapshot_path => "../snapshots", omit_expression => true}, {
        insta::assert_snapshot!(commands.map(run).join("\n"));
    });
}

#[test]
fn the_thread_count_changes_nothing() {
    let folder = Folder::new();
    for number in 0..12 {
        folder.write(
            &format!("in/{number:02}.txt"),
            [DIALOGUE, "\n", PROSE].concat().repeat(1 + (12 - number) % 4),
        );
    }
    for command in [&["formulae"][..], &["connectives"], &["find", "[VERB]"], &["parse"]] {
        let [one, many] = ["1", "4"].map(|threads| {
            folder
                .run(&[command, &["in", "--format", "jsonl", "--threads", threads]].concat())
                .success()
        });
        assert!(one == many && one.contains("11.txt"), "{command:?}");
    }
}

#[test]
fn a_json_line_is_answered_before_the_input_ends() {
    let folder = tiny::folder();
    for command in [
        ["formulae", "--model=baseline", "--threads=1"],
        ["find", "\"бы\"", "--threads=3"],
        ["parse", "--edus", "--threads=3"],
    ] {
        let mut child = start(&folder, &[&command[..], &["-", "--format", "jsonl"]].concat());
        let (mut input, output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        input.write_all(LINE).unwrap();
        let mut lines = output.lines();
        assert!(lines.next().unwrap().unwrap().contains("\"one\""));
        drop(input);
        for _ in lines {}
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_bad_json_line_is_named_and_stops_no_other() {
    let run = tiny::folder().pipe(
        [LINE, b"{\"txt\": 1}\n\n", LINE].concat(),
        &["find", "\"бы\"", "-", "--format", "jsonl"],
    );
    assert_eq!(run.stdout.lines().count(), 2);
    assert!(run.failure(1).contains("-:2"));
}

#[test]
fn a_closed_pipe_ends_an_endless_input_quietly() {
    let folder = tiny::folder();
    for (format, threads) in [("table", "1"), ("jsonl", "3"), ("csv", "3"), ("braces", "1")] {
        let mut child =
            start(&folder, &["find", "[]", "-", "--format", format, "--threads", threads]);
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        while input.write_all(LINE).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr)),
            (Some(0), "".into()),
            "{format}"
        );
    }
}

#[test]
fn no_output_overwrites_an_input_or_another_output() {
    let folder = tiny::folder();
    folder.write("a/x.txt", DIALOGUE).write("b/x.txt", "Вот как!").write("b/X.md", "Ещё бы!");
    let run = |arguments: &[&str]| {
        folder.run(&[&["formulae", "--model", "baseline"], arguments].concat())
    };
    for arguments in [
        &["a/x.txt", "--out", "a/../a/x.txt"][..],
        &["a", "--format=braces", "--out", "a"],
        &["a", "--format=csv", "--out", "a/x.txt"],
    ] {
        assert!(run(arguments).failure(2).contains("overwrite"));
    }
    assert_eq!(folder.read("a/x.txt"), DIALOGUE);
    run(&["a", "b", "--format=braces", "--out", "out"]).success();
    assert_eq!(
        ["out/x.txt", "out/X-2.txt", "out/x-3.txt"].map(|name| folder.read(name)),
        [MARKED, "{{Ещё бы}}!", "{{Вот как}}!"]
    );
    for _ in 0..2 {
        run(&["a", "--format=braces", "--out", "a/out"]).success();
    }
    assert_eq!(names_in(&folder, "a/out"), ["x.txt"]);
}

#[test]
fn any_id_of_a_json_line_can_name_a_file() {
    let folder = tiny::folder();
    let lines = ["", "../up", &"я".repeat(500)]
        .map(|id| format!("{{\"id\": \"{id}\", \"text\": \"Да.\"}}\n"));
    folder.pipe(lines.concat(), &["parse", "-", "--format", "rs3", "--out", "out"]).success();
    assert_eq!(names_in(&folder, "out").iter().filter(|name| !name.starts_with('.')).count(), 3);
}

#[test]
fn bad_input_exits_with_1_and_a_wrong_call_with_2() {
    let folder = tiny::folder();
    folder.write("empty.txt", "");
    for (command, code, cause) in [
        ("connectives absent.txt", 1, "absent.txt"),
        ("parse empty.txt", 1, "empty.txt: there is no text"),
        ("find [NUON] talk.txt", 1, "NOUN"),
        ("formulae", 2, "PATH"),
        ("formulae talk.txt --model baselin", 2, "baseline"),
        ("formulae talk.txt --format pdf", 2, "pdf"),
        ("formulae talk.txt --lang zz", 2, "zz"),
        ("formulae talk.txt --pack data", 2, "not a pack"),
        ("formulae talk.txt --threads 0", 2, "threads"),
        ("parse talk.txt prose.txt --format rs3", 2, "--out"),
    ] {
        let message = folder.run(&command.split(' ').collect::<Vec<_>>()).failure(code);
        assert!(message.contains(cause), "{command}: {message}");
    }
}

#[test]
fn a_file_with_nothing_to_read_gets_a_note() {
    let folder = tiny::folder();
    folder
        .write("empty.txt", " \n")
        .write("mute.xml", "<TEI><text><body><sp><stage>Тишина.</stage></sp></body></text></TEI>");
    let run = folder.run(&["connectives", "empty.txt", "mute.xml", "--threads", "1"]);
    assert_eq!(
        run.stderr,
        "note: empty.txt: it is empty\nnote: mute.xml: no speech was found in it\n"
    );
    assert_eq!(run.success(), "");
}

#[test]
fn an_interrupt_leaves_the_old_output_and_nothing_else() {
    let folder = tiny::folder();
    folder.write("out/hits.jsonl", "old");
    let mut child = start(&folder, &["find", "[]", "-", "--out", "out/hits.jsonl", "--force"]);
    // More than a pipe holds, so by now the command is writing.
    child.stdin.as_mut().unwrap().write_all(&LINE.repeat(5000)).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        (names_in(&folder, "out"), folder.read("out/hits.jsonl")),
        (vec!["hits.jsonl".into()], "old".into())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_spoils_nothing() {
    let folder = tiny::folder();
    for format in ["table", "jsonl", "csv", "xlsx"] {
        let message = folder
            .run(&["connectives", "prose.txt", "--format", format, "--out", "/dev/full"])
            .failure(1);
        assert!(message.contains("/dev/full: No space"), "{message}");
    }
    folder.write("out/hits.csv", "old").write("models/ru/formulae.default.model", "old");
    for (command, place, file) in [
        ("find [] talk.txt --out out/hits.csv --force", "out", "hits.csv"),
        ("train formulae", "models/ru", "formulae.default.model"),
    ] {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-fc",
            &format!("ulimit -c 0; ulimit -f 0; exec \"$0\" {command}"),
            env!("CARGO_BIN_EXE_ritor"),
        ]);
        assert!(!shell.current_dir(folder.path("")).output().unwrap().status.success());
        assert_eq!(
            (names_in(&folder, place), folder.read(&format!("{place}/{file}"))),
            (vec![file.into()], "old".into())
        );
    }
}

#[test]
fn out_is_a_folder_or_a_file_as_it_is_typed() {
    let folder = tiny::folder();
    folder.write("play.xml", "<TEI><text><sp><p>Ещё бы!</p></sp></text></TEI>");
    let run = |arguments: &str| {
        folder.run(&[&["find", "\"бы\""][..], &arguments.split(' ').collect::<Vec<_>>()].concat())
    };
    run("play.xml --format html --out new/").success();
    run("play.xml talk.txt --format csv --out new").success();
    assert_eq!(names_in(&folder, "new"), ["hits.csv", "play.html"]);
    run("play.xml --format braces --out marked.xml").success();
    assert!(folder.read("marked.xml").contains("Ещё {{бы}}!"));
    assert!(run("talk.txt --out hits.tsv").failure(2).contains("`.tsv` names no format"));
}

#[test]
fn a_likely_slip_in_the_call_gets_a_note() {
    let folder = Folder::new();
    folder.write("a/x.edus", "We stayed at home,\nbecause it rained.").write("b/x.txt", PROSE);
    let notes = folder
        .run(&["parse", "a", "b", "--model", "rules", "--format", "rs3", "--out", "out"])
        .stderr;
    for note in ["add `--edus`", "x.edus is not in the alphabet of `ru`", "x-2.rs3"] {
        assert!(notes.contains(note), "{notes}");
    }
    assert_eq!(folder.run(&["connectives", "b"]).stderr, "");
}

#[test]
fn the_offsets_of_a_tree_slice_a_wrapped_text() {
    let text = "Строить начали только поздней весной, потому\r\n\
        что зимой весь грунт у нас в округе сильно про-\r\n\
        мерзает, и мы решили ждать до самого мая, потому\r\nчто так надёжнее.";
    let trees = Folder::new()
        .pipe(text, &["parse", "-", "--model", "rules", "--format", "jsonl"])
        .json_lines();
    let list = |value: &serde_json::Value, field: &str| value[field].as_array().unwrap().clone();
    let signals = list(&trees[0], "nodes").into_iter().flat_map(|node| list(&node, "signals"));
    let parts: Vec<_> = signals.flat_map(|signal| list(&signal, "parts")).collect();
    assert!(parts.iter().any(|part| part["text"] == "потому\r\nчто"), "{parts:?}");
    for piece in parts.iter().chain(&list(&trees[0], "units")) {
        let [start, end] = ["start", "end"].map(|field| piece[field].as_u64().unwrap() as usize);
        assert_eq!(piece["text"], text.chars().take(end).skip(start).collect::<String>());
    }
}

#[test]
fn marked_and_unmarked_texts_are_not_mixed_up_silently() {
    let folder = tiny::folder();
    folder.write("marked.txt", "— {{Ещё бы}}!");
    assert!(
        folder
            .run(&["formulae", "marked.txt", "-m", "baseline"])
            .stderr
            .contains("braces are read as text")
    );
    assert!(
        folder
            .run(&["eval", "--gold", "talk.txt", "-m", "baseline"])
            .failure(1)
            .contains("has no marks")
    );
}

#[test]
fn commands_take_their_subject_as_it_comes_to_mind() {
    let folder = Folder::new();
    folder.run(&["new", "mine", "--lang", "xx"]).success();
    assert!(folder.run(&["check", "mine"]).success().contains("editable pack `xx`"));
    assert_eq!(folder.run(&["test", "mine", "--accept"]).stderr, "");
    let arguments = ["explain", "-", "--task", "parse", "--model", "rules", "--format", "jsonl"];
    assert!(
        folder.pipe("Мы ушли, потому что стемнело.", &arguments).success().contains("relations")
    );
}

#[test]
fn texts_that_share_an_id_are_numbered_past_the_names_in_use() {
    let folder = tiny::folder();
    let lines = ["a", "a-3", "a", "A", "a", "a-3"]
        .map(|id| format!("{{\"id\": \"{id}\", \"text\": \"Да.\"}}\n"));
    folder
        .pipe(lines.concat(), &["connectives", "-", "--format", "braces", "--out", "out"])
        .success();
    assert_eq!(
        names_in(&folder, "out"),
        ["A-4.txt", "a-2.txt", "a-3-2.txt", "a-3.txt", "a-5.txt", "a.txt"]
    );
}

#[cfg(unix)]
#[test]
fn control_characters_in_names_and_ids_are_not_shown() {
    let (folder, name) = (tiny::folder(), "x\u{1b}]0;title\u{7}\u{9b}2J\r");
    folder.write(&format!("in/{name}.txt"), PROSE).write(&format!("in/{name}.md"), "");
    let line = serde_json::json!({"id": name, "text": ""});
    folder.write(
        "ids.jsonl",
        format!("{line}\n{}\n", serde_json::json!({"id": name, "text": PROSE})),
    );
    let check = |arguments: &[&str]| {
        let run = folder.run(arguments);
        let shown = run.stdout + &run.stderr;
        let is_raw = |character: char| character.is_control() && character != '\n';
        assert!(shown.contains('x') && !shown.contains(is_raw), "{arguments:?}: {shown:?}");
    };
    check(&["connectives", "in", "ids.jsonl", name]);
    check(&["connectives", "in", "--format", "braces", "--out", "out"]);
    check(&["parse", "in", "ids.jsonl"]);
    check(&["compare", "built-in", ".", "in", name, "--task", "connectives"]);
    check(&["connectives", &format!("--{name}")]);
    folder.write(&format!("rules/ru/{name}.rules"), format!("rule {name}"));
    check(&["check"]);
    check(&["connectives", "in"]);
}
