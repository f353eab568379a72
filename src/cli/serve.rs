//! `serve`

use crate::error::Result;
use crate::workbench::Server;
use clap::Args;

use super::output::print;
use super::terminal::say;
use super::{Common, Outcome};

#[derive(Args)]
pub struct Serve {
    /// The port on this computer; 0 takes any free one [default: 7486, or any free one if that is
    /// taken]
    #[arg(long)]
    port: Option<u16>,
}

impl Serve {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let files = common.files()?;
        let is_built_in = files.root.is_none();
        let server = Server::bind(files, self.port)?;
        print(&format!("The workbench is at {}\n", server.address()))?;
        if is_built_in {
            say("The built-in pack is read-only. To keep your edits, run `ritor new my-pack`, \
                 then `ritor serve --pack my-pack`.");
        }
        say("Press Ctrl+C to stop.");
        server.run().map(|()| Outcome::Success)
    }
}
