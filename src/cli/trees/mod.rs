//! `trees`

mod convert;
mod list;
mod score;

use clap::Subcommand;

use super::{Common, Outcome};
use crate::error::Result;

#[derive(Subcommand)]
pub enum Trees {
    /// Write trees in another format, or draw them
    #[command(
        after_help = "Example:\n  ritor trees convert treebank/ --format html --out pictures/"
    )]
    Convert(convert::Convert),
    /// Compare two folders of trees: a parser's with the gold, or two annotators'
    #[command(after_help = "Example:\n  ritor trees score gold/ parsed/ --out differences.html")]
    Score(score::Score),
    /// List or count the nodes of trees
    #[command(
        after_help = "Examples:\n  ritor trees list treebank/ --relation cause --by signal\n  \
                      ritor trees list treebank/ --by relation,nuclearity"
    )]
    List(list::List),
}

impl Trees {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        match self {
            Self::Convert(convert) => convert.run(common),
            Self::Score(score) => score.run(common),
            Self::List(list) => list.run(common),
        }
    }
}
