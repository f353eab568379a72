//! The public API, as another crate sees it.

use super::common::Folder;
use crate::limits::TREE_TOKENS;
use crate::{Analyser, ErrorKind, Options, Query, TreeFormat};

const SCENE: &str = "— Ты поедешь с нами? 🙂\n— Ещё бы! Если пойдёт дождь, мы <переждём>.";

fn slice(text: &str, start: usize, end: usize) -> String {
    text.chars().take(end).skip(start).collect()
}

#[test]
fn results_outlive_their_analyser_and_count_characters() {
    for text in [SCENE.to_owned(), format!("\u{feff}{SCENE}")] {
        let (analyser, own) = (Analyser::built_in("ru").unwrap(), text.clone());
        let work = move || (analyser.formulae(own.as_str()), analyser.parse(own));
        let (hits, tree) = std::thread::spawn(work).join().unwrap();
        let (hits, tree) = (hits.unwrap(), tree.unwrap());
        assert_eq!(slice(&text, hits[0].start, hits[0].end), "Ещё бы");
        assert_eq!(hits[0].headword(), "ещё бы");
        assert!(hits.to_html().contains("Ещё бы</mark>! Если пойдёт дождь, мы &lt;переждём&gt;."));
        for unit in &tree.units {
            assert_eq!(slice(&text, unit.start, unit.end), unit.text);
        }
        assert_eq!(tree.to(TreeFormat::Jsonl).trim(), serde_json::to_string(&tree).unwrap());
    }
}

#[test]
fn each_fault_has_its_kind() {
    let analyser = Analyser::built_in("ru").unwrap();
    assert_eq!(Analyser::built_in("xx").unwrap_err().kind(), ErrorKind::Request);
    let idle = Options { threshold: Some(0.5), ..Options::default() };
    let pattern = Query::Pattern("[NOUN]".into());
    assert_eq!(analyser.search(&pattern, "дом", &idle).unwrap_err().kind(), ErrorKind::Request);

    let mistake = analyser.find("[NOUM]", "дом").unwrap_err();
    let [diagnostic] = mistake.diagnostics() else { panic!("{mistake}") };
    assert_eq!((mistake.kind(), diagnostic.column), (ErrorKind::Mistakes, 2));
    assert!(diagnostic.hint.contains("NOUN"));

    let too_long = analyser.parse("да ".repeat(TREE_TOKENS as usize + 1)).unwrap_err();
    assert_eq!(too_long.kind(), ErrorKind::Input);
    let absent = analyser.read("no such file").next().unwrap().err().unwrap();
    assert_eq!(absent.kind(), ErrorKind::Io(std::io::ErrorKind::NotFound));
}

#[test]
fn a_folder_gives_each_file_and_row_and_goes_on_past_a_bad_one() {
    let folder = Folder::new();
    folder
        .write("a.txt", SCENE)
        .write("b.txt", [0, 159, 0, 0, 1, 2])
        .write("c.csv", "id,body\n1,Дом.\n2,Сад.\n");
    let analyser = Analyser::built_in("ru").unwrap().with_text_column("body").unwrap();
    let mut found = Vec::new();
    for text in analyser.read(folder.root()) {
        let hits = text.and_then(|text| analyser.find("[best NOUN]", text));
        found.push(hits.map(|hits| hits[0].text.clone()).ok());
    }
    assert_eq!(found, [Some("дождь".into()), None, Some("Дом".into()), Some("Сад".into())]);
}

#[test]
fn a_text_in_another_language_gets_a_note() {
    let hits = Analyser::built_in("de").unwrap().formulae(SCENE).unwrap();
    assert_eq!(hits.notes(), ["text is not in the alphabet of `de`"]);
}
