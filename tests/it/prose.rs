//! Text is left out, or taken for a structured format, only on strong evidence.

use crate::common::cases::check_all;
use crate::common::packs::COLOURED_CHAT;
use crate::common::{Folder, tiny};

#[test]
fn only_what_the_run_writes_is_not_read() {
    let folder = tiny::folder();
    folder.write("k/ch1.txt", "Ещё бы!").write("k/2020/ch1.html", "<p>Вот как!</p>");
    folder.write("k/2020/hits.csv", "speaker,text\nАня,Да ну!");
    for _ in 0..2 {
        folder
            .run(&["formulae", "k", "-m", "baseline", "-f", "conllu", "--out", "k/2020/"])
            .success();
        assert!(folder.read("k/2020/2020/ch1.conllu").contains("Вот как!"));
        assert!(folder.read("k/2020/2020/hits.conllu").contains("Да ну!"));
        assert_eq!(folder.path("k/2020/2020").read_dir().unwrap().count(), 2);
    }
}

#[test]
fn the_extension_of_an_output_fits_what_is_written() {
    let folder = tiny::folder();
    folder
        .write("r.csv", "id,text\n1,Ещё бы!")
        .write("s.srt", "00:00:01,000 --> 00:00:02,000\nЕщё бы!");
    let run = |input, out| {
        folder.run(&["formulae", input, "-m", "baseline", "-f", "braces", "--out", out])
    };
    for (input, wrong, right) in [("r.csv", "rb.csv", "rb.txt"), ("s.srt", "sb.xml", "sb.srt")] {
        assert!(run(input, wrong).failure(2).contains(right));
        assert!(!folder.path(wrong).exists());
        run(input, right).success();
        assert!(folder.read(right).ends_with("{{Ещё бы}}!"));
    }
}

#[test]
fn hits_in_rows_become_gold() {
    for (file, content, name, gold) in [
        ("r.csv", "id,text\n1,Да ладно!\n2,Нет.", "1", "g/1.txt"),
        (
            "r.jsonl",
            "{\"text\": \"Нет.\"}\n{\"text\": \"Да ладно!\"}",
            "old/r.jsonl:2",
            "g/r_jsonl_2.txt",
        ),
    ] {
        let folder = tiny::folder();
        folder
            .write(file, content)
            .write("hits.csv", format!("file,formula,start,end,verdict\n{name},Да ладно,0,8,1\n"));
        folder
            .run(&["lexicon", "import", "hits.csv", "--texts", file, "--gold", "g/", "--complete"])
            .success();
        assert_eq!(folder.read(gold), "{{Да ладно}}!");
    }
}

#[test]
fn notes_in_a_pack_are_no_stray_files() {
    let folder = Folder::new();
    folder.run(&["new", ".", "--lang", "xx"]).success();
    folder.write("lexicons/README.lexicons.md", "").write("rules/xx/docs/my.rulebook.md", "");
    assert!(!folder.run(&["check"]).failure(0).contains("would not be read"));
}

#[test]
fn a_double_letter_in_a_name_is_no_drawl() {
    let call = ["find", "\"пол\" | \"бот\"", "-", "-f", "braces"];
    assert_eq!(
        Folder::new().pipe("Пришёл Поол и Боот, боот", &call).success(),
        "Пришёл Поол и Боот, {{боот}}"
    );
}

#[test]
fn a_first_item_needs_a_second() {
    let cases = [
        ("Счёт был: 1. Все ушли.", "Счёт был: 1.|Все ушли."),
        ("План: 1. Встать. 2. Уйти.", "План:|1. Встать.|2. Уйти."),
    ];
    check_all(&cases, |text, _| {
        let conllu = Folder::new()
            .pipe(text, &["find", "[]", "-", "-f", "conllu", "--layout", "prose"])
            .success();
        conllu
            .lines()
            .filter_map(|line| line.strip_prefix("# text = "))
            .collect::<Vec<_>>()
            .join("|")
    });
}

#[test]
fn offsets_count_colour_codes() {
    let hit = &Folder::new()
        .pipe(COLOURED_CHAT, &["find", "\"ну да\"", "-", "-f", "jsonl"])
        .json_lines()[0];
    assert_eq!(hit["start"], COLOURED_CHAT.chars().count() - "ну да".chars().count());
}
