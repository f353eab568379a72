//! Turns pest's "expected …" into a linguist's words.

use std::ops::Range;

use pest::error::{Error, ErrorVariant, InputLocation};

use super::diagnostic::{Diagnostics, nearest};
use super::grammar::{Rule, keywords};
use super::repair::{Broken, Repair, misspelt};
use super::source::At;
use crate::limits::RULE_NESTING;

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

/// The brackets and quotes of `text` that lie outside strings and comments, and a string that is
/// never closed.
fn brackets(text: &str) -> (Vec<(usize, char)>, Option<usize>) {
    let mut found = Vec::new();
    let mut string: Option<(usize, char)> = None;
    let (mut in_comment, mut previous) = (false, ' ');
    for (at, mark) in text.char_indices() {
        match (mark, string) {
            ('\n', Some((_, '/'))) => string = None,
            ('\n', Some(_)) => break,
            ('\n', None) => in_comment = false,
            _ if in_comment || previous == '\\' => {}
            ('»', Some((_, '«')))
            | ('"', Some((_, '"')))
            | ('/', Some((_, '/')))
            | ('”' | '“' | '"', Some((_, '“' | '„' | '”'))) => string = None,
            (_, Some(_)) => {}
            ('"' | '“' | '„' | '”' | '«', None) => string = Some((at, mark)),
            ('/', None) if !previous.is_alphanumeric() => string = Some((at, mark)),
            ('#', None) => in_comment = true,
            ('(' | ')' | '[' | ']' | '<' | '>', None) => found.push((at, mark)),
            _ => {}
        }
        previous = mark;
    }
    (found, string.filter(|(_, mark)| *mark != '/').map(|(at, _)| at))
}

/// Refuses a piece whose brackets would exhaust the parser's stack. Strings may hide none: only
/// their count matters.
pub(super) fn report_deep_nesting(text: &str, piece: At, diagnostics: &mut Diagnostics) -> bool {
    // These two nest with no bracket.
    if let Some((at, _)) =
        ["band", "corpus"].iter().find_map(|word| text.match_indices(word).nth(RULE_NESTING))
    {
        diagnostics.error(
            within(piece, at..at),
            format!("features may nest {RULE_NESTING} deep"),
            "split it into several features",
        );
        return true;
    }
    let opening = text.bytes().filter(|byte| matches!(byte, b'(' | b'<')).count();
    if opening <= RULE_NESTING {
        return false;
    }
    let mut depth = 0usize;
    let too_deep = brackets(text).0.into_iter().find(|(at, mark)| {
        depth = match mark {
            '<' | '>'
                if text[at + 1..]
                    .trim_start_matches(['=', ' ', '-', '+'])
                    .starts_with(|next: char| next.is_ascii_digit()) =>
            {
                depth
            }
            '(' | '<' => depth + 1,
            ')' | '>' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > RULE_NESTING
    });
    let too_deep = too_deep.map(|(at, _)| at).or((opening > 16 * RULE_NESTING).then_some(0));
    if let Some(at) = too_deep {
        let message =
            format!("there are too many brackets here: they may nest {RULE_NESTING} deep");
        diagnostics.error(
            within(piece, at..at),
            message,
            "give a part of it a name with `pattern`, and use that",
        );
    }
    too_deep.is_some()
}

fn within(piece: At, bytes: Range<usize>) -> At {
    At::new(piece.file, piece.start as usize + bytes.start..piece.start as usize + bytes.end)
}

fn unbalanced(text: &str) -> Option<(Range<usize>, String, String)> {
    let (brackets, open_string) = brackets(text);
    if let Some(at) = open_string {
        if text[..at].ends_with(char::is_alphanumeric) {
            let start = text[..at].trim_end_matches(char::is_alphanumeric).len();
            let hint = format!("add a `\"` where it starts: \"{}\"", &text[start..at]);
            return Some((
                start..text.ceil_char_boundary(at + 1),
                "this quotation is never opened".into(),
                hint,
            ));
        }
        let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
        return Some((
            at..end,
            "this quotation is never closed".into(),
            "add a `\"` at its end; a `\"` inside it is written `\\\"`".into(),
        ));
    }
    let mut open = Vec::new();
    for (at, mark) in brackets {
        match (mark, open.last()) {
            ('(' | '[', _) => open.push((at, mark)),
            (')', Some((_, '('))) | (']', Some((_, '['))) => drop(open.pop()),
            (')' | ']', None) => {
                return Some((
                    at..at + 1,
                    format!("this `{mark}` closes nothing"),
                    "remove it, or add its opening bracket".into(),
                ));
            }
            (')' | ']', Some(_)) => break,
            _ => {}
        }
    }
    let (at, mark) = open.pop()?;
    Some((
        at..at + 1,
        format!("this `{mark}` is never closed"),
        format!("add a `{}`", if mark == '(' { ')' } else { ']' }),
    ))
}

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
    let broken = Broken { entry, text, found: found.clone(), previous };
    if let Some((bytes, message, hint)) = unbalanced(text) {
        let (gap, mark) = (before.len()..before.len(), &text[bytes.clone()]);
        let closed = ["]", ")"]
            .into_iter()
            .filter(|_| matches!(mark, "[" | "("))
            .find_map(|closing| broken.edit(gap.clone(), closing, ""));
        return diagnostics.error(
            within(piece, bytes),
            message,
            closed.map_or(hint, |repair| repair.hint),
        );
    }
    // Where the piece has a second mistake, no one edit mends it.
    let expected_keyword = || {
        let word = Some(&text[found.clone()])
            .filter(|word| word.len() > 1 && !keywords().contains(word))?;
        Some(misspelt(
            found.clone(),
            word,
            nearest(word, expected.iter().filter_map(|rule| keyword_of(*rule)))?,
        ))
    };
    if let Some(Repair { bytes, message, hint }) = broken.repair().or_else(expected_keyword) {
        return diagnostics.error(within(piece, bytes), message, hint);
    }
    let message = match &text[found.clone()] {
        "" => "this stops too early".to_owned(),
        word => format!("`{word}` cannot stand here"),
    };
    let foreign = FOREIGN
        .iter()
        .find(|(marks, _)| text[at..].starts_with(marks) || text[..found.end].ends_with(marks));
    let hint =
        foreign.map_or_else(|| hint_for(expected, entry, text), |(_, hint)| (*hint).to_owned());
    diagnostics.error(within(piece, found), message, hint);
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
    let expected =
        (1..=6).contains(&wanted.len()).then(|| format!("expected {}", wanted.join(", or ")));
    let shape = (!shape.is_empty()).then(|| format!("the form is: {shape}"));
    expected.into_iter().chain(shape).collect::<Vec<_>>().join("\n")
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
