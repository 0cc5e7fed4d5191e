//! The wormhole's jobs, and their results as figures and in words.

pub mod analysis;
mod escape_times;
mod exact_result;
pub mod examples;
pub mod files;
mod fleet_result;
pub mod flight;
mod heat;
pub mod jobs;
mod settings;
mod ship_result;
mod survey;
pub mod times;
mod voyage;
pub mod what_if;

pub use escape_times::Bars;
pub use exact_result::ExactResult;
pub use fleet_result::{Course, FleetResult};
pub use heat::{Heat, Layer};
pub use settings::{ON_ANTIMATTER, SETTINGS, add_exit, move_start};
pub use ship_result::ShipResult;
pub use survey::{Survey, Wanted};
pub use voyage::Voyage;
