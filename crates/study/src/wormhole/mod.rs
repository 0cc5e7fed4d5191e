//! The wormhole's settings, jobs and results.

mod analysis;
pub mod check;
mod course;
mod exact;
mod fate;
mod findings;
mod fleet;
mod fleet_log;
mod fleet_table;
mod flight;
mod intervals;
pub mod request;
mod scenario;
mod settings;
mod ship;
mod solution;
mod tables;
pub mod times;
pub mod what_if;

pub use analysis::{Analysis, FleetFigures, Record, analyze, analyze_flown};
pub use course::{Course, same_course, same_walk};
pub use exact::{EndShare, ExactResult};
pub use fate::Fate;
pub use findings::{Findings, findings};
pub use fleet::{Convergence, FleetResult, fleet, fly};
pub use fleet_log::{FleetLog, LoggedFleet, OwnFleets};
pub use fleet_table::fleets_csv;
pub use flight::QUICK_EXACT_CELLS;
pub use intervals::{UsualRun, usual_run};
pub use settings::{SETTINGS, weight};
pub use ship::{ShipResult, Voyage, as_fleet, ship, voyage};
pub use solution::{Solution, Wanted, exact, solve};
pub use tables::{FIELDS, fields_csv};
