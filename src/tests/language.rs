//! What each construct of the rule language gives: the cases in `tests/cases/language`, and the
//! reference's examples.

use indexmap::IndexMap;

use super::common::cases::{blocks, check_all};
use super::common::{Folder, read_text, tiny};
use super::support::{cases, prose, unmarked, with_rules};
use crate::analysis::concordance::Concordance;
use crate::analysis::hits::{Finder, with_braces};
use crate::engine::{Context, Expr, Focus, Items, Pair, Scan};
use crate::formats::speech::braces;
use crate::pack::Pack;

fn found(pack: &Pack, pattern: &str, marked: &str) -> String {
    let document = prose(pack, &unmarked(marked).replace(" ¶ ", "\n\n"));
    match Concordance::new(pack, pattern) {
        Ok(finder) => with_braces(&document, &finder.hits(&Scan::new(&pack.program, &document)))
            .replace("\n\n", " ¶ "),
        Err(error) => error.to_string(),
    }
}

fn shown(expression: &Expr, context: &Context) -> String {
    let mut items = Items::with_names();
    expression.emit(context, &mut items);
    let mut values: IndexMap<String, f32> = IndexMap::new();
    for (name, item) in items.names.unwrap().into_iter().zip(items.items) {
        values
            .entry(name.text)
            .and_modify(|value| *value += if item.adds { item.value } else { 0.0 })
            .or_insert(item.value);
    }
    let show = |(name, value): (String, f32)| match (value * 1000.0).round() / 1000.0 {
        value if name.is_empty() => value.to_string(),
        1.0 => name,
        value => format!("{name}={value}"),
    };
    if values.is_empty() {
        "0".into()
    } else {
        values.into_iter().map(show).collect::<Vec<_>>().join(" · ")
    }
}

fn values(folder: &Folder, subject: &str, marked: &str, feature: &str) -> String {
    let pack = with_rules(folder, &format!("features case on {subject}\n  f = {feature}"));
    let marked = braces::read(&marked.replace(" ¶ ", "\n\n")).unwrap();
    let document = prose(&pack, &marked.text);
    let span = |mark: usize| document.span_of_source(marked.marks[mark].bytes.clone());
    let group = pack.program.groups.iter().find(|group| group.name.text == "case").unwrap();
    let focus = match group.subject.unit() {
        Some(unit) => Focus::Unit(unit, span(0)),
        None => Focus::Pair(Pair { left: span(0).into(), right: span(1).into() }),
    };
    let scan = Scan::new(&pack.program, &document);
    let parts = group.features[0]
        .parts
        .iter()
        .map(|(_, _, expression)| shown(expression, &Context::new(&scan, &focus)));
    parts.collect::<Vec<_>>().join(" ; ")
}

#[test]
fn patterns() {
    let pack = with_rules(&tiny::folder(), "");
    check_all(&cases(&read_text("tests/cases/language/patterns.txt")), |pattern, text| {
        found(&pack, pattern, text)
    });
}

#[test]
fn places_attributes_and_features() {
    let folder = tiny::folder();
    let text = read_text("tests/cases/language/features.txt");
    let blocks: Vec<_> =
        text.split("\non ").skip(1).map(|block| block.split_once('\n').unwrap()).collect();
    for (heading, block) in blocks {
        let (subject, marked) = heading.split_once(": ").unwrap();
        check_all(&cases(block), |feature, _| values(&folder, subject, marked, feature));
    }
}

#[test]
fn a_long_place_contains_what_a_short_one_does() {
    let folder = tiny::folder();
    for length in [5, 300, 3000] {
        let text = format!("Да {{{{да}}}} {}нет. Нет", "да ".repeat(length));
        let feature =
            r#"rest of turn contains "да"+ "нет" and not turn so far contains "да"+ "нет""#;
        assert_eq!(values(&folder, "token", &text, feature), "1", "{length}");
    }
}

#[test]
fn a_long_run_of_marks_is_passed_over_up_to_the_limit() {
    let folder = tiny::folder();
    for (length, wanted) in [(900, "1"), (1100, "0")] {
        let text = format!("{0}{{{{да}}}}{0}", ", ".repeat(length));
        for check in ["starts with", "ends with"] {
            assert_eq!(
                values(&folder, "token", &text, &format!("turn {check} \"да\"")),
                wanted,
                "{check}"
            );
        }
    }
}

/// The first and last cell of each row, in the reference's tables with this header.
pub fn rows(header: &str) -> Vec<(String, String)> {
    let cells = |row: &str| {
        let code = |cell: &str| cell.trim_matches(['|', ' ', '`']).replace("\\|", "|");
        (code(row.split(" | ").next().unwrap()), code(row.rsplit(" | ").next().unwrap()))
    };
    let page = read_text("docs/language.md");
    page.split("\n\n")
        .filter(|table| table.starts_with(header))
        .flat_map(|table| table.lines().skip(2))
        .map(cells)
        .collect()
}

fn check_rows(header: &str, run: impl Fn(&str, &str) -> String) {
    check_all(
        &rows(header)
            .iter()
            .map(|(given, wanted)| (given.as_str(), wanted.as_str()))
            .collect::<Vec<_>>(),
        run,
    );
}

#[test]
fn the_tables_of_the_reference_are_true() {
    let (folder, text) = (tiny::folder(), blocks("text"));
    let pack = with_rules(&folder, "");
    check_rows("| Pattern | Means | Finds |", |pattern, text| found(&pack, pattern, text));
    check_rows("| Place | Means | Is |", |place, _| {
        values(&folder, "clause", text.trim(), &format!("form of {place}"))
    });
    check_rows("| Feature | Means | Gives |", |feature, _| {
        values(&folder, "clause", text.trim(), feature)
    });
}

#[test]
fn the_reference_shows_every_keyword() {
    let page = read_text("docs/language.md");
    let words: Vec<&str> = page.split(|mark: char| !mark.is_alphabetic()).collect();
    let missing: Vec<_> =
        crate::syntax::keywords().iter().filter(|keyword| !words.contains(keyword)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
