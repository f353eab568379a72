//! The rows of a reviewed table, whatever a spreadsheet has made of its columns and verdicts.

use std::ops::Range;

use super::words::keys_of;
use super::{RowProblem, RowProblemKind};
use crate::error::{Error, Result};
use crate::formats::lexicons::lex::tidy;
use crate::formats::tables::{Header, Table, TableRow};
use crate::pack::Pack;

/// Signs, and what spreadsheets write for a tick box. Words come from the pack.
const ACCEPTING: [&str; 9] = ["+", "x", "×", "v", "✓", "✔", "☑", "✅", "true"];
const REJECTING: [&str; 7] = ["-", "–", "—", "−", "☐", "❌", "false"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Rejected,
    /// Empty, or not understood.
    Open,
}

/// What an empty verdict means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Unreviewed {
    /// Nothing is known: it gives no entry, and nothing is learnt from it
    #[default]
    Omit,
    /// Only wrong rows were marked
    Accept,
    /// Only right rows were marked
    Reject,
}

#[derive(Debug, Clone)]
pub struct Row {
    pub line: usize,
    pub document: String,
    pub phrase: String,
    pub verdict: Verdict,
    pub function: String,
    /// The function, if it is one that the task's lexicon may signal.
    pub signal: Option<String>,
    /// For a task with several labels.
    pub label: Option<String>,
    pub(super) chars: Option<Range<usize>>,
    /// The keys of its words, and of those on each side.
    pub(super) words: Vec<u64>,
    pub(super) before: Vec<u64>,
    pub(super) after: Vec<u64>,
}

impl Row {
    pub(super) fn problem(&self, cause: RowProblemKind) -> RowProblem {
        RowProblem {
            line: self.line,
            document: self.document.clone(),
            phrase: self.phrase.clone(),
            cause,
        }
    }
}

pub struct Review<'p> {
    pub(super) pack: &'p Pack,
    pub rows: Vec<Row>,
    pub problems: Vec<RowProblem>,
    /// Whether rows are uses in a text, and not headwords.
    pub has_places: bool,
    /// Whether the rows hold every right answer in their texts. A model's hits do not, since it
    /// misses some.
    pub is_complete: bool,
}

impl<'p> Review<'p> {
    /// A list with no column of verdicts counts as accepted, unless it has a model's scores.
    pub fn read(pack: &'p Pack, task: &str, table: &Table, unreviewed: Unreviewed) -> Result<Self> {
        let task = pack.task(task)?.1;
        let (labels, signals) = (&task.labels, task.signals(&pack.settings));
        let mut names = vec!["text", "headword"];
        if let [only_label] = labels.as_slice() {
            names.push(only_label);
        }
        names.push("form");
        // A title may happen to be one of these words, but it is not the widest row.
        let width = |header: &Header| {
            table.rows[header.row].cells.iter().filter(|cell| !cell.is_empty()).count()
        };
        let headers = names.iter().filter_map(|name| table.find_header(&[name]));
        let Some(header) = headers.min_by_key(|header| (width(header) == 1, header.row)) else {
            return Err(Error::Input(format!(
                "no row names the columns: one should be `{}` or `pattern`",
                names.join("`, `")
            )));
        };
        let column = |names: &[&str]| names.iter().find_map(|name| header.column(name));
        let verdict_names = pack.settings.verdicts.columns.iter().map(String::as_str);
        let verdicts = column(&["verdict"].into_iter().chain(verdict_names).collect::<Vec<_>>());
        let when_empty = match unreviewed {
            Unreviewed::Omit if verdicts.is_some() => Verdict::Open,
            Unreviewed::Omit if header.column("score").is_some() => {
                return Err(Error::Input(
                    "it has a model's scores and no column `verdict`: name that column, \
                     or pass `--unreviewed accept`"
                        .into(),
                ));
            }
            Unreviewed::Omit | Unreviewed::Accept => Verdict::Accepted,
            Unreviewed::Reject => Verdict::Rejected,
        };
        let (phrases, documents) = (column(&names), column(&["file", "document"]));
        let [starts, ends, lefts, rights, functions, label_column] =
            ["start", "end", "left_context", "right_context", "function", "label"]
                .map(|name| header.column(name));
        let language = &pack.program.language;
        let mut review = Self {
            pack,
            rows: Vec::new(),
            problems: Vec::new(),
            has_places: starts.is_some() || lefts.is_some(),
            is_complete: verdicts.is_none() && header.column("score").is_none(),
        };
        let is_header = |row: &&TableRow| row.cells == table.rows[header.row].cells;
        for found in table.rows[header.row + 1..].iter().filter(|row| !is_header(row)) {
            let cell = |column: Option<usize>| {
                column.map(|column| tidy(found.cell(column))).unwrap_or_default()
            };
            let (phrase, typed) = (cell(phrases), cell(verdicts));
            let verdict = if typed.is_empty() { Some(when_empty) } else { verdict(pack, &typed) };
            let function = cell(functions).to_lowercase();
            let mut row = Row {
                line: found.line,
                document: cell(documents),
                verdict: verdict.unwrap_or(Verdict::Open),
                signal: if signals.contains(&&function) { Some(function.clone()) } else { None },
                function,
                label: (labels.len() > 1).then(|| cell(label_column)),
                chars: offset(&cell(starts))
                    .zip(offset(&cell(ends)))
                    .map(|(start, end)| start..end),
                words: keys_of(language, &phrase),
                before: keys_of(language, &cell(lefts)),
                after: keys_of(language, &cell(rights)),
                phrase,
            };
            if row.words.is_empty() {
                review.problems.push(row.problem(RowProblemKind::NoWords));
                continue;
            }
            if verdict.is_none() {
                review.problems.push(row.problem(RowProblemKind::UnknownVerdict(typed)));
            }
            if let Some(label) = row.label.clone().filter(|label| !labels.contains(label))
                && row.verdict == Verdict::Accepted
            {
                review.problems.push(row.problem(RowProblemKind::UnknownLabel(label)));
                row.verdict = Verdict::Open;
            }
            review.rows.push(row);
        }
        Ok(review)
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.rows.iter().filter(|row| row.verdict == verdict).count()
    }
}

fn verdict(pack: &Pack, typed: &str) -> Option<Verdict> {
    let normal = |word: &str| pack.program.language.spelling.spell(word).normal;
    let bare =
        typed.trim_start_matches('\'').trim_end_matches(['.', '!', '\u{fe0f}']).to_lowercase();
    let is_among = |signs: &[&str], words: &[String]| {
        signs.contains(&bare.as_str()) || words.iter().any(|word| normal(word) == normal(&bare))
    };
    let (words, number) = (&pack.settings.verdicts, bare.replace(',', ".").parse::<f32>().ok());
    if number == Some(1.0) || is_among(&ACCEPTING, &words.accept) {
        Some(Verdict::Accepted)
    } else if number == Some(0.0) || is_among(&REJECTING, &words.reject) {
        Some(Verdict::Rejected)
    } else {
        None
    }
}

/// A whole number, perhaps with its thousands set apart or with zeros for decimals.
fn offset(cell: &str) -> Option<usize> {
    let whole = [".0", ",0", ".00", ",00"]
        .iter()
        .find_map(|zeros| cell.strip_suffix(zeros))
        .unwrap_or(cell);
    whole.replace([' ', ',', '.', '\''], "").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verdicts_are_read_as_people_type_them() {
        let pack = Pack::built_in("ru").unwrap();
        for typed in
            ["1", "1,0", "+", "'+", "x", "Х", "TRUE", "ИСТИНА", "Да", "дa", "yes", "✔\u{fe0f}"]
        {
            assert_eq!(verdict(&pack, typed), Some(Verdict::Accepted), "{typed}");
        }
        for typed in ["0", "0.00", "-", "—", "нет.", "No", "FALSE", "ЛОЖЬ"] {
            assert_eq!(verdict(&pack, typed), Some(Verdict::Rejected), "{typed}");
        }
        for typed in ["?", "2", "0.5", "да нет", "!"] {
            assert_eq!(verdict(&pack, typed), None, "{typed}");
        }
    }

    #[test]
    fn offsets_survive_number_formats() {
        assert_eq!(["12 040", "12,040", "12040.0", "12040,00"].map(offset), [Some(12040); 4]);
        assert_eq!(["", "-3", "x"].map(offset), [None; 3]);
    }
}
