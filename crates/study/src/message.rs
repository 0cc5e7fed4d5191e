//! The few phrases that errors and notes are made of.

pub use wanderlab_grid::{listed, thousands};

use crate::Error;

/// Users' text for a message: shortened, and with no control characters.
pub fn quoted(text: &str) -> String {
    let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let shown: String = text.chars().take(40).map(visible).collect();
    format!("'{shown}{}'", if text.chars().nth(40).is_some() { "…" } else { "" })
}

/// `1 ship`, `5,000 ships`. The noun takes a plain `s`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

/// `40 seconds`, `3 minutes`, `2 hours`.
pub fn duration(seconds: f64) -> String {
    let units = [(31_557_600.0, "year"), (86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let (length, unit) =
        units.into_iter().find(|&(length, _)| seconds >= 1.5 * length).unwrap_or((1.0, "second"));
    counted(((seconds / length).round() as u64).max(1), unit)
}

/// The error for a word that is none of `known`, with the nearest of them.
pub fn unknown<'a>(kind: &str, found: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let known: Vec<&str> = known.into_iter().collect();
    let start: String = found.to_lowercase().chars().take(60).collect();
    let likeness = known.iter().map(|name| (strsim::jaro_winkler(&start, name), name));
    let is_near =
        |&(likeness, name): &(f64, &&str)| likeness > 0.8 || strsim::osa_distance(&start, name) == 1;
    let nearest = likeness.filter(is_near).max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = nearest.map_or(String::new(), |(_, name)| format!(" (did you mean {name}?)"));
    // A long list would bury the hint.
    if nearest.is_some() && known.len() > 20 {
        return Error::input(format!("{} is not a known {kind}{hint}", quoted(found)));
    }
    Error::input(format!("{} is not a known {kind}{hint}; use {}", quoted(found), listed(&known, "or")))
}
