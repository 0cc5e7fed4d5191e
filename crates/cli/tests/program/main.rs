//! The `wanderlab` program, end to end.

mod everywhere;
mod sandbox;
mod schelling;
mod wormhole;
