//! `completions`

use crate::error::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::output::print;
use super::{Arguments, Outcome};

pub(super) fn run(shell: Shell) -> Result<Outcome> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ritor", &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| Outcome::Success)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn every_help_has_an_example_and_every_example_is_a_valid_call() {
        let mut commands = vec![("ritor".to_owned(), Arguments::command())];
        while let Some((call, command)) = commands.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<&str> = help.lines().filter(|line| line.starts_with("  ")).collect();
            assert!(
                examples.iter().any(|line| line.contains(&call)),
                "`{call} --help` has no example"
            );
            for example in examples {
                let words = shlex::split(example).unwrap();
                let calls = words.split(|word| ["|", ">", "<", "&&"].contains(&word.as_str()));
                for words in
                    calls.filter(|words| words.first().is_some_and(|program| program == "ritor"))
                {
                    assert_eq!(
                        Arguments::try_parse_from(words).err().map(|error| error.to_string()),
                        None,
                        "{example}"
                    );
                }
            }
            commands.extend(
                command
                    .get_subcommands()
                    .map(|inner| (format!("{call} {}", inner.get_name()), inner.clone())),
            );
        }
    }
}
