//! The texts that a command's PATH arguments stand for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::terminal::say;
use crate::analysis::inputs::Input;
use crate::analysis::inputs::InputStream;
use crate::analysis::inputs::by_document;
use crate::analysis::inputs::inputs_of_file;
use crate::error::InFile;
use crate::error::{Error, Result};
use crate::formats::files::decode::read_text;
use crate::formats::files::folder::files_under;
use crate::formats::speech::detect;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::trees::is_tree_file;

pub struct Inputs {
    /// In order: each file's path inside the folder that was given, and its whole path. `-` is
    /// standard input.
    found: Vec<Result<(PathBuf, PathBuf)>>,
    /// Whether each document of a CoNLL-U file is a text of its own.
    pub by_document: bool,
}

/// What a run writes into its output folder.
#[derive(Clone, Copy)]
pub enum Written<'a> {
    /// One file for all the inputs, with this extension.
    List(&'a str),
    /// A file for each input, with this extension.
    PerInput(&'a str),
    /// A copy of each input with braces, with the extension of its format.
    Braces(&'a LayoutSettings),
    /// A `.txt` file with braces for each input.
    Gold,
    Nothing,
}

impl Inputs {
    /// Lists the files. If `out` is a folder inside a given one, the files that this run writes
    /// there are passed over.
    pub fn list(paths: &[PathBuf], out: Option<&Path>, written: Written) -> Self {
        let out = out.and_then(|out| out.canonicalize().ok()).filter(|out| out.is_dir());
        let mut found = Vec::new();
        for root in paths {
            if root == Path::new("-") {
                found.push(Ok(("stdin".into(), root.clone())));
                continue;
            }
            let relative = |path: &Path| {
                path.strip_prefix(root)
                    .ok()
                    .filter(|inside| *inside != Path::new(""))
                    .map_or_else(|| path.file_name().unwrap_or_default().into(), Path::to_owned)
            };
            let mut files: Vec<_> = files_under(root)
                .map(|path| path.map(|path| (relative(&path), path)).in_file(root))
                .collect();
            if let (Some(out), Ok(root)) = (&out, root.canonicalize())
                && let Ok(inner_out) = out.strip_prefix(&root)
                && *out != root
            {
                pass_over_outputs(&mut files, inner_out, written, paths.len() == 1);
            }
            if files.is_empty() {
                found.push(Err(Error::Input("the folder has no files".into()).in_file(root)));
            }
            found.extend(files);
        }
        Self { found, by_document: false }
    }

    /// As [`Self::list`], without those files of a folder that are no trees.
    pub fn of_trees(paths: &[PathBuf], out: Option<&Path>, written: Written) -> Self {
        let mut inputs = Self::list(paths, out, written);
        let before = inputs.len();
        inputs.found.retain(|found| match found {
            Ok((_, path)) => paths.contains(path) || is_tree_file(path),
            Err(_) => true,
        });
        if inputs.found.is_empty() {
            inputs.found.push(Err(Error::Input("it holds no tree".into()).in_file(&paths[0])));
        } else if inputs.len() < before {
            say(&format!("note: files that are no trees are not read: {}", before - inputs.len()));
        }
        inputs
    }

    /// Leaves out a file that the command reads for another purpose.
    pub fn pass_over(&mut self, file: &Path) {
        let Ok(own) = file.canonicalize() else { return };
        self.found.retain(|found| match found {
            Ok((_, path)) if path.file_name() == own.file_name() => {
                path.canonicalize().ok().as_ref() != Some(&own)
            }
            _ => true,
        });
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.found.iter().flatten().map(|(_, path)| path.as_path())
    }

    /// The files, unless a path could not be listed.
    pub fn into_paths(self) -> Result<Vec<PathBuf>> {
        self.found.into_iter().map(|found| found.map(|(_, path)| path)).collect()
    }

    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Each text in turn. A table or JSON Lines with no speakers give one for each row.
    pub fn stream(self, settings: &LayoutSettings) -> InputStream {
        let settings = Arc::new(settings.clone());
        let own = Arc::clone(&settings);
        let mut inputs: InputStream =
            Box::new(self.found.into_iter().flat_map(move |found| match found {
                Ok((relative, path)) => inputs_of_file(relative, &path, &own),
                Err(error) => Box::new([Err(error)].into_iter()),
            }));
        if self.by_document {
            inputs = by_document(inputs, settings);
        }
        Box::new(inputs.inspect(|input| {
            if let Ok(Input { note: Some(note), .. }) = input {
                say(&format!("note: {note}"));
            }
        }))
    }
}

/// Drops the files under `out` that this run would itself write. Any other file there is an input
/// like the rest.
fn pass_over_outputs(
    files: &mut Vec<Result<(PathBuf, PathBuf)>>,
    out: &Path,
    written: Written,
    is_only_root: bool,
) {
    let mut by_stem = HashMap::new();
    for (relative, path) in files.iter().flatten() {
        by_stem.insert(relative.with_extension(""), path.clone());
    }
    // A list is named after its input if there is only one beside the list itself.
    let has_one_input = is_only_root && files.len() == 2;
    let is_output = |relative: &Path, path: &Path| {
        let Ok(inside) = relative.strip_prefix(out) else { return false };
        let stem = inside.with_extension("");
        let has_extension =
            |extension: &str| inside.extension().is_some_and(|own| own == extension);
        let input_text = || read_text(by_stem.get(&stem)?).ok();
        let is_marked_copy =
            |input: &str| read_text(path).is_ok_and(|text| text.contains("{{") || text == input);
        match written {
            Written::List(extension) if has_one_input => {
                let names_it =
                    |input: &PathBuf| input != path && input.file_stem() == Some(stem.as_os_str());
                has_extension(extension) && by_stem.values().any(names_it)
            }
            Written::List(extension) => has_extension(extension) && stem == Path::new("hits"),
            Written::PerInput(extension) => has_extension(extension) && by_stem.contains_key(&stem),
            Written::Braces(settings) => input_text().is_some_and(|input| {
                detect(&input, settings).is_ok_and(|format| has_extension(format.extension()))
                    && is_marked_copy(&input)
            }),
            Written::Nothing => false,
            Written::Gold => {
                has_extension("txt") && input_text().is_some_and(|input| is_marked_copy(&input))
            }
        }
    };
    let before = files.len();
    files.retain(|file| !file.as_ref().is_ok_and(|(relative, path)| is_output(relative, path)));
    if files.len() < before {
        say(&format!(
            "note: earlier outputs in {} are not read: {} of its files",
            out.display(),
            before - files.len()
        ));
    }
}
