//! Stage directions in brackets.

use std::ops::Range;

use memchr::memmem;

use super::LayoutSettings;
use super::lines::Line;

/// Every direction bracket of a text, in order.
pub(super) struct Brackets(Vec<Bracket>);

struct Bracket {
    bytes: Range<usize>,
    opens: bool,
}

/// Whether the bracket at this byte is a mouth, as in `:(` or `pity((`. That of a direction has a word right after it.
fn is_sad_smiley(source: &str, at: usize) -> bool {
    let Some(after) = source[at..].strip_prefix('(') else { return false };
    let before = &source[..at];
    let is_glued = before.ends_with(|last: char| last.is_alphanumeric() || ":;=-'(".contains(last));
    let mut mouths = after.chars().take(20).skip_while(|next| *next == '(');
    // A direction may be typed with a space inside each bracket.
    let end = after.char_indices().take(80).find(|(_, next)| "().!?:\n".contains(*next));
    let is_closed = end.is_some_and(|(end, mark)| mark == ')' && after[..end].ends_with(' '));
    (is_glued || after.starts_with('('))
        && !is_closed
        && mouths.next().is_none_or(|next| next.is_whitespace() || ",!?".contains(next))
}

impl Brackets {
    pub fn find(source: &str, settings: &LayoutSettings) -> Self {
        let mut found = Vec::new();
        for &(opening, closing) in &settings.direction_brackets {
            for bracket in [Some(opening), Some(closing).filter(|&closing| closing != opening)].into_iter().flatten() {
                let needle = bracket.to_string();
                let places = memmem::find_iter(source.as_bytes(), &needle).enumerate();
                found.extend(places.map(|(count, at)| Bracket {
                    bytes: at..at + needle.len(),
                    // A mark such as `_` both opens and closes.
                    opens: bracket == opening && (opening != closing || count % 2 == 0),
                }));
            }
        }
        found.retain(|bracket| !is_sad_smiley(source, bracket.bytes.start));
        found.sort_by_key(|bracket| bracket.bytes.start);
        Self(found)
    }

    fn within(&self, bytes: Range<usize>) -> impl Iterator<Item = &Bracket> {
        let first = self.0.partition_point(|bracket| bracket.bytes.start < bytes.start);
        self.0[first..].iter().take_while(move |bracket| bracket.bytes.start < bytes.end)
    }

    /// Whether the line ends a direction that began above it.
    pub fn closes_earlier(&self, line: &Line) -> bool {
        self.within(line.bytes()).next().is_some_and(|bracket| !bracket.opens)
    }

    /// The outermost directions in one turn, in order. A bracket that is not closed within the turn takes only
    /// its own sentence, and a stray closing bracket takes nothing.
    pub fn directions(&self, source: &str, turn: Range<usize>) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        let mut open = Vec::new();
        for bracket in self.within(turn.clone()) {
            if bracket.opens {
                open.push(bracket.bytes.start);
            } else if let Some(start) = open.pop() {
                found.push(start..bracket.bytes.end);
            }
        }
        let mut covered = 0;
        for start in open {
            if start >= covered {
                let rest = &source[start..turn.end];
                let after = rest.trim_start_matches(|mark| !matches!(mark, '.' | '!' | '?' | '…' | '\n' | '\r'));
                covered = turn.end - after.trim_start_matches(['.', '!', '?', '…']).len();
                found.push(start..covered);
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
}
