//! Colours for rule and lexicon files, read off the tree that the grammar gives each piece.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::diagnostic::Diagnostics;
use super::grammar::{Node, Rule, keywords, parse};
use super::lexicon::continues_entry;
use super::lines::{Line, extent, lines, runs};
use super::source::{At, Sources};
use super::statement::{LISTS, continues_statement, list_items};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Keyword,
    /// A name where it is defined.
    Definition,
    /// A name where it is used.
    Name,
    /// A tag, a label or a relation.
    Label,
    /// Words to match, quoted or bare, or a regular expression.
    Phrase,
    Example,
    Number,
    Mark,
    Comment,
}

/// A rule file's classes, by bytes and in order. Lines must end in a line feed alone.
pub fn highlight_rules(text: &str) -> Vec<(Range<usize>, Class)> {
    highlight(text, |lines, pieces| {
        for run in runs(lines, continues_statement) {
            if LISTS.contains(&run[0].first_word()) {
                let (rule, items) = list_items(run);
                pieces.push((Rule::list_heading, run[0].at));
                pieces.extend(items.map(|item| (rule, item)));
            } else {
                pieces.push((Rule::statement, extent(run)));
            }
        }
    })
}

/// The same for a lexicon file.
pub fn highlight_lexicon(text: &str) -> Vec<(Range<usize>, Class)> {
    highlight(text, |lines, pieces| {
        let continues = |first: &Line, line: &Line| {
            first.indent > 0 && line.indent > 0 && continues_entry(first, line)
        };
        for run in runs(lines, continues) {
            let rule = if run[0].indent == 0 { Rule::heading_line } else { Rule::entry_line };
            pieces.push((rule, run[0].at));
            if run.len() > 1 {
                pieces.push((Rule::entry_sequel, extent(&run[1..])));
            }
        }
    })
}

/// The start of a line without its strings, or `None` if it ends inside a string or a comment.
pub fn without_strings(start_of_line: &str) -> Option<String> {
    let (mut code, mut closers) = (String::new(), "");
    for letter in start_of_line.replace("\\\"", "").chars() {
        match letter {
            _ if closers.contains(letter) => closers = "",
            _ if !closers.is_empty() => {}
            '#' => return None,
            '"' => closers = "\"",
            '“' | '„' | '”' => closers = "”“\"",
            '«' => closers = "»",
            _ => code.push(letter),
        }
    }
    closers.is_empty().then_some(code)
}

fn highlight(
    text: &str,
    cut: impl FnOnce(&[Line], &mut Vec<(Rule, At)>),
) -> Vec<(Range<usize>, Class)> {
    let mut sources = Sources::default();
    let mut pieces = Vec::new();
    let mut mistakes = Diagnostics::default();
    let file = sources.add("", text);
    let mut highlighter = Highlighter { text: &sources.file(file).text, ..Highlighter::default() };
    cut(&lines(file, highlighter.text), &mut pieces);
    for (rule, at) in pieces {
        // A piece with a mistake is read again as loose words, so that it keeps some colour.
        let nodes = parse(rule, at, &sources, &mut mistakes)
            .or_else(|| parse(Rule::loose_words, at, &sources, &mut mistakes));
        for node in nodes.unwrap_or_default() {
            highlighter.classify(&node, Rule::loose_words, false);
        }
    }
    highlighter.mark_comments_up_to(highlighter.text.len());
    highlighter.classes
}

#[derive(Default)]
struct Highlighter<'a> {
    text: &'a str,
    done: usize,
    classes: Vec<(Range<usize>, Class)>,
    is_keyword: FxHashMap<Rule, bool>,
}

impl Highlighter<'_> {
    /// Between the grammar's leaves, a `#` can only open a comment.
    fn mark_comments_up_to(&mut self, end: usize) {
        while let Some(start) = self.text[self.done..end].find('#').map(|at| self.done + at) {
            self.done = self.text[start..end].find('\n').map_or(end, |at| start + at);
            self.classes.push((start..self.done, Class::Comment));
        }
        self.done = end;
    }

    /// Only its name tells a keyword's rule, and formatting that is slow, so the answer is kept.
    fn is_keyword_rule(&mut self, rule: Rule) -> bool {
        *self.is_keyword.entry(rule).or_insert_with(|| format!("{rule:?}").starts_with("k_"))
    }

    /// The parser has already refused a piece that nests deeply.
    fn classify(&mut self, node: &Node, parent: Rule, is_first_name: bool) {
        let rule = node.rule();
        if rule != Rule::gap && node.children().next().is_some() {
            let first_name = node
                .children()
                .position(|child| matches!(child.rule(), Rule::name | Rule::any_name));
            for (index, child) in node.children().enumerate() {
                self.classify(&child, rule, Some(index) == first_name);
            }
            return;
        }
        let defines = matches!(
            parent,
            Rule::pattern_definition
                | Rule::deciding_rule
                | Rule::exclusion
                | Rule::correction
                | Rule::tags
                | Rule::features_heading
                | Rule::feature
                | Rule::heading
        );
        let class = match rule {
            _ if self.is_keyword_rule(rule) => Class::Keyword,
            Rule::name | Rule::any_name if defines && is_first_name => Class::Definition,
            Rule::any_name if keywords().contains(&node.text()) => Class::Keyword,
            Rule::name | Rule::any_name | Rule::path => Class::Name,
            Rule::label => Class::Label,
            Rule::string if matches!(parent, Rule::example | Rule::entry_example) => Class::Example,
            Rule::string | Rule::regex | Rule::bare_phrase | Rule::form => Class::Phrase,
            Rule::integer | Rule::number => Class::Number,
            _ => Class::Mark,
        };
        let bytes = node.at().bytes();
        self.mark_comments_up_to(bytes.start);
        self.done = bytes.end;
        self.classes.push((bytes, class));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn shown(text: &str, classes: Vec<(Range<usize>, Class)>) -> String {
        let shown = classes.into_iter().filter(|(_, class)| *class != Class::Mark);
        shown
            .map(|(bytes, class)| format!("{class:?}:{}", &text[bytes]))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn a_word_is_a_keyword_only_where_the_grammar_takes_it_for_one() {
        let rules = "# top\nfeatures form on clause\n  length = count \"#\" [NOUN] # why\n";
        assert_eq!(
            shown(rules, highlight_rules(rules)),
            "Comment:# top Keyword:features Definition:form Keyword:on Keyword:clause \
             Definition:length Keyword:count Phrase:\"#\" Label:NOUN Comment:# why"
        );
        let lexicon =
            "links signalling condition\n  if ... then primary \"{{If}} so\"\n    if length > 1\n";
        assert_eq!(
            shown(lexicon, highlight_lexicon(lexicon)),
            "Definition:links Keyword:signalling Label:condition Phrase:if Phrase:then \
             Keyword:primary Example:\"{{If}} so\" Keyword:if Keyword:length Number:1"
        );
    }

    #[test]
    fn a_statement_with_a_mistake_keeps_its_words_coloured() {
        let rules = "rule a clause is \"b\"\n";
        assert_eq!(
            shown(rules, highlight_rules(rules)),
            "Keyword:rule Name:a Keyword:clause Keyword:is Phrase:\"b\""
        );
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn classes_are_in_order_for_any_text(
            text in r#"(rule |pattern |features |if |a|é|[ \n:=#"(\[\])|.]){0,40}"#
        ) {
            for classes in [highlight_rules(&text), highlight_lexicon(&text)] {
                prop_assert!(classes.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
                prop_assert!(classes.iter().all(|(bytes, _)| text.get(bytes.clone()).is_some()));
            }
        }
    }
}
