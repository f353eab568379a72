//! What is analysed: a string, or the texts of files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{Error, Result};
use crate::analysis::inputs::by_document;
use crate::analysis::inputs::{Input, InputStream, inputs_of_file};
use crate::error::{Error as Inner, InFile};
use crate::formats::files::folder::files_under;
use crate::formats::speech::Source;
use crate::formats::speech::layout::LayoutSettings;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// One text in any format that ritor reads, which its content shows. A string converts into it.
pub struct Text {
    input: Input,
    /// The characters that were taken off its start, which offsets still count.
    skipped: usize,
}

/// A text that is ready to be read.
pub(super) struct Opened {
    pub name: String,
    pub skipped: usize,
    pub notes: Vec<String>,
}

impl Text {
    /// `name` is what its results have as their `file`.
    pub fn named(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        let has_mark = text.starts_with(BYTE_ORDER_MARK);
        if has_mark {
            text.remove(0);
        }
        Self { input: Input::of_text(name.into(), text), skipped: usize::from(has_mark) }
    }

    /// Its file's path, with the id of its row if it is one.
    pub fn name(&self) -> &str {
        &self.input.name
    }

    pub(super) fn open(
        mut self,
        settings: &LayoutSettings,
    ) -> crate::error::Result<(Opened, Source)> {
        let name = self.input.name.clone();
        let notes = self.input.note.take().into_iter().collect();
        let source = self.input.source(settings).in_file(&name)?;

        Ok((Opened { name, skipped: self.skipped, notes }, source))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::named("text", text)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// The texts of a file or folder, each read when it is asked for. One that cannot be read stops no
/// other.
pub struct Texts(InputStream);

impl Texts {
    pub(super) fn by_document(self, settings: Arc<LayoutSettings>) -> Self {
        Self(by_document(self.0, settings))
    }

    pub(super) fn under(
        root: &Path,
        is_wanted: impl Fn(&Path) -> bool,
        settings: Arc<LayoutSettings>,
    ) -> Self {
        let mut paths: Vec<crate::error::Result<PathBuf>> =
            files_under(root).map(|path| path.in_file(root)).collect();
        paths.retain(|path| path.as_deref().map_or(true, &is_wanted));
        if paths.is_empty() {
            paths.push(Err(Inner::Input("the folder has no files to read".into()).in_file(root)));
        }
        Self(Box::new(paths.into_iter().flat_map(move |path| match path {
            Ok(path) => inputs_of_file(path.clone(), &path, &settings),
            Err(error) => Box::new([Err(error)].into_iter()),
        })))
    }
}

impl Iterator for Texts {
    type Item = Result<Text>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.map(|input| Text { input, skipped: 0 }).map_err(Error::of))
    }
}
