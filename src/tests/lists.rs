//! Lexicons and tables of hits, on their way into and out of a pack.

use super::common::Folder;
use super::common::packs::PLAY;
use super::support::built_in;
use crate::formats::tables::read_table;
use crate::lists::lexicon::{Draft, Existing, ExportFormat, export, import, written_entries};
use crate::lists::review::{RowProblemKind, Unreviewed, place_table};
use crate::pack::PackFiles;

#[test]
fn every_built_in_lexicon_survives_a_round_trip() {
    let folder = Folder::new();
    for language in PackFiles::built_in("ru").unwrap().languages() {
        let pack = built_in(&language);
        for lexicon in &pack.program.lexicons {
            for format in [ExportFormat::Dimlex, ExportFormat::Csv] {
                folder.write("out", export(pack, &lexicon.name, format, false).unwrap());
                let back =
                    import(pack, &folder.path("out"), "", Some(&lexicon.name), Unreviewed::Omit)
                        .unwrap();
                assert_eq!(
                    back.entries,
                    written_entries(pack, lexicon)
                        .into_iter()
                        .map(|(_, entry)| entry)
                        .collect::<Vec<_>>(),
                    "{language} {}",
                    lexicon.name
                );
            }
            let draft = Draft::for_target(
                pack,
                &lexicon.name,
                written_entries(pack, lexicon)
                    .into_iter()
                    .map(|(_, entry)| entry)
                    .collect::<Vec<_>>(),
                Existing::Replaced,
                &Default::default(),
            )
            .unwrap();
            assert!(
                draft.mistakes.is_none(),
                "{language} {}: {:?}",
                lexicon.name,
                draft.mistakes.map(|all| all.diagnostics)
            );
        }
    }
}

#[test]
fn a_list_finds_its_play_by_content_and_its_places_by_context_and_order() {
    let turn = |line: &str| {
        let (speaker, speech) = line.split_once(". ").unwrap();
        let speech = speech.replace('(', "<stage>").replace(')', "</stage>");
        format!("<sp><speaker>{}.</speaker><p>{speech}</p></sp>", speaker.to_lowercase())
    };
    let tei = |text: &str| {
        format!(
            "<TEI><text><body>{}</body></text></TEI>",
            text.lines().map(turn).collect::<String>()
        )
    };
    let folder = Folder::new();
    folder
        .write("plays/a.xml", tei("ОЛЯ. Эка невидаль! Ещё бы!"))
        .write("plays/b.xml", tei(PLAY))
        .write(
            "list.csv",
            "document;left context;formula\n\
         Мельница;мельник обещал показать новое колесо и плотину. Егор (сердито). ;эка невидаль\n\
         Мельница;context not found;еще бы\n\
         Мельница;оставайся дома и чини забор до вечера. \t Еще бы! ;держи мешок шире\n\
         Другая;этих слов нет ни в одной из пьес;ещё бы\n",
        );
    let (pack, table) = (built_in("ru"), read_table(&folder.path("list.csv")).unwrap());
    let placed = place_table(pack, "formulae", &table, &[folder.path("plays")]).unwrap();
    let gold: Vec<_> = placed
        .gold
        .iter()
        .map(|gold| (gold.source.file_stem().unwrap().to_str().unwrap(), gold.text.clone()))
        .collect();
    // A list makes complete gold, and this one has no functions.
    let listed = PLAY
        .replace("(зевает) ", "")
        .replace("Эка невидаль! Пустой", "{{Эка невидаль}}! Пустой")
        .replace("Ещё бы", "{{Ещё бы}}")
        .replace("Держи мешок шире", "{{Держи мешок шире}}");
    assert_eq!(gold, [("b", listed)]);
    let unplaced: Vec<_> =
        placed.unplaced.into_iter().map(|problem| (problem.line, problem.cause)).collect();
    assert_eq!(unplaced, [(5, RowProblemKind::NoText)]);
}
