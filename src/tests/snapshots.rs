//! The changes between a pack's results and its accepted snapshots.

use super::common::Folder;
use super::common::packs::{NO_QUESTIONS, RAIN_TREE};
use crate::authoring::new::new_pack;
use crate::authoring::snapshots::{Judgement, accept, compare};
use crate::pack::{Pack, PackFiles};

const RULES: &str = "rules/xx/my.rules";

fn starter() -> Folder {
    let folder = Folder::new();
    new_pack(folder.root(), Some("xx")).unwrap();
    folder
}

fn open(folder: &Folder) -> Pack {
    Pack::open(PackFiles::locate(Some(&folder.path("")), None).unwrap()).unwrap()
}

fn accept_all(folder: &Folder) {
    let pack = open(folder);
    let ids: Vec<_> = compare(&pack).unwrap().into_iter().map(|change| change.id).collect();
    accept(&pack, &ids).unwrap();
}

#[test]
fn ids_are_stable_and_a_stale_one_accepts_nothing() {
    let folder = starter();
    let pack = open(folder.write(RULES, NO_QUESTIONS));
    let ids = || compare(&pack).unwrap().into_iter().map(|change| change.id).collect::<Vec<_>>();
    let both = ids();
    accept(&pack, &both[..1]).unwrap();
    assert_eq!(ids(), both[1..]);
    assert!(accept(&pack, &both).is_err());
    assert_eq!(ids(), both[1..]);
}

#[test]
fn a_gold_tree_judges_units_and_nodes_and_an_exclusion_is_named() {
    let folder = starter();
    folder
        .write("snapshots/xx/samples/rain.txt", "We left since it rained.")
        .write("snapshots/xx/samples/rain.rs3", RAIN_TREE);
    accept_all(&folder);
    folder.write(
        "lexicons/xx/my.lex",
        "connectives signalling cause, in the satellite\n  since  primary subordinator\n",
    );
    let changes = compare(&open(&folder)).unwrap();
    let judged: Vec<_> =
        changes.iter().map(|change| (change.section.as_str(), change.judgement)).collect();
    assert_eq!(
        judged,
        [("connectives", None), ("units", Some(Judgement::Gain)), ("tree", Some(Judgement::Gain))]
    );
    accept_all(&folder);
    let changes =
        compare(&open(folder.write(RULES, "exclude time from connectives if matches \"since\"")))
            .unwrap();
    assert_eq!(
        (changes[0].causes[0].name.as_str(), changes[2].judgement),
        ("time", Some(Judgement::Loss))
    );
}
