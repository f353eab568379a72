//! Running the binary in a folder of its own, and reading what it writes with no code of its own.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use calamine::{Reader, Xlsx};
use regex::Regex;
use serde_json::Value;

use crate::common::{Folder, project};

/// The tiny pack's dialogue with its formulae.
pub const MARKED: &str = "— Ты придёшь?\n— {{Ещё бы}}! Я давно собираюсь.\n— Сад продали.\n\
    — {{Вот как}}! А я не слышал.\n";

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ritor"));
        command.args(arguments).current_dir(self.root());
        // No test reads the user's encoder or downloads one.
        command
            .env("HF_HOME", self.path(".hub"))
            .env("HF_HUB_OFFLINE", "1")
            .env_remove("HF_HUB_CACHE");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe("", arguments)
    }

    /// Runs with `input` on standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
        // A command that refuses its input may close the pipe first.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { code: output.status.code(), stdout, stderr }
    }
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// The messages of a run that must have ended with this code.
    #[track_caller]
    pub fn failure(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self.stdout + &self.stderr
    }

    #[track_caller]
    pub fn json_lines(self) -> Vec<Value> {
        self.success().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// An editable Russian pack. `ritor new` takes far longer, since it also runs the snapshots.
pub fn editable_pack() -> Folder {
    let folder = Folder::new();
    for part in
        ["rules/common", "rules/ru", "lexicons/ru", "models/ru", "labels/ru", "snapshots/ru"]
    {
        folder.copy(part, part);
    }
    folder
}

/// The rows of a CSV file or of a workbook's first sheet, with the header.
pub fn table_rows(path: &Path) -> Vec<Vec<String>> {
    if path.extension().unwrap() == "xlsx" {
        let mut workbook: Xlsx<_> = calamine::open_workbook(path).unwrap();
        let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
        return sheet.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect();
    }
    let reader = csv::ReaderBuilder::new().has_headers(false).from_path(path).unwrap();
    reader.into_deserialize().map(Result::unwrap).collect()
}

/// Gold without its braces and labels.
pub fn plain(gold: &str) -> String {
    Regex::new(r"\{\{|(\|[^{}]*)?\}\}").unwrap().replace_all(gold, "").into_owned()
}

/// A line with one space between its words, and none around them.
pub fn single_spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The languages of the built-in packs. `mul` is only a parser, with no language of its own.
pub fn built_in_languages() -> Vec<String> {
    let mut languages = Vec::new();
    for entry in project("rules").read_dir().unwrap().map(Result::unwrap) {
        if entry.path().join("pack.yaml").exists() && entry.file_name() != "mul" {
            languages.push(entry.file_name().into_string().unwrap());
        }
    }
    assert!(languages.len() >= 3);
    languages
}
