//! Finds the known name that a misspelt one was meant to be.

/// Cyrillic letters that look like Latin ones, as a keyboard left in the wrong layout gives them.
const TWINS: [&str; 2] = ["АВСЕНКМОРТХасеорху", "ABCEHKMOPTXaceopxy"];

/// In lower case, with each letter that looks Latin as the Latin one.
fn as_seen(text: &str) -> String {
    text.chars().map(latin_twin).collect::<String>().to_lowercase()
}

fn latin_twin(letter: char) -> char {
    for (cyrillic, latin) in TWINS[0].chars().zip(TWINS[1].chars()) {
        if letter == cyrillic {
            return latin;
        }
    }
    letter
}

/// The hint that offers `meant` for `typed`.
pub(super) fn offer(typed: &str, meant: &str) -> String {
    if typed.to_lowercase() != meant.to_lowercase() && as_seen(typed) == as_seen(meant) {
        return format!(
            "it has letters of another alphabet, which only look right: retype `{meant}`"
        );
    }
    format!("did you mean `{meant}`?")
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > 200 {
        return None;
    }
    let lower = typed.to_lowercase();
    let seen = as_seen(typed);
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    let distance = |name: &str| {
        if as_seen(name) == seen {
            return 0;
        }
        let name = name.to_lowercase();
        let abridged = lower.len() >= 3
            && name.len() >= 3
            && (name.starts_with(&lower) || lower.starts_with(&name));
        let edits = strsim::damerau_levenshtein(&lower, &name);
        // A name cut short or run on always counts as near, though any closer slip beats it.
        if abridged { edits.min(allowed) } else { edits }
    };
    let (edits, name) =
        known.into_iter().map(|name| (distance(name), name)).min_by_key(|(edits, _)| *edits)?;
    if edits <= allowed { Some(name) } else { None }
}
