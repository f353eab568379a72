//! Brackets and quotes that do not pair up or that nest too deep, found without the parser.

use super::diagnostic::Diagnostics;
use super::repair::Repair;
use super::source::At;
use crate::limits::RULE_NESTING;

/// The brackets and quotes of `text` that lie outside strings and comments, and a string that is
/// never closed.
fn brackets(text: &str) -> (Vec<(usize, char)>, Option<usize>) {
    let mut found = Vec::new();
    let mut string: Option<(usize, char)> = None;
    let mut in_comment = false;
    let mut previous = ' ';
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
            piece.part(at..at),
            format!("features may nest {RULE_NESTING} deep"),
            "split it into several features",
        );
        return true;
    }
    let opening = text.bytes().filter(|byte| matches!(byte, b'(' | b'<')).count();
    if opening <= RULE_NESTING {
        return false;
    }
    let at = match first_too_deep(text) {
        Some(at) => at,
        // Strings are only guessed at here, so very many brackets are refused wherever they stand.
        None if opening > 16 * RULE_NESTING => 0,
        None => return false,
    };
    diagnostics.error(
        piece.part(at..at),
        format!("there are too many brackets here: they may nest {RULE_NESTING} deep"),
        "give a part of it a name with `pattern`, and use that",
    );
    true
}

fn first_too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, mark) in brackets(text).0 {
        let before_number = || {
            text[at + 1..]
                .trim_start_matches(['=', ' ', '-', '+'])
                .starts_with(|next: char| next.is_ascii_digit())
        };
        match mark {
            // A comparison, as in `<= 3`, and no bracket.
            '<' | '>' if before_number() => {}
            '(' | '<' => depth += 1,
            ')' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > RULE_NESTING {
            return Some(at);
        }
    }
    None
}

/// The first quote or bracket that lacks its partner.
pub(super) fn unbalanced(text: &str) -> Option<Repair> {
    let (brackets, open_string) = brackets(text);
    if let Some(at) = open_string {
        return Some(lone_quote(text, at));
    }
    let mut open = Vec::new();
    for (at, mark) in brackets {
        match (mark, open.last()) {
            ('(' | '[', _) => open.push((at, mark)),
            (')', Some((_, '('))) | (']', Some((_, '['))) => {
                open.pop();
            }
            (')' | ']', None) => {
                return Some(Repair {
                    bytes: at..at + 1,
                    message: format!("this `{mark}` closes nothing"),
                    hint: "remove it, or add its opening bracket".into(),
                });
            }
            (')' | ']', Some(_)) => break,
            _ => {}
        }
    }
    let (at, mark) = open.pop()?;
    Some(Repair {
        bytes: at..at + 1,
        message: format!("this `{mark}` is never closed"),
        hint: format!("add a `{}`", if mark == '(' { ')' } else { ']' }),
    })
}

fn lone_quote(text: &str, at: usize) -> Repair {
    // Straight after a word, it was rather meant to close.
    if text[..at].ends_with(char::is_alphanumeric) {
        let start = text[..at].trim_end_matches(char::is_alphanumeric).len();
        return Repair {
            bytes: start..text.ceil_char_boundary(at + 1),
            message: "this quotation is never opened".into(),
            hint: format!("add a `\"` where it starts: \"{}\"", &text[start..at]),
        };
    }
    let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
    Repair {
        bytes: at..end,
        message: "this quotation is never closed".into(),
        hint: "add a `\"` at its end; a `\"` inside it is written `\\\"`".into(),
    }
}
