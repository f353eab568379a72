//! `--by` and `--metadata`.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::table_rows;

/// Ten words and three matches; five and one; five and none.
fn corpus() -> Folder {
    let folder = Folder::new();
    folder.write("texts/a.txt", "Анна: Кот и кот спят.\nБорис: Пёс не спит.\nАнна: Он ест суп.\n");
    folder.write("texts/Ёж.txt", "Пёс лает на белую луну.\n");
    folder.write("texts/sub/c.txt", "Луна молчит всю эту ночь.\n");
    folder.write(
        "about.csv",
        "File;Year;Genre\na;1834;<play>\nе\u{308}ж.TXT;1839;=tale\nsub\\c.txt;1841;\n",
    );
    folder
}

fn call<'a>(options: &[&'a str]) -> Vec<&'a str> {
    [&["find", "\"кот\" | \"пёс\"", "texts", "--metadata", "about.csv"], options].concat()
}

fn columns(folder: &Folder, options: &[&str], names: &[&str]) -> Value {
    let rows = folder.run(&[&call(options)[..], &["--format", "jsonl"]].concat()).json_lines();
    rows.iter().map(|row| Value::from_iter(names.iter().map(|name| row[name].clone()))).collect()
}

#[test]
fn a_group_has_its_own_words_even_with_no_hits() {
    let names = ["year", "texts", "words", "count", "per_1000"];
    let decades = columns(&corpus(), &["--by", "year:10"], &names);
    assert_eq!(decades, json!([[1830, 2, 15, 4, 266.6667], [1840, 1, 5, 0, 0.0]]));
    let speakers = columns(&corpus(), &["--by", "speaker"], &["speaker", "words", "count"]);
    assert_eq!(speakers, json!([["Анна", 7, 2], ["Борис", 3, 1], [null, 10, 1]]));
}

#[test]
fn a_field_of_the_hit_divides_no_words() {
    let crossed =
        columns(&corpus(), &["--by", "form,Year:10"], &["form", "Year", "words", "count"]);
    assert_eq!(crossed, json!([["кот", 1830, 15, 2], ["пес", 1830, 15, 2]]));
}

#[test]
fn headwords_come_from_the_most_characteristic() {
    let names = ["genre", "headword", "log_likelihood"];
    // «кот» is twice in one half of the words and never in the other: 4 ln 2.
    let expected = json!([["<play>", "кот", 2.77], ["<play>", "пес", 0.0], ["=tale", "пес", 0.58]]);
    assert_eq!(columns(&corpus(), &["--by", "genre", "--unique"], &names), expected);
}

#[test]
fn every_format_has_the_rows_and_keeps_text_as_text() {
    let folder = corpus();
    for name in ["rates.csv", "rates.xlsx"] {
        folder.run(&call(&["--by", "genre", "--out", name])).success();
        let rows = table_rows(&folder.path(name));
        assert!(rows[2][0].ends_with("=tale"));
        assert_eq!(rows[2][1..5], ["1", "5", "1", "200"]);
    }
    assert!(folder.read("rates.csv").contains("'=tale"));
    let page = folder.run(&call(&["--by", "genre", "--format", "html"])).success();
    assert_eq!(page.matches("<u style=").count(), 3);
    assert!(page.contains("&lt;play&gt;") && !page.contains("<play>"));
}

#[test]
fn hits_carry_the_table_s_fields_and_mistakes_are_named() {
    let folder = corpus();
    assert_eq!(columns(&folder, &[], &["Year"]), json!([[1834], [1834], [1834], [1839]]));
    assert!(folder.run(&call(&["--by", "yaer"])).failure(2).contains("Year"));
    assert!(folder.run(&call(&["--by", "year:0"])).failure(2).contains("above 0"));
    folder.run(&call(&["--by", "year", "--format", "braces"])).failure(2);
    folder.run(&call(&["--by", "year", "--out", "about.csv", "--force"])).failure(2);
    assert!(folder.run(&call(&["--by", "genre:10"])).failure(2).contains("no numbers"));
    folder.write("texts/new.txt", "Кот.");
    assert!(folder.run(&call(&["--by", "year"])).stderr.contains("no row for texts"));
    folder.write("texts/007.txt", "Кот.").write("about.csv", "file,n\n7,1\nC:\\Мои\\new.txt,2\n");
    assert_eq!(
        columns(&folder, &["--by", "n"], &["n", "count"]),
        json!([[1, 1], [2, 1], [null, 4]])
    );
    folder.write("about.csv", "file,year\na,1\na,2\n");
    assert!(folder.run(&call(&[])).failure(1).contains("line 3"));
}
