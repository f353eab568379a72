//! Reads a pack's files and compiles them, going on past mistakes so as to find them all.

use std::sync::Mutex;

use super::outline::Outline;
use super::settings::{MoreTasks, Settings};
use super::{Pack, PackFiles, strays, validate, yaml};
use crate::engine::{Build, compile};
use crate::error::Result;
use crate::syntax::{
    At, Diagnostics, FileId, ParseCache, Sources, Statements, parse_lexicon, parse_rules,
    report_odd_entries,
};

struct Loader<'a> {
    files: &'a PackFiles,
    sources: Sources,
    diagnostics: Diagnostics,
    cache: Option<&'a mut ParseCache>,
}

pub(super) fn load(
    files: PackFiles,
    thorough: bool,
    cache: Option<&mut ParseCache>,
) -> Result<Pack> {
    let mut loader = Loader {
        files: &files,
        sources: Sources::default(),
        diagnostics: Diagnostics::default(),
        cache,
    };
    let main_path = format!("rules/{}/pack.yaml", files.language);
    let main = loader.sources.add(&main_path, &files.read_text(&main_path)?);
    let parsed: Option<Settings> = yaml::read(main, &loader.sources, &mut loader.diagnostics);
    let mut settings = parsed.clone().unwrap_or_default();
    let mut tasks = std::mem::take(&mut settings.tasks);
    for task in tasks.values_mut() {
        task.file = main;
    }
    let mut settings_are_whole = parsed.is_some();

    let (rule_files, lexicon_files) = (
        files.entries(&format!("rules/{}", files.language)),
        files.entries(&format!("lexicons/{}", files.language)),
    );
    for path in rule_files.iter().filter(|path| path.ends_with(".yaml") && **path != main_path) {
        let file = loader.add(path);
        let more: Option<MoreTasks> = yaml::read(file, &loader.sources, &mut loader.diagnostics);
        settings_are_whole &= more.is_some();
        for (name, task) in more.unwrap_or_default().tasks {
            if tasks.insert(name.clone(), super::Task { file, ..task }).is_some() {
                let at = Outline::of(file, &loader.sources).find(&["tasks", &name]).at;
                loader.diagnostics.error(
                    at,
                    format!("there are two tasks called `{name}`"),
                    "rename one",
                );
            }
        }
    }
    let statements = loader
        .statements(rule_files.iter().filter(|path| path.ends_with(".rules")).cloned().collect());
    let mut sections = Vec::new();
    for path in lexicon_files.iter().filter(|path| path.ends_with(".lex")) {
        let file = loader.add(path);
        let cache = loader.cache.as_deref_mut();
        sections.extend(parse_lexicon(file, &loader.sources, cache, &mut loader.diagnostics));
    }

    let Loader { mut sources, mut diagnostics, .. } = loader;
    strays::report(&files, thorough, &mut sources, &mut diagnostics);
    validate::signals(&settings, &sections, &mut diagnostics);
    settings.relations.add_signals(&sections);
    report_odd_entries(&sections, &sources, &mut diagnostics);
    let broken = statements.broken.clone();
    let build = Build {
        spelling: settings.spelling.clone(),
        tokens: settings.tokens.clone(),
        analyser: settings.analyser,
        statements,
        sections,
        thorough: thorough && settings_are_whole,
    };
    let program = compile(build, &sources, &mut diagnostics);
    let mut pack = Pack {
        files,
        settings,
        tasks,
        program,
        sources,
        diagnostics: Diagnostics::default(),
        loading_vectors: Mutex::default(),
        outlines: Mutex::default(),
    };
    if settings_are_whole {
        validate::recipes_and_rules(&pack, main, &broken, &mut diagnostics);
    }
    pack.diagnostics = diagnostics;
    Ok(pack)
}

impl Loader<'_> {
    /// A file that cannot be read counts as empty, with an error.
    fn add(&mut self, path: &str) -> FileId {
        let text = self.files.read_text(path);
        let file = self.sources.add(path, text.as_deref().unwrap_or_default());
        if let Err(error) = text {
            self.diagnostics.error(
                At::new(file, 0..0),
                error.to_string(),
                "save it as plain text, in UTF-8",
            );
        }
        file
    }

    /// The language's own files come before those that they import, so their rules decide first.
    fn statements(&mut self, mut paths: Vec<String>) -> Statements {
        let mut statements = Statements::default();
        let mut next = 0;
        while let Some(path) = paths.get(next) {
            let file = self.add(path);
            let cache = self.cache.as_deref_mut();
            statements.append(parse_rules(file, &self.sources, cache, &mut self.diagnostics));
            for import in std::mem::take(&mut statements.imports) {
                let path = format!("rules/{}.rules", import.text);
                if !self.files.exists(&path) {
                    let all = self
                        .files
                        .entries("rules")
                        .into_iter()
                        .flat_map(|folder| self.files.entries(&folder));
                    let known = all.filter_map(|path| {
                        Some(path.strip_prefix("rules/")?.strip_suffix(".rules")?.to_owned())
                    });
                    self.diagnostics.unknown("rule file", &import, known);
                } else if !paths.contains(&path) {
                    paths.push(path);
                }
            }
            next += 1;
        }
        statements
    }
}
