//! Schellingdale's settings, jobs and results.

mod amounts;
pub mod by_hand;
mod changes;
mod colours;
pub mod editing;
pub mod figures;
mod given;
mod history;
pub mod kept_changes;
mod notes;
mod presets;
mod replay;
pub mod request;
mod run;
mod run_result;
mod scenario;
mod settings;
mod snapshot;
pub mod sweep;
mod sweep_table;
mod timeline;
mod value_names;

pub use amounts::highest_bound;
pub use changes::{cell_named, rule_change};
pub use colours::colour_of;
pub use given::{Drawing, Given, Origin, Replaced, narrower_than};
pub use history::{History, Moment, Sample};
pub use presets::{PRESETS, Preset};
pub use replay::{final_results, history_csv};
pub use run::{Sink, play, run, run_recorded};
pub use run_result::{RunMeasures, RunReadings, RunResult, random_placement};
pub use scenario::SchellingTable;
pub use settings::{SETTINGS, TOPICS};
pub use snapshot::{Appearance, Snapshot};
pub use timeline::{Timeline, TownRun, Versions};
pub use value_names::{in_plain_words, movement_name};
