//! Every format of input, through the commands.

use serde_json::{Value, json};

use crate::common::{Folder, project, tiny};
use crate::support::table_rows;

const FORMULAE: &str = "\"да ну\" | \"ещё бы\" | \"вот ещё\"";
const DIALOGUES: [&str; 8] = [
    "dialogue.txt",
    "dialogue.srt",
    "dialogue.vtt",
    "dialogue.ass",
    "dialogue.fb2",
    "dialogue.csv",
    "dialogue.xlsx",
    "turns.jsonl",
];

fn case(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/cases").join(name)).unwrap()
}

/// The text that offsets count in. For a workbook it is the CSV with every cell in quotes.
fn text_of(name: &str) -> String {
    if !name.ends_with(".xlsx") {
        return String::from_utf8(case(name)).unwrap();
    }
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    for row in table_rows(&project("tests/cases").join(name)) {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn column(hits: &[Value], name: &str) -> Value {
    hits.iter().map(|hit| hit[name].clone()).collect()
}

#[test]
fn every_format_gives_the_same_hits_at_true_offsets() {
    let folder = tiny::folder();
    for name in DIALOGUES {
        let bytes = case(&format!("dialogue/{name}"));
        let hits = folder.pipe(&bytes, &["find", FORMULAE, "-", "--format", "jsonl"]).json_lines();
        assert_eq!(column(&hits, "text"), json!(["Да ну", "Ещё бы", "Вот ещё"]), "{name}");
        let text = text_of(&format!("dialogue/{name}"));
        for hit in &hits {
            let [start, end] = ["start", "end"].map(|field| hit[field].as_u64().unwrap() as usize);
            assert_eq!(
                hit["text"],
                text.chars().take(end).skip(start).collect::<String>(),
                "{name}"
            );
        }
        let trees = folder.pipe(&bytes, &["parse", "-", "--format", "jsonl"]).json_lines();
        assert!(trees.len() == 1 && !trees[0]["units"].to_string().contains("00:0"), "{name}");
    }
}

#[test]
fn a_hit_carries_its_time_and_metadata_in_every_table() {
    let folder = tiny::folder();
    folder
        .write("in/a.txt", "Ещё бы!")
        .write("in/b", case("dialogue/dialogue.ass"))
        .write("in/c", case("dialogue/dialogue.xlsx"));
    folder.write("in/d", "id;text;start;genre\nrow;— Ещё бы!;5;chat");
    let hits = folder.run(&["find", "\"ещё бы\"", "in", "--format", "jsonl"]).json_lines();
    assert_eq!(column(&hits, "speaker"), json!([null, "Боря", "Боря", null]));
    assert_eq!(column(&hits, "time"), json!([null, "00:00:03.000", null, null]));
    assert_eq!(column(&hits, "year"), json!([null, null, 2020, null]));
    assert_eq!(
        [&hits[2]["line"], &hits[3]["file"], &hits[3]["start"]],
        [&json!(5), &json!("row"), &json!(2)]
    );
    for out in ["hits.csv", "hits.xlsx"] {
        folder.run(&["find", "\"ещё бы\"", "in", "--out", out]).success();
        let rows = table_rows(&folder.path(out));
        let ends: Vec<String> = rows.iter().map(|row| row[row.len() - 7..].join(",")).collect();
        let header = "time,time_end,id,year,source_start,genre,verdict";
        assert_eq!(
            ends,
            [header, ",,,,,,", "00:00:03.000,00:00:03.900,,,,,", ",,3,2020,,,", ",,,,5,chat,"]
        );
    }
}

#[test]
fn braces_read_back_as_gold_in_every_format() {
    let folder = tiny::folder();
    for name in DIALOGUES {
        folder.write(&format!("in/{}", name.replace('.', "-")), case(&format!("dialogue/{name}")));
    }
    folder.write("in/page", "<html><style>@media print{p{color:red}}</style><p>— <b>Ещё</b> бы!");
    let hits = folder.run(&["formulae", "in", "-m", "baseline", "-f", "jsonl"]).json_lines();
    folder.run(&["formulae", "in", "-m", "baseline", "-f", "braces", "--out", "gold"]).success();
    assert!(folder.read("gold/dialogue-srt.srt").contains("00:00:03,900\n{{Ещё бы}}!"));
    assert!(folder.read("gold/dialogue-xlsx.csv").contains("\"{{Ещё бы}}!\""));
    let scores = folder
        .run(&["eval", "formulae", "--gold", "gold", "-m", "baseline", "-f", "jsonl"])
        .json_lines();
    assert!(hits.len() >= 9);
    assert_eq!(scores.last().unwrap()["f1"], 1.0, "{scores:?}");
}

#[test]
fn json_lines_are_known_by_their_content() {
    let folder = tiny::folder();
    let lines = String::from_utf8(case("formats/two.jsonl")).unwrap();
    let in_utf16: Vec<u8> =
        format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("a.jsonl", &lines).write("b.txt", format!("\n{lines}")).write("c", in_utf16);
    for name in ["a.jsonl", "b.txt", "c"] {
        let hits =
            folder.run(&["find", "\"ещё бы\" | \"да ладно\"", name, "-f", "jsonl"]).json_lines();
        assert_eq!(
            [column(&hits, "file"), column(&hits, "start")],
            [json!(["a", "b"]), json!([16, 14])],
            "{name}"
        );
    }
}

#[test]
fn the_text_column_can_be_named() {
    let folder = tiny::folder();
    folder
        .write("a.csv", "n,body\n1,Ещё бы!\n2,Да.")
        .write("b.jsonl", "{\"body\": \"Ещё бы!\", \"text\": \"x\"}");
    for name in ["a.csv", "b.jsonl"] {
        let hits = folder
            .run(&["find", "\"ещё бы\"", name, "-f", "jsonl", "--text-column", "Body"])
            .json_lines();
        assert_eq!(column(&hits, "text"), json!(["Ещё бы"]));
    }
    assert!(folder.run(&["find", "[]", "a.csv"]).failure(1).contains("--text-column"));
    assert!(
        folder
            .run(&["find", "[]", "a.csv", "--text-column", "words"])
            .failure(1)
            .contains("no column `words`")
    );
    assert!(folder.run(&["check", "--text-column", "body"]).failure(2).contains("--text-column"));
}

#[test]
fn units_are_never_read_from_a_structured_file() {
    let folder = tiny::folder();
    let refusal = folder.pipe(case("dialogue/dialogue.srt"), &["parse", "-", "--edus"]).failure(1);
    assert!(refusal.contains("SRT"));
}

#[test]
fn the_pack_tells_the_code_page_of_a_short_file() {
    let folder = Folder::new();
    let hits = folder.pipe(
        encoding_rs::WINDOWS_1251.encode("Ну да.\r\n").0,
        &["find", "\"ну да\"", "-", "-f", "jsonl"],
    );
    assert_eq!(column(&hits.json_lines(), "text"), json!(["Ну да"]));
    folder.write("list.csv", case("formats/cp1251.csv"));
    let entries =
        folder.run(&["lexicon", "import", "list.csv", "--all", "--lexicon", "formulae"]).success();
    assert!(entries.contains("  как бы не так\n") && entries.contains("  ну и что\n"), "{entries}");
}

#[test]
fn inputs_in_the_output_folder_are_read() {
    let folder = tiny::folder();
    folder
        .write("corpus/a.txt", "Ещё бы!")
        .write("corpus/2020/a.txt", "Ну, ещё бы!")
        .write("corpus/2020/b.txt", "Ещё бы.");
    for _ in 0..2 {
        folder
            .run(&["find", "\"ещё бы\"", "corpus", "-f", "jsonl", "--out", "corpus/2020/"])
            .success();
        assert_eq!(folder.read("corpus/2020/hits.jsonl").lines().count(), 3);
    }
}

#[test]
fn read_shows_what_is_speech_and_what_is_not() {
    let folder = Folder::new();
    folder.write("play.txt", "ДЕЙСТВИЕ I\nВЕРА (тихо). Идёшь?\nЕГОР. Ещё бы!\n");
    let shown = "play.txt
  format: plain text; layout: play
  words: 3; turns: 2; speakers: 2
  words left out: name 2, direction 1, heading 2
      1  left out: heading         ДЕЙСТВИЕ I
      2  left out: direction       (тихо)
      2  ВЕРА                      Идёшь?
      3  ЕГОР                      Ещё бы!
";
    assert_eq!(folder.run(&["read", "play.txt"]).success(), shown);
    let read = &folder
        .pipe(case("dialogue/dialogue.xlsx"), &["read", "-", "--format", "jsonl"])
        .json_lines()[0];
    assert_eq!(
        [&read["format"], &read["turns"][1]["speaker"], &read["turns"][1]["metadata"]["year"]],
        [&json!("workbook"), &json!("Боря"), &json!(2020)]
    );
}

#[test]
fn a_note_says_when_much_is_left_out() {
    let folder = tiny::folder();
    let short = folder.pipe("ВЕРА. Ты придёшь? (Садится.)\nЕГОР. Да.", &["find", "[]", "-"]);
    assert!(short.stderr.contains("-: 41% of the text is left out"), "{}", short.stderr);
    let run = folder.pipe(
        format!("ВЕРА. Да. ({})\nЕГОР. Нет.", "очень тихо, ".repeat(20)),
        &["find", "[]", "-"],
    );
    assert!(
        run.stderr.contains("-: 96% of the text is left out")
            && run.stderr.contains("`ritor read`"),
        "{}",
        run.stderr
    );
    assert_eq!(folder.pipe(case("plays/clean.txt"), &["find", "[]", "-"]).stderr, "");
}

#[test]
fn every_sentence_of_an_article_is_searched() {
    let folder = Folder::new();
    for (name, language, first, last) in [
        ("postscript.txt", "ru", "Мы", "Приходите"),
        ("notice.txt", "ru", "Мы", "опаздывайте"),
        ("source-author.txt", "ru", "Мы", "Петров"),
        ("update.en.txt", "en", "The", "agreed"),
    ] {
        let read = &folder
            .pipe(
                case(&format!("dropped/{name}")),
                &["read", "-", "-f", "jsonl", "--lang", language],
            )
            .json_lines()[0];
        let turns = column(read["turns"].as_array().unwrap(), "text").to_string();
        assert!(
            turns.contains(first) && turns.contains(last) && read["left_out"] == json!([]),
            "{read}"
        );
    }
}
