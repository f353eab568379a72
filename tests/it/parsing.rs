//! `parse`, from the ways that text arrives.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use crate::common::tiny::PROSE;
use crate::common::{Folder, docx, tiny};

/// The texts of the units that `parse` writes as rs3, which must form one well-made tree.
fn units(folder: &Folder, input: impl AsRef<[u8]>, options: &[&str]) -> Vec<String> {
    let rs3 = folder.pipe(input, &[&["parse", "-", "--format", "rs3"], options].concat()).success();
    let xml = Document::parse(&rs3).unwrap();
    let elements: Vec<Node> = xml
        .descendants()
        .filter(|node| node.has_tag_name("segment") || node.has_tag_name("group"))
        .collect();
    let ids: BTreeSet<_> = elements.iter().map(|node| node.attribute("id").unwrap()).collect();
    assert_eq!(ids.len(), elements.len(), "{rs3}");
    let texts: Vec<String> = elements
        .iter()
        .filter(|node| node.has_tag_name("segment"))
        .map(|segment| segment.text().unwrap().trim().to_owned())
        .collect();
    assert!(texts.iter().all(|text| !text.is_empty()), "{rs3}");
    let root = elements.iter().find(|node| !node.has_attribute("parent")).unwrap();
    assert_eq!(units_under(*root, &elements), Vec::from_iter(0..texts.len()), "{rs3}");
    texts
}

/// The numbers of the units under an element of rs3. They must be adjacent, and have a nucleus.
fn units_under(element: Node, elements: &[Node]) -> Vec<usize> {
    let is_multinuclear = |relation: Option<&str>| {
        let mut declared = element.document().descendants();
        declared.any(|node| {
            node.has_tag_name("rel")
                && node.attribute("name") == relation
                && node.attribute("type") == Some("multinuc")
        })
    };
    let (mut units, mut spans, mut nuclei) = (Vec::new(), 0, 0);
    for child in elements.iter().filter(|node| node.attribute("parent") == element.attribute("id"))
    {
        units.extend(units_under(*child, elements));
        spans += usize::from(child.attribute("relname") == Some("span"));
        nuclei += usize::from(is_multinuclear(child.attribute("relname")));
    }
    match element.attribute("type") {
        Some("span") => assert_eq!((spans, nuclei), (1, 0), "{element:?}"),
        Some("multinuc") => assert!(spans == 0 && nuclei >= 2, "{element:?}"),
        _ => {
            assert_eq!((spans, nuclei), (0, 0), "{element:?}");
            let mut segments = elements.iter().filter(|node| node.has_tag_name("segment"));
            units.push(segments.position(|segment| *segment == element).unwrap());
        }
    }
    units.sort_unstable();
    assert!(units.windows(2).all(|two| two[0] + 1 == two[1]), "{element:?}: {units:?}");
    units
}

#[test]
fn wrapped_text_and_docx_give_the_plain_texts_tree() {
    let folder = tiny::folder();
    let outline = |input: &[u8]| folder.pipe(input, &["parse", "-", "--format", "dis"]).success();
    let wrapped = "Мы ушли, потому\r\nчто стемнело. Потом\r\nначался дождь.\r\n\r\n\
        Если он стихнет, то\r\nмы вернёмся.\r\n";
    let paragraphs: String =
        PROSE.lines().map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).collect();
    assert_eq!(outline(wrapped.as_bytes()), outline(PROSE.as_bytes()));
    assert_eq!(outline(&docx(&paragraphs)), outline(PROSE.as_bytes()));
}

#[test]
fn given_units_are_kept_as_they_are() {
    let folder = Folder::new();
    let wanted = ["Мы ушли", "домой. Стемнело, и т.", "д. и", "—", "Вот и всё."];
    for line_end in ["\n", "\r\n", "\r", " \t\n"] {
        let text =
            format!("\u{feff}{}{line_end}{line_end}{}", wanted[..4].join(line_end), wanted[4]);
        assert_eq!(units(&folder, text, &["--edus"]), wanted, "{line_end:?}");
    }
}

#[test]
fn every_model_makes_one_tree_and_loses_no_character() {
    let text = "ИВАН. (Тихо.) A & B <c> «стоят» 5 %, т.к. пере-\nнос…\n\n* * *\n\n— Да-с! 👍 [1]\n\n\
        Если так, то\tнет";
    let visible = |text: &str| text.split_whitespace().collect::<String>();
    for model in ["default", "rules"] {
        assert_eq!(
            visible(&units(&Folder::new(), text, &["--model", model]).concat()),
            visible(text),
            "{model}"
        );
    }
    assert_eq!(units(&Folder::new(), "Да", &[]), ["Да"]);
}
