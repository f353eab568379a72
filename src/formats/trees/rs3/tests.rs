use super::RepairKind::*;
use super::read::ReadTree;
use super::*;
use crate::formats::trees::read_gold_tree;
use crate::text::Tree;

fn case(name: &str) -> Result<ReadTree, TreeError> {
    let bytes = std::fs::read(format!("{}/tests/cases/rs3/{name}.rs3", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
    read_gold_tree(&crate::formats::files::decode::decode(&bytes).unwrap())
}

/// A file whose body starts on line 2. `j` is multinuclear, and any other name a satellite's.
fn file(body: &[&str]) -> String {
    format!(
        "<rst><header><rel name='j' type='multinuc'/></header><body>\n{}\n</body></rst>",
        body.join("\n")
    )
}

fn outline(tree: &Tree) -> String {
    assert!(tree.is_well_formed());
    let nodes = tree
        .nodes
        .iter()
        .map(|n| format!("{}-{}-{} {} {}", n.first, n.split, n.last, n.nuclearity, n.relation));
    nodes.collect::<Vec<_>>().join(", ")
}

fn repairs(read: &ReadTree) -> Vec<(usize, RepairKind)> {
    read.repairs.iter().map(|repair| (repair.line, repair.kind)).collect()
}

#[test]
fn cases_give_their_trees() {
    for (name, units, nodes, repaired) in [
        ("one-unit", 1, "", None),
        ("windows-1251", 2, "0-0-1 NS cause", None),
        ("ids-out-of-order", 2, "0-0-1 NS cause", None),
        ("two-satellites", 3, "0-0-1 SN cause, 0-1-2 NS elaboration", None),
        ("two-roots", 3, "0-0-1 NS cause", Some((5, ExtraRoot))),
        ("name-of-both-types", 3, "0-0-1 NN contrast, 0-1-2 NS elaboration", None),
        ("both-types", 3, "0-0-1 NN joint, 0-1-2 NS restatement", None),
        ("multinuclear-typed-span", 2, "0-0-1 NN joint", Some((4, MultinuclearTypedSpan))),
        ("empty-segment", 2, "0-0-1 NS cause", Some((5, EmptySegment))),
    ] {
        let read = case(name).unwrap();
        assert_eq!((read.tree.units.len(), outline(&read.tree).as_str()), (units, nodes), "{name}");
        assert_eq!(repairs(&read), Vec::from_iter(repaired), "{name}");
    }
    assert_eq!(
        case("windows-1251").unwrap().tree.plain_text().0,
        "Мы вернулись домой, потому что стемнело.\n"
    );
}

#[test]
fn errors_name_the_line_and_the_id() {
    assert_eq!(
        case("missing-parent").unwrap_err().to_string(),
        "line 2: the parent `9` of id `1` does not exist"
    );
    assert_eq!(
        case("cycle").unwrap_err().to_string(),
        "line 2: the parents of id `1` form a cycle"
    );
    let error = |source: &str| read_gold_tree(source).unwrap_err().to_string();
    let below_cycle =
        file(&["<segment id='1' parent='2'>a</segment>", "<group id='2' parent='2'/>"]);
    assert_eq!(error(&below_cycle), "line 3: the parents of id `2` form a cycle");
    assert_eq!(
        error(&file(&["<group id='1'/>", "<group id='1'/>"])),
        "line 3: the id `1` is used twice"
    );
    assert_eq!(
        error("<rst>\n<segment>a"),
        "line 2: the XML is broken: the file ends before its tags are closed"
    );
    assert!(error("<rst>\n\n</body>").starts_with("line 3: the XML is broken"));
    assert_eq!(read_gold_tree("plain text"), Err(TreeError::NoTree));
}

#[test]
fn entities_and_ampersands_are_mended() {
    let read = read_gold_tree(&file(&[
        "<segment id='1'>a&hellip; &lt;&#1103; R&D &no; <![CDATA[<b>]]></segment>",
    ]))
    .unwrap();
    assert_eq!(read.tree.units[0].text, "a… <я R&D &no; <b>");
    assert_eq!(repairs(&read), [(2, HtmlEntity), (2, BareAmpersand), (2, BareAmpersand)]);
}

#[test]
fn paragraph_marks_leave_the_text() {
    let texts = ["a", "##### b", "c &lt;P&gt;", "d", "e", "f ##### gg", "h", "ii ##### j", "k"];
    let segments = texts.map(|text| format!("<segment id='{text}'>{text}</segment>"));
    let tree = read_gold_tree(&file(&segments.each_ref().map(String::as_str))).unwrap().tree;
    assert_eq!(tree.plain_text().0, "a\n\nb c\n\nd e\n\nf gg h ii j\n\nk\n");
}

#[test]
fn the_right_satellite_binds_first_around_a_group() {
    let read = read_gold_tree(&file(&[
        "<segment id='1' parent='4' relname='Before'>a</segment>",
        "<segment id='2' parent='4' relname='span'>b</segment>",
        "<segment id='3' parent='4' relname='after'>c</segment>",
        "<group id='4' type='span'/>",
    ]));
    assert_eq!(outline(&read.unwrap().tree), "1-1-2 NS after, 0-0-2 SN before");
}

#[test]
fn a_gap_costs_only_the_node_across_it() {
    let read = read_gold_tree(&file(&[
        "<segment id='1' parent='9' relname='before'>a</segment>",
        "<segment id='2' parent='9' relname='j'>b</segment>",
        "<segment id='3' parent='9' relname='j'>c</segment>",
        "<segment id='4'>a caption</segment>",
        "<segment id='5' parent='9' relname='j'>d</segment>",
        "<segment id='6' parent='9' relname='j'>e</segment>",
        "<group id='9' type='multinuc'/>",
        "<rel name='before' type='rst'/>",
    ]))
    .unwrap();
    assert_eq!(outline(&read.tree), "1-1-2 NN j, 0-0-2 SN before, 4-4-5 NN j");
    assert_eq!(repairs(&read), [(5, ExtraRoot), (6, NotAdjacent)]);
}

#[test]
fn signals_follow_their_words_through_tidying() {
    let read = read_gold_tree(&file(&[
        "<segment id='1' parent='2' relname='x'>##### ( Если только ) стемнеет ,</segment>",
        "<segment id='2'>то, пожалуй, уйдём .</segment>",
        "<signal source='1' type='dm' tokens='3,4,8'/>",
        "<signal source='1' type='dm' tokens='99'/>",
        "<signal source='1' type='graphical' tokens='2'/>",
        "<secedge id='2-1' source='2' target='1'/>",
        "<signal source='2-1' type='dm' tokens='3'/>",
    ]))
    .unwrap();
    let [signal] = read.tree.nodes[0].signals.as_slice() else { panic!("one signal is usable") };
    assert_eq!(
        (signal.entry.as_str(), &signal.parts),
        ("если только ... то", &vec![(0, 1..22), (1, 0..4)])
    );
    assert_eq!(repairs(&read), [(5, SkippedSignal), (7, SecondaryEdge), (8, SkippedSignal)]);
}

#[test]
fn members_share_the_commonest_of_two_names_that_have_both_types() {
    let header = ["a", "b"]
        .map(|name| format!("<rel name='{name}' type='rst'/><rel name='{name}' type='multinuc'/>"));
    let segments = [(1, "a"), (2, "b"), (3, "b")];
    let segments = segments
        .map(|(id, name)| format!("<segment id='{id}' parent='4' relname='{name}'>x</segment>"));
    let source = format!(
        "<rst>{}{}<group id='4' type='multinuc'/></rst>",
        header.concat(),
        segments.concat()
    );
    assert_eq!(outline(&read_gold_tree(&source).unwrap().tree), "1-1-2 NN b, 0-0-2 SN a");
}
