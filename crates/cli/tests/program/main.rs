//! The `wanderlab` program, end to end.

mod everywhere;
mod reports;
mod sandbox;
mod schelling;
mod sweep;
mod wormhole;
