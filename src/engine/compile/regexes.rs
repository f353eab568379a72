//! A pack's regular expressions: each is compiled once, and together they stay within a limit.

use regex_automata::meta::{BuildError, Regex};
use regex_automata::util::syntax;
use rustc_hash::FxHashMap;

use super::Compiler;
use crate::limits::{PACK_REGEX_BYTES, REGEX_BYTES};
use crate::syntax::Name;

const SMALLER: &str = "use smaller counts, and `.` or a few letters in place of `\\w`";

#[derive(Default)]
pub(super) struct Regexes {
    by_source: FxHashMap<String, Regex>,
    bytes: usize,
}

impl Compiler<'_> {
    /// It must match the whole word, and like a phrase it ignores case and folded letters.
    pub(super) fn regex(&mut self, name: &Name) -> Option<Regex> {
        let source = format!("^(?:{})$", self.program.language.spelling.fold(&name.text));
        if let Some(known) = self.regexes.by_source.get(&source) {
            return Some(known.clone());
        } else if self.regexes.bytes > PACK_REGEX_BYTES {
            // The one that passed the limit has been reported.
            return None;
        }
        let built = Regex::builder()
            .syntax(syntax::Config::new().case_insensitive(true))
            .configure(Regex::config().nfa_size_limit(Some(REGEX_BYTES)))
            .build(&source);
        let regex = built.map_err(|error| self.report_regex(name, &error)).ok()?;
        self.regexes.bytes += regex.memory_usage();
        if self.regexes.bytes > PACK_REGEX_BYTES {
            let message = format!(
                "with this one, the pack's regular expressions take more than {} MB",
                PACK_REGEX_BYTES >> 20
            );
            self.diagnostics.error(name.at, message, SMALLER);
        }
        self.regexes.by_source.insert(source, regex.clone());
        Some(regex)
    }

    fn report_regex(&mut self, name: &Name, error: &BuildError) {
        let Some(mistake) = error.syntax_error() else {
            let message =
                format!("this regular expression takes more than {} MB", REGEX_BYTES >> 20);
            return self.diagnostics.error(name.at, message, SMALLER);
        };
        let cause = match mistake {
            regex_syntax::Error::Parse(mistake) => mistake.kind().to_string(),
            regex_syntax::Error::Translate(mistake) => mistake.kind().to_string(),
            other => other.to_string(),
        };
        self.diagnostics.error(
            name.at,
            format!("this regular expression is wrong: {cause}"),
            "a mark that is meant literally takes a `\\` before it",
        );
    }
}
