//! Schellingdale's jobs, and their results as figures and in words.

mod chance;
pub mod history;
pub mod jobs;
mod run_result;
pub mod sentences;
mod settings;

pub use chance::Chance;
pub use run_result::{FIGURE_NAMES, RunResult, figure_rows, figure_values};
pub use settings::*;
