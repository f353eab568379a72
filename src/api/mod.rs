//! What other programs use: one owned handle, and results that borrow nothing.

mod analyser;
mod error;
mod frequencies;
mod hits;
mod jobs;
mod request;
mod scores;
mod text;
mod tree;

pub use analyser::Analyser;
pub use error::{Diagnostic, Error, ErrorKind, Result};
pub use frequencies::Frequencies;
pub use hits::{Hit, Hits};
pub use request::{Options, Query};
pub use scores::TreeScores;
pub use text::{Text, Texts};
pub use tree::Tree;
