//! Which text each row is about.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::Row;
use super::words::{key_of_run, pieces};
use crate::error::{Error, Result};
use crate::formats::lexicons::lex::tidy;
use crate::text::Document;

/// Two texts rarely share this many words in a row by chance.
const RUN: usize = 5;
/// A text is a document if it has words from the context of one in this many of its rows.
const ROWS_TO_A_FIND: usize = 3;

/// For each row, the number of its text; and the texts that had to be read and could not be.
/// A row whose text is already `known` keeps it.
pub(super) fn texts_of_rows(
    rows: &[Row],
    known: &[Option<usize>],
    paths: &[PathBuf],
    read: &(impl Fn(usize) -> Result<Document> + Sync),
) -> (Vec<Option<usize>>, Vec<Error>) {
    let names = PathEndings::new(paths);
    let mut homes: Vec<Option<usize>> = Vec::with_capacity(rows.len());
    for (row, known) in rows.iter().zip(known) {
        let mut home = known.or_else(|| names.find(&row.document));
        if home.is_none() && row.document.is_empty() && paths.len() == 1 {
            home = Some(0);
        }
        homes.push(home);
    }
    // The rows of a document go together, under the number of its first. A row that names none goes
    // alone.
    let mut firsts: FxHashMap<&str, usize> = FxHashMap::default();
    let mut groups = Vec::new();
    let mut sizes = vec![0; rows.len()];
    let mut rows_of_run: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    for (number, row) in rows.iter().enumerate() {
        groups.push(if row.document.is_empty() {
            number
        } else {
            *firsts.entry(&row.document).or_insert(number)
        });
        if homes[number].is_none() {
            let words = [&row.before[..], &row.words, &row.after].concat();
            for run in words.windows(RUN) {
                rows_of_run.entry(key_of_run(run)).or_default().push(number);
            }
            sizes[groups[number]] += usize::from(words.len() >= RUN);
        }
    }
    if rows_of_run.is_empty() {
        return (homes, Vec::new());
    }
    let vote = |text: usize| {
        let keys: Vec<u64> = pieces(&read(text)?).map(|(key, _)| key).collect();
        let shared: FxHashSet<u64> =
            keys.windows(RUN).map(key_of_run).filter(|run| rows_of_run.contains_key(run)).collect();
        let mut found = FxHashSet::default();
        let mut votes: FxHashMap<usize, (usize, usize)> = FxHashMap::default();
        for row in shared.iter().flat_map(|run| &rows_of_run[run]) {
            let (rows, runs) = votes.entry(groups[*row]).or_default();
            if found.insert(*row) {
                *rows += 1;
            }
            *runs += 1;
        }
        Ok(votes)
    };
    let outcomes: Vec<Result<_>> = (0..paths.len()).into_par_iter().map(vote).collect();
    let (mut best, mut unreadable) = (vec![(0, None); rows.len()], Vec::new());
    for (text, outcome) in outcomes.into_iter().enumerate() {
        let votes = match outcome {
            Ok(votes) => votes,
            Err(error) => {
                unreadable.push(error);
                continue;
            }
        };
        for (group, (found, runs)) in votes {
            if found * ROWS_TO_A_FIND >= sizes[group] && runs > best[group].0 {
                best[group] = (runs, Some(text));
            }
        }
    }
    for (home, group) in homes.iter_mut().zip(groups) {
        *home = home.or(best[group].1);
    }
    (homes, unreadable)
}

/// Each ending of each path, without its extension, and its text unless several have it.
struct PathEndings(FxHashMap<String, Option<usize>>);

impl PathEndings {
    fn new(paths: &[PathBuf]) -> Self {
        let mut names = FxHashMap::default();
        for (text, path) in paths.iter().enumerate() {
            for ending in endings(&path.with_extension("").to_string_lossy()) {
                names.entry(ending).and_modify(|owner| *owner = None).or_insert(Some(text));
            }
        }
        Self(names)
    }

    /// A folder may have moved, even to another system, so the longest shared ending decides.
    fn find(&self, name: &str) -> Option<usize> {
        let bare = Path::new(name).with_extension("");
        endings(name)
            .chain(endings(&bare.to_string_lossy()))
            .find_map(|ending| self.0.get(&ending).copied())?
    }
}

/// The longest first.
fn endings(path: &str) -> impl Iterator<Item = String> + use<> {
    let path = tidy(path).replace('\\', "/");
    let starts: Vec<usize> =
        [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1)).collect();
    starts.into_iter().map(move |start| path[start..].to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_the_one_path_that_ends_like_it() {
        let names =
            PathEndings::new(&["new/a/one.txt", "new/b/one.txt", "new/two.xml"].map(PathBuf::from));
        let found = ["old\\b\\one.txt", "two", "plays/two.txt", "one.txt", "three.txt", ""]
            .map(|name| names.find(name));
        assert_eq!(found, [Some(1), Some(2), Some(2), None, None, None]);
    }
}
