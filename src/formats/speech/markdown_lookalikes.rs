//! Prose that Markdown's rules would take for markup, and so lose.

/// It stands in for a mark that must not count. It means nothing to Markdown.
const PLAIN_MARK: &str = ",";

/// HTML elements that hide their text, or that take all the rest of the file if they are never
/// closed.
const HIDING_TAGS: [&str; 13] = [
    "script", "style", "pre", "textarea", "title", "template", "noscript", "iframe", "svg", "math",
    "nav", "select", "button",
];

/// A copy for the parser, in which such marks are masked. Every byte keeps its place, so words are
/// read from the source.
pub(super) fn masked(source: &str) -> String {
    let mut copy = source.to_owned();
    mask_line_openings(source, &mut copy);
    let lower = source.to_ascii_lowercase();
    for name in HIDING_TAGS {
        mask_unclosed(&lower, &format!("<{name}"), &format!("</{name}"), &mut copy);
    }
    for (opening, closing) in [("<!--", "-->"), ("<?", "?>"), ("<![cdata[", "]]>")] {
        mask_unclosed(&lower, opening, closing, &mut copy);
    }
    copy
}

/// Masks each `opening` that no `closing` follows.
fn mask_unclosed(text: &str, opening: &str, closing: &str, copy: &mut String) {
    let start = text.rfind(closing).unwrap_or(0);
    for (offset, _) in text[start..].match_indices(opening) {
        copy.replace_range(start + offset..start + offset + 1, PLAIN_MARK);
    }
}

/// Masks fences that hold no code, definitions of no address, and numbers of no list.
fn mask_line_openings(source: &str, copy: &mut String) {
    // Each line without the marks of quotations and lists, and the byte at which that starts.
    let (mut lines, mut end) = (Vec::new(), 0);
    for line in source.split_inclusive(['\n', '\r']) {
        end += line.len();
        let text = line.trim_start_matches([' ', '\t', '>', '-', '*']);
        lines.push((end - text.len(), text.trim_end()));
    }
    let (mut next, mut highest_item) = (0, 0);
    // Once a fence is found unclosed, the rest of the text is not searched again for that mark.
    let mut unclosed_marks = Vec::new();
    while let Some(&(start, line)) = lines.get(next) {
        next += 1;
        if let Some((mark, length)) = fence(line) {
            if may_open_code(mark, line[length..].trim()) && !unclosed_marks.contains(&mark) {
                let closes =
                    |line: &str| line.len() >= length && line.chars().all(|each| each == mark);
                if let Some(offset) = lines[next..].iter().position(|(_, line)| closes(line)) {
                    next += offset + 1;
                    continue;
                }
                unclosed_marks.push(mark);
            }
            copy.replace_range(start..start + length, &" ".repeat(length));
        } else if defines_no_address(line) {
            copy.replace_range(start..start + 1, PLAIN_MARK);
        } else if let Some((number, digits)) = item_number(line) {
            // A list counts up from 1. Any other number, such as a year, is a word.
            if number <= highest_item + 1 {
                highest_item = highest_item.max(number);
            } else {
                copy.replace_range(start + digits..start + digits + 1, PLAIN_MARK);
            }
        }
    }
}

/// The mark of the fence that the line opens with, and how many times it stands.
fn fence(line: &str) -> Option<(char, usize)> {
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let rest = line.trim_start_matches(mark);
    let length = line.len() - rest.len();
    // With more backticks after it, it is code within a line.
    if length < 3 || mark == '`' && rest.contains('`') { None } else { Some((mark, length)) }
}

/// Tildes also part the scenes of a story, so they open code only with the name of its language.
fn may_open_code(mark: char, language: &str) -> bool {
    mark == '`' || !language.is_empty() && language.is_ascii() && !language.contains([' ', '~'])
}

/// Whether the line has the form `[label]: address`, with an ordinary word for the address.
fn defines_no_address(line: &str) -> bool {
    let Some((label, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once("]:")) else {
        return false;
    };
    if label.starts_with('^') || label.contains(']') {
        return false;
    }
    let word = rest.split_whitespace().next().unwrap_or_default().trim_end_matches('.');
    let is_address =
        word.starts_with(|first: char| first.is_ascii()) && word.contains(['/', '#', '.', '@']);
    !is_address
}

/// The number with which the line would open an item of a list, and how many digits it has.
fn item_number(line: &str) -> Option<(u64, usize)> {
    let rest = line.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let digits = line.len() - rest.len();
    let after = rest.strip_prefix(['.', ')'])?;
    if !after.is_empty() && !after.starts_with([' ', '\t']) {
        return None;
    }
    Some((line[..digits].parse().ok()?, digits))
}
