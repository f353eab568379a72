//! FB2, HTML, EPUB, Markdown and Word.

use super::*;

pub(super) const FB2: &str = "<?xml version='1.0'?><FictionBook><description><title-info><author>\
    <first-name>Анна</first-name><last-name>Ли</last-name><id>7</id></author>\
    <book-title>Сад</book-title><annotation><p>О саде.</p></annotation><date>май 1901</date>\
    </title-info><document-info><author><nickname>ocr</nickname></author></document-info>\
    <publish-info><year>1980</year></publish-info></description><body><section><title><p>Глава</p>\
    </title><p>Стем<emphasis>нело</emphasis><a type='note'>[1]</a>.</p><p>&#8212; \
    Ещё бы! — сказал он.</p><poem><stanza><v>Раз</v><v>два.</v></stanza></poem></section></body>\
    <body name='notes'><section><p>Сноска.</p></section></body><binary>QUJD</binary></FictionBook>";

#[test]
fn fb2_has_a_header_and_paragraphs() {
    for bytes in [FB2.into(), zipped(&[("sad.fb2", FB2)])] {
        let speech = read(bytes);
        assert_eq!(
            shown(&speech),
            ["##Глава", "~Стемнело.", "Ещё бы!", "~сказал он.", "~Раз два."]
        );
        assert_eq!(json(&speech.metadata), r#"{"author":"Анна Ли","title":"Сад","year":1901}"#);
    }
    let as_prose = try_read(FB2.as_bytes(), &settings(), Layout::Prose).unwrap().1;
    assert_eq!(shown(&as_prose)[2], "— Ещё бы! — сказал он.");
}

pub(super) const PAGE: &str = "<!DOCTYPE html><title>Сад &amp; дом</title>\
    <meta name=author content='Анна Ли'><style>p{color:red}}</style><script src='a.js'/><div><nav>\
    <a>Меню</div><H2>Глава<br>Первая</H2><p>Раз, <b>два</b>\n \
    и 2 < 3<span class='pagenum'>5</span><!-- нет -->.<p>&#151; Идёшь?<br>&mdash;&nbspЕщё бы!<ul>\
    <li>Дом<ul><li><p>Сад</ul></ul><pre><code>x = 1</code></pre><p hidden>Скрыто.</p><pre>Мы\n\
    ушли.\n  Всё.</pre>";

#[test]
fn html_need_not_be_well_formed() {
    let speech = read(PAGE);
    assert_eq!(
        shown(&speech),
        [
            "##Глава Первая",
            "~Раз, два и 2 < 3.",
            "Идёшь?",
            "Ещё бы!",
            "*Дом",
            "*Сад",
            "~Мы ушли.",
            "~Всё."
        ]
    );
    assert_eq!(json(&speech.metadata), r#"{"author":"Анна Ли","title":"Сад & дом"}"#);
    assert_eq!(turns("<p>Да.</p><p>Нет.</p>"), ["Да.", "Нет."]);
}

#[test]
fn a_page_may_hold_a_play_or_a_chat() {
    let play = "<html><p><b>ВЕРА</b> <i>(тихо)</i>. Идёшь?<p><b>ЕГОР.</b> Ещё&#32;бы!";
    assert_eq!(turns(play), ["ВЕРА|Идёшь?", "ЕГОР|Ещё бы!"]);
    assert_eq!(turns("**ВЕРА.** Идёшь?\n**ЕГОР.** Ещё бы!"), ["ВЕРА|Идёшь?", "ЕГОР|Ещё бы!"]);
    assert_eq!(turns("<div>аня: идёшь<br>боря: ага)</div>"), ["аня|идёшь", "боря|ага)"]);
}

pub(super) const MARKDOWN: &str = "---\ntitle: \"Сад\"\ndate: 2020-01-02\n---\n\n## Глава\n\n\
    Мы *ушли*, [потому что](http://a.b)\nстемнело[^1] &amp; `x`\\*. ![фото](a.png)\n\n1. Дом\n   \
    - Сад\n\n```\nкод\n```\n\n    С отступом.\n\n<div>Из <b>HTML</b>.</div>\n\n| А | Б |\n\
    |---|---|\n\n[^1]: Сноска.\n";

#[test]
fn markdown_keeps_its_words_and_its_structure() {
    let speech = read(MARKDOWN);
    assert_eq!(
        shown(&speech),
        [
            "##Глава",
            "Мы ушли, потому что стемнело & x*.",
            "*Дом",
            "*Сад",
            "С отступом.",
            "Из HTML.",
            "А",
            "Б"
        ]
    );
    assert_eq!(json(&speech.metadata), r#"{"title":"Сад","year":2020}"#);
    for line_end in ["\r\n", "\r"] {
        assert_eq!(
            turns("---\ntitle: Сад\n---\n\n# Глава\n\nДа.".replace('\n', line_end)),
            ["#Глава", "Да."]
        );
    }
}

#[test]
fn replies_in_markdown_are_no_list() {
    for dash in ["-", "—"] {
        let story = format!("# Сад\n\nСтемнело.\n{dash} Идёшь? {dash} спросил он.\n{dash} Ладно.");
        assert_eq!(turns(story), ["#Сад", "~Стемнело.", "Идёшь?", "~спросил он.", "Ладно."]);
    }
}

pub(super) fn epub(more: &[(&str, &str)]) -> Vec<u8> {
    let package = "<package><metadata><dc:title>Сад &amp; дом</dc:title>\
        <dc:creator>Анна Ли</dc:creator><dc:date>1901-05</dc:date></metadata><manifest>\
        <item id='b' href='../b.xhtml' media-type='application/xhtml+xml'/>\
        <item id='a' href='text/a%201.xhtml' media-type='application/xhtml+xml'/></manifest><spine>\
        <itemref idref='a'/><itemref idref='b'/></spine></package>";
    let parts = [
        ("META-INF/container.xml", "<container><rootfile full-path='OPS/book.opf'/></container>"),
        ("OPS/book.opf", package),
        ("b.xhtml", "<html><body>— Ещё бы!</body></html>"),
        (
            "OPS/text/a 1.xhtml",
            "<html><head><title/></head><body class='x'><h1>Глава</h1><p>— Идёшь?</p></body>\
             </html>",
        ),
    ];
    zipped(&[&parts[..], more].concat())
}

#[test]
fn epub_follows_its_spine() {
    let speech = read(epub(&[]));
    assert_eq!(shown(&speech), ["#Глава", "Идёшь?", "Ещё бы!"]);
    assert_eq!(json(&speech.metadata), r#"{"author":"Анна Ли","title":"Сад & дом","year":1901}"#);
    assert!(
        refusal(epub(&[("META-INF/encryption.xml", "<c URI='OPS/text/a%201.xhtml'/>")]))
            .contains("DRM")
    );
}

fn text_of(bytes: &[u8]) -> String {
    source_from_bytes(bytes, &settings().country_domain).unwrap().text
}

#[test]
fn word_gives_the_text_that_a_reader_sees() {
    let document = "<w:document><w:body><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r>\
        <w:t>Ещё</w:t></w:r><w:del><w:r><w:tab/><w:delText>нет</w:delText></w:r></w:del><w:ins>\
        <w:r><w:t> бы</w:t></w:r></w:ins></w:p><w:p/><w:p><w:r><w:t>A &amp; B</w:t>\
        <w:footnoteReference/><w:tab/><w:t>C</w:t><w:br/><w:instrText>PAGE</w:instrText>\
        <w:t>D</w:t></w:r></w:p></w:body></w:document>";
    assert_eq!(text_of(&zipped(&[("word/document.xml", document)])), "Ещё бы\n\nA & B\tC\nD\n");
    for (name, text) in [
        ("sym", "Он пришёл она ушла.\n"),
        ("hidden", "Ещё бы!\n"),
        ("ruby", "Ещё бы!\n"),
        ("alt", "Ещё бы 😊\n"),
    ] {
        assert_eq!(text_of(&case(&format!("formats/docx-{name}.docx"))), text);
    }
}

#[test]
fn word_marks_headings_and_lists() {
    let styles =
        "<w:styles><w:style w:styleId='2'><w:name w:val='heading 2'/></w:style></w:styles>";
    let paragraph = |(properties, text)| {
        format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>")
    };
    let list = "<w:numPr><w:numId w:val='1'/></w:numPr>";
    let body = [("<w:pStyle w:val='2'/>", "Глава"), (list, ""), ("", "Итак."), (list, "Дом")]
        .map(paragraph)
        .concat();
    let bytes = zipped(&[
        ("word/document.xml", &format!("<w:document>{body}</w:document>")),
        ("word/styles.xml", styles),
    ]);
    assert_eq!(turns(bytes), ["##Глава", "Итак.", "*Дом"]);
}

#[test]
fn a_part_over_the_limit_is_refused() {
    let mut bytes = zipped(&[("word/document.xml", "<w:document/>")]);
    let stated_size = memchr::memmem::find(&bytes, b"PK\x01\x02").unwrap() + 24;
    bytes[stated_size..stated_size + 4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert!(refusal(bytes).contains("unpacks to more than"));
}
