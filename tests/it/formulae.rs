use serde_json::Value;

use crate::common::{Folder, files_in, read_text};
use crate::support::editable_pack;

#[test]
fn every_layout_of_a_scene_gives_the_same_formulae() {
    let (folder, paths) = (Folder::new(), files_in("tests/cases/plays"));
    let plays: Vec<_> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    let clean = paths.iter().position(|path| path.ends_with("clean.txt")).unwrap();
    for model in ["default", "paper", "baseline", "token"] {
        let hits = hits_in_each(&folder, &plays, &["--model", model]);
        let formulae = |play: usize| -> Vec<&str> {
            hits[play].iter().map(|hit| hit["formula"].as_str().unwrap()).collect()
        };
        assert!(!formulae(clean).is_empty(), "{model}");
        for (play, path) in paths.iter().enumerate() {
            assert_eq!(formulae(play), formulae(clean), "{model} on {}", path.display());
        }
    }
}

/// The hits in each of several files, from one run, since opening the pack is the slow step.
fn hits_in_each(folder: &Folder, files: &[impl AsRef<[u8]>], options: &[&str]) -> Vec<Vec<Value>> {
    let names: Vec<String> = (0..files.len()).map(|number| format!("text-{number}")).collect();
    let mut arguments = [&["formulae", "--format", "jsonl"], options].concat();
    for (name, content) in names.iter().zip(files) {
        folder.write(name, content);
        arguments.push(name);
    }
    let mut hits = vec![Vec::new(); files.len()];
    for hit in folder.run(&arguments).json_lines() {
        hits[names.iter().position(|name| hit["file"] == *name).unwrap()].push(hit);
    }
    hits
}

#[test]
fn a_bad_file_is_named_and_stops_no_other() {
    let folder = Folder::new();
    folder
        .write("plays/a.txt", [0, 1, 2, 0, 0xff])
        .write("plays/b.txt", "— Придёшь?\n— Ну и что же?");
    let messages = folder
        .run(&["formulae", "plays", "--model", "baseline", "--format", "braces", "--out", "out"])
        .failure(1);
    assert!(messages.contains("a.txt"), "{messages}");
    assert_eq!(folder.read("out/b.txt"), "— Придёшь?\n— {{Ну и что же}}?");
}

#[test]
fn the_default_model_tells_a_reply_from_a_parenthesis() {
    let scene = "— Он приедет?\n— Может быть.\n— А сестра, может быть, останется дома.";
    let hits = Folder::new().pipe(scene, &["formulae", "-", "--format", "jsonl"]).json_lines();
    let found: Vec<_> = hits
        .iter()
        .map(|hit| (hit["formula"].as_str().unwrap(), hit["line"].as_u64().unwrap()))
        .collect();
    assert_eq!(found, [("может быть", 2)]);
}

/// Each hit's `text`, with these other fields after it.
fn shown(hits: &[Value], fields: &[&str]) -> Vec<String> {
    let show = |hit: &Value| {
        let cells = ["text"].iter().chain(fields).map(|field| hit[field].as_str().unwrap_or("-"));
        cells.collect::<Vec<_>>().join(" | ")
    };
    hits.iter().map(show).collect()
}

fn found(folder: &Folder, text: &str, options: &[&str], fields: &[&str]) -> Vec<String> {
    let arguments = [&["formulae", "-", "--format", "jsonl"], options].concat();
    shown(&folder.pipe(text, &arguments).json_lines(), fields)
}

fn case(name: &str) -> String {
    read_text(&format!("tests/cases/dialogue/{name}"))
}

#[test]
fn a_formula_is_found_whole_across_a_comma() {
    for model in ["default", "lexicon"] {
        assert_eq!(
            found(&Folder::new(), &case("comma.txt"), &["--model", model], &["headword"]),
            [
                "Ну, и что | ну и что",
                "Ну, конечно | конечно",
                "Ну, да | ну да",
                "Да нет, наверное | да нет наверное",
                "Ну, хорошо | хорошо",
                "Ладно | ладно"
            ]
        );
    }
    assert_eq!(
        found(&Folder::new(), "— Он прав?\n— Ну да, конечно.", &[], &[]),
        ["Ну да", "конечно"]
    );
}

#[test]
fn a_hit_has_the_function_of_its_use_and_its_stimulus() {
    assert_eq!(
        found(&Folder::new(), &case("function.txt"), &[], &["function", "stimulus"])
            .iter()
            .filter(|hit| hit.starts_with("Как же") || hit.starts_with("Ещё бы"))
            .collect::<Vec<_>>(),
        ["Как же | refusal | Одолжи мне машину.", "Ещё бы | confirmation | Ты придёшь завтра?"]
    );
}

#[test]
fn chat_and_transcripts_need_no_full_stops() {
    let folder = Folder::new();
    let in_chat = found(&folder, &case("chat-lower.txt"), &[], &["speaker"]);
    for hit in ["да ладно | Боря", "еще бы | Боря", "да не вопрос | Боря"]
    {
        assert!(in_chat.iter().any(|own| own == hit), "{in_chat:?}");
    }
    assert_eq!(
        found(&folder, &case("slash-transcript.txt"), &[], &[]),
        ["да ладно", "ещё бы", "вот ещё"]
    );
    let unpunctuated =
        "Аня: я работаю в цирке\nБоря: круто а я повар\nБоря: ничего себе ты и с тиграми работаешь";
    assert_eq!(
        found(&folder, unpunctuated, &[], &["stimulus"]),
        ["круто | я работаю в цирке", "ничего себе | я работаю в цирке"]
    );
}

#[test]
fn a_narrator_has_no_formulae_and_is_no_stimulus() {
    let story = "Конечно. Всё было кончено.\n\
        — Ты уедешь? — спросила она. — Завтра?\n\
        Он долго молчал.\n\
        — Не может быть, — ответил он.\n\
        Она возразила: «Ещё бы!» Разумеется, он не поверил.";
    for model in ["default", "lexicon"] {
        assert_eq!(
            found(&Folder::new(), story, &["--model", model], &["stimulus"]),
            ["Не может быть | Ты уедешь? Завтра?", "Ещё бы | Не может быть,"]
        );
    }
}

#[test]
fn german_and_english_are_led_by_their_lexicons() {
    let english =
        "“Will you come?” she asked.\n“Well, of course,” he said. Of course, he stayed at home.";
    let german =
        "„Kommst du mit?“, fragte sie.\n„Ach, meinetwegen“, sagte er. Meinetwegen, dachte sie.";
    for model in ["default", "lexicon"] {
        assert_eq!(
            found(&Folder::new(), english, &["--lang", "en", "--model", model], &[]),
            ["Well, of course"]
        );
        assert_eq!(
            found(&Folder::new(), german, &["--lang", "de", "--model", model], &[]),
            ["Ach, meinetwegen"]
        );
    }
}

#[test]
fn a_new_entry_is_found_with_no_training() {
    // Some of these are words that the model has seen only outside formulae.
    let entries = [
        "жираф большой",
        "спасибо",
        "садитесь",
        "кот наплакал",
        "флаг тебе в руки и барабан на шею",
        "зашибенно",
    ];
    let folder = editable_pack();
    folder.write(
        "lexicons/ru/mine.lex",
        format!("formulae signalling indifference\n  {}\n", entries.join("\n  ")),
    );
    let (mut scenes, mut wanted) = (Vec::new(), Vec::new());
    for entry in entries {
        for reply in
            [format!("{entry}."), format!("Ну, {entry}! Поезжай."), format!("{entry}, Маша.")]
        {
            scenes.push(format!("— Я решил уехать.\n— {reply}"));
            wanted.push(format!("{entry} | indifference"));
        }
    }
    for (hits, wanted) in hits_in_each(&folder, &scenes, &[]).iter().zip(wanted) {
        let hits = shown(hits, &["headword", "function"]);
        assert!(hits.iter().any(|hit| hit.ends_with(&wanted)), "{wanted}: {hits:?}");
    }
}

#[test]
fn an_entry_with_a_condition_wins_wherever_it_is_listed() {
    let folder = editable_pack();
    folder.write(
        "lexicons/ru/mine.lex",
        "formulae signalling doubt\n  ещё бы\n    if stimulus contains \"клад\"\n",
    );
    for model in ["default", "lexicon", "selective"] {
        let scenes = ["— Ты нашёл клад?\n— Ещё бы!", "— Ты нашёл ключ?\n— Ещё бы!"];
        let hits = hits_in_each(&folder, &scenes, &["--model", model]);
        assert_eq!(shown(&hits[0], &["function"]), ["Ещё бы | doubt"]);
        assert_ne!(shown(&hits[1], &["function"]), ["Ещё бы | doubt"]);
    }
}

#[test]
fn an_example_is_tried_against_what_the_command_prints() {
    let folder = editable_pack();
    folder.write(
        "lexicons/ru/mine.lex",
        "formulae signalling doubt\n  жираф большой  also surprise  \"— Так решили. — {{Ну, жираф \
         большой}}!\"\n  \
         кот наплакал  \"— Денег у нас с тобой давно {{кот наплакал}}.\"\n  \
         зашибенно  \"— Мы едем. — {{Зашибенно}}!\" -> \"evaluation\"\n",
    );
    let report = folder.run(&["test"]).failure(1);
    assert!(
        report.contains("the rule `inside_clause`") && report.contains("it is found as `doubt`"),
        "{report}"
    );
    assert!(!report.contains("жираф"), "{report}");
}

#[test]
fn rules_bind_the_default_on_clauses_and_across_commas() {
    let folder = editable_pack();
    folder.write(
        "rules/ru/mine.rules",
        "rule long: phrase is formula\n  \
         if matches \"ни\" \"да\" \",\" \"ни\" \"нет\" \"не\" \"скажу\"\n\
         rule tea: clause is formula\n  if matches \"пей\" \"свой\" \"чай\" \"и\" \"помалкивай\"\n\
         rule never: clause is not formula\n  if contains \"разумеется\"\n\
         rule sour: phrase is indignation\n  if matches \"ладно\"\n\
         exclude quiet from formulae\n  if matches \"ещё бы\"\n",
    );
    let scene = "— Идём?\n— Ни да, ни нет не скажу.\n— Пей свой чай и помалкивай!\n— Разумеется.\n\
        — Ладно.\n— Ещё бы!";
    assert_eq!(
        found(&folder, scene, &[], &["rule"]),
        ["Ни да, ни нет не скажу | long", "Пей свой чай и помалкивай | tea", "Ладно | -"]
    );
    assert_eq!(found(&folder, "— Идём?\n— Ладно.", &[], &["function"]), ["Ладно | indignation"]);
}

#[test]
fn rules_can_speak_of_speakers_narration_and_sameness() {
    let folder = editable_pack();
    folder.write("rules/ru/mine.rules", read_text("tests/cases/dialogue/conditions.rules"));
    folder.run(&["test", "--accept"]).success();
    let scene = "ВЕРА. Поедем?\nЕГОР. Погоди.\nЕГОР. Кстати о птичках.\nВЕРА. Кстати о птичках.";
    let hits = found(&folder, scene, &[], &["speaker", "rule"]);
    assert!(hits.contains(&"Кстати о птичках | ЕГОР | goes_on".to_owned()), "{hits:?}");
    assert!(!hits.contains(&"Кстати о птичках | ВЕРА | goes_on".to_owned()), "{hits:?}");
}

#[test]
fn a_threshold_moves_the_cut_and_needs_a_score() {
    let (folder, scene) = (Folder::new(), read_text("examples/scene.txt"));
    let counts = ["0", "0.5", "1"]
        .map(|threshold| found(&folder, &scene, &["--threshold", threshold], &[]).len());
    assert!(counts[0] > counts[1] && counts[1] > counts[2], "{counts:?}");
    assert!(
        folder
            .pipe(&scene, &["formulae", "-", "--threshold", "2"])
            .failure(2)
            .contains("from 0 to 1")
    );
    assert!(
        folder
            .pipe(&scene, &["formulae", "-", "-m", "lexicon", "--threshold", "0.5"])
            .failure(2)
            .contains("no score")
    );
}

#[test]
fn an_entry_that_starts_with_a_comma_is_found_without_it() {
    let folder = editable_pack();
    folder.write("lexicons/ru/mine.lex", "formulae signalling doubt\n  , фигли мигли\n");
    let arguments = ["formulae", "-", "--model", "lexicon", "--format", "braces"];
    let marked = folder.pipe("— Ты поедешь?\n— Фигли мигли!", &arguments).success();
    assert!(marked.contains("{{Фигли мигли}}"), "{marked}");
}
