//! Numbers and names as the essay writes them.

use super::layout::Site;
pub(crate) use crate::words::{capitalised, row};
use crate::words::{counted, decimal, percent};

/// A chance below this reads better as a plain number than as a percentage.
pub const TINY: f64 = 1e-4;

/// An exact answer's last bits differ between processors, and must not decide how 3.125 is rounded.
fn steady(value: f64) -> f64 {
    format!("{value:.10e}").parse().unwrap_or(value)
}

/// A quantity of any size, to at least three significant digits.
pub fn figure(value: f64) -> String {
    let value = steady(value);
    let places = match value {
        0.0 => return "0".to_owned(),
        1.0..1e12 => 2,
        0.1..1.0 => 3,
        0.01..0.1 => 4,
        0.001..0.01 => 5,
        0.0001..0.001 => 6,
        0.00001..0.0001 => 7,
        _ => return format!("{value:.3e}"),
    };
    decimal(value, places)
}

/// A quantity that is known to three significant digits.
pub fn rough(value: f64) -> String {
    match format!("{value:.2e}").parse().unwrap_or(value) {
        rounded @ 100.0..1e12 => decimal(rounded, 0),
        rounded => figure(rounded),
    }
}

/// The chance of something that can happen and can fail to, even if it was rounded to 0 or 1.
pub fn chance(probability: f64) -> String {
    let probability = steady(probability);
    match probability {
        0.0 => "below what a float holds".to_owned(),
        ..TINY => format!("{probability:.4e}"),
        0.99995.. => "over 99.99%".to_owned(),
        _ => percent(100.0 * probability),
    }
}

/// `part` as a percentage of `whole`.
pub fn share(part: u64, whole: u64) -> String {
    percent(100.0 * (part as f64 / whole as f64))
}

/// `no exit`, `one exit`, `three exits`, `1,200 exits`.
pub fn spelled(count: usize, noun: &str) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    match WORDS.get(count) {
        Some(word) => format!("{word} {noun}{}", if count > 1 { "s" } else { "" }),
        None => counted(count as u64, noun),
    }
}

pub fn kind(is_exit: bool) -> &'static str {
    if is_exit { "exit" } else { "antimatter cell" }
}

/// `the exit at row 5, column 0`.
pub fn name(site: &Site) -> String {
    format!("the {} at {}", kind(site.is_exit), site.position)
}

pub fn open_sides(count: u32) -> String {
    spelled(count as usize, "open side")
}
