//! Tables and JSON Lines.

use super::*;

/// Each row's line, name, text and metadata, or its fault.
fn documents(source: &str) -> Vec<String> {
    let show = |row: Result<RowDocument, ReadError>| match row {
        Ok(row) => {
            format!(
                "{} {} {} {}",
                row.line,
                row.name.unwrap_or_default(),
                row.source.text,
                json(&row.source.metadata)
            )
        }
        Err(error) => error.to_string(),
    };
    documents_of_rows(source, &settings()).unwrap().into_iter().map(show).collect()
}

pub(super) const QUOTED: &str = "Опрос, июнь\r\n\r\nКто;Текст;Год\r\n\
    Аня;\"Он сказал \"\"да\"\";\r\nи всё\" ;2020\r\n;;\r\nБоря;'- Ну, да;\r\n";

#[test]
fn rows_with_speakers_are_turns() {
    for source in [
        QUOTED,
        "speaker\ttext\nАня\tОн сказал \"да\"; и всё\nБоря\t- Ну, да",
        "sep=,\nspeaker,text\nАня,Он сказал \"да\"; и всё\nspeaker,text\nБоря,- Ну, да",
        "speaker, text\nАня, Он сказал \"да\"; и всё\nБоря, - Ну, да",
        "{\"speaker\": \"Аня\", \"text\": \"Он сказал \\\"да\\\";\\n\\u0438 всё\"}\n\n\
         {\"Text\": \"- Ну, да\", \"speaker\": \"Боря\"}",
    ] {
        assert_eq!(turns(source), ["Аня|Он сказал \"да\"; и всё", "Боря|- Ну, да"], "{source}");
        assert!(documents_of_rows(source, &settings()).is_none());
    }
    assert_eq!(json(&read(QUOTED).turns[0].metadata), r#"{"Год":2020}"#);
}

#[test]
fn rows_without_speakers_are_documents() {
    assert_eq!(
        documents("id,text,year\na,\"Да,\n\"\"да\"\"\",2020\n\nb,Нет,"),
        ["2 a Да,\n\"да\" {\"year\":2020}", "5 b Нет {}"]
    );
    assert_eq!(documents("text\nНу, да\n"), ["2  Ну, да {}"]);
    assert_eq!(
        documents("speaker,text,,x,x\n,Да,1,2,3"),
        [r#"2  Да {"column_3":1,"x":2,"x_5":3}"#]
    );
    let lines =
        r#"{"text": "\ud83d\ude00\ud83d", "speaker": null, "n": "7", "tags": [1], "ok": true}"#;
    assert_eq!(documents(lines), ["1  😀\u{FFFD} {\"n\":\"7\",\"tags\":\"[1]\",\"ok\":\"true\"}"]);
}

#[test]
fn as_one_text_they_are_paragraphs() {
    let speech = read(case("formats/two.jsonl"));
    assert_eq!(shown(&speech), ["Ты придёшь?", "Ещё бы!", "Он уехал.", "Да ладно!"]);
    assert_eq!(json(&speech.turns[2].metadata), r#"{"id":"b"}"#);
}

#[test]
fn a_fault_names_its_line_or_the_columns() {
    for (source, cause) in [
        (
            "id,body\n1,Да\n2,Нет",
            "holds `id`, `body`. Name the column of the text with `--text-column",
        ),
        ("Имя\tГод\nАня\t1990\nБоря\t1985", "no column `text`"),
        ("Title\nspeaker,text\nАня,\"Да, но", "line 3: a quoted cell"),
        ("text,speaker\nДа,Аня\nНу, да,Боря", "line 3: this row has more cells"),
        (
            "{\"speaker\": \"Аня\", \"text\": \"Да\"}\n{\"body\": \"Нет\"}",
            "line 2: each line should be a JSON object with a `text`",
        ),
    ] {
        assert!(refusal(source).contains(cause), "{}", refusal(source));
    }
    let rows = documents("oops\n{\"text\": \"Да\"}\n{\"text\": \"Нет\"}");
    assert!(rows[0].starts_with("line 1: ") && rows[1..] == ["2  Да {}", "3  Нет {}"], "{rows:?}");
}

#[test]
fn a_workbook_is_never_prose() {
    let workbook = |rows: [[&str; 1]; 2]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write_row_matrix(2, 0, rows).unwrap();
        workbook.save_to_buffer().unwrap()
    };
    let source =
        source_from_bytes(&workbook([["Текст"], ["Ну, \"да\""]]), &settings().country_domain)
            .unwrap();
    assert_eq!(documents(&source.text), ["4  Ну, \"да\" {}"]);
    assert!(refusal(workbook([["Фраза."], ["Ну, да"]])).contains("--text-column"));
}
