use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::text::{Document, Language, Morphology, Span, Spelling, TokenSettings, Unit};

/// With spaces for tabs.
const SAMPLE: &str = "# newdoc id = one
# speaker = Ann
1-2 Don't _ _ _ _ _ _ _ _
1 Do do AUX VB VerbForm=Fin 3 aux _ _
2 n't not PART RB _ 3 advmod _ _
3 go go VERB VB Mood=Imp|VerbForm=Inf 0 root _ SpaceAfter=No
3.1 went go VERB _ _ _ _ 0:root _
4 . . PUNCT . _ 3 punct _ Seg=B-seg

# speaker = Bob
1-2 Zum _ _ _ _ _ _ _ _
1 Zu zu ADP _ _ 2 case _ _
2 dem der DET _ PronType=Dem,Rel 3 det _ _
3 Glück Glück NOUN _ _ 0 root _ Note=x

# newpar
1 die der PRON _ PronType=Dem,Rel 0 root _ _
";

fn tabbed(text: &str) -> String {
    text.lines()
        .map(|line| if line.starts_with('#') { line.to_owned() } else { line.replace(' ', "\t") })
        .map(|line| line + "\n")
        .collect()
}

fn language() -> Language {
    let mut tags = TagSet::default();
    for part in UNIVERSAL_PARTS {
        assert!(tags.declare("pos", part));
    }
    for tag in ["VerbForm=Inf", "PronType=Rel", "PronType=Dem"] {
        assert!(tags.declare("_other", tag));
    }
    Language::new(
        Spelling::new(Default::default()),
        TokenSettings::default(),
        tags,
        Morphology::default(),
    )
}

fn texts(document: &Document, unit: Unit) -> Vec<String> {
    document.units(unit).map(|span| document.typed(span).into_owned()).collect()
}

#[test]
fn tokens_turns_and_readings_are_the_files() {
    let (source, language) = (tabbed(SAMPLE), language());
    let document = Conllu::parse(&source).unwrap().document(&language);
    assert_eq!(texts(&document, Unit::Token), ["Do", "n't", "go", ".", "Zum", "Glück", "die"]);
    assert_eq!(texts(&document, Unit::Turn), ["Don't go.", "Zum Glück", "die"]);
    assert_eq!(
        [0, 4, 6].map(|token| document.speaker(token)),
        [Some("Ann"), Some("Bob"), Some("Bob")]
    );
    let reading = |token| {
        let reading = &language.readings(document.word(document.token(token)))[0];
        format!("{} {}", reading.lemma, language.tags.describe(reading.tags))
    };
    assert_eq!(
        [1, 2, 4, 6].map(reading),
        ["not PART", "go VERB,VerbForm=Inf", "zu ADP", "der PRON,PronType=Rel,PronType=Dem"]
    );
    assert_eq!(&source[document.source_bytes(Span::token(5))], "Glück");
}

#[test]
fn only_the_last_column_changes() {
    let (source, language) = (tabbed(SAMPLE), language());
    let document = Conllu::parse(&source).unwrap().document(&language);
    let layers = [
        Layer::of_units(&document, &[0, 4]),
        Layer::of_spans(&document, "Conn", [(Span::new(4, 6), "conn")]),
    ];
    let wanted = SAMPLE
        .replace("aux _ _", "aux _ Seg=B-seg")
        .replace("punct _ Seg=B-seg", "punct _ Seg=O")
        .replace("case _ _", "case _ Seg=B-seg|Conn=B-conn")
        .replace("det _ _", "det _ Conn=I-conn")
        .replace("Note=x", "Note=x|Conn=I-conn");
    let written = write(&language, &document, "", &layers).unwrap();
    assert_eq!(written, tabbed(&wanted));
    assert_eq!(Conllu::parse(&written).unwrap().unit_starts(), Some(vec![0, 4]));
}

#[test]
fn a_file_saved_on_another_system_or_by_a_spreadsheet_reads_the_same() {
    let (source, language) = (tabbed(SAMPLE), language());
    let padded = source.replace("\n\n", "\n\t\t\t\n").replace("Ann\n", "Ann\t\t\n");
    for variant in [
        source.replace('\n', "\r\n"),
        source.replace('\n', "\r"),
        padded,
        source.trim_end().to_owned(),
    ] {
        assert!(is_conllu(&variant));
        let document = Conllu::parse(&variant).unwrap().document(&language);
        assert_eq!(texts(&document, Unit::Turn), ["Don't go.", "Zum Glück", "die"]);
        assert_eq!(write(&language, &document, "", &[]).unwrap(), variant);
    }
}

#[test]
fn prose_is_not_taken_for_it() {
    for text in [
        "",
        "# Title\n\n1 May was cold.",
        "1\tFirst item\n2\tSecond item",
        "# text = a",
        "1.5 million came.",
    ] {
        assert!(!is_conllu(text), "{text}");
    }
}

#[test]
fn a_mistake_is_found_by_its_line() {
    let error = |source: String| {
        assert!(is_conllu(&source));
        Conllu::parse(&source).err().unwrap().to_string()
    };
    assert!(error(SAMPLE.into()).starts_with("line 3: malformed CoNLL-U: a word has 10 columns"));
    assert!(
        error(tabbed(&SAMPLE.replace("\n\n# newpar", "")))
            .starts_with("line 15: malformed CoNLL-U: word 4 is due")
    );
    assert!(
        error(tabbed(&SAMPLE.replace("1-2 Zum", "1-9 Zum")))
            .starts_with("line 11: malformed CoNLL-U: the words")
    );
}

#[test]
fn bare_tokens_are_cut_into_sentences_by_the_pack() {
    let lines = (1..)
        .zip(["Go", ".", "Stay", "."])
        .map(|(id, form)| format!("{id} {form} _ _ _ _ _ _ _ _\n"));
    let source = tabbed(&format!("# newdoc_id = a\n{}", lines.collect::<String>()));
    let document = Conllu::parse(&source).unwrap().document(&language());
    assert_eq!(
        (texts(&document, Unit::Sentence), document.is_tagged),
        (vec!["Go .".into(), "Stay .".into()], false)
    );
}

#[test]
fn a_file_is_cut_at_its_documents_or_else_into_runs() {
    let sentence = tabbed("1 a a X _ _ 0 root _ _\n\n");
    let count = |source: String| {
        let documents = Conllu::parse(&source).unwrap().documents();
        assert_eq!(documents.concat().trim_end(), source.trim_end());
        documents.len()
    };
    assert_eq!(count(sentence.repeat(1000)), 20);
    assert_eq!(count(sentence.repeat(3)), 3);
    assert_eq!(count(format!("# newdoc\n{}", sentence.repeat(40)).repeat(2)), 2);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 200,
        ..Config::default()
    })]

    #[test]
    fn written_text_reads_back_with_the_same_tokens(
        text in "[a-cA-C1_#|=\"'.,!\\- \t\u{a0}\u{200d}日ж]{0,40}",
    ) {
        let language = language();
        let document = Document::of_phrase(&language, &text);
        let written = write(&language, &document, "a b", &[]).unwrap();
        let again = Conllu::parse(&written).unwrap().document(&language);
        prop_assert_eq!(texts(&again, Unit::Token), texts(&document, Unit::Token));
    }

    #[test]
    fn no_damage_makes_it_panic(
        at in 0..SAMPLE.len() - 9,
        length in 0..9usize,
        patch in "[0-9\t\n\r#.-]{0,3}",
    ) {
        let (source, language) = (tabbed(SAMPLE), language());
        let [start, end] = [at, at + length].map(|byte| source.floor_char_boundary(byte));
        let damaged = format!("{}{patch}{}", &source[..start], &source[end..]);
        if let Ok(file) = Conllu::parse(&damaged) {
            prop_assert_eq!(file.document(&language).whole().len() as usize, file.tokens.len());
        }
    }
}
