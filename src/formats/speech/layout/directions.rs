//! Stage directions in brackets.

use std::ops::Range;

use memchr::memmem;

use super::LayoutSettings;
use super::lines::Line;
use super::names::words;

/// The most words of a direction that its own words give away.
const LONGEST_ACTION: usize = 4;

/// Every direction bracket of a text, in order.
pub(super) struct Brackets<'a> {
    all: Vec<Bracket>,
    settings: &'a LayoutSettings,
}

struct Bracket {
    bytes: Range<usize>,
    opens: bool,
}

/// Whether the bracket at this byte is a mouth, as in `:(` or `pity((`. That of a direction has a
/// word right after it.
fn is_sad_smiley(source: &str, at: usize) -> bool {
    let Some(after) = source[at..].strip_prefix('(') else { return false };
    let before = &source[..at];
    let is_glued = before.ends_with(|last: char| last.is_alphanumeric() || ":;=-'(".contains(last));
    if !is_glued && !after.starts_with('(') {
        return false;
    }
    let mut mouths = after.chars().take(20).skip_while(|next| *next == '(');
    // A direction may be typed with a space inside each bracket.
    let end = after.char_indices().take(80).find(|(_, next)| "().!?:\n".contains(*next));
    let is_closed = end.is_some_and(|(end, mark)| mark == ')' && after[..end].ends_with(' '));
    !is_closed && mouths.next().is_none_or(|next| next.is_whitespace() || ",!?".contains(next))
}

/// Whether the bracket at this byte is the mouth of a `:)` that stands apart. A direction may end
/// in a colon too.
fn is_glad_smiley(source: &str, at: usize) -> bool {
    let eyes =
        source[..at].strip_suffix('-').unwrap_or(&source[..at]).strip_suffix([':', ';', '=']);
    source[at..].starts_with(')') && eyes.is_some_and(|before| before.ends_with(' '))
}

/// Whether these few words are a direction wherever they stand: `Enter Ann.` or `(laughs)`.
pub(super) fn names_action(text: &str, settings: &LayoutSettings) -> bool {
    let is_action = |word: &str| {
        settings.direction_words.contains(word) || settings.remark_words.contains(word)
    };
    let found: Vec<&str> = words(text).take(LONGEST_ACTION + 1).collect();
    let has_action = match found[..] {
        [first, second] => {
            is_action(first) || is_action(second) && !settings.not_names.contains(first)
        }
        [first, ..] => is_action(first) && found.len() <= LONGEST_ACTION,
        [] => false,
    };
    has_action && !settings.sounds_spoken(text)
}

impl<'a> Brackets<'a> {
    pub fn find(source: &str, settings: &'a LayoutSettings) -> Self {
        let mut found = Vec::new();
        for &(opening, closing) in &settings.direction_brackets {
            let pair = [opening, closing];
            let distinct = if opening == closing { &pair[..1] } else { &pair[..] };
            for &bracket in distinct {
                let needle = bracket.to_string();
                for (count, at) in memmem::find_iter(source.as_bytes(), &needle).enumerate() {
                    // A mark such as `_` both opens and closes.
                    let opens = bracket == opening && (opening != closing || count % 2 == 0);
                    found.push(Bracket { bytes: at..at + needle.len(), opens });
                }
            }
        }
        found.retain(|bracket| {
            !is_sad_smiley(source, bracket.bytes.start)
                && !is_glad_smiley(source, bracket.bytes.start)
        });
        found.sort_by_key(|bracket| bracket.bytes.start);
        Self { all: found, settings }
    }

    fn within(&self, bytes: Range<usize>) -> impl Iterator<Item = &Bracket> {
        let first = self.all.partition_point(|bracket| bracket.bytes.start < bytes.start);
        self.all[first..].iter().take_while(move |bracket| bracket.bytes.start < bytes.end)
    }

    /// Whether the line ends a direction that began above it.
    pub fn closes_earlier(&self, line: &Line) -> bool {
        self.within(line.bytes()).next().is_some_and(|bracket| !bracket.opens)
    }

    /// The outermost directions in one turn, in order. A bracket that is not closed within the turn
    /// takes its own sentence if that is plainly a direction. Any other stray bracket takes
    /// nothing.
    pub fn directions(&self, source: &str, turn: Range<usize>) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        let mut open = Vec::new();
        for bracket in self.within(turn.clone()) {
            if bracket.opens {
                open.push(bracket.bytes.start);
            } else if let Some(start) = open.pop()
                && !is_chance_pair(&source[start..bracket.bytes.start])
            {
                found.push(start..bracket.bytes.end);
            }
        }
        let mut covered = 0;
        for start in open {
            if start >= covered {
                let rest = &source[start..turn.end];
                let after = rest.trim_start_matches(|mark| {
                    !matches!(mark, '.' | '!' | '?' | '…' | '\n' | '\r')
                });
                covered = turn.end - after.trim_start_matches(['.', '!', '?', '…']).len();
                let follows_name = source[turn.start..start].trim_start().is_empty();
                if self.is_unclosed_direction(&source[start..covered], follows_name) {
                    found.push(start..covered);
                }
            }
        }
        found.sort_unstable_by_key(|direction| direction.start);
        found.dedup_by(|inner, outer| {
            let overlaps = inner.start < outer.end;
            if overlaps {
                outer.end = outer.end.max(inner.end);
            }
            overlaps
        });
        found
    }

    fn is_unclosed_direction(&self, sentence: &str, follows_name: bool) -> bool {
        names_action(sentence, self.settings)
            || follows_name
                && sentence.chars().nth(1).is_some_and(char::is_alphabetic)
                && !self.settings.sounds_spoken(sentence)
    }
}

/// Whether the bracket that opens this text is a lone one, which the `)` of a smiley or a list
/// number seems to close.
fn is_chance_pair(text: &str) -> bool {
    text.starts_with("( ")
        && !text.ends_with(' ')
        && text.trim_end_matches(['.', '!', '?', '…']).contains(['.', '!', '?', '…', ':'])
}
