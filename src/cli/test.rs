//! `test`

mod report;

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use crate::authoring::snapshots::{Change, accept};
use crate::authoring::test::{TestReport, file_states, test};
use crate::error::{Error, Result};
use crate::pack::PackFiles;
use clap::Args;

use super::output::{print, reader_has_left};
use super::terminal::{may_colour, say};
use super::{Common, Outcome};
use report::Printer;

const POLL: Duration = Duration::from_millis(150);

#[derive(Args)]
#[group(multiple = false)]
pub struct Test {
    /// Take every change to the snapshots as right
    #[arg(long)]
    accept: bool,
    /// Show the changes one at a time, and ask about each
    #[arg(long)]
    review: bool,
    /// Test again whenever a file of the pack is saved
    #[arg(long)]
    watch: bool,
}

impl Test {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let files = common.files()?;
        if files.root.is_none() && (self.accept || self.review || self.watch) {
            return Err(Error::Call(
                "the built-in pack cannot change. Make a copy with `ritor new FOLDER`".into(),
            ));
        }
        if files.root.is_none() {
            say("note: this folder holds no pack, so the built-in one is tested");
        }
        if self.watch { self.watch(&files) } else { self.once(files) }
    }

    fn once(&self, files: PackFiles) -> Result<Outcome> {
        let report = test(files)?;
        let printer = Printer { pack: &report.pack, colour: may_colour(stdout().is_terminal()) };
        print(&printer.mistakes(&report.examples))?;
        let taken = if self.review && report.is_sound() {
            review(&report, &printer)?
        } else {
            for change in &report.changes {
                print(&printer.change(change))?;
            }
            if self.accept && report.is_sound() {
                report.changes.iter().collect()
            } else {
                Vec::new()
            }
        };
        if !taken.is_empty() {
            accept(&report.pack, &taken.iter().map(|change| &change.id).collect::<Vec<_>>())?;
        }
        print(&printer.summary(&report, taken.len()))?;
        Ok(Outcome::of(report.is_sound() && taken.len() == report.changes.len()))
    }

    fn watch(&self, files: &PackFiles) -> Result<Outcome> {
        loop {
            let tested = file_states(files);
            if stdout().is_terminal() {
                print("\x1b[2J\x1b[H")?;
            }
            let outcome = match self.once(files.clone()) {
                Ok(outcome) => outcome,
                Err(Error::Io(error)) => return Err(error.into()),
                Err(error) => {
                    super::report(&error);
                    Outcome::Failure
                }
            };
            if reader_has_left() {
                return Ok(outcome);
            }
            say("Waiting for a save. Ctrl+C stops.");
            // An editor may save in several steps, so the files must first come to rest.
            let mut seen = tested.clone();
            loop {
                std::thread::sleep(POLL);
                let earlier = std::mem::replace(&mut seen, file_states(files));
                if seen != tested && seen == earlier {
                    break;
                }
            }
        }
    }
}

/// The changes that the user takes. The end of the input counts as `quit`.
fn review<'r>(report: &'r TestReport, printer: &Printer) -> Result<Vec<&'r Change>> {
    let (mut taken, mut answers) = (Vec::new(), stdin().lines());
    for (index, change) in report.changes.iter().enumerate() {
        print(&printer.change(change))?;
        // Nobody can judge a change that they were not shown.
        if reader_has_left() {
            break;
        }
        loop {
            say(&format!(
                "Accept {} of {}? y: yes, n: no, a: all the rest, q: quit",
                index + 1,
                report.changes.len()
            ));
            let answer = answers.next().transpose()?.map(|answer| answer.trim().to_lowercase());
            match answer.as_deref() {
                Some("y" | "yes") => taken.push(change),
                Some("n" | "no") => {}
                Some("a" | "all") => {
                    taken.extend(&report.changes[index..]);
                    return Ok(taken);
                }
                Some("q" | "quit") | None => return Ok(taken),
                Some(_) => continue,
            }
            break;
        }
    }
    Ok(taken)
}
