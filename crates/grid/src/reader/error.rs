//! Why a file cannot be read, and how messages quote it.

use std::fmt::Display;

use super::text::{line_and_column, trim};

/// Why a file cannot be read, in words for its user. The caller puts the file's name in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Counts the lines before `offset`, so it is not for loops.
    #[cold]
    pub(super) fn at(text: &str, offset: usize, message: impl Display) -> Self {
        let (line, column) = line_and_column(text, offset);
        Self(format!("line {line}, column {column}: {message}"))
    }

    pub(super) fn with_advice(self, advice: &str) -> Self {
        Self(format!("{}; {advice}", self.0))
    }
}

/// A character in quotes. One that may pass for a plain letter, as Cyrillic Х does, gets its number.
pub(super) fn quote_letter(letter: char) -> String {
    if letter.is_ascii() { format!("{letter:?}") } else { format!("{letter:?} (U+{:04X})", letter as u32) }
}

/// The user's text in quotes, shortened and safe to print on a terminal.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = trim(text).chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(LONGEST) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    format!("'{shown}{}'", if characters.next().is_some() { "…" } else { "" })
}
