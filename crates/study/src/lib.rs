//! What Wanderlab's front ends share: settings by name, scenarios, statistics and results in words.
//!
//! This crate is internal. Its items may change in any release.

pub mod stats;
pub mod words;
pub mod wormhole;

/// The product's version, which every saved result records beside its seed.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
