//! Times the library's calls: `cargo bench --bench library -- [LANGUAGE FILE]`. Prints a JSON
//! object a step.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use ritor::Analyser;

const RUNS: usize = 3;

/// The first run opens the model and fills the table of word types, and later ones reuse them.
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

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let language = arguments.first().map_or("ru", String::as_str);
    let text =
        std::fs::read_to_string(arguments.get(1).map_or("examples/scene.txt", String::as_str))?;

    let analyser = timed("built_in", || Analyser::built_in(language))?;
    timed("formulae", || analyser.formulae(text.as_str()))?;
    timed("connectives", || analyser.connectives(text.as_str()))?;
    timed("parse", || analyser.parse(text.as_str()))?;
    Ok(())
}
