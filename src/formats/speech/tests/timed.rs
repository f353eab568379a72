//! Subtitles and ELAN.

use super::*;

/// An SRT file with a cue every two seconds.
fn srt(cues: &[&str]) -> String {
    let cue = |(at, text)| {
        format!("{}\n00:00:{:02},000 --> 00:00:{:02},900\n{text}\n\n", at + 1, 2 * at, 2 * at + 1)
    };
    cues.iter().enumerate().map(cue).collect()
}

fn time_of(speech: &Speech, words: &str) -> String {
    let start = speech.text.find(words).unwrap();
    let time = speech.time_of(start..start + words.len()).unwrap();
    format!("{} {}", time.start, time.end)
}

#[test]
fn cues_become_turns() {
    for (cues, expected) in [
        (
            &["Мне нужен стол,\nскатерть", "и стул. Да ну!", "Ещё бы!"][..],
            &["Мне нужен стол, скатерть и стул. Да ну!", "Ещё бы!"][..],
        ),
        (
            &["Я видел", "Машу.", "Ты придёшь", "Ну и что?"],
            &["Я видел Машу.", "Ты придёшь", "Ну и что?"],
        ),
        (
            &["Только...", "...прочитай.", "Но...", "Где я?"],
            &["Только... ...прочитай.", "Но...", "Где я?"],
        ),
        (
            &["- Когда?\n- В семь.", "Да?\n-Да.", "- Идём? - Нет."],
            &["Когда?", "В семь.", "Да?", "Да.", "Идём?", "Нет."],
        ),
        (
            &["Я думал, что", "- ты спишь.\n- Нет.", "Жизнь\n- копейка."],
            &["Я думал, что ты спишь.", "Нет.", "Жизнь - копейка."],
        ),
        (
            &["{\\an8}<i>Ещё</i> <font color=red>бы</font>!", "2 < 3 &amp; 4 > 1."],
            &["Ещё бы!", "2 < 3 & 4 > 1."],
        ),
        (
            &["[стук\nв дверь]", "- (вздыхает) Да.\n- [смех]", "Он (мой брат) тут."],
            &["Да.", "Он (мой брат) тут."],
        ),
        (
            &["♪ Ой, да ну ♪", "Кто поёт?", "<i>♫ Ой, да\nне вечер ♫</i>", "♪♪\nОн."],
            &["Кто поёт?", "Он."],
        ),
        (
            &["- ♪ Ой, да ну\n- Тише!\n♪ Не вечер ♪", "Так: ♪ ой ♪ и всё.", "Ура ♪"],
            &["Тише!", "Так: и всё.", "Ура"],
        ),
        (
            &[
                "АНЯ (за кадром): Да.\nБОРЯ:\nНет.",
                "Слушай: это всё.",
                "А.",
                "Б.",
                "В.",
                "Г.",
                "Д.",
            ],
            &["АНЯ|Да.", "БОРЯ|Нет.", "Слушай: это всё.", "А.", "Б.", "В.", "Г.", "Д."],
        ),
        (&["Аня Ли: да.", "Боря: нет."], &["Аня Ли|да.", "Боря|нет."]),
        (&["ну и что", "да ничего"], &["ну и что", "да ничего"]),
        (&["Сколько?", "100", "Ого."], &["Сколько?", "100", "Ого."]),
    ] {
        assert_eq!(turns(srt(cues)), expected);
    }
}

#[test]
fn words_have_the_time_of_their_own_cues() {
    let speech = read(srt(&["Я думал,", "[шум]", "что да. Вот как!"]));
    assert_eq!(time_of(&speech, "думал, что"), "00:00:00.000 00:00:05.900");
    assert_eq!(time_of(&speech, "Вот как"), "00:00:04.000 00:00:05.900");
}

#[test]
fn sloppy_files_lose_no_word() {
    for source in [
        "1\r\r\n00:00:01,000 --> 00:00:02,000\r\r\nДа.\r\r\n\r\r\n2\r\r\n\
         00:00:03,000 --> 00:00:04,000\r\r\nНет.\r\r\n\r\r\n3",
        "0:00:01.0->0:00:02.0\nДа.\n0:00:03:000 --> 0:00:04 X1:10\n\nНет.",
        "1\n00:00:01,000 --> 00:00:02,000\nДа.\n\u{FEFF}1\n00:00:0x,000 --> 00:00:04,000\nНет.",
        "0:00:01.000,0:00:02.000\nДа.\n\n0:00:03.000,0:00:04.000\nНет.",
        "[00:01.000 --> 00:02.000]  Да.\n[00:03.000 --> 00:04.000]  Нет.",
    ] {
        let speech = read(source);
        assert_eq!(shown(&speech), ["Да.", "Нет."], "{source}");
        assert_eq!(time_of(&speech, "Да"), "00:00:01.000 00:00:02.000");
    }
}

pub(super) const VTT: &str = "WEBVTT - урок\nKind: captions\n\nSTYLE\n::cue { color: red }\n\n\
    вступление\n00:01.000 --> 00:02.000 align:start\n<v.loud Аня Ли>Идёшь?</v>\n\
    <v Боря>Ещё&nbsp;<c.big>бы</c>,\n\nNOTE это\nне речь\n\n00:02.000 --> 00:03.000\n\
    <v Боря><ruby>иду<rt>иду́</rt></ruby>.\n";

#[test]
fn webvtt_names_its_voices() {
    assert_eq!(turns(VTT), ["Аня Ли|Идёшь?", "Боря|Ещё бы, иду."]);
    let rolling = "WEBVTT\n\n00:01.000 --> 00:02.000\nну<00:01.500><c> да</c>\n\n\
        00:02.000 --> 00:03.000\nну да\nи всё\n";
    assert_eq!(turns(rolling), ["ну да", "и всё"]);
}

pub(super) const ASS: &str = "[Script Info]\nTitle: x\n\n[Events]\n\
    Format: Start, End, Actor, Text\nDialogue: 0:00:05.00,0:00:06.50,Боря,{\\i1}Ну,\\Nда{шутка}.\n\
    Dialogue: 0:00:05.00,0:00:06.50,Боря,{\\bord2}Ну,\\Nда{шутка}.\n\
    Comment: 0:00:00.00,0:00:01.00,,Не речь.\n\
    Dialogue: 0:00:01.00,0:00:02.00,Аня,{\\p1}m 0 0 l 9 9{\\p0}Идёшь?\n";

#[test]
fn ass_is_read_in_the_order_of_time() {
    let speech = read(ASS);
    assert_eq!(shown(&speech), ["Аня|Идёшь?", "Боря|Ну, да."]);
    assert_eq!(time_of(&speech, "да"), "00:00:05.000 00:00:06.500");
    assert!(refusal(format!("{ASS}Dialogue: 0:00")).starts_with("line 10: "));
}

fn elan(tiers: &str) -> String {
    let slots: String = (1..7)
        .map(|at| format!("<TIME_SLOT TIME_SLOT_ID='t{at}' TIME_VALUE='{at}000'/>"))
        .collect();
    format!("<ANNOTATION_DOCUMENT><TIME_ORDER>{slots}</TIME_ORDER>{tiers}</ANNOTATION_DOCUMENT>")
}

fn aligned(slot: usize, value: &str) -> String {
    let attributes =
        format!("ANNOTATION_ID='a{slot}' TIME_SLOT_REF1='t{slot}' TIME_SLOT_REF2='t{}'", slot + 1);
    format!(
        "<ALIGNABLE_ANNOTATION {attributes}><ANNOTATION_VALUE>{value}</ANNOTATION_VALUE>\
         </ALIGNABLE_ANNOTATION>"
    )
}

fn dependent(id: &str, parent: &str, value: &str) -> String {
    let annotation = format!(
        "<REF_ANNOTATION ANNOTATION_REF='a1'><ANNOTATION_VALUE>{value}</ANNOTATION_VALUE>\
         </REF_ANNOTATION>"
    );
    format!("<TIER TIER_ID='{id}' PARENT_REF='{parent}' PARTICIPANT='Аня'>{annotation}</TIER>")
}

pub(super) fn two_speakers() -> String {
    let first = [aligned(1, "идёшь"), aligned(5, "#смеётся# &quot;ладно&quot;")].concat();
    let second = aligned(3, "ещё бы");
    let translation = dependent("en@A", "A", "coming");
    elan(&format!(
        "<TIER TIER_ID='A' PARTICIPANT='Аня'>{first}</TIER>{translation}<TIER \
         TIER_ID='B'>{second}</TIER>"
    ))
}

#[test]
fn elan_merges_its_speakers_tiers() {
    let speech = read(two_speakers());
    assert_eq!(shown(&speech), ["Аня|идёшь", "B|ещё бы", "Аня|\"ладно\""]);
    assert_eq!(time_of(&speech, "ещё бы"), "00:00:03.000 00:00:04.000");
    assert_eq!(json(&speech.turns[0].metadata), r#"{"tier":"A"}"#);
}

#[test]
fn the_speech_may_be_in_a_dependent_tier() {
    let numbers = format!("<TIER TIER_ID='ref'>{}</TIER>", aligned(1, "tale.001"));
    let speech = read(elan(
        &(numbers + &dependent("tx", "ref", "жили-были") + &dependent("ft", "ref", "once")),
    ));
    assert_eq!(shown(&speech), ["Аня|жили-были"]);
    assert_eq!(time_of(&speech, "жили"), "00:00:01.000 00:00:02.000");

    let mut settings = settings();
    settings.text_column = Some("en".into());
    assert_eq!(
        shown(&try_read(two_speakers().as_bytes(), &settings, Layout::Auto).unwrap().1),
        ["Аня|coming"]
    );
    settings.text_column = Some("de".into());
    let error = try_read(two_speakers().as_bytes(), &settings, Layout::Auto).unwrap_err();
    assert!(error.to_string().ends_with("its tiers are A, en@A, B"), "{error}");
}
