//! What a new user meets first: completions, the examples, and retraining everything.

use crate::common::{Folder, project};

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Folder::new().run(&["completions", shell]).success();
        assert!(script.contains("connectives") && script.contains("all-languages"), "{shell}");
    }
}

#[test]
fn the_examples_give_results() {
    let folder = Folder::new();
    let [scene, article] =
        ["scene", "article"].map(|name| project(&format!("examples/{name}.txt")));
    let hits = folder.run(&["formulae", scene.to_str().unwrap(), "--format", "jsonl"]).json_lines();
    assert!(hits.iter().any(|hit| hit["text"] == "Ещё бы"), "{hits:?}");
    assert!(folder.run(&["parse", article.to_str().unwrap()]).success().contains("condition"));
}

#[test]
fn one_command_trains_every_language_and_gives_the_same_bytes() {
    let recipe = "name: Test\ntasks:\n  greetings:\n    labels: [greeting]\n    \
        data: [{path: gold}]\n    models:\n      \
        default: {features: [text], learner: {logistic: {c: 1}}}\n";
    let folder = Folder::new();
    for language in ["ru", "xx"] {
        folder.write(&format!("rules/{language}/pack.yaml"), recipe);
        folder.write(
            &format!("rules/{language}/text.rules"),
            "features text on clause\n  words = ngrams 1..2 of word\n",
        );
    }
    folder.write("rules/bare/pack.yaml", "name: Bare\n");
    folder.write("data/gold/a.txt", "{{Hello}}, it rains.\n\nWe go home.\n\n".repeat(20));
    let train = |threads| {
        folder.run(&["train", "--all-languages", "--threads", threads]).success();
        ["ru", "xx"].map(|language| {
            std::fs::read(folder.path(&format!("models/{language}/greetings.default.model")))
                .unwrap()
        })
    };
    assert_eq!(train("1"), train("2"));
}
