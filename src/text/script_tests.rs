//! Tokens, clauses and sentences in scripts other than those of the built-in packs, with default
//! settings.

use super::*;

fn language(spelling: SpellingSettings, tokens: TokenSettings) -> Language {
    Language::new(Spelling::new(spelling), tokens, TagSet::default(), Morphology::default())
}

fn read(text: &str) -> Document {
    Document::of_phrase(&language(Default::default(), Default::default()), text)
}

/// The units as typed, with `|` between them.
fn cut(text: &str, unit: Unit) -> String {
    let document = read(text);
    document.units(unit).map(|span| document.typed(span)).collect::<Vec<_>>().join("|")
}

fn normal(text: &str) -> String {
    let document = read(text);
    document.normal_text(document.whole())
}

#[test]
fn devanagari_keeps_its_signs_and_ends_at_a_danda() {
    let tokens = cut("क्या हुआ? क्\u{200d}षमा, ३.१४।", Unit::Token);
    assert_eq!(tokens, "क्या|हुआ|?|क्\u{200d}षमा|,|३.१४|।");
    assert_eq!(cut("वह आया। हम गए॥ ठीक", Unit::Sentence), "वह आया।|हम गए॥|ठीक");
    assert_eq!(normal("\u{95b}रा"), normal("ज\u{93c}रा"));
}

#[test]
fn arabic_marks_cut_clauses_and_read_as_the_common_ones() {
    assert_eq!(cut("نَعَمْ، لماذا؟ حسنا؛ ٣٫١٤", Unit::Clause), "نَعَمْ،|لماذا؟|حسنا؛|٣٫١٤");
    assert_eq!(cut("لماذا؟ حسنا", Unit::Sentence), "لماذا؟|حسنا");
    assert_eq!(normal("\u{200f}لماذا\u{61c}؟"), "لماذا?");
}

#[test]
fn a_persian_non_joiner_stays_inside_a_word_and_counts_for_nothing_at_its_end() {
    assert_eq!(cut("من می\u{200c}روم.", Unit::Token), "من|می\u{200c}روم|.");
    assert_eq!(normal("خانه\u{200c} می\u{200c}روم"), "خانه می\u{200c}روم");
    let lenient = language(
        SpellingSettings { ignore: "\u{200c}".into(), ..Default::default() },
        Default::default(),
    );
    assert_eq!(lenient.spelling.spell("می\u{200c}روم").normal, "میروم");
}

#[test]
fn hebrew_acronyms_are_one_word() {
    assert_eq!(cut("שָׁלוֹם, צה״ל וג׳ירפה.", Unit::Token), "שָׁלוֹם|,|צה״ל|וג׳ירפה|.");
    let typewriter = language(
        Default::default(),
        TokenSettings { inner_marks: "\"".into(), ..Default::default() },
    );
    assert_eq!(Document::of_phrase(&typewriter, "\"צה\"ל\"").whole().len(), 3);
}

#[test]
fn a_script_without_spaces_has_a_token_for_each_letter() {
    assert_eq!(cut("用Rust写的。", Unit::Token), "用|Rust|写|的|。");
    assert_eq!(cut("น้ำดี", Unit::Token), "น้|ำ|ดี");
    assert_eq!(cut("因为下雨，我没去。你呢？好", Unit::Clause), "因为下雨，|我没去。|你呢？|好");
    assert_eq!(normal("因为下雨，好"), "因为下雨,好");
}

#[test]
fn quotes_open_and_close_without_spaces() {
    assert_eq!(
        cut("他说「好。」我说“不。”他走了。", Unit::Sentence),
        "他说「好。」|我说“不。”|他走了。"
    );
    assert_eq!(normal("「他说『好』」"), "«他说«好»»");
}

#[test]
fn georgian_starts_a_sentence_without_a_capital() {
    assert_eq!(cut("კარგი. წავედით.", Unit::Sentence), "კარგი.|წავედით.");
}

#[test]
fn an_emoji_sequence_is_one_mark() {
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let all = [
        "👨\u{200d}👩\u{200d}👧",
        "👍🏽",
        "🇩🇪",
        "🇫🇷",
        "❤\u{fe0f}",
        "👩🏿\u{200d}⚕\u{fe0f}",
        scotland,
        "a",
    ];
    assert_eq!(cut(&all.concat(), Unit::Token), all.join("|"));
    assert_ne!(normal("🇩🇪"), normal("🇩🇰"));
    assert_ne!(normal(all[0]), normal("👨"));
    assert_eq!(normal("👍🏽❤\u{fe0f}"), normal("👍❤"));
}

#[test]
fn offsets_count_characters() {
    let text = "👨\u{200d}👩 שלום\nمی\u{200c}روم";
    let document = read(text);
    let place = Locator::new(text).locate(document.source_bytes(Span::token(2)));
    assert_eq!((place.line, place.chars), (2, 9..15));
}
