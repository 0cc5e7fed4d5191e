//! The wormhole's results, as figures and in words.

pub mod analysis;
