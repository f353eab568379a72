//! What the tests of the command and those of the library's internals both need. It names neither.

pub mod cases;
pub mod packs;
pub mod tiny;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty folder, so that commands use the built-in packs unless a test writes one.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Copies all that a folder of the checkout holds into the folder `name`.
    pub fn copy(&self, name: &str, from: &str) -> &Self {
        for path in files_in(from) {
            let own = Path::new(name).join(path.strip_prefix(project(from)).unwrap());
            self.write(own.to_str().unwrap(), fs::read(&path).unwrap());
        }
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// A file of the checkout.
pub fn read_text(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap().replace("\r\n", "\n")
}

/// The files under a folder of the checkout, by name, without hidden ones.
pub fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(project(folder)).sort_by_file_name().into_iter();
    entries
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.into_path())
        .collect()
}

pub fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}
