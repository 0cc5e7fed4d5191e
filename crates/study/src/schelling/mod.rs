//! Schellingdale's settings, jobs and results.

pub mod figures;
mod history;
mod presets;
pub mod request;
mod run;
mod scenario;
mod settings;
mod snapshot;
pub mod sweep;
mod timeline;

pub use history::{History, Moment, Sample};
pub use presets::{PRESETS, Preset};
pub use run::{RunResult, Sink, play, random_placement, run, run_recorded};
pub use scenario::SchellingTable;
pub use settings::*;
pub use snapshot::Snapshot;
pub use timeline::{Lane, Timeline};
