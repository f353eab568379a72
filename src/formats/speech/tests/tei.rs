//! TEI.

use super::*;

fn tei(body: &str) -> String {
    format!("<TEI><teiHeader><p>Шапка</p></teiHeader>\n<text><body>{body}</body></text></TEI>")
}

#[test]
fn only_speech_is_read() {
    for (turn, spoken) in [
        ("<p>Вот так</p><stage>(машет)</stage><p>и живём.</p>", "Вот так и живём."),
        ("<p>Merci<note><p>Спасибо.</p></note>, друг.</p>", "Merci, друг."),
        ("<lg><l>Вот так</l><l>и\n   живём.</l></lg>", "Вот так и живём."),
        ("<p>По<pb n='2'/>ми<emph>луй</emph>\n<lb break='no'/>\nте<lb/>же</p>", "Помилуйте же"),
        ("<p>Да! <stage>(встаёт)</stage>. A &amp; B&#33; <![CDATA[<и>]]></p>", "Да! A & B! <и>"),
        ("<p><choice> <sic>Ищо</sic> <corr>Ещё</corr> </choice> бы</p>", "Ищо бы"),
        (
            "<p>aller-<lb/>\ndings, Ein-<lb/>und кто-<lb break='no'/>то по&shy;<lb/>ра</p>",
            "allerdings, Ein- und кто-то пора",
        ),
    ] {
        assert_eq!(
            read(tei(&format!("<head>I</head><set><p>Сад.</p></set><sp>{turn}</sp>"))).text,
            spoken
        );
    }
}

#[test]
fn editions_give_their_reading_text() {
    let turns_of = |name: &str| turns(case(&format!("formats/tei-{name}.xml")));
    assert_eq!(
        turns_of("hyphen"),
        ["A", "B", "C", "D", "E"].map(|name| format!("{name}|Помилуйте!"))
    );
    assert_eq!(turns_of("subst"), ["A|Ещё бы! Помилуйте!"]);
    assert_eq!(turns_of("app"), ["B|Ещё бы!"]);
    assert_eq!(turns_of("nonspeech"), ["A|Ещё бы!"]);
    assert_eq!(turns_of("nested"), ["ВЕРА|Он сказал:", "ПАВЕЛ|Нет.", "ВЕРА|Ещё бы!"]);
    assert_eq!(turns_of("u"), ["a|Ты придёшь?", "b|Ещё бы!"]);
}

#[test]
fn the_speaker_is_the_label_or_else_who() {
    let body = "<sp who='#e'><speaker>Его\u{301}р.</speaker><p>Да</p></sp><sp who='#a #b'>\
        <p>Нет</p></sp><sp><speaker>Вера</speaker></sp><sp><p>Ну</p></sp><annotationBlock who='#c'>\
        <u>Так <vocal><desc>смех</desc></vocal></u></annotationBlock>";
    assert_eq!(turns(tei(body)), ["Егор|Да", "a, b|Нет", "Ну", "c|Так"]);
}

pub(super) const PLAY: &str = "<TEI><teiHeader><titleStmt><title>Сад</title><title>Garden</title>\
    <author><persName><forename>Анна</forename><surname>Ли</surname></persName>\
    <persName>Anna Li</persName><idno>Q1</idno></author></titleStmt><publicationStmt>\
    <date>2020</date></publicationStmt><person xml:id='v' sex='FEMALE'><birth><date>1850</date>\
    </birth></person><person xml:id='e'><sex value='M'/></person></teiHeader><standOff>\
    <event type='written' when='1901'/></standOff><text><sp who='#v'><p>Да &amp; \
    <stage>тихо</stage> нет</p></sp><sp who='#e'><p>Не-<lb/>ужели</p></sp><sp who='#v #e'><p>Ах</p>\
    </sp></text></TEI>";

#[test]
fn the_header_describes_the_text_and_its_speakers() {
    let speech = read(PLAY);
    assert_eq!(json(&speech.metadata), r#"{"author":"Анна Ли","title":"Сад","year":1901}"#);
    let of_turns: Vec<String> = speech.turns.iter().map(|turn| json(&turn.metadata)).collect();
    assert_eq!(of_turns, [r#"{"sex":"FEMALE"}"#, r#"{"sex":"M"}"#, "{}"]);
}

#[test]
fn each_text_of_a_corpus_has_its_own_header() {
    let header =
        |title| format!("<teiHeader><titleStmt><title>{title}</title></titleStmt></teiHeader>");
    let text = |title| format!("<TEI>{}<text><p>Да</p></text></TEI>", header(title));
    let speech =
        read(format!("<teiCorpus>{}{}{}</teiCorpus>", header("Все"), text("Сад"), text("Дом")));
    let titles = [&speech.metadata, &speech.turns[0].metadata, &speech.turns[1].metadata];
    assert_eq!(
        titles.map(|metadata| metadata.get("title").unwrap().to_string()),
        ["Все", "Сад", "Дом"]
    );
}

#[test]
fn an_entity_maps_to_its_reference() {
    let source = tei("<sp><p>A&amp;B</p></sp>");
    let speech = read(&source);
    assert!(speech.is_markup());
    assert_eq!(&source[speech.source_range(1..3)], "&amp;B");
}

#[test]
fn declared_entities_are_read() {
    let doctype = "<!DOCTYPE TEI [<!ENTITY sure 'Ещё&#32;бы'><!ENTITY loop \"&loop;\">]>";
    assert_eq!(read(doctype.to_owned() + &tei("<sp>&sure;!</sp>")).text, "Ещё бы!");
    assert!(refusal(doctype.to_owned() + &tei("<sp>&loop;</sp>")).contains("unknown entity"));
}

#[test]
fn prose_has_paragraphs_headings_and_voices() {
    let body = "<div><div><head>I</head><p>— Да, — сказал он.</p><lg><l>Два</l><l>три</l></lg>\
        <list><item>Дом</item></list></div></div>";
    assert_eq!(turns(tei(body)), ["##I", "Да,", "~сказал он.", "~Два три", "*Дом"]);
}

#[test]
fn one_speech_hides_no_novel() {
    let expected = [
        "~Мы ушли, потому что стемнело. Хотя было тепло, мы замёрзли.",
        "Пойдёшь?",
        "Ещё бы!",
        "Гамлет|Быть или не быть",
        "~Если бы он знал, то остался бы.",
    ];
    assert_eq!(turns(case("dropped/novel-one-sp.xml")), expected);
    assert_eq!(
        turns(tei("<p>— Да.</p><sp><p>Так, — сказал я.</p></sp>")),
        ["Да.", "Так, — сказал я."]
    );
}

#[test]
fn a_preface_and_an_epilogue_are_text_in_prose_only() {
    let book = |body: &str| {
        format!(
            "<TEI><text><front><titlePage><docTitle>Сад</docTitle></titlePage><div>\
             <head>От автора</head><p>Пишу.</p></div><div type='contents'><list><item>Глава</item>\
             </list></div></front><body>{body}</body><back><div type='epilogue'><p>Уехали.</p>\
             </div><div type='notes'><p>Сноска.</p></div></back></text></TEI>"
        )
    };
    assert_eq!(
        read(book("<p>Жили долго.</p><sp>Да.</sp>")).text,
        "От автора\nПишу.\nЖили долго.\nДа.\nУехали."
    );
    assert_eq!(read(book("<sp>Да.</sp>")).text, "Да.");
}

#[test]
fn faults_have_a_line() {
    for source in [
        tei("<sp><p>Да</sp>"),
        tei("<sp>&what;</sp>"),
        tei(&"<p>".repeat(300)),
        "<TEI>\n<sp>Да".into(),
    ] {
        assert!(refusal(&source).starts_with("line 2: "), "{}", refusal(&source));
    }
}
