//! One file a format, the reader beside the writer.

pub mod atomic;
pub mod decode;
mod docx;
pub mod layout;
mod read_error;
pub mod table;
mod tei;
mod xml;

pub use read_error::ReadError;

mod one_line;
pub mod rs3;
