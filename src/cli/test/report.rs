//! The results of a pack's tests, as text.

use crate::authoring::examples::{ExampleResult, Verdict};
use crate::authoring::snapshots::{Change, Judgement, samples};
use crate::authoring::test::TestReport;
use crate::formats::figures::counted;
use crate::pack::Pack;
use crate::syntax::Severity;

use crate::cli::terminal::push_padded;

const BOLD: u8 = 1;
const RED: u8 = 31;
const GREEN: u8 = 32;

pub struct Printer<'p> {
    pub pack: &'p Pack,
    pub colour: bool,
}

impl Printer<'_> {
    fn line(&self, style: Option<u8>, text: &str) -> String {
        let mut line = String::new();
        push_padded(&mut line, text, 0);
        match style {
            Some(style) if self.colour => format!("\x1b[{style}m{line}\x1b[0m\n"),
            _ => format!("{line}\n"),
        }
    }

    /// The pack's errors and warnings, and the examples that did not go as expected.
    pub fn mistakes(&self, examples: &[ExampleResult]) -> String {
        let mut out =
            self.pack.diagnostics.render(&self.pack.sources, Severity::Warning, self.colour);
        for example in examples.iter().filter(|example| !example.is_as_expected()) {
            let (verdict, detail) = match example.verdict {
                Verdict::Passed => ("mended", "it passes now: take out the word `failing`"),
                verdict => (verdict.as_str(), example.detail.as_str()),
            };
            let position = self.pack.sources.position(example.at);
            let kind = if example.is_counter { "counter" } else { "example" };
            out += &self.line(
                Some(BOLD),
                &format!("{position}  {} `{}`: {verdict}", example.kind, example.owner),
            );
            out += &self.line(None, &format!("  {kind} \"{}\"", example.text.replace('\n', "\\n")));
            out += &(self.line(Some(RED), &format!("  {detail}")) + "\n");
        }
        out
    }

    pub fn change(&self, change: &Change) -> String {
        let place =
            change.line.map_or_else(|| " (no longer there)".to_owned(), |line| format!(":{line}"));
        let judgement = match change.judgement {
            Some(Judgement::Gain) => "a gain",
            Some(Judgement::Loss) => "a loss",
            None => "changed",
        };
        let mut out = self.line(
            Some(BOLD),
            &format!("{}{place}  {}: {judgement}", change.sample, change.section),
        );
        let unmarked = std::slice::from_ref(&change.sentence);
        let [before, after] = [&change.before, &change.after]
            .map(|lines| if lines.is_empty() { unmarked } else { lines });
        if before[0] == after[0] {
            out += &self.line(None, &format!("    {}", after[0]));
        }
        for (sign, style, lines, other) in [('-', RED, before, after), ('+', GREEN, after, before)]
        {
            for (index, line) in lines.iter().enumerate().filter(|(_, line)| !other.contains(line))
            {
                out += &self.line(
                    Some(style),
                    &format!("  {sign} {}{line}", if index == 0 { "" } else { "    " }),
                );
            }
        }
        for cause in &change.causes {
            let position = cause.place();
            out += &self.line(None, &format!("  {} `{}` ({position})", cause.kind, cause.name));
        }
        out + "\n"
    }

    pub fn summary(&self, report: &TestReport, accepted: usize) -> String {
        let errors = self.pack.diagnostics.count(Severity::Error);
        if errors > 0 {
            return self.line(
                Some(RED),
                &format!("{} in the pack, so no test was run", counted(errors, "error")),
            );
        }
        let examples = |is_counted: fn(&ExampleResult) -> bool| {
            report.examples.iter().filter(|each| is_counted(each)).count()
        };
        let failed = examples(|each| !each.is_as_expected());
        let known = examples(|each| each.known_failure && each.is_as_expected());
        let known_note = if known > 0 {
            format!(", {}", counted(known, "known failure"))
        } else {
            String::new()
        };
        let passed = report.examples.len() - failed - known;
        let judged = |judgement| {
            report.changes.iter().filter(|change| change.judgement == Some(judgement)).count()
        };
        let against_gold = match (judged(Judgement::Gain), judged(Judgement::Loss)) {
            (0, 0) => String::new(),
            (gained, lost) => format!(" ({gained} gained, {lost} lost)"),
        };
        let accepted_note =
            if accepted > 0 { format!(", {accepted} accepted") } else { String::new() };
        let changes = counted(report.changes.len(), "change");
        let samples = counted(samples(self.pack).len(), "sample");
        let waiting = report.changes.len() > accepted;
        let options = self.pack.files.options();
        let mut out = self.line(
            Some(if failed > 0 { RED } else { GREEN }),
            &format!("examples: {passed} passed, {failed} failed{known_note}"),
        );
        out += &self.line(
            Some(if waiting { RED } else { GREEN }),
            &format!("snapshots: {changes}{against_gold} in {samples}{accepted_note}"),
        );
        if !waiting || self.pack.files.root.is_none() {
            return out;
        }
        if failed > 0 {
            out += "No change is accepted while an example fails. \
                Mend it, or write `failing` before it.\n";
        } else {
            out += &format!(
                "Keep the changes with `ritor test --accept{options}`, or choose with --review.\n"
            );
        }
        out
    }
}
