//! Schelling's model of segregation.
mod board;
mod error;
mod read;

pub use board::{Board, Colour, Place};
pub use error::Error;
