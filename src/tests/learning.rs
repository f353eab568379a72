//! Training as a whole, on made-up gold whose right answer is known.

use super::common::Folder;
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parser;
use crate::authoring::train::{Data, train};
use crate::evaluate::{evaluate, evaluate_trees};
use crate::formats::trees::{TreeFormat, write_tree};
use crate::model::{HeldOutScore, Spec, Trainer};
use crate::pack::{Pack, PackFiles};
use crate::text::Nuclearity::{NN, NS, SN};
use crate::text::Tree;

const SETTINGS: &str = "
relations: {mononuclear: [cause, condition], multinuclear: [joint]}
tasks:
  by_word:
    labels: [wanted]
    data: &marked [{path: marked}]
    models:
      default: {on: sentence, features: [words], learner: &linear {logistic: {}}, thresholds: {balance: {f: 1}}}
  stacked:
    labels: [wanted]
    data: *marked
    models:
      default: {on: sentence, features: [opinion], learner: *linear}
  boundaries:
    learns: boundaries
    data: &trees [{path: trees}]
    models:
      default: {features: [around], learner: *linear}
  joins:
    learns: joins
    data: *trees
    models:
      default: {features: [sides], learner: *linear}
  relations:
    learns: relations
    data: *trees
    models:
      default: {features: [sides], with_nuclearity: true, learner: *linear}
";

const RULES: &str = r#"
features words on sentence
  words = each word

features opinion on sentence
  scores = scores of by_word
  loud   = ends with "!"

features around on token
  forms = form of tokens -1..0

features sides on pair
  first    = word of first word of left, first word of right
  stopped  = left ends with "."
  finished = right ends with "."
  whole    = left starts with [capitalised] by right ends with "."
"#;

fn pack_in(folder: &Folder) -> Pack {
    folder.write("rules/xx/pack.yaml", SETTINGS).write("rules/xx/main.rules", RULES);
    Pack::open(PackFiles::locate(Some(folder.root()), None).unwrap()).unwrap()
}

/// Twelve documents, in each of which one word is always marked and another never. Three marked
/// sentences in four are loud, and one other in four.
fn write_marked(folder: &Folder, name: &str, share_words: bool) {
    for document in 0..12 {
        let own = if share_words { String::new() } else { format!("{name}{document}") };
        let mut text = String::new();
        for [marked_end, other_end] in [["!", "."], ["!", "."], ["!", "."], [".", "!"]] {
            text += &format!("{{{{Yes{own}}}}}{marked_end} No{own}{other_end}\n");
        }
        folder.write(&format!("data/{name}/{document}.txt"), text);
    }
}

fn unseen(pack: &Pack, folder: &Folder) -> Data {
    Data { instead: vec![folder.path("data/unseen")], ..Data::of(pack, None) }
}

fn held_out_f1(share_words: bool) -> f32 {
    let folder = Folder::new();
    write_marked(&folder, "marked", share_words);
    let pack = pack_in(&folder);
    let (spec, data) = (Spec::find(&pack, "by_word", None).unwrap(), Data::of(&pack, None));
    let golds = data.load(&spec).unwrap();
    let trainer = Trainer::new(spec, &data.folder, &|_| {}).unwrap();
    match trainer.train_and_score(&Vec::from_iter(&golds)).unwrap().1 {
        Some(HeldOutScore::F1(score)) => score,
        other => panic!("{other:?}"),
    }
}

#[test]
fn inner_folds_keep_a_whole_document_out() {
    assert_eq!(held_out_f1(true), 1.0);
    // With nothing to go by, the best is to mark everything, which gives two thirds.
    assert!(held_out_f1(false) < 0.7);
}

fn stacked_f1(share_words: bool) -> f64 {
    let folder = Folder::new();
    write_marked(&folder, "marked", share_words);
    write_marked(&folder, "unseen", share_words);
    let pack = pack_in(&folder);
    let spec = Spec::find(&pack, "stacked", None).unwrap();
    train(spec, &Data::of(&pack, None), &|_| {}).unwrap();
    let marker = Marker::open(&pack, "stacked", None).unwrap();
    let shares = marker.model.trained().unwrap().classifier.importance(3);
    // Scores from a model that had seen the document would be perfect, and would be trusted.
    assert_eq!(shares[0] + shares[1] > shares[2], share_words, "{shares:?}");
    let golds = unseen(&pack, &folder).load(&spec).unwrap();
    evaluate(&marker, &golds, &|_, _, _| Ok(())).unwrap().all_marks().f1()
}

#[test]
fn a_stacked_model_trusts_scores_only_as_far_as_they_hold_on_unseen_documents() {
    assert_eq!(stacked_f1(true), 1.0);
    assert_eq!(stacked_f1(false), 0.75);
}

/// Trees of two sentences, each a cause or a condition, over words of their own.
fn write_trees(folder: &Folder, name: &str) {
    for document in 0..16 {
        let (mut units, mut nodes) = (Vec::new(), Vec::new());
        for sentence in 0..2 {
            let (word, first) = (format!("{name}{document}x{sentence}"), units.len());
            if document >> sentence & 1 == 0 {
                units.extend([format!("We saw {word}"), format!("because {word} came.")]);
                nodes.push((first, first, first + 1, NS, "cause"));
            } else {
                units.extend([format!("If {word} comes,"), format!("we see {word}.")]);
                nodes.push((first, first, first + 1, SN, "condition"));
            }
        }
        nodes.push((0, 1, 3, NN, "joint"));
        let tree = Tree::sketch(&Vec::from_iter(units.iter().map(String::as_str)), &nodes);
        let mut rs3 = String::new();
        write_tree(TreeFormat::Rs3, &tree, "", &mut rs3);
        folder.write(&format!("data/{name}/{document}.rs3"), rs3);
    }
}

#[test]
fn a_retrained_parser_holds_a_floor_on_unseen_trees() {
    let folder = Folder::new();
    write_trees(&folder, "trees");
    write_trees(&folder, "unseen");
    let pack = pack_in(&folder);
    for task in ["boundaries", "joins", "relations"] {
        train(Spec::find(&pack, task, None).unwrap(), &Data::of(&pack, None), &|_| {}).unwrap();
    }
    let parser = Parser::open(&pack, None).unwrap();
    let golds = unseen(&pack, &folder).load(&parser.relation_spec()).unwrap();
    let scores = evaluate_trees(&parser, &golds, false);
    assert!(scores.seg == 100.0 && scores.full >= 95.0, "{scores:?}");
}
