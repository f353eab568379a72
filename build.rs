//! Rebuilds the library when a file is added to what it embeds. The compiler sees only changes to
//! files that it has read.

fn main() {
    for folder in
        ["rules", "lexicons", "models", "labels", "snapshots", "templates", "src/workbench/page"]
    {
        println!("cargo::rerun-if-changed={folder}");
    }
}
