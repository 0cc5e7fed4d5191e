//! A starship's random walk on a letter map.
mod error;
mod map;
mod read;

pub use error::Error;
pub use map::{Cell, Map, Position};
