//! Page numbers and rows of asterisks in a play.

use super::lines::Line;

/// A page has at least this many lines, so numbers that are closer together are someone counting.
const SHORTEST_PAGE: usize = 8;

/// The lines of the text, and those of the page around it. A number alone may be an answer, so it
/// takes more evidence.
pub(super) fn without_furniture<'a>(
    source: &str,
    lines: &[Line<'a>],
) -> (Vec<Line<'a>>, Vec<Line<'a>>) {
    let mut numbers: Vec<(usize, u32)> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if let Ok(number) = line.text.parse() {
            numbers.push((at, number));
        }
    }
    let mut is_in_sequence = vec![false; lines.len()];
    for pair in numbers.windows(2) {
        let ((at, number), (next_at, next)) = (pair[0], pair[1]);
        if next_at - at >= SHORTEST_PAGE && matches!(next.checked_sub(number), Some(1 | 2)) {
            (is_in_sequence[at], is_in_sequence[next_at]) = (true, true);
        }
    }
    let (mut text, mut furniture) = (Vec::with_capacity(lines.len()), Vec::new());
    for (line, is_in_sequence) in lines.iter().zip(is_in_sequence) {
        let has_no_word =
            line.text.chars().all(|c| c.is_ascii_digit() || " -–—*_=[]<>".contains(c));
        let is_framed = !line.text.ends_with(|last: char| last.is_ascii_digit());
        if has_no_word && (is_framed || is_in_sequence || is_at_page_break(source, line)) {
            furniture.push(line.clone());
        } else {
            text.push(line.clone());
        }
    }
    (text, furniture)
}

fn is_at_page_break(source: &str, line: &Line) -> bool {
    let is_other_space = |space: char| space.is_whitespace() && space != '\x0C';
    source[..line.start].trim_end_matches(is_other_space).ends_with('\x0C')
        || source[line.bytes().end..].trim_start_matches(is_other_space).starts_with('\x0C')
}
