//! The lines that say what a linguist has pointed at in a text: a new entry, or that a result is wrong.

use serde::Serialize;

use super::explain::{Topic, as_pattern};
use crate::analysis::marks::Marker;
use crate::engine::{Lexicon, LexiconEntry, Scan};
use crate::error::{Error, Result};
use crate::formats::lexicons::lex::{
    self, WrittenEntry, WrittenExample, pattern_of_phrase, quoted,
};
use crate::formats::speech::braces;
use crate::model::Spec;
use crate::pack::Pack;
use crate::syntax::{At, Subject};
use crate::text::{Document, Span, Unit};

/// An example takes no more than this on either side of its mark, or of the turn that it answers.
const CONTEXT_TOKENS: u32 = 30;
const LONGEST_ENTRY: u32 = 12;

/// Whole lines to put into a file, which may be a new one.
#[derive(Debug, Serialize)]
pub struct Insertion {
    pub file: String,
    /// They go before this line, which counts from 1.
    pub line: usize,
    pub text: String,
    /// What the lines do, for the user.
    pub note: String,
}

/// An entry for a span's words, with their context as its example.
pub fn new_entry(
    pack: &Pack,
    document: &Document,
    span: Span,
    lexicon: &Lexicon,
    signal: Option<&str>,
) -> Result<Insertion> {
    let span = words_in(document, span)?;
    let words = document.spoken(span).to_lowercase();
    if span.len() > LONGEST_ENTRY || document.enclosing(Unit::Sentence, span.start).end < span.end {
        return Err(Error::Input(format!(
            "an entry lies inside one sentence, and has up to {LONGEST_ENTRY} words: select fewer"
        )));
    } else if let Some(entry) = lexicon.entry_at(&Scan::new(&pack.program, document), span) {
        let entry = &lexicon.entries[entry];
        return Err(Error::Input(format!(
            "“{words}” is listed already, as “{}” ({})",
            entry.headword.text,
            pack.sources.position(entry.at)
        )));
    }
    let entry = WrittenEntry {
        pattern: pattern_of_phrase(&words),
        signals: signal.into_iter().map(str::to_owned).collect(),
        examples: vec![WrittenExample { kind: 0, text: example(pack, document, span) }],
        ..WrittenEntry::default()
    };
    let note = format!("“{words}” is now an entry of `{}`.", lexicon.name);
    let is_neighbour = |own: &&LexiconEntry| {
        own.condition.is_none() && own.signals.first().map(|own| own.text.as_str()) == signal
    };
    let neighbours: Vec<&LexiconEntry> = lexicon.entries.iter().filter(is_neighbour).collect();
    let order = |words: &str| pack.program.language.spelling.fold(words);
    if let Some(next) = neighbours.iter().find(|own| order(&own.headword.text) > order(&words)) {
        let position = pack.sources.position(next.at);
        // It takes its neighbour's indent, or that one could pass for its condition.
        let text = indent_at(pack, next.at).to_owned() + entry.lines().trim_start();
        return Ok(Insertion { file: position.file, line: position.line, text, note });
    } else if let Some(last) = neighbours.last() {
        return Ok(below(pack, last.at, "", entry.lines().trim(), note));
    }
    let file = pack.sources.file(lexicon.at.file).path.clone();
    at_end(pack, file, &lex::write(&lexicon.name, &[entry]), note)
}

/// A counter-example for what is marked at a span, or an example for a listed phrase that is not.
pub fn objection(pack: &Pack, document: &Document, span: Span, topic: Topic) -> Result<Insertion> {
    let (span, scan) = (words_in(document, span)?, Scan::new(&pack.program, document));
    let line =
        |keyword: &str, span: Span| format!("{keyword} {}", quoted(&example(pack, document, span)));
    let counter = |at: At, span: Span| {
        let note =
            "This counter-example fails in the tests until a condition or a rule stops the match.";
        Ok(below(pack, at, "  ", &line("counter", span), note.into()))
    };
    let lexicon = match topic {
        Topic::Model(spec) => {
            let marker = Marker::open(pack, spec.task_name, Some(spec.name))?;
            if let Some(mark) = marker.marks_at(&scan, span).first() {
                let entry = marker.lexicon.zip(marker.entry(&scan, mark));
                return match (mark.rule, entry) {
                    (Some(rule), None) => counter(rule.name.at, mark.span),
                    (Some(rule), _) if rule.scope.is_empty() => counter(rule.name.at, mark.span),
                    (_, Some((lexicon, entry))) => counter(lexicon.entries[entry].at, mark.span),
                    (None, None) => forbidding_rule(spec, document, mark.span, marker.label(mark)),
                };
            }
            marker.lexicon
        }
        Topic::Lexicon(number) => {
            let lexicon = &pack.program.lexicons[number];
            let sentences = document.sentences_around(span);
            if let Some(hit) = scan.hits(number, sentences).find(|hit| hit.touches(span)) {
                return counter(lexicon.entries[hit.entry].at, hit.parts[0]);
            }
            Some(lexicon)
        }
        Topic::Pattern(_) => None,
    };
    let Some(entry) = lexicon.and_then(|lexicon| entry_with_words(lexicon, &scan, span)) else {
        return Err(Error::Input("nothing is marked or listed here: add it to the lexicon".into()));
    };
    let note = "This example fails in the tests until an edit lets the entry be found in it.";
    Ok(below(pack, entry.at, "  ", &line("example", span), note.into()))
}

/// The entry that these words spell, though its condition may fail.
fn entry_with_words<'p>(lexicon: &'p Lexicon, scan: &Scan, span: Span) -> Option<&'p LexiconEntry> {
    let contested = || {
        let contests = lexicon.contests(scan, span);
        contests.iter().find(|contest| contest.hit.parts[0] == span).map(|own| own.hit.entry)
    };
    let entry = lexicon.entry_at(scan, span).or_else(contested);
    Some(&lexicon.entries[entry.or_else(|| lexicon.entry_of(scan.document, span))?])
}

/// What only the model has marked has no line to hold a counter-example, so it gets a rule.
fn forbidding_rule(spec: Spec, document: &Document, span: Span, label: &str) -> Result<Insertion> {
    let pack = spec.pack;
    if matches!(spec.subject(), Subject::TOKEN | Subject::Pair) {
        return Err(Error::Input(format!(
            "the model `{}` labels each {}, so write a rule for that by hand",
            spec.name,
            spec.subject()
        )));
    }
    let mut number = 1;
    let name = |number: usize| format!("not_{}_{number}", label.replace(['-', '='], "_"));
    while pack.program.rules.iter().any(|rule| rule.name.text == name(number)) {
        number += 1;
    }
    let scope =
        if spec.recipe.own_rules_only { format!(" only in {}", spec.name) } else { String::new() };
    let rule = format!(
        "rule {}: {} is not {label}{scope}\n  if   matches {}\n  example {}\n",
        name(number),
        spec.subject(),
        as_pattern(document, span),
        quoted(&example(pack, document, span))
    );
    let note = "No entry lists these words, so a rule now forbids them. Narrow it as you see fit.";
    at_end(pack, format!("rules/{}/mine.rules", pack.files.language), &rule, note.into())
}

fn words_in(document: &Document, span: Span) -> Result<Span> {
    let core = document.core(span);
    if core.is_empty() { Err(Error::Input("there is no word there".into())) } else { Ok(core) }
}

/// The sentence with the span in braces, after the end of the turn that it answers.
fn example(pack: &Pack, document: &Document, span: Span) -> String {
    let (turn, sentences) =
        (document.enclosing(Unit::Turn, span.start), document.sentences_around(span));
    let is_early = span.start - turn.start <= CONTEXT_TOKENS;
    let start =
        if is_early { turn.start } else { sentences.start.max(span.start - CONTEXT_TOKENS) };
    let shown =
        document.speech_bytes(Span::new(start, sentences.end.min(span.end + CONTEXT_TOKENS)));
    let own = document.speech_bytes(span);
    let mark = own.start - shown.start..own.end - shown.start;
    let tidy = |text: String| lex::tidy(&text.replace('\\', " "));
    let reply = tidy(braces::write(&document.speech.text[shown], [(mark, None)]));
    let Some(stimulus) = document.stimulus(span.start).next_back().filter(|_| is_early) else {
        return reply;
    };
    let last = document.enclosing(Unit::Sentence, stimulus.end - 1);
    let last = Span::new(last.start.max(last.end.saturating_sub(CONTEXT_TOKENS)), last.end);
    let stimulus = tidy(braces::write(&document.spoken(last), []));
    match pack.settings.layout.dialogue_dashes.first() {
        Some(dash) => format!("{dash} {stimulus}\n{dash} {reply}"),
        None => format!("{stimulus}\n{reply}"),
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn indent_at(pack: &Pack, at: At) -> &str {
    let text = &pack.sources.file(at.file).text;
    indent_of(text.lines().nth(pack.sources.position(at).line - 1).unwrap_or_default())
}

/// One line after the last of the rule or entry at `at`, further in than that by `deeper`.
fn below(pack: &Pack, at: At, deeper: &str, line: &str, note: String) -> Insertion {
    let (position, indent) = (pack.sources.position(at), indent_at(pack, at));
    let mut last = position.line;
    for (index, line) in pack.sources.file(at.file).text.lines().enumerate().skip(position.line) {
        let words = line.trim();
        if words.is_empty() || words.starts_with('#') {
            continue;
        }
        let unnamed = words.trim_start_matches("failing ").trim_start_matches("example ");
        let is_example = unnamed.trim_start_matches("counter ").starts_with(['"', '“', '„', '«']);
        if indent_of(line).len() <= indent.len() && !is_example {
            break;
        }
        last = index + 1;
    }
    Insertion {
        file: position.file,
        line: last + 1,
        text: format!("{indent}{deeper}{line}\n"),
        note,
    }
}

fn at_end(pack: &Pack, file: String, lines: &str, note: String) -> Result<Insertion> {
    let known = if pack.files.exists(&file) { pack.files.read_text(&file)? } else { String::new() };
    let gap = if known.trim().is_empty() { "" } else { "\n" };
    Ok(Insertion { file, line: known.lines().count() + 1, text: format!("{gap}{lines}"), note })
}
