//! The wormhole's jobs, and their results as figures and in words.

pub mod analysis;
mod escape_times;
mod exact_result;
mod fleet_result;
pub mod flight;
pub mod jobs;
mod settings;
mod ship_result;
mod voyage;

pub use escape_times::Bars;
pub use exact_result::ExactResult;
pub use fleet_result::FleetResult;
pub use settings::{ON_ANTIMATTER, SETTINGS, add_exit, move_start};
pub use ship_result::ShipResult;
pub use voyage::Voyage;
