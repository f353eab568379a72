//! Training, scoring and refusing models, on the tiny pack.

use std::fs;

use crate::common::{Folder, tiny};
use crate::support::MARKED;

const MODEL: &str = "models/ru/formulae.default.model";
const MARK: [&str; 4] = ["formulae", "talk.txt", "--format", "braces"];

fn trained() -> Folder {
    let folder = tiny::folder();
    folder.run(&["train", "formulae"]).success();
    folder
}

fn edit(folder: &Folder, path: &str, from: &str, to: &str) {
    assert!(folder.read(path).contains(from));
    folder.write(path, folder.read(path).replace(from, to));
}

/// The refusal names the problem, and the command that it gives mends it.
#[track_caller]
fn assert_refused_and_mended(folder: &Folder, problem: &str) {
    let message = folder.run(&MARK).failure(1);
    assert!(message.contains(problem), "{message}");
    let command = message.rsplit_once("`ritor ").unwrap().1.trim_end_matches(['`', '\n']);
    folder.run(&command.split(' ').collect::<Vec<_>>()).success();
    assert_eq!(folder.run(&MARK).success(), MARKED);
}

#[test]
fn a_missing_or_stale_model_is_refused() {
    let folder = tiny::folder();
    assert_refused_and_mended(&folder, "has not been trained");
    edit(&folder, "rules/ru/tiny.rules", "each word", "each lemma");
    assert_refused_and_mended(&folder, "`glance.words` has changed");
    edit(&folder, "rules/ru/tiny.rules", "\"ну\" ...", "\"да\" ...");
    assert_refused_and_mended(&folder, "`glance.reply` has changed");
    edit(&folder, "rules/ru/tiny.rules", "  entry = each formulae\n", "");
    assert_refused_and_mended(&folder, "`glance.entry` is gone");
}

#[test]
fn a_damaged_or_newer_model_is_refused() {
    let folder = trained();
    let good = fs::read(folder.path(MODEL)).unwrap();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (bytes, problem) in [
        (Vec::new(), "is damaged"),
        (good[..good.len() / 2].to_vec(), "is damaged"),
        (changed(good.len() / 2), "is damaged"),
        (changed(12), "upgrade ritor"),
    ] {
        assert_refused_and_mended(folder.write(MODEL, bytes), problem);
    }
}

#[test]
fn a_new_feature_leaves_the_model_valid_and_is_pointed_out() {
    let folder = tiny::folder();
    folder.run(&["train"]).success();
    edit(
        &folder,
        "rules/ru/tiny.rules",
        "= each word\n",
        "=   each # a comment\n     word\n  long = length\n",
    );
    assert_eq!(folder.run(&MARK).success(), MARKED);
    assert!(folder.run(&["check"]).success().contains("has not learnt this feature yet"));
}

#[test]
fn training_gives_the_same_bytes_on_any_thread_count() {
    let folder = tiny::folder();
    let [one, many] = ["1", "3"].map(|threads| {
        folder.run(&["train", "--threads", threads]).success();
        ["default", "vote", "token"].map(|model| {
            fs::read(folder.path(&format!("models/ru/formulae.{model}.model"))).unwrap()
        })
    });
    assert!(one == many);
    assert_eq!(folder.run(&[&MARK[..], &["--model", "token"]].concat()).success(), MARKED);
}

#[test]
fn eval_counts_what_is_right_wrong_and_missed() {
    let folder = trained();
    // The rule finds two, of which one is marked here; two more marks are missed.
    folder.write("other.txt", "— {{Ещё бы}}! Вот как!\n— {{Ну да}}! {{Как же}}!\n");
    let report =
        folder.run(&["eval", "formulae", "--model", "baseline", "--gold", "other.txt"]).success();
    insta::with_settings!({snapshot_path => "../snapshots", omit_expression => true}, {
        insta::assert_snapshot!(report);
    });
    folder.run(&["eval", "formulae", "--out", "held-out"]).success();
    assert_eq!(folder.read("held-out/b.txt"), folder.read("data/gold/b.txt"));
    assert!(
        folder.run(&["eval", "formulae", "--out", "data/gold"]).failure(2).contains("overwrite")
    );
}

#[test]
fn eval_writes_no_text_over_another() {
    let folder = tiny::folder();
    folder.write("more/a.txt", MARKED);
    let message = folder
        .run(&[
            "eval",
            "formulae",
            "-m",
            "baseline",
            "--gold",
            "data/gold",
            "--gold",
            "more",
            "--out",
            "out",
        ])
        .failure(2);
    assert!(message.contains("a.txt") && !folder.path("out").exists(), "{message}");
}

#[test]
fn bad_gold_is_named_and_the_model_is_kept() {
    let folder = trained();
    let good = fs::read(folder.path(MODEL)).unwrap();
    for (gold, cause) in [
        ("— Да.\n— {{Ну!", "bad.txt: line 2"),
        ("— {{Ну|other}}!", "|formula"),
        ("— Да.", "only one class"),
    ] {
        let message =
            folder.write("bad.txt", gold).run(&["train", "formulae", "bad.txt"]).failure(1);
        assert!(message.contains(cause), "{message}");
    }
    assert!(fs::read(folder.path(MODEL)).unwrap() == good);
}

#[test]
fn text_and_binary_vectors_read_alike() {
    let folder = tiny::folder();
    let words = [("Ещё", [1.0f32, 0.0]), ("вот_PART", [0.5, -0.5]), ("сад", [0.0, 2.0])];
    let text: String = words.iter().map(|(word, [x, y])| format!("{word} {x} {y} \r\n")).collect();
    let binary = words.map(|(word, row)| {
        [word.as_bytes(), b" ", row.map(f32::to_le_bytes).as_flattened(), b"\n"].concat()
    });
    folder
        .write("v.vec", format!("3 2\r\n{text}"))
        .write("v.bin", [b"3 2\n".to_vec(), binary.concat()].concat());
    let [from_text, from_binary] = ["v.vec", "v.bin"].map(|file| {
        folder.run(&["vectors", file, "--out", "v.vectors"]).success();
        fs::read(folder.path("v.vectors")).unwrap()
    });
    assert_eq!(from_text, from_binary);

    edit(&folder, "rules/ru/pack.yaml", "name: Tiny", "vectors: v.bin");
    edit(&folder, "rules/ru/tiny.rules", "  entry =", "  sense = vector of word\n  entry =");
    folder.run(&["train", "formulae"]).success();
    edit(&folder, "rules/ru/pack.yaml", "v.bin", "v.vec");
    assert_eq!(folder.run(&MARK).success(), MARKED);
    edit(&folder, "v.vec", "0 2", "2 0");
    assert_refused_and_mended(&folder, "`glance.sense` has changed");
    edit(&folder, "v.vec", "2 0", "2");
    assert!(folder.run(&MARK).failure(1).contains("v.vec: word 3"));
}

/// A pack's files as editors and word processors save them.
#[test]
fn a_pack_saved_in_another_way_keeps_its_model_and_its_scores() {
    use unicode_normalization::UnicodeNormalization;
    let quoted = regex::Regex::new(r#""([^"\n]*)""#).unwrap();
    type Save<'a> = &'a dyn Fn(&str, &str) -> Vec<u8>;
    let ways: [(&str, Save); 7] = [
        ("BOM and CRLF", &|_, text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into()),
        ("UTF-16", &|_, text| {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
        ("Windows-1251", &|_, text| encoding_rs::WINDOWS_1251.encode(text).0.into()),
        ("curled", &|_, text| quoted.replace_all(text, "“$1”").replace("...", "…").into()),
        ("no-break spaces", &|_, text| text.replace(' ', "\u{a0}").into()),
        ("decomposed", &|_, text| text.nfd().collect::<String>().into()),
        ("tabs", &|path, text| {
            if path.ends_with(".yaml") { text.into() } else { text.replace("  ", "\t").into() }
        }),
    ];
    let folder = tiny::folder();
    folder
        .write("talk.txt", format!("{}— Ну и что!", tiny::DIALOGUE))
        .write("data/gold/d.txt", "— {{Ну так что}}!");
    folder.run(&["train", "formulae"]).success();
    let paths = [
        "rules/ru/pack.yaml",
        "rules/ru/tasks.yaml",
        "rules/ru/tiny.rules",
        "lexicons/ru/formulae.lex",
    ];
    let texts = paths.map(|path| folder.read(path));
    let hits = || folder.run(&["formulae", "talk.txt", "--format", "jsonl"]).success();
    let clean = hits();
    assert_eq!(clean.lines().count(), 3);
    for (name, save) in ways {
        for (path, text) in paths.iter().zip(&texts) {
            folder.write(path, save(path, text));
        }
        assert_eq!(hits(), clean, "{name}");
    }
}

#[test]
fn train_and_eval_say_when_stored_counts_stand_in_for_the_corpus() {
    let folder = tiny::folder();
    folder.write("data/corpus/talk.txt", tiny::DIALOGUE);
    edit(
        &folder,
        "rules/ru/tiny.rules",
        "  entry = each formulae\n",
        "  known = count in corpus\n",
    );
    edit(
        &folder,
        "rules/ru/tasks.yaml",
        "features: [glance]",
        "features: [glance]\n        corpus: corpus",
    );
    let say_so = || {
        ["train", "eval"]
            .map(|command| folder.run(&[command, "formulae"]).failure(0).contains("are kept"))
    };
    assert_eq!(say_so(), [false, false]);
    fs::remove_dir_all(folder.path("data/corpus")).unwrap();
    assert_eq!(say_so(), [true, true]);
}
