//! `trees`, and tree files as the input of other commands.

use serde_json::{Value, json};

use crate::common::Folder;

/// A cause, whose nucleus is a list of three.
const RS4: &str = r#"<rst><header><relations><rel name="Cause" type="rst"/>
<rel name="Joint" type="multinuc"/></relations></header><body>
<segment id="1" parent="5" relname="Joint">Мы встали ,</segment>
<segment id="2" parent="5" relname="Joint">оделись</segment>
<segment id="3" parent="5" relname="Joint">и ушли ,</segment>
<segment id="4" parent="5" relname="Cause">потому что стемнело .</segment>
<group id="5" type="multinuc" parent="6" relname="span"/><group id="6" type="span"/>
<signals><signal source="4" type="dm" subtype="dm" tokens="8,9"/>
<signal source="2" type="graphical" subtype="comma" tokens="3"/></signals></body></rst>"#;

/// Another annotator joins the second and third units, and sees a condition.
const DIS: &str = "( Root (span 1 3)
  ( Nucleus (span 1 2) (rel2par span)
    ( Nucleus (leaf 1) (rel2par joint) (text _!Мы встали,_!) )
    ( Nucleus (leaf 2) (rel2par joint) (text _!оделись и ушли,_!) ) )
  ( Satellite (leaf 3) (rel2par condition) (text _!потому что стемнело._!) ) )";

fn converted(tree: &str, format: &str) -> (String, String) {
    let run = Folder::new().pipe(tree, &["trees", "convert", "-", "--format", format]);
    let notes = run.stderr.clone();
    (run.success(), notes)
}

#[test]
fn what_a_format_can_hold_survives_and_the_rest_is_reported() {
    let (rs4, notes) = converted(RS4, "rs4");
    assert_eq!(notes, "");
    assert_eq!(rs4.matches("type=\"multinuc\" parent").count(), 1);
    assert_eq!(rs4.matches("relname=\"Joint\"").count(), 3);
    assert!(rs4.contains(r#"source="2" type="graphical" subtype="comma" tokens="3""#), "{rs4}");
    assert_eq!(converted(&rs4, "rs4").0, rs4);

    let (dis, notes) = converted(RS4, "dis");
    assert!(notes.contains("1 × a connective") && notes.contains("1 × a signal other"), "{notes}");
    assert_eq!(dis.matches("(span ").count(), 2);
    assert_eq!(converted(&dis, "rs3").0, converted(RS4, "rs3").0);

    let (line, _) = converted(RS4, "jsonl");
    assert_eq!(converted(&line, "jsonl").0, line);
    assert_eq!(converted(&line, "rs4").0.matches("<signal ").count(), 2);
    assert!(converted(RS4, "svg").1.contains("1 × a node with many nuclei"));
}

#[test]
fn damaged_trees_are_refused_with_the_cause() {
    let crossing = converted(RS4, "jsonl").0.replace("\"last\":3", "\"last\":9");
    for (tree, cause) in [
        (&DIS[..DIS.len() - 3], "line 5"),
        (&crossing, "two neighbours"),
        ("Просто текст.", "no RST tree"),
    ] {
        assert!(Folder::new().pipe(tree, &["trees", "convert", "-"]).failure(1).contains(cause));
    }
}

#[test]
fn two_annotators_are_compared_though_their_units_differ() {
    let folder = Folder::new();
    folder.write("one/a.rs4", RS4).write("two/a.dis", DIS).write("two/notes.txt", "Заметки.");
    let score = || folder.run(&["trees", "score", "one", "two", "--format", "jsonl"]).json_lines();
    let lines = score();
    // Three of four and three ends; two of three and two spans, one with the same relation.
    let totals = ["Seg", "S", "N", "R", "Full"].map(|name| lines[0][name].clone());
    assert_eq!(Value::from_iter(totals), json!([85.71, 80.0, 80.0, 40.0, 40.0]));
    // Of seven places between words they agree on six, and would on 26/7 by chance.
    assert_eq!(lines[0]["kappa_units"], 0.696);
    // Both spans that they share have one nuclearity; of their relations one agrees, and a quarter would by chance.
    assert_eq!(
        json!([lines[0]["kappa_nuclearity"], lines[0]["kappa_relations"]]),
        json!([1.0, 0.333])
    );
    assert_eq!(lines[1]["relation"], "cause-effect");
    assert_eq!(lines[1]["confusion"], json!({"condition": 1}));
    let page = folder.run(&["trees", "score", "one", "two", "--format", "html"]).success();
    assert!(page.contains(r#"#tree-0-1 :is([data-unit="1"],[data-node="1"])"#), "{page}");

    folder.write("one/b.rs4", RS4);
    assert_eq!((&score()[0]["failed"], &score()[0]["S"]), (&json!(1), &json!(36.36)));
}

#[test]
fn nodes_are_chosen_by_relation_signal_or_pattern() {
    let list = |tree: &str, options: &[&str]| {
        let call = [&["trees", "list", "-", "--format", "jsonl"], options].concat();
        Folder::new().pipe(tree, &call).json_lines()
    };
    assert_eq!(list(RS4, &[]).len(), 3);
    let unmarked = converted(RS4, "rs3").0;
    for options in [
        &["--relation", "cause"][..],
        &["--relation", "cause-effect"],
        &["--signal", "Потому, что"],
        &["--pattern", "[VERB]", "--within", "satellite"],
        &["--pattern", "[VERB] []*", "--within", "satellite"],
    ] {
        for tree in [RS4, &unmarked] {
            let [node] = &list(tree, options)[..] else { panic!("{options:?}") };
            assert_eq!(node["left"], "Мы встали, оделись и ушли,");
            assert_eq!(node["signals"], json!(["потому что"]));
        }
    }
    // Both nodes are causes that «потому что» opens a side of.
    let chain = "( Root (span 1 3) ( Nucleus (leaf 1) (rel2par span) (text _!Я рада,_!) )
        ( Satellite (span 2 3) (rel2par cause)
        ( Nucleus (leaf 2) (rel2par span) (text _!потому что никто не пострадал_!) )
        ( Satellite (leaf 3) (rel2par cause) (text _!от пожара._!) ) ) )";
    assert_eq!(list(chain, &["--signal", "потому что"])[0]["left"], "Я рада,");
    let counted = list(RS4, &["--by", "relation"]);
    assert_eq!((&counted[0]["relation"], &counted[0]["count"]), (&json!("Joint"), &json!(2)));
}

#[test]
fn other_commands_take_a_tree_s_text_or_its_units() {
    let folder = Folder::new();
    for tree in [RS4, DIS, &converted(RS4, "jsonl").0] {
        let hits = folder.pipe(tree, &["find", "\"стемнело\"", "-", "-f", "jsonl"]).json_lines();
        assert_eq!(hits[0]["left_context"], "Мы встали, оделись и ушли, потому что");
        let reasons = folder.pipe(tree, &["explain", "-", "--task", "connectives"]).success();
        assert!(reasons.contains("потому что"));
    }
    let parsed = folder.pipe(DIS, &["parse", "-", "--edus", "-f", "jsonl"]).json_lines();
    assert_eq!(parsed[0]["units"][1]["text"], "оделись и ушли,");
}

#[test]
fn trees_of_one_name_are_paired_by_their_folders() {
    let folder = Folder::new();
    folder.write("gold/a/1.dis", DIS).write("gold/b/1.rs4", RS4);
    let score = |other: &str| {
        let lines = folder.run(&["trees", "score", "gold", other, "-f", "jsonl"]).json_lines();
        json!([lines[0]["failed"], lines[0]["Full"]])
    };
    folder.run(&["trees", "convert", "gold", "--out", "all.jsonl"]).success();
    assert_eq!(score("all.jsonl"), json!([0, 100.0]));
    folder.run(&["trees", "convert", "gold/b", "--out", "b.jsonl"]).success();
    assert_eq!(score("b.jsonl"), json!([1, 60.0]));
}

#[test]
fn the_table_of_metadata_is_never_the_output() {
    let folder = Folder::new();
    folder.write("gold/a.dis", DIS).write("about.csv", "file,genre\na,news\n");
    let call = "trees list gold --metadata about.csv --by genre --out about.csv --force";
    assert_ne!(folder.run(&Vec::from_iter(call.split(' '))).code, Some(0));
    assert_eq!(folder.read("about.csv"), "file,genre\na,news\n");
}
