//! `ritor test`: the snapshots of a pack's samples.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::Folder;
use crate::common::packs::{NO_QUESTIONS, RAIN_TREE};
use crate::support::built_in_languages;

const SCENE: &str = "snapshots/xx/samples/scene.txt";
const ACCEPTED: &str = "snapshots/xx/accepted/scene.txt";
const RULES: &str = "rules/xx/my.rules";
fn starter() -> Folder {
    let folder = Folder::new();
    folder.run(&["new", ".", "--lang", "xx"]).success();
    folder
}

#[test]
fn every_built_in_pack_passes_its_tests() {
    for language in built_in_languages() {
        let report = Folder::new().run(&["test", "--lang", &language]).success();
        assert!(
            !report.contains(" in 0 samples") && !report.contains(": 0 passed"),
            "{language}: {report}"
        );
    }
}

#[test]
fn the_built_in_pack_cannot_be_accepted_into() {
    assert!(Folder::new().run(&["test", "--accept"]).failure(2).contains("ritor new"));
}

#[test]
fn a_change_names_its_rule_and_changes_no_file_until_it_is_accepted() {
    let pack = starter();
    let before = pack.read(ACCEPTED);
    let report = pack.write(RULES, NO_QUESTIONS).run(&["test"]).failure(1);
    let shown = format!("{SCENE}:4  formulae: a loss\n  - {{{{So what}}}}?\n");
    assert!(
        report.starts_with(&shown) && report.contains("rule `question` (rules/xx/my.rules:1)"),
        "{report}"
    );
    assert_eq!(pack.read(ACCEPTED), before);
    assert!(
        pack.run(&["test", "--accept"])
            .success()
            .contains("2 changes (0 gained, 2 lost) in 2 samples, 2 accepted")
    );
    pack.run(&["test"]).success();
    assert!(
        pack.write(RULES, "").run(&["test", "--accept"]).success().contains("formulae: a gain")
    );
    assert_eq!(pack.read(ACCEPTED), before);
}

#[test]
fn nothing_is_accepted_while_an_example_fails_or_the_pack_has_an_error() {
    let pack = starter();
    let before = pack.read(ACCEPTED);
    for (line, said) in
        [("example \"No.\"", "No change is accepted"), ("and contains [NUON]", "no test was run")]
    {
        pack.write(RULES, format!("{NO_QUESTIONS}  {line}\n"));
        assert!(pack.run(&["test", "--accept"]).failure(1).contains(said));
        assert_eq!(pack.read(ACCEPTED), before);
    }
}

#[test]
fn a_review_takes_only_the_chosen_changes() {
    let pack = starter();
    pack.write(RULES, NO_QUESTIONS).pipe("what\nn\ny\n", &["test", "--review"]).failure(1);
    assert!(pack.read(ACCEPTED).contains("So what") && !pack.read(ACCEPTED).contains("Really"));
    pack.pipe("", &["test", "--review"]).failure(1);
    pack.pipe("a\n", &["test", "--review"]).success();
}

#[test]
fn line_ends_threads_and_moved_lines_change_nothing() {
    let pack = starter();
    for path in [SCENE, ACCEPTED, "rules/xx/formulae.rules", "snapshots/xx/samples/article.txt"] {
        pack.write(path, format!("\u{feff}\r\n{}", pack.read(path).replace('\n', "\r\n")));
    }
    pack.run(&["test", "--threads", "1"]).success();
    pack.run(&["test", "--threads", "5"]).success();
}

#[test]
fn repeated_and_odd_sentences_are_kept_apart_and_a_removed_sample_is_dropped() {
    let pack = starter();
    pack.write(
        "snapshots/xx/samples/odd.txt",
        "Really? Really?\n\n== a|b {x} because \\ it\u{a0}is <- so.\n",
    );
    pack.write("snapshots/xx/samples/empty.txt", "").run(&["test", "--accept"]).success();
    pack.run(&["test"]).success();
    assert!(pack.read("snapshots/xx/accepted/odd.txt").contains("{{Really}}?  (2)\n"));
    std::fs::remove_file(pack.path("snapshots/xx/samples/odd.txt")).unwrap();
    assert!(pack.run(&["test", "--accept"]).success().contains("odd.txt (no longer there)"));
    assert!(!pack.path("snapshots/xx/accepted/odd.txt").exists());
}

#[test]
fn a_task_of_the_users_own_and_its_tags_are_snapshotted() {
    let pack = starter();
    pack.write(
        "rules/xx/my.yaml",
        "tasks:\n  places: {labels: [place], models: {rules: {on: token}}}\n",
    );
    pack.write(
        RULES,
        "import common/bilou\nrule bridge: token is B place\n  if matches \"bridge\"\n",
    );
    let report = pack.run(&["test"]).failure(1);
    for words in [
        "places: changed",
        "the {{bridge}} because",
        "bridge/U",
        "correction `lone_tag` (rules/common/bilou.rules:",
    ] {
        assert!(report.contains(words), "{words}: {report}");
    }
}

#[test]
fn a_gold_tree_is_accepted_with_its_sample_and_must_have_its_text() {
    let folder = starter();
    folder
        .write("snapshots/xx/samples/rain.txt", "We left since it rained.")
        .write("snapshots/xx/samples/rain.rs3", RAIN_TREE);
    folder.run(&["test", "--accept"]).success();
    folder.write("snapshots/xx/samples/rain.txt", "We stayed.");
    assert!(folder.run(&["test"]).failure(1).contains("rain.rs3: its unit “We left” differs"));
}

#[test]
fn watching_tests_again_after_a_save() {
    let pack = starter();
    let mut child = pack
        .command(&["test", "--watch"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut summaries = lines.filter(|line| line.starts_with("snapshots: "));
    let first = summaries.next();
    pack.write(RULES, NO_QUESTIONS);
    let second = summaries.find(|summary| Some(summary) != first.as_ref());
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.unwrap().contains("0 changes") && second.unwrap().contains("2 changes"));
}
