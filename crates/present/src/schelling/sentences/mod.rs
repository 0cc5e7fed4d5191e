//! Settings, rounds and outcomes in plain words.

mod complaints;
mod happiness;
mod inhabitant;
mod moving;
mod outcome;
mod rounds;
mod setup;

pub use happiness::bounds;
pub use inhabitant::happiness_at;
pub use moving::{short_version_name, version_name};
pub use outcome::{explanation, headline, is_endless};
pub use rounds::{explain_round, idle_rounds, round};
pub use setup::{change, of_timeline, rules, rules_in_force, settings};
