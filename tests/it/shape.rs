//! Headings, sections and lists are subtrees, in every format.

use serde_json::Value;

use crate::common::{Folder, docx, read_text};

fn tree(input: impl AsRef<[u8]>, model: &str) -> Value {
    Folder::new()
        .pipe(input, &["parse", "-", "--model", model, "--format", "jsonl"])
        .json_lines()
        .remove(0)
}

/// The text of each node and each unit.
fn subtrees(tree: &Value) -> Vec<String> {
    let units: Vec<&str> = tree["units"]
        .as_array()
        .unwrap()
        .iter()
        .map(|unit| unit["text"].as_str().unwrap())
        .collect();
    let mut texts: Vec<String> = units.iter().map(|unit| (*unit).to_owned()).collect();
    for node in tree["nodes"].as_array().unwrap() {
        let [first, last] = ["first", "last"].map(|end| node[end].as_u64().unwrap() as usize);
        texts.push(units[first..=last].join(" "));
    }
    texts
}

#[track_caller]
fn assert_subtrees(input: impl AsRef<[u8]>, wanted: &[(&str, &str)]) {
    for model in ["default", "rules"] {
        let texts = subtrees(&tree(&input, model));
        for (start, end) in wanted {
            let is_there = texts.iter().any(|text| text.starts_with(start) && text.ends_with(end));
            assert!(is_there, "{model}: {start} … {end}");
        }
    }
}

fn article(name: &str) -> String {
    read_text(&format!("tests/cases/articles/{name}.txt"))
}

#[test]
fn items_join_each_other_and_then_their_lead_in() {
    let wanted = [
        ("1. Автобус", "отменят."),
        ("На время ремонта", "отменят."),
        ("— выезжать", "объявлениями."),
        ("Горожанам", "объявлениями."),
    ];
    assert_subtrees(article("news"), &wanted);
    assert_subtrees(
        article("list"),
        &[("1. Автобус", "отменят."), ("Изменятся", "отменят."), ("Горожанам", "электричками.")],
    );
}

#[test]
fn a_section_is_a_subtree_and_sections_are_sisters() {
    let wanted = [
        ("История", "рыболовством."),
        ("Первые", "рыболовством."),
        ("Природа", "в мае."),
        ("Туризм", "лодки."),
        ("История", "лодки."),
        ("Площадь", "[1]."),
    ];
    assert_subtrees(article("wiki"), &wanted);
}

#[test]
fn a_footnote_mark_stays_with_its_sentence() {
    assert_subtrees(article("footnote"), &[("Завод", "[2]"), ("Жители", "[3]")]);
}

#[test]
fn marked_headings_nest_in_every_format() {
    let parts = [
        (1, "Озеро."),
        (0, "Оно глубокое."),
        (2, "Рыба."),
        (0, "Есть щука."),
        (0, "Есть и сиг."),
        (1, "Лес."),
        (0, "Он густой."),
    ];
    let [mut markdown, mut html, mut word] = [String::new(), "<html><body>".into(), String::new()];
    for (level, text) in parts {
        markdown += format!("{} {text}\n\n", "#".repeat(level)).trim_start();
        let tag = if level == 0 { "p".into() } else { format!("h{level}") };
        html += &format!("<{tag}>{text}</{tag}>");
        let style = if level == 0 {
            String::new()
        } else {
            format!("<w:pPr><w:pStyle w:val=\"Heading{level}\"/></w:pPr>")
        };
        word += &format!("<w:p>{style}<w:r><w:t>{text}</w:t></w:r></w:p>");
    }
    for input in [markdown.into_bytes(), html.into_bytes(), docx(&word)] {
        assert_subtrees(
            input,
            &[
                ("Озеро.", "сиг."),
                ("Оно", "сиг."),
                ("Рыба.", "сиг."),
                ("Есть щука", "сиг."),
                ("Лес.", "густой."),
            ],
        );
    }
}

#[test]
fn each_document_of_a_conllu_file_gets_its_tree() {
    let document =
        |name: &str| format!("# newdoc id = {name}\n1\t{name}\t_\t_\t_\t_\t_\t_\t_\t_\n\n");
    let (folder, file) = (Folder::new(), document("one") + &document("two"));
    let trees = folder.pipe(&file, &["parse", "-", "--format", "jsonl"]).json_lines();
    assert_eq!(Vec::from_iter(trees.iter().map(|tree| subtrees(tree).concat())), ["one", "two"]);
    folder.pipe(&file, &["parse", "-", "--format", "rs3", "--out", "trees/"]).success();
    assert!(folder.read("trees/two.rs3").contains(">two<"));
}
