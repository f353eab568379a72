//! Seeded mutation of good files. Nothing may panic. `RITOR_FUZZ=100` runs a hundred times as long.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::common::cases::blocks;
use super::common::{Folder, docx, files_in, read_text, tiny};
use super::language::rows;
use super::support::{built_in, cases, pack_files, prose, with_rules};
use crate::analysis::concordance::Concordance;
use crate::analysis::hits::{Finder, records, with_braces};
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parser;
use crate::engine::{BILOU, Context, Focus, Items, Pair, Scan};
use crate::formats::files::decode::text_from_bytes;
use crate::formats::speech::braces;
use crate::formats::speech::layout::Layout;
use crate::formats::tables as table;
use crate::formats::trees::{TreeFormat, read_gold_tree, write_tree};
use crate::model::{Gold, MarkLabels, Reader, Spec, instances};
use crate::pack::Pack;
use crate::syntax::Severity;
use crate::text::{Document, Unit, Vectors};

#[rustfmt::skip]
const ODDITIES: [&str; 36] = [
    "", "\n", "\n  ", "\r", "\t", "0", "1", "-1", "100", "2147483647", "-2147483648",
    "99999999999999999999", "(", ")", "[", "]", "{{", "}}", "<", ">", "\"", "«", "|", "...", "*",
    "?", ",", ".", "-", "—", "&", "#", "я", "İ", "\u{301}", "\u{2028}",
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], random: &mut Pcg64) {
    // Whole words keep a text file readable far enough to reach the code behind its reader.
    let stretch = |bytes: &[u8], random: &mut Pcg64| {
        let at = random.random_range(0..=bytes.len());
        let is_edge = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
        let start = bytes[..at].iter().rposition(is_edge).map_or(0, |edge| edge + 1);
        let from = (at + [0, 0, 0, 1, 12, 60].choose(random).unwrap()).min(bytes.len());
        start..bytes[from..].iter().position(is_edge).map_or(bytes.len(), |edge| from + edge)
    };
    let place = stretch(bytes, random);
    let (at, word) = (place.start..place.start, &donor[stretch(donor, random)]);
    let oddity = ODDITIES.choose(random).unwrap().as_bytes();
    match random.random_range(0..12) {
        0 => bytes.truncate(place.end),
        1 => {
            if let Some(byte) = bytes.get_mut(place.start) {
                *byte = random.random();
            }
        }
        2..=3 => drop(bytes.splice(at, oddity.iter().copied())),
        4..=5 => drop(bytes.splice(place, oddity.iter().copied())),
        6..=7 => drop(bytes.splice(at, word.iter().chain(b" ").copied())),
        _ => drop(bytes.splice(place, word.iter().copied())),
    }
}

/// `read` says whether the input was accepted. Some must be, or nothing behind the reader was
/// tried.
fn fuzz_by<S: AsRef<[u8]>>(
    rounds: u64,
    seeds: &[S],
    change: fn(&mut Vec<u8>, &[u8], &mut Pcg64),
    read: impl Fn(&[u8]) -> Option<()>,
) {
    let times = std::env::var("RITOR_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut accepted = 0;
    for round in 0..rounds * times {
        let random = &mut Pcg64::seed_from_u64(round);
        let mut bytes = seeds.choose(random).unwrap().as_ref().to_vec();
        for _ in 0..*[1, 1, 2, 5].choose(random).unwrap() {
            change(&mut bytes, seeds.choose(random).unwrap().as_ref(), random);
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| read(&bytes)));
        accepted += outcome
            .unwrap_or_else(|_| panic!("round {round}: {:.3000?}", String::from_utf8_lossy(&bytes)))
            .iter()
            .count();
    }
    assert!(accepted > 0);
}

fn fuzz<S: AsRef<[u8]>>(rounds: u64, seeds: &[S], read: impl Fn(&[u8]) -> Option<()>) {
    fuzz_by(rounds, seeds, mutate, read);
}

fn flip(bytes: &mut Vec<u8>, _: &[u8], random: &mut Pcg64) {
    let at = random.random_range(0..bytes.len());
    let byte =
        *[0, 1, 0x7f, 0xff, bytes[at].wrapping_add(1), bytes[at].wrapping_sub(1), random.random()]
            .choose(random)
            .unwrap();
    bytes.splice(at..=at, [byte]);
}

fn samples(folder: &str) -> Vec<Vec<u8>> {
    files_in(folder).iter().map(|path| fs::read(path).unwrap()).collect()
}

fn report(pack: &Pack, finder: &dyn Finder, document: &Document) {
    let hits = finder.hits(&Scan::new(&pack.program, document));
    with_braces(document, &hits);
    for record in records("", document, hits) {
        for _ in record.into_values() {}
    }
}

/// Compiles the pack with one file replaced, and runs all of it.
fn compile_and_run(folder: &Folder, path: &str, bytes: &[u8]) -> Option<()> {
    let pack =
        Pack::inspect(pack_files(folder, &[(path, &String::from_utf8_lossy(bytes))])).ok()?;
    pack.diagnostics.render(&pack.sources, Severity::Warning, false);
    let pack = pack.sound().ok()?;
    let (program, text) =
        (&pack.program, "— Ну-с, если 5, то «да»!\n\n...\n\nИВАН. Ещё бы, т.к. потом? Да");
    let document = Reader::without_tagger(&pack).read(text.into(), Layout::Auto).ok()?;
    let scan = Scan::new(program, &document);
    let foci = |unit: Option<Unit>| -> Vec<Focus> {
        let spans: Vec<_> = document.units(unit.unwrap_or(Unit::Clause)).collect();
        match unit {
            Some(unit) => spans.iter().map(|span| Focus::Unit(unit, *span)).collect(),
            None => spans
                .windows(2)
                .map(|two| Focus::Pair(Pair { left: two[0].into(), right: two[1].into() }))
                .collect(),
        }
    };
    for group in &program.groups {
        for (_, _, expression) in group.features.iter().flat_map(|feature| &feature.parts) {
            for focus in foci(group.subject.unit()) {
                expression.emit(&Context::new(&scan, &focus), &mut Items::with_names());
                expression.failure(&Context::new(&scan, &focus));
            }
        }
    }
    for pattern in &program.patterns {
        pattern.matcher.find_all(&scan, document.whole());
    }
    for lexicon in 0..program.lexicons.len() {
        for _ in scan.hits(lexicon, document.whole()) {}
    }
    scan.begin_tagging(&BILOU);
    for token in document.whole().indices() {
        scan.set_tag(token, token as usize % 5);
    }
    for correction in &program.corrections {
        correction.apply(&scan, document.whole());
    }
    if let Ok(marker) = Marker::open(&pack, "formulae", Some("baseline")) {
        report(&pack, &marker, &document);
    }
    if let Ok(parser) = Parser::open(&pack, None)
        && Parser::admit(&document).is_ok()
    {
        parser.parse(&document, None);
    }
    Some(())
}

#[test]
fn rules() {
    let folder = tiny::folder();
    let [patterns, features] =
        ["patterns", "features"].map(|name| read_text(&format!("tests/cases/language/{name}.txt")));
    let mut seeds: Vec<String> = blocks("rules").split("\n\n").map(str::to_owned).collect();
    seeds.extend(
        cases(&patterns)
            .iter()
            .map(|(pattern, _)| format!("features f on clause\n  f = turn ends with {pattern}")),
    );
    let more = features
        .lines()
        .filter_map(|line| Some(line.strip_prefix("  ")?.split_once("  =>")?.0.to_owned()));
    let all = rows("| Feature | Means").into_iter().map(|(feature, _)| feature).chain(more);
    seeds.extend(all.flat_map(|feature| {
        ["token", "pair"].map(|subject| format!("features f on {subject}\n  f = {feature}"))
    }));
    fuzz(500, &seeds, |bytes| compile_and_run(&folder, "rules/ru/case.rules", bytes));
}

#[test]
fn lexicons_and_settings() {
    let folder = tiny::folder();
    for path in [
        "lexicons/ru/connectives.lex",
        "rules/ru/pack.yaml",
        "rules/ru/tasks.yaml",
        "rules/common/bilou.rules",
    ] {
        fuzz(80, &[folder.read(path)], |bytes| compile_and_run(&folder, path, bytes));
    }
}

#[test]
fn plays_tei_and_docx() {
    let pack = built_in("ru");
    let (reader, finder) = (Reader::new(pack).unwrap(), Concordance::new(pack, "[]{1,9}").unwrap());
    let read = |bytes: &[u8]| {
        let layout = [Layout::Auto, Layout::Play, Layout::Dialogue, Layout::Prose][bytes.len() % 4];
        report(pack, &finder, &reader.read(text_from_bytes(bytes).ok()?, layout).ok()?);
        Some(())
    };
    fuzz(300, &samples("tests/cases/plays"), read);
    fuzz(200, &[read_text("tests/cases/plays/tei.xml")], read);
    let body =
        "<w:p><w:r><w:t>Да &amp; нет</w:t><w:tab/><w:br/></w:r><w:del><w:t>а</w:t></w:del></w:p>";
    fuzz(100, &[body], |bytes| read(&docx(&String::from_utf8_lossy(bytes))));
    fuzz_by(100, &[docx(body)], flip, read);
}

#[test]
fn gold_trees_and_braces() {
    let pack = with_rules(&tiny::folder(), "");
    let reader = Reader::new(&pack).unwrap();
    let learn = |gold: &Gold| {
        for spec in Spec::all(&pack) {
            drop(instances(&spec, gold));
        }
    };
    let parsed = Parser::open(&pack, None).unwrap().parse(&prose(&pack, tiny::PROSE), None).tree;
    let mut signalled = String::new();
    write_tree(TreeFormat::Rs4, &parsed, "", &mut signalled);
    fuzz(600, &[samples("tests/cases/rs3"), vec![signalled.into(); 5]].concat(), |bytes| {
        let read = read_gold_tree(&text_from_bytes(bytes).ok()?).ok()?;
        // Only the command line lists the formats.
        #[cfg(feature = "cli")]
        for format in <TreeFormat as clap::ValueEnum>::value_variants() {
            write_tree(*format, &read.tree, "", &mut String::new());
        }
        Gold::of_tree(&reader, read.tree, read.repairs).ok().map(|gold| learn(&gold))
    });
    fuzz(300, &samples("tests/cases/tiny/data"), |bytes| {
        let marked = braces::read(&text_from_bytes(bytes).ok()?).ok()?;
        Gold::of_marks(
            &reader,
            marked,
            &MarkLabels { labels: &["formula".into()], signals: Vec::new() },
        )
        .ok()
        .map(|gold| learn(&gold))
    });
}

#[test]
fn tables_and_vectors() {
    let folder = tiny::folder();
    fuzz(
        200,
        &[
            "start,end\n1,\"2 \"\"a\"\"\n\"\n",
            "sep=;\r\nИтог\r\nstart;end\r\n1;2\r\n",
            "start\tend\n1\t2",
        ],
        |bytes| {
            let table =
                table::read_table(&folder.write("table.csv", bytes).path("table.csv")).ok()?;
            table.find_header(&["start", "end"]).map(drop)
        },
    );
    let pack = with_rules(&folder, "");
    fuzz(300, &["2 2\nда 1 0.5\nнет_X 0 -1\n", "2 1\na 1234\nb 5678"], |bytes| {
        let vectors =
            Vectors::read_word2vec(bytes, bytes.len() % 2 == 0, &pack.program.language.spelling)
                .ok()?;
        Vectors::open(vectors.as_bytes().to_vec().into()).ok().map(drop)
    });
}

#[cfg(feature = "cli")]
#[test]
fn models_with_a_valid_checksum() {
    use crate::authoring::train::{Data, chosen, train};

    let folder = tiny::folder();
    let pack = with_rules(&folder, "");
    for spec in chosen(&pack, None, None).unwrap() {
        train(spec, &Data::of(&pack, None), &|_| ()).unwrap();
    }
    let document = prose(&pack, tiny::DIALOGUE);
    for model in ["default", "vote", "token"] {
        let path = format!("models/ru/formulae.{model}.model");
        let good = fs::read(folder.path(&path)).unwrap();
        fuzz_by(200, &[&good[24..]], flip, |body| {
            folder.write(
                &path,
                [&good[..16], &xxhash_rust::xxh3::xxh3_64(body).to_le_bytes(), body].concat(),
            );
            Marker::open(&pack, "formulae", Some(model))
                .ok()
                .map(|marker| report(&pack, &marker, &document))
        });
    }
}
