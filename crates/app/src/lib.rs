//! Wanderlab's window: a tab for each model, and one for lessons.
//!
//! Start reading at `shell`, which draws a frame and hands the page to `wormhole`, `schelling` or `lessons`.
//! The other modules are the parts that those share.
//!
//! This crate is internal. Its items may change in any release.

mod canvas;
mod commands;
mod descriptions;
mod lessons;
pub mod link;
pub mod platform;
mod plot;
mod schelling;
mod scripts;
mod shared;
mod shell;
mod stage;
mod stored_work;
mod task;
mod theme;
mod touch;
mod undo;
mod widgets;
mod wormhole;

pub use shell::{TITLE, Wanderlab};
