//! Schellingdale's settings, jobs and results.

mod changes;
mod defaults;
pub mod editing;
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

pub use changes::{cell_named, rule_change};
pub use defaults::{highest_bound, let_defaults_follow, make_way_for, spelled_out, use_board, use_land};
pub use history::{History, Moment, Sample};
pub use presets::{PRESETS, Preset};
pub use run::{RunResult, Sink, play, random_placement, run, run_recorded};
pub use scenario::SchellingTable;
pub use settings::{SETTINGS, TOPICS, colour_of, in_plain_words, movement_name};
pub use snapshot::{Look, Snapshot};
pub use timeline::{Lane, Timeline};
