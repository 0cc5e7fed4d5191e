//! What both of Wanderlab's models need: a reader of letter grids, and seeded random streams.
//!
//! This crate is internal. Its items may change in any release.

mod bitmap;
pub mod instructions;
pub mod random;
pub mod reader;
mod words;

pub use bitmap::pack;
pub use words::{listed, thousands};
