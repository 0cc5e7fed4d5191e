//! Why a file cannot be read.

/// In words for the file's user. The caller puts the file's name in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub String);

pub type Result<T = ()> = std::result::Result<T, ReadError>;

const MOST_QUOTED: usize = 40;

/// The user's text in quotes, shortened and safe to print on a terminal.
pub fn quote(text: &str) -> String {
    let safe = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let mut characters = text.trim().chars();
    let shown: String = characters.by_ref().take(MOST_QUOTED).map(safe).collect();
    let ellipsis = if characters.next().is_some() { "…" } else { "" };
    format!("'{shown}{ellipsis}'")
}
