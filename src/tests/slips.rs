//! Any slip in a statement gets a hint.

use super::common::packs::small_pack;
use crate::pack::{Pack, PackFiles};
use crate::syntax::Severity;

/// Each word in turn is dropped, or replaced by a stray one.
#[test]
fn no_damage_to_a_statement_goes_without_a_hint() {
    let folder = small_pack();
    let files = PackFiles::locate(Some(&folder.path("")), None).unwrap();
    let sound = [
        (
            "rules/ru/my.rules",
            "rule ёж : clause is formula \n if contains [ NOUN , datv ] \"ёж\" \n \
             example \"{{Ёж}}\"",
        ),
        (
            "lexicons/ru/my.lex",
            "connectives signalling cause , in the satellite \n  ибо primary \"{{Ибо}}\"",
        ),
    ];
    for (path, text) in sound {
        let words: Vec<&str> = text.split(' ').collect();
        for (at, slip) in (0..words.len())
            .flat_map(|at| ["", "’", "«", "ё", "or", "]", "\n"].map(|slip| (at, slip)))
        {
            let mut files = files.clone();
            files
                .unsaved
                .insert(path.into(), [&words[..at], &[slip], &words[at + 1..]].concat().join(" "));
            let pack = Pack::inspect(files).unwrap();
            pack.diagnostics.render(&pack.sources, Severity::Warning, false);
            assert!(
                pack.diagnostics.sorted().iter().all(|mistake| !mistake.hint.is_empty()),
                "{:?}",
                pack.files.unsaved
            );
        }
    }
}

#[test]
fn a_mistake_is_placed_in_its_model_even_if_a_setting_has_that_name() {
    let folder = small_pack();
    let mut files = PackFiles::locate(Some(&folder.path("")), None).unwrap();
    let task = "tasks:\n  mine:\n    labels: [mine]\n    models:\n      labels: {folds: 1}\n";
    files.unsaved.insert("rules/ru/mine.yaml".into(), task.into());
    let pack = Pack::inspect(files).unwrap();
    let position = pack.sources.position(pack.diagnostics.sorted()[0].at);
    assert_eq!(position.to_string(), "rules/ru/mine.yaml:5");
    assert_eq!(position.column, 16);
}
