use serde_json::json;

use crate::common::Folder;

/// A pack whose one rule marks exclamations, and two texts.
fn plays() -> Folder {
    let folder = Folder::new();
    folder
        .write(
            "rules/xx/pack.yaml",
            "tasks:\n  formulae: {labels: [formula], lexicon: formulae, models: {default: {on: \
             clause}}}",
        )
        .write(
            "rules/xx/my.rules",
            "variants of formulae\n  optional \"ну\" at start\nrule loud: clause is formula\n  \
             if ends with \"!\"\n",
        )
        .write("lexicons/xx/formulae.lex", "formulae signalling a-very-long-function\n  вот ещё\n")
        .write(
            "plays/a.txt",
            "— Пойдёшь?\n— Вот ещё!\n— Почему?\n\
            — Ну вот ещё! Вот ещё! Поди прочь!\n",
        )
        .write("plays/b&<i>.txt", "— =1+1 <script>alert(1)</script>?\n— Вот ещё!\n");
    folder
}

#[test]
fn variants_are_counted_under_their_headword() {
    let folder = plays();
    let list = |threads| {
        folder
            .run(&["formulae", "plays", "--unique", "--format", "jsonl", "--threads", threads])
            .json_lines()
    };
    let rows = list("1");
    assert_eq!(rows, list("3"));
    let summary = |row: &serde_json::Value| {
        json!(["formula", "headword", "function", "count", "plays"].map(|key| &row[key]))
    };
    assert_eq!(
        rows.iter().map(summary).collect::<Vec<_>>(),
        [
            json!(["вот ещё", "вот ещё", "a-very-long-function", 4, 2]),
            json!(["поди прочь", "поди прочь", null, 1, 1])
        ]
    );
    assert_eq!(
        rows[0]["variants"],
        json!([{"form": "вот ещё", "count": 3}, {"form": "ну вот ещё", "count": 1}])
    );
    let files: Vec<_> =
        rows[0]["examples"].as_array().unwrap().iter().map(|example| &example["file"]).collect();
    assert_eq!(files, ["plays/a.txt", "plays/b&<i>.txt", "plays/a.txt"]);
    assert!(
        folder
            .run(&["formulae", "plays", "--unique", "--format", "braces"])
            .failure(2)
            .contains("--unique")
    );
}

#[test]
fn a_ranked_list_comes_back_as_entries() {
    let folder = plays();
    for name in ["list.csv", "list.xlsx"] {
        folder.run(&["formulae", "plays", "--unique", "--out", name]).success();
        assert_eq!(folder.run(&["lexicon", "import", name]).success(), "");
        assert_eq!(
            folder.run(&["lexicon", "import", name, "--unreviewed", "accept"]).success(),
            "formulae\n  поди прочь\n"
        );
    }
    assert!(
        folder
            .read("list.csv")
            .starts_with("\u{feff}headword,function,count,plays,score,variants,examples,verdict\n")
    );
}

#[test]
fn a_page_marks_every_hit_and_keeps_text_as_text() {
    let folder = plays();
    let page = folder.run(&["formulae", "plays", "--format", "html"]).success();
    assert!(page.contains("5 hits · 2 headwords · 2 texts"));
    assert_eq!(page.matches("<mark data-headword=\"вот ещё\"").count(), 4);
    assert!(page.contains("&lt;script&gt;alert(1)") && page.contains("b&amp;&lt;i&gt;.txt"));
    assert!(
        page.matches("<script").count() == 1 && !page.contains("<i>") && !page.contains("http")
    );
    let list = folder.run(&["formulae", "plays", "--format", "html", "--unique"]).success();
    assert!(list.contains("<td>поди прочь</td>") && !list.contains("<details>"));
}

#[test]
fn scores_stand_in_one_column() {
    let table = plays().run(&["formulae", "plays/a.txt"]).success();
    let columns: Vec<usize> = table
        .lines()
        .skip(1)
        .map(|line| line[..line.find("1.00").unwrap()].chars().count())
        .collect();
    assert_eq!(columns, [columns[0]; 4], "{table}");
}
