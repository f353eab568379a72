//! `ritor new`

use crate::common::Folder;
use crate::support::built_in_languages;

#[test]
fn a_copy_of_each_built_in_pack_is_whole_and_passes_its_tests() {
    for language in built_in_languages() {
        let folder = Folder::new();
        folder.run(&["new", "packs/my pack/", "--lang", &language]).success();
        folder.run(&["test", "--pack", "packs/my pack"]).success();
        assert!(folder.read("packs/my pack/README.md").contains(&format!("lexicons/{language}")));
        assert!(folder.path("packs/my pack/.gitignore").exists());
        let positions = folder.path("packs/my pack/labels/ru/connectives/treebank.tsv");
        assert_eq!(positions.exists(), language == "ru");
        assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn nothing_is_overwritten_or_left_behind() {
    let folder = Folder::new();
    folder.write("taken/README.md", "mine");
    for place in ["taken", "taken/README.md", "taken/README.md/under"] {
        folder.run(&["new", place, "--lang", "xx"]).failure(1);
    }
    for language in ["../up", "common", "", "RU"] {
        folder.run(&["new", "other", "--lang", language]).failure(2);
    }
    assert_eq!(folder.read("taken/README.md"), "mine");
    assert_eq!(["", "taken"].map(|name| folder.path(name).read_dir().unwrap().count()), [1, 1]);
}

#[test]
fn the_starter_runs_the_commands_of_its_readme() {
    // YAML would read the code of Norwegian as "false".
    let folder = Folder::new();
    folder.run(&["new", ".", "--lang", "no"]).success();
    assert!(folder.run(&["check"]).success().starts_with("0 errors, 0 warnings"));
    let readme = folder.read("README.md").replace('\'', "");
    let commands: Vec<&str> = readme
        .lines()
        .filter_map(|line| line.strip_prefix("    ritor "))
        // That one takes the download, and the checks on the corpora run it.
        .filter(|command| !command.contains("accurate"))
        .collect();
    let expected = ["0 failed", "Not at all", "because", "contrast", "cracked"];
    assert_eq!(commands.len(), expected.len());
    for (command, words) in commands.into_iter().zip(expected) {
        assert!(
            folder.run(&command.split(' ').collect::<Vec<_>>()).success().contains(words),
            "{command}"
        );
    }
}

#[test]
fn the_starters_parser_trains_once_its_recipes_are_uncommented() {
    let folder = Folder::new();
    folder.run(&["new", ".", "--lang", "xx"]).success();
    let article = "snapshots/xx/samples/article.txt";
    let tree = folder.run(&["parse", article, "--format", "rs3"]).success();
    for name in ["one", "two", "three"] {
        folder.write(&format!("data/rst/xx/train/{name}.rs3"), &tree);
    }
    for path in ["rules/xx/parser.yaml", "rules/xx/parser.rules"] {
        folder.write(path, folder.read(path).replace("#>", ""));
    }
    assert!(folder.run(&["parse", article]).failure(1).contains("has not been trained"));
    folder.run(&["train", "parse"]).success();
    assert!(folder.run(&["parse", article]).success().contains("contrast"));
    folder.run(&["test", "--accept"]).success();
}
