//! Letters that a writer repeats to draw a word out: `sooo`, `pleeease`.

use super::characters::{is_roman_numeral, lower_case};
use super::morphology::Morphology;
use super::spelling::{Spelling, Spelt};

/// Each run doubles the spellings to try.
const MOST_RUNS: usize = 4;

/// A letter and its repeats.
struct LetterRun {
    /// The first two as typed, since the first may be a capital.
    letters: [char; 2],
    length: usize,
    /// Whether it may stand for a shorter run.
    is_doubtful: bool,
}

/// The plain word that a drawn-out one stands for. Known words tell a drawl from a real double
/// letter.
pub(super) fn without_drawl(
    word: &Spelt,
    spelling: &Spelling,
    morphology: &Morphology,
) -> Option<String> {
    if !spelling.may_be_drawn_out(&word.normal) {
        return None;
    }
    // A dictionary has some cries of one letter, and those are shortened all the same.
    let first = word.normal.chars().next()?;
    let is_long_cry =
        word.normal.chars().all(|letter| letter == first) && word.normal.chars().count() > 2;
    if !is_long_cry && morphology.knows(&word.clean, &word.normal)
        || !word.clean.chars().all(is_part_of_plain_word)
    {
        return None;
    }
    let runs = runs_of(&word.clean, spelling, morphology.has_analyser());
    let doubtful = runs.iter().filter(|run| run.is_doubtful).count();
    if doubtful == 0 || is_roman_numeral(&word.clean) {
        return None;
    }
    let in_capitals = !word.clean.contains(char::is_lowercase);
    if let [only] = runs.as_slice() {
        // In capitals it is rather an acronym.
        if in_capitals || !spelling.is_drawled(only.letters[1]) {
            return None;
        }
        return Some(shortened(&runs, 0));
    }

    let mut choices: Vec<usize> = (0..1 << doubtful.min(MOST_RUNS)).collect();
    choices.sort_by_key(|doubles| doubles.count_ones());
    let spellings: Vec<String> =
        choices.into_iter().map(|doubles| shortened(&runs, doubles)).collect();
    // The pack's few words are common ones, so `good` goes before `god`. A dictionary also has rare
    // ones.
    let listed =
        spellings.iter().rev().find(|plain| morphology.lists(&spelling.fold(&lower_case(plain))));
    if let Some(known) =
        listed.or_else(|| spellings.iter().find(|plain| morphology.analyser_knows(plain)))
    {
        return Some(known.clone());
    }
    let is_surely_drawl =
        |run: &LetterRun| !run.is_doubtful || run.length > 2 && spelling.is_drawled(run.letters[1]);
    if in_capitals || !runs.iter().all(is_surely_drawl) || is_compound(&word.normal, morphology) {
        return None;
    }
    Some(shortened(&runs, 0))
}

/// Whether three letters meet because a listed word ends in two and the next part starts with the
/// third: `Seeelefant`.
fn is_compound(normal: &str, morphology: &Morphology) -> bool {
    let letters: Vec<(usize, char)> = normal.char_indices().collect();
    letters.windows(4).any(|four| {
        let [(_, first), (_, second), (third_start, third), (_, fourth)] = *four else {
            return false;
        };
        first == second
            && second == third
            && third != fourth
            && morphology.lists(&normal[..third_start])
    })
}

/// The known word that one with hyphens stands for: `ye-es`, `go-o-od`, `ab-so-lute-ly`.
pub(super) fn without_hyphens(
    typed: &str,
    word: &Spelt,
    spelling: &Spelling,
    morphology: &Morphology,
) -> Option<String> {
    let pieces: Vec<String> = typed.split('-').map(lower_case).collect();
    let meets_itself = |pair: &[String]| {
        pair[0]
            .chars()
            .next_back()
            .is_some_and(|letter| spelling.is_drawled(letter) && pair[1].starts_with(letter))
    };
    let is_drawn_out = pieces.windows(2).any(meets_itself);
    let is_spelt_out = spelling.has_drawl() && pieces.len() > 2 && pieces[0] != pieces[1];
    if !is_drawn_out && !is_spelt_out
        || word.clean.contains('-') && morphology.knows(&word.clean, &word.normal)
    {
        return None;
    }
    let joined = spelling.spell(&typed.replace('-', ""));
    if !is_drawn_out {
        return morphology.knows(&joined.clean, &joined.normal).then_some(joined.clean);
    }
    // A hyphen is a surer sign than a double letter, so it counts as one more repeat.
    let mut drawn_out = String::new();
    for (index, piece) in typed.split('-').enumerate() {
        if index > 0 && meets_itself(&pieces[index - 1..=index]) {
            drawn_out.extend(piece.chars().take(1));
        }
        drawn_out.push_str(piece);
    }
    let plain = spelling.spell(&without_drawl(&spelling.spell(&drawn_out), spelling, morphology)?);
    morphology.knows(&plain.clean, &plain.normal).then_some(plain.clean)
}

fn is_part_of_plain_word(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '-' | '\'')
}

/// Only a full dictionary can say that a double letter is a drawl, and after a capital it is rather
/// a name's or an acronym's.
fn runs_of(word: &str, spelling: &Spelling, has_dictionary: bool) -> Vec<LetterRun> {
    let doubts_doubles = has_dictionary && word.starts_with(char::is_lowercase);
    let mut runs: Vec<LetterRun> = Vec::new();
    for letter in word.chars() {
        match runs.last_mut() {
            Some(run) if run.letters[0].to_lowercase().eq(letter.to_lowercase()) => {
                run.letters[1] = letter;
                run.length += 1;
                run.is_doubtful = run.length > 2 || doubts_doubles && spelling.is_drawled(letter);
            }
            _ => runs.push(LetterRun { letters: [letter; 2], length: 1, is_doubtful: false }),
        }
    }
    runs
}

/// Each bit of `doubles`, lowest first, says whether a doubtful run keeps two letters or one.
fn shortened(runs: &[LetterRun], mut doubles: usize) -> String {
    let mut word = String::new();
    for run in runs {
        let mut length = run.length;
        if run.is_doubtful {
            length = 1 + (doubles & 1);
            doubles >>= 1;
        }
        word.extend(&run.letters[..length]);
    }
    word
}
