//! Rebuilds the binary when a file of the built-in packs changes.

fn main() {
    for folder in ["rules", "lexicons", "models"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
