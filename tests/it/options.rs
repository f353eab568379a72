//! An option either acts or is refused, and a closed pipe changes neither the work nor the exit
//! code.

use crate::common::packs::NO_QUESTIONS;
use crate::common::{Folder, tiny};
use crate::support::table_rows;

#[test]
fn an_option_that_would_do_nothing_is_refused_by_name() {
    let folder = tiny::folder();
    folder.write("sheet.csv", "pattern,signals\nибо,cause\n");
    for (call, option) in [
        ("eval parse --gold trees", "--confusion"),
        ("eval parse --gold trees", "--out x"),
        ("eval parse --gold trees", "--prefer recall"),
        ("eval parse --gold trees", "--data x"),
        ("eval parse trees", "--data x"),
        ("eval parse trees", "--folds 2"),
        ("eval parse trees", "--first 1"),
        ("eval parse trees", "--by-node"),
        ("eval parse trees", "--share 0.5"),
        ("eval parse trees", "--without glance"),
        ("eval formulae", "--edus"),
        ("eval formulae", "--confusion"),
        ("eval formulae", "--force"),
        ("eval formulae -m baseline", "--share 0.5"),
        ("eval formulae -m baseline", "--without glance"),
        ("eval relations", "--out x"),
        ("connectives prose.txt", "--force"),
        ("scoreboard prose.txt -t connectives", "--model baseline"),
        ("compare . . prose.txt -t connectives", "--model baseline"),
        ("explain prose.txt -t connectives", "--model baseline"),
        ("compare . . prose.txt", "--pack ."),
        ("new other", "--pack ."),
        ("data list", "--lang de"),
        ("completions bash", "--lang de"),
        ("lexicon import sheet.csv", "--unreviewed accept"),
        ("lexicon import sheet.csv", "--task formulae"),
        ("lexicon import sheet.csv", "--layout play"),
        ("lexicon import sheet.csv", "--force"),
        ("lexicon import sheet.csv --out -", "--append"),
        ("lexicon suggest trees", "--data x"),
    ] {
        let words: Vec<&str> = call.split(' ').chain(option.split(' ')).collect();
        let message = folder.run(&words).failure(2);
        assert!(message.contains(option.split(' ').next().unwrap()), "{call} {option}: {message}");
    }
}

#[test]
fn scoreboard_and_compare_follow_the_extension_of_out() {
    let folder = tiny::folder();
    let calls: [&[&str]; 2] = [&["scoreboard", "--idle"], &["compare", "built-in", "."]];
    folder.write("more.txt", "Мы ушли, поскольку стемнело.");
    for call in calls {
        let run = |out: &str| {
            folder
                .run(&[call, &["more.txt", "-t", "connectives", "--force", "--out", out]].concat())
        };
        run("rows.jsonl").success();
        let rows = folder.read("rows.jsonl").lines().filter(|line| line.starts_with("{\"")).count();
        for file in ["rows.csv", "rows.xlsx"] {
            run(file).success();
            assert_eq!(table_rows(&folder.path(file)).len(), rows + 1, "{call:?} {file}");
        }
        assert!(folder.read("rows.csv").starts_with('\u{feff}'));
        assert!(run("rows.html").failure(2).contains("`.html` names no format"));
    }
}

/// The exit code of a command whose reader has left before it starts.
fn unread(folder: &Folder, arguments: &[&str]) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    folder.command(arguments).stdout(writer).output().unwrap().status.code()
}

#[test]
fn a_reader_that_leaves_hides_no_failure_and_stops_no_accepting() {
    let folder = Folder::new();
    folder.run(&["new", ".", "--lang", "xx"]).success();
    assert_eq!(unread(&folder, &["check"]), Some(0));
    let sample = "snapshots/xx/samples/article.txt";
    assert_eq!(unread(&folder, &["connectives", "absent.txt", sample]), Some(1));
    assert_eq!(unread(&folder, &["scoreboard", "absent.txt", sample]), Some(1));

    folder.write("rules/xx/my.rules", NO_QUESTIONS);
    for arguments in [&["test"][..], &["test", "--review"], &["test", "--watch"]] {
        assert_eq!(unread(&folder, arguments), Some(1), "{arguments:?}");
    }
    assert_eq!(unread(&folder, &["test", "--accept"]), Some(0));
    folder.run(&["test"]).success();

    folder.write("rules/xx/my.rules", "rule broken\n");
    assert_eq!(unread(&folder, &["check"]), Some(1));
}
