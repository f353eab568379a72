//! Every reader, from bytes to turns.

mod books;
mod properties;
mod tables;
mod tei;
mod timed;

use std::io::{Cursor, Write};
use std::path::Path;

use super::*;
use crate::formats::files::decode::source_from_bytes;
use crate::text::{Block, Metadata, SpokenTurn};

fn settings() -> LayoutSettings {
    let yaml = "{not_names: [да, ну], hyphen_suffixes: [то], hyphen_conjunctions: [und], \
        narrator_endings: [л, ла], note_marks: [['#', '#']], text_columns: [текст], \
        speaker_columns: [кто], country_domain: ru}";
    serde_saphyr::from_str(yaml).unwrap()
}

fn case(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)).unwrap()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The decoded text and its speech.
fn try_read(
    bytes: &[u8],
    settings: &LayoutSettings,
    layout: Layout,
) -> Result<(String, Speech), ReadError> {
    let source = source_from_bytes(bytes, &settings.country_domain)?;
    let mut speech = read_speech(&source.text, detect(&source.text, settings)?, settings, layout)?;
    source.describe(&mut speech);
    Ok((source.text, speech))
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Speech {
    try_read(bytes.as_ref(), &settings(), Layout::Auto).unwrap().1
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    try_read(bytes.as_ref(), &settings(), Layout::Auto).unwrap_err().to_string()
}

/// Each turn's text after its speaker and `|`. A heading has `#` for each level, a list item `*`,
/// and narration `~`.
fn shown(speech: &Speech) -> Vec<String> {
    let show = |turn: &SpokenTurn| {
        let sign = match turn.block {
            Block::Heading { level } => "#".repeat(level.into()),
            Block::ListItem { .. } => "*".into(),
            Block::Paragraph if turn.voice.is_narrated() => "~".into(),
            Block::Paragraph => String::new(),
        };
        let speaker = turn.speaker.as_ref().map(|name| format!("{name}|")).unwrap_or_default();
        format!("{sign}{speaker}{}", &speech.text[turn.bytes.clone()])
    };
    speech.turns.iter().map(show).collect()
}

#[track_caller]
fn turns(bytes: impl AsRef<[u8]>) -> Vec<String> {
    shown(&read(bytes))
}

fn json(metadata: &Metadata) -> String {
    serde_json::to_string(metadata).unwrap()
}

#[test]
fn one_dialogue_reads_the_same_in_every_format() {
    let said = [
        "Они продали дачу.",
        "Да ну? Когда успели?",
        "Поедешь смотреть новую?",
        "Ещё бы!",
        "Только бензин за твой счёт.",
        "Вот ещё!",
    ];
    for name in ["dialogue.txt", "dialogue.srt", "dialogue.vtt", "dialogue.fb2"] {
        assert_eq!(turns(case(&format!("dialogue/{name}"))), said, "{name}");
    }
    let named: Vec<String> = ["Аня", "Боря"]
        .iter()
        .cycle()
        .zip(said)
        .map(|(name, text)| format!("{name}|{text}"))
        .collect();
    for name in ["dialogue.ass", "dialogue.csv", "dialogue.xlsx", "turns.jsonl"] {
        assert_eq!(turns(case(&format!("dialogue/{name}"))), named, "{name}");
    }
}

#[test]
fn a_structure_that_no_reader_knows_is_refused_by_name() {
    for (source, name) in [
        (case("dialogue/dialogue.TextGrid"), "TextGrid"),
        (case("dialogue/dialogue.cha"), "chat2elan"),
        (case("dialogue/telegram.json"), "jq"),
        ("[{\"text\": \"Да\"},\n{\"text\": \"Н".into(), "JSON"),
        ("[\"Да\", \"Нет\"]".into(), "JSON"),
        ("doc\tunit1_toks\tunit2_toks\n".into(), ".rels"),
        ("{1}{50}Да\n{51}{90}Нет".into(), "MicroDVD"),
        ("<notes><note/></notes>\n".into(), "<notes>"),
        ("<?xml version='1.0'?><TE".into(), "line 1"),
        (zipped(&[("content.xml", "")]), ".odt"),
        (zipped(&[("play.txt", "")]), "unpack"),
    ] {
        assert!(refusal(&source).contains(name), "{}", refusal(&source));
    }
}

#[test]
fn prose_that_resembles_a_format_stays_plain() {
    for text in [
        "[1] Сноска.",
        "{{Ещё бы}}!",
        "<Вместе> поют.",
        "@anya да ладно",
        "<header> открывает страницу.",
        "Текст\nДа ну!",
        "Слова, текст, музыка\nВсё было хорошо.",
        "Ночь,улица\nФонарь,аптека",
        "ВЕРА\tНу и что\nЕГОР\tНичего\nВЕРА\tДа",
        "\tРаз.\n\tДва.\n\tТри.",
        "Это **очень** важно.\n- раз\n- два",
        "##### Раз.\n##### Два.",
        "Субтитры выглядят так:\nномер, потом\n00:00:01,000 --> 00:00:02,000\nи слова.",
    ] {
        assert_eq!(detect(text, &settings()).unwrap(), SourceFormat::Plain, "{text}");
    }
}

#[test]
fn a_chat_is_a_turn_a_line() {
    assert_eq!(
        turns(case("dialogue/chat-lower.txt"))[1..4],
        ["Боря|да ладно))", "Аня|поедешь смотреть?", "Боря|еще бы 😂"]
    );
    assert_eq!(turns(case("dialogue/slash-transcript.txt")).len(), 6);
    for (source, expected) in [
        (
            "аня: грустно :( (правда)\nmax_92: 100\nаня: ну\nсмотри сам",
            &["аня|грустно :( (правда)", "max_92|100", "аня|ну", "аня|смотри сам"][..],
        ),
        (
            "Аня: привет\nБоря: да\nАня: вот\nкороче: нет\nБоря: ок",
            &["Аня|привет", "Боря|да", "Аня|вот", "Аня|короче: нет", "Боря|ок"],
        ),
        (
            "Аня, [01.02.2024 10:00]\nда\nДом: мой\n\nБоря, [01.02.2024 10:01]\nнет",
            &["Аня|да", "Аня|Дом: мой", "Боря|нет"],
        ),
        (
            "01.02.2024, 10:00 - Чат создан\n01.02.2024, 10:01 - Аня: Да (вроде).",
            &["Аня|Да (вроде)."],
        ),
        ("Ве\u{301}ра: да\nВера: нет", &["Вера|да", "Вера|нет"]),
    ] {
        assert_eq!(turns(source), expected);
    }
    let tidy = "Вера: Да.\nЕгор: Нет.\n".repeat(15) + "Вера: Он (мой брат) тут.";
    assert_eq!(turns(tidy)[30], "Вера|Он (мой брат) тут.");
    assert_eq!(json(&read("[10:00] Аня: да").turns[0].metadata), r#"{"time":"10:00"}"#);
}
