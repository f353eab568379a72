//! Readers and writers of files, by what the files hold. Each format has its reader beside its
//! writer.

pub mod figures;
pub mod files;
pub mod lexicons;
mod one_line;
mod read_error;
pub mod rels;
pub mod speech;
pub mod tables;
pub mod trees;
mod xml;

pub use read_error::ReadError;
