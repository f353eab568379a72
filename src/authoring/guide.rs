//! What an editor offers while a rule is typed: the words that may follow, and what each one is.

use serde::Serialize;

use crate::pack::Pack;
use crate::syntax::{At, Position, without_strings};

/// A kind, a word and its help on each line.
const BUILT_IN: &str = include_str!("../../grammar/help.tsv");
const COMPLETIONS: usize = 40;
/// The keywords that may stand between square brackets.
const IN_TESTS: [&str; 4] = ["best", "every", "lemma", "not"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TermKind {
    Pattern,
    Lexicon,
    Tag,
    /// Something that a token is by its letters, such as `capitalised`.
    Trait,
    Keyword,
    Attribute,
    Category,
    /// Of a document, such as `heading`.
    Part,
    Label,
    Group,
    Feature,
    Rule,
    Task,
}

#[derive(Debug, Serialize)]
pub struct Term {
    pub name: String,
    pub kind: TermKind,
    pub help: String,
    /// Where the pack defines it.
    pub definition: Option<Position>,
}

/// Where a word stands, which decides what it can be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    /// Between square brackets.
    Test,
    /// In the round brackets after a lexicon's name, or in a list of signals in its file.
    Filter(usize),
    Statement,
    Recipe,
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The word that `text` ends in. A tag may hold `=`, and a feature's full name a dot.
fn last_word(text: &str, slot: Slot) -> &str {
    let before = text.trim_end_matches(|letter| is_word_letter(letter, slot));
    &text[before.len()..]
}

fn is_word_letter(letter: char, slot: Slot) -> bool {
    match slot {
        Slot::Test => is_name_letter(letter) || letter == '=',
        Slot::Filter(_) => is_name_letter(letter) || letter == '-',
        Slot::Recipe => is_name_letter(letter) || letter == '.',
        Slot::Statement => is_name_letter(letter),
    }
}

/// `None` in a sample, a string or a comment. `before` is the line up to the place.
fn slot(pack: &Pack, path: &str, before: &str) -> Option<Slot> {
    let code = without_strings(before)?;
    if path.ends_with(".yaml") {
        return Some(Slot::Recipe);
    } else if !path.ends_with(".rules") && !path.ends_with(".lex") {
        return None;
    }
    let lists_signals = code.split_whitespace().any(|word| ["also", "signalling"].contains(&word));
    let mut lexicons = pack.program.lexicons.iter();
    if lists_signals
        && let Some(own) = lexicons.find(|own| pack.sources.file(own.at.file).path == path)
    {
        return Some(Slot::Filter(own.number));
    }
    let Some(at) = code.rfind(['[', ']', '(', ')']) else { return Some(Slot::Statement) };
    let lexicon = pack.program.lexicon_number(last_word(&code[..at], Slot::Statement));
    Some(match (&code[at..=at], lexicon) {
        ("[", _) => Slot::Test,
        ("(", Some(lexicon)) => Slot::Filter(lexicon),
        _ => Slot::Statement,
    })
}

/// The word that is being typed at the end of `before`, and the terms that start so, the likeliest first.
pub fn completions<'a>(pack: &Pack, path: &str, before: &'a str) -> (&'a str, Vec<Term>) {
    let Some(slot) = slot(pack, path, before) else { return ("", Vec::new()) };
    let typed = last_word(before, slot);
    let lowered = typed.to_lowercase();
    let mut terms = terms(pack, slot, &|name| name.to_lowercase().starts_with(&lowered));
    // Nothing refers to a rule by name.
    terms.retain(|term| term.kind != TermKind::Rule);
    terms.sort_by_key(|term| (term.name != typed, !term.name.starts_with(typed), term.kind));
    let mut seen = std::collections::BTreeSet::new();
    terms.retain(|term| seen.insert(term.name.clone()));
    terms.truncate(COMPLETIONS);
    (typed, terms)
}

/// What the word between `before` and `after`, two parts of one line, may be.
pub fn meanings(pack: &Pack, path: &str, before: &str, after: &str) -> Vec<Term> {
    let Some(slot) = slot(pack, path, before) else { return Vec::new() };
    let rest = after.split(|letter| !is_word_letter(letter, slot)).next().unwrap_or_default();
    let word = [last_word(before, slot), rest].concat();
    let mut terms = terms(pack, slot, &|name| name == word);
    terms.sort_by_key(|term| term.kind);
    terms
}

fn terms(pack: &Pack, slot: Slot, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Term> {
    let mut terms = Terms { pack, is_wanted, found: Vec::new() };
    match slot {
        Slot::Test => {
            terms.tags();
            terms.built_in(|kind, name| {
                kind == TermKind::Trait || kind == TermKind::Keyword && IN_TESTS.contains(&name)
            });
        }
        Slot::Filter(lexicon) => terms.labels_of_entries(lexicon),
        Slot::Statement => {
            terms.names();
            terms.tags();
            terms.built_in(|kind, _| kind != TermKind::Trait);
        }
        Slot::Recipe => terms.features(),
    }
    terms.found
}

struct Terms<'a> {
    pack: &'a Pack,
    is_wanted: &'a dyn Fn(&str) -> bool,
    found: Vec<Term>,
}

impl Terms<'_> {
    fn add(&mut self, kind: TermKind, name: &str, at: Option<At>, help: impl FnOnce() -> String) {
        let is_known = |term: &Term| term.kind == kind && term.name == name;
        if (self.is_wanted)(name) && !self.found.iter().any(is_known) {
            let definition = at.map(|at| self.pack.sources.position(at));
            self.found.push(Term { name: name.to_owned(), kind, help: help(), definition });
        }
    }

    /// Its help is what its file says of it, or else the line that defines it.
    fn add_defined(&mut self, kind: TermKind, name: &str, at: At) {
        let sources = &self.pack.sources;
        self.add(kind, name, Some(at), || {
            sources.description(at).unwrap_or_else(|| {
                let line = sources.file(at.file).text.lines().nth(sources.position(at).line - 1);
                line.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
            })
        });
    }

    fn built_in(&mut self, fits: impl Fn(TermKind, &str) -> bool) {
        for (kind, name, help) in built_in() {
            if fits(kind, name) {
                self.add(kind, name, None, || help.to_owned());
            }
        }
    }

    /// The `##` lines above a `tags` statement may gloss its tags, as `TAG gloss; TAG gloss`.
    fn tags(&mut self) {
        let pack = self.pack;
        for (category, tags) in &pack.program.tag_lists {
            let glosses = pack.sources.description(category.at).unwrap_or_default();
            for tag in tags {
                self.add(TermKind::Tag, &tag.text, Some(tag.at), || {
                    let mut glosses =
                        glosses.split(';').filter_map(|own| own.trim().split_once(' '));
                    match glosses.find(|(name, _)| *name == tag.text) {
                        Some((_, gloss)) => format!("{gloss} ({})", category.text),
                        None => format!("A tag of `{}`.", category.text),
                    }
                });
            }
        }
    }

    fn labels_of_entries(&mut self, lexicon: usize) {
        let lexicon = &self.pack.program.lexicons[lexicon];
        for entry in &lexicon.entries {
            for label in entry.labels() {
                self.add(TermKind::Label, &label.text, Some(entry.at), || {
                    let having = lexicon.entries.iter();
                    let count =
                        having.filter(|own| own.labels().any(|own| own.key == label.key)).count();
                    format!("{count} of the entries of `{}` have it.", lexicon.name)
                });
            }
        }
    }

    fn features(&mut self) {
        let program = &self.pack.program;
        for group in &program.groups {
            self.add_defined(TermKind::Group, &group.name.text, group.name.at);
        }
        for feature in program.features() {
            self.add_defined(TermKind::Feature, &feature.name.text, feature.name.at);
        }
    }

    /// Whatever a statement can name, but for tags.
    fn names(&mut self) {
        let (pack, program) = (self.pack, &self.pack.program);
        for pattern in &program.patterns {
            self.add_defined(TermKind::Pattern, &pattern.name.text, pattern.name.at);
        }
        for rule in &program.rules {
            self.add_defined(TermKind::Rule, &rule.name.text, rule.name.at);
        }
        for lexicon in &program.lexicons {
            let help = || format!("Its entries number {}.", lexicon.entries.len());
            self.add(TermKind::Lexicon, &lexicon.name, Some(lexicon.at), help);
        }
        for (category, tags) in &program.tag_lists {
            let help = || tags.iter().map(|tag| tag.text.as_str()).collect::<Vec<_>>().join(" ");
            self.add(TermKind::Category, &category.text, Some(category.at), help);
        }
        for (name, task) in pack.tasks.iter().filter(|(_, task)| !task.experiment) {
            let at = task.models.keys().next().map(|model| pack.place_of_model(name, model));
            self.add(TermKind::Task, name, at, || "A task of the pack.".into());
            for label in &task.labels {
                self.add(TermKind::Label, label, at, || format!("A label of the task `{name}`."));
            }
        }
        for lexicon in 0..program.lexicons.len() {
            self.labels_of_entries(lexicon);
        }
    }
}

fn built_in() -> impl Iterator<Item = (TermKind, &'static str, &'static str)> {
    BUILT_IN.lines().filter_map(|line| {
        let mut cells = line.split('\t');
        let kind = match cells.next()? {
            "keyword" => TermKind::Keyword,
            "attribute" => TermKind::Attribute,
            "trait" => TermKind::Trait,
            "part" => TermKind::Part,
            _ => return None,
        };
        Some((kind, cells.next()?, cells.next()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::TextPart;

    fn of_kind(wanted: TermKind) -> Vec<&'static str> {
        built_in().filter(|(kind, ..)| *kind == wanted).map(|(_, name, _)| name).collect()
    }

    #[test]
    fn every_keyword_and_part_has_its_help() {
        assert_eq!(of_kind(TermKind::Keyword), crate::syntax::keywords());
        assert_eq!(of_kind(TermKind::Part), TextPart::NAMED.map(|(name, _)| name));
    }

    #[test]
    fn what_is_offered_fits_its_place() {
        let pack = Pack::built_in("ru").unwrap();
        let offered = |path: &str, before: &str| {
            let terms = completions(&pack, path, before).1;
            terms.into_iter().map(|term| term.name).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(offered("a.rules", "  if contains \"[\" [NOUN, da"), "datv");
        assert_eq!(offered("a.rules", "  if contains [inf"), "INFN Infr");
        assert_eq!(offered("a.rules", "  if contains [NOUN] how_a"), "how_are_you");
        assert_eq!(offered("a.rules", "  if contains connectives(cause, subo"), "subordinator");
        assert_eq!(offered("a.rules", "  if stimu"), "stimulus");
        assert_eq!(offered("a.yaml", "  features: [outline.fr"), "outline.free");
        for before in ["  if contains \"stimu", "  if contains «stimu", "# stimu"] {
            assert_eq!(offered("a.rules", before), "");
        }
        assert_eq!(offered("lexicons/ru/formulae.lex", "  фиг вам  also do"), "doubt");
        assert_eq!(offered("a.txt", "stimu"), "");
    }

    #[test]
    fn a_word_has_its_help_and_its_definition() {
        let pack = Pack::built_in("ru").unwrap();
        let tag = &meanings(&pack, "a.rules", "[NOUN, da", "tv]")[0];
        assert_eq!(tag.help, "dative (case)");
        assert_eq!(tag.definition.as_ref().unwrap().file, "rules/ru/morphology.rules");
        let pattern = &meanings(&pack, "a.rules", "contains ", "leaving and")[0];
        assert!(pattern.help.starts_with("pattern leaving = "), "{pattern:?}");
    }
}
