//! Files that look like rules, lexicons or settings, and lie where nothing reads them. They would
//! fail silently.

use std::collections::BTreeSet;

use super::PackFiles;
use crate::syntax::{At, Diagnostics, Sources};

/// How deep the folders beside `rules` and `lexicons` are searched. Any deeper lie corpora, and
/// other packs' files.
const OUTER_DEPTH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Rules,
    Lexicon,
    Settings,
}

impl Kind {
    /// What a file was meant as. Notepad adds `.txt`, so the extension need not be the last.
    fn of(path: &str) -> Option<Self> {
        let name = path.rsplit('/').next()?.to_lowercase();
        let has = |extension: &str| name.split('.').skip(1).any(|part| part == extension);
        if ["~", ".bak", ".orig", ".swp", ".tmp"].iter().any(|backup| name.ends_with(backup)) {
            None
        } else if has("lex") || name.ends_with(".lexicon") {
            Some(Self::Lexicon)
        } else if has("rules") || has("rule") {
            Some(Self::Rules)
        } else if has("yml") || has("yaml") {
            Some(Self::Settings)
        } else {
            None
        }
    }

    fn right_path(self, path: &str, language: &str) -> String {
        let name = path.rsplit('/').next().unwrap_or_default();
        let stem = name.split('.').next().unwrap_or_default();
        match self {
            Self::Rules => format!("rules/{language}/{stem}.rules"),
            Self::Lexicon => format!("lexicons/{language}/{stem}.lex"),
            Self::Settings => format!("rules/{language}/{stem}.yaml"),
        }
    }
}

/// Call it once `sources` holds all that was read. A file that is surely meant for this language is
/// an error. One further off may be a draft, so it gets a warning, and only a `thorough` check
/// looks for it.
pub(super) fn report(
    files: &PackFiles,
    thorough: bool,
    sources: &mut Sources,
    diagnostics: &mut Diagnostics,
) {
    if files.root.is_none() {
        return;
    }
    let read: BTreeSet<String> = sources.paths().map(str::to_owned).collect();
    let (language, languages) = (&files.language, files.languages());
    let mut paths = &files.files_under("rules") | &files.files_under("lexicons");
    if thorough {
        paths.extend(outer_files(files));
    }
    let built_in =
        PackFiles { root: None, language: language.clone(), unsaved: Default::default() };
    let mut imported = None;
    for path in paths.difference(&read) {
        let Some(kind) = Kind::of(path) else { continue };
        let steps: Vec<&str> = path.split('/').collect();
        let (is_near, is_in_own_folder) = match steps[..] {
            ["rules" | "lexicons", _] => (true, false),
            ["rules" | "lexicons", folder, ..] if folder == language => (true, steps.len() == 3),
            // That language's check reports its own.
            ["rules" | "lexicons", folder, ..] if languages.contains(folder) => continue,
            _ => (false, false),
        };
        // Away from a language's folder, YAML is likelier another program's, or the list of
        // corpora.
        if kind == Kind::Settings && !is_in_own_folder
            || !is_near && (!thorough || built_in.exists(path))
        {
            continue;
        }
        if imported.get_or_insert_with(|| imported_by_any(files)).contains(path) {
            continue;
        }
        let mut hint = format!("save it as {}", kind.right_path(path, language));
        if let Some(name) = path.strip_prefix("rules/").and_then(|rest| rest.strip_suffix(".rules"))
        {
            hint += &format!(", or write `import {name}` in a rule file");
        }
        hint += ". To set it aside, add `.bak` to its name";
        let (at, message) =
            (At::new(sources.add(path, ""), 0..0), format!("{path} would not be read"));
        if is_near {
            diagnostics.error(at, message, hint);
        } else {
            diagnostics.warning(at, message, hint);
        }
    }
}

/// The rule and lexicon files that lie outside `rules` and `lexicons`.
fn outer_files(files: &PackFiles) -> Vec<String> {
    let (mut found, mut folders) = (Vec::new(), vec![String::new()]);
    for _ in 0..OUTER_DEPTH {
        let paths: Vec<String> =
            folders.drain(..).flat_map(|folder| files.entries(&folder)).collect();
        for path in paths {
            if path.ends_with(".lex") || path.ends_with(".rules") {
                found.push(path);
            } else if !path.contains('.') && path != "rules" && path != "lexicons" {
                folders.push(path);
            }
        }
    }
    found
}

/// The files that an `import` of any language names. One that is commented out counts: its file is
/// set aside on purpose.
fn imported_by_any(files: &PackFiles) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    for path in files.files_under("rules").iter().filter(|path| path.ends_with(".rules")) {
        for line in files.read_text(path).unwrap_or_default().lines() {
            let mut words = line.trim_start_matches('#').split_whitespace();
            if let (Some("import"), Some(name)) = (words.next(), words.next()) {
                paths.insert(format!("rules/{name}.rules"));
            }
        }
    }
    paths
}
