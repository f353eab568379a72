use crate::common::packs::PLAY;
use crate::common::{Folder, tiny};
use crate::support::editable_pack;

/// A table of hits in `PLAY`, with a verdict for each: the two «Эка невидаль», «Ещё бы» and «Держи
/// мешок шире».
fn table(verdicts: [&str; 4]) -> String {
    let hits = [
        ("мельницу завтра утром?", "Эка невидаль"),
        ("новое колесо и плотину.", "Эка невидаль"),
        ("чини забор до вечера.", "Ещё бы"),
        ("до вечера. / Ещё бы!", "Держи мешок шире"),
    ];
    let (mut rows, mut from) =
        (String::from("Verdict;Text;End;Start;Left context;File;Function\n"), 0);
    for ((left, text), verdict) in hits.into_iter().zip(verdicts) {
        let at = from + PLAY[from..].find(text).unwrap();
        let start = PLAY[..at].chars().count();
        rows += &format!(
            "{verdict};{text};{};{start};{left};C:\\old\\play.txt;refusal\n",
            start + text.chars().count()
        );
        from = at + text.len();
    }
    rows
}

const IMPORT: [&str; 7] =
    ["lexicon", "import", "table.csv", "--texts", "play.txt", "--gold", "gold"];

fn marked(text: &str) -> String {
    "{{|partial}}".to_owned()
        + &text
            .replace("Эка невидаль! Пустой", "{{Эка невидаль|refusal}}! Пустой")
            .replace("Эка невидаль! Я там", "{{Эка невидаль|none}}! Я там")
            .replace("Ещё бы", "{{Ещё бы|refusal}}")
            .replace("Держи мешок шире", "{{Держи мешок шире|refusal}}")
}

#[test]
fn a_table_gives_the_same_however_it_was_saved() {
    let clean = table(["0", "1", "1", "1"]);
    let titled =
        format!("Проверка формул\n\n{}", table(["нет", "Да ", "TRUE", "+"])).replace('\n', "\r\n");
    let odd = table(["-", "х", "yes", "1,0"])
        .replace(';', "\t")
        .replace(' ', "\u{a0}")
        .replace('ё', "е\u{308}");
    let utf16: Vec<u8> =
        format!("\u{feff}{odd}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [clean.as_bytes(), &encoding_rs::WINDOWS_1251.encode(&titled).0, &utf16] {
        let folder = Folder::new();
        folder.write("play.txt", PLAY).write("table.csv", bytes);
        let entries = folder.run(&[&IMPORT[..], &["--lexicon", "mine"]].concat()).success();
        assert_eq!(
            entries.split_whitespace().collect::<Vec<_>>().join(" "),
            "mine signalling refusal эка невидаль # accepted 1, rejected 1 еще бы держи мешок шире"
        );
        assert_eq!(folder.read("gold/play.txt"), marked(PLAY));
    }
}

#[test]
fn context_places_rows_in_a_changed_text_and_the_rest_are_listed() {
    let folder = Folder::new();
    let changed =
        format!("ВЕРА. Эка невидаль! Снова дождь.\n{}", PLAY.replace(" Держи мешок шире!", ""));
    folder.write("play.txt", &changed).write("table.csv", table(["0", "1", "1", "1"]));
    let messages = folder.run(&IMPORT).failure(1);
    assert!(
        messages.contains("row 5, `Держи мешок шире`: these words are not in the text"),
        "{messages}"
    );
    assert_eq!(folder.read("gold/play.txt"), marked(&changed));
}

#[test]
fn a_turn_with_an_open_verdict_is_not_taught_as_rejected() {
    let folder = Folder::new();
    folder.write("play.txt", PLAY).write("table.csv", table(["может", "1", "", "1"]));
    let messages = folder.run(&IMPORT).failure(1);
    assert!(messages.contains("row 2, `Эка невидаль`: `может` is not a verdict"), "{messages}");
    let judged = marked(PLAY)
        .replace("{{Эка невидаль|none}}", "Эка невидаль")
        .replace("{{Ещё бы|refusal}}", "Ещё бы");
    assert_eq!(folder.read("gold/play.txt"), judged);

    // Complete gold has no way to leave a place open but to leave out its turn.
    std::fs::remove_dir_all(folder.path("gold")).unwrap();
    let messages = folder.run(&[&IMPORT[..], &["--complete"]].concat()).failure(1);
    assert!(messages.contains("row 5, `Держи мешок шире`: its turn is left out"), "{messages}");
    let kept: String = PLAY.split_inclusive('\n').filter(|turn| !turn.contains(" бы")).collect();
    assert_eq!(
        folder.read("gold/play.txt"),
        kept.replace("Эка невидаль", "{{Эка невидаль|refusal}}")
    );

    std::fs::remove_dir_all(folder.path("gold")).unwrap();
    folder.write("table.csv", table(["", "1", "1", "1"]));
    folder.run(&[&IMPORT[..], &["--unreviewed", "reject", "--force"]].concat()).success();
    assert_eq!(folder.read("gold/play.txt"), marked(PLAY));
}

#[test]
fn a_corrected_function_is_added_to_the_entry_that_is_already_there() {
    let folder = editable_pack();
    folder.write(
        "table.csv",
        "headword,function,verdict\nещё бы,hesitation,1\nне за что,reassurance,1\n",
    );
    folder.run(&["lexicon", "import", "table.csv", "--out", "lexicons/ru/reviewed.lex"]).success();
    let entries = folder.read("lexicons/ru/reviewed.lex");
    assert_eq!(
        entries.split_whitespace().collect::<Vec<_>>().join(" "),
        "formulae signalling hesitation ещё бы"
    );
    let selected = folder
        .pipe("Ещё бы!", &["find", "formulae(hesitation, agreement)", "-", "--format", "jsonl"]);
    assert_eq!(selected.json_lines().len(), 1);
}

#[test]
fn a_review_teaches_only_what_was_shown_and_eval_tells_whether_it_helped() {
    let folder = Folder::new();
    folder.run(&["new", "."]).success();
    // «Ладно» was never shown to the reviewer, «Неужели» was rejected, and «Ух какой» was added.
    let scene =
        "— Идём?\n— Ладно.\n— Он ушёл.\n— {{Неужели|none}}?\n— Смотри.\n— {{Ух какой|surprise}}!\n"
            .repeat(60);
    folder.write("reviewed/scene.txt", format!("{{{{|partial}}}}{scene}"));
    let own = "labels/ru/formulae/dialogues/scene-1.txt";
    let other = "labels/ru/formulae/dialogues/scene-2.txt";
    let rows = folder
        .run(&[
            "eval", "formulae", own, other, "--also", "reviewed", "--folds", "2", "--format",
            "jsonl",
        ])
        .json_lines();
    let f1 = |model: &str| {
        rows.iter().find(|row| row["model"] == model).unwrap()["f1"].as_f64().unwrap()
    };
    assert!(
        f1("default before, on the added gold") < 0.7
            && f1("default after, on the added gold") > 0.95,
        "{rows:?}"
    );

    folder.run(&["train", "formulae", own, other, "--also", "reviewed"]).success();
    let marked = folder.pipe(
        "— Идём?\n— Ладно.\n— Он ушёл.\n— Неужели?",
        &["formulae", "-", "--format", "braces"],
    );
    let marked = marked.success();
    assert!(marked.contains("{{Ладно}}") && !marked.contains("{{Неужели}}"), "{marked}");
}

#[test]
fn a_lexicon_is_never_overwritten_unasked_and_its_entries_are_not_repeated() {
    let folder = tiny::folder();
    folder
        .write("table.csv", "headword,verdict\nЕщё бы,1\nдержи мешок шире,1\n")
        .write("my.lex", "# mine");
    let import = ["lexicon", "import", "table.csv", "--out", "my.lex"];
    assert!(folder.run(&import).failure(2).contains("--append"));
    assert!(folder.run(&[&import[..], &["--append"]].concat()).failure(0).contains("1 left out"));
    assert_eq!(folder.read("my.lex"), "# mine\n\nformulae\n  держи мешок шире\n");
    assert!(folder.write("play.txt", PLAY).run(&IMPORT).failure(2).contains("a table of hits"));
}

#[test]
fn our_own_tables_come_back() {
    let folder = tiny::folder();
    folder.write("play.txt", PLAY);
    let find = ["find", "\"ещё бы\" | \"эка невидаль\"", "play.txt"];
    let expected = "{{|partial}}".to_owned()
        + &folder.run(&[&find[..], &["--format", "braces"]].concat()).success();
    for name in ["hits.csv", "hits.xlsx"] {
        folder.run(&[&find[..], &["--out", name]].concat()).success();
        folder
            .run(&[
                "lexicon",
                "import",
                name,
                "--unreviewed",
                "accept",
                "--texts",
                "play.txt",
                "--gold",
                "gold",
            ])
            .success();
        assert_eq!(folder.read("gold/play.txt"), expected);
    }
}
