//! Text with `{{marks}}`, or `{{marks|label}}`.

use std::ops::Range;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mark {
    /// In the text without its braces.
    pub bytes: Range<usize>,
    pub label: Option<String>,
    pub line: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Marked {
    pub text: String,
    pub marks: Vec<Mark>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BraceError {
    #[error("line {0}: this `{{{{` is never closed with `}}}}`")]
    Unclosed(usize),
    #[error("line {0}: this `}}}}` closes no `{{{{`")]
    Unopened(usize),
}

pub fn read(source: &str) -> Result<Marked, BraceError> {
    let mut marked = Marked::default();
    let (mut rest, mut line) = (source, 1);
    let lines_in = |text: &str| text.bytes().filter(|byte| *byte == b'\n').count();
    loop {
        let (before, opened) = match rest.split_once("{{") {
            Some((before, after)) => (before, Some(after)),
            None => (rest, None),
        };
        if let Some(stray) = before.find("}}") {
            return Err(BraceError::Unopened(line + lines_in(&before[..stray])));
        }
        marked.text.push_str(before);
        line += lines_in(before);
        let Some(opened) = opened else { return Ok(marked) };
        let (inside, after) = opened.split_once("}}").ok_or(BraceError::Unclosed(line))?;
        if inside.contains("{{") {
            return Err(BraceError::Unclosed(line));
        }
        let (text, label) = match inside.rsplit_once('|') {
            Some((text, label)) => (text, Some(label.trim().to_owned())),
            None => (inside, None),
        };
        marked.marks.push(Mark {
            bytes: marked.text.len()..marked.text.len() + text.len(),
            label,
            line,
        });
        marked.text.push_str(text);
        line += lines_in(inside);
        rest = after;
    }
}

/// `source` with braces around each of `marks`. One that overlaps an earlier one is left unmarked.
pub fn write<'a>(
    source: &str,
    marks: impl IntoIterator<Item = (Range<usize>, Option<&'a str>)>,
) -> String {
    let mut marks: Vec<_> = marks.into_iter().collect();
    marks.sort_by_key(|(bytes, _)| bytes.start);
    let mut out = String::with_capacity(source.len() + 4 * marks.len());
    let mut done = 0;
    for (bytes, label) in marks {
        if bytes.start >= done {
            push_unmarked(&mut out, &source[done..bytes.start]);
            if out.ends_with('{') {
                out.push(' ');
            }
            out.extend(["{{", &source[bytes.clone()]]);
            if let Some(label) = label {
                out.extend(["|", label]);
            }
            out.push_str("}}");
            done = bytes.end;
        }
    }
    push_unmarked(&mut out, &source[done..]);
    out
}

/// Parts the text's own doubled braces with a space, or JSON and a page's styles could not be read
/// back as gold.
fn push_unmarked(out: &mut String, text: &str) {
    let mut done = 0;
    for at in memchr::memchr2_iter(b'{', b'}', text.as_bytes()) {
        if text.as_bytes().get(at + 1) == text.as_bytes().get(at) {
            out.extend([&text[done..=at], " "]);
            done = at + 1;
        }
    }
    out.push_str(&text[done..]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_survive_a_read_and_a_write() {
        let source = "a {{b c}}\nd {{e|x}}!";
        let marked = read(source).unwrap();
        assert_eq!(marked.text, "a b c\nd e!");
        assert_eq!(marked.marks[1], Mark { bytes: 8..9, label: Some("x".into()), line: 2 });
        assert_eq!(
            write(
                &marked.text,
                marked.marks.iter().map(|mark| (mark.bytes.clone(), mark.label.as_deref()))
            ),
            source
        );
    }

    #[test]
    fn the_texts_own_braces_are_not_taken_for_marks() {
        let written = write("{a {b}}} c", [(1..2, None)]);
        assert_eq!(written, "{ {{a}} {b} } } c");
        assert_eq!(read(&written).unwrap().marks.len(), 1);
    }

    #[test]
    fn an_unbalanced_brace_is_found_by_its_line() {
        assert_eq!(read("a\n{{b\n{{c}}"), Err(BraceError::Unclosed(2)));
        assert_eq!(read("{{a}}\n\nb}}"), Err(BraceError::Unopened(3)));
    }
}
