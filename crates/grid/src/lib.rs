//! What both of Wanderlab's models need: readers of users' files and of grids, and seeded random streams.
//!
//! This crate is internal. Its items may change in any release.

mod bitmap;
mod error;
pub mod file;
pub mod instructions;
pub mod random;
pub mod reader;
mod words;

pub use bitmap::pack;
pub use error::ReadError;
pub use words::{listed, thousands};
