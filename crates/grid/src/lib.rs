//! What both of Wanderlab's models need: a reader of letter grids, and seeded random streams.
//!
//! This crate is internal. Its items may change in any release.

pub mod instructions;
pub mod random;
pub mod reader;
mod words;

pub use words::thousands;
