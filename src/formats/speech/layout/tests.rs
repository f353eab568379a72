use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::formats::files::decode::read_text;
use crate::formats::speech::{detect, read_speech};
use crate::text::{SpokenTurn, Voice};

fn settings() -> LayoutSettings {
    let yaml = "{headings: [действие, явление], cast_titles: [действующие лица], closing_words: \
        [занавес], direction_words: [входит], remark_words: [смеётся, тихо], speaker_words: [оба], \
        name_abbreviations: [кн], not_names: [да], hyphen_prefixes: [из-за], hyphen_suffixes: \
        [то], speech_words: [я, мы]}";
    serde_saphyr::from_str(yaml).unwrap()
}

/// Each turn as `speaker|speech`.
fn turns(source: &str, layout: Layout) -> Vec<String> {
    let speech =
        read_speech(source, detect(source, &settings()).unwrap(), &settings(), layout).unwrap();
    let show = |turn: &SpokenTurn| {
        format!(
            "{}|{}",
            turn.speaker.as_deref().unwrap_or_default(),
            &speech.text[turn.bytes.clone()]
        )
    };
    speech.turns.iter().map(show).collect()
}

#[test]
fn every_layout_of_the_scene_gives_the_same_turns() {
    use unicode_normalization::UnicodeNormalization;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/plays");
    let read = |path: &Path| {
        let text: String =
            turns(&read_text(path).unwrap(), Layout::Auto).join("\n").nfc().collect();
        text.to_lowercase()
            .replace('ё', "е")
            .replace("--", "—")
            .replace("...", "…")
            .replace(['«', '»'], "\"")
    };
    let clean = read(&folder.join("clean.txt"));
    assert_eq!(clean.lines().count(), 12);
    assert_eq!(
        clean.lines().nth(4),
        Some("вера павловна|еще бы! я в этом саду выросла. егор, подай чаю.")
    );
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.extension().is_some()).collect();
    assert_eq!(files.len(), 13);
    for path in files {
        assert_eq!(read(&path), clean, "{path:?}");
    }
}

#[test]
fn only_speech_is_read_from_a_whole_play() {
    let play = "САД\nКомедия\n\nДействующие лица:\nКузьмин.\nЕгор, слуга.\n\nДействие первое\n\
        Веранда. Вечер.\nКузьмин. Кто там?\nДа. Я слышу шаги.\nЕгор (входит,\nкланяется). Это я\n\
        - 12 -\nпришёл.\n1-й гость. И я.\nКузьмин. Ну (смеётся. Садитесь.\nКн. Мышкин. Сяду.\n\
        Оба. Ах!\nЕгор. Чаю?\nЗанавес\nПримечания издателя.";
    let spoken = [
        "Кузьмин|Кто там? Да. Я слышу шаги.",
        "Егор|Это я пришёл.",
        "1-й гость|И я.",
        "Кузьмин|Ну Садитесь.",
        "Кн. Мышкин|Сяду.",
        "Оба|Ах!",
        "Егор|Чаю?",
    ];
    for line_end in ["\n", "\r\n", "\r", "\u{2028}", "\u{A0}\n\x0C"] {
        assert_eq!(turns(&play.replace('\n', line_end), Layout::Auto), spoken, "{line_end:?}");
    }
}

#[test]
fn short_texts_are_told_apart() {
    for (source, expected) in [
        ("ВЕРА. Ещё бы!", &["ВЕРА|Ещё бы!"][..]),
        ("Вера: Ещё бы!", &["Вера|Ещё бы!"]),
        ("Вера: ну?\nЕгор: сейчас", &["Вера|ну?", "Егор|сейчас"]),
        (
            "Явление I\n(Один.)\n. Вот так.\nM-R POPELIN (тихо). Pardon...",
            &["|Вот так.", "M-R POPELIN|Pardon..."],
        ),
        ("ВЕРА. Ну?\nВходит Егор.\nВЕРА, смеясь. Вот и он.", &["ВЕРА|Ну?", "ВЕРА|Вот и он."]),
        ("ДЯДЯ\u{A0}ВАНЯ. Да.", &["ДЯДЯ ВАНЯ|Да."]),
        ("Да. Конечно.", &["|Да. Конечно."]),
        ("Ночь. Тихо (очень).\nУтро. Шумно.", &["|Ночь. Тихо (очень).", "|Утро. Шумно."]),
        ("Example: this", &["|Example: this"]),
        ("<Вместе> поют.", &["|<Вместе> поют."]),
        ("— Ну и что\n— Ничего", &["|Ну и что", "|Ничего"]),
        ("ВЕРА. — Ещё бы!", &["ВЕРА|Ещё бы!"]),
        ("ВЕРА — Ещё бы!", &["ВЕРА|Ещё бы!"]),
        ("ВЕРА - Да.\nЕГОР - Нет.\nВЕРА - (тихо) Да.", &["ВЕРА|Да.", "ЕГОР|Нет.", "ВЕРА|Да."]),
        ("США — страна!", &["|США — страна!"]),
        ("В XIX в. жили в домах.", &["|В XIX в. жили в домах."]),
        ("МГУ им. Ломоносова открыт.", &["|МГУ им. Ломоносова открыт."]),
        ("В XIX в. Тула росла.\nВ XX в. тоже.", &["|В XIX в. Тула росла.", "|В XX в. тоже."]),
        ("ЕГОР мл. Да.\nВЕРА. Нет.\nЕГОР мл. Так.", &["ЕГОР мл|Да.", "ВЕРА|Нет.", "ЕГОР мл|Так."]),
        ("Ве\u{301}ра. Да.\nЕгор. Нет.\nВера. Так.", &["Вера|Да.", "Егор|Нет.", "Вера|Так."]),
        ("", &[]),
    ] {
        assert_eq!(turns(source, Layout::Auto), expected);
    }
}

#[test]
fn wrapped_lines_are_joined() {
    let source = "  — Неужели вы ничего не слыхали?\n— спросил он и стал медленно пере-\n\
        бирать бумаги, будто искал там что-\nто важное.\n  — Нет.\n";
    let narrated = "|спросил он и стал медленно перебирать бумаги, будто искал там что-то важное.";
    assert_eq!(turns(source, Layout::Auto), ["|Неужели вы ничего не слыхали?", narrated, "|Нет."]);
    assert!(turns(source, Layout::Prose)[0].contains("пере-бирать"));
    assert!(turns(&source.replace("пере-\nбирать", "из-\nза"), Layout::Auto)[1].contains("из-за"));
}

#[test]
fn the_narrators_words_are_turns_of_their_own() {
    for (source, expected) in [
        ("— Ещё бы! — сказал он. — Я ждал.", &["|Ещё бы!", "|сказал он.", "|Я ждал."][..]),
        ("-- Ладно, -- вздохнула она, -- иди.", &["|Ладно,", "|вздохнула она,", "|иди."]),
        ("—Да!—крикнул он.", &["|Да!", "|крикнул он."]),
        ("-Жизнь — копейка, т.-е. ничто, -5.", &["|Жизнь — копейка, т.-е. ничто, -5."]),
        ("Он ушёл, — и всё стихло.", &["|Он ушёл, — и всё стихло."]),
    ] {
        assert_eq!(turns(source, Layout::Auto), expected);
    }
}

fn dropped(name: &str) -> String {
    read_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/dropped").join(name))
        .unwrap()
}

#[test]
fn a_label_or_two_make_no_play_of_an_article() {
    let article = "Мост (самый старый в городе) закрыли на ремонт, потому что опоры просели, \
        и теперь до другого берега придётся ехать в объезд.\n";
    let mut texts = ["postscript.txt", "notice.txt", "source-author.txt", "update.en.txt"]
        .map(dropped)
        .to_vec();
    texts.push(format!("ВАЖНО: Объезд открыт.\n{article}"));
    texts.push(
        format!("Иван Петров: Пора чинить.\n{article}{article}Анна Ли: Согласна.\n").repeat(3),
    );
    texts.push("МГУ — Московский университет.\nРАН — Российская академия наук.".into());
    texts.push("ГЛАВА I. Сад\nГЛАВА II. Дом\n".repeat(2) + &"Шёл дождь.\n".repeat(30));
    texts.push(format!("Иван Петров: {}", article.replace('\n', " ").repeat(9)));
    texts.push(
        ["Раз", "Два", "Три", "Газ", "Газ", "Лёд", "Лёд", "Пар", "Вода"]
            .map(|answer| format!("{answer}.\n\nВерно, а что дальше?\n\n"))
            .concat(),
    );
    texts.extend(
        ["Цена: 500 руб.\nОценка: 5", "P.P.S. Приходите.", "Приходите:) Будет весело."]
            .map(String::from),
    );
    let letters = |text: &str| text.matches(char::is_alphanumeric).collect::<String>();
    for text in texts {
        assert_eq!(letters(&read_plain(&text, &settings(), Layout::Auto).text), letters(&text));
    }
}

#[test]
fn speech_that_resembles_a_direction_or_a_heading_stays() {
    let expected = [
        "ВЕРА|Ты слышал? Соседи продают дом.",
        "ПАВЕЛ|Да ладно! Грустно :( Ну и что? Ещё бы!",
        "ВЕРА|Вот именно. Выход есть. Уходит поезд, а мы сидим.",
        "ПАВЕЛ|Как бы не так! НЕ МОЖЕТ БЫТЬ.",
        "ВЕРА|Смешно :( Но мы пойдём, потому что надо. И вернёмся :) Да.",
        "ПАВЕЛ|Сколько?",
        "ВЕРА|100",
        "ПАВЕЛ|Ну и ну.",
    ];
    let speech = read_plain(
        &dropped("smileys-in-play.txt"),
        &crate::pack::Pack::built_in("ru").unwrap().settings.layout,
        Layout::Auto,
    );
    let show = |turn: &SpokenTurn| {
        format!(
            "{}|{}",
            turn.speaker.as_deref().unwrap_or_default(),
            &speech.text[turn.bytes.clone()]
        )
    };
    assert_eq!(speech.turns.iter().map(show).collect::<Vec<_>>(), expected);
    assert_eq!(
        turns("ВЕРА. Жаль(( Очень.\nЕГОР:(тихо) Да.", Layout::Play),
        ["ВЕРА|Жаль(( Очень.", "ЕГОР|Да."]
    );
}

#[test]
fn text_with_no_name_is_a_monologue_or_narration() {
    let setting = "Комната с окном в старый вишнёвый сад.";
    let play = dropped("monologue.txt").replace(
        "ВТОРОЕ\n",
        &format!("ВТОРОЕ\n\nВечер.\n{setting}\nВходит Вера с лампой в руке.\n"),
    );
    let speech = read_plain(&play, &settings(), Layout::Auto);
    let unnamed: Vec<_> = speech.turns[2..4]
        .iter()
        .map(|turn| (turn.voice, &speech.text[turn.bytes.clone()]))
        .collect();
    let monologue = "Ну вот я и одна. Хотя мне грустно, я не плачу, потому что всё к лучшему.";
    assert_eq!(unnamed, [(Voice::Narration, setting), (Voice::Speech, monologue)]);
}

#[test]
fn a_number_is_a_page_only_among_others() {
    let page = |number| format!("{}{number}\n", "ВЕРА. Да.\nЕГОР. Нет.\n".repeat(5));
    assert!(!turns(&(page(11) + &page(12)), Layout::Auto).concat().contains('1'));
    assert_eq!(turns(&page(11), Layout::Auto)[9], "ЕГОР|Нет. 11");
}

fn jumble() -> impl Strategy<Value = String> {
    let pieces = "ВЕРА|Егор|Е г о р|Кн|А|да|то|Действие|Действующие лица|Занавес|I|1|.|. |: \
        |!|,|(|)|[|]|-|—|_| |  |\t|\n|\n|\n\n|\r|\x0C|\u{2028}|\u{AD}";
    prop::collection::vec(prop::sample::select(pieces.split('|').collect::<Vec<_>>()), 0..60)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_spoken_character_maps_to_itself(source in jumble()) {
        for layout in [Layout::Auto, Layout::Play, Layout::Chat, Layout::Dialogue] {
            let speech = read_plain(&source, &settings(), layout);
            for (at, spoken) in speech.text.match_indices(|c: char| !c.is_whitespace()) {
                let typed = speech.source_range(at..at + spoken.len());
                prop_assert_eq!(&source[typed.clone()], spoken);
                prop_assert_eq!(speech.speech_offset(typed.start), at);
            }
        }
    }

    #[test]
    fn every_letter_is_speech_or_is_reported(source in jumble()) {
        for layout in [Layout::Auto, Layout::Play, Layout::Chat] {
            let speech = read_plain(&source, &settings(), layout);
            for (at, letter) in source.match_indices(char::is_alphanumeric) {
                let is_reported =
                    speech.left_out.iter().any(|omission| omission.source.contains(&at));
                let is_spoken = !speech.speech_range(at..at + letter.len()).is_empty();
                prop_assert!(is_reported || is_spoken, "byte {at}");
            }
        }
    }

    #[test]
    fn prose_loses_only_white_space(source in jumble()) {
        let speech = read_plain(&source, &settings(), Layout::Prose);
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(unspaced(&speech.text), unspaced(&source));
    }
}
