use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::trees::read_gold_tree;
use crate::formats::trees::rs3::RepairKind;
use crate::text::Nuclearity::{self, NN, NS, SN};
use crate::text::{Signal, TreeNode};

fn written(format: TreeFormat, tree: &Tree) -> String {
    let mut out = String::new();
    write_tree(format, tree, "<a>.txt", &mut out);
    out
}

fn sample() -> Tree {
    let units = ["Если\nстемнеет,", "то уйдём,", "а <он> & я_!"];
    let mut tree = Tree::sketch(&units, &[(0, 0, 1, SN, "condition"), (0, 1, 2, NN, "contrast")]);
    tree.nodes[0]
        .signals
        .push(Signal { entry: "если ... то".into(), parts: vec![(0, 0..8), (1, 0..4)] });
    tree.nodes[0].score = Some(0.5);
    tree
}

/// Each node joins one more unit to everything after it.
fn skewed(count: usize) -> Tree {
    let nodes: Vec<_> =
        (0..count - 1).rev().map(|at| (at, at, count - 1, Nuclearity::ALL[at % 3], "x")).collect();
    Tree::sketch(&vec!["word"; count], &nodes)
}

fn count_tagged(svg: &str, attribute: &str) -> usize {
    roxmltree::Document::parse(svg)
        .unwrap()
        .descendants()
        .filter(|node| node.has_attribute(attribute))
        .count()
}

#[test]
fn the_outline_shows_roles_and_signals() {
    let expected = "<a>.txt
1–3 contrast
├─N 1–2 condition [если ... то]
│ ├─S 1 Если стемнеет,
│ └─N 2 то уйдём,
└─N 3 а <он> & я_!
";
    assert_eq!(written(TreeFormat::Tree, &sample()), expected);
    let escapes = Tree::sketch(&["\u{1b}[2J\u{9b}"], &[]);
    assert_eq!(written(TreeFormat::Tree, &escapes), "<a>.txt\n1 \u{fffd}[2J\u{fffd}\n");
}

#[test]
fn dis_closes_every_bracket() {
    let expected = "( Root (span 1 3)
  ( Nucleus (span 1 2) (rel2par contrast)
    ( Satellite (leaf 1) (rel2par condition) (text _!Если стемнеет,_!) )
    ( Nucleus (leaf 2) (rel2par span) (text _!то уйдём,_!) )
  )
  ( Nucleus (leaf 3) (rel2par contrast) (text _!а <он> & я_ !_!) )
)
";
    assert_eq!(written(TreeFormat::Dis, &sample()), expected);
}

#[test]
fn rsd_hangs_a_nucleus_from_the_one_before() {
    let expected = "1|Если стемнеет,|0|_|_|_|2|condition_r|_|_
2|то уйдём,|0|_|_|_|0|ROOT|_|_
3|а <он> & я_!|1|_|_|_|2|contrast_m|_|_
";
    assert_eq!(written(TreeFormat::Rsd, &sample()).replace('\t', "|"), expected);
}

#[test]
fn jsonl_keeps_text_as_typed_and_counts_characters() {
    let line = written(TreeFormat::Jsonl, &sample());
    assert_eq!(line.lines().count(), 1);
    let document: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!(document["file"], "<a>.txt");
    let unit = r#"{"line":1,"start":0,"end":14,"text":"Если\nстемнеет,","opens_paragraph":false}"#;
    assert_eq!(document["units"][0].to_string(), unit);
    let node =
        r#"{"first":0,"split":1,"last":2,"nuclearity":"NN","relation":"contrast","signals":[]}"#;
    assert_eq!(document["nodes"][1].to_string(), node);
    let part = &document["nodes"][0]["signals"][0]["parts"][1];
    assert_eq!(part.to_string(), r#"{"unit":1,"start":15,"end":17,"text":"то"}"#);
}

#[test]
fn rs4_carries_signals_and_rs3_does_not() {
    let rs4 = written(TreeFormat::Rs4, &sample());
    assert!(rs4.contains(r#"<signal source="1" type="dm" subtype="dm" tokens="1,3"/>"#), "{rs4}");
    assert_eq!(read_gold_tree(&rs4).unwrap().tree.nodes[0].signals, sample().nodes[0].signals);
    assert!(!written(TreeFormat::Rs3, &sample()).contains("<sig"));
}

#[test]
fn the_header_always_has_a_multinuclear_relation() {
    assert!(
        written(TreeFormat::Rs3, &Tree::sketch(&["a"], &[]))
            .contains(r#"<rel name="multinuc" type="multinuc"/>"#)
    );
    assert!(!written(TreeFormat::Rs3, &sample()).contains(r#"name="multinuc""#));
}

#[test]
fn the_page_marks_connectives_and_escapes_text() {
    let page = written(TreeFormat::Html, &sample());
    assert!(
        page.contains("<mark>Если</mark> стемнеет,") && page.contains(">Если</tspan> стемнеет,")
    );
    assert!(page.contains("<title>&lt;a&gt;.txt</title>") && !page.contains("<он>"));
}

#[test]
fn right_to_left_text_starts_on_the_right() {
    let picture = svg(&Tree::sketch(&["ירד גשם,", "ולכן חזרנו."], &[(0, 0, 1, NS, "x")]));
    let picture = roxmltree::Document::parse(&picture).unwrap();
    let lines = picture.descendants().filter(|node| node.attribute("direction") == Some("rtl"));
    let places: Vec<usize> =
        lines.map(|line| line.attribute("x").unwrap().parse().unwrap()).collect();
    assert!(matches!(places[..], [first, second] if first > second), "{places:?}");
}

#[test]
fn a_skewed_tree_takes_no_stack_and_linear_room() {
    let tree = skewed(20_000);
    for &format in &TreeFormat::ALL {
        assert!(written(format, &tree).len() < 1200 * tree.units.len(), "{format:?}");
    }
    assert_eq!(read_gold_tree(&written(TreeFormat::Rs3, &tree)).unwrap().tree.nodes, tree.nodes);
}

/// Forests over awkward text, whose few relation names serve for every nuclearity.
fn forests() -> impl Strategy<Value = Tree> {
    let text = "([aяש<>&\"'#,( \n\t\u{0}\u{1f}\u{85}\u{200b}\u{ffff}]|<P>|]]>){0,8}";
    let join =
        (any::<usize>(), 0..3usize, prop::sample::select(vec!["a", "b", "multinuc", "<\"&>"]));
    (prop::collection::vec(text, 1..30), prop::collection::vec(join, 0..40)).prop_map(
        |(texts, joins)| {
            let mut tree = Tree::sketch(&texts.iter().map(String::as_str).collect::<Vec<_>>(), &[]);
            let mut spans: Vec<_> = (0..texts.len()).map(|unit| (unit, unit)).collect();
            for (place, nuclearity, relation) in joins.into_iter().take(texts.len() - 1) {
                let at = place % (spans.len() - 1);
                let ((first, split), (_, last)) = (spans[at], spans.remove(at + 1));
                spans[at].1 = last;
                tree.nodes.push(TreeNode::new(
                    first,
                    split,
                    last,
                    Nuclearity::ALL[nuclearity],
                    relation,
                ));
            }
            tree.nodes.sort_by_key(|node| (node.last, node.last - node.first));
            tree
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn trees_survive_a_write_and_a_read(tree in forests()) {
        let rs3 = written(TreeFormat::Rs3, &tree);
        prop_assert_eq!(count_tagged(&rs3, "relname"), count_tagged(&rs3, "parent"));
        let read = read_gold_tree(&rs3).unwrap();
        prop_assert_eq!(&read.tree.nodes, &tree.nodes);
        prop_assert!(read.repairs.iter().all(|repair| repair.kind == RepairKind::ExtraRoot));
        let letters = |tree: &Tree| -> Vec<String> {
            let kept = ['a', 'я', 'ש', '&', '"', ']'];
            tree.units.iter().map(|unit| unit.text.matches(kept).collect()).collect()
        };
        prop_assert_eq!(letters(&read.tree), letters(&tree));
    }

    #[test]
    fn pictures_show_each_unit_and_node_once(tree in forests()) {
        let page = written(TreeFormat::Html, &tree);
        let figures: String = page
            .split("</figcaption>")
            .filter_map(|rest| Some(rest.split_once("</figure>")?.0))
            .collect();
        for picture in [svg(&tree), format!("<all>{figures}</all>")] {
            prop_assert_eq!(count_tagged(&picture, "data-unit"), tree.units.len());
            prop_assert_eq!(count_tagged(&picture, "data-node"), tree.nodes.len());
        }
    }

    /// Each element's parent is one of the groups before it, so there is no cycle, but spans cross
    /// freely.
    #[test]
    fn tangled_files_give_well_formed_forests(
        rows in prop::collection::vec((any::<usize>(), 0..3usize), 8..24),
    ) {
        let mut source = String::from("<rst><rel name='m' type='multinuc'/><group id='0'/>");
        for (id, (parent, relation)) in (1..).zip(&rows) {
            let (tag, text) = if id < 5 { ("group", "") } else { ("segment", "a") };
            let (parent, relation) = (parent % id.min(7), ["span", "m", "r"][*relation]);
            source += &format!("<{tag} id='{id}' parent='{parent}' \
                relname='{relation}'>{text}</{tag}>");
        }
        let tree = read_gold_tree(&(source + "</rst>")).unwrap().tree;
        prop_assert_eq!(tree.units.len(), rows.len() - 4);
        prop_assert!(tree.is_well_formed());
    }
}
