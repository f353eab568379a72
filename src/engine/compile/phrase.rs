//! Phrases and bracketed tests, read with the same tokeniser and spelling as the text.

use super::Compiler;
use crate::engine::program::token_test::{Atom, Group, Literal, TokenTest};
use crate::syntax::{At, AtomKind, Name, Test, TestAtom};
use crate::text::{Document, Span, Tags, Traits, key_of};

const TRAITS: [(&str, Traits); 7] = [
    ("word", Traits::WORD),
    ("punctuation", Traits::WORD),
    ("number", Traits::NUMBER),
    ("capitalised", Traits::CAPITALISED),
    ("clitic", Traits::CLITIC),
    ("abbreviation", Traits::ABBREVIATION),
    ("smiley", Traits::SMILEY),
];

impl Compiler<'_> {
    /// The tokens of a phrase. In a lexicon, even a word with no letter of the language's own is
    /// taken for one of its words.
    pub(super) fn phrase(&mut self, text: &str, at: At, in_lexicon: bool) -> Vec<Literal> {
        if let Some(known) = self.phrases.get(text) {
            return known.clone();
        }
        let language = &self.program.language;
        let phrase = Document::of_phrase(language, text);
        let is_own = in_lexicon || language.spelling.has_own_letter(text);
        let mut literals: Vec<Literal> = Vec::new();
        let mut has_lookalikes = false;
        for (index, token) in (0..).zip(phrase.tokens(phrase.whole())) {
            let typed = phrase.typed(Span::token(index));
            let mut literal = Literal {
                key: token.key,
                kept_apart: token.traits.has(Traits::KEPT_APART),
                clitic: token.traits.has(Traits::CLITIC),
            };
            if matches!(&*typed, "«" | "»") {
                literal.key = key_of(&typed);
            } else if let Some(mended) = language.spelling.without_lookalikes(&typed) {
                has_lookalikes = true;
                if is_own {
                    literal.key = key_of(&language.spelling.spell(&mended).normal);
                    self.diagnostics.warning(
                        at,
                        format!(
                            "`{typed}` has a letter of another alphabet, which only looks right"
                        ),
                        format!("it is read as `{mended}`; retype it so that searches find it"),
                    );
                }
            }
            let before = &text[..token.start as usize];
            if token.is_word() && !literal.clitic && (before == "-" || before.ends_with(" -")) {
                literals.pop();
                literal.clitic = true;
            }
            literals.push(literal);
        }
        if literals.is_empty() {
            self.diagnostics.error(
                at,
                "this phrase is empty, so it matches nothing",
                "put a word or a mark between the quotes",
            );
        } else if !has_lookalikes {
            self.phrases.insert(text.to_owned(), literals.clone());
        }
        literals
    }

    pub(super) fn one_word(&mut self, text: &Name) -> Option<Literal> {
        let literals = self.phrase(&text.text, text.at, false);
        if literals.len() > 1 {
            let hint = "only one fits here; a phrase goes outside the square brackets";
            self.diagnostics.error(
                text.at,
                format!("`{}` is {} tokens", text.text, literals.len()),
                hint,
            );
        }
        literals.first().copied()
    }

    pub(super) fn test(&mut self, test: &Test, at: At) -> TokenTest {
        let groups: Vec<Group> = test.groups.iter().map(|atoms| self.group(atoms)).collect();
        self.report_contradiction(&groups, at);
        let (reading, spelling) = groups
            .into_iter()
            .partition(|group| group.iter().any(|(_, atom)| atom.needs_reading()));
        TokenTest::Groups { spelling, reading, readings: test.readings }
    }

    fn group(&mut self, atoms: &[TestAtom]) -> Group {
        let mut group: Group = Vec::new();
        for atom in atoms.iter().filter_map(|atom| self.atom(atom)) {
            match (group.last_mut(), atom) {
                (Some((false, Atom::Tags(tags))), (false, Atom::Tags(more))) => *tags |= more,
                (_, atom) => group.push(atom),
            }
        }
        group
    }

    fn atom(&mut self, atom: &TestAtom) -> Option<(bool, Atom)> {
        let (language, name) = (&self.program.language, &atom.text);
        let compiled = match (atom.kind, atom.on_lemma) {
            (AtomKind::Text, false) => Atom::Word(self.one_word(name)?),
            (AtomKind::Text, true) => Atom::Lemma(self.lemma(name)?),
            (AtomKind::Regex, false) => Atom::WordRegex(self.regex(name)?),
            (AtomKind::Regex, true) => Atom::LemmaRegex(self.regex(name)?),
            (AtomKind::Tag, _) => {
                match (
                    language.tags.tag(&name.text),
                    TRAITS.iter().find(|(known, _)| *known == name.text),
                ) {
                    (Some(tag), _) => Atom::Tags(tag),
                    (None, Some((known, traits))) => {
                        return Some((
                            atom.negated != (*known == "punctuation"),
                            Atom::Trait(*traits),
                        ));
                    }
                    (None, None) if ["best", "every"].contains(&name.text.as_str()) => {
                        self.diagnostics.error(
                            name.at,
                            format!("`{}` holds for the whole test, and stands first", name.text),
                            format!("move it to just after the bracket: [{} …]", name.text),
                        );
                        return None;
                    }
                    (None, None)
                        if language.spelling.has_own_letter(&name.text)
                            && !name.text.contains(|letter: char| letter.is_ascii_alphabetic()) =>
                    {
                        let hint = format!(
                            "for the word, write \"{0}\" in quotes; for all its forms, lemma \
                             \"{0}\"",
                            name.text
                        );
                        self.diagnostics.error(
                            name.at,
                            format!("there is no tag `{}`", name.text),
                            hint,
                        );
                        return None;
                    }
                    (None, None) => {
                        let known = language.tags.names().iter().map(String::as_str);
                        self.unknown("tag", name, known.chain(TRAITS.map(|(known, _)| known)));
                        return None;
                    }
                }
            }
        };
        Some((atom.negated, compiled))
    }

    fn lemma(&mut self, name: &Name) -> Option<u64> {
        let key = self.one_word(name)?.key;
        if self.thorough {
            let language = &self.program.language;
            let word = Document::of_phrase(language, &name.text);
            let readings = language.readings(word.word(word.token(0)));
            let is_lemma = readings.iter().any(|reading| reading.lemma_key == key)
                || language.morphology.lemmas.is_lemma(&word.word(word.token(0)).normal);
            if !is_lemma && let Some(best) = readings.first() {
                let message = format!("`{}` is not a lemma, so no word has it", name.text);
                self.diagnostics.error(
                    name.at,
                    message,
                    format!("write its dictionary form: lemma \"{}\"", best.lemma),
                );
            }
        }
        Some(key)
    }

    fn report_contradiction(&mut self, groups: &[Group], at: At) {
        let only = |negated| {
            groups.iter().filter_map(move |group| {
                if let [(is_negated, atom)] = group.as_slice() {
                    (*is_negated == negated).then_some(atom)
                } else {
                    None
                }
            })
        };
        let tags = |negated| {
            only(negated)
                .filter_map(|atom| if let Atom::Tags(tags) = atom { Some(*tags) } else { None })
        };
        let banned = tags(true).fold(0, |all, tags| all | tags);
        let tag_set = &self.program.language.tags;
        // A category whose name starts with an underscore is a loose list, and a word may have
        // several of its tags.
        let exclusive =
            tag_set.categories().iter().filter(|category| !category.name.starts_with('_'));
        let mut clash = exclusive.filter_map(|category| {
            let demands: Vec<Tags> =
                tags(false).filter(|tags| tags & !category.tags == 0).collect();
            let left = demands.iter().fold(category.tags & !banned, |left, tags| left & tags);
            (left == 0 && !demands.is_empty()).then_some(&category.name)
        });
        let words = only(false)
            .filter(|atom| matches!(atom, Atom::Word(_)))
            .count()
            .max(only(false).filter(|atom| matches!(atom, Atom::Lemma(_))).count());
        if let Some(category) =
            clash.next().map(String::as_str).or((words > 1).then_some("spelling"))
        {
            let hint = "a comma means “and”; for “or”, write `|`";
            self.diagnostics.error(
                at,
                format!("this can never match: a word has only one {category}"),
                hint,
            );
        }
    }
}
