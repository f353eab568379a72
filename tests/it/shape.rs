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
    let texts = subtrees(&tree(article("footnote"), "default"));
    let units =
        ["Завод закрылся в 1734 году.[2]", "Жители занялись рыболовством.[3]", "Позже они уехали."];
    assert_eq!(texts[..3], units);
}

#[test]
fn a_dash_is_no_unit() {
    let reply = "— Как хорошо, как хорошо! — говорила жена. — Право, можно подумать, что это сон.";
    let texts = subtrees(&tree(reply, "default"));
    assert!(texts.iter().all(|text| text.contains(char::is_alphabetic)), "{texts:?}");
}

#[test]
fn a_nested_list_and_a_second_paragraph_belong_to_their_item() {
    let wanted = [("Щука", "Сиг."), ("Рыбы", "Сиг."), ("Птицы", "весной."), ("Рыбы", "Звери.")];
    let markdown = "# Озеро\n\nТут живут:\n\n- Рыбы:\n  - Щука.\n  - Сиг.\n- Птицы.\n\n  Они тут весной.\n- Звери.\n";
    assert_subtrees(markdown, &wanted);
    let html = "<html><body><p>Тут живут:</p><ul><li>Рыбы:<ul><li>Щука.</li><li>Сиг.</li></ul></li>\
                <li><p>Птицы.</p><p>Они тут весной.</p></li><li>Звери.</li></ul></body></html>";
    assert_subtrees(html, &wanted);
}

#[test]
fn typed_labels_are_neither_units_nor_connectives() {
    for [one, two] in [["а)", "б)"], ["(а)", "(б)"], ["I.", "II."]] {
        let text = format!(
            "Надо сделать так:\n\n{one} Купить хлеб.\n\n{two} Сварить суп.\n\nПотом отдохнём.\n"
        );
        assert_subtrees(&text, &[(one, "хлеб."), (one, "суп."), ("Надо", "суп.")]);
        assert!(!subtrees(&tree(&text, "default")).contains(&one.to_owned()));
        let hits = Folder::new().pipe(&text, &["connectives", "-", "-f", "jsonl"]).json_lines();
        assert!(hits.iter().all(|hit| hit["connective"] != "а"));
    }
}

#[test]
fn numbered_headings_nest_by_their_numbers() {
    let text = "1. Введение\n\nМы изучали речь.\n\n2. Методы\n\n2.1. Запись\n\nРечь записали.\n\n\
                2.2. Разметка\n\nЗаписи разметили.\n\n3. Выводы\n\nРечь богата.\n";
    let wanted = [("1. Введение", "речь."), ("2.1.", "разметили."), ("2. Методы", "разметили.")];
    assert_subtrees(text, &wanted);
}

#[test]
fn a_rule_may_force_a_relation_that_the_model_has_not_learnt() {
    let folder = Folder::new();
    folder.run(&["new", "own", "--lang", "ru"]).success();
    let settings = folder.read("own/rules/ru/pack.yaml").replacen(
        "mononuclear: [",
        "mononuclear: [temporal, ",
        1,
    );
    folder.write("own/rules/ru/pack.yaml", settings);
    folder.write(
        "own/rules/ru/own.rules",
        "rule when: pair is temporal SN\n  if left starts with \"когда\"\n",
    );
    let call = ["parse", "-", "--pack", "own", "--format", "jsonl"];
    let node = &folder.pipe("Когда гости ушли, мы легли спать.", &call).json_lines()[0]["nodes"][0];
    assert_eq!((&node["relation"], &node["nuclearity"]), (&"temporal".into(), &"SN".into()));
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
