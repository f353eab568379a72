//! No command replaces a file that holds something else, unless it is forced.

use std::fs;
use std::process::Stdio;

use crate::common::tiny::DIALOGUE;
use crate::common::{Folder, tiny};
use crate::support::{MARKED, Run, single_spaced};

const HAND_MADE: &str = "— {{Ты придёшь}}?\n";
const LEXICON: &str = "lexicons/ru/connectives.lex";
const REPLACE: &str = "lexicon import edit.csv --all --replace --out lexicons/ru/connectives.lex";

fn run(folder: &Folder, call: &str) -> Run {
    folder.run(&call.split(' ').collect::<Vec<_>>())
}

#[test]
fn every_output_is_kept_unless_it_is_the_same_or_forced() {
    let folder = tiny::folder();
    folder
        .write("words.vec", "2 2\nда 1 0\nнет 0 1\n")
        .write("list.csv", "headword,verdict\nэка невидаль,1\n");
    folder.write("hits.csv", "file,formula,left_context,verdict\ntalk.txt,Ещё бы,Ты придёшь?,1\n");
    for (call, file) in [
        ("formulae talk.txt -m baseline --out a.xlsx", "a.xlsx"),
        ("formulae talk.txt -m baseline --unique --out a.csv", "a.csv"),
        ("formulae talk.txt -m baseline -f braces --out marked/", "marked/talk.txt"),
        ("formulae talk.txt -m baseline -f braces --out one.txt", "one.txt"),
        ("run formulae talk.txt -m baseline --out a.html", "a.html"),
        ("connectives prose.txt --out a.txt", "a.txt"),
        ("connectives prose.txt -f conllu --out words/", "words/prose.conllu"),
        ("find [VERB] prose.txt -f jsonl --out found/", "found/prose.jsonl"),
        ("parse prose.txt -f rs3 --out trees", "trees/prose.rs3"),
        ("parse prose.txt --out a.svg", "a.svg"),
        ("parse prose.txt --out a.jsonl", "a.jsonl"),
        ("eval formulae -m baseline --gold data/gold --out scored", "scored/b.txt"),
        ("eval formulae -m baseline,default --out folds", "folds/default/b.txt"),
        ("scoreboard prose.txt -t connectives --out board.xlsx", "board.xlsx"),
        ("compare . . prose.txt -t connectives --out changes.txt", "changes.txt"),
        ("lexicon export connectives --out export.xlsx", "export.xlsx"),
        ("lexicon import list.csv --out new.lex", "new.lex"),
        ("lexicon import hits.csv --texts talk.txt --gold reviewed", "reviewed/talk.txt"),
        ("vectors words.vec --out words.vectors", "words.vectors"),
    ] {
        run(&folder, call).success();
        let written = fs::read(folder.path(file)).unwrap();
        run(&folder, call).success();
        for other in
            [HAND_MADE.as_bytes(), &[&written[..], b"more"].concat(), &written[..written.len() - 1]]
        {
            let message = run(folder.write(file, other), call).failure(2);
            assert!(message.contains(file) && message.contains("--force"), "{call}: {message}");
            assert_eq!(fs::read(folder.path(file)).unwrap(), other, "{call}");
        }
        run(&folder, &format!("{call} --force")).success();
        assert_eq!(fs::read(folder.path(file)).unwrap(), written, "{call}");
        // It has nothing to lose, and `mktemp` makes such files.
        run(folder.write(file, ""), call).success();
    }
}

#[test]
fn a_table_with_verdicts_or_a_file_of_another_kind_is_refused_before_any_input_is_read() {
    let folder = tiny::folder();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["formula", "verdict"]).unwrap();
    sheet.write(1, 0, "Ещё бы").unwrap().write(1, 1, 1).unwrap();
    folder
        .write("hits.xlsx", workbook.save_to_buffer().unwrap())
        .write("hits.csv", "\u{feff}formula,verdict\nЕщё бы,1\n");
    folder.write("hits.jsonl", HAND_MADE).write("hits.html", HAND_MADE);
    for file in ["hits.xlsx", "hits.csv", "hits.jsonl", "hits.html"] {
        let message = run(&folder, &format!("connectives absent.txt --out {file}")).failure(2);
        assert!(message.contains("--force") && !message.contains("absent.txt"), "{message}");
    }
}

#[test]
fn a_pattern_after_out_spares_the_first_play() {
    let folder = tiny::folder();
    folder.write("a.txt", DIALOGUE).write("b.txt", DIALOGUE).write("c.txt", "Тишина.");
    for rest in ["b.txt", "c.txt", "b.txt c.txt", "b.txt -f braces", "b.txt c.txt -f braces"] {
        run(&folder, &format!("formulae -m baseline --out a.txt {rest}")).failure(2);
        assert_eq!(folder.read("a.txt"), DIALOGUE);
    }
    assert!(
        run(&folder, "formulae -m baseline a.txt --out a.txt --force")
            .failure(2)
            .contains("is an input")
    );
}

#[test]
fn a_folder_gets_no_file_if_one_is_refused() {
    let folder = tiny::folder();
    folder.write("in/a.txt", DIALOGUE).write("in/b.txt", DIALOGUE).write("out/b.txt", HAND_MADE);
    let call = "formulae in -m baseline -f braces --out out";
    run(&folder, call).failure(2);
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 1);
    run(folder.write("out/b.txt", MARKED).write("in/c.txt", "Вот как!"), call).success();
    assert_eq!([folder.read("out/a.txt"), folder.read("out/c.txt")], [MARKED, "{{Вот как}}!"]);
}

#[test]
fn a_file_that_is_saved_while_the_command_runs_is_kept() {
    let folder = tiny::folder();
    let mut command = folder.command(&["find", "[]", "-", "--out", "hits.jsonl"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // More than a pipe holds, so by now the command is writing.
    std::io::Write::write_all(&mut input, "{\"text\": \"Ещё бы!\"}\n".repeat(5000).as_bytes())
        .unwrap();
    folder.write("hits.jsonl", HAND_MADE);
    drop(input);
    assert_eq!(
        (child.wait().unwrap().code(), folder.read("hits.jsonl")),
        (Some(2), HAND_MADE.into())
    );
}

#[test]
fn two_trees_never_go_into_one_file_that_takes_only_one() {
    let folder = tiny::folder();
    folder.write(
        "two.jsonl",
        "{\"id\":\"a\",\"text\":\"Ты придёшь?\"}\n{\"id\":\"b\",\"text\":\"Он уехал.\"}\n",
    );
    for format in ["rs3", "rs4", "rsd", "dis", "html", "svg"] {
        for out in [String::new(), " --out -".into(), format!(" --out one.{format}")] {
            let refused = run(&folder, &format!("parse two.jsonl -f {format}{out}"));
            assert_eq!(refused.stdout, "");
            assert!(refused.failure(2).contains("--out FOLDER"));
        }
        assert!(!folder.path(&format!("one.{format}")).exists());
    }
    run(&folder, "parse two.jsonl -f rs3 --out trees").success();
    assert!(folder.read("trees/b.rs3").contains("Он уехал."));
    assert_eq!(run(&folder, "connectives two.jsonl -f braces").success(), "Ты придёшь?\nОн уехал.");
}

/// The tiny pack after this export, with these rows changed in it.
fn export(folder: &Folder, edit: impl Fn(&str) -> String) -> &Folder {
    let table = run(folder, "lexicon export connectives -f csv").success();
    folder.write("edit.csv", table.split_inclusive('\n').map(edit).collect::<String>())
}

fn without(word: &str) -> impl Fn(&str) -> String {
    move |row| if row.contains(word) { String::new() } else { row.to_owned() }
}

#[test]
fn a_table_that_lacks_much_of_a_lexicon_does_not_replace_it() {
    let folder = tiny::folder();
    let before = folder.read(LEXICON);
    folder.write("edit.csv", "headword,connective,relations,verdict\nибо,ибо,cause,1\n");
    assert!(run(&folder, REPLACE).failure(2).contains("lacks 10 of the 10 entries"));
    assert!(
        run(export(&folder, without("adverbial")), REPLACE)
            .failure(2)
            .contains("lacks 4 of the 10 entries")
    );
    // A rule needs these entries.
    let forced = format!("{REPLACE} --force");
    assert!(
        run(export(&folder, without(",condition,satellite")), &forced)
            .failure(1)
            .contains("tiny.rules")
    );
    assert_eq!(folder.read(LEXICON), before);
    assert!(run(export(&folder, without("adverbial")), &forced).failure(0).contains("4 of the 10"));
    assert!(!folder.read(LEXICON).contains("затем"));

    let other = folder.read("lexicons/ru/formulae.lex");
    let message = run(&folder, &REPLACE.replace("connectives.lex", "formulae.lex")).failure(2);
    assert!(message.contains("a file of the lexicon `connectives`"), "{message}");
    assert_eq!(folder.read("lexicons/ru/formulae.lex"), other);
}

#[test]
fn a_replaced_file_keeps_its_other_lexicon_and_its_comments() {
    let folder = tiny::folder();
    let second = "# Moods.\nmoods signalling joy\n  ура   # loud\n";
    let first = "# Mine.\n\n# Causes.\nconnectives signalling cause\n  # Old words.\n  \
        понеже  # gone\n  ибо  # bookish\n";
    folder.write("lexicons/ru/more.lex", folder.read(LEXICON));
    folder.write(LEXICON, format!("{first}\n{second}"));
    run(
        export(&folder, |row| without("понеже")(row).replace("ибо,cause,", "ибо,evidence,")),
        REPLACE,
    )
    .success();
    let lines: Vec<String> = folder.read(LEXICON).lines().map(single_spaced).collect();
    let own = [
        "# Mine.",
        "",
        "# Causes.",
        "connectives signalling evidence",
        "# Old words.",
        "ибо # bookish",
        "",
    ];
    assert_eq!(lines[..own.len()], own);
    assert!(folder.read(LEXICON).ends_with(second));
}

#[test]
fn the_round_trip_leaves_the_entries_of_other_files_there() {
    let folder = tiny::folder();
    let mine = "connectives signalling cause\n  ибо\n  понеже\n    if position in clause = 1\n";
    folder.write("lexicons/ru/mine.lex", mine);
    run(export(&folder, without("так как")), REPLACE).success();
    let listed = run(&folder, "lexicon export connectives").success();
    assert!(
        listed.contains("ибо")
            && !listed.contains("так как")
            && !folder.read(LEXICON).contains("понеже")
    );

    let before = folder.read(LEXICON);
    export(&folder, |row| {
        if row.contains("понеже") { row.replace("cause", "evidence") } else { row.into() }
    });
    assert!(
        run(&folder, REPLACE).failure(1).contains("`понеже`, which is at lexicons/ru/mine.lex:3")
    );
    assert_eq!([folder.read(LEXICON), folder.read("lexicons/ru/mine.lex")], [&before, mine]);
}

#[test]
fn a_review_is_imported_again_without_losing_its_earlier_entries() {
    let folder = tiny::folder();
    let call = "lexicon import list.csv --out lexicons/ru/reviewed.lex";
    run(folder.write("list.csv", "headword,verdict\nэка невидаль,1\n"), call).success();
    run(&folder, call).success();
    folder.write("list.csv", "headword,verdict\nэка невидаль,1\nвот те раз,1\n");
    assert!(run(&folder, call).failure(2).contains("--append"));
    run(&folder, &format!("{call} --force")).success();
    let entries = folder.read("lexicons/ru/reviewed.lex");
    assert!(entries.contains("эка невидаль") && entries.contains("вот те раз"), "{entries}");
}
