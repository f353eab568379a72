//! Files that appear whole or not at all.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;
const SYNCS_AT_ONCE: usize = 32;

/// Replaces the file at `path` with `bytes` in one step.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Writes many files, each as [`write_atomically`] does. A sync waits some milliseconds for the
/// disk, and those that wait together take hardly longer than one.
#[derive(Default)]
pub struct ManyFiles {
    under_way: VecDeque<JoinHandle<io::Result<()>>>,
}

impl ManyFiles {
    /// An error names its file, which may be an earlier one.
    pub fn write(&mut self, path: PathBuf, bytes: Vec<u8>) -> io::Result<()> {
        self.wait_until_left(SYNCS_AT_ONCE - 1)?;
        let write = move || {
            write_atomically(&path, &bytes)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
        };
        self.under_way.push_back(thread::Builder::new().spawn(write)?);
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.wait_until_left(0)
    }

    fn wait_until_left(&mut self, count: usize) -> io::Result<()> {
        while self.under_way.len() > count
            && let Some(oldest) = self.under_way.pop_front()
        {
            oldest.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        }
        Ok(())
    }
}

/// A write that the end of the process cut short would leave its draft behind.
impl Drop for ManyFiles {
    fn drop(&mut self) {
        while self.wait_until_left(0).is_err() {}
    }
}

/// Whether `path` is like `/dev/stdout`. That may lead to a regular file, which the shell holds
/// open.
pub fn is_stream(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.parent() == Some(Path::new("/dev"))
}

/// A buffered file that takes its place on [`commit`](Self::commit). Dropped before that, it
/// changes nothing.
pub struct AtomicFile {
    file: BufWriter<File>,
    /// A device or a pipe is written directly, and has none.
    target: Option<PathBuf>,
}

impl AtomicFile {
    /// Creates any missing folders. A symbolic link is followed, and a replaced file keeps its
    /// permissions.
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| is_stream(path) || !existing.is_file()) {
            return Ok(Self {
                file: BufWriter::new(File::options().append(true).open(path)?),
                target: None,
            });
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let target = follow_links(path)?;
        fs::create_dir_all(folder_of(&target))?;
        // With no name, it vanishes however the process ends.
        Ok(Self {
            file: BufWriter::new(tempfile::tempfile_in(folder_of(&target))?),
            target: Some(target),
        })
    }

    /// All that has been written, from its start. What went to a device or a pipe cannot be read
    /// back.
    pub fn read_back(&mut self) -> io::Result<Option<&File>> {
        if self.target.is_none() {
            return Ok(None);
        }
        self.file.rewind()?;
        Ok(Some(self.file.get_ref()))
    }

    pub fn commit(self) -> io::Result<()> {
        let mut written = self.file.into_inner()?;
        let Some(target) = self.target else { return Ok(()) };
        // Opened here, the draft has ordinary permissions rather than a temporary file's private
        // ones.
        let (mut file, draft) = tempfile::Builder::new()
            .make_in(folder_of(&target), |draft| File::create_new(draft))?
            .into_parts();
        if let Ok(existing) = fs::metadata(&target) {
            file.set_permissions(existing.permissions())?;
        }
        written.rewind()?;
        io::copy(&mut written, &mut file)?;
        // Otherwise a power cut could keep the move and lose the content, with the earlier file
        // gone.
        file.sync_all()?;
        drop(file);
        Ok(draft.persist(target)?)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("symbolic links form a loop"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_changes_before_the_commit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/out.txt");
        write_atomically(&path, b"old").unwrap();
        AtomicFile::create(&path).unwrap().write_all(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(folder.path().join("new").read_dir().unwrap().count(), 1);
        assert!(write_atomically(folder.path(), b"new").is_err());
    }

    #[test]
    fn one_failure_among_many_files_is_named() {
        let (folder, mut files) = (tempfile::tempdir().unwrap(), ManyFiles::default());
        fs::create_dir(folder.path().join("99")).unwrap();
        for number in 0..100 {
            files.write(folder.path().join(number.to_string()), vec![number]).unwrap();
        }
        assert!(files.finish().unwrap_err().to_string().contains("99: "));
        assert_eq!(fs::read(folder.path().join("98")).unwrap(), [98]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 100);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, real, ordinary] =
            ["link", "real", "ordinary"].map(|name| folder.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        symlink("real", &link).unwrap();
        fs::write(&ordinary, "").unwrap();
        write_atomically(&link, b"old").unwrap();
        assert_eq!(mode(&real), mode(&ordinary));
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert_eq!(
            (link.is_symlink(), mode(&real), fs::read(&real).unwrap()),
            (true, 0o640, b"new".to_vec())
        );
    }
}
