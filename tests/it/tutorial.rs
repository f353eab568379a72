//! The tutorial works as it is written, in each language, outside the checkout.

use crate::common::{Folder, project};

/// Words, and phrases in double quotes.
fn arguments(command: &str) -> Vec<&str> {
    let pieces = command.split('"').enumerate();
    pieces
        .flat_map(
            |(index, piece)| {
                if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }
            },
        )
        .collect()
}

/// A `text` block is saved under the last name in backquotes before it. In a `console` block, each
/// `$` line is run, and must print the lines under it.
fn follow(page: &str) {
    let tutorial = std::fs::read_to_string(project(page)).unwrap().replace('\r', "");
    let (folder, mut here, mut commands) = (Folder::new(), ".", 0);
    for [prose, block] in tutorial.split("```").collect::<Vec<_>>().as_chunks().0 {
        if let Some(content) = block.strip_prefix("text\n") {
            folder.write(&format!("{here}/{}", prose.rsplit('`').nth(1).unwrap()), content);
            continue;
        }
        for step in block.split("\n$ ").skip(1) {
            let mut lines = step.lines();
            let words = arguments(lines.next().unwrap());
            if let ["cd", name] = words[..] {
                here = name;
                continue;
            }
            let output =
                folder.command(&words[1..]).current_dir(folder.path(here)).output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            let should_fail = step.contains('×') || step.contains("Keep the changes");
            assert_eq!(output.status.code(), Some(i32::from(should_fail)), "{words:?}: {printed}");
            for line in lines {
                assert!(printed.contains(line), "{words:?} does not print {line:?}: {printed}");
            }
            commands += 1;
        }
    }
    assert_eq!(commands, tutorial.matches("\n$ ritor ").count());
}

#[test]
fn each_command_prints_what_the_tutorial_shows() {
    follow("docs/tutorial.md");
}

#[test]
fn each_command_prints_what_the_russian_tutorial_shows() {
    follow("docs/tutorial.ru.md");
}
