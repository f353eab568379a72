//! Examples of corrections: `"B I O" -> "B L O"`. Where words matter, a tag follows its word:
//! `well/B`.

use super::{Malformed, Outcome, Verdict};
use crate::engine::{BILOU, Correction, Scan};
use crate::pack::Pack;
use crate::syntax::Example;
use crate::text::{Document, Speech};

/// The word under a tag that is given alone.
const ANY_WORD: &str = "x";

/// Words, each with its place in [`BILOU`].
type Tagged<'a> = Vec<(&'a str, usize)>;

fn tagged(text: &str) -> Result<Tagged<'_>, Malformed> {
    let read = |item| {
        let (word, tag) = str::rsplit_once(item, '/')
            .filter(|(word, _)| !word.is_empty())
            .unwrap_or((ANY_WORD, item));
        let unknown = || {
            Malformed(
                format!("`{tag}` is not a tag"),
                "write B, I, L, O or U, with spaces between them",
            )
        };
        Ok((word, BILOU.iter().position(|known| *known == tag).ok_or_else(unknown)?))
    };
    text.split_whitespace().map(read).collect()
}

/// The tags before and after. A counter-example is left as it is.
pub(super) fn read(example: &Example) -> Result<[Tagged<'_>; 2], Malformed> {
    let before = tagged(&example.text.text)?;
    let after = match (&example.result, example.is_counter) {
        (Some(result), false) => tagged(result)?,
        (None, true) => before.clone(),
        (None, false) => {
            return Err(Malformed(
                "this example has no result".into(),
                "write \"B I O\" -> \"B L O\"",
            ));
        }
        (Some(_), true) => {
            return Err(Malformed(
                "a counter-example stays as it is".into(),
                "leave out `->`, or write `example`",
            ));
        }
    };
    if before.is_empty() || before.len() != after.len() {
        let message = format!(
            "there are {} tags before the correction, and {} after",
            before.len(),
            after.len()
        );
        return Err(Malformed(message, "give one tag for each token on both sides"));
    }
    Ok([before, after])
}

pub(super) fn run(correction: &Correction, example: &Example, pack: &Pack) -> Outcome {
    let [before, after] = read(example)?;
    let (mut text, mut tokens) = (String::new(), Vec::new());
    for (word, _) in &before {
        tokens.push(text.len()..text.len() + word.len());
        text.extend([word, " "]);
    }
    let document = Document::of_tokens(
        &pack.program.language,
        text.clone(),
        Speech::whole(&text),
        &[tokens],
        true,
    );
    let (scan, whole) = (Scan::new(&pack.program, &document), document.whole());
    scan.begin_tagging(&BILOU);
    for (token, (_, tag)) in whole.indices().zip(&before) {
        scan.set_tag(token, *tag);
    }
    let fired = !correction.apply(&scan, whole).is_empty();
    let given: Vec<usize> = whole.indices().filter_map(|token| scan.tag(token)).collect();
    if given.iter().eq(after.iter().map(|(_, tag)| tag)) {
        return Ok(());
    } else if !fired {
        return Err((Verdict::Missing, "it changes nothing".into()));
    }
    let given: Vec<&str> = given.into_iter().map(|tag| BILOU[tag]).collect();
    Err((
        if before == after { Verdict::Noisy } else { Verdict::Wrong },
        format!("it gives “{}”", given.join(" ")),
    ))
}
