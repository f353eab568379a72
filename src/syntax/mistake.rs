//! Turns pest's "expected …" into a linguist's words.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::brackets::unbalanced;
use super::diagnostic::Diagnostics;
use super::grammar::{Rule, keywords};
use super::repair::{BrokenPiece, Repair, misspelt};
use super::source::At;
use super::suggest::nearest;

/// What other rule languages write, and what this one does.
const FOREIGN: [(&str, &str); 8] = [
    ("&&", "write `and`"),
    ("&", "write `and` between conditions, or a comma between tags: `[A, b]`"),
    ("||", "write `or` between conditions, or one `|` between patterns"),
    ("==", "write one `=`"),
    ("=>", "write `->`"),
    ("//", "a comment starts with `#`"),
    ("'", "put words in double quotes: \"like this\""),
    (";", "leave the `;` out: a statement ends with its last indented line"),
];

pub(super) fn report(
    error: &Error<Rule>,
    entry: Rule,
    text: &str,
    piece: At,
    diagnostics: &mut Diagnostics,
) {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = text.len() - text[at..].trim_start().len();
    let is_letter = |mark: char| mark.is_alphanumeric() || mark == '_';
    let length = text[at..].find(|mark| !is_letter(mark)).unwrap_or(text.len() - at);
    let found = at..if length > 0 { at + length } else { text.ceil_char_boundary(at + 1) };
    let expected = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let before = text[..at].trim_end();
    let previous = before.trim_end_matches(is_letter).len()..before.len();
    let broken = BrokenPiece { entry, text, found: found.clone(), previous };
    if let Some(Repair { bytes, message, mut hint }) = unbalanced(text) {
        if matches!(&text[bytes.clone()], "[" | "(") {
            // If closing the bracket where the parser stopped mends the piece, show that line.
            let gap = before.len()..before.len();
            let closed = broken.edit(gap.clone(), "]", "").or_else(|| broken.edit(gap, ")", ""));
            if let Some(closed) = closed {
                hint = closed.hint;
            }
        }
        return diagnostics.error(piece.part(bytes), message, hint);
    }
    // Where the piece has a second mistake, no one edit mends it.
    let repair = broken.repair().or_else(|| near_expected_keyword(&broken, expected));
    if let Some(Repair { bytes, message, hint }) = repair {
        return diagnostics.error(piece.part(bytes), message, hint);
    }
    let message = match &text[found.clone()] {
        "" => "this stops too early".to_owned(),
        word => format!("`{word}` cannot stand here"),
    };
    let foreign = FOREIGN
        .iter()
        .find(|(marks, _)| text[at..].starts_with(marks) || text[..found.end].ends_with(marks));
    let hint = match foreign {
        Some((_, hint)) => (*hint).to_owned(),
        None => hint_for(expected, entry, text),
    };
    diagnostics.error(piece.part(found), message, hint);
}

fn near_expected_keyword(broken: &BrokenPiece, expected: &[Rule]) -> Option<Repair> {
    let word = &broken.text[broken.found.clone()];
    if word.len() <= 1 || keywords().contains(&word) {
        return None;
    }
    let keyword = nearest(word, expected.iter().filter_map(|rule| keyword_of(*rule)))?;
    Some(misspelt(broken.found.clone(), word, keyword))
}

fn keyword_of(rule: Rule) -> Option<&'static str> {
    let name = format!("{rule:?}");
    keywords().iter().copied().find(|keyword| name.strip_prefix("k_") == Some(keyword))
}

fn hint_for(expected: &[Rule], entry: Rule, text: &str) -> String {
    let mut wanted: Vec<String> = Vec::new();
    for words in expected.iter().filter_map(|rule| describe(*rule)) {
        if !wanted.contains(&words) {
            wanted.push(words);
        }
    }
    let shape = match (entry, text.split_whitespace().next()) {
        (Rule::feature_line, _) => "NAME = FEATURE, such as `words = each word`",
        (Rule::entry_line, _) => "WORDS  primary CLASS  also SIGNAL  \"An {{example}}.\"",
        (Rule::heading_line, _) => {
            "LEXICON signalling SIGNAL, in the satellite; indent the entries under it"
        }
        (Rule::reading_line, _) => "FORM | FORM -> LEMMA [TAG, TAG]",
        (Rule::variant_line, _) => "optional \"WORD\" at start, or: swap \"WORD\" for \"WORD\"",
        (Rule::pattern_alone, _) => "\"words in quotes\" [TAG, TAG] name",
        (_, Some("rule")) => "rule NAME: clause is LABEL if CONDITION",
        (_, Some("pattern")) => "pattern NAME = \"words in quotes\" [TAG, TAG]",
        (_, Some("features")) => "features NAME on clause",
        (_, Some("correct")) => "correct NAME: A <B> C -> D",
        (_, Some("exclude")) => "exclude NAME from LEXICON if CONDITION",
        (_, Some("import")) => "import FOLDER/FILE",
        (_, Some("only")) => "only in MODEL, MODEL",
        (_, Some("readings")) => "`readings` alone, with an indented line for each form",
        (_, Some("lemmas")) => "`lemmas` alone, with an indented line for each form",
        (Rule::entry_sequel, _) => "if CONDITION, or: counter \"A sentence.\"",
        (_, Some("tags")) => "tags CATEGORY: TAG TAG",
        (_, Some("variants")) => "variants of LEXICON",
        _ => "",
    };
    let mut lines = Vec::new();
    if (1..=6).contains(&wanted.len()) {
        lines.push(format!("expected {}", wanted.join(", or ")));
    }
    if !shape.is_empty() {
        lines.push(format!("the form is: {shape}"));
    }
    lines.join("\n")
}

fn describe(rule: Rule) -> Option<String> {
    let words = match rule {
        Rule::name | Rule::any_name | Rule::reference => "a name",
        Rule::label | Rule::test_atom | Rule::test_any => "a tag or label",
        Rule::string | Rule::entry_example => "text in double quotes",
        Rule::number | Rule::integer | Rule::range => "a number",
        Rule::unit => "a unit (token, word, clause, sentence or turn)",
        Rule::step | Rule::place | Rule::places => "a place, such as `previous clause`",
        Rule::pattern
        | Rule::repeat
        | Rule::sequence
        | Rule::choice
        | Rule::together
        | Rule::in_context => "a pattern: \"words\" or [TAG]",
        Rule::expression
        | Rule::negation
        | Rule::comparison
        | Rule::conjunction
        | Rule::crossed
        | Rule::arithmetic => "a condition, such as `contains \"word\"`",
        Rule::verdict => "`is LABEL` or `is not LABEL`",
        Rule::guard => "`if`",
        Rule::comparator => "a comparison, such as `<= 3`",
        Rule::colon => "`:`",
        Rule::equals => "`=`",
        Rule::arrow => "`->`",
        Rule::comma => "`,`",
        Rule::bar => "`|`",
        Rule::close_square => "`]`",
        Rule::close_angle => "`>`",
        Rule::tag_list => "tags in square brackets",
        _ => return keyword_of(rule).map(|keyword| format!("`{keyword}`")),
    };
    Some(words.to_owned())
}
