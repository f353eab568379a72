//! What holds of any text.

use proptest::prelude::*;
use proptest::sample::select;

use super::common::tiny;
use super::support::{built_in, prose, seeded, unmarked, with_rules};
use crate::analysis::concordance::Concordance;
use crate::analysis::connectives::Connectives;
use crate::analysis::hits::{Finder, records, with_braces};
use crate::analysis::marks::Marker;
use crate::analysis::parser::{Parser, read_for_parsing};
use crate::engine::{BILOU, Scan};
use crate::formats::speech::layout::Layout;
use crate::model::Reader;
use crate::text::{Document, Span, Unit};

#[rustfmt::skip]
const PIECES: [&str; 44] = [
    " ", " ", " ", " ", "\n", "\n\n", "\r\n", "\r", "\t", "\u{a0}", "\nИВАН. ", ", ", ", ", ", ",
    ",
    ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ",
    ",
    ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", ", "", "'",
];

fn texts() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&PIECES[..]), 0..40).prop_map(|pieces| pieces.concat())
}

fn layouts() -> impl Strategy<Value = Layout> {
    select(&[Layout::Auto, Layout::Play, Layout::Dialogue, Layout::Prose][..])
}

fn visible(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn hits_point_at_their_text_and_braces_add_nothing_else() {
    let pack = built_in("ru");
    let (reader, marker) =
        (Reader::new(pack).unwrap(), Marker::open(pack, "formulae", Some("baseline")).unwrap());
    let finders: [&dyn Finder; 3] = [
        &marker,
        &Connectives::open(pack, None).unwrap(),
        &Concordance::new(pack, "[] []?").unwrap(),
    ];
    proptest!(seeded(400), |(text in texts(), layout in layouts())| {
        let document = reader.read(text.clone(), layout).unwrap();
        for finder in finders {
            let hits = finder.hits(&Scan::new(&pack.program, &document));
            prop_assert_eq!(&unmarked(&with_braces(&document, &hits)), &text);
            for record in records("", &document, hits) {
                let before: String = text.chars().take(record.start).collect();
                let typed: String = text.chars().take(record.end).skip(record.start).collect();
                prop_assert_eq!(typed, record.text);
                let line_ends = before.replace("\r\n", "\n").matches(['\r', '\n']).count();
                prop_assert_eq!(1 + line_ends, record.line);
            }
        }
    });
}

#[test]
fn units_nest_and_tile_the_text() {
    let pack = built_in("ru");
    proptest!(seeded(400), |(text in texts())| {
        let document = prose(pack, &text);
        for (outer, inner) in [
            (Unit::Document, Unit::Turn),
            (Unit::Turn, Unit::Sentence),
            (Unit::Sentence, Unit::Clause),
        ] {
            for span in document.units(outer) {
                let tokens: Vec<u32> =
                    document.units_in(inner, span).flat_map(Span::indices).collect();
                prop_assert_eq!(tokens, span.indices().collect::<Vec<_>>());
            }
        }
        let typed: String =
            document.units(Unit::Token).map(|token| document.spoken(token)).collect();
        let seen = |text: &str| visible(text).replace(['\u{ad}', '\u{200d}', '\u{301}'], "");
        prop_assert_eq!(seen(&typed), seen(&text));
    });
}

#[test]
fn a_tree_has_all_of_its_text_in_order() {
    let pack = built_in("ru");
    let (reader, parser) = (Reader::new(pack).unwrap(), Parser::open(pack, Some("rules")).unwrap());
    proptest!(seeded(300), |(text in texts())| {
        let cut = read_for_parsing(&reader, text.clone().into(), true).unwrap();
        for (document, starts) in [(prose(pack, &text), None), cut] {
            if Parser::admit(&document).is_ok() {
                let tree = parser.parse(&document, starts).tree;
                prop_assert_eq!(tree.nodes.len() + 1, tree.units.len());
                let joined: String = tree.units.iter().map(|unit| visible(&unit.text)).collect();
                prop_assert_eq!(joined, visible(&text));
                for unit in &tree.units {
                    let typed: String =
                        text.chars().take(unit.chars.end).skip(unit.chars.start).collect();
                    prop_assert_eq!(visible(&typed), visible(&unit.text));
                }
            }
        }
    });
}

#[test]
fn corrections_give_valid_tags_and_leave_valid_ones_alone() {
    let pack = with_rules(&tiny::folder(), "");
    let valid = regex::Regex::new("^(O|U|BI{0,8}L)*$").unwrap();
    let corrected = |tags: &str| {
        let document = Document::of_phrase(&pack.program.language, &"я ".repeat(tags.len()));
        let scan = Scan::new(&pack.program, &document);
        scan.begin_tagging(&BILOU);
        for (token, tag) in (0..).zip(tags.chars()) {
            scan.set_tag(token, BILOU.concat().find(tag).unwrap());
        }
        for correction in &pack.program.corrections {
            correction.apply(&scan, document.whole());
        }
        document.whole().indices().map(|token| BILOU[scan.tag(token).unwrap()]).collect::<String>()
    };
    proptest!(seeded(2000), |(
        tags in "([OBILU]|I{1,9}|O{1,6}){1,12}",
        sound in "(O|U|BI{0,8}L){1,12}"
    )| {
        prop_assert!(valid.is_match(&corrected(&tags)), "{}", corrected(&tags));
        prop_assert_eq!(corrected(&sound), sound);
    });
}
