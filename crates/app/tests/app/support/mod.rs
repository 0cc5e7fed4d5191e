//! What the tests share.

pub mod experiment;
pub mod files;
mod finger;
pub mod platform;
pub mod screen;
pub mod town;
pub mod user;
pub mod wormhole;
