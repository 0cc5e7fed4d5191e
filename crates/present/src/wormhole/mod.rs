//! The wormhole's results, for people.

pub mod charts;
pub mod commands;
mod essay;
pub mod examples;
mod heat;
pub mod picture;
mod report;
pub mod text;
mod tiles;

pub use essay::essay;
pub use heat::{Heat, Layer};
pub use report::report;
