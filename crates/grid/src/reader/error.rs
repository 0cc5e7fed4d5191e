//! Why a file cannot be read, and how messages quote it.

use super::text::line_number;

/// Why a file cannot be read, in words for its user. The caller puts the file's name in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub String);

pub type Result<T = ()> = std::result::Result<T, ReadError>;

pub const UNCLOSED_QUOTE: &str = "found a quote without its partner; close it or remove it";

/// `line 3` or `lines 3 to 7`.
pub fn lines_of(text: &str, part: &str) -> String {
    match [part, &part[part.len()..]].map(|end| line_number(text, end)) {
        [first, last] if first == last => format!("line {first}"),
        [first, last] => format!("lines {first} to {last}"),
    }
}

/// A character that may pass for a plain letter, as Cyrillic Х does, gets its number.
pub fn quote_symbol(symbol: &str) -> String {
    match symbol.parse::<char>() {
        Ok(' ') => "a blank".to_owned(),
        Ok(letter) if letter.is_ascii() => format!("{letter:?}"),
        Ok(letter) => format!("{letter:?} (U+{:04X})", letter as u32),
        Err(_) => quote(symbol),
    }
}

/// The user's text in quotes, shortened and safe to print on a terminal.
pub fn quote(text: &str) -> String {
    let mut characters = text.trim().chars();
    let safe = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let shown: String = characters.by_ref().take(40).map(safe).collect();
    format!("'{shown}{}'", if characters.next().is_some() { "…" } else { "" })
}
