//! One file a format, the reader beside the writer.

pub mod atomic;
pub mod braces;
pub mod conllu;
pub mod decode;
pub mod dimlex;
mod dis;
pub mod figures;
pub mod folder;
pub mod layout;
pub mod lex;
mod one_line;
mod read_error;
pub mod rs3;
mod rsd;
pub mod speech;
pub mod svg;
pub mod table;
pub mod tei_text;
mod tree_html;
pub mod tree_jsonl;
mod tree_terminal;
mod tree_walk;
pub mod trees;
mod xml;

pub use read_error::ReadError;
