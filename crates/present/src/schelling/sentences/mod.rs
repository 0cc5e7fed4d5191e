//! Settings, rounds and outcomes in plain words.

mod setup;
mod standing;

pub use setup::{bounds, change, settings, version};
pub use standing::{explanation, headline, is_endless, mood, round};
