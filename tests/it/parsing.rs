//! `parse`, from the ways that text arrives.

use std::io::{Cursor, Write};

use ritor::formats::trees::rs3::read_rs3;
use ritor::text::Tree;

use crate::support::Folder;
use crate::tiny::{self, PROSE};

fn tree(folder: &Folder, input: impl AsRef<[u8]>, options: &[&str]) -> Tree {
    let read = read_rs3(
        &folder.pipe(input, &[&["parse", "-", "--format", "rs3"], options].concat()).success(),
    )
    .unwrap();
    assert_eq!((read.tree.nodes.len() + 1, read.repairs), (read.tree.units.len(), Vec::new()));
    read.tree
}

fn units(tree: &Tree) -> Vec<&str> {
    tree.units.iter().map(|unit| unit.text.as_str()).collect()
}

pub fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn wrapped_text_and_docx_give_the_plain_texts_tree() {
    let folder = tiny::folder();
    let outline = |input: &[u8]| folder.pipe(input, &["parse", "-", "--format", "dis"]).success();
    let wrapped = "Мы ушли, потому\r\nчто стемнело. Потом\r\nначался дождь.\r\n\r\nЕсли он стихнет, то\r\nмы вернёмся.\r\n";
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
        assert_eq!(units(&tree(&folder, text, &["--edus"])), wanted, "{line_end:?}");
    }
}

#[test]
fn every_model_makes_one_tree_and_loses_no_character() {
    let text = "ИВАН. (Тихо.) A & B <c> «стоят» 5 %, т.к. пере-\nнос…\n\n* * *\n\n— Да-с! 👍 [1]\n\nЕсли так, то\tнет";
    let visible = |text: &str| text.split_whitespace().collect::<String>();
    for model in ["default", "rules"] {
        assert_eq!(
            visible(&units(&tree(&Folder::new(), text, &["--model", model])).concat()),
            visible(text),
            "{model}"
        );
    }
    assert_eq!(units(&tree(&Folder::new(), "Да", &[])), ["Да"]);
}
