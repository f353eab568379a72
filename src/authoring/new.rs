//! Writes an editable pack: a copy of a built-in one, or a starter for another language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::snapshots::{accept, compare};
use crate::error::{Error, InFile, Result};
use crate::formats::files::atomic::ManyFiles;
use crate::model::Spec;
use crate::pack::{DEFAULT_LANGUAGE, Pack, PackFiles};

const STARTER: &str = "templates/starter";
/// Stands for the language's code in a template.
const PLACEHOLDER: &str = "$LANG";
/// The folder of shared rules, which lies beside those of languages.
const SHARED_FOLDER: &str = "common";
/// The built-in pack whose parser a starter gets.
const ANY_LANGUAGE: &str = "mul";
const LONGEST_CODE: usize = 32;

/// By path from the pack's root.
type Contents = BTreeMap<String, Cow<'static, [u8]>>;

pub struct NewPack {
    pub language: String,
    pub is_starter: bool,
}

/// Writes a pack whose tests pass to a folder that is new or empty. On failure, nothing is left.
pub fn new_pack(folder: &Path, language: Option<&str>) -> Result<NewPack> {
    let built_in = PackFiles::built_in(DEFAULT_LANGUAGE)?;
    let language = language.unwrap_or(DEFAULT_LANGUAGE);
    let is_starter = !built_in.languages().contains(language);
    let mut contents =
        if is_starter { starter(&built_in, language)? } else { copy(&Pack::built_in(language)?)? };
    contents.insert(".gitignore".into(), built_in.read("templates/gitignore")?);
    let exists = folder.symlink_metadata().is_ok();
    if exists && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::Input(
            "it is already there, and nothing is overwritten. Name a new or empty folder".into(),
        )
        .in_file(folder));
    }
    // The draft lies on the same disk, so that it can take its place in one step.
    let nearest = folder.ancestors().find(|ancestor| ancestor.is_dir()).unwrap_or(Path::new("."));
    let staging = tempfile::tempdir_in(nearest).in_file(folder)?;
    let draft = staging.path().join("pack");
    write(&draft, &contents).in_file(folder)?;
    let pack = Pack::open(PackFiles::locate(Some(&draft), Some(language))?)?;
    accept(&pack, &compare(&pack)?.into_iter().map(|change| change.id).collect::<Vec<_>>())?;
    if exists { move_into(&draft, folder) } else { move_to(&draft, folder) }.in_file(folder)?;
    Ok(NewPack { language: language.to_owned(), is_starter })
}

fn copy(pack: &Pack) -> Result<Contents> {
    let (files, language) = (&pack.files, &pack.files.language);
    let mut folders = ["rules", "lexicons", "models", "snapshots"]
        .map(|top| format!("{top}/{language}"))
        .to_vec();
    for source in Spec::all(pack).flat_map(|spec| spec.data()) {
        folders.extend(source.positions.clone());
        if source.in_pack {
            folders.push(source.path.clone());
        }
    }
    // Positions may be one table, and not a folder of them.
    let tables = folders.iter().filter(|path| files.exists(path)).cloned();
    let paths = folders.iter().flat_map(|folder| files.files_under(folder)).chain(tables);
    let paths =
        paths.chain(pack.sources.paths().map(str::to_owned)).chain(pack.settings.vectors.clone());
    let mut contents =
        paths.map(|path| Ok((path.clone(), files.read(&path)?))).collect::<Result<Contents>>()?;
    let readme =
        files.read_text("templates/README.md")? + &files.read_text("templates/credits.md")?;
    contents.insert("README.md".into(), readme.replace(PLACEHOLDER, language).into_bytes().into());
    Ok(contents)
}

fn starter(files: &PackFiles, language: &str) -> Result<Contents> {
    let is_code = language.starts_with(|first: char| first.is_ascii_alphabetic())
        && language.len() <= LONGEST_CODE
        && language.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    let lower = language.to_lowercase();
    if !is_code || lower == SHARED_FOLDER {
        return Err(Error::Call(format!(
            "`{language}` cannot name a language: write a code such as `fi` or `pt-BR`"
        )));
    } else if files.languages().contains(&lower) {
        return Err(Error::unknown("pack for the language", language, [lower]));
    }
    let mut contents = Contents::new();
    for path in files.files_under("rules/common") {
        contents.insert(path.clone(), files.read(&path)?);
    }
    for path in files.files_under(&format!("models/{ANY_LANGUAGE}")) {
        contents.insert(path.replacen(ANY_LANGUAGE, language, 1), files.read(&path)?);
    }
    for path in files.files_under(STARTER) {
        let own = &path[STARTER.len() + 1..];
        let text = files.read_text(&path)?.replace(PLACEHOLDER, language);
        contents.insert(own.replacen('/', &format!("/{language}/"), 1), text.into_bytes().into());
    }
    Ok(contents)
}

fn write(folder: &Path, contents: &Contents) -> std::io::Result<()> {
    let mut files = ManyFiles::default();
    for (path, bytes) in contents {
        files.write(folder.join(path), bytes.to_vec())?;
    }
    files.finish()
}

fn move_to(draft: &Path, folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder.parent().unwrap_or(Path::new(".")))?;
    fs::rename(draft, folder.components().as_path())
}

/// An empty folder is filled and not replaced, since a shell may be standing in it.
fn move_into(draft: &Path, folder: &Path) -> std::io::Result<()> {
    let names = draft
        .read_dir()?
        .map(|entry| Ok(entry?.file_name()))
        .collect::<std::io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(draft.join(name), folder.join(name)) {
            for name in &names[..moved] {
                fs::rename(folder.join(name), draft.join(name))?;
            }
            return Err(error);
        }
    }
    Ok(())
}
