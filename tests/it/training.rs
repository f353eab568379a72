//! What `train` keeps, refuses and reports.

use crate::common::{Folder, project, tiny};
use crate::support::{editable_pack, plain};

const MODEL: &str = "models/ru/formulae.default.model";

/// An editable Russian pack, with three of its labelled dialogues in `gold`.
fn pack_with_gold() -> Folder {
    let folder = editable_pack();
    for name in ["scene-1", "scene-2", "story-1"] {
        folder.write(
            &format!("gold/{name}.txt"),
            folder.read(&format!("labels/ru/formulae/dialogues/{name}.txt")),
        );
    }
    folder
}

fn model(folder: &Folder) -> Vec<u8> {
    std::fs::read(folder.path(MODEL)).unwrap()
}

#[test]
fn the_replaced_model_can_be_brought_back() {
    let folder = pack_with_gold();
    assert!(folder.run(&["train", "formulae", "--undo"]).failure(2).contains("none to bring back"));
    let before = model(&folder);
    let said = folder.run(&["train", "formulae", "gold"]).stderr;
    assert!(
        said.contains("held-out F1 0.")
            && said.contains("held-out accuracy 0.")
            && said.contains("--undo"),
        "{said}"
    );
    let after = model(&folder);
    assert_ne!(after, before);
    folder.run(&["train", "formulae", "--undo"]).success();
    assert_eq!(model(&folder), before);
    folder.run(&["train", "formulae", "--undo"]).success();
    assert_eq!(model(&folder), after);
}

#[test]
fn unmarked_texts_among_the_gold_are_refused() {
    let folder = pack_with_gold();
    let before = model(&folder);
    folder.write("gold/forgotten.txt", plain(&folder.read("gold/scene-1.txt")));
    let said = folder.run(&["train", "formulae", "gold"]).failure(1);
    assert!(said.contains("forgotten.txt: it has no mark"), "{said}");
    assert_eq!(model(&folder), before);
    // A short text may well have nothing to mark.
    folder.write("gold/forgotten.txt", "ВЕРА. Который час?\nЕГОР. Пятый.");
    folder.run(&["train", "formulae", "gold"]).success();
}

#[test]
fn the_order_of_the_gold_files_does_not_change_the_model() {
    let folder = pack_with_gold();
    folder
        .run(&["train", "formulae", "gold/scene-1.txt", "gold/scene-2.txt", "gold/story-1.txt"])
        .success();
    let first = model(&folder);
    folder
        .run(&[
            "train",
            "formulae",
            "gold/story-1.txt",
            "gold/scene-2.txt",
            "--also",
            "gold/scene-1.txt",
        ])
        .success();
    assert_eq!(model(&folder), first);
    folder.run(&["train", "formulae", "gold", "./gold/scene-1.txt"]).success();
    assert_eq!(model(&folder), first, "a file that is named twice counts once");
}

#[test]
fn a_half_marked_text_is_refused_unless_it_says_so() {
    let folder = pack_with_gold();
    let text = format!(
        "ВЕРА. Идёшь?\nЕГОР. {{{{Ещё бы}}}}!\n{}",
        "ВЕРА. Придёшь?\nЕГОР. Конечно.\n".repeat(30)
    );
    folder.write("gold/begun.txt", &text);
    let said = folder.run(&["train", "formulae", "gold"]).failure(1);
    assert!(said.contains("begun.txt: it has 1 mark") && said.contains("partly marked"), "{said}");
    folder.write("gold/begun.txt", format!("{{{{|partial}}}}{text}"));
    folder.run(&["train", "formulae", "gold"]).success();
}

#[test]
fn nodes_with_an_unknown_relation_are_counted() {
    let folder = editable_pack();
    let tree = std::fs::read_to_string(project("snapshots/ru/samples/article-bridge.rs3")).unwrap();
    folder.write("trees/a.rs3", &tree).write(
        "trees/b.rs3",
        tree.replace("\"cause\"", "\"pretext\"").replace("\"cause-effect\"", "\"pretext\""),
    );
    folder.write(
        "rules/ru/mine.yaml",
        "tasks:\n  mine:\n    learns: relations\n    \
         models: {m: {features: [seam], learner: {svm: {}}}}\n",
    );
    folder.write(
        "rules/ru/mine.rules",
        "features seam on pair\n  opening = word of first word of right\n",
    );
    let said = folder.run(&["train", "mine", "trees"]).stderr;
    assert!(
        said.contains("whose relation is not under `relations` in pack.yaml: pretext ("),
        "{said}"
    );
}

#[test]
fn each_scores_feature_reads_its_own_task() {
    let folder = tiny::folder();
    let task = |name: &str, features: &str| {
        format!(
            "  {name}:\n    labels: [{name}]\n    data: [{{path: {name}}}]\n    \
             models: {{m: {{features: [{features}], learner: {{logistic: {{c: 100}}}}}}}}\n"
        )
    };
    folder.write(
        "rules/ru/mine.yaml",
        format!(
            "tasks:\n{}{}{}",
            task("cats", "plain"),
            task("dogs", "plain"),
            task("pets", "both")
        ),
    );
    folder.write(
        "rules/ru/mine.rules",
        "features plain on clause\n  words = each word\n\
        features both on clause\n  cat = scores of cats\n  dog = scores of dogs\n",
    );
    for (task, marked) in [
        ("cats", "{{Кот}}! Пёс! Дом!\n"),
        ("dogs", "Кот! {{Пёс}}! Дом!\n"),
        ("pets", "{{Кот}}! {{Пёс}}! Дом!\n"),
    ] {
        folder.write(&format!("data/{task}/a.txt"), marked.repeat(10));
    }
    folder.run(&["train", "pets"]).success();
    assert_eq!(
        folder.pipe("Дом! Пёс! Кот!", &["run", "pets", "-", "--format", "braces"]).success(),
        "Дом! {{Пёс}}! {{Кот}}!"
    );

    folder.write("rules/ru/taking.rules", "rule borrowed: clause takes scores of cats\n");
    assert!(folder.run(&["check"]).failure(1).contains("belong to a trained model"));
}
