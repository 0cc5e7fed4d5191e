//! Schellingdale's jobs, and their results as figures and in words.

mod chance;
pub mod history;
pub mod jobs;
pub mod labels;
mod presets;
mod run_result;
pub mod sentences;
mod settings;

pub use chance::Chance;
pub use presets::{PRESETS, Preset};
pub use run_result::{RunResult, figure_rows, figure_values};
pub use settings::*;
