//! The pack in `tests/cases/tiny`.

use super::{Folder, read_text};

pub const DIALOGUE: &str =
    "— Ты придёшь?\n— Ещё бы! Я давно собираюсь.\n— Сад продали.\n— Вот как! А я не слышал.\n";

pub const PROSE: &str =
    "Мы ушли, потому что стемнело. Потом начался дождь.\n\nЕсли он стихнет, то мы вернёмся.\n";

/// A folder that holds the pack, with no model trained, and `talk.txt` and `prose.txt`.
pub fn folder() -> Folder {
    let folder = Folder::new();
    folder.copy("", "tests/cases/tiny");
    for path in ["rules/ru/morphology.rules", "rules/common/bilou.rules"] {
        folder.write(path, read_text(path));
    }
    folder.write("talk.txt", DIALOGUE).write("prose.txt", PROSE);
    folder
}
