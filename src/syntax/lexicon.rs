//! The headings and entries of a lexicon file.

use super::cache::ParseCache;
use super::diagnostic::Diagnostics;
use super::expression::{Expression, expression};
use super::grammar::{Node, Rule, parse};
use super::lines::{Line, extent, lines, runs};
use super::pattern::{Pattern, pattern};
use super::source::{FileId, Name, Sources};
use super::statement::{Example, example};
use super::suggest::nearest;

const RANKS: [&str; 2] = ["primary", "secondary"];

/// A heading and the entries under it.
#[derive(Debug, Clone)]
pub struct Section {
    pub lexicon: Name,
    pub signals: Vec<Name>,
    /// `satellite`, `nucleus` or `nuclei`.
    pub side: Option<String>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub pattern: Pattern,
    /// `primary` or `secondary`.
    pub rank: Option<String>,
    pub class: Option<Name>,
    /// Further signals.
    pub also: Vec<Name>,
    pub condition: Option<Expression>,
    pub examples: Vec<Example>,
}

pub fn parse_lexicon(
    file: FileId,
    sources: &Sources,
    mut cache: Option<&mut ParseCache>,
    diagnostics: &mut Diagnostics,
) -> Vec<Section> {
    let lines = lines(file, &sources.file(file).text);
    let mut sections: Vec<Section> = Vec::new();
    for run in runs(&lines, |_, line| line.indent > 0) {
        if run[0].indent > 0 {
            diagnostics.error(
                run[0].at,
                "this entry has no heading above it",
                "start with the lexicon's name, at the margin",
            );
            continue;
        }
        let uncommented = run[0].text.split('#').next().unwrap_or_default();
        if uncommented.split_whitespace().skip(1).any(is_entry_column) {
            diagnostics.error(
                run[0].at,
                "this entry stands at the margin, like a heading",
                "put two spaces before it",
            );
            continue;
        }
        let heading = parse(Rule::heading_line, run[0].at, sources, diagnostics)
            .and_then(|mut nodes| nodes.pop());
        let entries = runs(&run[1..], continues_entry)
            .filter_map(|lines| match &mut cache {
                Some(cache) => cached_entry(lines, cache, sources, diagnostics),
                None => entry(lines, sources, diagnostics),
            })
            .collect();
        // The entries are parsed even under a broken heading, so that their mistakes are shown too.
        let Some(heading) = heading else { continue };
        let signals =
            heading.find(Rule::signals).map(|list| list.names(Rule::label)).unwrap_or_default();
        let lexicon = heading.get(Rule::name).name();
        if let Some(last) = sections.last()
            && last.lexicon.text != lexicon.text
        {
            if signals.is_empty() && (run.len() == 1 || !last.signals.is_empty()) {
                let hint = "if it is an entry, indent it; if it opens another lexicon, move that \
                            to a file of its own";
                let message = "this line stands at the margin, like a heading";
                diagnostics.error(lexicon.at, message, hint);
            } else if let Some(near) = nearest(&lexicon.text, [last.lexicon.text.as_str()]) {
                diagnostics.error(
                    lexicon.at,
                    format!("`{}` would start a second lexicon beside `{near}`", lexicon.text),
                    format!("did you mean `{near}`?"),
                );
                continue;
            }
        }
        let side = heading
            .find(Rule::side)
            .and_then(|side| side.children().next_back())
            .map(|side| side.text().to_owned());
        sections.push(Section { lexicon, signals, side, entries });
    }
    sections
}

fn is_entry_column(word: &str) -> bool {
    RANKS.contains(&word) || word.starts_with('"')
}

/// `if`, `and` and `or` are entries too in some languages, so the indent and the rank help to tell.
pub(super) fn continues_entry(first: &Line, line: &Line) -> bool {
    let is_condition =
        line.indent > first.indent && matches!(line.first_word(), "if" | "and" | "or");
    let after_word = line.text[line.first_word().len()..].trim_start();
    let is_example = matches!(line.first_word(), "" | "example" | "counter" | "failing")
        && after_word.starts_with(['"', '“', '„', '«']);
    is_example || is_condition && !line.text.split_whitespace().any(|word| RANKS.contains(&word))
}

fn cached_entry(
    lines: &[Line],
    cache: &mut ParseCache,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) -> Option<Entry> {
    let (at, reports) = (extent(lines), diagnostics.reports());
    if let Some(entry) = cache.recall_entry(sources.text(at), at) {
        return Some(entry);
    }
    let entry = entry(lines, sources, diagnostics)?;
    if diagnostics.reports() == reports {
        cache.remember_entry(sources.text(at), at, &entry);
    }
    Some(entry)
}

fn entry(lines: &[Line], sources: &Sources, diagnostics: &mut Diagnostics) -> Option<Entry> {
    let node = parse(Rule::entry_line, lines[0].at, sources, diagnostics)?.pop()?;
    let mut sequel = Vec::new();
    for piece in lines[1..].chunk_by(|before, line| !opens_example(before, line)) {
        sequel.extend(parse(Rule::entry_sequel, extent(piece), sources, diagnostics)?);
    }
    let body = node.first();
    if !node.has(Rule::rank) {
        report_stray_column(&body, diagnostics);
    }
    let rank = node.find(Rule::rank);
    let more =
        |rule| node.all(rule).chain(sequel.iter().filter(move |part| part.rule() == rule).cloned());
    Some(Entry {
        pattern: pattern(&body),
        class: rank.as_ref().and_then(|rank| rank.find(Rule::label)).map(|class| class.name()),
        rank: rank.map(|rank| rank.first().text().to_owned()),
        also: node.find(Rule::also).map(|also| also.names(Rule::label)).unwrap_or_default(),
        condition: more(Rule::guard).next().map(|guard| expression(&guard)),
        examples: more(Rule::entry_example).map(|each| example(&each)).collect(),
    })
}

/// A string at the start of a line is an example, and no part of the condition above it, unless
/// that is unfinished.
fn opens_example(before: &Line, line: &Line) -> bool {
    let is_unfinished = before.text.ends_with(['|', '('])
        || ["matches", "contains", "with"].iter().any(|verb| before.text.ends_with(verb));
    line.first_word().is_empty() && !is_unfinished
}

/// A misspelt rank would otherwise pass for one more word of the entry, which then never matches.
fn report_stray_column(body: &Node, diagnostics: &mut Diagnostics) {
    let text = body.text();
    for word in text.split_whitespace().skip(1).filter(|word| word.is_ascii()) {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let long_enough = RANKS.into_iter().filter(|rank| word.len() + 1 >= rank.len());
        if let Some(rank) = nearest(word, long_enough) {
            let at = body.at().part(start..start + word.len());
            diagnostics.error(
                at,
                format!("`{word}` is not a rank"),
                format!("did you mean `{rank}`?"),
            );
        }
    }
}
