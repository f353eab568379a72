//! Times the library on one thread: `cargo bench --bench library -- [LANGUAGE FILE]`. Prints a JSON
//! object a step.

use std::hint::black_box;
use std::time::Instant;

use ritor::formats::files::decode::read_text;
use ritor::{Connectives, Layout, Marker, Pack, Parser, Reader, Result};

const RUNS: usize = 3;

/// The first run fills the pack's table of word types, and later ones reuse it.
fn timed<T>(step: &str, work: impl Fn() -> T) -> T {
    let run = || {
        let started = Instant::now();
        (black_box(work()), started.elapsed().as_secs_f64())
    };
    let (result, first) = run();
    let best = (1..RUNS).map(|_| run().1).fold(first, f64::min);
    println!("{}", serde_json::json!({"step": step, "first": first, "best": best}));
    result
}

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().map_err(std::io::Error::other)?;
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let language = arguments.first().map_or("ru", String::as_str);
    let text = read_text(arguments.get(1).map_or("examples/scene.txt", String::as_str).as_ref())?;

    let pack = timed("Pack::built_in", || Pack::built_in(language))?;
    let reader = Reader::new(&pack)?;
    let document = timed("Reader::read", || reader.read(text.clone(), Layout::Auto))?;
    let marker = timed("Marker::open", || Marker::open(&pack, "formulae", None))?;
    timed("Marker::find", || marker.find(&document));
    let connectives = Connectives::open(&pack)?;
    timed("Connectives::find", || connectives.find(&document));
    let parser = timed("Parser::open", || Parser::open(&pack, None))?;
    timed("Parser::parse", || parser.parse(&document));
    Ok(())
}
