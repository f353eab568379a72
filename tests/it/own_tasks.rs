//! A label of the user's own on each of the three shapes: train, eval, run, explain and snapshot.

use crate::common::{Folder, project};
use crate::support::plain;

const NAMES: [&str; 4] = ["Ada", "Ben", "Cleo", "Dan"];

struct OwnTask<'a> {
    labels: &'a str,
    /// The recipe's settings but for its features and learner.
    shape: &'a str,
    /// They define the group `cues`.
    rules: &'a str,
    /// Marked text, with `@` for a name.
    gold: &'a str,
    /// Marked text that no model has seen.
    unseen: &'a str,
    /// A rule that changes the answer for the unseen text.
    overruling: &'a str,
}

impl OwnTask<'_> {
    fn goes_all_the_way(&self) {
        let folder = Folder::new();
        let model = format!("{{{}, features: [cues], learner: {{svm: {{c: 10}}}}}}", self.shape);
        let task = format!(
            "{{labels: [{}], data: [path: gold], models: {{default: {model}}}}}",
            self.labels
        );
        folder
            .write("rules/xx/pack.yaml", format!("tasks:\n  own: {task}\n"))
            .write("rules/xx/own.rules", self.rules);
        for name in NAMES {
            folder.write(&format!("data/gold/{name}.txt"), self.gold.replace('@', name));
        }
        folder
            .write("new.txt", plain(self.unseen))
            .write("snapshots/xx/samples/new.txt", self.unseen);

        assert!(folder.run(&["run", "own", "new.txt"]).failure(1).contains("ritor train own"));
        folder.run(&["train", "own"]).success();
        assert_eq!(folder.run(&["eval", "own", "--format", "jsonl"]).json_lines()[0]["f1"], 1.0);
        assert_eq!(
            folder.run(&["run", "own", "new.txt", "--format", "braces"]).success(),
            self.unseen
        );

        let label = self.unseen.split(['|', '}']).nth(1).unwrap();
        assert_eq!(
            folder.run(&["run", "own", "new.txt", "--format", "jsonl"]).json_lines()[0]["label"],
            label
        );
        let reasons = folder.run(&["explain", "new.txt:1", "--task", "own"]).success();
        assert!(reasons.contains(label) && reasons.contains("cues."), "{reasons}");

        folder.run(&["test", "--accept"]).success();
        folder.run(&["test"]).success();
        assert!(folder.read("snapshots/xx/accepted/new.txt").contains(label));
        folder.write("rules/xx/more.rules", self.overruling);
        let changes = folder.run(&["test"]).failure(1);
        assert!(changes.contains("overrule"), "{changes}");
    }
}

#[test]
fn a_label_on_a_unit() {
    OwnTask {
        labels: "greeting, farewell",
        shape: "on: clause",
        rules: "features cues on clause\n  words = each word\n",
        gold: "{{Hello @|greeting}}, the tea is hot. We saw @. It is late, {{bye @|farewell}}.",
        unseen: "{{Hello Eve|greeting}}, it is hot. {{Bye Eve|farewell}}.",
        overruling: "rule overrule: clause is not greeting\n  if contains \"Eve\"\n",
    }
    .goes_all_the_way();
}

#[test]
fn a_label_on_tokens() {
    OwnTask {
        labels: "person, place",
        shape: "on: token",
        rules: "features cues on token\n  around = form of tokens -2..1\n  shape = shape\n",
        gold: "We met {{Aunt @|person}} today. They live in {{@ton|place}} now. It is {{Old Aunt \
            @|person}} again.",
        unseen: "They live in {{Leeds|place}} now. We met {{Aunt Eve|person}} today.",
        overruling: "rule overrule: token is not place\n  if matches \"Leeds\"\n",
    }
    .goes_all_the_way();
}

#[test]
fn a_label_on_a_pair() {
    OwnTask {
        labels: "answer, echo",
        shape: "on: pair, between: sentence",
        rules: "features cues on pair\n  asked = left ends with \"?\"\n  \
            same = jaccard of word in left, right > 0.9\n",
        gold: "Where is @? {{At home|answer}}. It rains. {{It rains|echo}}. Tea is ready. Who \
            came? {{Only @|answer}}.",
        unseen: "What is that? {{A boat|answer}}. We sail. {{We sail|echo}}. Good.",
        overruling: "rule overrule: pair is not answer\n  if right contains \"boat\"\n",
    }
    .goes_all_the_way();
}

#[test]
fn the_worked_example_passes_its_tests_and_favours_the_kernel() {
    let (folder, pack) = (Folder::new(), project("examples/requests"));
    let pack = pack.to_str().unwrap();
    folder.run(&["test", "--pack", pack]).success();
    let rows = folder
        .run(&["eval", "requests", "--pack", pack, "-m", "kernel,linear", "-f", "jsonl"])
        .json_lines();
    let [kernel, linear] = [0, 1].map(|row| rows[row]["f1"].as_f64().unwrap());
    assert!(kernel > 0.85 && linear < 0.75, "{rows:?}");
}
