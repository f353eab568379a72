//! Lists the folders of snapshots to embed, and rebuilds the binary when a file of the built-in packs changes.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for folder in ["rules", "lexicons", "models", "labels", "templates", "src/workbench/page"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // `snapshots` is not embedded whole, since it also holds those of the project's own tests.
    let mut folders = Vec::new();
    for entry in fs::read_dir("rules")? {
        let entry = entry?;
        let folder = format!("snapshots/{}", entry.file_name().display());
        if Path::new(&folder).is_dir() {
            println!("cargo::rerun-if-changed={folder}");
            folders.push(format!("(\"{folder}\", include_dir!(\"$CARGO_MANIFEST_DIR/{folder}\")),"));
        } else if entry.path().join("pack.yaml").exists() {
            println!("cargo::rerun-if-changed=snapshots");
        }
    }
    folders.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("snapshots.rs"), format!("&[{}]", folders.concat()))
}
