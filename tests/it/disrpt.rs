//! The files of the DISRPT shared tasks.

use crate::common::Folder;
use crate::support::single_spaced;

const TASKS: &str = "relations: {open: true, mononuclear: [elaboration]}
tasks:
  boundaries:
    learns: boundaries
    models: {default: {features: [words], learner: {svm: {c: 10}}}}
  pairs:
    learns: pairs
    models: {default: {features: [sides], learner: {svm: {c: 10}}}}
";
const RULES: &str = "features words on token\n  form = form\n\
    features sides on pair\n  first = word of first word of right\n";

fn pack() -> Folder {
    let folder = Folder::new();
    folder.write("rules/xx/pack.yaml", TASKS).write("rules/xx/main.rules", RULES);
    folder
}

/// Two documents, in which a word with `*` has the label.
fn tokens(words: &str, label: &str) -> String {
    let mut file = String::new();
    for name in ["a", "b"] {
        file += &format!("# newdoc id = {name}\n");
        for (word, number) in words.split(' ').zip(1..) {
            let (form, last) = word.strip_prefix('*').map_or((word, "_"), |form| (form, label));
            file += &format!("{number}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{last}\n");
        }
        file.push('\n');
    }
    file
}

#[test]
fn units_are_learnt_and_scored() {
    let folder = pack();
    folder.write("train.tok", tokens("*we left *because it fell .", "Seg=B-seg"));
    folder.run(&["train", "boundaries", "train.tok"]).success();
    folder.write("test.tok", tokens("*we fell *because it *left .", "Seg=B-seg"));
    let scores = folder.run(&["eval", "boundaries", "--gold", "test.tok"]).success();
    assert!(single_spaced(&scores).contains("1.000 0.667 0.800"), "{scores}");
    folder.write("bare.tok", tokens("we left .", ""));
    assert!(folder.run(&["train", "boundaries", "bare.tok"]).failure(1).contains("Seg=B-seg"));
}

#[test]
fn connectives_are_scored() {
    let folder = Folder::new();
    folder.write("test.tok", tokens("We left *because it fell *over .", "Conn=B-conn"));
    let scores =
        folder.run(&["eval", "connectives", "--lang", "en", "--gold", "test.tok"]).success();
    assert!(single_spaced(&scores).contains("1.000 0.500 0.667"), "{scores}");
}

fn rels(labels: [&str; 3]) -> String {
    let mut file =
        "doc\tunit1_toks\tunit2_toks\tunit1_txt\tunit2_txt\ts1_toks\ts2_toks\tdir\tlabel\r\n"
            .to_owned();
    let rows = [("because it <*> fell", "1<2"), ("if it fell", "1<2"), ("if it fell", "1>2")];
    for name in ["a", "b"] {
        for ((right, direction), label) in rows.into_iter().zip(labels) {
            file +=
                &format!("{name}\t1-2\t3-5\twe left\t{right}\t1-5\t1-5\t{direction}\t{label}\r\n");
        }
    }
    file
}

#[test]
fn pairs_are_labelled_by_their_words_and_direction_and_written_back() {
    let (folder, gold) = (pack(), rels(["causal", "condition", "frame"]));
    folder.write("train.rels", &gold).write("test.rels", rels(["_"; 3]));
    folder.run(&["train", "pairs", "train.rels"]).success();
    assert_eq!(folder.run(&["run", "pairs", "test.rels"]).success(), gold);
    assert!(folder.run(&["train", "pairs", "test.rels"]).failure(1).contains("line 2"));
    folder.write("test.rels", gold.replace("1>2", "2"));
    assert!(folder.run(&["run", "pairs", "test.rels"]).failure(1).contains("line 4"));
    assert!(
        folder.run(&["train", "boundaries", "train.rels"]).failure(1).contains("learns: pairs")
    );
}
