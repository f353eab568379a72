//! Lexicon entries as text, and the `.lex` lines that say them. The grammar is their reader.

use unicode_normalization::UnicodeNormalization;

use crate::text::on_one_line;

/// Between the parts of a paired entry.
pub const GAP: &str = "...";
pub const OPTIONAL_COMMA: &str = "(,)?";
const PATTERN_WIDTH: usize = 38;

/// Whatever is empty is not written.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct WrittenEntry {
    pub pattern: String,
    /// The likeliest first.
    pub signals: Vec<String>,
    pub side: String,
    pub rank: String,
    pub class: String,
    /// Without its `if`.
    pub condition: String,
    pub examples: Vec<WrittenExample>,
    /// A comment at the end of its line.
    pub note: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrittenExample {
    /// An index into [`EXAMPLE_KINDS`].
    pub kind: usize,
    /// It may end in [`RESULT_ARROW`] and what the entry signals there.
    pub text: String,
}

pub const RESULT_ARROW: &str = " -> ";

/// The keywords that open an example.
pub const EXAMPLE_KINDS: [&str; 4] = ["example", "counter", "failing example", "failing counter"];

impl WrittenEntry {
    /// The signals of a table's cell.
    pub fn signals_in(cell: &str) -> impl Iterator<Item = String> {
        cell.split([',', ';']).map(tidy).filter(|signal| !signal.is_empty())
    }

    /// The signals of its heading, and those after `also`.
    fn split_signals(&self) -> (&[String], &[String]) {
        self.signals.split_at(self.signals.len().min(1))
    }

    /// What follows the lexicon's name in its heading.
    pub fn heading(&self) -> String {
        after(" signalling ", &self.split_signals().0.join(", ")) + &after(", in the ", &self.side)
    }

    pub fn lines(&self) -> String {
        let mut line = format!("  {:PATTERN_WIDTH$}", self.pattern);
        line += &(after("  ", &self.rank) + &after(" ", &self.class));
        line += &after("  also ", &self.split_signals().1.join(", "));
        for example in &self.examples {
            let parts = example
                .text
                .rsplit_once(RESULT_ARROW)
                .filter(|(_, result)| !result.contains([' ', '}', '"']));
            let (text, result) = parts.unwrap_or((&example.text, ""));
            line += &format!("  {} {}", EXAMPLE_KINDS[example.kind], quoted(text));
            if !result.is_empty() {
                line += &format!("{RESULT_ARROW}\"{result}\"");
            }
        }
        line += &after("  # ", &tidy(&self.note));
        format!("{}{}\n", line.trim_end(), after("\n    if ", &on_one_line(&self.condition)))
    }
}

/// Text as a string of the rule language.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\\\"").replace('\n', "\\n"))
}

fn after(opening: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{opening}{text}") }
}

/// The entries in their order, with a heading wherever it changes.
pub fn write(lexicon: &str, entries: &[WrittenEntry]) -> String {
    let section = |entries: &[WrittenEntry]| {
        format!(
            "{lexicon}{}\n{}",
            entries[0].heading(),
            entries.iter().map(WrittenEntry::lines).collect::<String>()
        )
    };
    entries
        .chunk_by(|one, other| one.heading() == other.heading())
        .map(section)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Typed text with its letters composed, nothing invisible, and one plain space between words.
pub fn tidy(text: &str) -> String {
    let visible =
        text.nfc().filter(|character| !matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}'));
    let spaced: String =
        visible.map(|character| if character.is_control() { ' ' } else { character }).collect();
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A pattern for a phrase's words. Its commas are optional, and no other mark of it acts as the
/// rule language's.
pub fn pattern_of_phrase(phrase: &str) -> String {
    let is_edge = |character: char| {
        character.is_whitespace() || "\"“„”«»()[]{}|#@…!?:;—*+".contains(character)
    };
    let literal = |word: &str| match word {
        "primary" | "secondary" | "also" => format!("[\"{word}\"]"),
        _ => word.to_owned(),
    };
    let words = |piece: &str| {
        let words = piece.split(is_edge).flat_map(|word| word.split(".."));
        words
            .filter(|word| word.contains(char::is_alphanumeric))
            .map(literal)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let pieces: Vec<String> =
        phrase.split([',', '‚']).map(words).filter(|piece| !piece.is_empty()).collect();
    pieces.join(&format!(" {OPTIONAL_COMMA} "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_cannot_act_as_a_pattern() {
        assert_eq!(pattern_of_phrase("для того(‚) чтобы"), "для того (,)? чтобы");
        assert_eq!(pattern_of_phrase("«ну» | @да-с… # [x]?,"), "ну да-с x");
        assert_eq!(pattern_of_phrase("a primary aim"), "a [\"primary\"] aim");
    }

    #[test]
    fn further_signals_follow_the_entry_and_its_rank() {
        let plain = WrittenEntry {
            pattern: "a".into(),
            signals: vec!["x".into(), "y".into()],
            ..Default::default()
        };
        let ranked =
            WrittenEntry { rank: "primary".into(), condition: "p\nand q".into(), ..plain.clone() };
        let text = write("words", &[plain, ranked]).replace(&" ".repeat(PATTERN_WIDTH - 1), "");
        assert_eq!(text, "words signalling x\n  a  also y\n  a  primary  also y\n    if p and q\n");
    }
}
