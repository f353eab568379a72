//! Messages, progress and aligned text.

use std::io::{self, Write};
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use ritor::Pack;
use ritor::text::Document;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Writes a line to standard error. If that is closed, there is no one to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Points out, once a run, a text that opens with many letters and none of the pack's alphabet.
pub fn note_other_alphabet(pack: &Pack, name: &str, document: &Document) {
    static NOTED: Once = Once::new();
    let (alphabet, text) = (&pack.settings.spelling.alphabet, &document.speech.text);
    let letters = || text.chars().take(5_000).filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase);
    if !alphabet.is_empty() && !letters().any(|letter| alphabet.contains(letter)) && letters().nth(20).is_some() {
        let language = &pack.files.language;
        NOTED.call_once(|| {
            say(&format!("note: {name} is not in the alphabet of `{language}`. `--lang` names another language"))
        });
    }
}

pub fn may_colour(is_terminal: bool) -> bool {
    is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Shown on a terminal only.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} files, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    if length > 1 { ProgressBar::new(length as u64).with_style(style) } else { ProgressBar::hidden() }
}

/// For work of unknown length. Shown on a terminal only.
pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {prefix} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

/// Users' text with no character that would steer the terminal.
fn harmless(character: char) -> char {
    if character.is_control() { ' ' } else { character }
}

/// Appends `text` in exactly `width` columns. With `keep_end`, it is cut and padded at its start.
pub fn push_fitted(out: &mut String, text: &str, width: usize, keep_end: bool) {
    let mut used = 0;
    let mut fits = |character: &char| {
        let own = harmless(*character).width().unwrap_or(0);
        (used + own <= width).then(|| used += own).is_some()
    };
    let kept = if keep_end {
        &text[text
            .char_indices()
            .rev()
            .take_while(|(_, character)| fits(character))
            .last()
            .map_or(text.len(), |(at, _)| at)..]
    } else {
        &text[..text.char_indices().find(|(_, character)| !fits(character)).map_or(text.len(), |(at, _)| at)]
    };
    let padding = || std::iter::repeat_n(' ', width - used);
    out.extend(padding().filter(|_| keep_end).chain(kept.chars().map(harmless)).chain(padding().filter(|_| !keep_end)));
}

/// Appends `text`, padded to at least `width` columns.
pub fn push_padded(out: &mut String, text: &str, width: usize) {
    out.extend(text.chars().map(harmless).chain(std::iter::repeat_n(' ', width.saturating_sub(text.width()))));
}

/// Rows in columns. A column of numbers is aligned to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let widths: Vec<usize> =
        (0..columns).map(|column| cells(column).map(|cell| cell.width()).max().unwrap_or(0)).collect();
    let is_number = |cell: &String| cell.is_empty() || cell.trim_end_matches('%').parse::<f64>().is_ok();
    let numeric: Vec<bool> = (0..columns).map(|column| cells(column).skip(1).all(is_number)).collect();
    let mut out = String::new();
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            push_fitted(&mut out, cell, widths[column], numeric[column]);
            out.push_str("  ");
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out
}
