//! What holds for every reader, however its input is cut or mangled.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::formats::xml;

static SETTINGS: LazyLock<LayoutSettings> = LazyLock::new(settings);

fn samples() -> Vec<String> {
    let cases = ["dialogue.srt", "dialogue.csv", "turns.jsonl", "chat-lower.txt"];
    let mut samples: Vec<String> =
        cases.map(|name| String::from_utf8(case(&format!("dialogue/{name}"))).unwrap()).into();
    samples.extend(
        [
            timed::VTT,
            timed::ASS,
            tables::QUOTED,
            books::FB2,
            books::PAGE,
            books::MARKDOWN,
            tei::PLAY,
        ]
        .map(String::from),
    );
    samples.push(timed::two_speakers());
    samples.push("[01.02.24, 10:00] Аня: да\u{200E}\nи вот\nБоря, [10:01]\nнет".into());
    samples.push("<p><b>ВЕРА</b> (тихо). Да &amp; нет<p>ЕГОР. Ещё\nбы!<p>ВЕРА. Да.".into());
    samples
        .push("{\"text\": \"\\u0414\\u0430\\n\\\"\\ud83d\\ude00\"}\r\n{\"text\": \"Нет\"}".into());
    samples
}

/// A sample with some stretches replaced by pieces of syntax, and perhaps cut short.
fn mangled() -> impl Strategy<Value = String> {
    let pieces = "|я| |\n|\n\n|\r|\t|,|;|:|\"|\"\"|\\|\\u|\\N|<|>|</p>|<p>|<br>|<pre>|<v \
        А>|&|&amp;|&#|{|}|[|]|(|)|- |—|#|*|`|-->|1|\u{FEFF}|\u{A0}";
    let edit = (any::<Index>(), 0..4usize, select(pieces.split('|').collect::<Vec<_>>()));
    (select(samples()), prop::collection::vec(edit, 0..5), any::<Option<Index>>()).prop_map(
        |(mut text, edits, cut)| {
            for (at, length, piece) in edits {
                let start = text.floor_char_boundary(at.index(text.len() + 1));
                text.replace_range(start..text.ceil_char_boundary(start + length), piece);
            }
            if let Some(cut) = cut {
                text.truncate(text.floor_char_boundary(cut.index(text.len() + 1)));
            }
            text
        },
    )
}

/// Whether `typed` is `spoken`, or a reference or an escape for it.
fn stands_for(typed: &str, spoken: &str) -> bool {
    typed == spoken
        || typed == "\"\"" && spoken == "\""
        || xml::leading_reference(typed).is_some_and(|(text, _)| text.contains(spoken))
        || typed.starts_with('\\') && json_lines::unescape(typed).0.to_string() == spoken
        || typed.starts_with("&#") && spoken == "\u{FFFD}"
}

proptest! {
    #![proptest_config(Config {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_spoken_character_maps_to_where_it_was_typed(text in mangled(), is_prose: bool) {
        let layout = if is_prose { Layout::Prose } else { Layout::Auto };
        let Ok((source, speech)) = try_read(text.as_bytes(), &SETTINGS, layout) else {
            return Ok(());
        };
        for (at, spoken) in speech.text.match_indices(|mark: char| !mark.is_whitespace()) {
            let typed = speech.source_range(at..at + spoken.len());
            let written = &source[typed.clone()];
            prop_assert!(stands_for(written, spoken), "{spoken:?} is {written:?}");
            prop_assert!(speech.speech_range(typed).contains(&at));
        }
        prop_assert!(speech.turns.windows(2).all(|pair| pair[0].bytes.end <= pair[1].bytes.start));
        for omission in &speech.left_out {
            prop_assert!(source.get(omission.source.clone()).is_some());
        }
        for row in documents_of_rows(&source, &SETTINGS).into_iter().flatten().flatten() {
            prop_assert!(row.source.text.len() <= source.len());
        }
    }
}

#[test]
fn a_packed_file_that_is_cut_short_is_an_error() {
    for bytes in [books::epub(&[]), case("dialogue/dialogue.xlsx"), case("formats/docx-alt.docx")] {
        for length in (4..bytes.len() - 22).step_by(37) {
            assert!(refusal(&bytes[..length]).contains("damaged"));
        }
    }
}
