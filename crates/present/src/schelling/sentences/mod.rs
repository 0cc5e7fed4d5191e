//! Settings, rounds and outcomes in plain words.

mod setup;
mod standing;

pub use setup::{bounds, change, rules, settings, version};
pub use standing::{explanation, headline, idle_rounds, is_endless, mood, round, why};
