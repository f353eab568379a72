//! Text from outside, made safe to show: a control character in it could steer the terminal.

const STAND_IN: &str = "\u{fffd}";

/// A message, which keeps its lines and tabs.
pub fn printable(text: &str) -> String {
    text.replace(
        |character: char| character.is_control() && !matches!(character, '\n' | '\t'),
        STAND_IN,
    )
}

/// A file's name or an id, which must not start a line of its own either.
pub fn printable_name(name: &str) -> String {
    name.replace(char::is_control, STAND_IN)
}
