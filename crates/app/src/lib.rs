//! Wanderlab's window: a tab for each model.
//!
//! This crate is internal. Its items may change in any release.

mod canvas;
mod commands;
mod lessons;
pub mod link;
pub mod platform;
mod plot;
mod schelling;
mod shell;
mod stage;
mod task;
mod theme;
mod undo;
mod widgets;
mod wormhole;

pub use shell::{TITLE, Wanderlab};
