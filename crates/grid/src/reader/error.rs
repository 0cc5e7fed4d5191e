//! Why a file cannot be read, and how messages quote it.

use std::fmt::Display;
use std::ops::Range;

use super::MAX_CELLS;
use super::text::{line_and_column, line_number, trim};
use crate::thousands;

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

    pub(super) fn too_large(noun: &str) -> Self {
        Self(format!("the {noun} has more than {} cells, the most that are allowed", thousands(MAX_CELLS)))
    }

    /// Takes the bytes of each, in either order.
    pub(super) fn two_grids(text: &str, mut both: [Range<usize>; 2]) -> Self {
        both.sort_by_key(|bytes| bytes.start);
        let [first, second] = both.map(|bytes| lines(text, bytes));
        if first == second {
            return Self(format!("found two grids on {first}; keep one"));
        }
        Self(format!("found two grids, on {first} and on {second}; keep one, with its rows together"))
    }
}

/// `line 3` or `lines 3 to 7`, for a range of bytes.
pub(super) fn lines(text: &str, bytes: Range<usize>) -> String {
    match [bytes.start, bytes.end].map(|offset| line_number(text, offset)) {
        [first, last] if first == last => format!("line {first}"),
        [first, last] => format!("lines {first} to {last}"),
    }
}

/// A character that may pass for a plain letter, as Cyrillic Х does, gets its number.
pub(super) fn quote_symbol(symbol: &str) -> String {
    match symbol.parse::<char>() {
        Ok(' ') => "a blank".to_owned(),
        Ok(letter) if letter.is_ascii() => format!("{letter:?}"),
        Ok(letter) => format!("{letter:?} (U+{:04X})", letter as u32),
        Err(_) => quote(symbol),
    }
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
