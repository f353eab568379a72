//! The `lemmas` of a pack: a word's dictionary form, once its part of speech is known.
//!
//! Rules propose lemmas, and the pack's list of lemmas and of their usual endings chooses among
//! them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::tags::Tags;

/// A listed lemma with at least this many letters is also known at the end of a compound.
const HEAD_LETTERS: usize = 4;

/// A rule leaves at least this many letters, unless it gives a listed lemma.
const STEM_LETTERS: usize = 2;

/// No listed word or ending is looked for in more letters than these.
const LONGEST: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("a form and its lemma have their `*` in the same places, and only at their edges")]
pub struct MisplacedStar;

/// What replaces some letters in the words that have these tags.
struct LemmaRule {
    to: String,
    tags: Tags,
    /// Its place in the pack, which settles ties.
    order: usize,
    /// Whether it counts only where it leads to a known lemma or ending.
    is_cautious: bool,
}

/// For a text, each set of tags under which the pack has it.
type TagsByText = FxHashMap<String, Vec<Tags>>;

#[derive(Default)]
pub struct Lemmas {
    listed: TagsByText,
    usual_endings: TagsByText,
    irregular: FxHashMap<String, Vec<LemmaRule>>,
    endings: FxHashMap<String, Vec<LemmaRule>>,
    beginnings: Vec<(String, LemmaRule)>,
    insides: Vec<(String, LemmaRule)>,
    /// Every set of tags that has a listed lemma.
    classes: Vec<Tags>,
    /// The tags that have had their line with a lone `*`, after which changes are cautious.
    cautious: Vec<Tags>,
    lines: usize,
}

/// Where a line's text stands in a word.
#[derive(PartialEq, Eq)]
enum AffixPosition {
    Whole,
    Ending,
    Beginning,
    Inside,
}

fn parse_affix(text: &str) -> Result<(AffixPosition, String), MisplacedStar> {
    let letters = text.trim_matches('*');
    if letters.contains('*') {
        return Err(MisplacedStar);
    }
    let position = match (text.starts_with('*'), text.ends_with('*')) {
        (true, true) if !letters.is_empty() => AffixPosition::Inside,
        (true, _) => AffixPosition::Ending,
        (false, true) => AffixPosition::Beginning,
        (false, false) => AffixPosition::Whole,
    };
    Ok((position, letters.to_owned()))
}

/// A lemma that a rule proposes.
struct LemmaGuess {
    lemma: String,
    /// The letters of the word that the rule names, and those of the lemma that it puts in their
    /// place.
    taken: usize,
    given: usize,
    order: usize,
    is_cautious: bool,
    changed_inside: bool,
}

/// How well the pack bears a guess out. The fields count in this order, and more is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    is_listed: bool,
    /// A cautious change must lead to something known, and one inside a word to a known word.
    is_plausible: bool,
    /// The letters of the word that the rule and the known end of the lemma account for.
    explained: usize,
    unchanged_inside: bool,
    /// A word that looks as much inflected as not is more often inflected.
    is_inflected: bool,
    known_end: usize,
    order: Reverse<usize>,
}

fn fits(wanted: Tags, tags: Tags) -> bool {
    wanted & tags == wanted
}

fn has(table: &TagsByText, text: &str, tags: Tags) -> bool {
    table.get(text).is_some_and(|all| all.iter().any(|wanted| fits(*wanted, tags)))
}

/// Each way to cut a word in two, with the number of letters after the cut, fewest first.
fn cuts(word: &str) -> impl Iterator<Item = (&str, &str, usize)> {
    let starts = word.char_indices().rev().take(LONGEST).map(|(at, _)| at);
    starts.zip(1..).map(|(at, letters)| (&word[..at], &word[at..], letters))
}

impl Lemmas {
    pub fn is_empty(&self) -> bool {
        self.lines == 0
    }

    /// Whether the word is a listed lemma or an irregular form, under any tags.
    pub fn lists(&self, normal: &str) -> bool {
        self.listed.contains_key(normal) || self.irregular.contains_key(normal)
    }

    pub fn is_lemma(&self, normal: &str) -> bool {
        self.listed.contains_key(normal)
    }

    /// Adds one form of a line. Both texts are in normal form, with their stars.
    pub fn add(&mut self, form: &str, lemma: &str, tags: Tags) -> Result<(), MisplacedStar> {
        if form == "*" && lemma == "*" {
            self.cautious.push(tags);
            return Ok(());
        }
        let (position, from) = parse_affix(form)?;
        let (lemma_position, to) = parse_affix(lemma)?;
        // A lone `*` reads as an ending, but may also stand for a beginning that is dropped.
        let drops_beginning = lemma == "*" && position == AffixPosition::Beginning;
        if position != lemma_position && !drops_beginning || from.is_empty() {
            return Err(MisplacedStar);
        }
        self.lines += 1;
        if position == AffixPosition::Whole {
            self.listed.entry(to.clone()).or_default().push(tags);
            if !self.classes.contains(&tags) {
                self.classes.push(tags);
            }
        }
        let is_same = from == to;
        let change =
            LemmaRule { to, tags, order: self.lines, is_cautious: self.cautious.contains(&tags) };
        match position {
            AffixPosition::Whole if is_same => {}
            AffixPosition::Whole => self.irregular.entry(from).or_default().push(change),
            AffixPosition::Ending if is_same => {
                self.usual_endings.entry(from).or_default().push(tags)
            }
            AffixPosition::Ending => self.endings.entry(from).or_default().push(change),
            AffixPosition::Beginning => self.beginnings.push((from, change)),
            AffixPosition::Inside => self.insides.push((from, change)),
        }
        Ok(())
    }

    /// The lemma of a word with these tags. Where the pack lists none, all that it may be,
    /// likeliest first.
    pub fn of(&self, normal: &str, tags: Tags) -> Vec<String> {
        let mut ranked = self.ranked(normal, tags);
        if ranked[0].0.is_listed {
            ranked.truncate(1);
        } else {
            // The tags may be a tagger's mistake, so a search for a known lemma finds the word all
            // the same.
            for class in self.classes.iter().filter(|class| !fits(**class, tags)) {
                let best = self.ranked(normal, *class).swap_remove(0);
                if best.0.is_listed || best.0.known_end >= HEAD_LETTERS {
                    ranked.push(best);
                }
            }
        }
        let mut lemmas: Vec<String> = Vec::new();
        for (_, lemma) in ranked {
            if !lemmas.contains(&lemma) {
                lemmas.push(lemma);
            }
        }
        lemmas
    }

    /// Never empty, since a word may be its own lemma.
    fn ranked(&self, normal: &str, tags: Tags) -> Vec<(Evidence, String)> {
        let mut guesses = Vec::new();
        self.guess_by_ending(normal, 0, tags, &mut guesses);
        for (from, change) in self.beginnings.iter().filter(|(_, change)| fits(change.tags, tags)) {
            if let Some(rest) = normal.strip_prefix(from)
                && rest.chars().count() > STEM_LETTERS
            {
                // Many words begin so by chance, so the beginning counts as one letter.
                self.guess_by_ending(&format!("{}{rest}", change.to), 1, tags, &mut guesses);
            }
        }
        // The range is fixed before the loop adds guesses, so none is changed inside twice.
        for index in 0..guesses.len() {
            for (from, change) in self.insides.iter().filter(|(_, change)| fits(change.tags, tags))
            {
                if let Some((before, after)) = guesses[index].lemma.rsplit_once(from) {
                    let lemma = format!("{before}{}{after}", change.to);
                    guesses.push(LemmaGuess { lemma, changed_inside: true, ..guesses[index] });
                }
            }
        }
        let mut ranked: Vec<_> =
            guesses.into_iter().map(|guess| (self.evidence(&guess, tags), guess.lemma)).collect();
        ranked.sort_by_key(|(evidence, _)| Reverse(*evidence));
        ranked
    }

    fn guess_by_ending(&self, word: &str, bonus: usize, tags: Tags, guesses: &mut Vec<LemmaGuess>) {
        guesses.push(LemmaGuess {
            lemma: word.to_owned(),
            taken: bonus,
            given: 0,
            order: 0,
            is_cautious: false,
            changed_inside: false,
        });
        for (stem, ending, letters) in cuts(word) {
            let irregular = if stem.is_empty() { self.irregular.get(ending) } else { None };
            let changes = irregular.into_iter().chain(self.endings.get(ending)).flatten();
            for change in changes.filter(|change| fits(change.tags, tags)) {
                let lemma = format!("{stem}{}", change.to);
                if stem.chars().count() >= STEM_LETTERS || has(&self.listed, &lemma, tags) {
                    guesses.push(LemmaGuess {
                        lemma,
                        taken: bonus + letters,
                        given: change.to.chars().count(),
                        order: change.order,
                        is_cautious: change.is_cautious,
                        changed_inside: false,
                    });
                }
            }
        }
    }

    fn evidence(&self, guess: &LemmaGuess, tags: Tags) -> Evidence {
        let mut known_end = 0;
        for (before, end, letters) in cuts(&guess.lemma) {
            let may_be_head = before.is_empty()
                || letters >= HEAD_LETTERS && before.chars().count() >= STEM_LETTERS;
            if may_be_head && has(&self.listed, end, tags) || has(&self.usual_endings, end, tags) {
                known_end = letters;
            }
        }
        let needed =
            if guess.changed_inside { HEAD_LETTERS - 1 } else { usize::from(guess.is_cautious) };
        Evidence {
            is_listed: has(&self.listed, &guess.lemma, tags),
            is_plausible: known_end >= needed,
            explained: guess.taken + known_end.saturating_sub(guess.given),
            unchanged_inside: !guess.changed_inside,
            is_inflected: guess.order > 0,
            known_end,
            order: Reverse(guess.order),
        }
    }
}
