//! Wanderlab's window: a tab for each model.
//!
//! This crate is internal. Its items may change in any release.

mod canvas;
pub mod desk;
pub mod link;
mod plot;
mod schelling;
mod shell;
mod task;
mod theme;
mod widgets;
mod wormhole;

pub use shell::Wanderlab;

/// The window's title.
pub const TITLE: &str = "Wanderlab";
