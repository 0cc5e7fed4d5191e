//! What Wanderlab's front ends share: settings by name, scenarios, statistics and results in words.
//!
//! This crate is internal. Its items may change in any release.

pub mod control;
mod error;
pub mod input;
pub mod measures;
pub mod output;
pub mod picture;
pub mod report;
pub mod request;
pub mod scenario;
pub mod schelling;
pub mod setting;
pub mod stats;
pub mod sweep;
pub mod typed;
pub mod words;
pub mod wormhole;

pub use error::{Error, Fault};

/// The product's version, which every saved result records beside its seed.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A seed for a run that was given none. It is below 2³², which spreadsheets keep intact.
pub fn fresh_seed() -> Result<u64, Error> {
    getrandom::u32()
        .map(u64::from)
        .map_err(|cause| Error::failure(format!("cannot draw a seed ({cause}); give one")))
}
