//! The essay's layout, and its numbers as a person would write them.

use wanderlab_wormhole::Settings;

use crate::words::{rough, wrapped};

pub fn section(heading: &str, body: String) -> String {
    format!("\n\n{heading}\n{}\n{body}", "-".repeat(heading.len()))
}

pub fn paragraph(sentences: &str) -> String {
    format!("\n{}\n", wrapped(&sentences.split_whitespace().collect::<Vec<_>>().join(" ")))
}

/// Lines that keep their shape.
pub fn block(lines: &str) -> String {
    format!("\n{}", textwrap::indent(lines, "  "))
}

pub fn minutes(settings: &Settings, moves: f64) -> String {
    let minutes = rough(settings.minutes(moves));
    format!("{minutes} minute{}", if minutes == "1" { "" } else { "s" })
}

/// Only all of them are 100%.
pub fn share(share: f64) -> String {
    if share > 0.999 && share < 1.0 { "over 99.9%".to_owned() } else { format!("{}%", rough(100.0 * share)) }
}

pub fn share_of(part: u64, whole: u64) -> String {
    share(part as f64 / whole as f64)
}
