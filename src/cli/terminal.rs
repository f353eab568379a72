//! Messages, progress and aligned text.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Once, OnceLock};
use std::time::Duration;

use crate::analysis::familiar::Familiar;
use crate::pack::Pack;
use crate::text::{printable, printable_name};
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Writes a line to standard error. It may quote file names and ids, which must not steer the
/// terminal.
pub fn say(message: &str) {
    say_styled(&printable(message));
}

/// For text whose only control characters are our own colours. If standard error is closed, there
/// is no one to tell.
pub fn say_styled(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Points out, once a run, a text that is plainly not in the pack's language.
pub fn note_other_language(pack: &Pack, name: &str, text: &str) {
    static FAMILIAR: OnceLock<Familiar> = OnceLock::new();
    static NOTED: Once = Once::new();
    static TEXTS: AtomicUsize = AtomicUsize::new(0);
    // Judging every row of a large table would take a fifth of the run, and its first rows show the
    // language.
    if text.len() < 1000 && TEXTS.fetch_add(1, Ordering::Relaxed) >= 1000 {
        return;
    }
    let familiar = FAMILIAR.get_or_init(|| Familiar::of(pack));
    let Some(problem) = familiar.doubt(text) else { return };
    let (name, language) = (printable_name(name), &pack.files.language);
    NOTED.call_once(|| {
        say(&format!("note: {name} {problem} of `{language}`. `--lang` names another language"))
    });
}

/// Standard output for results. A pipe gets them exactly, and a terminal without what would steer
/// it.
pub fn results() -> Box<dyn Write> {
    if io::stdout().is_terminal() {
        Box::new(SanitisingWriter { out: io::stdout(), last: 0 })
    } else {
        Box::new(io::stdout())
    }
}

/// Passes UTF-8 on with a stand-in for each control character. A write may end in the middle of
/// one.
struct SanitisingWriter<W> {
    out: W,
    last: u8,
}

impl<W: Write> Write for SanitisingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut shown = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            match byte {
                b'\r' => {}
                b'\n' | b'\t' => shown.push(byte),
                // These end U+0080 to U+009F, and the first byte is already out: this makes it `¿`.
                0x80..=0x9f if self.last == 0xc2 => shown.push(0xbf),
                _ if byte.is_ascii_control() => shown.extend("\u{fffd}".as_bytes()),
                _ => shown.push(byte),
            }
            self.last = byte;
        }
        self.out.write_all(&shown)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub fn may_colour(is_terminal: bool) -> bool {
    is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Shown on a terminal only.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} files, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    if length > 1 {
        ProgressBar::new(length as u64).with_style(style)
    } else {
        ProgressBar::hidden()
    }
}

/// For work of unknown length. Shown on a terminal only.
pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {prefix} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

/// Users' text with no character that would steer the terminal.
fn harmless(character: char) -> char {
    if character.is_control() { ' ' } else { character }
}

/// Appends `text` in exactly `width` columns. With `keep_end`, it is cut and padded at its start.
pub fn push_fitted(out: &mut String, text: &str, width: usize, keep_end: bool) {
    if keep_end {
        let (bytes, used) = fitting(text.chars().rev(), width);
        out.extend(std::iter::repeat_n(' ', width - used));
        out.extend(text[text.len() - bytes..].chars().map(harmless));
    } else {
        let (bytes, used) = fitting(text.chars(), width);
        out.extend(text[..bytes].chars().map(harmless));
        out.extend(std::iter::repeat_n(' ', width - used));
    }
}

/// The bytes and the columns that the first characters take, as many as fit in `width` columns.
fn fitting(characters: impl Iterator<Item = char>, width: usize) -> (usize, usize) {
    let (mut bytes, mut used) = (0, 0);
    for character in characters {
        let columns = harmless(character).width().unwrap_or(0);
        if used + columns > width {
            break;
        }
        bytes += character.len_utf8();
        used += columns;
    }
    (bytes, used)
}

/// Appends `text`, padded to at least `width` columns.
pub fn push_padded(out: &mut String, text: &str, width: usize) {
    out.extend(text.chars().map(harmless));
    out.extend(std::iter::repeat_n(' ', width.saturating_sub(text.width())));
}

/// Rows in columns. A column of numbers is aligned to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let widths: Vec<usize> = (0..columns)
        .map(|column| cells(column).map(|cell| cell.width()).max().unwrap_or(0))
        .collect();
    let is_number =
        |cell: &String| cell.is_empty() || cell.trim_end_matches('%').parse::<f64>().is_ok();
    let numeric: Vec<bool> =
        (0..columns).map(|column| cells(column).skip(1).all(is_number)).collect();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_no_control_character_wherever_a_write_ends() {
        let mut screen = SanitisingWriter { out: Vec::new(), last: 0 };
        for byte in "а\u{1b}[2J\u{9b}2J«ё»\t\r\n".bytes() {
            screen.write_all(&[byte]).unwrap();
        }
        assert_eq!(String::from_utf8(screen.out).unwrap(), "а\u{fffd}[2J¿2J«ё»\t\n");
    }
}
