//! Sweeps: every combination of some settings' values, run several times each.

mod axis;
mod collected;
mod overview;
mod points;
mod row;
mod runner;
mod suggestions;
mod summary;
mod variable;

pub use axis::Axis;
pub use collected::{Collected, Pick};
pub use overview::{Overview, Panel};
pub use points::{Plan, Sweep};
pub use row::{OUTCOMES, Row, RowReader};
pub use runner::runs;
pub use summary::{PointSummary, Statistic};
pub use variable::Variable;
