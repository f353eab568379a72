//! Text is left out, or taken for a structured format, only on strong evidence.

use super::common::cases::check_all;
use super::common::packs::COLOURED_CHAT;
use super::common::project;
use super::support::built_in;
use crate::formats::speech::braces;
use crate::formats::speech::layout::Layout;
use crate::model::Reader;
use crate::text::{SourceFormat, SpokenTurn};

/// Each source must give these words, with one space between them.
#[track_caller]
fn check_words(cases: &[(&str, &str)]) {
    let pack = built_in("ru");
    let reader = Reader::without_tagger(pack);
    check_all(cases, |source, _| match reader.read(source.to_owned(), Layout::Prose) {
        Ok(document) => document.speech.text.split_whitespace().collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    });
}

#[test]
fn prose_that_resembles_a_table_or_subtitles_is_plain() {
    let pack = built_in("ru");
    let reader = Reader::without_tagger(pack);
    for source in [
        "Автор:\tИванов\nТип:\tтекст\n\nОн пришёл домой, и всё.",
        "Я прочёл заголовок,текст,подпись и ушёл.\nДа ладно.",
        "Вопрос ниже.\nЦены,сроки,текст\nОн пришёл, увидел, ушёл.",
        "Цены,сроки,текст\nОн пришёл, увидел, ушёл.",
        "Привет,как дела\nНормально,а ты\nДа ладно,брось",
        "Цена 1,5 рубля\nВес 2,5 кило\nРост 1,8 метра",
        "00:01\tАня\tДа ладно\n00:02\tБоря\tНу да\n00:03\tАня\tВот как",
        "Расписание.\n10:00 -> 11:00 доклад Иванова\n11:00 -> 12:00 обед",
        "[Events]\nОн пришёл.",
        "<script> это тег.",
    ] {
        let speech = reader.read(source.to_owned(), Layout::Auto).expect(source).speech;
        assert_eq!(speech.format, SourceFormat::Plain, "{source}");
        assert!(speech.text.ends_with(source.split_whitespace().last().unwrap()), "{source}");
    }
    check_words(&[
        ("Unnamed: 0,text\n0,Да ладно", "Да ладно"),
        ("Опрос\nid\tтекст\n1\t\"Да ладно\"", "Да ладно"),
    ]);
}

#[test]
fn markdown_keeps_what_only_resembles_markup() {
    check_words(&[
        ("# Сад\n\nРаз.\n\n~~~\n\nДва *и* три.", "Сад Раз. Два и три."),
        ("# Сад\n\n~~~\nРаз.\n~~~\nДва.", "Сад Раз. Два."),
        ("# Сад\n\n```\nкод\n```\n\n~~~rust\nкод\n~~~\n\n```\nРаз.", "Сад Раз."),
        ("# Сад\n\n<script> это тег.\n\nРаз.", "Сад <script> это тег. Раз."),
        ("# Сад\n\n<script>код</script>\n\nТег <style> тоже.", "Сад Тег <style> тоже."),
        ("# Сад\n\n[Смеётся]: ладно\n\n[Тут][a].\n\n[a]: http://a.b", "Сад [Смеётся]: ладно Тут."),
        ("# Сад\n\n1905. Год был тяжёлый.\n\n1. Раз\n2. Два", "Сад 1905. Год был тяжёлый. Раз Два"),
    ]);
}

#[test]
fn a_hidden_element_ends_where_a_browser_ends_it() {
    check_words(&[
        ("<p hidden>x<div>Видно.</div>", "Видно."),
        ("<ul><li hidden>а<b>б<li>Тоже видно</ul>", "Тоже видно"),
        ("<ul><li hidden>а<ul><li>б</ul><li>Видно</ul>", "Видно"),
        ("<table><tr hidden><td>а<tr><td hidden><i>б<td>Видно</table>", "Видно"),
    ]);
}

#[test]
fn subtitles_keep_their_words() {
    check_words(&[
        ("00:00:01,000 --> 00:00:02,000 Да ладно.", "Да ладно."),
        ("00:00:01,000 --> 00:00:02,000 X1:10 align:start\nДа ладно.", "Да ладно."),
        (
            "00:00:01,000 --> 00:00:02,000\n(Да ладно, я пошутил.)\n(смеётся)",
            "(Да ладно, я пошутил.)",
        ),
        ("00:00:01,000 --> 00:00:02,000\n{\\an8}Ну да {это важно}.", "Ну да {это важно}."),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nНу да {это важно}.", "Ну да {это важно}."),
    ]);
}

#[test]
fn a_guess_at_a_play_takes_no_words_away() {
    let pack = built_in("ru");
    let reader = Reader::without_tagger(pack);
    let read = |source: &str| reader.read(source.to_owned(), Layout::Auto).unwrap().speech;
    let scene = "ВЕРА. Да.\nЕГОР. Нет.\nВЕРА. Так.\nЕГОР. Ну.\n";
    assert!(
        read(&format!("ОЛЬГА. Ещё бы.\nИВАН. Как бы не так.\n\nЯВЛЕНИЕ II\n\n{scene}"))
            .text
            .contains("Ещё бы")
    );
    assert!(
        read("МОСКВА — Власти закрыли мост (самый старый) на ремонт. Надолго ли?")
            .text
            .contains("самый старый")
    );
    let flagged = read(
        "Мост закрыт до мая\n\nВАЖНО: едем в объезд (если нет пробок).\n\nВАЖНО: метро работает.",
    )
    .text;
    assert!(flagged.contains("Мост закрыт") && flagged.contains("если нет пробок"), "{flagged}");
    assert_eq!(read(&format!("{scene}ОЛЬГА.\nНу и ну.")).turns.len(), 5);
    assert!(!read(&format!("{scene}ВЕРА. Нет( тихо ) да.")).text.contains("тихо"));
}

/// Each source must give this layout and these turns, which have `Name|` before their text, or `~`
/// for narration.
#[track_caller]
fn check_turns(cases: &[(&str, &str)]) {
    let pack = built_in("ru");
    let reader = Reader::without_tagger(pack);
    check_all(cases, |source, _| {
        let speech = reader.read(source.to_owned(), Layout::Auto).unwrap().speech;
        let mut shown = format!("{}:", speech.layout.name());
        for turn in &speech.turns {
            let name = turn.speaker.as_ref().map(|name| format!("{name}|")).unwrap_or_default();
            let sign = if turn.voice.is_narrated() { "~" } else { "" };
            shown += &format!(" <{sign}{name}{}>", &speech.text[turn.bytes.clone()]);
        }
        shown
    });
}

#[test]
fn names_alone_make_no_directions() {
    check_turns(&[
        (
            "Пекарня переехала\nАренда выросла.\nРепортёр: Жалеете?\n\
             Орлова: Нет (хотя было трудно).\n\
            Орлова открыла пекарню весной.\nРепортёр: А печь?\n\
            Орлова (смеётся): Увезли. (Вздыхает.) Еле-еле.",
            "transcript: <~Пекарня переехала> <~Аренда выросла.> <Репортёр|Жалеете?> <Орлова|Нет \
             (хотя было трудно).> \
            <~Орлова открыла пекарню весной.> <Репортёр|А печь?> <Орлова|Увезли. Еле-еле.>",
        ),
        (
            "Часть 1\nГОСТЬ: Да (если успеем).\nВЕДУЩИЙ: Когда?\n(Смех в зале.)\nГОСТЬ: В мае.\n\
             ВЕДУЩИЙ: Ого!",
            "transcript: <~Часть 1> <ГОСТЬ|Да (если успеем).> <ВЕДУЩИЙ|Когда?> <ГОСТЬ|В мае.> \
             <ВЕДУЩИЙ|Ого!>",
        ),
        (
            "РЕПОРТЁР. Жалеете?\nОРЛОВА. Нет (хотя было трудно).",
            "transcript: <РЕПОРТЁР|Жалеете?> <ОРЛОВА|Нет (хотя было трудно).>",
        ),
        (
            "Оля: Купил сыр?\nМиша: Забыл. (Шутка.)\nОля: Неси (только быстро).",
            "chat: <Оля|Купил сыр?> <Миша|Забыл. (Шутка.)> <Оля|Неси (только быстро).>",
        ),
        ("Вера: Да (уходит).\nЕгор: Нет.", "transcript: <Вера|Да.> <Егор|Нет.>"),
        (
            "ВЕРА (у окна). Так (машет рукой) и живём.\nЕГОР. Да.",
            "play: <ВЕРА|Так и живём.> <ЕГОР|Да.>",
        ),
        (
            "ЯВЛЕНИЕ I\nВера (у окна): Так (машет рукой) и живём.\nЕгор: Да.\nВера: Ну?",
            "play: <Вера|Так и живём.> <Егор|Да.> <Вера|Ну?>",
        ),
    ]);
}

#[test]
fn a_lone_bracket_takes_no_speech() {
    check_turns(&[
        ("ВЕРА (тихо). Увы ( Вот как? Едем.", "play: <ВЕРА|Увы ( Вот как? Едем.>"),
        ("ВЕРА (тихо). Увы (поезд ушёл без нас", "play: <ВЕРА|Увы (поезд ушёл без нас>"),
        ("ВЕРА (тихо). Увы (вот как? Едем :) Да.", "play: <ВЕРА|Увы (вот как? Едем :) Да.>"),
        ("ВЕРА (тихо). Увы ( План: 1) ехать.", "play: <ВЕРА|Увы ( План: 1) ехать.>"),
        ("ВЕРА (тихо). Увы (садится. Едем.", "play: <ВЕРА|Увы Едем.>"),
    ]);
}

#[test]
fn a_label_may_be_abbreviated_or_hold_details() {
    check_turns(&[
        (
            "О хлебе\nКОРР.: Печёте?\nА.О.: Да.\nПечь остыла.\nКОРР. (смеётся): Сами?\n\
             А.О.: Ещё бы!",
            "transcript: <~О хлебе> <КОРР.|Печёте?> <А.О.|Да. Печь остыла.> <КОРР.|Сами?> \
             <А.О.|Ещё бы!>",
        ),
        (
            "Соб.: Косили?\n[Пётр, муж, 70] Ещё бы (пока мог).\nСоб.: А теперь?\n\
             [Нина, жен, 1950] Куда там!",
            "chat: <Соб.|Косили?> <Пётр|Ещё бы (пока мог).> <Соб.|А теперь?> <Нина|Куда там!>",
        ),
    ]);
}

#[test]
fn datelines_are_no_speakers() {
    check_turns(&[
        (
            "ТВЕРЬ. Открыт каток (второй за год).\nПСКОВ (ТАСС). Сошёл лёд.",
            "dialogue: <ТВЕРЬ. Открыт каток (второй за год).> <ПСКОВ (ТАСС). Сошёл лёд.>",
        ),
        (
            "ТВЕРЬ. Открыт каток.\nПСКОВ. Сошёл лёд.\nТВЕРЬ. Каток закрыт.\nТУЛА. Идёт снег.",
            "dialogue: <ТВЕРЬ. Открыт каток.> <ПСКОВ. Сошёл лёд.> <ТВЕРЬ. Каток закрыт.> <ТУЛА. \
             Идёт снег.>",
        ),
    ]);
}

#[test]
fn a_messengers_own_lines_are_no_turns() {
    check_turns(&[
        (
            "01.02.2024, 10:00 - Оля добавила Мишу\n01.02.2024, 10:01 - Оля: <Без медиафайлов>\n\
            01.02.2024, 10:02 - Миша: Данное сообщение удалено\n01.02.2024, 10:03 - Миша: ого <3\n\
            01.02.2024, 10:04 - Ира, дача: да ну",
            "chat: <Миша|ого <3> <Ира, дача: да ну>",
        ),
        (
            "[01.02.2024, 10:00:00] Оля: \u{200E}изображение отсутствует\n\
             [01.02.2024, 10:01:00] Оля: вот",
            "chat: <Оля|вот>",
        ),
        (
            "[10:00] *** olya вошла\n[10:01] <olya> да\n[10:02] и ещё\n[10:03] <olya> всё",
            "chat: <olya|да> <и ещё> <olya|всё>",
        ),
    ]);
}

#[test]
fn colour_codes_are_no_words() {
    check_turns(&[(COLOURED_CHAT, "chat: <Оля|да ладно> <Миша|ну да>")]);
    check_words(&[(COLOURED_CHAT, "Оля: да ладно Миша: ну да"), ("\x1B[0m", "")]);
}

#[test]
fn a_loosely_written_table_or_page_is_still_one() {
    check_words(&[
        ("id;text;Скажите, вы согласны?\n1;Да ладно;1\n2;Ещё бы;2", "Да ладно Ещё бы"),
        ("<h1>Сад</h1>\n<p>Да ладно.\n<p>Ещё бы!", "Сад Да ладно. Ещё бы!"),
    ]);
}

#[test]
fn every_line_of_the_chats_is_a_turn_with_all_its_words() {
    let pack = built_in("ru");
    let reader = Reader::without_tagger(pack);
    let mut chats = 0;
    for file in project("labels/ru/formulae/dialogues").read_dir().unwrap() {
        let path = file.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if !["friends", "strangers", "spoken", "talk"].iter().any(|kind| name.starts_with(kind)) {
            continue;
        }
        let text = braces::read(&std::fs::read_to_string(&path).unwrap()).unwrap().text;
        let speech = reader.read(text.clone(), Layout::Auto).unwrap().speech;
        let typed = |turn: &SpokenTurn| {
            format!(
                "{}: {}",
                turn.speaker.as_deref().unwrap_or_default(),
                &speech.text[turn.bytes.clone()]
            )
        };
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        assert_eq!(speech.turns.iter().map(typed).collect::<Vec<_>>(), lines, "{name}");
        chats += 1;
    }
    assert!(chats >= 20);
}
