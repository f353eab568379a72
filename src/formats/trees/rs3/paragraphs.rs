//! Paragraphs for a tree whose file has none, from the plain text that it was annotated on.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::Tree;

/// How many letters on each side identify a place.
const CONTEXT: usize = 24;
/// Hard-wrapped text has next to no line longer than this.
const WRAP_WIDTH: usize = 100;

/// Marks the units that open a paragraph of `text`, and keeps the marks that the tree has.
///
/// Places are matched by the letters and digits around them, so either text may lack a passage or
/// differ in a word.
pub fn paragraphs_from_text(tree: &mut Tree, text: &str) {
    let source = Letters::new(lines_with_openings(text));
    let target = Letters::new(tree.units.iter().map(|unit| (unit.text.as_str(), true)));

    // Where both sides of a unit's start are found together, that place decides. Elsewhere one side
    // is enough.
    let mut verdicts: FxHashMap<_, Option<bool>> =
        target.starts.iter().map(|&at| (target.around(at), None)).collect();
    for at in CONTEXT..source.letters.len() - CONTEXT {
        if let Some(verdict) = verdicts.get_mut(&source.around(at)) {
            *verdict = Some(verdict.unwrap_or(false) || source.starts.binary_search(&at).is_ok());
        }
    }
    let (endings, openings): (FxHashSet<_>, FxHashSet<_>) =
        source.starts.iter().map(|&at| source.around(at)).unzip();
    for (index, (unit, &at)) in tree.units.iter_mut().zip(&target.starts).enumerate() {
        let (before, after) = target.around(at);
        let has_letters =
            target.starts.get(index + 1) != Some(&at) && at + CONTEXT < target.letters.len();
        let opens = verdicts[&(before, after)]
            .unwrap_or_else(|| endings.contains(before) || openings.contains(after));
        unit.opens_paragraph |= index == 0 || (has_letters && opens);
    }
    tree.locate_units_in_plain_text();
}

/// Each line, and whether it opens a paragraph. In hard-wrapped text a paragraph ends with a blank
/// line or, as in Markdown, with two spaces.
fn lines_with_openings(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let long_lines = text.lines().filter(|line| line.chars().count() > WRAP_WIDTH).count();
    let wrapped = long_lines * 10 < text.lines().count();
    let mut due = true;
    text.lines().map(move |line| {
        let ends_paragraph = !wrapped || line.ends_with("  ") || line.trim().is_empty();
        (line, std::mem::replace(&mut due, ends_paragraph))
    })
}

/// A text's letters and digits, padded so that every place has a full context.
struct Letters {
    letters: Vec<char>,
    starts: Vec<usize>,
}

impl Letters {
    fn new<'a>(pieces: impl Iterator<Item = (&'a str, bool)>) -> Self {
        let (mut letters, mut starts) = (vec![' '; CONTEXT], Vec::new());
        for (piece, is_start) in pieces {
            if is_start {
                starts.push(letters.len());
            }
            letters.extend(piece.chars().filter(|each| each.is_alphanumeric()));
        }
        letters.extend([' '; CONTEXT]);
        Self { letters, starts }
    }

    fn around(&self, at: usize) -> (&[char], &[char]) {
        self.letters[at - CONTEXT..at + CONTEXT].split_at(CONTEXT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNITS: [&str; 4] = [
        "В этой главе рассказывается о реках.",
        "Они текут с далёких северных гор к морю.",
        "В этой главе рассказывается о реках и озёрах.",
        "Озёра лежат ниже, среди болот и редких лесов.",
    ];

    fn openings(text: &str) -> Vec<bool> {
        let mut tree = Tree::sketch(&UNITS, &[]);
        paragraphs_from_text(&mut tree, text);
        tree.units.iter().map(|unit| unit.opens_paragraph).collect()
    }

    #[test]
    fn wrapped_lines_and_repeated_words_open_no_paragraph() {
        let [a, b, c, d] = UNITS;
        assert_eq!(openings(&format!("{a}\n{b}\n{c}  \n{d}")), [true, false, false, true]);
        assert_eq!(openings(&format!("{a}\r\n\r\n{b}\r\n{c}\r\n{d}")), [true, true, false, false]);
    }

    #[test]
    fn long_lines_are_paragraphs_whatever_else_differs() {
        let [a, b, c, d] = UNITS;
        let text = format!("Заголовок\n{a} {b} {c}\nРис. 1\n{}", d.replace("редких", "частых"));
        assert_eq!(openings(&text), [true, false, false, true]);
        assert_eq!(openings(""), [true, false, false, false]);
    }
}
