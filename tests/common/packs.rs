//! Small packs and texts that tests on both sides start from.

use super::Folder;

/// The small sound pack in `tests/cases/slips`.
pub fn small_pack() -> Folder {
    let folder = Folder::new();
    folder.copy("", "tests/cases/slips");
    folder
}

/// A rule that changes the starter pack's snapshots. It spares the lexicon's examples, which have
/// two turns.
pub const NO_QUESTIONS: &str = "rule question: clause is not formula\n  \
    if ends with \"?\" and number of turns in document > 2\n";

pub const PLAY: &str = "\
ВЕРА. Поедешь с нами на дальнюю мельницу завтра утром?
ЕГОР. Эка невидаль! Я там бывал (зевает) много раз.
ВЕРА. А мельник обещал показать новое колесо и плотину.
ЕГОР. Эка невидаль! Пустой разговор.
ВЕРА. Тогда оставайся дома и чини забор до вечера.
ЕГОР. Ещё бы! Держи мешок шире!
";

/// The gold tree of "We left since it rained."
pub const RAIN_TREE: &str = r#"<rst>
<header><relations><rel name="cause" type="rst"/></relations></header><body>
<segment id="1">We left</segment>
<segment id="2" parent="1" relname="cause">since it rained .</segment></body></rst>"#;

/// A chat as a terminal shows it.
pub const COLOURED_CHAT: &str =
    "\x1B[1;32mОля\x1B[0m: да \x1B[31mлад\x1B[Kно\x1B(B\x1B[m\n\x1B[34mМиша:\x1B[0m ну да";
