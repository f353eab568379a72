//! Entries that parse, and are not what their author meant. Without a word they would fail
//! silently.

use std::collections::BTreeMap;

use super::diagnostic::Diagnostics;
use super::lexicon::{Entry, Section};
use super::source::{At, Sources};
use super::suggest::{nearest, offer};

/// More classes than this are not a closed list, in which a rare one is suspect.
const FEW_CLASSES: usize = 64;

pub fn report_odd_entries(sections: &[Section], sources: &Sources, diagnostics: &mut Diagnostics) {
    let entries = || sections.iter().flat_map(|section| &section.entries);
    let mut classes: BTreeMap<&str, usize> = BTreeMap::new();
    for class in entries().flat_map(|entry| &entry.class) {
        *classes.entry(&class.text).or_default() += 1;
    }
    let usual: Vec<&str> = classes
        .iter()
        .filter(|(_, count)| **count > 1)
        .map(|(class, _)| *class)
        .take(FEW_CLASSES)
        .collect();
    for entry in entries() {
        if let Some(class) = &entry.class
            && classes[class.text.as_str()] == 1
            && let Some(near) = nearest(&class.text, usual.iter().copied())
            && strsim::damerau_levenshtein(&class.text, near) <= 2
        {
            diagnostics.warning(
                class.at,
                format!("no other entry has the class `{}`", class.text),
                offer(&class.text, near),
            );
        }
        report_words(entry, &classes, sources, diagnostics);
    }
}

fn report_words(
    entry: &Entry,
    classes: &BTreeMap<&str, usize>,
    sources: &Sources,
    diagnostics: &mut Diagnostics,
) {
    let at = entry.pattern.at;
    let text = sources.text(at);
    let column = text
        .rsplit_once("  ")
        .or_else(|| text.rsplit_once('\t'))
        .map(|(_, last)| last.trim_start());
    if let Some(class) = column
        && entry.rank.is_none()
        && classes.contains_key(class)
    {
        diagnostics.error(
            At { start: at.end - class.len() as u32, ..at },
            format!("with no rank before it, `{class}` is read as a word of the entry"),
            format!("write `primary {class}` or `secondary {class}`"),
        );
    }
    for (keyword, neighbour) in [("before", "next"), ("after", "previous")] {
        if let Some(space) = text.find(&format!(" {keyword} [")) {
            diagnostics.warning(
                at.part(space + 1..space + 1 + keyword.len()),
                format!("in an entry, `{keyword}` is read as one of its words"),
                format!(
                    "test the context on a deeper line, as in `if {neighbour} word matches […]`; \
                     for the word itself, write [\"{keyword}\"]"
                ),
            );
        }
    }
    if let Some(start) = text.find(",?") {
        let hint = "what is optional goes in round brackets: (,)?";
        diagnostics.error(
            at.part(start..start + 2),
            "this looks for a comma and then a question mark",
            hint,
        );
    }
}
