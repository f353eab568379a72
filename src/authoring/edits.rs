//! The lines that say what a linguist has pointed at in a text: a new entry, or that a result is wrong.

use super::examples::run_examples;
use serde::Serialize;

use super::explain::{Topic, as_pattern};
use crate::analysis::marks::Marker;
use crate::engine::{Lexicon, LexiconEntry, Scan};
use crate::error::{Error, Result};
use crate::formats::lexicons::lex::{
    self, OPTIONAL_COMMA, WrittenEntry, WrittenExample, pattern_of_phrase, quoted,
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
        pattern: entry_pattern(document, span),
        signals: signal.into_iter().map(str::to_owned).collect(),
        examples: vec![WrittenExample { kind: 0, text: example(pack, document, span) }],
        ..WrittenEntry::default()
    };
    let note = format!(
        "“{words}” is now an entry of `{}`. Its card says whether that is enough here.",
        lexicon.name
    );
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

/// An entry's pattern for a span. The marks between its words are optional.
fn entry_pattern(document: &Document, span: Span) -> String {
    let mut pieces = Vec::new();
    let indices: Vec<u32> = span.indices().collect();
    let is_word = |index: &u32| document.token(*index).is_word();
    for run in indices.chunk_by(|one, next| is_word(one) && is_word(next)) {
        let words = document.spoken(Span::new(run[0], run[run.len() - 1] + 1));
        pieces.push(match &*document.word(document.token(run[0])).normal {
            _ if is_word(&run[0]) => pattern_of_phrase(&words.to_lowercase()),
            "," => OPTIONAL_COMMA.to_owned(),
            mark => format!("[{}]?", quoted(mark)),
        });
    }
    pieces.join(" ")
}

/// A test that says that the result at a span is wrong, under the rule or entry that it is owed to.
/// What only a model decided may have no such line, and then gets a rule.
pub fn objection(pack: &Pack, document: &Document, span: Span, topic: Topic) -> Result<Insertion> {
    let (span, scan) = (words_in(document, span)?, Scan::new(&pack.program, document));
    let test = |keyword: &str, at: At, span: Span| {
        let line = format!("{keyword} {}", quoted(&example(pack, document, span)));
        Ok(below(pack, at, "  ", &line, "The case is now a test.".into()))
    };
    let unlisted =
        || Error::Input("nothing is marked or listed here: add it to the lexicon".into());
    let spec = match topic {
        Topic::Model(spec) => spec,
        Topic::Lexicon(number) => {
            let lexicon = &pack.program.lexicons[number];
            let mut hits = scan.hits(number, document.sentences_around(span));
            return match hits.find(|hit| hit.touches(span)) {
                Some(hit) => test("counter", lexicon.entries[hit.entry].at, hit.parts[0]),
                None => test(
                    "example",
                    entry_with_words(lexicon, &scan, span).ok_or_else(unlisted)?.at,
                    span,
                ),
            };
        }
        Topic::Pattern(_) => return Err(unlisted()),
    };
    let marker = Marker::open(pack, spec.task_name, Some(spec.name))?;
    if let Some(mark) = marker
        .marks_at(&scan, span)
        .iter()
        .find(|mark| mark.span.start <= span.start && span.end <= mark.span.end)
    {
        return match (mark.rule, marker.lexicon.zip(marker.entry(&scan, mark))) {
            (Some(rule), None) => test("counter", rule.name.at, mark.span),
            (Some(rule), _) if marker.model.is_learnt() => test("counter", rule.name.at, mark.span),
            (_, Some((lexicon, entry))) => test("counter", lexicon.entries[entry].at, mark.span),
            (None, None) => {
                ruling(spec, document, mark.span, &format!("not {}", marker.label(mark)))
            }
        };
    }
    if let Some(judged) =
        spec.foci(&scan, span).into_iter().find(|own| document.core(own.span()) == span)
    {
        if let Some(rule) = marker.model.decide(&scan, judged).rule {
            return test("counter", rule.name.at, span);
        } else if pack.connectives_task() == Some(spec.task_name) {
            // A connective's examples test its match, which has been made.
            return ruling(spec, document, span, &spec.task.labels[0]);
        }
    }
    let entry = marker.lexicon.and_then(|lexicon| entry_with_words(lexicon, &scan, span));
    test("example", entry.ok_or_else(unlisted)?.at, span)
}

impl Insertion {
    /// Tries the lines in a copy of the pack, and adds to the note if their example fails there.
    pub fn tried(mut self, pack: &Pack) -> Result<Self> {
        let mut files = pack.files.clone();
        let known =
            if files.exists(&self.file) { files.read_text(&self.file)? } else { String::new() };
        if known.contains(self.text.trim()) {
            return Err(Error::Input(format!("{} has this case already", self.file)));
        }
        let mut lines: Vec<&str> = known.lines().collect();
        lines.insert(lines.len().min(self.line - 1), self.text.trim_end());
        files.unsaved.insert(self.file.clone(), lines.join("\n"));
        let edited = Pack::open(files).map_err(|_| {
            Error::Input(
                "the rule language cannot take these words as they are: write the line by hand"
                    .into(),
            )
        })?;
        let inserted = self.line..self.line + self.text.lines().count();
        for example in run_examples(&edited) {
            let position = edited.sources.position(example.at);
            if position.file == self.file
                && inserted.contains(&position.line)
                && !example.is_as_expected()
            {
                self.note +=
                    &format!(" The tests fail on it until you mend this: {}.", example.detail);
            }
        }
        Ok(self)
    }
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

/// A rule that these words are, or are not, what `verdict` says.
fn ruling(spec: Spec, document: &Document, span: Span, verdict: &str) -> Result<Insertion> {
    let pack = spec.pack;
    if matches!(spec.subject(), Subject::TOKEN | Subject::Pair) {
        return Err(Error::Input(format!(
            "the model `{}` labels each {}, so write a rule for that by hand",
            spec.name,
            spec.subject()
        )));
    }
    let mut number = 1;
    let name = |number: usize| format!("{}_{number}", verdict.replace([' ', '-', '='], "_"));
    while pack.program.rules.iter().any(|rule| rule.name.text == name(number)) {
        number += 1;
    }
    let scope =
        if spec.recipe.own_rules_only { format!(" only in {}", spec.name) } else { String::new() };
    let rule = format!(
        "rule {}: {} is {verdict}{scope}\n  if   matches {}\n  example {}\n",
        name(number),
        spec.subject(),
        as_pattern(document, span),
        quoted(&example(pack, document, span))
    );
    let note = "Only the model decided this, so a rule now overrules it, wherever these words stand. Narrow it.";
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
